package sample

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// A long path uses up the hubs that walks come back to again and again, so a lookahead of walks
// leads it to spend them too early. In the mean-field approximation a path holds each node
// with odds of its own. A visit still to come is then worth 1/(1+odds) of what walks make
// of it, and a node in use takes a factor of 1+odds*left from a path with the share left to go.

// crowding holds those odds.
type crowding struct {
	odds []float64
	// spent[node][i] is the logarithm of the latter factor, where left is ((i+1)/knots) squared.
	spent []spending
	// logPerStep makes up for what those marks take from the mean step, so that lengths stay comparable.
	logPerStep float64
}

const knots = 8

type spending [knots]float32

// at interpolates between the knots.
func (s *spending) at(left float64) float64 {
	i := min(knots-1, int(math.Sqrt(left)*knots))
	below, low, high := 0.0, float64(i*i), float64((i+1)*(i+1))
	if i > 0 {
		below = float64(s[i-1])
	}
	return below + (float64(s[i])-below)*(left*knots*knots-low)/(high-low)
}

// beliefRounds is enough for the odds to settle on a small world. They only steer the sampling.
const beliefRounds = 48

// newCrowding finds the odds by belief propagation along non-backtracking edges.
// It disregards the path's ends.
func (l *lookahead) newCrowding(j *job.Job) (*crowding, error) {
	if err := j.Afford("sampling the paths", float64(lookaheadBytes(l.Space))+44*float64(len(l.Next))+80*float64(l.States())); err != nil {
		return nil, err
	}
	weight, quality := slices.Clone(l.logWeight), slices.Clone(l.logQuality)
	roughWeights(weight)
	roughWeights(quality)
	// An edge that has no reverse gets a spare place, whose messages are zero.
	edges := len(weight)
	reverse := make([]int32, edges)
	l.eachEdge(func(e int, u, v int32) { reverse[e] = int32((l.Find(v, u) + edges + 1) % (edges + 1)) })
	// The messages weigh the ways onward from each edge, and those up to it.
	onward, before := append(slices.Clone(weight), 0), append(slices.Clone(weight), 0)
	nextOnward, nextBefore := make([]float64, edges+1), make([]float64, edges+1)
	out, in, turns := make([]float64, l.States()), make([]float64, l.States()), make([]float64, l.States())
	c := &crowding{odds: make([]float64, l.Nodes()), spent: make([]spending, l.Nodes())}
	for round := 0; round < beliefRounds && j.Err() == nil; round++ {
		clear(out)
		clear(in)
		clear(turns)
		clear(c.odds)
		l.eachEdge(func(e int, u, v int32) {
			out[u], in[v], turns[u] = out[u]+onward[e], in[v]+before[e], turns[u]+onward[e]*before[reverse[e]]
		})
		for v, q := range quality {
			c.odds[l.Node(int32(v))] += q * max(0, in[v]*out[v]-turns[v])
		}
		scaleOdds(c.odds, float64(l.Max))
		l.eachEdge(func(e int, u, v int32) {
			nextOnward[e] = weight[e] * quality[v] * max(0, out[v]-onward[reverse[e]]) / (1 + c.odds[l.Node(v)])
			nextBefore[e] = weight[e] * quality[u] * max(0, in[u]-before[reverse[e]]) / (1 + c.odds[l.Node(u)])
		})
		blend(onward, nextOnward)
		blend(before, nextBefore)
	}
	for node, odds := range c.odds {
		c.logPerStep += (math.Log1p(odds) - odds/(1+odds)) / float64(l.Max)
		for i := range knots {
			c.spent[node][i] = float32(math.Log1p(odds * float64((i+1)*(i+1)) / (knots * knots)))
		}
	}
	return c, j.Err()
}

func (l *lookahead) eachEdge(visit func(e int, u, v int32)) {
	for u := range int32(l.States()) {
		for e := int(l.Start[u]); e < int(l.Start[u+1]); e++ {
			visit(e, u, l.Next[e])
		}
	}
}

// scaleOdds multiplies the odds so that a path holds about length nodes, by Newton's method from below.
func scaleOdds(odds []float64, length float64) {
	const rounds, mostOdds = 12, 1e6
	scale := 0.0
	for range rounds {
		held, slope := 0.0, 0.0
		for _, x := range odds {
			free := 1 / (1 + scale*x)
			held, slope = held+1-free, slope+x*free*free
		}
		if held > 0.99*length || slope < 1e-100 {
			break
		}
		scale += (length - held) / slope
	}
	for node, x := range odds {
		odds[node] = min(mostOdds, scale*x)
	}
}

// blend moves messages half way to their next values, which damps oscillation.
func blend(messages, next []float64) {
	if old, total := vec.Sum(messages), vec.Sum(next); total > 1e-200 {
		floats.Scale(1/old, messages)
		floats.AddScaled(messages, 1/total, next)
	}
}
