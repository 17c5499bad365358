package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/datafile"
)

func open(t testing.TB, opts Options, paths ...string) *DB {
	t.Helper()
	db, err := Open(t.Context(), paths, opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func writeFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func rowsOf(t *testing.T, conn *sql.Conn, query string) string {
	t.Helper()
	var rows Rows
	if err := Query(t.Context(), conn, query, nil, &rows); err != nil {
		return err.Error()
	}
	return fmt.Sprint(rows.Values)
}

func numbered(rows int) string {
	var b strings.Builder
	b.WriteString("n,label,half\n")
	for i := range rows {
		fmt.Fprintf(&b, "%d,row %d,%d.5\n", i+1, i+1, i)
	}
	return b.String()
}

// This pins the driver's behaviour that Stream relies on.
func TestValuesComeBackAsStored(t *testing.T) {
	db := open(t, Options{})
	rowsOf(t, db.Conn, "CREATE TABLE t (d DATE, s TIMESTAMP, b BOOLEAN)")
	rowsOf(t, db.Conn, "INSERT INTO t VALUES ('soon', 86400, 7), ('2024-01-02', 1, 0)")
	if got := rowsOf(t, db.Conn, "SELECT * FROM t"); got != "[[soon 86400 7] [2024-01-02 1 0]]" {
		t.Error(got)
	}
}

func TestImportKeepsEveryRowInOrder(t *testing.T) {
	perInsert := valuesPerInsert / 3
	for _, rows := range []int{0, 1, perInsert, perInsert + 1, 30*perInsert - 1} {
		db := open(t, Options{}, writeFile(t, "t.csv", numbered(rows)))
		got := rowsOf(t, db.Conn, "SELECT count(*), total(n = rowid AND label = 'row ' || n AND half = n - 0.5) FROM t")
		if want := fmt.Sprintf("[[%d %d]]", rows, rows); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFailedImportLeavesNoTable(t *testing.T) {
	db := open(t, Options{})
	rowsOf(t, db.Conn, "PRAGMA max_page_count = 10")
	path := writeFile(t, "t.csv", numbered(20_000))
	if _, err := db.Import(t.Context(), path, "", datafile.Options{}); err == nil || !strings.Contains(err.Error(), "full") {
		t.Errorf("a full database gave %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := db.Import(cancelled, path, "", datafile.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	if db.HasTable(t.Context(), "t") || rowsOf(t, db.Conn, "BEGIN") != "[]" {
		t.Error("the table or its transaction is still there")
	}
}

func TestPoolSharesTheFilesReadOnly(t *testing.T) {
	stored := writeFile(t, "a b?#%41.db", "")
	rowsOf(t, open(t, Options{Writable: true}, stored).Conn, "CREATE TABLE kept AS SELECT 5 AS five")
	db := open(t, Options{Shared: true}, stored, writeFile(t, "t.csv", numbered(3)))
	pool := db.Pool(nil)
	conn, err := pool.Conn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if got := rowsOf(t, conn, "SELECT sum(n) * five FROM t, kept"); got != "[[30]]" {
		t.Error(got)
	}
	for _, table := range []string{"t", "kept"} {
		if got := rowsOf(t, conn, "DELETE FROM "+table); !strings.Contains(got, "readonly") {
			t.Errorf("deleting from %s gave %s", table, got)
		}
	}
	if err := errors.Join(conn.Close(), pool.Close(), db.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(db.tempDir); err == nil {
		t.Error("the scratch database was left behind")
	}
}

func TestTableName(t *testing.T) {
	for path, want := range map[string]string{
		"a/Sales 2024 (copy).CSV": "Sales_2024_copy", "2024.csv": "t2024", "sqlite_x.json": "tsqlite_x", "größe.tsv": "größe", "-": "stdin", "...": "t",
	} {
		if got := TableName(path); got != want {
			t.Errorf("%s gave %s", path, got)
		}
	}
}

func TestSplit(t *testing.T) {
	const trigger = "CREATE TEMP TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE 1 WHEN 1 THEN 2 END; SELECT 3; END"
	for _, c := range []struct {
		text     string
		want     []string
		complete bool
	}{
		{"-- nothing;\n;", nil, true},
		{"SELECT 1; SELECT 2", []string{"SELECT 1", "SELECT 2"}, false},
		{"SELECT ';''', \"a;\", [b;] /* ; */ ; -- done", []string{"SELECT ';''', \"a;\", [b;]"}, true},
		{"SELECT 'open;", []string{"SELECT 'open;"}, false},
		{"SELECT 1; /*/", []string{"SELECT 1"}, false},
		{trigger + "; END;", []string{trigger, "END"}, true},
		{"DROP TRIGGER t;", []string{"DROP TRIGGER t"}, true},
	} {
		if got, complete := Split(c.text); !slices.Equal(got, c.want) || complete != c.complete {
			t.Errorf("%q gave %q, %v", c.text, got, complete)
		}
	}
}

func BenchmarkImport(b *testing.B) {
	path := writeFile(b, "t.csv", numbered(1_000_000))
	for b.Loop() {
		open(b, Options{}, path).Close()
	}
}
