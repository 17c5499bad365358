package cover

import (
	"errors"
	"fmt"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/chain"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/exact"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/paper"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Budgets for exact counting, in steps of roughly a nanosecond. That of Auto is
// near what the estimator spends on a hard input.
const (
	autoBudget  = 3e9
	exactBudget = 6e10
)

// sampler is false for a method that is not the paper's.
func (m Method) sampler() (paper.Method, bool) {
	switch m {
	case CompressedIC:
		return paper.CompressedIC, true
	case Importance:
		return paper.Importance, true
	}
	return paper.Naive, m == Naive
}

// choose runs count if the options allow it and it is within reach, else estimate.
func (c *Covers) choose(what string, count func(exact.Options) error, estimate func(chain.Options) error) (Method, error) {
	o := c.options
	if _, ok := o.Method.sampler(); ok {
		return "", fmt.Errorf("method=%s gives only scores; for %s write method=auto, exact or mcmc", o.Method, what)
	}
	if o.Method != MCMC {
		budget := autoBudget
		if o.Method == Exact {
			budget = exactBudget
		}
		err := count(exact.Options{Budget: budget * o.Effort, Proven: c.smallestProven})
		if !errors.Is(err, exact.ErrOutOfReach) {
			return Exact, err
		}
		if o.Method == Exact {
			return Exact, fmt.Errorf("exact %s are out of reach: after reduction, %d items are left to cover with %d entities (%d distinct); "+
				"write method=auto for an estimate, or narrow the question with require, include or a smaller max_size",
				what, c.problem.Items, c.problem.Entities(), len(c.problem.Copies))
		}
	}
	return MCMC, estimate(chain.Options{Seed: o.Seed, Tolerance: o.Tolerance, Effort: o.Effort})
}

// solve also fills in the method, and the smallest size if counting settles it.
func (m *Model) solve(j *job.Job) (scores *sets.Scores, err error) {
	o := m.options
	if sampler, ok := o.Method.sampler(); ok {
		m.Method = o.Method
		return paper.Estimate(j, &m.problem, paper.Options{
			Method: sampler, Seed: o.Seed, SeedCovers: o.SeedCovers, Samples: o.Samples, Epsilon: o.Epsilon, Delta: o.Delta,
		})
	}
	m.Method, err = m.choose("scores", func(options exact.Options) error {
		result, err := exact.Scores(j, &m.problem, options)
		if err != nil {
			return err
		}
		if scores = &result.Scores; result.MinKnown {
			m.MinSize, m.MinProven = m.System.shape.Forced+result.MinSize, true
		}
		return nil
	}, func(options chain.Options) (err error) {
		scores, err = chain.Scores(j, &m.problem, options)
		return err
	})
	return scores, err
}
