package sample

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/dpp"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path/internal/space"
)

// tours samples long paths by Grassberger's pruned-enriched Rosenbluth method. Each tour grows a path depth
// first, and forks or gives up only where its promise strays far from the mean of the tours so far. The particle
// filter resamples at every step, so on long paths few of its families survive. Here each tour is a family.
type tours struct {
	*lookahead
	job    *job.Job
	random *rand.Rand
	found  weighted
	count  int32
	// promised[t] sums the promise of all extensions from step t, and ended the weight of all paths.
	promised []runningSum
	ended    runningSum
	path     []int32
	used     []bool
	// shares[t] is scratch for step t.
	shares [][]float64
	// spent[t] sums the crowding of the nodes before step t.
	spent []spending
	// work counts the extensions weighed, and steps the nodes held.
	work, steps int
	// stopped is whether the job was, at the last check.
	stopped   bool
	nextCheck int
}

// runningSum is a rough sum of exponentials, in units of exp(top).
type runningSum struct{ top, sum float64 }

// add adds times exp(log), and returns its share of the new sum.
func (s *runningSum) add(log, times float64) float64 {
	if s.sum == 0 || log > s.top {
		s.top, s.sum = log, s.sum*roughExp(min(0, s.top-log))
	}
	times *= roughExp(log - s.top)
	s.sum += times
	return times / s.sum
}

const (
	firstTours = 256
	// stray is the factor by which a start may differ from the mean before it is forked or put at risk.
	stray = 2
)

// tour adds tours until they are well above the least effective size, or as the budget runs out just above it, or
// until that is out of reach. It returns up to about size paths, and the effective size.
func (l *lookahead) tour(j *job.Job, random *rand.Rand, least float64, size, budget int) (sample weighted, effective float64, err error) {
	r := &tours{lookahead: l, job: j, random: random, promised: make([]runningSum, l.Max), used: make([]bool, l.Nodes()), shares: make([][]float64, l.Max)}
	r.spent = make([]spending, l.Max+1)
	firsts := make([]float64, l.States())
	for v, o := range l.outlooks[0] {
		firsts[v] = o.all
	}
	_, sum := roughWeights(firsts)
	running := floats.CumSum(make([]float64, len(firsts)), firsts)
	for goal := int32(firstTours); sum > 0 && r.work < budget; goal += goal / 2 {
		for r.count < goal && r.work < budget {
			if err := cmp.Or(j.Err(), j.Afford("sampling the paths", float64(lookaheadBytes(l.Space))+4*float64(r.steps))); err != nil {
				return sample, 0, err
			}
			v := dpp.Search(running, random.Float64()*sum)
			boost := math.Log(sum / firsts[v])
			r.count++
			r.visit(int32(v), particle{logWeight: boost, logBoost: boost, family: r.count})
		}
		if len(r.found.paths) > 0 {
			effective = effectiveSize(r.found.weights(), r.found.particles)
		}
		spent := float64(r.work) / float64(budget)
		if effective >= 4*least || spent > 0.1 && (effective >= 1.5*least || effective < spent*least/2) {
			break
		}
	}
	return r.thinned(size), effective, j.Err()
}

// visit extends the path in hand by state v, whose quality p's weight still lacks.
func (r *tours) visit(v int32, p particle) {
	t := len(r.path)
	r.path, r.used[r.Node(v)] = append(r.path, v), r.MustCheck
	p.logWeight += r.logQuality[v]
	shares := r.ways(r.shares[t][:0], v, t)
	r.shares[t] = shares
	for i, u := range r.Of(v)[:len(shares)-1] {
		if r.used[r.Node(u)] {
			shares[i+1] = space.Never
		}
	}
	if r.work += stepCost + len(shares); r.work >= r.nextCheck {
		r.nextCheck, r.stopped = r.work+1<<16, r.job.Err() != nil
	}
	if top, sum := roughWeights(shares); sum > 0 && !r.stopped {
		if r.crowding != nil && len(shares) > 1 {
			top, sum = r.crowd(v, shares, top)
		}
		copies := r.promised[t].add(p.logWeight+top, sum) * float64(r.count)
		if copies > 1.0/stray {
			copies = max(1, math.Floor(copies/stray)*stray)
		}
		pick := newStratified(r.random)
		for i, share := range shares {
			if boost, kept := pick.next(copies * share / sum); kept && i == 0 {
				r.end(p.boosted(boost))
			} else if kept {
				next := p.boosted(boost)
				next.logWeight += r.logWeight[int(r.Start[v])+i-1]
				r.visit(r.Of(v)[i-1], next)
			}
		}
	}
	r.path, r.used[r.Node(v)] = r.path[:t], false
}

// crowd corrects the shares of the steps from v for the nodes in use, and returns their new unit and sum.
func (r *tours) crowd(v int32, shares []float64, top float64) (logUnit, sum float64) {
	t := len(r.path)
	left := float64(r.Max-1-t) / float64(r.Max)
	for i, x := range &r.crowding.spent[r.Node(v)] {
		r.spent[t][i] = r.spent[t-1][i] + x
	}
	for i, u := range r.Of(v) {
		odds := r.crowding.odds[r.Node(u)]
		shares[i+1] *= (1 + odds) / (1 + odds*left)
		sum += shares[i+1]
	}
	// Crowding takes nothing from an end, which so counts only where there is no other way.
	return top - r.spent[t].at(left), cmp.Or(sum, shares[0])
}

// stepCost is what a step costs beside its extensions, in extensions.
const stepCost = 8

// end keeps the path in hand, but a light one only now and then.
func (r *tours) end(p particle) {
	pick := newStratified(r.random)
	if boost, kept := pick.next(stray * r.ended.add(p.logWeight, 1) * float64(r.count)); kept {
		r.found.add(slices.Clone(r.path), p.boosted(boost))
		r.steps += len(r.path)
	}
}

// thinned averages over the tours.
func (r *tours) thinned(size int) (sample weighted) {
	weights, pick := r.found.weights(), newStratified(r.random)
	scale := float64(size) / vec.Sum(weights)
	for i, weight := range weights {
		if boost, kept := pick.next(weight * scale); kept {
			sample.add(r.found.paths[i], r.found.particles[i].boosted(boost-math.Log(float64(r.count))))
		}
	}
	return sample
}
