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
	walkers [runs]*walker
	runs    [runs]run
	pilot   rand.PCG
	care    plan
	// byLaw splits each run's log total among the laws.
	byLaw [][runs]float64
	// annealCost is the work of the latest annealing.
	budget, spent, annealCost float64
}

func newEnsemble(j *job.Job, m *model, seed uint64, budget float64) *ensemble {
	e := &ensemble{model: m, job: j, budget: budget}
	seeds := rand.NewPCG(seed, 0xc07e2)
	e.pilot.Seed(seeds.Uint64(), seeds.Uint64())
	for i := range e.runs {
		e.runs[i].source.Seed(seeds.Uint64(), seeds.Uint64())
	}
	return e
}

func (e *ensemble) left() float64 { return e.budget - e.spent }

// with lends the walker at place to task, with source as its randomness, and returns the work done.
func (e *ensemble) with(place int, source *rand.PCG, task func(*walker) error) (float64, error) {
	w := e.lend(place, source)
	err := task(w)
	*source = w.source
	return float64(w.steps), err
}

func (e *ensemble) lend(place int, source *rand.PCG) *walker {
	if e.walkers[place] == nil {
		e.walkers[place] = newWalker(e.job, e.model)
	}
	w := e.walkers[place]
	w.source, w.steps = *source, 0
	return w
}

// each does task for every run, and returns the work done.
func (e *ensemble) each(task func(w *walker, index int) error) (float64, error) {
	return e.inTeams(1, func(team []*walker, index int) error { return task(team[0], index) })
}

// inTeams is each for up to size runs at a time, from the first on, each with a walker of its own.
func (e *ensemble) inTeams(size int, task func(team []*walker, first int) error) (float64, error) {
	var steps [runs]float64
	err := e.job.Each((runs+size-1)/size, func(worker, index int) error {
		first := index * size
		team := make([]*walker, min(size, runs-first))
		for i := range team {
			team[i] = e.lend(worker*size+i, &e.runs[first+i].source)
		}
		err := task(team, first)
		for i, w := range team {
			e.runs[first+i].source, steps[first+i] = w.source, float64(w.steps)
		}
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
