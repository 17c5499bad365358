package estimate

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/ais"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

const (
	// usualStages is a guess at a schedule's length, for sizing the first annealing before there is one.
	usualStages = 60
	// fewestStages is the briefest annealing worth making, and priorDraws what a run gets in place of a briefer one.
	fewestStages, priorDraws = 8, 3
	// firstSteps is the most moves that a pass of the first annealing makes in a stage.
	firstSteps = 4
	// mostMissed is the share of annealings that may end with no cover by ill luck alone.
	mostMissed = 0.15
	// The next annealing takes from leastGrowth, below which it would gain little, to mostGrowth times
	// the work of the last. It aims past the goal by a margin, since the spread is only roughly known.
	leastGrowth, mostGrowth, margin = 2, 16, 1.5
	// cheapShare is the share of its allowance that annealing uses even if the goal is met for less.
	cheapShare = 1.0 / 16
)

// annealing is what annealed importance sampling has found for an ensemble.
type annealing struct {
	plan ais.Plan
	// logTotals has an estimate from each annealing under the present plan.
	logTotals []float64
	// stages are the means of the latest annealings. They are nil if annealing costs too much, or the prior gave no selection.
	stages []ais.Stage
	// annealWork is the cost of one annealing for each annealed run.
	annealWork float64
	// ceiling is what reverse annealing makes of the log total.
	ceiling sets.Estimate
}

// goal says how closely the annealings should agree on the log total, and what that may cost.
type goal struct {
	spread float64
	// work applies once most runs reach covers, and mostWork until then.
	work, mostWork float64
}

// anneal starts every run, ever more slowly until the goal is met or its work is spent.
func (e *ensemble) anneal(g goal) error {
	start, count := e.spent, float64(e.annealedRuns())
	if (count+1)*fewestStages*e.StepSteps(e.plan.Size) > reachShare*e.budget {
		// All that can be afforded is to draw from the prior, which is enough where that gives covers.
		e.plan.Betas, e.plan.Passes = []float64{0}, priorDraws
		if err := e.annealAgain(true); err != nil {
			return err
		}
		if slices.ContainsFunc(e.runs[:e.annealedRuns()], func(r *run) bool { return r.cover == nil }) {
			e.stages = nil
		}
		return e.anchor()
	}
	stages := max(fewestStages, g.work/count/e.StepSteps(e.plan.Size))
	e.plan.Passes, e.plan.Steps = 1, int(max(1, min(firstSteps, stages/usualStages/mostGrowth)))
	for {
		_, err := e.each(1, func(c *gibbs.Chain, _ int) error { return e.plan.Schedule(c, stages) })
		if e.logTotals = nil; err == nil {
			err = e.annealAgain(true)
		}
		if err != nil {
			return err
		}
		found := slices.DeleteFunc(slices.Clone(e.logTotals), func(log float64) bool { return math.IsInf(log, -1) })
		spread, room := math.Inf(1), start+g.mostWork-e.spent
		if missed := 1 - float64(len(found))/count; missed <= mostMissed {
			_, variance := vec.MeanVariance(found)
			spread, room = math.Sqrt(variance+missed), start+g.work-e.spent
		}
		growth := min(room/e.annealWork*count/(count+1), mostGrowth, max(leastGrowth, margin*spread*spread/(g.spread*g.spread)))
		e.job.Report("annealing", min(1, (e.spent-start)/g.mostWork))
		if spread <= g.spread {
			growth = min(mostGrowth, cheapShare*g.work/e.annealWork)
		}
		if growth < leastGrowth {
			return e.anchor()
		}
		if float64(len(e.plan.Betas)) >= stages {
			stages *= growth
			continue
		}
		// Slower annealing gains more than more passes, until one's log weight has a variance of about 1.
		before := float64(e.plan.Passes * e.plan.Steps)
		e.plan.Passes = max(1, int(min(growth/(spread*spread), growth*before/firstSteps)))
		e.plan.Steps = int(growth*before) / e.plan.Passes
	}
}

// annealAgain adds an estimate of the total for each annealed run, and restarts those runs if asked.
func (e *ensemble) annealAgain(restart bool) (err error) {
	results := make([]ais.Result, e.annealedRuns())
	e.annealWork, err = e.each(len(results), func(c *gibbs.Chain, index int) (err error) {
		results[index], err = e.plan.Anneal(c)
		return err
	})
	for _, result := range results {
		e.logTotals = append(e.logTotals, result.LogTotal)
	}
	if err != nil || !restart {
		return err
	}
	drawn := slices.DeleteFunc(slices.Clone(results), func(result ais.Result) bool { return result.Stages == nil })
	if e.stages = nil; len(drawn) == 0 {
		return nil
	}
	e.stages = make([]ais.Stage, len(e.plan.Betas))
	for _, result := range drawn {
		for i, stage := range result.Stages {
			e.stages[i].LogTotal += stage.LogTotal / float64(len(drawn))
			e.stages[i].Energy += stage.Energy / float64(len(drawn))
		}
	}
	// An annealing that ends with no cover has no weight. If most do better, it takes one's place.
	failed := func(result ais.Result) bool { return !result.IsCover }
	if reached := slices.DeleteFunc(slices.Clone(drawn), failed); 2*len(reached) >= len(results) {
		drawn = reached
	}
	for i, result := range results {
		if !result.IsCover {
			result = drawn[i%len(drawn)]
		}
		r := e.runs[i]
		if r.anchor, r.selection, r.cover = annealed, slices.Clone(result.Selection), nil; result.IsCover {
			r.cover = append(gibbs.Selection{}, r.selection...)
		}
	}
	return nil
}

// reverse anneals the anchored runs' covers back, which shows weight that the forward annealing missed.
func (e *ensemble) reverse() error {
	anchored := slices.DeleteFunc(slices.Clone(e.runs), func(r *run) bool { return r.anchor == annealed || e.stages == nil })
	logs := make([]float64, len(anchored))
	_, err := e.each(len(anchored), func(c *gibbs.Chain, index int) (err error) {
		logs[index], err = e.plan.Reverse(c, anchored[index].cover)
		return err
	})
	if e.ceiling.Value = math.Inf(-1); len(logs) > 0 {
		mean, variance := vec.MeanVariance(logs)
		e.ceiling = sets.Estimate{Value: e.stages[0].LogTotal + mean, Stderr: math.Sqrt(variance)}
	}
	return err
}

// logTotal estimates the logarithm of the weight of the stratum's covers, or is -Inf if it has none that is known.
func (e *ensemble) logTotal() sets.Estimate {
	if !e.hasCover() {
		return sets.Estimate{Value: math.Inf(-1)}
	}
	least := math.Inf(-1)
	for _, r := range e.runs {
		if r.cover != nil {
			least = max(least, e.weights.Log(len(r.cover))+max(0, e.logKnown(len(r.cover))))
		}
	}
	if e.stages == nil {
		return between(least, e.plan.Prior.LogAll)
	}
	total := ais.Pool(e.logTotals)
	// A state too rare for any pass could still have this share.
	total.Stderr = math.Hypot(total.Stderr, 1/float64(len(e.logTotals)*e.plan.Passes))
	// Reverse runs that merely lag overshoot by half their variance, give or take a few spreads and a little more.
	const spreads, little = 1.5, 0.5
	lag, low := e.ceiling.Stderr*e.ceiling.Stderr/2+spreads*e.ceiling.Stderr+little, max(least, total.Value)
	if max(least, e.ceiling.Value-lag) > total.Value+sigmas*total.Stderr {
		// Annealing has missed weight, and the truth lies somewhere between.
		total = between(low, max(least, e.ceiling.Value+e.ceiling.Stderr)+total.Stderr)
	} else if both := between(low, e.ceiling.Value); e.ceiling.Value > low && both.Stderr > 1 && both.Stderr < total.Stderr {
		// Far from equilibrium, the two directions together say more than the spread of one.
		total = both
	}
	if widest := between(least, e.stages[0].LogTotal); total.Stderr > 1 && widest.Stderr < total.Stderr {
		return widest
	}
	return sets.Estimate{Value: max(least, total.Value), Stderr: total.Stderr}
}

// between stands for a value known only to lie in a range.
func between(low, high float64) sets.Estimate {
	return sets.Estimate{Value: (low + high) / 2, Stderr: math.Abs(high-low) / 4}
}
