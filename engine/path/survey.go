package path

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// surveyor draws weighted samples of all the paths, without replacement: heavy
// paths stand for themselves, and light ones for the many that were passed over.
// It finds the weight that is spread too thinly for a search to see.
type surveyor struct {
	*law
	logWeight []float64
	// outlooks[r][v] bounds the paths that take r more steps from v.
	outlooks [][]outlook
}

// outlook holds logarithms of the mass of walks from a node, its own quality
// included. Those that turn straight back by the heaviest way are left out,
// since a heavy two-way edge would make them nearly all.
type outlook struct {
	all float64
	// others leaves out the walks whose next node is via.
	others float64
	via    int32
}

func (o *outlook) after(v int32) float64 {
	if o.via == v {
		return o.others
	}
	return o.all
}

func surveyorBytes(l *law) int64 {
	return 8*int64(len(l.forward.next)) + 24*int64(l.Length)*int64(len(l.quality))
}

func newSurveyor(j *job.Job, l *law) (*surveyor, error) {
	if err := j.Afford("surveying the paths", float64(l.bytes()+surveyorBytes(l))); err != nil {
		return nil, err
	}
	f, scratch := l.forward, make([][]float64, j.Threads())
	s := &surveyor{law: l, logWeight: make([]float64, len(f.next))}
	for r := range l.Length {
		layer := make([]outlook, len(l.quality))
		err := j.Each(len(f.cuts)-1, func(worker, run int) error {
			for v := f.cuts[run]; v < f.cuts[run+1]; v++ {
				if layer[v] = (outlook{never, never, -1}); r == 0 {
					for e := f.start[v]; e < f.start[v+1]; e++ {
						s.logWeight[e] = logOfMass(f.weight[e])
					}
				}
				if f.ahead[r][v] != 0 {
					layer[v] = s.look(v, r, &scratch[worker])
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		s.outlooks = append(s.outlooks, layer)
	}
	return s, nil
}

// look works out the outlook of a node from which some walk takes r more steps.
func (s *surveyor) look(v int32, r int, scratch *[]float64) outlook {
	own, next := logOfMass(s.quality[v]), s.forward.of(v)
	if r == 0 {
		return outlook{own, own, -1}
	}
	logs := resize(scratch, len(next))
	for i, u := range next {
		logs[i] = own + s.logWeight[int(s.forward.start[v])+i] + s.outlooks[r-1][u].after(v)
	}
	at := floats.MaxIdx(logs)
	top := logs[at]
	logs[at] = never
	sum, logUnit := exponentiate(logs)
	o := outlook{all: top, others: logUnit + math.Log(sum), via: next[at]}
	if sum > 0 {
		o.all += math.Log1p(math.Exp(o.others - top))
	}
	if s.AllowRepeats {
		o.via = -1
	}
	return o
}

// survey is a weighted sample of paths.
type survey struct {
	paths [][]int32
	// logBoost is the logarithm of how many times its own mass each path stands for.
	logBoost []float64
	// fine tells that the beam was wide enough to trust.
	fine bool
}

// sample returns up to size paths. It widens its beam, within a budget, until
// no start of a path that it drops could matter beside the mass that is known
// only by sampling, or beside exp(least), the lightest path that a set needs.
func (s *surveyor) sample(j *job.Job, random *rand.Rand, size int, least float64) (*survey, error) {
	for width := size; ; width *= 4 {
		if err := j.Afford("surveying the paths", float64(s.bytes()+surveyorBytes(s.law))+float64(width)*float64(80+8*s.Length)); err != nil {
			return nil, err
		}
		b := &beam{surveyor: s, random: random, used: make([]bool, len(s.quality))}
		dropped := never
		for range s.Length - 1 {
			dropped = max(dropped, b.advance(j, width))
		}
		if b.advance(j, size); j.Err() != nil {
			return nil, j.Err()
		}
		found, sampled := &survey{paths: slices.Collect(slices.Chunk(b.nodes, s.Length))}, []float64{least}
		for _, w := range b.weights {
			if found.logBoost = append(found.logBoost, w.boost); w.boost > 0 {
				sampled = append(sampled, w.log)
			}
		}
		found.fine = dropped <= floats.LogSumExp(sampled)-math.Log(float64(size)/4)
		if found.fine || b.work > 1<<23 || width > 1<<16 {
			return found, nil
		}
	}
}

// beam grows all paths a step at a time. It thins their starts by priority
// sampling (Duffield, Lund and Thorup), which leaves every sum of weights unbiased.
type beam struct {
	*surveyor
	random *rand.Rand
	// nodes holds the starts end to end, each of the same number of steps.
	nodes   []int32
	steps   int
	weights []beamWeight
	// A join here is a longer start: its last node v, by edge step from start u.
	top  leaders
	used []bool
	// work counts the edges and nodes read.
	work int
}

// beamWeight is the logarithm of a start's weight, and the part of that which thinning added.
type beamWeight struct{ log, boost float64 }

// advance adds a step and keeps width starts. It returns the logarithm of the
// most mass that a dropped one could have led to.
func (b *beam) advance(j *job.Job, width int) (cut float64) {
	t, ahead := b.steps, b.outlooks[b.Length-1-b.steps]
	b.top = leaders{joins: b.top.joins[:0], size: width + 1, floor: never}
	b.offerAll(j, ahead)
	b.top.trim()
	kept := b.top.joins[:min(width, len(b.top.joins))]
	nodes, weights := make([]int32, 0, len(kept)*(t+1)), make([]beamWeight, len(kept))
	for i, at := range kept {
		w, bound := beamWeight{}, ahead[at.v].all
		if t > 0 {
			nodes = append(nodes, b.nodes[int(at.u)*t:][:t]...)
			w, bound = b.weights[at.u], ahead[at.v].after(nodes[len(nodes)-1])
			w.log += b.logWeight[at.step]
		}
		boost := max(0, b.top.floor-w.log-bound)
		nodes, weights[i] = append(nodes, at.v), beamWeight{w.log + boost + logOfMass(b.quality[at.v]), w.boost + boost}
	}
	b.nodes, b.steps, b.weights = nodes, t+1, weights
	return b.top.floor
}

// offerAll ranks every way to add a step by the mass that it may lead to, divided by a uniform variate.
func (b *beam) offerAll(j *job.Job, ahead []outlook) {
	offer := func(bound float64, at join) {
		if at.value = bound + b.random.ExpFloat64(); at.value > b.top.floor {
			b.top.add(at)
		}
	}
	for v := 0; b.steps == 0 && v < len(ahead) && (v%4096 != 0 || j.Err() == nil); v++ {
		offer(ahead[v].all, join{v: int32(v)})
	}
	f := b.forward
	for i := 0; i < len(b.weights) && j.Err() == nil; i++ {
		start := b.nodes[i*b.steps:][:b.steps]
		v := start[len(start)-1]
		setMarks(b.used, start, !b.AllowRepeats)
		for e := int(f.start[v]); e < int(f.start[v+1]); e++ {
			if u := f.next[e]; !b.used[u] {
				offer(b.weights[i].log+b.logWeight[e]+ahead[u].after(v), join{step: e, u: int32(i), v: u})
			}
		}
		setMarks(b.used, start, false)
		b.work += len(f.of(v)) + len(start)/4
	}
}
