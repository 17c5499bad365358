package report

import (
	"cmp"
	"context"
	"database/sql"
	"io"
	"strings"
	"unicode/utf8"
)

const maxThreads = 50

type pathReport struct {
	Noun                       string // path or storyline
	Threads                    []*thread
	Count, Length              int
	Nodes, Edges               int
	SkippedNodes, SkippedEdges int
	Documents                  int
	Weighted                   bool
	Timeline                   timeline
}

type thread struct {
	Number, Colour int
	Keywords       string
	Steps          []*step
	From, To       float64 // its extent on the timeline
}

func (t *thread) First() *step { return t.Steps[0] }
func (t *thread) Last() *step  { return t.Steps[len(t.Steps)-1] }

// Brief reports whether the labels of both ends fit in a heading.
func (t *thread) Brief() bool {
	return len(t.Steps) > 1 && utf8.RuneCountInString(t.First().Label+t.Last().Label) <= 70
}

type step struct {
	Label, Excerpt, When string
	Weight               string
	At                   float64 // its place on the timeline
	key                  string
}

// Paths reports on path_best.
func Paths(ctx context.Context, conn *sql.Conn, w io.Writer, request Request) error {
	s := newSource(conn, request)
	r := &pathReport{Noun: "path"}
	if err := s.call(ctx, "path_best", "path, node, weight, NULL", r.add); err != nil {
		return err
	}
	var roles map[string]string
	err := s.call(ctx, "path_summary", "nodes, edges, skipped_nodes, skipped_edges, roles", func(v row) {
		r.Nodes, r.Edges, r.SkippedNodes, r.SkippedEdges = v.int(0), v.int(1), v.int(2), v.int(3)
		roles = parseRoles(v.text(4))
	})
	if err != nil {
		return err
	}
	r.Weighted = roles["weight"] != ""
	if _, err := r.describe(ctx, s, s.Options["nodes"], "id"); err != nil {
		return err
	}
	return render(w, "paths.html", "Path report", request, r)
}

// Threads reports on text_threads.
func Threads(ctx context.Context, conn *sql.Conn, w io.Writer, request Request) (err error) {
	s := newSource(conn, request)
	r := &pathReport{Noun: "storyline"}
	if err := s.call(ctx, "text_threads", "path, id, NULL, keywords", r.add); err != nil {
		return err
	}
	if r.Documents, err = r.describe(ctx, s, s.Input, "id", "text", "time"); err != nil {
		return err
	}
	return render(w, "paths.html", "Storyline report", request, r)
}

// add takes a row of path, node, weight and keywords. Paths and their steps come in order.
func (r *pathReport) add(v row) {
	if r.Count = v.int(0); r.Count > maxThreads {
		return
	}
	if r.Count > len(r.Threads) {
		r.Threads = append(r.Threads, &thread{Number: r.Count, Colour: len(r.Threads) % 8, Keywords: v.text(3)})
	}
	t := r.Threads[len(r.Threads)-1]
	next := &step{Label: v.text(1), key: v.key(1)}
	if v[2] != nil {
		next.Weight = amount(v.float(2))
	}
	t.Steps = append(t.Steps, next)
	r.Length = max(r.Length, len(t.Steps))
}

// describe gives each step its label, excerpt and time from the table of nodes, and counts that table's rows.
func (r *pathReport) describe(ctx context.Context, s source, input string, required ...string) (rows int, err error) {
	nodes, err := s.openTable(ctx, input)
	if err != nil || len(nodes.columns) == 0 {
		return 0, err
	}
	roles := nodes.nodeColumns(s.Options, required...)
	label := cmp.Or(s.Label, nodes.find("title", "headline", "name", "label", "subject"), cmp.Or(roles["text"]...))
	excerpt := ""
	for _, column := range roles["text"] {
		if !strings.EqualFold(column, label) {
			excerpt = column
		}
	}
	steps := map[string][]*step{}
	for _, t := range r.Threads {
		for _, st := range t.Steps {
			steps[st.key] = append(steps[st.key], st)
		}
	}
	err = nodes.scan(ctx, []string{cmp.Or(roles["id"]...), label, excerpt, cmp.Or(roles["time"]...)}, func(v row) {
		rows++
		for _, st := range steps[v.key(0)] {
			st.Label = cmp.Or(strings.TrimSpace(v.text(1)), st.Label)
			st.Excerpt, st.When = strings.Join(strings.Fields(clip(1000, v.text(2))), " "), cmp.Or(strings.TrimSpace(v.text(3)), st.When)
		}
	})
	r.Timeline = layOutTimeline(r.Threads)
	return rows, err
}
