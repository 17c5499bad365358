// Package tests checks Gamut's SQL from outside, through the Go driver.
package tests

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	samples "github.com/sqlite-gamut/gamut/sql"
	"github.com/sqlite-gamut/gamut/sqlext"
)

// session is one connection.
type session struct {
	t    testing.TB
	conn *sql.Conn
}

// open connects to a database, and runs setup on it. The cache starts empty.
func open(t testing.TB, dsn string, setup ...string) session {
	t.Helper()
	db, err := sql.Open("gamut", dsn)
	if err != nil {
		t.Fatal(err)
	}
	conn, err := db.Conn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		conn.Close()
		db.Close()
	})
	emptyCache()
	s := session{t, conn}
	s.exec(setup...)
	return s
}

func emptyCache() { sqlext.SetCacheSize(sqlext.SetCacheSize(0)) }

func tempFile(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

// The paper's fourth example: of its 7 covers, entities 1 to 3 are in 4 each and entity 4 in all.
const (
	fourEntities = `CREATE TABLE t(entity, item);
		INSERT INTO t VALUES (1,'a'), (1,'b'), (1,'c'), (2,'a'), (2,'b'), (2,'c'), (3,'a'), (3,'b'), (4,'c'), (4,'d')`
	// Covers of at most 2: {1}, {1,2}, {1,3}, {2,3}.
	threeEntities = `CREATE TABLE t(entity, item); INSERT INTO t VALUES (1,'a'), (1,'b'), (2,'a'), (3,'b')`
)

func withSamples(t testing.TB) session {
	t.Helper()
	s := open(t, ":memory:")
	if err := samples.Load(t.Context(), s.conn); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s session) exec(statements ...string) {
	s.t.Helper()
	for _, statement := range statements {
		if _, err := s.conn.ExecContext(s.t.Context(), statement); err != nil {
			s.t.Fatalf("%s: %v", statement, err)
		}
	}
}

// try returns a query's rows as "a|b; c|d".
func (s session) try(ctx context.Context, query string, args ...any) (string, error) {
	rows, err := s.conn.QueryContext(ctx, query, args...)
	if err != nil {
		return "", err
	}
	defer rows.Close()
	names, err := rows.Columns()
	if err != nil {
		return "", err
	}
	cells, targets := make([]sql.NullString, len(names)), make([]any, len(names))
	for i := range cells {
		targets[i] = &cells[i]
	}
	var lines []string
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return "", err
		}
		for i, cell := range cells {
			if names[i] = cell.String; !cell.Valid {
				names[i] = "NULL"
			}
		}
		lines = append(lines, strings.Join(names, "|"))
	}
	return strings.Join(lines, "; "), rows.Err()
}

func (s session) rows(query string, args ...any) string {
	s.t.Helper()
	got, err := s.try(s.t.Context(), query, args...)
	if err != nil {
		s.t.Fatalf("%s: %v", query, err)
	}
	return got
}

// gives checks pairs of a query and its exact rows.
func (s session) gives(pairs ...string) {
	s.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got, err := s.try(s.t.Context(), pairs[i]); err != nil || got != pairs[i+1] {
			s.t.Errorf("%s\n got: %s\nwant: %s\nerror: %v", pairs[i], got, pairs[i+1], err)
		}
	}
}

// refuses checks pairs of a statement and a part of its error.
func (s session) refuses(pairs ...string) {
	s.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got, err := s.try(s.t.Context(), pairs[i]); err == nil || !strings.Contains(err.Error(), pairs[i+1]) {
			s.t.Errorf("%s\n got: %v %s\nwant: %s", pairs[i], err, got, pairs[i+1])
		}
	}
}

type counters struct{ Reads, Fits, Hits int }

func (s session) counters() (c counters) {
	s.t.Helper()
	if err := json.Unmarshal([]byte(s.rows("SELECT gamut_stats()")), &c); err != nil {
		s.t.Fatal(err)
	}
	return c
}

// costs checks what a query adds to the counters.
func (s session) costs(want counters, query string, args ...any) {
	s.t.Helper()
	before := s.counters()
	s.rows(query, args...)
	after := s.counters()
	if got := (counters{after.Reads - before.Reads, after.Fits - before.Fits, after.Hits - before.Hits}); got != want {
		s.t.Errorf("%s\n got: %+v\nwant: %+v", query, got, want)
	}
}

// numbers is a query with the column n, from 1 to count.
func numbers(count int) string {
	return fmt.Sprintf("(WITH RECURSIVE c(n) AS (VALUES (1) UNION ALL SELECT n+1 FROM c WHERE n < %d) SELECT n FROM c)", count)
}
