package path

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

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
	l := lane{nodes, from, to}
	for l.to-l.from < w.Length && logChance != never {
		f, v, t, r := w.advance(&l)
		weights, sum := w.options(f, v, r, by)
		if sum == 0 {
			nodes[t], logChance = v, never
			break
		}
		var at int
		if draw {
			at = w.choose(weights, sum)
			nodes[t] = f.of(v)[at]
		} else {
			at = f.find(v, nodes[t]) - int(f.start[v])
		}
		w.used[nodes[t]] = check
		logChance += math.Log(weights[at] / sum)
	}
	setMarks(w.used, nodes[l.from:l.to], false)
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
