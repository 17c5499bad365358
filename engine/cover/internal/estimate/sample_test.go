package estimate_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/exact"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// coverLaw enumerates the covers, spelled as Sample spells them, with their probabilities.
func coverLaw(q covertest.Question, weights sets.Weights) map[string]float64 {
	_, setOf := q.Problem(weights)
	law, total := map[string]float64{}, 0.0
	q.EachCover(func(members uint64) {
		var cover []int32
		for entity, set := range setOf {
			if members>>entity&1 != 0 {
				cover = append(cover, set)
			}
		}
		if weight := math.Exp(weights.Log(len(cover))); weight > 0 {
			slices.Sort(cover)
			law[fmt.Sprint(cover)] += weight
			total += weight
		}
	})
	for cover := range law {
		law[cover] /= total
	}
	return law
}

// chiSquare returns the p-value, with the rare covers pooled into one cell.
func chiSquare(t *testing.T, law map[string]float64, draws [][]int32) float64 {
	t.Helper()
	seen := map[string]float64{}
	for _, cover := range draws {
		if seen[fmt.Sprint(cover)]++; law[fmt.Sprint(cover)] == 0 {
			t.Fatalf("drew %v, which is no cover with weight", cover)
		}
	}
	var statistic, cells, rareSeen, rareDue float64
	for cover, share := range law {
		if due := share * float64(len(draws)); due < 5 {
			rareSeen, rareDue = rareSeen+seen[cover], rareDue+due
		} else {
			statistic, cells = statistic+(seen[cover]-due)*(seen[cover]-due)/due, cells+1
		}
	}
	if rareDue > 0 {
		statistic, cells = statistic+(rareSeen-rareDue)*(rareSeen-rareDue)/max(5, rareDue), cells+1
	}
	return distuv.ChiSquared{K: max(1, cells-1)}.Survival(statistic)
}

func TestSampleFollowsTheWeights(t *testing.T) {
	draws := 1000
	if testing.Short() {
		draws = 50
	}
	var questions []covertest.Question
	for _, in := range []covertest.Instance{
		covertest.Duplicates(1, 11, 5, 5).WithDummies(2),
		covertest.Islands(3, 3, 1, 2),
		covertest.Join(covertest.Complete(4), covertest.Complete(3), covertest.Complete(3)).WithDummies(1),
		covertest.New("no item").WithDummies(6),
	} {
		questions = append(questions, covertest.Question{Instance: in})
	}
	for rules := covertest.Partial; rules < covertest.Combinations; rules++ {
		questions = append(questions, covertest.Ask(covertest.Duplicates(uint64(rules), 10, 7, 6), rules, 1))
	}
	for n, q := range questions {
		for i, w := range weightings {
			if (q.Percent > 0 || q.Times > 0 || q.Budget > 0 || testing.Short()) && (i+n)%4 != 0 {
				continue
			}
			// These budgets count nothing, the triangles alone, and everything.
			options := estimate.Options{Seed: uint64(n), Effort: 0.02, Counting: exact.Options{Budget: []float64{0, 11_000, 1e9}[i%3]}}
			p := ruledProblem(t, q, w)
			covers, err := estimate.Sample(job.Background(), p, options, draws)
			if err != nil || len(covers) != draws {
				t.Fatalf("question %d, weighting %d: %d covers, %v", n, i, len(covers), err)
			}
			if pValue := chiSquare(t, coverLaw(q, p.Weights), covers); pValue < 1e-4 {
				t.Errorf("question %d, weighting %d: p = %.2g", n, i, pValue)
			}
		}
	}
}

// One draw asks for no precision, but the runs must still have forgotten their starts.
func TestOneDrawWaitsForSlowRuns(t *testing.T) {
	skipIfShort(t)
	p := problemOf(t, covertest.Random(1, 1000, 200, 0.02), byDefault)
	for seed := range uint64(3) {
		if covers, err := estimate.Sample(job.Background(), p, estimate.Options{Seed: seed, Effort: 0.1}, 1); err != nil || !p.IsCover(covers[0]) {
			t.Errorf("seed %d: %v, %v", seed, covers, err)
		}
	}
}
