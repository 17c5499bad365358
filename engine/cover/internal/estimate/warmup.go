package estimate

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
)

const (
	// trialShare is the share of the warm-up that a kernel gets to show how it mixes, and trialMoves the most moves that a run needs for that.
	// A trial of under leastTrialMoves cannot tell kernels apart. A walk of settlingShare of it comes first, to set the spacing and even out the ladder.
	trialShare, trialMoves, leastTrialMoves, settlingShare = 1.0 / 6, 1500, 40, 0.3
	// Tempering starts once the runs have made patience dwells of sweeps, so that each can afford a few rounds of it. They need more of it if they remember as long.
	patience = 3
	// Tempering that leaves over one run in silentOneIn with no observation takes them too far from the covers.
	silentOneIn = 8
	// roleMoves is how many moves lie between two looks for frozen roles.
	roleMoves = 8
	// quorum is how many annealed runs must share a family for jumps to lead there. Two anchored runs will do.
	quorum = 4
	// tailRounds short walks settle the slope of the tail. It starts tailSteepness times too steep, since runs can be trapped in one too gentle.
	tailRounds, tailSteepness = 6, 3
)

// warmUp burns the runs in and chooses their kernel, within about so much work. Sweeps among
// covers are cheapest, so tempering gets the work only if they fail to mix, and jumps are sought only if they fail even then.
func (e *ensemble) warmUp(work float64) error {
	if err := e.job.Afford("the estimator", gibbs.Bytes(e.problem, len(e.chains), len(e.runs))); err != nil {
		return err
	}
	defer e.restart()
	move := float64(len(e.runs)) * e.StepSteps(e.plan.Size)
	e.kernel, e.trialWork = e.newKernel(), min(work*trialShare, trialMoves*move)
	longEnough := e.trialWork >= leastTrialMoves*move
	e.mayTryHeavy = longEnough && e.coldRatio != heavy
	if err := e.trial(); err != nil || e.stages == nil {
		return err
	}
	if err := e.tuneTempering(); err != nil {
		return err
	}
	if stuck := e.seen.frozen() || e.coldRatio == heavy && !e.seen.mixed(); stuck && longEnough {
		return e.findJumps()
	}
	return nil
}

// trial walks afresh.
func (e *ensemble) trial() error {
	e.restart()
	if err := e.walk(settlingShare * e.trialWork); err != nil {
		return err
	}
	e.restart()
	return e.walk(e.trialWork)
}

// tuneTempering gives heavy tempering one trial if the runs are slow to mix, and keeps it if they then agree better for the work.
// Otherwise they get a little, which frees the odd run that is stuck and finds small families that no run started in.
func (e *ensemble) tuneTempering() error {
	e.tempering = e.tempering || e.seen.mixed() || e.sweeps > patience*e.dwell
	if slow := e.seen.frozen() || !e.seen.mixed() && e.seen.dispersion*e.sweeps > patience*e.dwell; !slow || !e.mayTryHeavy {
		return nil
	}
	inefficiency := func() float64 { return math.Sqrt(e.seen.squares) * e.walked }
	before, toBeat := e.kernel, inefficiency()
	e.mayTryHeavy, e.tempering, e.coldRatio = false, true, heavy
	e.setStride()
	if err := e.trial(); err != nil || e.seen.silent <= len(e.runs)/silentOneIn && inefficiency() < toBeat {
		return err
	}
	for _, r := range e.runs {
		if r.cover != nil {
			r.selection, r.rung = slices.Clone(r.cover), 0
		}
	}
	e.kernel = before
	e.restart()
	return e.walk(e.trialWork)
}

// findJumps looks for families of covers that the runs are frozen in, and joins them.
func (e *ensemble) findJumps() error {
	roles, votes := make([][][]int32, len(e.runs)), make([]int, len(e.runs))
	_, err := e.each(len(e.runs), func(c *gibbs.Chain, index int) (err error) {
		r := e.runs[index]
		if votes[index] = 1; r.anchor != annealed {
			votes[index] = quorum / 2
		}
		e.resume(r, c)
		defer e.suspend(r)
		roles[index], err = c.Roles(func() (err error) {
			for until := c.Steps + int64(roleMoves*e.StepSteps(e.plan.Size)); c.Steps < until && err == nil; {
				err = e.move(r)
			}
			return err
		})
		return err
	})
	if err != nil {
		return err
	}
	if e.jumps = e.chains[0].NewJumps(roles, votes, quorum); e.jumps != nil {
		e.coldRatio = max(e.coldRatio, withJumps)
		e.tail, e.tailSlope = min(mostTail, e.jumps.Reach), tailSteepness*math.Log(float64(e.Entities()))
	}
	for i := 0; i < tailRounds && err == nil && e.tail > 0; i++ {
		err = e.walk(e.trialWork / tailRounds)
	}
	return err
}
