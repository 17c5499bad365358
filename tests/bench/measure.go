package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/sqlite-gamut/gamut/sqlext"
)

// task is one thing to time: a query on a database, or an engine call.
type task struct {
	Database, SQL string
	Engine        string
	// Warm keeps the cache between runs.
	Warm    bool
	Profile string
}

type measurement struct {
	Time time.Duration
	// Peak is the process's most resident memory up to the end of the first run, in bytes.
	Peak int64
}

func (t task) measure() (m measurement) {
	child := exec.Command(must(os.Executable()), "-child")
	child.Stdin, child.Stderr = bytes.NewReader(must(json.Marshal(t))), os.Stderr
	check(json.Unmarshal(must(child.Output()), &m))
	return m
}

func measureHere(in io.Reader, out io.Writer) error {
	var t task
	check(json.NewDecoder(in).Decode(&t))
	var run func()
	if t.Engine != "" {
		run = engineCalls[t.Engine]()
	} else {
		db := must(sql.Open("gamut", "file:"+t.Database+"?mode=ro"))
		defer db.Close()
		check(db.Ping())
		run = func() { drain(db, t.SQL) }
	}
	if t.Warm {
		run()
	}
	if t.Profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(t.Profile))))
		defer pprof.StopCPUProfile()
	}
	var m measurement
	m.Time = median(run, func() {
		if m.Peak == 0 {
			m.Peak = peakMemory()
		}
		if !t.Warm {
			sqlext.SetCacheSize(sqlext.SetCacheSize(0))
		}
	})
	return json.NewEncoder(out).Encode(m)
}

func drain(db *sql.DB, query string) {
	rows := must(db.Query(query))
	for rows.Next() {
	}
	check(rows.Err())
}

// median runs something for a second, and at least three times unless that takes over twenty.
func median(run, after func()) time.Duration {
	var (
		times []time.Duration
		total time.Duration
	)
	for total < time.Second || len(times) < 3 && total < 20*time.Second {
		start := time.Now()
		run()
		times = append(times, time.Since(start))
		total += times[len(times)-1]
		after()
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// peakMemory is known on Linux only.
func peakMemory() (peak int64) {
	status, _ := os.ReadFile("/proc/self/status")
	_, line, _ := bytes.Cut(status, []byte("VmHWM:"))
	_, _ = fmt.Sscan(string(line), &peak)
	return peak << 10
}

func showTime(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.3g ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.3g s", d.Seconds())
}
