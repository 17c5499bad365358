package chain

import (
	"cmp"
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// totals is a run's tallies, summed over its rounds. A set's score is its
// credit plus the common one, over the weight.
type totals struct {
	credit                []float32
	common, weight, looks float64
}

// absorb ends a round, in which each look stood for stride sweeps.
func (t *totals) absorb(round *tally, stride float64) {
	if t.credit == nil {
		t.credit = make([]float32, len(round.credit))
	}
	for set, credit := range round.credit {
		t.credit[set] += float32(stride * credit)
	}
	t.common, t.weight, t.looks = t.common+stride*round.common, t.weight+stride*round.looks, t.looks+round.looks
}

// summarise pools the runs.
func (s *scorer) summarise() (*sets.Scores, error) {
	shares := s.shares()
	var looks, squares float64
	var perLook [runs]float64
	for i, share := range shares {
		looks, squares = looks+s.runs[i].looks, squares+share*share
		perLook[i] = 1 / s.runs[i].weight
	}
	// unseen is what a rare state, which these runs happened to miss, could add.
	pool := func(values *[runs]float64, unseen float64) sets.Estimate {
		var mean, variance float64
		for i, share := range shares {
			mean += share * values[i]
		}
		for i, share := range shares {
			deviation := share * (values[i] - mean)
			variance += deviation * deviation
		}
		rounding := 1e-7 * mean
		return sets.Estimate{Value: min(1, max(0, mean)), Stderr: math.Sqrt(variance/(1-squares) + unseen*unseen + rounding*rounding)}
	}
	scores := &sets.Scores{OfSet: make([]sets.Estimate, s.problem.Sets.Len()), LogTotal: s.logTotal()}
	if s.riders > 0 {
		var values [runs]float64
		for i := range values {
			if shares[i] > 0 {
				values[i] = s.runs[i].common * perLook[i]
			}
		}
		scores.OfPassenger = pool(&values, 1/(looks*float64(entityCount(s.problem))))
	}
	return scores, s.job.Ranges(len(scores.OfSet), 4096, func(_, from, to int) error {
		var values [runs]float64
		for set := from; set < to; set++ {
			if len(s.sets.At(set)) == 0 {
				scores.OfSet[set] = scores.OfPassenger
				continue
			}
			for i := range values {
				if r := &s.runs[i]; shares[i] > 0 {
					values[i] = (float64(r.credit[set]) + r.common) * perLook[i]
				}
			}
			scores.OfSet[set] = pool(&values, 1/(looks*s.copies[set]))
		}
		return nil
	})
}

// unseen is the share of the total that a state too rare for any particle could have.
func (e *ensemble) unseen() float64 { return 1 / float64(runs*e.care.particles) }

func (e *ensemble) logTotal() sets.Estimate {
	total := logMean(e.logTotals())
	total.Stderr = math.Hypot(total.Stderr, e.unseen())
	return total
}

// leaders is how many entities have their relative error bounded.
const leaders = 100

// shortfall is the factor by which the errors exceed the tolerance, counting
// the relative errors of so many leading entities.
func (s *scorer) shortfall(scores *sets.Scores, relative int) float64 {
	type entry struct {
		sets.Estimate
		copies int
	}
	leading := make([]entry, 0, 4*leaders)
	trim := func() {
		slices.SortStableFunc(leading, func(a, b entry) int { return cmp.Compare(b.Value, a.Value) })
		leading = leading[:min(leaders, len(leading))]
	}
	var worst, floor float64
	note := func(score sets.Estimate, copies int) {
		if copies == 0 {
			return
		}
		worst = max(worst, score.Stderr)
		if score.Value > floor {
			if leading = append(leading, entry{score, copies}); len(leading) == cap(leading) {
				trim()
				floor = leading[leaders-1].Value
			}
		}
	}
	note(scores.OfPassenger, s.problem.Passengers)
	for set, score := range scores.OfSet {
		note(score, s.problem.Copies[set])
	}
	if trim(); len(leading) == 0 {
		return 0
	}
	reached := worst / leading[0].Value
	// A score this far below the top is as good as zero, which has no relative error.
	least := leading[0].Value * 1e-4
	for i, entities := 0, 0; i < len(leading) && entities < relative && leading[i].Value >= least; i++ {
		reached, entities = max(reached, leading[i].Stderr/leading[i].Value/10), entities+leading[i].copies
	}
	return reached / math.Abs(s.options.Tolerance)
}
