package sqlext

import (
	"database/sql"
	"testing"

	"github.com/mattn/go-sqlite3"
)

// The handle is a private field of go-sqlite3; this fails if an upgrade moves it.
func TestRegisterFromAProgramsOwnHook(t *testing.T) {
	conn, err := (&sqlite3.SQLiteDriver{ConnectHook: Register}).Open(":memory:")
	if err != nil {
		t.Fatal(err)
	}
	raw := conn.(*sqlite3.SQLiteConn)
	if err := LimitMemory(raw, 1<<20); err != nil {
		t.Error(err)
	}
	if err := conn.Close(); err != nil {
		t.Fatal(err)
	}
	if err := Register(raw); err == nil || err.Error() != "gamut: the connection is closed" {
		t.Errorf("on a closed connection: %v", err)
	}
}

func TestDriverHasTheFunctions(t *testing.T) {
	db, err := sql.Open("gamut", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var version string
	if err := db.QueryRow("SELECT gamut_version()").Scan(&version); err != nil || version != Version {
		t.Fatalf("version %q, error %v", version, err)
	}
}
