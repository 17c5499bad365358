package server

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/mattn/go-sqlite3"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/sqlext"
)

// sqliteRecursive is SQLITE_RECURSIVE, for which the driver has no constant.
const sqliteRecursive = 33

var errReadOnly = &refusal{http.StatusForbidden,
	"this server is read-only: it runs queries, but nothing that writes, opens a file, starts a transaction or changes a setting"}

// connection can read the served data and do nothing else, so a request leaves no trace on it.
type connection struct {
	*sql.Conn
	sqlite *sqlite3.SQLiteConn // the same connection; whoever has the turn uses one or the other
	limits Limits
	denied bool // the authorizer has refused a part of the current query
}

func openConnection(db *sql.DB, limits Limits) (*connection, error) {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	c := &connection{Conn: conn, limits: limits}
	if err := conn.Raw(func(raw any) error { return c.restrict(raw.(*sqlite3.SQLiteConn)) }); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return c, nil
}

func (c *connection) restrict(sqlite *sqlite3.SQLiteConn) error {
	c.sqlite = sqlite
	// Sorting in memory brings it under the heap limit; on disk nothing would bound it.
	_, err := sqlite.Exec(fmt.Sprintf("PRAGMA temp_store = MEMORY; PRAGMA query_only = 1; PRAGMA hard_heap_limit = %d", c.limits.Memory), nil)
	if err != nil {
		return err
	}
	if err := sqlext.LimitMemory(sqlite, c.limits.Memory); err != nil {
		return err
	}
	sqlite.SetLimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
	sqlite.SetLimit(sqlite3.SQLITE_LIMIT_LENGTH, int(min(c.limits.Memory/4, 1e9)))
	sqlite.RegisterAuthorizer(func(action int, first, second, _ string) int {
		if allowed(action, first, second) {
			return sqlite3.SQLITE_OK
		}
		c.denied = true
		return sqlite3.SQLITE_DENY
	})
	return nil
}

func allowed(action int, first, second string) bool {
	switch action {
	case sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqliteRecursive:
		return true
	case sqlite3.SQLITE_FUNCTION:
		return second != "load_extension" && second != "fts3_tokenizer"
	case sqlite3.SQLITE_PRAGMA:
		switch strings.ToLower(first) {
		case "table_list", "table_info", "table_xinfo", "index_list", "index_info", "index_xinfo", "foreign_key_list", "function_list", "module_list":
			return true
		case "page_size", "data_version": // full-text tables ask for these
			return second == ""
		}
	case sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE:
		// An R*Tree prepares its writes even to be read. They still cannot run.
		return strings.HasSuffix(first, "_node") || strings.HasSuffix(first, "_rowid") || strings.HasSuffix(first, "_parent")
	}
	return false
}

// run checks a client's statement and streams its result to sink.
func (c *connection) run(query string, args []driver.NamedValue, sink database.Sink) error {
	c.denied = false
	prepared, err := c.sqlite.Prepare(query) // compiles only a first statement, whatever follows it
	if err != nil {
		return err
	}
	defer prepared.Close()
	stmt := prepared.(*sqlite3.SQLiteStmt)
	if !stmt.Readonly() { // VACUUM gets past an authorizer
		return errReadOnly
	}
	if stmt.NumInput() != len(args) {
		return fmt.Errorf("the query has %d parameters, but params holds %d", stmt.NumInput(), len(args))
	}
	rows, err := stmt.QueryContext(context.Background(), args)
	if err != nil {
		return err
	}
	return database.Stream(rows, sink)
}

// explain puts SQLite's words for a refusal or a limit into the server's terms.
func (c *connection) explain(err error) error {
	cause, ok := errors.AsType[sqlite3.Error](err)
	switch {
	case !ok:
		return err
	case c.denied || cause.Code == sqlite3.ErrReadonly:
		return errReadOnly
	case cause.Code == sqlite3.ErrNomem || cause.Code == sqlite3.ErrTooBig:
		return refuse(http.StatusUnprocessableEntity, "%v: the query does not fit in the server's limit of %s (--max-memory)", err, byteSize(c.limits.Memory))
	case cause.Code == sqlite3.ErrBusy:
		return refuse(http.StatusServiceUnavailable, "another program has locked the database; try again shortly")
	}
	return err
}
