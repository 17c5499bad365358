package main

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"runtime"
	"time"

	samples "github.com/sqlite-gamut/gamut/sql"
	"github.com/sqlite-gamut/gamut/sqlext"
)

// printStops cancels the largest jobs at points throughout their run.
func (b bench) printStops() {
	all := func(call string) string { return "SELECT count(*) FROM " + call }
	crowd, web, texts := skills(3_170_590, 160), graph(1_000_000, 10_000_000, 64), corpus(75_000, 400)
	jobs := []benchCase{
		{name: "stopping `cover_scores`, 3,170,590 x 160", work: query(crowd, scores(""))},
		{name: "stopping `cover_scores`, text ids, 250,000 x 22", work: query(scattered(250_000, 22), scores(""))},
		{name: "stopping `cover_scores`, 10,000 groups", work: query(groups, scores("by=product"))},
		{name: "stopping `cover_best`, 3,170,590 x 160", work: query(crowd, all("cover_best('t')"))},
		{name: "stopping `kendall_tau`, 7.5M rows", work: query(crowd, "SELECT kendall_tau(entity % 1009, length(item)) FROM t")},
		{name: "stopping `path_sample`, 10M edges", work: query(web, paths("nodes=n, k=10, length=8"))},
		{name: "stopping `path_best`, 10M edges", work: query(web, all("path_best('t', 'nodes=n')"))},
		{name: "stopping `diverse_sample`, 1M x 64", work: query(vectors(1_000_000, 64), all("diverse_sample('n')"))},
		{name: "stopping `text_threads`, 30 million words", work: query(texts, all("text_threads('t')"))},
	}
	b.printTable("Stopping", []string{"Job", "Slowest of 16 stops (target 100 ms)"}, namesOf(jobs), func(i int) []string {
		jobs[i].work.Cancel = true
		return []string{showAgainst(b.measure(jobs[i].work, "").Time, 100*time.Millisecond)}
	})
}

func slowestStop(db *sql.DB, query string) (slowest time.Duration) {
	const stops = 16
	sqlext.SetCacheSize(0)
	start := time.Now()
	check(drain(context.Background(), db, query))
	whole := time.Since(start)
	for stop := range time.Duration(stops) {
		deadline := time.Now().Add(whole * (2*stop + 1) / (2 * stops))
		ctx, cancel := context.WithDeadline(context.Background(), deadline)
		if err := drain(ctx, db, query); ctx.Err() == nil {
			check(err)
		}
		slowest = max(slowest, time.Since(deadline))
		cancel()
	}
	return slowest
}

// printEndurance makes small calls of every function, good and bad, on connections that come and go.
func (b bench) printEndurance() {
	const calls, callsPerConnection = 20_000, 500
	queries := []string{"SELECT * FROM cover_scores('nothing')", "SELECT * FROM path_best('[[1, 2, -1]]')", "SELECT cover_score('[[1', 1)",
		"SELECT * FROM cover_scores(json_array(json_array(random(), 1)))"}
	bad := 3
	for _, f := range sqlext.Functions() {
		queries = append(queries, f.Example)
	}
	names := make([]string, 5)
	for i := range names {
		names[i] = fmt.Sprintf("after %d,000 mixed calls", (i+1)*calls/1000)
	}
	random := rand.New(rand.NewPCG(1, 1))
	b.printTable("Endurance", []string{"When", "Resident memory", "Live Go heap", "Goroutines"}, names, func(int) []string {
		sqlext.SetCacheSize(256 << 10)
		for range calls / callsPerConnection {
			db := must(sql.Open("gamut", ":memory:"))
			db.SetMaxOpenConns(1)
			check(samples.Load(context.Background(), db))
			for range callsPerConnection {
				i := random.IntN(len(queries))
				if err := drain(context.Background(), db, queries[i]); i >= bad {
					check(err)
				}
			}
			check(db.Close())
		}
		runtime.GC()
		var heap runtime.MemStats
		runtime.ReadMemStats(&heap)
		return []string{showBytes(memory("VmRSS")), fmt.Sprintf("%.1f MB", float64(heap.HeapAlloc)/1e6), fmt.Sprint(runtime.NumGoroutine())}
	})
}
