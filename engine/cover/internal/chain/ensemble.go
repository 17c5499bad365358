package chain

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// runs is enough for the spread between them to be known to an eighth, and for
// the tails of Student's t to be nearly normal.
const runs = 32

// run is one independent estimate. Its numbers do not depend on who computes it.
type run struct {
	source rand.PCG
	// covers all have the same weight. There are none if annealing failed.
	covers   []particle
	logTotal float64
	totals
}

// ensemble drives the runs and keeps the account of their work.
type ensemble struct {
	*model
	job     *job.Job
	walkers []*walker
	runs    [runs]run
	pilot   rand.PCG
	care    plan
	// annealCost is the work of the latest annealing.
	budget, spent, annealCost float64
}

func newEnsemble(j *job.Job, m *model, seed uint64, budget float64) *ensemble {
	e := &ensemble{model: m, job: j, walkers: make([]*walker, min(runs, j.Threads())), budget: budget}
	seeds := rand.NewPCG(seed, 0xc07e2)
	e.pilot.Seed(seeds.Uint64(), seeds.Uint64())
	for i := range e.runs {
		e.runs[i].source.Seed(seeds.Uint64(), seeds.Uint64())
	}
	return e
}

func (e *ensemble) left() float64 { return e.budget - e.spent }

// with lends a worker's walker to task, with source as its randomness, and returns the work done.
func (e *ensemble) with(worker int, source *rand.PCG, task func(*walker) error) (float64, error) {
	if e.walkers[worker] == nil {
		e.walkers[worker] = newWalker(e.job, e.model)
	}
	w := e.walkers[worker]
	w.source, w.steps = *source, 0
	err := task(w)
	*source = w.source
	return float64(w.steps), err
}

// each does task for every run, and returns the work done.
func (e *ensemble) each(task func(w *walker, index int) error) (float64, error) {
	var steps [runs]float64
	err := e.job.Each(runs, func(worker, index int) (err error) {
		steps[index], err = e.with(worker, &e.runs[index].source, func(w *walker) error { return task(w, index) })
		return err
	})
	cost := floats.Sum(steps[:])
	e.spent += cost
	return cost, err
}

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
	e.spent += pilotCost
	e.annealCost, err = e.each(func(w *walker, index int) error {
		var all population
		for i, l := range laws {
			p, err := w.anneal(l, schedules[i], e.care)
			if err != nil {
				return err
			}
			floats.AddConst(p.logTotal-math.Log(float64(e.care.particles)), p.logWeight)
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

// annealWell anneals ever more carefully until the runs agree on the total to
// within spread, or until the next try would take the work past allowance.
// While annealing plainly fails, it goes on to half the budget.
func (e *ensemble) annealWell(laws []*law, spread, allowance float64) error {
	e.care = plan{particles: min(16, max(4, 64/e.resizes(laws[len(laws)-1]))), sweeps: 2}
	for limit := e.spent + allowance; ; {
		if err := e.anneal(laws); err != nil {
			return err
		}
		room, reached := limit-e.spent, e.spread()
		if !e.found(laws) {
			room, reached = max(room, e.left()/2), math.Inf(1)
		}
		growth := min(room/e.annealCost, 16, max(2, 1.3*reached*reached/(spread*spread)))
		if reached <= 1 {
			growth = min(growth, e.headroom(laws))
		}
		if reached <= spread || growth < 2 {
			return nil
		}
		e.care = e.care.times(growth, reached)
		e.job.Report("estimating", e.spent/e.budget)
	}
}

// coverBytes is the memory that the populations take.
func (e *ensemble) coverBytes(laws []*law) float64 {
	return runs * float64(e.care.particles) * float64(64+12*e.resizes(laws[len(laws)-1]))
}

// headroom is by how much the populations may still grow, whatever the budget.
func (e *ensemble) headroom(laws []*law) float64 { return (128 << 20) / e.coverBytes(laws) }

// times is a plan for so many times the work. Far from equilibrium, as a wide
// spread shows, slower annealing gains more than a larger population.
func (p plan) times(growth, spread float64) plan {
	slower := 1.0
	if spread > 1 {
		slower = min(growth, max(2, spread), 8)
	}
	return plan{int(float64(p.particles) * growth / slower), int(float64(p.sweeps) * slower)}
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
			terms = append(terms, l.logWeight[size-l.first]+logChoose(int(others), size-core))
		}
	}
	return logCopies + normalise(terms)
}

func (e *ensemble) logTotals() []float64 {
	logs := make([]float64, runs)
	for i := range logs {
		logs[i] = e.runs[i].logTotal
	}
	return logs
}

func (e *ensemble) alive() int {
	return floats.Count(func(logTotal float64) bool { return !math.IsInf(logTotal, -1) }, e.logTotals())
}

// spread is the standard deviation of the runs' log totals.
func (e *ensemble) spread() float64 {
	if e.alive() < runs {
		return math.Inf(1)
	}
	return stat.StdDev(e.logTotals(), nil)
}

// shares says how much each run counts. Weighing runs by their totals undoes
// the bias of finite populations. Once the totals scatter widely they say
// little, and would only leave a few runs to do the work of all.
func (e *ensemble) shares() []float64 {
	logs := e.logTotals()
	trust := 1 / (1 + math.Pow(e.spread()/0.7, 4))
	for i, logTotal := range logs {
		if !math.IsInf(logTotal, -1) {
			logs[i] = trust * logTotal
		}
	}
	normalise(logs)
	return logs
}

// logMean pools unbiased estimates, given as logarithms, of which at least one is finite.
// Such estimates are skewed: most fall short, and a rare one makes up for it. So
// the error grows with the gap between the pooled value and the typical one.
func logMean(logs []float64) sets.Estimate {
	count := float64(len(logs))
	shares := slices.Clone(logs)
	value := normalise(shares) - math.Log(count)
	variance := stat.Variance(shares, nil) * count
	found := slices.DeleteFunc(slices.Clone(logs), func(value float64) bool { return math.IsInf(value, -1) })
	gap := max(0, value-stat.Mean(found, nil)) + math.Log(count/float64(len(found)))
	return sets.Estimate{Value: value, Stderr: math.Sqrt(variance + gap*gap/4)}
}
