package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

type bench struct {
	dist, profile string
	wanted        func(name string) bool
}

// measure gives the zero measurement if the work's real data is absent.
func (b bench) measure(w work, profile string) measurement {
	if w.Engine == "" {
		if w.Database = b.database(w.data); w.Database == "" {
			return measurement{}
		}
	}
	w.Profile = profile
	return w.measure()
}

// printTable prints the rows for the wanted names, under a heading if there are any.
func (b bench) printTable(title string, header, names []string, row func(i int) []string) {
	line := func(cells []string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
	started := false
	for i, name := range names {
		if !b.wanted(title) && !b.wanted(name) {
			continue
		}
		if !started {
			fmt.Printf("\n## %s\n\n", title)
			line(header)
			line(slices.Repeat([]string{"---"}, len(header)))
			started = true
		}
		line(append([]string{name}, row(i)...))
	}
}

func namesOf(cases []benchCase) (names []string) {
	for _, c := range cases {
		names = append(names, c.name)
	}
	return names
}

const missed = " **missed**"

func showAgainst(took, target time.Duration) string {
	if took >= target {
		return showTime(took) + missed
	}
	return showTime(took)
}

func showBytes(size int64) string { return fmt.Sprintf("%.0f MB", float64(size)/1e6) }

func (b bench) printCases(s section) {
	header := []string{"Case", "Time", "Peak memory", "Target"}
	if s.cases[0].yardstick != "" {
		header = slices.Insert(header, 3, "Yardstick", "Ratio")
	}
	b.printTable(s.name, header, namesOf(s.cases), func(i int) []string {
		c := s.cases[i]
		m := b.measure(c.work, b.profile)
		if m.Time == 0 {
			return []string{"no data: set GAMUT_DATA"}
		}
		cells := make([]string, len(header)-2)
		cells[0], cells[1] = showTime(m.Time), showBytes(m.Peak)
		var targets []string
		target := func(text string, met bool) {
			if !met {
				text += missed
			}
			targets = append(targets, text)
		}
		if c.yardstick != "" {
			yardstick := b.measure(c.against, "")
			ratio := m.Time.Seconds() / yardstick.Time.Seconds()
			cells[2], cells[3] = c.yardstick+": "+showTime(yardstick.Time), fmt.Sprintf("%.3gx", ratio)
			target(fmt.Sprintf("%gx", c.ratio), ratio <= c.ratio)
		}
		if c.time > 0 {
			target(showTime(c.time), m.Time < c.time)
		}
		if c.memory > 0 {
			target(fmt.Sprintf("%g GB", float64(c.memory)/gigabyte), m.Peak < c.memory)
		}
		return append(cells, strings.Join(targets, ", "))
	})
}

// printFunctions times every function on about 100 rows and on a large input.
func (b bench) printFunctions() {
	type family struct {
		small, large dataset
		size         string
	}
	covers := family{skills(40, 12), guru2, "184,520 x 20"}
	graphs := family{graph(40, 100, 16), newsGraph, "3.5M edges"}
	rows := family{vectors(100, 64), vectors(1_000_000, 64), "1M x 64"}
	texts := family{corpus(100, 12), corpus(20_000, 200), "4M words"}
	calls := []struct {
		family
		name, sql string
	}{
		{covers, "cover_score", "SELECT sum(cover_score('t', entity)) FROM t"},
		{covers, "cover_scores", ""}, {covers, "cover_summary", ""}, {covers, "cover_items", ""},
		{covers, "cover_sizes", ""}, {covers, "cover_best", ""}, {covers, "cover_sample", ""},
		{covers, "kendall_tau", "SELECT kendall_tau(entity, length(item)) FROM t"},
		{graphs, "path_sample", "SELECT count(*) FROM path_sample('t', 'nodes=n')"},
		{graphs, "path_best", "SELECT count(*) FROM path_best('t', 'nodes=n')"},
		{graphs, "path_best, focus=1", "SELECT count(*) FROM path_best('t', 'nodes=n, focus=1')"},
		{graphs, "path_summary", "SELECT count(*) FROM path_summary('t', 'nodes=n')"},
		{rows, "diverse_sample", "SELECT count(*) FROM diverse_sample('n')"},
		{rows, "diverse_best", "SELECT count(*) FROM diverse_best('n')"},
		{texts, "text_links", ""}, {texts, "text_scores", ""}, {texts, "text_threads", ""},
	}
	var names []string
	for i, call := range calls {
		if names = append(names, "`"+call.name+"`"); call.sql == "" {
			calls[i].sql = "SELECT count(*) FROM " + call.name + "('t')"
		}
	}
	b.printTable("Every function", []string{"Function", "100 rows (target 1 ms)", "Large input", "Time"}, names, func(i int) []string {
		call := calls[i]
		small := b.measure(query(call.small, call.sql), strings.Replace(b.profile, ".prof", "-small.prof", 1)).Time
		return []string{showAgainst(small, time.Millisecond), call.size, showTime(b.measure(query(call.large, call.sql), b.profile).Time)}
	})
}
