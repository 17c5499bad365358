package estimate

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
)

const (
	// rungOverlap is the rise in beta times the fall in mean energy from one rung to the next. At 1, about half of the moves between them succeed.
	rungOverlap = 1
	// firstRungEnergy is how far the first warm rung's mean energy lies above the coldest. It is a cover about half of the time.
	firstRungEnergy = 0.7
	// usualDepth warm rungs did about best on every input that needs tempering.
	// A ladder of up to mostDepth is used whole, since at its top a run forgets everything.
	usualDepth, mostDepth = 4, 6
	// Under light and heavy tempering, the work among the covers is so many times that on the warm rungs. A whole ladder is always worth heavy use.
	// Jumps take over some of tempering's work.
	light, withJumps, heavy = 24, 4, 0.4
	// A rung never visited counts as if it had unvisitedShare of the most visits, which bounds the correction.
	unvisitedShare = 0.02
	// mostTail bounds the sizes past the largest that a chain may pass through on the way to a jump.
	mostTail = 12
	// Runs trapped in that tail understate its weight, so it steepens tailCaution times as fast as it flattens.
	tailCaution = 3
)

// rung is one temperature of simulated tempering (Marinari and Parisi, 1992).
// logTotal need only be roughly right: it sets how long a chain stays there.
type rung struct{ beta, logTotal float64 }

// kernel says how the runs move.
type kernel struct {
	// ladder begins at the covers, where beta is infinite. The runs leave them only if tempering is set.
	ladder    []rung
	tempering bool
	coldRatio float64
	// stride is how many sweeps among covers make a move. spacing is how many go with one observation, and dwell with one sweep on each warm rung.
	stride         int
	spacing, dwell float64
	jumps          *gibbs.Jumps
	// tail is how many sizes past the largest the runs may visit, and tailSlope how steeply the weights fall there.
	tail      int
	tailSlope float64
}

func (a *annealing) newKernel() kernel {
	k := kernel{ladder: []rung{{beta: math.Inf(1)}, {}}, coldRatio: heavy, stride: 1, dwell: 1}
	if a.stages == nil {
		return k
	}
	betas, last := a.plan.Betas, len(a.stages)-1
	k.ladder = []rung{{math.Inf(1), a.stages[last].LogTotal}}
	for at, previous := last, last; at >= 0; at-- {
		fall, first := a.stages[at].Energy-a.stages[previous].Energy, len(k.ladder) == 1
		if first && (fall >= firstRungEnergy || at == 0) || !first && (betas[previous]-betas[at])*fall >= rungOverlap {
			k.ladder, previous = append(k.ladder, rung{betas[at], a.stages[at].LogTotal}), at
		}
	}
	if len(k.ladder) > 1+mostDepth {
		k.ladder, k.coldRatio = k.ladder[:1+usualDepth], light
	}
	return k
}

// temper keeps going up or down the ladder until a move fails, which crosses it
// faster than a random walk would (irreversible simulated tempering).
func (e *ensemble) temper(r *run) {
	c, next := r.chain, r.rung-1
	if r.heating {
		next = r.rung + 1
	}
	logWeight := func(at int) float64 {
		if at == 0 && c.Energy() == 0 {
			return math.Log(e.dwell/float64(e.stride)) - e.ladder[0].logTotal
		}
		return -e.ladder[at].logTotal - e.ladder[at].beta*c.Energy()
	}
	if next < 0 || next == len(e.ladder) || math.Log(c.Uniform()) >= logWeight(next)-logWeight(r.rung) {
		r.heating = !r.heating
		return
	}
	e.keepCover(r)
	r.rung = next
	c.SetBeta(e.ladder[next].beta)
}

// rebalance evens out the time spent in and out of the tail, and on each rung.
func (k *kernel) rebalance(u usage, stepSteps float64) {
	if k.tail > 0 {
		change := math.Log((u.inTail+1)/(u.moves-u.inTail+1)) * (u.inTail + 1) / (u.excess + float64(k.tail))
		k.tailSlope = max(0, k.tailSlope+max(change, tailCaution*change))
	}
	k.ladder, u.work[0] = slices.Clone(k.ladder), u.work[0]/k.coldRatio/float64(len(k.ladder)-1)
	for at := 0; at < len(k.ladder) && k.tempering; at++ {
		k.ladder[at].logTotal += math.Log(u.work[at] + stepSteps + unvisitedShare*slices.Max(u.work[:]))
	}
}
