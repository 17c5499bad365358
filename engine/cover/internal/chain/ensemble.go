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
	w.source, w.steps, w.checked = *source, 0, 0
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
// While some runs find no cover, it goes on to half the budget.
func (e *ensemble) annealWell(laws []*law, spread, allowance float64) error {
	e.care = plan{particles: min(32, max(4, 128/e.resizes(laws[len(laws)-1]))), sweeps: 2}
	for limit := e.spent + allowance; ; {
		if err := e.anneal(laws); err != nil {
			return err
		}
		room := limit - e.spent
		if e.alive() < runs {
			room = max(room, e.left()/2)
		}
		reached := e.spread()
		growth := min(room/e.annealCost, 16, max(2, 1.3*reached*reached/(spread*spread)))
		if reached <= spread || growth < 2 {
			return nil
		}
		// Far from equilibrium, slower annealing gains more than a larger population.
		slower := 1.0
		if reached > 1 {
			slower = min(growth, 4)
		}
		e.care = plan{int(float64(e.care.particles) * growth / slower), int(float64(e.care.sweeps) * slower)}
	}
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
