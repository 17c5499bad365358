// Package chain estimates cover scores and counts where exact counting would
// cost too much, and draws covers.
//
// Several independent runs each anneal a population of selections from "cover
// nothing" to "cover everything". That weighs families of covers that no small
// change connects, and estimates the total weight on the way. Each run then
// walks among the covers, crediting at every step all the entities that could
// have been drawn. The spread between the runs gives the standard errors.
// docs/cover-estimator.md has the whole method.
package chain

import (
	"fmt"
	"math"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// DefaultTolerance is the tolerance of Options that set none.
const DefaultTolerance = 0.01

// NoTolerance, like any negative tolerance, spends the whole budget and never fails for accuracy.
const NoTolerance = -1

// Options steers an estimate. The zero value gives the defaults.
type Options struct {
	Seed uint64
	// Tolerance bounds every standard error, as a share of the top score. The
	// leading scores may also err by at most ten times this share of themselves.
	Tolerance float64
	// Effort multiplies the budget of work.
	Effort float64
}

func (o Options) withDefaults() Options {
	if o.Tolerance == 0 {
		o.Tolerance = DefaultTolerance
	}
	if o.Effort == 0 {
		o.Effort = 1
	}
	return o
}

// budget is the work allowed, in steps. It grows with the problem, so that a
// small one that cannot be solved fails soon.
func (o Options) budget(p *sets.Problem) float64 {
	pairs := float64(len(p.Sets.Values))
	return o.Effort * (min(max(4e9, 3e7*pairs), 4e10) + 1e4*pairs)
}

// annealing is the part of a budget that may go to making a total more precise.
func (o Options) annealing(budget float64) float64 {
	if o.Tolerance < 0 {
		return budget / 8
	}
	stricter := max(1, DefaultTolerance/o.Tolerance)
	return min(budget/8, 3e8*o.Effort*stricter*stricter)
}

// ToleranceError reports that the budget ran out, or plainly would, before the tolerance was met.
type ToleranceError struct {
	Options Options
	// Reached is the tolerance that the budget allows; +Inf if annealing found too few covers to tell.
	Reached float64
}

func (e *ToleranceError) Error() string {
	if math.IsInf(e.Reached, 1) {
		return fmt.Sprintf("covers this small are too rare for the estimator to find within its budget; "+
			"allow larger ones (raise max_size), or write effort=%.3g", 10*e.Options.Effort)
	}
	ratio := e.Reached / e.Options.Tolerance
	return fmt.Sprintf("the estimator's budget reaches a tolerance of about %.3g, short of %g; write tolerance=%g or tolerance=none "+
		"to accept that, effort=%g to work longer, or allow larger covers (raise max_size)",
		e.Reached, e.Options.Tolerance, roundUp(1.2*e.Reached), roundUp(1.5*e.Options.Effort*ratio*ratio))
}

// roundUp keeps two digits.
func roundUp(value float64) float64 {
	digits := 1 - int(math.Floor(math.Log10(value)))
	if digits < 0 {
		return math.Ceil(value/math.Pow10(-digits)) * math.Pow10(-digits)
	}
	return math.Ceil(value*math.Pow10(digits)) / math.Pow10(digits)
}
