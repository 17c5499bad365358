package estimate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
)

// The spacing is fitted to typicalShare of the slowest score's autocorrelation time, which stands for the others', up to mostMemory sweeps.
const typicalShare, mostMemory = 1.0 / 4, 128

// usage says how a walk was spent.
type usage struct {
	// work is that of the moves on each rung. observing is apart from it.
	work              [1 + mostDepth]float64
	sweeps, observing float64
	// inTail counts the moves that ended past the largest size, and excess sums by how much.
	moves, inTail, excess float64
}

func (u *usage) add(other usage) {
	floats.Add(u.work[:], other.work[:])
	u.sweeps, u.observing = u.sweeps+other.sweeps, u.observing+other.observing
	u.moves, u.inTail, u.excess = u.moves+other.moves, u.inTail+other.inTail, u.excess+other.excess
}

// resume puts a run on a chain.
func (e *ensemble) resume(r *run, c *gibbs.Chain) {
	if r.chain, r.usage, r.unobserved = c, (usage{}), e.spacing; r.cover == nil {
		r.rung = 1
	}
	c.Load(e.weights.WithTail(e.tail, e.tailSlope), r.selection)
	c.SetBeta(e.ladder[r.rung].beta)
}

// suspend saves the state of a run's chain.
func (e *ensemble) suspend(r *run) {
	r.selection = r.chain.Save(r.selection)
	e.keepCover(r)
}

func (e *ensemble) keepCover(r *run) {
	if e.atCover(r) {
		r.cover = r.chain.Save(r.cover)
	}
}

// atCover says whether a moving run's selection is one to observe.
func (e *ensemble) atCover(r *run) bool { return r.rung == 0 && r.chain.Size() <= e.weights.Last }

// move gives each run of a team one step, a jump if there are any, and perhaps a change of rung.
func (e *ensemble) move(team ...*run) error {
	chains, before := make([]*gibbs.Chain, 0, mostRuns), make([]int64, 0, mostRuns)
	for _, r := range team {
		chains, before = append(chains, r.chain), append(before, r.chain.Steps)
	}
	gibbs.Step(e.plan.Size, e.stride, chains...)
	for i, r := range team {
		if r.work[r.rung] += float64(r.chain.Steps - before[i]); r.rung == 0 {
			r.sweeps, r.unobserved = r.sweeps+float64(e.stride), r.unobserved+float64(e.stride)
		}
		if e.jumps != nil {
			r.chain.Jump(e.jumps, r.cover == nil)
		}
		if r.moves++; r.chain.Size() > e.weights.Last {
			r.inTail, r.excess = r.inTail+1, r.excess+float64(r.chain.Size()-e.weights.Last)
		}
		if r.cover != nil && e.tempering {
			e.temper(r)
		}
	}
	return e.job.Err()
}

// observe adds to a run's tally. One that has reached no cover reports on the selections nearest to one, until it does.
func (e *ensemble) observe(r *run) {
	c := r.chain
	if r.cover == nil {
		if c.Energy() > 0 || c.Size() > e.weights.Last {
			r.tally.Occupy(c)
			return
		}
		r.cover, r.rung = c.Save(gibbs.Selection{}), 0
		r.tally.Reset(e.Model)
		c.SetBeta(math.Inf(1))
	}
	if before := c.Steps; r.rung == 0 && r.unobserved >= e.spacing {
		if r.unobserved = 0; e.atCover(r) {
			r.tally.Observe(c)
		}
		r.observing += float64(c.Steps - before)
	}
}

// walk shares about so many steps among the runs, pools all that they have seen, and tunes the kernel to how they used the steps.
func (e *ensemble) walk(steps float64) error {
	work, err := e.inTeams(len(e.runs), e.team(len(e.runs)), func(chains []*gibbs.Chain, first int) (err error) {
		all := e.runs[first:][:len(chains)]
		for i, r := range all {
			e.resume(r, chains[i])
		}
		isDone := func(r *run) bool { return float64(r.chain.Steps) >= steps/float64(len(e.runs)) }
		for team := slices.Clone(all); len(team) > 0 && err == nil; team = slices.DeleteFunc(team, isDone) {
			for _, r := range team {
				e.observe(r)
			}
			err = e.move(team...)
		}
		for _, r := range all {
			r.tally.Flush(r.chain)
			e.suspend(r)
		}
		return err
	})
	if err != nil {
		return err
	}
	var u usage
	for _, r := range e.runs {
		if r.cover != nil {
			u.add(r.usage)
		}
	}
	e.walked, e.sweeps, e.sweepSteps = e.walked+work, e.sweeps+u.sweeps/float64(len(e.runs)), (1+u.work[0])/(1+u.sweeps)
	e.rebalance(u, e.StepSteps(e.plan.Size))
	e.seen, err = e.pool()
	// This spacing minimises the variance for the work, if an observation costs so many sweeps and correlations fall exponentially.
	cost, memory := max(1, e.spacing)*u.observing/(1+u.work[0]), min(mostMemory, typicalShare*e.seen.dispersion*e.sweeps)
	e.spacing = math.Round(max(1, cost, math.Cbrt(6*cost*memory*memory)))
	e.setStride()
	return err
}

// setStride sets the dwell that gives the covers their share of the work, and the longest stride that it allows.
func (e *ensemble) setStride() {
	e.dwell = max(1, e.coldRatio*float64(len(e.ladder)-1)*e.StepSteps(e.plan.Size)/e.sweepSteps)
	e.stride = int(math.Ceil(e.spacing / math.Ceil(e.spacing/e.dwell)))
}

// restart discards what the runs have seen.
func (e *ensemble) restart() {
	for _, r := range e.runs {
		r.tally.Reset(e.Model)
	}
	e.walked, e.sweeps = 0, 0
}
