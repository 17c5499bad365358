package tests

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mattn/go-sqlite3"

	"github.com/sqlite-gamut/gamut/sqlext"
)

func (s session) raw(use func(*sqlite3.SQLiteConn) error) {
	s.t.Helper()
	if err := s.conn.Raw(func(conn any) error { return use(conn.(*sqlite3.SQLiteConn)) }); err != nil {
		s.t.Fatal(err)
	}
}

func (s session) limitMemory(bytes int64) {
	s.raw(func(conn *sqlite3.SQLiteConn) error { return sqlext.LimitMemory(conn, bytes) })
}

// checkIdle fails if a statement is still open or a worker still running.
func (s session) checkIdle() {
	s.t.Helper()
	s.exec("VACUUM") // refuses while any statement is in progress
	stacks := make([]byte, 1<<20)
	if stacks = stacks[:runtime.Stack(stacks, true)]; strings.Contains(string(stacks), "gamut/engine/job.Guard") {
		s.t.Errorf("a worker is still running:\n%s", stacks)
	}
}

// Each of these would run for far longer than the test takes to stop it.
var longCalls = []string{
	`SELECT * FROM cover_scores('WITH RECURSIVE c(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM c) SELECT n, 1 FROM c WHERE n < 0')`,
	`SELECT cover_score('crowd', 1, 'method=mcmc, tolerance=none, effort=100000')`,
	`SELECT * FROM cover_scores('crowd', 'method=naive, weighting=uniform, samples=1e9')`,
	`SELECT * FROM cover_summary('SELECT *, entity % 2 AS g FROM crowd', 'by=g, errors=skip, method=mcmc, tolerance=none, effort=100000')`,
	`SELECT * FROM cover_sizes('crowd', 'method=mcmc, tolerance=none, effort=100000')`,
	`SELECT * FROM cover_sample('crowd', 'method=mcmc, draws=1000000')`,
	`SELECT * FROM cover_best('crowd', 'effort=100000')`,
	`SELECT * FROM cover_items('SELECT entity, score FROM cover_scores(''crowd'', ''tolerance=none, effort=100000, method=mcmc'')')`,
	`SELECT * FROM path_sample('crowd', 'source=entity, target=item, undirected=1, k=50, length=30, draws=20000')`,
	`SELECT * FROM path_best('crowd', 'source=entity, target=item, undirected=1, k=1000, length=100, focus=1')`,
	`SELECT * FROM diverse_sample('docs', 'k=300, dim=1000, draws=100000')`,
}

func withLongCalls(t *testing.T) session {
	return open(t, ":memory:", `CREATE TABLE crowd AS SELECT n % 997 AS entity, n * n % 7919 % 200 AS item FROM `+numbers(5000),
		`CREATE TABLE docs AS SELECT entity AS id, group_concat('w' || (entity * item % 5003), ' ') AS text FROM crowd GROUP BY entity`)
}

func TestCancellingLeavesNothingBehind(t *testing.T) {
	s := withLongCalls(t)
	for _, query := range longCalls {
		for _, wait := range []time.Duration{3 * time.Millisecond, 40 * time.Millisecond} {
			emptyCache()
			ctx, cancel := context.WithTimeout(t.Context(), wait)
			_, err := s.try(ctx, query)
			cancel()
			if !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s: %v", query, err)
			}
			s.checkIdle()
			s.gives(`SELECT gamut_stats() ->> 'cache_bytes', cover_score('[[1, 1]]', 1)`, "0|1")
		}
	}
}

func TestAnInterruptKeepsItsCodeAndTheTransaction(t *testing.T) {
	s := withLongCalls(t)
	s.exec(`BEGIN; INSERT INTO docs VALUES (-1, 'kept')`)
	s.raw(func(conn *sqlite3.SQLiteConn) error {
		return sqlext.OnProgress(conn, func(string, float64) { _ = sqlext.Interrupt(conn) })
	})
	for _, query := range longCalls[1:4] {
		_, err := s.try(t.Context(), query)
		if failure, ok := errors.AsType[sqlite3.Error](err); !ok || failure.Code != sqlite3.ErrInterrupt {
			t.Errorf("%s: %v", query, err)
		}
	}
	s.exec(`COMMIT`)
	s.gives(`SELECT text FROM docs WHERE id = -1`, "kept")
}

func TestAPanicInAWorkerIsAnError(t *testing.T) {
	s := withLongCalls(t)
	var heard atomic.Bool
	s.raw(func(conn *sqlite3.SQLiteConn) error {
		return sqlext.OnProgress(conn, func(string, float64) {
			heard.Store(true)
			panic("broken listener")
		})
	})
	s.refuses(longCalls[1], "cover_score: internal error: broken listener",
		`SELECT * FROM cover_items('crowd', 'by=entity, entity=entity')`, "cover_items: internal error: broken listener")
	s.checkIdle()
	if s.gives(`SELECT gamut_stats() ->> 'cache_bytes'`, "0"); !heard.Load() {
		t.Error("no progress was reported")
	}
}

func TestAnInputThatFailsMidway(t *testing.T) {
	s := open(t, ":memory:", `CREATE VIEW v AS SELECT n, json(iif(n < 3000, '1', '{')) FROM `+numbers(5000))
	s.refuses(`SELECT * FROM cover_scores('v')`, "cover_scores: malformed JSON", `SELECT * FROM cover_scores('[[1, 1]]', 'require=SELECT abs(-9223372036854775808)')`,
		"cover_scores: require: integer overflow")
	s.checkIdle()
}

func TestALockedDatabaseIsBusy(t *testing.T) {
	file := tempFile(t)
	writer := open(t, file, threeEntities)
	s := open(t, file+"?_busy_timeout=1")
	writer.exec(`BEGIN EXCLUSIVE`)
	_, err := s.try(t.Context(), `SELECT cover_score('t', 1)`)
	if failure, ok := errors.AsType[sqlite3.Error](err); !ok || failure.Code != sqlite3.ErrBusy || err.Error() != "cover_score: database is locked" {
		t.Errorf("got %v", err)
	}
	writer.exec(`COMMIT`)
	s.gives(`SELECT cover_score('t', 1)`, "0.75")
}

func TestReadOnlyDatabasesWork(t *testing.T) {
	file := tempFile(t)
	open(t, file, threeEntities, `CREATE VIRTUAL TABLE ranked USING cover_scores(t)`)
	for _, mode := range []string{"mode=ro", "immutable=1", "_query_only=1"} {
		open(t, "file:"+file+"?"+mode).gives(`SELECT cover_score('t', 1), max(score), total_changes() FROM ranked`, "0.75|0.75|0")
	}
}

func TestUTF16DatabasesWork(t *testing.T) {
	open(t, ":memory:", `PRAGMA encoding = 'UTF-16le'`, `CREATE TABLE "größe"(a, b); INSERT INTO "größe" VALUES ('é', 'ü'), (x'00ff', 'ß')`).gives(
		`SELECT quote(entity), item_list FROM cover_scores('größe')`, `'é'|["ü"]; X'00FF'|["ß"]`)
}

func TestLimitsAreRefusedByName(t *testing.T) {
	s := withSamples(t)
	const endless = `WITH RECURSIVE c(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM c) SELECT n, n FROM c`
	s.refuses(
		`SELECT * FROM cover_scores('`+endless+`', 'max_memory=1MiB')`, "cover_scores: the input's rows take more than max_memory (1 MiB)",
		`SELECT * FROM cover_scores('[[1, 2], [3, 4]]', 'max_memory=20')`, "the input's rows take more than max_memory (20 B)",
		`SELECT * FROM cover_scores('[[' || replace(printf('%.2000c', 'x'), 'x', '1,') || '1]]')`, "more than 2000 columns",
		`SELECT * FROM cover_sample('expert_skills', 'draws=1e9')`, "draws must be a whole number from 1 to",
		`SELECT * FROM cover_sample('expert_skills', 'draws=1e7, max_memory=10MB')`, "more than max_memory",
		`SELECT * FROM path_sample('citations', 'length=1001')`, "length must be a whole number from 1 to 1000",
		`SELECT * FROM path_sample('citations', 'k=1001')`, "k must be a whole number from 1 to 1000",
		`SELECT * FROM path_sample('citations', 'dim=2049')`, "dim must be a whole number from 0 to 2048",
		`SELECT * FROM path_sample('citations', 'k=1000, length=1000, draws=1000000')`, "the result would need",
		`SELECT * FROM diverse_sample('hits', 'k=1000, draws=1000000')`, "the result would need",
	)
	s.limitMemory(1 << 20)
	s.refuses(
		`SELECT * FROM cover_scores('`+endless+`')`, "more than max_memory (1 MiB)",
		`SELECT * FROM cover_scores('SELECT entity, score FROM cover_scores(''`+endless+`'')')`, "more than max_memory (512 KiB)",
		`SELECT * FROM cover_scores('expert_skills', 'max_memory=2MiB')`, "max_memory can be at most 1 MiB on this connection",
		`SELECT kendall_tau(n, n) FROM `+numbers(100_000), "too many rows for max_memory",
	)
	s.checkIdle()
}
