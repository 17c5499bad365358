package estimate_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
}

func mustScore(t *testing.T, p *sets.Problem, options estimate.Options) *sets.Scores {
	t.Helper()
	scores, err := estimate.Scores(job.Background(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	return scores
}

func checkNear(t *testing.T, what string, got sets.Estimate, want float64) {
	t.Helper()
	if !(math.Abs(got.Value-want) <= 4.5*got.Stderr+1e-9) {
		t.Errorf("%s is %.6g ± %.2g, want %.6g", what, got.Value, got.Stderr, want)
	}
}

func checkScores(t *testing.T, p *sets.Problem, got *sets.Scores) {
	t.Helper()
	truth := counted(t, p)
	for set, score := range got.OfSet {
		checkNear(t, "a score", score, truth.OfSet[set].Value)
	}
	if p.Dummies > 0 {
		checkNear(t, "a dummy's score", got.OfDummy, truth.OfDummy.Value)
	}
	checkNear(t, "the log total", got.LogTotal, truth.LogTotal.Value)
}

// Draws by copies would hardly ever meet the three entities that make the only small covers.
func TestRareGiantsAreFound(t *testing.T) {
	p := &sets.Problem{System: sets.System{Items: 12}, Weights: covertest.Step(4), Smallest: []int32{0, 1, 2}}
	for first := int32(0); first < 12; first += 4 {
		p.Sets.Append([]int32{first, first + 1, first + 2, first + 3})
		p.Copies = append(p.Copies, 1)
	}
	for item := range int32(12) {
		p.Sets.Append([]int32{item})
		p.Copies = append(p.Copies, 100_000)
	}
	scores := mustScore(t, p, estimate.Options{})
	checkNear(t, "a giant's score", scores.OfSet[0], 1)
	checkNear(t, "another score", scores.OfSet[5], 1/1_200_001.0)
	checkNear(t, "the log total", scores.LogTotal, math.Log(1_200_001))
}

func TestItemsThatNoSelectionMisses(t *testing.T) {
	var entities [][]int32
	for range 300 {
		entities = append(entities, []int32{0})
	}
	sure := covertest.New("sure", entities...)
	partly := covertest.New("partly sure", append(entities, []int32{0, 1}, []int32{1}, []int32{1, 2}, []int32{2})...)
	for _, weights := range []sets.Weights{{Decay: 1}, {Decay: 0.6}, covertest.Step(140)} {
		for _, in := range []covertest.Instance{sure, partly, covertest.New("no item").WithDummies(150)} {
			p := problemOf(t, in, always(weights))
			checkScores(t, p, mustScore(t, p, estimate.Options{Effort: 0.01}))
		}
	}
}

func TestSizesOfEdgeCovers(t *testing.T) {
	// OEIS A054548: edge covers of the complete graph on 6 nodes, from 3 edges up.
	want := []float64{15, 330, 1581, 3760, 5715, 6165, 4945, 2997, 1365, 455, 105, 15, 1}
	p := problemOf(t, covertest.Complete(6), always(sets.Weights{Decay: 1}))
	counts, err := estimate.Sizes(job.Background(), p, estimate.Options{Tolerance: 0.002})
	if err != nil || len(counts) != len(want) {
		t.Fatalf("got %d sizes, %v", len(counts), err)
	}
	for i, count := range counts {
		if count.Size != i+3 || count.LogCount.Stderr > 0.03 {
			t.Errorf("row %d is %+v", i, count)
		}
		checkNear(t, "a log count", count.LogCount, math.Log(want[i]))
	}
}

func TestToleranceIsMet(t *testing.T) {
	skipIfShort(t)
	p := problemOf(t, covertest.Skills(1, 80, 12, 4), above(1))
	for _, tolerance := range []float64{0.03, 0.005} {
		var top, worst float64
		for _, score := range mustScore(t, p, estimate.Options{Tolerance: tolerance}).OfSet {
			top, worst = max(top, score.Value), max(worst, score.Stderr)
			if score.Stderr > 10*tolerance*score.Value || score.Stderr == 0 {
				t.Errorf("tolerance %g: a leading score is %+v", tolerance, score)
			}
		}
		if worst > tolerance*top {
			t.Errorf("tolerance %g: an error of %g beside a top score of %g", tolerance, worst, top)
		}
	}
}

func TestSpentBudget(t *testing.T) {
	p := problemOf(t, covertest.Grid(3, 4), above(1))
	_, err := estimate.Scores(job.Background(), p, estimate.Options{Tolerance: 1e-4, Effort: 0.01})
	var failure *estimate.ToleranceError
	if !errors.As(err, &failure) {
		t.Fatalf("got %v", err)
	}
	checkScores(t, p, mustScore(t, p, estimate.Options{Tolerance: failure.Reachable, Effort: 0.01}))
	checkScores(t, p, mustScore(t, p, estimate.Options{Tolerance: estimate.NoTolerance, Effort: 0.01}))
}

// One exact partition hides among sets of the same size.
func TestCoversTooRareToFind(t *testing.T) {
	skipIfShort(t)
	const parts, size = 30, 6
	var entities [][]int32
	for part := range int32(parts) {
		entities = append(entities, []int32{size * part, size*part + 1, size*part + 2, size*part + 3, size*part + 4, size*part + 5})
	}
	for _, decoy := range covertest.Random(1, 1500, parts*size, 0.03).Entities {
		entities = append(entities, decoy[:min(size, len(decoy))])
	}
	in := covertest.New("planted", entities...)
	p := in.Problem(covertest.Step(parts))
	_, setOf := in.System()
	p.Smallest = setOf[:parts]
	options := estimate.Options{Effort: 0.001}
	if _, err := estimate.Sample(job.Background(), p, options, 1); !errors.Is(err, estimate.ErrTooRare) {
		t.Errorf("drawing gave %v", err)
	}
	scores := mustScore(t, p, options)
	for set, score := range scores.OfSet {
		checkNear(t, "a score", score, float64(min(1, max(0, parts-set))))
	}
	checkNear(t, "the log total", scores.LogTotal, 0)
}

func TestSeedAndMemoryLimit(t *testing.T) {
	p := problemOf(t, covertest.Skills(2, 150, 30, 4), above(2))
	if reflect.DeepEqual(mustScore(t, p, estimate.Options{Effort: 0.002}), mustScore(t, p, estimate.Options{Effort: 0.002, Seed: 1})) {
		t.Error("the seed changed nothing")
	}
	var tooLarge *job.MemoryError
	if _, err := estimate.Scores(job.New(context.Background(), job.Limits{MaxMemory: 1000}), p, estimate.Options{}); !errors.As(err, &tooLarge) {
		t.Errorf("under a tiny memory limit: %v", err)
	}
}

func TestCancel(t *testing.T) {
	p := problemOf(t, covertest.Grid(4, 4), above(1))
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	j := job.New(ctx, job.Limits{Progress: func(string, float64) { cancel() }})
	if _, err := estimate.Scores(j, p, estimate.Options{Tolerance: 1e-9, Effort: 1e9}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExtremeWeights(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(6) {
		for _, weights := range []func(int) sets.Weights{
			always(sets.Weights{Decay: 1e-30}),
			func(smallest int) sets.Weights {
				return sets.Weights{BySize: append(make([]float64, smallest), 1e-200, 1e200, 1e-200)}
			},
			func(smallest int) sets.Weights {
				return sets.Weights{BySize: append(make([]float64, smallest), 1, 5, 25)}
			},
		} {
			p := problemOf(t, covertest.Duplicates(seed, 30, 8, 6), weights)
			checkScores(t, p, mustScore(t, p, estimate.Options{Tolerance: 0.05}))
		}
	}
}

// Tiny problems reach the corners: no item left, sets that nobody can afford, a single cover.
func TestTinyProblemsUnderEveryRule(t *testing.T) {
	var scores errorBars
	trials := uint64(10 * covertest.Combinations)
	if testing.Short() {
		trials = uint64(covertest.Combinations)
	}
	for seed := range trials {
		q := covertest.Ask(covertest.Small(seed), covertest.Rule(seed)%covertest.Combinations, seed)
		p := ruledProblem(t, q, weightings[seed/3%6])
		got, truth := mustScore(t, p, estimate.Options{Seed: seed, Effort: 0.003}), q.Enumerate(p.Weights)
		_, setOf := q.Problem(p.Weights)
		for entity, set := range setOf {
			if set != sets.NoSet {
				scores.add(got.OfSet[set], truth.Scores[entity])
			}
		}
		checkNear(t, "the log total", got.LogTotal, math.Log(truth.Total))
	}
	scores.check(t, "scores", 0.98)
}

func TestTooManySizesUnderABudgetAreRefused(t *testing.T) {
	p := ruledProblem(t, covertest.Ask(covertest.Random(1, 400, 30, 0.1), covertest.Budgeted, 1), always(sets.Weights{Decay: 1}))
	if _, err := estimate.Sizes(job.Background(), p, estimate.Options{Effort: 0.003}); !errors.Is(err, estimate.ErrTooManySizes) {
		t.Errorf("got %v", err)
	}
}

func TestCoversTooLargeToAnnealStillGetScores(t *testing.T) {
	p := problemOf(t, covertest.Grid(3, 100), byDefault)
	options := estimate.Options{Effort: 1e-4}
	scores := mustScore(t, p, options)
	if checkScores(t, p, scores); scores.Precision() < 0.3 {
		t.Errorf("chains from one start claim a precision of %g", scores.Precision())
	}
	if _, err := estimate.Sample(job.Background(), p, options, 1); !errors.Is(err, estimate.ErrTooRare) {
		t.Errorf("drawing gave %v", err)
	}
}

func TestLooseCoversTooLargeToAnnealStartFromThePrior(t *testing.T) {
	p := problemOf(t, covertest.Random(1, 200, 14, 0.06), always(sets.Weights{Decay: 1}))
	scores := mustScore(t, p, estimate.Options{Effort: 5e-4})
	if checkScores(t, p, scores); scores.Precision() > 0.2 {
		t.Errorf("the precision is %g", scores.Precision())
	}
}
