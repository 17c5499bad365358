// Package ais is annealed importance sampling (Neal, 2001).
//
// It cools a selection from beta 0, where nothing need be covered and the total weight is
// known, to a cover. The importance weight gathered on the way is an unbiased estimate of the covers' weight.
package ais

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

const (
	// longestRise is the most that a stage adds to beta, so that none leaps over a sudden change.
	// Once the weights of sizes can no longer cause one, lateRise times beta is added to it.
	longestRise, lateRise = 0.2, 0.1
	// Once the pilot sees this share of covers, a few last stages, each one longestRise longer than the one before, remove nearly all other selections.
	finalCovers, finalStages = 0.75, 5
	// leastEnergies is how many it takes to tell their variance, and pilotDraws how often the pilot tries the prior.
	leastEnergies, pilotDraws = 4, 8
)

// Plan says how to anneal.
type Plan struct {
	Prior *gibbs.Prior
	// Size is about that of a cover.
	Size int
	// Betas rise from 0. Between two of them a selection makes Steps moves, each at a slightly higher beta.
	Betas []float64
	// One annealing cools Passes selections, and keeps one.
	Passes, Steps int
}

// Stage is where a pass stood at one beta.
type Stage struct{ LogTotal, Energy float64 }

// Result is the end of one annealing.
type Result struct {
	// Selection is drawn by weight from the covers reached, if there are any.
	Selection gibbs.Selection
	IsCover   bool
	// LogTotal is the logarithm of the estimate, which may be zero.
	LogTotal float64
	// Stages is nil if not even the prior gave a selection.
	Stages []Stage
}

// advance takes a chain from one beta to another. It returns the change in the log weight, and the energies on the way.
func (plan *Plan) advance(c *gibbs.Chain, from, to float64) (logWeight float64, energies []float64) {
	rise, energies := (to-from)/float64(plan.Steps), make([]float64, plan.Steps)
	for step := 0; step < plan.Steps && c.Job.Err() == nil; step++ {
		logWeight -= rise * c.Energy()
		c.SetBeta(max(0, from+rise*float64(step+1)))
		gibbs.Step(plan.Size, 1, c)
		energies[step] = c.Energy()
	}
	return logWeight, energies
}

// Schedule sets the plan's betas from a pilot pass, since passes that chose their own would be biased.
// Each stage spreads the log weights by about 1, unless that would take more than about the given number of stages.
func (plan *Plan) Schedule(c *gibbs.Chain, stages float64) error {
	weights, steepest := plan.Prior.Weights, 0.0
	for size := weights.First; size < min(plan.Size, weights.Last); size++ {
		steepest = max(steepest, weights.Log(size)-weights.Log(size+1))
	}
	// Here the least energy outweighs the freedom and the weight that one member could buy.
	coldest := 2 * (steepest + math.Log(float64(2+c.Entities())))
	leastGrowth, drawn := math.Expm1(math.Log1p(coldest/longestRise)/stages), false
	for try := 0; try < pilotDraws && !drawn; try++ {
		drawn = !math.IsInf(c.Draw(plan.Prior), -1)
	}
	plan.Betas = []float64{0}
	for beta, covers, energies := 0.0, 0.0, []float64{c.Energy()}; drawn && beta < coldest && covers < finalCovers; {
		mean, variance := vec.MeanVariance(energies)
		if len(energies) < leastEnergies {
			variance = mean // as if holes were independent
		}
		rise := max(leastGrowth*(beta+longestRise), min(1/math.Sqrt(variance), longestRise+lateRise*max(0, beta-steepest)))
		_, energies = plan.advance(c, beta, beta+rise)
		covers = float64(floats.Count(func(energy float64) bool { return energy == 0 }, energies)) / float64(plan.Steps)
		beta, plan.Betas = beta+rise, append(plan.Betas, beta+rise)
	}
	for stage := 1.0; stage <= min(finalStages, stages/4); stage++ {
		plan.Betas = append(plan.Betas, plan.Betas[len(plan.Betas)-1]+stage*longestRise)
	}
	return c.Job.Err()
}

// Anneal makes the plan's passes from the prior to covers.
func (plan *Plan) Anneal(c *gibbs.Chain) (Result, error) {
	result := Result{LogTotal: math.Inf(-1)}
	for pass := 0; pass < plan.Passes && c.Job.Err() == nil; pass++ {
		logWeight := c.Draw(plan.Prior) - math.Log(float64(plan.Passes))
		if math.IsInf(logWeight, -1) {
			continue
		}
		result.Stages = append(result.Stages[:0], Stage{logWeight + math.Log(float64(plan.Passes)), c.Energy()})
		for i, beta := range plan.Betas[1:] {
			change, energies := plan.advance(c, plan.Betas[i], beta)
			logWeight, result.Stages = logWeight+change, append(result.Stages, Stage{result.Stages[i].LogTotal + change, vec.Sum(energies) / float64(plan.Steps)})
		}
		if c.Energy() == 0 {
			if result.LogTotal = floats.LogSumExp([]float64{result.LogTotal, logWeight}); c.Uniform() < math.Exp(logWeight-result.LogTotal) {
				result.Selection, result.IsCover = c.Save(nil), true
			}
		} else if !result.IsCover {
			// The pass has no weight, but it gets longer to supply a start.
			for extra, beta := len(plan.Betas)/4, slices.Max(plan.Betas); extra > 0 && c.Energy() > 0; extra, beta = extra-1, beta+longestRise {
				plan.advance(c, beta, beta+longestRise)
			}
			result.Selection, result.IsCover = c.Save(nil), c.Energy() == 0
		}
	}
	return result, c.Job.Err()
}

// Reverse anneals a cover back to beta 0, and returns the logarithm of the share of the prior's weight
// that covers have. Where Anneal tends to fall short, this tends to overshoot (Grosse, Ghahramani and Adams, 2015).
func (plan *Plan) Reverse(c *gibbs.Chain, cover gibbs.Selection) (logShare float64, err error) {
	c.Load(plan.Prior.Weights, cover)
	for i, beta := range slices.Backward(plan.Betas) {
		change, _ := plan.advance(c, plan.Betas[min(i+1, len(plan.Betas)-1)], beta)
		logShare -= change
	}
	return logShare, c.Job.Err()
}
