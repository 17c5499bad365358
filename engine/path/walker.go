package path

import (
	"math"
	"math/rand/v2"
	"sort"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

// walker draws walks from a law that has some. It serves one goroutine.
type walker struct {
	*law
	random  *rand.Rand
	scratch []float64
	// used marks the nodes of the path in hand, and is clear between calls.
	used []bool
}

func (l *law) newWalker(random *rand.Rand) *walker {
	return &walker{law: l, random: random, used: make([]bool, len(l.starts))}
}

func (w *walker) first() int32 {
	return int32(dpp.Search(w.starts, w.random.Float64()*w.starts[len(w.starts)-1]))
}

// step draws the node after v, with r more to follow it, from one block of edges.
func (w *walker) step(f *flow, v int32, r int) int32 {
	for {
		from, to := f.start[v], f.start[v+1]
		if to-from > block {
			marks, x := f.marks[r][from/block:][:(to-from-1)/block], w.random.Float64()
			from += block * int32(sort.Search(len(marks), func(i int) bool { return float64(marks[i]) > x }))
			to = min(to, from+block)
		}
		weights := resize(&w.scratch, int(to-from))
		vec.Products(weights, f.weight[from:], f.next[from:], f.ahead[r])
		// A rounded mark can point at an empty block.
		if sum, _ := f.settle(weights, from, r); sum > 0 {
			return f.next[int(from)+w.choose(weights, sum)]
		}
	}
}

// choose draws an index in proportion to its weight.
func (w *walker) choose(weights []float64, sum float64) (chosen int) {
	rest := w.random.Float64() * sum
	for i, weight := range weights {
		if weight > 0 {
			if chosen, rest = i, rest-weight; rest < 0 {
				break
			}
		}
	}
	return chosen
}

// extend draws the rest of a walk around nodes[from:to], by the law.
func (w *walker) extend(nodes []int32, from, to int) {
	for t := to; t < w.Length; t++ {
		nodes[t] = w.step(w.forward, nodes[t-1], w.Length-1-t)
	}
	for t := from - 1; t >= 0; t-- {
		nodes[t] = w.step(w.backward, nodes[t+1], t)
	}
}

// walk draws a whole walk and tells whether it counts as a path. It stops at the first forbidden repeat.
func (w *walker) walk(nodes []int32) bool {
	nodes[0] = w.first()
	if !w.mustCheck() {
		w.extend(nodes, 0, 1)
		return true
	}
	t := 1
	for ; t < w.Length; t++ {
		w.used[nodes[t-1]] = true
		if nodes[t] = w.step(w.forward, nodes[t-1], w.Length-1-t); w.used[nodes[t]] {
			break
		}
	}
	setMarks(w.used, nodes[:t], false)
	return t == w.Length
}

func setMarks(marks []bool, nodes []int32, value bool) {
	for _, v := range nodes {
		marks[v] = value
	}
}

// counts tells whether a walk counts as a path.
func (w *walker) counts(nodes []int32) bool {
	if !w.mustCheck() {
		return true
	}
	t := 0
	for ; t < len(nodes) && !w.used[nodes[t]]; t++ {
		w.used[nodes[t]] = true
	}
	setMarks(w.used, nodes[:t], false)
	return t == len(nodes)
}

// anyPath makes a few tries at a path, by the law first.
func (w *walker) anyPath(nodes []int32) bool {
	for range 32 {
		if w.walk(nodes) {
			return true
		}
	}
	for try := range 2 * guides {
		nodes[0] = w.first()
		if w.grow(nodes, 0, 1, try/2, true) != never {
			return true
		}
	}
	return false
}

// A guide weighs the next nodes that are unused and can still finish a walk.
type guide int

const (
	byWalks guide = iota // all the walks that lead on, as the law does
	byStep               // the edge and node alone, for where heavy cycles inflate the walks
	evenly
	guides
)

// grow extends nodes[from:to] to a path, forward and then backward, never onto
// a node that it may not repeat. It returns the logarithm of the chance of that
// path, or -Inf at a dead end. Without draw, it scores the path that nodes holds.
func (w *walker) grow(nodes []int32, from, to int, by guide, draw bool) (logChance float64) {
	check := w.mustCheck()
	setMarks(w.used, nodes[from:to], check)
	for to-from < w.Length && logChance != never {
		f, v, t, r := w.forward, nodes[to-1], to, w.Length-1-to
		if to < w.Length {
			to++
		} else {
			f, v, t, r = w.backward, nodes[from], from-1, from-1
			from--
		}
		weights, sum := w.options(f, v, r, by)
		if sum == 0 {
			nodes[t], logChance = v, never
			break
		}
		at := 0
		if draw {
			at = w.choose(weights, sum)
			nodes[t] = f.of(v)[at]
		} else {
			at = f.find(v, nodes[t]) - int(f.start[v])
		}
		w.used[nodes[t]] = check
		logChance += math.Log(weights[at] / sum)
	}
	setMarks(w.used, nodes[from:to], false)
	return logChance
}

// options weighs each edge of v as a step with r more to follow.
func (w *walker) options(f *flow, v int32, r int, by guide) (weights []float64, sum float64) {
	first, next, ahead := f.start[v], f.of(v), f.ahead[r]
	weights = resize(&w.scratch, len(next))
	lure := ahead
	if by != byWalks {
		lure = w.quality
	}
	vec.Products(weights, f.weight[first:], next, lure)
	for i, u := range next {
		if w.used[u] || by != byWalks && (ahead[u] == 0 || f.weight[int(first)+i] == 0) {
			weights[i] = 0
		} else if by == evenly {
			weights[i] = 1
		}
	}
	if sum = vec.Sum(weights); sum >= trusted {
		return weights, sum
	}
	for i, u := range next {
		weights[i] = never
		if !w.used[u] && ahead[u] != 0 {
			weights[i] = logOfMass(f.weight[int(first)+i]) + logOfMass(lure[u])
		}
	}
	sum, _ = exponentiate(weights)
	return weights, sum
}
