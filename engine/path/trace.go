package path

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// Tracer knows a best path through every node. That is exact on acyclic graphs
// and with AllowRepeats. Elsewhere the problem is NP-hard: each node and step
// keeps one best simple continuation, so a better path, or the only one, can be
// missed. A Tracer is safe for concurrent use.
type Tracer struct {
	graph             *Graph
	options           Options
	logQuality        []float64
	forward, backward labels
	steps             []int
}

// labels holds the best continuations in one direction.
type labels struct {
	adjacency
	logWeight []float64
	// value[r][v] is the log quality, at focus 1, of the best r more steps from
	// v, v included. after[r][v] is the node that they begin with.
	value [][]float64
	after [][]int32
}

// Trace finds the best paths that keep off the nodes marked in avoid, which may be nil.
func Trace(j *job.Job, g *Graph, options Options, avoid []bool) (*Tracer, error) {
	if err := options.check(g); err != nil {
		return nil, err
	}
	if err := j.Afford("tracing the best paths", float64(g.Bytes())+16*float64(len(g.weight))+24*float64(options.Length)*float64(g.Nodes())); err != nil {
		return nil, err
	}
	t := &Tracer{graph: g, options: options}
	t.forward.adjacency, t.backward.adjacency = g.out, g.in
	t.steps = t.joinSteps()
	var err error
	if t.logQuality, err = logsOf(j, g.quality); err != nil {
		return nil, err
	}
	for v, avoided := range avoid[:min(len(avoid), g.Nodes())] {
		if avoided {
			t.logQuality[v] = never
		}
	}
	if t.forward.logWeight, err = logsOf(j, g.weight); err != nil {
		return nil, err
	}
	if t.backward.logWeight, err = g.incoming(j, t.forward.logWeight); err != nil {
		return nil, err
	}
	if err := t.label(j, &t.forward, options.To); err != nil {
		return nil, err
	}
	return t, t.label(j, &t.backward, options.From)
}

func logsOf(j *job.Job, values []float64) ([]float64, error) {
	logs := make([]float64, len(values))
	return logs, j.Ranges(len(values), 1<<16, func(_, from, to int) error {
		for i, x := range values[from:to] {
			logs[from+i] = logOf(x)
		}
		return nil
	})
}

func (t *Tracer) mustCheck() bool { return !t.options.AllowRepeats && !t.graph.acyclic }

func (t *Tracer) label(j *job.Job, l *labels, ends []int32) error {
	nodes, cuts := t.graph.Nodes(), l.cuts()
	l.value, l.after = [][]float64{allowed(t.logQuality, ends, never)}, [][]int32{nil}
	// Only a node that some label leads to can be met again.
	inner, scratch := make([]bool, nodes), make([][]float64, j.Threads())
	for r := 1; r < t.options.Length; r++ {
		value, after, ahead := make([]float64, nodes), make([]int32, nodes), l.value[r-1]
		err := j.Each(len(cuts)-1, func(worker, run int) error {
			// A loop without branches lets the cache misses overlap.
			first := l.start[cuts[run]]
			sums := resize(&scratch[worker], int(l.start[cuts[run+1]]-first))
			for i, u := range l.next[first:][:len(sums)] {
				sums[i] = l.logWeight[int(first)+i] + ahead[u]
			}
			for v := cuts[run]; v < cuts[run+1]; v++ {
				options := sums[l.start[v]-first : l.start[v+1]-first]
				value[v], after[v] = bestStep(options, l.of(v), func(u int32) bool {
					return u == v && !t.options.AllowRepeats || inner[v] && l.meets(u, r-1, v)
				})
				value[v] += t.logQuality[v]
			}
			return nil
		})
		if err != nil {
			return err
		}
		l.value, l.after = append(l.value, value), append(l.after, after)
		if t.mustCheck() {
			for _, u := range after {
				inner[u] = true
			}
		}
	}
	return nil
}

// bestStep returns the largest value whose node is not barred. Asking that is
// slow, so it first tries the largest of all.
func bestStep(values []float64, nodes []int32, barred func(int32) bool) (best float64, node int32) {
	best = never
	if len(values) == 0 {
		return best, 0
	}
	if i := floats.MaxIdx(values); values[i] == never || !barred(nodes[i]) {
		return values[i], nodes[i]
	}
	for i, value := range values {
		if value > best && !barred(nodes[i]) {
			best, node = value, nodes[i]
		}
	}
	return best, node
}

// meets tells whether the best r steps from u lead through v.
func (l *labels) meets(u int32, r int, v int32) bool {
	for ; r > 0 && u != v; r-- {
		u = l.after[r][u]
	}
	return u == v
}

// join is the best path whose nodes at step and the one after are u and v.
// Without v, which is -1 then, u is the last node.
type join struct {
	value float64
	step  int
	u, v  int32
}

// spell writes out a join, and tells whether it counts as a path.
func (t *Tracer) spell(nodes []int32, at join) bool {
	nodes[at.step] = at.u
	for s := at.step; s > 0; s-- {
		nodes[s-1] = t.backward.after[s][nodes[s]]
	}
	// The low bits of the nodes so far spare most searches.
	var seen [32]uint64
	if t.mustCheck() {
		for _, v := range nodes[:at.step+1] {
			seen[v>>6&31] |= 1 << (v & 63)
		}
	}
	for s, v := at.step+1, at.v; s < len(nodes); s++ {
		if seen[v>>6&31]&(1<<(v&63)) != 0 && slices.Contains(nodes[:at.step+1], v) {
			return false
		}
		if nodes[s] = v; s+1 < len(nodes) {
			v = t.forward.after[len(nodes)-1-s][v]
		}
	}
	return true
}

// joinSteps lists the steps at which to look for joins. Halves of long paths
// mostly collide, at great cost, so where they can, only a few steps are tried.
func (t *Tracer) joinSteps() (steps []int) {
	last := t.options.Length - 1
	count := last
	if t.mustCheck() {
		count = min(last, max(2, 256/t.options.Length))
	}
	for i := range count {
		steps = append(steps, i*last/count)
	}
	return append(steps, last)
}

// bound is the value of the best halves that meet at a node and step, even if
// they collide. It is NaN at a node that is ruled out.
func (t *Tracer) bound(v int32, step int) float64 {
	return t.backward.value[step][v] + t.forward.value[t.options.Length-1-step][v] - t.logQuality[v]
}

// eachJoin calls use with the joins at one node and step that are better than *floor.
func (t *Tracer) eachJoin(u int32, step int, floor *float64, use func(join)) {
	if !(t.bound(u, step) > *floor) {
		return
	}
	before, r := t.backward.value[step][u], t.options.Length-1-step
	if r == 0 {
		use(join{before, step, u, -1})
		return
	}
	weights, ahead := t.forward.logWeight[t.forward.start[u]:], t.forward.value[r-1]
	for i, v := range t.forward.of(u) {
		if value := before + weights[i] + ahead[v]; value > *floor && (u != v || t.options.AllowRepeats) {
			use(join{value, step, u, v})
		}
	}
}

// through returns the best path found through v that is better than floor, and its value.
func (t *Tracer) through(v int32, floor float64) (best []int32, value float64) {
	var nodes []int32
	for _, step := range t.steps {
		t.eachJoin(v, step, &floor, func(at join) {
			if nodes == nil {
				nodes = make([]int32, t.options.Length)
			}
			if t.spell(nodes, at) {
				best, nodes, floor = nodes, best, at.value
			}
		})
	}
	return best, floor
}

// Through returns the best path found through node v.
func (t *Tracer) Through(v int32) (Path, bool) {
	nodes, _ := t.through(v, never)
	if nodes == nil {
		return Path{}, false
	}
	return t.graph.Path(nodes, t.options.Focus), true
}

// Best returns the best path found.
func (t *Tracer) Best() (Path, bool) {
	floor, end := never, int32(-1)
	for _, step := range []int{0, t.options.Length - 1} {
		for v := range int32(t.graph.Nodes()) {
			if value := t.bound(v, step); value > floor {
				floor, end = value, v
			}
		}
	}
	if end < 0 {
		return Path{}, false
	}
	return t.Through(end)
}
