package path

import (
	"cmp"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// gather returns all the paths of a law with both flows, if they are few, or
// else a pool of good and varied ones, graded for sets of k.
func gather(j *job.Job, l *law, features *dpp.Features, k int, seed uint64) (*pool, error) {
	size := max(min(2048, 1<<15/l.Length), 4*k)
	if err := j.Afford("the candidate paths", 8*float64(size)*(pathBytes(l.Length)+4*float64(min(features.Dim(), dpp.MaxDim)))); err != nil {
		return nil, err
	}
	p := newPool()
	if err := p.list(j, l, 2*size); err != nil {
		return nil, err
	}
	if p.complete {
		return p, p.grade(j, l, features, k)
	}
	// The first paths in the order of the nodes are all alike. A few are kept in case nothing else is found.
	listed := p
	p = newPool()
	p.deepest = listed.deepest
	tracer, err := Trace(j, l.graph, l.Options, nil)
	if err != nil {
		return nil, err
	}
	w := l.newWalker(dpp.Stream(seed, 'g', 0))
	if err := cmp.Or(p.addBestJoins(j, tracer, size), p.addBestThrough(j, tracer, size), p.addDrawn(j, w, size/4), p.grade(j, l, features, k)); err != nil {
		return nil, err
	}
	// Short of k, search on while that still raises the rank.
	for rank := -1; rank < p.rank && p.rank < min(k, features.Dim()); {
		rank = p.rank
		for _, nodes := range listed.paths {
			p.add(nodes)
		}
		if err := cmp.Or(p.addDrawn(j, w, size), p.grade(j, l, features, k)); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// list adds paths depth first, until it has them all, or limit of them, or has spent its steps.
func (p *pool) list(j *job.Job, l *law, limit int) error {
	f, check := l.forward, l.mustCheck()
	nodes, edges := make([]int32, l.Length), make([]int32, l.Length)
	used := make([]bool, len(l.quality))
	steps := 1<<22 + len(f.next)
	for root, m := range f.ahead[l.Length-1] {
		if m == 0 {
			continue
		}
		nodes[0], edges[0] = int32(root), f.start[root]
		for t := 0; t >= 0; {
			if steps--; steps < 0 || len(p.paths) > limit || steps%4096 == 0 && j.Err() != nil {
				return j.Err()
			}
			v, e := nodes[t], edges[t]
			p.deepest = max(p.deepest, t+1)
			if t == l.Length-1 {
				p.add(slices.Clone(nodes))
			}
			if t == l.Length-1 || e == f.start[v+1] {
				used[v] = false
				t--
				continue
			}
			used[v] = check
			edges[t]++
			if u := f.next[e]; !used[u] && f.weight[e] != 0 && f.ahead[l.Length-2-t][u] != 0 {
				t++
				nodes[t], edges[t] = u, f.start[u]
			}
		}
	}
	p.complete = true
	return nil
}

// leaders keeps the best few of a stream of joins.
type leaders struct {
	joins []join
	size  int
	// floor is the value that a join must beat.
	floor float64
}

func (l *leaders) add(at join) {
	if l.joins = append(l.joins, at); len(l.joins) == 2*l.size {
		l.floor = l.best()[l.size-1].value
	}
}

func (l *leaders) best() []join {
	slices.SortFunc(l.joins, func(a, b join) int {
		if a.value != b.value {
			return cmp.Compare(b.value, a.value)
		}
		return cmp.Or(cmp.Compare(a.u, b.u), a.step-b.step, cmp.Compare(a.v, b.v))
	})
	l.joins = l.joins[:min(l.size, len(l.joins))]
	return l.joins
}

// addBestJoins adds the best of the paths that are each the best through some
// edge at some step. Any walk's features are a signed sum of those of such
// paths that are no worse than it, so they hold what steep qualities call for.
func (p *pool) addBestJoins(j *job.Job, t *Tracer, size int) error {
	top := leaders{size: size, floor: never}
	nodes := make([]int32, t.options.Length)
	for u := range int32(t.graph.Nodes()) {
		if err := j.Err(); err != nil {
			return err
		}
		for _, step := range t.steps[:max(1, len(t.steps)-1)] {
			t.eachJoin(u, step, &top.floor, func(at join) {
				// A join along the best continuation was already met a step earlier.
				if (step == 0 || t.forward.after[len(nodes)-1-step][u] != at.v) && t.spell(nodes, at) {
					top.add(at)
				}
			})
		}
	}
	for _, at := range top.best() {
		t.spell(nodes, at)
		p.add(slices.Clone(nodes))
	}
	return nil
}

// addBestThrough adds the best path through each of the size nodes where that is best.
func (p *pool) addBestThrough(j *job.Job, t *Tracer, size int) error {
	top := leaders{size: size, floor: never}
	for u := range int32(t.graph.Nodes()) {
		if err := j.Err(); err != nil {
			return err
		}
		if nodes, value := t.through(u, top.floor); nodes != nil {
			top.add(join{value: value, u: u})
		}
	}
	for _, at := range top.best() {
		nodes, _ := t.through(at.u, never)
		p.add(nodes)
	}
	return j.Err()
}

// addDrawn makes n tries at a path by quality, and n at one through any node at all.
func (p *pool) addDrawn(j *job.Job, w *walker, n int) error {
	nodes := make([]int32, w.Length)
	for try := range n {
		if err := j.Err(); err != nil {
			return err
		}
		if nodes[0] = w.first(); w.grow(nodes, 0, 1, guide(try%2), true) != never {
			p.add(slices.Clone(nodes))
		}
		t := w.random.IntN(w.Length)
		nodes[t] = int32(w.random.IntN(len(w.quality)))
		if w.grow(nodes, t, t+1, guide(try)%guides, true) != never && w.logMass(nodes) != never {
			p.add(slices.Clone(nodes))
		}
	}
	return nil
}
