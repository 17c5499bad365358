package sqlext

import (
	"database/sql"
	"strings"
	"testing"

	"github.com/rs/zerolog"
)

func TestALoggerHearsOfEachCall(t *testing.T) {
	var log strings.Builder
	SetLogger(zerolog.New(&log))
	defer SetLogger(zerolog.Nop())
	db, err := sql.Open("gamut", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(`SELECT * FROM cover_items('[[1, 2], [3, 2]]'); SELECT * FROM cover_items('nothing')`); err == nil {
		t.Error("the second call should fail")
	}
	for _, want := range []string{`"level":"info","rows_in":2,"rows_out":1`, `"level":"warn","error":"no such table`, `"function":"cover_items"`} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("no %s in %s", want, log.String())
		}
	}
}
