package estimate

import (
	"cmp"
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/split"
	"github.com/sqlite-gamut/gamut/engine/internal/partial"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// leaders is how many of the top entities have their relative error bounded, by leaderFactor times the tolerance.
	leaders, leaderFactor = 100, 10
	// leastLeader is the share of the top score below which a score is as good as zero, which has no relative error.
	leastLeader = 1e-4
	// leaderShare is the share of the budget that the leaders' errors alone can call for, where nothing is promised.
	leaderShare = 0.25
	// Users rank the low scores too, so each run makes firstRoundMoves even if the
	// tolerance asks for fewer, unless that takes more than firstRoundShare of the budget.
	firstRoundMoves, firstRoundShare = 2000, 0.06
	// mostRoundGrowth bounds a round by the work before it, since the need is only roughly known from far off.
	mostRoundGrowth = 6
	// mostRoundShare bounds it by the budget, since its work is known only afterwards.
	mostRoundShare = 0.4
	// leastRounds makes for several batches.
	leastRounds = 4
	// The largest of many noisy errors overstates the need, so a round aims at needShare of it.
	// Rounds of at least leastRoundGrowth make for few looks at the tolerance, and so little luck in stopping.
	leastRoundGrowth, needShare = 0.15, 0.8
	// Past nearlySpent of the budget another round is not worth pooling. A need of hopeless times the budget is beyond its own error.
	nearlySpent, hopeless = 0.9, 2
)

// Scores gives every score of p, and its total weight.
func Scores(j *job.Job, p *sets.Problem, options Options) (*sets.Scores, error) {
	reduced, setOf, err := withoutSureItems(j, p)
	if err != nil {
		return nil, err
	}
	s, err := split.New(j, reduced, options.Counting)
	if err != nil {
		return nil, err
	}
	result, _, err := converge(s, options, 0)
	if err != nil || setOf == nil {
		return result, err
	}
	scores := make([]sets.Estimate, len(setOf))
	for set, kept := range setOf {
		if scores[set] = result.OfDummy; kept != sets.NoSet {
			scores[set] = result.OfSet[kept]
		}
	}
	result.OfSet = scores
	return result, nil
}

// converge works in rounds until the tolerance, or without one the aim, is met or the budget is spent.
// If there are draws to make, it goes on until the runs are fit for that. The strata are nil if all was counted.
func converge(s *split.Split, options Options, draws int) (*sets.Scores, *strata, error) {
	if len(s.Rest.Copies) == 0 {
		var logTotal sets.Estimate
		if _, logs := s.RestWeights(); s.Whole.Weights.BySize != nil {
			if len(logs) == 0 || math.IsInf(logs[0], -1) {
				return nil, nil, sets.ErrNoCover
			}
			logTotal.Value = logs[0]
		}
		result, err := combine(s, new(pooled), logTotal, nil)
		return result, nil, err
	}
	t, err := newStrata(s, options)
	if err != nil {
		return nil, nil, err
	}
	budget, tolerance, first := options.budget(s.Whole), Aim, t.ensembles[0]
	if draws > 0 {
		tolerance = max(Aim, math.Sqrt(0.5*0.5/float64(draws))) // the most that a share of the draws varies by chance
	}
	if options.Tolerance > 0 {
		budget, tolerance = promiseFactor*budget, options.Tolerance
	}
	// However much the start took, a fair part of the budget goes to the scores.
	const leastLeft = 0.25
	start, left := t.spent, max(budget-t.spent, leastLeft*budget)
	if first.stages == nil {
		left = leastLeft * budget // more would not narrow the errors
	}
	work := min(1, options.startEffort()) * min(firstRoundShare*options.budget(s.Whole), firstRoundMoves*float64(len(first.runs))*t.StepSteps(first.plan.Size))
	for done := 0.0; ; {
		// Each round scores the counted components four times, and should take several times as long as that.
		if cost := 4 * s.Cost; t.sizesMatter {
			t.spent, work = t.spent+cost, max(work, min(left, 4*cost))
		}
		result, err := t.advance(work, done < left/2)
		if err != nil {
			return nil, nil, err
		}
		done = t.spent - start
		reached := result.Precision()
		if draws > 0 && !t.all((*pooled).drawable) {
			reached = max(reached, 2*tolerance)
		} else if options.Tolerance > 0 || tolerance == Aim && t.spent < leaderShare*budget {
			reached = max(reached, leadersPrecision(s, result))
		}
		need := done * (reached / tolerance) * (reached / tolerance)
		switch spent := done > nearlySpent*left; {
		case options.Tolerance >= 0 && reached <= tolerance, options.Tolerance <= 0 && spent:
			return result, t, nil
		case options.Tolerance > 0 && (spent || need > hopeless*left && (t.all((*pooled).mixed) || t.spent > options.budget(s.Whole)/2)):
			return nil, nil, options.outOfReach(max(tolerance, reached*math.Sqrt(done/left)))
		case options.Tolerance < 0:
			need = left / needShare
		case options.Tolerance == 0 && draws == 0 && result.Precision() <= tolerance:
			need = min(need, leaderShare*budget/needShare)
		}
		s.Job.Report("estimating", done/min(left, need))
		work = min(left-done, mostRoundShare*left, mostRoundGrowth*done, need/leastRounds, max(leastRoundGrowth*done, needShare*need-done))
	}
}

// combine joins the estimated scores, whose sets have the given numbers in the rest, to the counted ones.
func combine(s *split.Split, m *pooled, logTotal sets.Estimate, origin []int32) (*sets.Scores, error) {
	counted, err := s.Scores(m.first, m.sizeShares(func(int) float64 { return 0 }))
	if err != nil {
		return nil, err
	}
	scores := make([]sets.Estimate, len(counted))
	for set, score := range counted {
		scores[set].Value = score
	}
	// A counted score is linear in the shares of the rest's sizes. Moving all their running sums
	// one way bounds its error if it only rises or falls with the size; alternating covers the others.
	shifts := []func(int) float64{func(int) float64 { return 1 }, func(int) float64 { return -1 }, func(size int) float64 { return float64(size%2*2 - 1) }}
	for i := 0; i < len(shifts) && len(m.atMost) > 0; i++ {
		shifted, err := s.Scores(m.first, m.sizeShares(shifts[i]))
		if err != nil {
			return nil, err
		}
		for set, score := range shifted {
			scores[set].Stderr = max(scores[set].Stderr, math.Abs(score-counted[set]))
		}
	}
	result := &sets.Scores{OfSet: scores[:len(scores)-1], LogTotal: logTotal}
	if result.LogTotal.Value += s.LogFactor(); s.Whole.Dummies > 0 {
		result.OfDummy = scores[len(scores)-1]
	}
	for set, score := range m.scores {
		// Without costs, any entity does as well as one with no item.
		if floor := result.OfDummy; s.Whole.Cost == nil && score.Value < floor.Value {
			score = sets.Estimate{Value: floor.Value, Stderr: max(score.Stderr, floor.Stderr)}
		}
		scores[s.Origin[origin[set]]] = score
	}
	return result, nil
}

// leadersPrecision is the tolerance that the relative errors of the top entities meet.
func leadersPrecision(s *split.Split, scores *sets.Scores) (reached float64) {
	type entry struct {
		sets.Estimate
		copies int
	}
	leading := append(make([]entry, 0, 1+len(scores.OfSet)), entry{scores.OfDummy, s.Whole.Dummies})
	for set, score := range scores.OfSet {
		leading = append(leading, entry{score, s.Whole.Copies[set]})
	}
	last := min(leaders, len(scores.OfSet))
	partial.Select(leading, last, func(a, b entry) bool { return a.Value > b.Value })
	slices.SortStableFunc(leading[:last], func(a, b entry) int { return cmp.Compare(b.Value, a.Value) })
	for i, entities := 0, 0; i <= last && entities < leaders && leading[i].Value > leastLeader*leading[0].Value; i++ {
		reached, entities = max(reached, leading[i].Stderr/leading[i].Value/leaderFactor), entities+leading[i].copies
	}
	return reached
}
