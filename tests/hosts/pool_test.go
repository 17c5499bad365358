//go:build hosts

package hosts

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/sqlite-gamut/gamut/sqlext"
)

// A pool's connections share cached models, while others are opened, closed,
// cancelled and written to. `make test-hosts` runs this under the race detector.
func TestGoPool(t *testing.T) {
	const readers = 6
	file := sampleFile(t, "PRAGMA journal_mode = WAL",
		"CREATE TABLE pairs AS SELECT column1 AS entity, column2 AS item FROM (VALUES ('a', 1), ('b', 2))",
		"CREATE VIRTUAL TABLE live USING cover_scores(pairs, weighting=uniform)")
	want := askPython(t, file, unrounded)
	// A cache this small keeps evicting what other connections are using.
	defer sqlext.SetCacheSize(sqlext.SetCacheSize(64 << 10))
	db := must(sql.Open("gamut", file+"?_busy_timeout=60000&_sync=off"))
	defer db.Close()
	db.SetMaxOpenConns(4)
	db.SetMaxIdleConns(1)

	var clients sync.WaitGroup
	for reader := range readers {
		clients.Go(func() {
			for step := range unrounded {
				// Readers go in pairs, so that two fit the same model at once.
				i := (step + reader/2) % len(unrounded)
				if got := answerOf(db.Query(unrounded[i])); encode(got) != encode(want[i]) {
					t.Errorf("%s\n got %s\nwant %s", unrounded[i], encode(got), encode(want[i]))
				}
			}
		})
	}
	for stage, call := range endless {
		clients.Go(func() {
			for range 3 {
				ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
				err := db.QueryRowContext(ctx, call).Scan(new(int))
				if cancel(); !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("cancelling while %s: got %v", stage, err)
				}
			}
		})
	}
	clients.Go(func() {
		for range 20 {
			for _, step := range []struct {
				write string
				score float64
			}{{"INSERT INTO pairs VALUES ('a', 2)", 0.5}, {"DELETE FROM pairs WHERE rowid > 2", 1}} {
				must(db.Exec(step.write))
				var score float64
				if err := db.QueryRow("SELECT score FROM live WHERE entity = 'b'").Scan(&score); err != nil || score != step.score {
					t.Errorf("after %s: got %v, %v; want %v", step.write, score, err, step.score)
				}
			}
		}
	})
	clients.Wait()
}
