package database

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

// Sink receives the result of a statement.
type Sink interface {
	Header(columns []string) error
	// Row may not keep the slice, which is reused.
	Row(values []driver.Value) error
}

// Rows is a Sink that keeps the result.
type Rows struct {
	Columns []string
	Values  [][]driver.Value
}

// Header implements Sink.
func (r *Rows) Header(columns []string) error {
	r.Columns = columns
	return nil
}

// Row implements Sink.
func (r *Rows) Row(values []driver.Value) error {
	r.Values = append(r.Values, slices.Clone(values))
	return nil
}

// Query runs one statement and streams its result to sink, with the values as SQLite holds them:
// nil, int64, float64, string or []byte. An argument may be a sql.NamedArg.
func Query(ctx context.Context, conn *sql.Conn, query string, args []any, sink Sink) error {
	bound, err := bindings(args)
	if err != nil {
		return err
	}
	return withDriver(conn, func(c *sqlite3.SQLiteConn) error {
		rows, err := c.QueryContext(ctx, query, bound)
		if err != nil {
			return err
		}
		return Stream(rows, sink)
	})
}

// Query is the package's Query on the DB's own connection. It erases the progress bar before the result starts.
func (db *DB) Query(ctx context.Context, query string, args []any, sink Sink) error {
	db.Status.Busy()
	defer db.Status.Clear()
	return Query(ctx, db.Conn, query, args, clearing{sink, db.Status})
}

type clearing struct {
	Sink
	status *terminal.Status
}

func (c clearing) Header(columns []string) error {
	c.status.Clear()
	return c.Sink.Header(columns)
}

// Stream sends the driver's rows to sink as Query does, and closes them.
func Stream(rows driver.Rows, sink Sink) error {
	defer rows.Close()
	// The driver turns columns declared DATE or BOOLEAN into Go types, and loses what does not parse.
	// It decides by this slice, so blanking it gives the stored values.
	clear(rows.(*sqlite3.SQLiteRows).DeclTypes())
	columns := rows.Columns()
	if err := sink.Header(columns); err != nil {
		return err
	}
	values := make([]driver.Value, len(columns))
	for {
		if err := rows.Next(values); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := sink.Row(values); err != nil {
			return err
		}
	}
}

func bindings(args []any) ([]driver.NamedValue, error) {
	bound := make([]driver.NamedValue, len(args))
	for i, arg := range args {
		if named, ok := arg.(sql.NamedArg); ok {
			bound[i].Name, arg = named.Name, named.Value
		}
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return nil, fmt.Errorf("parameter %d: %w", i+1, err)
		}
		bound[i].Ordinal, bound[i].Value = i+1, value
	}
	return bound, nil
}

func withDriver(conn *sql.Conn, use func(*sqlite3.SQLiteConn) error) error {
	return conn.Raw(func(c any) error { return use(c.(*sqlite3.SQLiteConn)) })
}

// Quote returns a name as an SQL identifier.
func Quote(name string) string {
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}
