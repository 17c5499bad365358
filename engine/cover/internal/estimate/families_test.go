package estimate_test

import (
	"math"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/exact"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// missedFamily is one component. Annealing ends in its grid's columns, but the rows leave more members for the rest.
func missedFamily() covertest.Instance {
	return bridged(covertest.Complete(14), covertest.Islands(8, 10, 1, 4))
}

// smallCountBudget counts all but the first component of partlyCountable.
const smallCountBudget = 2e5

func partlyCountable(seed uint64) covertest.Instance {
	triangle := covertest.Complete(3)
	return covertest.Join(covertest.Random(seed, 60, 20, 0.12), covertest.Islands(2, 3, 1, 4), triangle, triangle, triangle).WithDummies(int(seed % 3))
}

func TestFamiliesThatOnlyTheSearchFindsAreWeighed(t *testing.T) {
	skipIfShort(t)
	p := problemOf(t, missedFamily(), byDefault)
	scores := mustScore(t, p, estimate.Options{Effort: 0.1})
	checkScores(t, p, scores)
	if scores.Precision() > 0.2 {
		t.Errorf("the precision is %g, so the families were only bracketed", scores.Precision())
	}
}

// All rows or all columns: 3^8 covers of one kind, and 2^8 of the other.
func TestIslandsGetTheirWeights(t *testing.T) {
	skipIfShort(t)
	const side = 8
	p := problemOf(t, covertest.Islands(side, side, 2, 3), above(0))
	scores := mustScore(t, p, estimate.Options{Tolerance: 0.02})
	total := math.Pow(2, side) + math.Pow(3, side)
	for set, score := range scores.OfSet {
		checkNear(t, "a score", score, math.Pow(float64(p.Copies[set]), side-1)/total)
	}
	checkNear(t, "the log total", scores.LogTotal, math.Log(total))
}

func TestCountedAndEstimatedComponentsCombine(t *testing.T) {
	seeds, options := calibration(t, 1)
	options.Counting = exact.Options{Budget: smallCountBudget, Proven: true}
	var scores, totals errorBars
	for trial := range seeds * uint64(len(weightings)) {
		p := problemOf(t, partlyCountable(trial), weightings[int(trial)%len(weightings)])
		options.Seed = trial
		got, truth := mustScore(t, p, options), counted(t, p)
		scores.addScores(p, got, &truth.Scores)
		totals.add(got.LogTotal, truth.LogTotal.Value)
		if last := len(p.Copies) - 1; p.Weights.BySize == nil && (got.OfSet[last].Stderr != 0 || got.OfSet[0].Stderr == 0) {
			t.Errorf("under a decay, the estimated component has %+v and a counted one %+v", got.OfSet[0], got.OfSet[last])
		}
		sizes, err := estimate.Sizes(job.Background(), p, options)
		if err != nil {
			t.Fatal(err)
		}
		want, err := exact.Sizes(job.Background(), p, exact.Options{Budget: 1e11})
		if err != nil || len(sizes) != len(want) {
			t.Fatalf("%d sizes, want %d; %v", len(sizes), len(want), err)
		}
		for i, count := range sizes {
			totals.add(count.LogCount, want[i].LogCount.Value)
		}
	}
	scores.check(t, "scores", 0.99)
	totals.check(t, "totals and sizes", 0.95)
}

// Every run is nearly frozen in a cover of its own, so the search's covers are no other family for being unlike the rest.
func TestRunsFrozenAlikeGetErrorsOfUse(t *testing.T) {
	skipIfShort(t)
	p := problemOf(t, covertest.Random(1, 3000, 300, 0.02), above(5))
	brief, longer := mustScore(t, p, estimate.Options{Effort: 0.1}), mustScore(t, p, estimate.Options{Effort: 0.3, Seed: 1})
	for set, score := range brief.OfSet {
		if score.Stderr > 0.25 {
			t.Fatalf("set %d has %+v", set, score)
		}
		score.Stderr = math.Hypot(score.Stderr, longer.OfSet[set].Stderr)
		checkNear(t, "a score", score, longer.OfSet[set].Value)
	}
}
