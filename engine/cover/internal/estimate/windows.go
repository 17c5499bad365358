package estimate

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

const (
	// windowShare is the share of the work left that one window gets for each of annealing, warm-up and walking.
	windowShare = 0.08
	// worstShare is the relative error above which a size is left to another window.
	worstShare = 0.4
)

// countWindow fills in the counts of the sizes from first on by umbrella sampling, since under a
// budget removing members says nothing of the size below. It counts the sizes that its runs visit
// often, and goes on with those on either side. slope is a guess at how fast the log counts rise.
// known is the index of a size that an earlier window has counted, or -1.
func (s *sampler) countWindow(counts []sets.Estimate, first, known int, slope, budget float64) error {
	if len(counts) == 0 || len(counts) == 1 && known == 0 {
		return nil
	} else if s.spent > overrun*budget {
		return ErrTooManySizes
	}
	logs, work := make([]float64, len(counts)), windowShare*max(windowShare*budget, budget-s.spent)
	for i := range logs {
		logs[i] = -slope * float64(i)
	}
	e, annealWork := s.newEnsemble(gibbs.NewWeights(first, logs), budget), work
	if s.spent == 0 {
		annealWork = reachShare * budget // all other counts are scaled to this window's
	}
	if err := e.anneal(goal{spread: totalSpread, work: annealWork, mostWork: annealWork}); err != nil || !e.hasCover() {
		return err
	}
	for _, step := range []func() error{func() error { return e.warmUp(work) }, e.reverse, func() error { return e.walk(work) }} {
		if err := step(); err != nil {
			return err
		}
	}
	runs := slices.DeleteFunc(e.runs, func(r *run) bool { return r.cover == nil || r.tally.Observations == 0 })
	shares, errors, values := make([]float64, len(counts)), make([]float64, len(counts)), make([]float64, len(runs))
	for i := range shares {
		for at, r := range runs {
			values[at] = r.tally.Sizes[first+i] / float64(r.tally.Observations)
		}
		// The added run at zero keeps a lone run, or runs that are all stuck alike, from claiming no error.
		mean, variance := vec.MeanVariance(append(values, 0))
		count := float64(len(runs))
		shares[i], errors[i] = mean*(count+1)/count, math.Sqrt(variance*(count+1))/count
	}
	if len(runs) == 0 {
		return ErrTooRare
	}
	e.runs = runs
	low := floats.MaxIdx(shares)
	high, total := low, e.logTotal()
	for low > 0 && errors[low-1] < worstShare*shares[low-1] {
		low--
	}
	// The next window up starts from the largest cover at hand, since annealing may find none there.
	largest := slices.MaxFunc(runs, func(a, b *run) int { return len(a.cover) - len(b.cover) }).cover
	s.known = append(s.known, largest)
	for first+high < len(largest) && errors[high+1] < worstShare*shares[high+1] {
		high++
	}
	if low <= known && known <= high && low < high {
		total = sets.Estimate{Value: counts[known].Value + logs[known] - math.Log(shares[known]), Stderr: math.Hypot(counts[known].Stderr, errors[known]/shares[known])}
	}
	for i := low; i <= high; i++ {
		if i != known {
			counts[i] = sets.Estimate{Value: max(0, total.Value+math.Log(shares[i])-logs[i]), Stderr: math.Hypot(total.Stderr, errors[i]/shares[i])}
		}
	}
	overlap, below, above := min(1, high-low), slope, slope
	if overlap > 0 {
		below, above = counts[low+1].Value-counts[low].Value, counts[high].Value-counts[high-1].Value
	}
	if err := s.countWindow(counts[:low+overlap], first, (low+1)*overlap-1, below, budget); err != nil {
		return err
	}
	return s.countWindow(counts[high+1-overlap:], first+high+1-overlap, overlap-1, above, budget)
}
