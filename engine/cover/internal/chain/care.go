package chain

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// anneal starts every run afresh. Each law has a population of its own, or
// those that favour small selections would crowd out the rest on the way.
func (e *ensemble) anneal(laws []*law) error {
	if err := e.job.Afford("the estimator", e.coverBytes(laws)); err != nil {
		return err
	}
	schedules := make([][]float64, len(laws))
	pilotCost, err := e.with(0, &e.pilot, func(w *walker) (err error) {
		for i := 0; i < len(laws) && err == nil; i++ {
			schedules[i], err = w.schedule(laws[i], e.care)
		}
		return err
	})
	if err != nil {
		return err
	}
	e.spent, e.byLaw = e.spent+pilotCost, make([][runs]float64, len(laws))
	e.annealCost, err = e.each(func(w *walker, index int) error {
		var all population
		for i, l := range laws {
			p, err := w.anneal(l, schedules[i], e.care)
			if err != nil {
				return err
			}
			floats.AddConst(p.logTotal-math.Log(float64(e.care.particles)), p.logWeight)
			e.byLaw[i][index] = normalise(slices.Clone(p.logWeight))
			all.particles, all.logWeight = append(all.particles, p.particles...), append(all.logWeight, p.logWeight...)
		}
		r := &e.runs[index]
		r.covers, r.logTotal, r.totals = nil, normalise(all.logWeight), totals{}
		if !math.IsInf(r.logTotal, -1) {
			r.covers = resample(all.particles, all.logWeight, e.care.particles, w.random)
		}
		return nil
	})
	e.annealCost += pilotCost
	return err
}

// aim says how closely the runs should agree on the total.
type aim struct {
	spread, allowance float64
	// crudeAllowance applies instead while the spread is above crudeSpread.
	crudeAllowance float64
}

const crudeSpread = 4

// annealWell anneals ever more carefully until the runs agree to within the
// aim's spread, or until the next try would take the work past its allowance.
// While annealing plainly fails, it goes on to half the budget.
func (e *ensemble) annealWell(laws []*law, a aim) error {
	e.care = e.firstPlan(laws)
	for start, first := e.spent, true; ; first = false {
		if err := e.anneal(laws); err != nil {
			return err
		}
		room, reached := start+a.allowance-e.spent, e.worstSpread()
		// The first try is so fast that its spread understates how far off it is.
		if reached > crudeSpread || first && reached > 1.5 {
			room = max(room, min(5*e.annealCost, start+a.crudeAllowance-e.spent))
		}
		if !e.found(laws) {
			room, reached = max(room, e.left()/2), math.Inf(1)
		}
		growth := min(room/e.annealCost, 16, max(2, 1.3*reached*reached/(a.spread*a.spread)))
		if reached <= 1 {
			growth = min(growth, e.headroom(laws))
		}
		if reached <= a.spread || growth < 2 {
			return nil
		}
		e.care = e.care.times(growth, reached)
		e.job.Report("estimating", e.spent/e.budget)
	}
}

// worstSpread is the widest spread of any law that counts. A law with a small
// share hardly shows in the total, yet may decide some scores alone.
func (e *ensemble) worstSpread() float64 {
	const leastShare = 1e-4
	worst, logSum := e.spread(), normalise(e.logTotals())
	for _, logs := range e.byLaw {
		if slices.Max(logs[:]) < logSum+math.Log(leastShare/runs) {
			continue
		}
		if math.IsInf(slices.Min(logs[:]), -1) {
			return math.Inf(1)
		}
		worst = max(worst, stat.StdDev(logs[:], nil))
	}
	return worst
}

// size is the typical size under the last law, which is the largest.
func (m *model) size(laws []*law) float64 { return float64(m.typicalSize(laws[len(laws)-1])) }

// coverBytes is the memory that the populations take.
func (e *ensemble) coverBytes(laws []*law) float64 {
	return runs * float64(e.care.particles) * (64 + 6*e.size(laws))
}

// headroom is by how much the populations may still grow, whatever the budget.
func (e *ensemble) headroom(laws []*law) float64 { return (128 << 20) / e.coverBytes(laws) }

func (e *ensemble) firstPlan(laws []*law) plan {
	p := plan{particles: min(16, max(4, int(128/(4+e.size(laws))))), sweeps: 2}
	// Stages number about three times the root of the items. If so many would eat the budget, take longer ones.
	const stepsPerMember = 100
	cost := 3 * math.Sqrt(float64(e.items())) * runs * float64(p.particles*p.sweeps) * stepsPerMember * e.size(laws)
	p.stageSpread = max(1, 4*cost/e.budget)
	return p
}

// times is a plan for so many times the work. While the spread shows that most
// particles are wasted, slower annealing gains more than a larger population.
func (p plan) times(growth, spread float64) plan {
	slower := min(growth, max(1, spread*spread*float64(p.particles)/2))
	p.particles, p.sweeps = int(math.Ceil(float64(p.particles)*growth/slower)), int(float64(p.sweeps)*slower)
	return p
}

// found says whether most runs reached covers, and whether those weigh at least
// as much as the covers known to exist.
func (e *ensemble) found(laws []*law) bool {
	if e.alive() < runs*3/4 {
		return false
	}
	total := e.logTotal()
	return total.Value+max(0.5, 4*total.Stderr) > e.logKnown(laws)
}

// logKnown is the weight of the selections that are the smallest cover and some other sets.
func (m *model) logKnown(laws []*law) float64 {
	core, others, logCopies := 0, m.everyone.copies, 0.0
	for _, set := range m.smallest {
		if len(m.sets.At(int(set))) > 0 {
			core, others, logCopies = core+1, others-m.copies[set], logCopies+math.Log(m.copies[set])
		}
	}
	terms := []float64{math.Inf(-1)}
	for _, l := range laws {
		for size := max(core, l.first); size <= min(l.last(), core+int(others)); size++ {
			terms = append(terms, l.logWeight[size-l.first]+sets.LogChoose(int(others), size-core))
		}
	}
	return logCopies + normalise(terms)
}
