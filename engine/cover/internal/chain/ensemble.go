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
	// byLaw splits each run's log total among the laws.
	byLaw [][runs]float64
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
	// Were the estimates log-normal, their mean would be higher still by this much.
	gap = max(gap, stat.Mean(found, nil)+stat.PopVariance(found, nil)/2-value)
	// A sample that lacks the rare high estimate has too small a variance as well.
	variance *= 1 + min(1, stat.PopStdDev(found, nil))
	return sets.Estimate{Value: value, Stderr: math.Sqrt(variance + gap*gap/2)}
}
