package estimate

import (
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/split"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// Draws from one run lie spacingFactor autocorrelation times apart if the budget allows, and at least leastSpacing sweeps.
	spacingFactor, leastSpacing = 4, 8
	// leeway is how many times the expected work a run may take to come back to the covers.
	leeway = 20
)

// Sample draws covers in proportion to their weights. Each lists its members'
// sets in ascending order, once per copy, with sets.NoSet for a dummy.
//
// It first estimates the scores, which shows how fast the runs mix, and then takes the draws from the same runs.
func Sample(j *job.Job, p *sets.Problem, options Options, draws int) ([][]int32, error) {
	s, err := split.New(j, p, options.Counting)
	if err != nil {
		return nil, err
	}
	_, t, err := converge(s, options, draws)
	if err != nil {
		return nil, err
	}
	covers, random := make([][]int32, draws), rand.New(rand.NewPCG(options.Seed, 0x5a3b1e))
	if t != nil {
		// Draws carry no standard errors that could own up to this.
		if !t.all((*pooled).drawable) {
			return nil, ErrTooRare
		}
		if err := t.draw(covers, random, options.budget(s.Whole)/2); err != nil {
			return nil, err
		}
		for _, cover := range covers {
			for i, set := range cover {
				cover[i] = s.Origin[t.Origin[set]]
			}
		}
	}
	if err := s.Draw(covers, random); err != nil {
		return nil, err
	}
	for _, cover := range covers {
		slices.Sort(cover)
	}
	return covers, j.Err()
}

// draw fills covers with selections in the model's numbering.
func (t *strata) draw(covers [][]int32, random *rand.Rand, work float64) error {
	due := make([][]int, len(t.ensembles))
	for draw := range covers {
		stratum := split.DrawIndex(t.shares, random)
		due[stratum] = append(due[stratum], draw)
	}
	for i, e := range t.ensembles {
		runs := slices.DeleteFunc(slices.Clone(e.runs), func(r *run) bool { return r.cover == nil })
		if len(due[i]) == 0 {
			continue
		} else if len(runs) == 0 {
			return ErrTooRare
		}
		random.Shuffle(len(runs), func(a, b int) { runs[a], runs[b] = runs[b], runs[a] })
		perSweep := e.walked / max(1, e.sweeps*float64(len(e.runs)))
		spacing := int(max(leastSpacing, min(spacingFactor*e.seen.dispersion*e.sweeps, work/perSweep/float64(len(covers)))))
		_, err := e.each(len(runs), func(c *gibbs.Chain, index int) error {
			r := runs[index]
			e.resume(r, c)
			for at := index; at < len(due[i]); at += len(runs) {
				deadline := c.Steps + int64(max(e.walked/float64(len(runs)), leeway*perSweep*float64(spacing)))
				for left := spacing; left > 0 && c.Steps < deadline; {
					if err := e.move(r); err != nil {
						return err
					}
					if e.atCover(r) {
						left -= e.stride
					}
				}
				e.suspend(r)
				covers[due[i][at]] = slices.Clone(r.cover)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
