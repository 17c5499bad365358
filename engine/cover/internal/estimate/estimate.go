// Package estimate gives cover scores, counts by size and samples where counting
// the whole problem would cost too much. Components that can be counted are.
//
// For the rest, independent Markov chains (package gibbs) start from annealing
// (package ais) and from the covers that the search knows. The spread between
// them gives the standard errors. docs/cover-estimator.md has the whole method.
//
// Budgets are in steps of roughly a nanosecond, so results depend on neither timing nor threads.
package estimate

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/exact"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	// Aim is the tolerance that an estimate works towards when none is promised.
	Aim = 0.01
	// NoTolerance, like any negative tolerance, spends the whole budget.
	NoTolerance = -1

	// baseBudget is two to four seconds on two cores. Past a million pairs it grows by budgetEach
	// for each. setUpEach of it is what reading, reducing and searching have taken already.
	baseBudget, budgetEach, setUpEach = 3.6e9, 3600, 1200
	// promiseFactor is how many times that a promised tolerance may take.
	promiseFactor = 80
)

// Options steer an estimate. The zero value gives the defaults.
type Options struct {
	Seed uint64
	// Tolerance, if positive, is a promise: no standard error is above this share of the
	// top score, and no leading score's is above ten times this share of itself.
	Tolerance float64
	// Effort multiplies the budgets.
	Effort float64
	// Counting bounds the work of counting components exactly. With no budget, all are estimated.
	Counting exact.Options
}

func (o Options) budget(p *sets.Problem) float64 {
	pairs := float64(len(p.Sets.Values))
	return cmp.Or(o.Effort, 1) * (max(baseBudget, budgetEach*pairs) - setUpEach*pairs)
}

// startEffort scales the work that no standard error asks for, such as annealing and warm-up. A loose tolerance says that the user is in a hurry.
func (o Options) startEffort() float64 {
	const least, most = 1.0 / 4, 4
	if o.Tolerance <= 0 {
		return 1
	}
	return min(most, max(least, Aim/o.Tolerance))
}

// ErrTooRare means that no chain could be brought to, or trusted among, the covers that have weight.
var ErrTooRare = errors.New("covers this small are too rare for the estimator to explore within its budget")

// ErrTooManySizes means that the covers within a budget have more sizes than can be estimated.
var ErrTooManySizes = errors.New("the covers within the budget have too many sizes to count")

// ToleranceError reports that the budget ran out, or plainly would, before a promised tolerance was met.
type ToleranceError struct {
	// Tolerance was promised, and Reachable is one that the budget allows. Effort would keep the promise.
	Tolerance, Reachable, Effort float64
}

func (e *ToleranceError) Error() string {
	return fmt.Sprintf("the estimator's budget reaches a tolerance of about %g, short of %g", e.Reachable, e.Tolerance)
}

// outOfReach advises with a margin, since reached is itself an estimate.
func (o Options) outOfReach(reached float64) error {
	const margin = 1.2
	ratio := margin * reached / o.Tolerance
	return &ToleranceError{o.Tolerance, min(1, roundUp(margin*reached)), roundUp(cmp.Or(o.Effort, 1) * ratio * ratio)}
}

// roundUp keeps two digits.
func roundUp(value float64) float64 {
	digits := 1 - int(math.Floor(math.Log10(value)))
	if digits < 0 {
		return math.Ceil(value/math.Pow10(-digits)) * math.Pow10(-digits)
	}
	return math.Ceil(value*math.Pow10(digits)) / math.Pow10(digits)
}
