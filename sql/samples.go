// Package samples holds Gamut's small made-up tables and loads them into a database.
package samples

import (
	"context"
	"database/sql"
	"embed"
	"encoding/csv"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed schema.sql
var schema string

//go:embed data/*.csv
var data embed.FS

// Execer is a *sql.DB, *sql.Conn or *sql.Tx. With an in-memory database, a
// *sql.DB must be limited to one connection.
type Execer interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// Load creates and fills the sample tables. It fails if one of them exists.
func Load(ctx context.Context, db Execer) error {
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return fmt.Errorf("creating the sample tables: %w", err)
	}
	files, err := fs.Glob(data, "data/*.csv")
	if err != nil {
		return err
	}
	for _, file := range files {
		if err := loadFile(ctx, db, file); err != nil {
			return fmt.Errorf("loading %s: %w", file, err)
		}
	}
	return nil
}

func loadFile(ctx context.Context, db Execer, name string) error {
	file, err := data.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return err
	}
	header, rows := records[0], records[1:]
	var values []any
	for _, row := range rows {
		for _, field := range row {
			values = append(values, field)
		}
	}
	tuple := ",(?" + strings.Repeat(",?", len(header)-1) + ")"
	insert := fmt.Sprintf("INSERT INTO %s (%s) VALUES %s",
		strings.TrimSuffix(path.Base(name), ".csv"), strings.Join(header, ","), strings.Repeat(tuple, len(rows))[1:])
	_, err = db.ExecContext(ctx, insert, values...)
	return err
}
