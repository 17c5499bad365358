package cover

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/job"
)

func repeated(copies int, items ...int32) [][]int32 { return slices.Repeat([][]int32{items}, copies) }

func TestExamplesOfThePaper(t *testing.T) {
	const m = 10
	uniform, last := Options{Weighting: Uniform}, 1<<m-1.0
	example3 := slices.Concat(repeated(1, 3), repeated(m, 1, 2))
	for _, example := range []struct {
		name     string
		entities [][]int32
		options  Options
		total    float64
		holding  []float64 // for the first entities
	}{
		// The paper prints the fifth entity as {u5}.
		{"1", [][]int32{{1}, {1, 2}, {2, 3}, {3, 4}, {4}}, uniform, 13, []float64{8, 10, 9, 10, 8}},
		{"2", slices.Concat(repeated(1, 1, 2, 3), repeated(1, 2, 3), repeated(m, 1)), uniform, 2<<m + last, []float64{2 << m, 1<<m + last, 3 << (m - 1)}},
		// The paper's factor of m between the scores holds for covers of two, not for uniform weights.
		{"3", example3, uniform, last, []float64{last, 1 << (m - 1)}},
		{"3, in pairs", example3, Options{MaxSize: 2}, m, []float64{m, 1}},
		{"4", [][]int32{{1, 2, 3}, {1, 2, 3}, {1, 2}, {3, 4}}, uniform, 7, []float64{4, 4, 4, 7}},
		{"4, compressed", [][]int32{{1, 2, 3}, {1, 2}, {3, 4}}, uniform, 3, []float64{2, 2, 3}},
	} {
		model := mustFit(t, inputOf(covertest.New("", example.entities...)), example.options)
		if total := model.Total.Exact.Int64(); float64(total) != example.total {
			t.Errorf("example %s has %d covers, want %v", example.name, total, example.total)
		}
		for entity, holding := range example.holding {
			score := model.Score(model.System.SuperOf(int32(entity)))
			if score.Value != holding/example.total || math.Abs(score.Log10Covers-math.Log10(holding)) > 1e-12 {
				t.Errorf("example %s: entity %d has %+v, want %v of %v", example.name, entity, score, holding, example.total)
			}
		}
	}
}

func TestPublishedTotals(t *testing.T) {
	check := func(t *testing.T, instance covertest.Instance, want string) {
		model := mustFit(t, inputOf(instance), Options{Weighting: Uniform})
		if got := model.Total.Exact.String(); got != want || model.Method != Exact {
			t.Errorf("%s has %s covers by %s, want %s", instance.Name, got, model.Method, want)
		}
	}
	// OEIS A133515 and A006129.
	check(t, covertest.Grid(4, 4), "28661")
	check(t, covertest.Grid(6, 6), "16031828359")
	check(t, covertest.Grid(8, 8), "1904212088591018521")
	check(t, covertest.Complete(16), "1328579255614092968399503598175745633")
	// Ganak and sharpSAT-TD agree on these.
	t.Run("real", func(t *testing.T) {
		check(t, covertest.Real(t, "huliu_apex_min3"), "12393413079122729051724185600")
		check(t, covertest.Real(t, "huliu_creative_min3"), "509651645732525247141249024")
	})
}

func sizesOf(t *testing.T, instance covertest.Instance, options Options) (first int, counts []*big.Int) {
	t.Helper()
	covers, err := Weigh(job.Background(), mustSystem(t, inputOf(instance)), options)
	if err != nil {
		t.Fatal(err)
	}
	sizes, err := covers.Sizes(job.Background())
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range sizes {
		counts = append(counts, size.Exact)
	}
	return sizes[0].Size, counts
}

func TestPublishedCountsBySize(t *testing.T) {
	// OEIS A054548.
	got := fmt.Sprint(sizesOf(t, covertest.Complete(6), Options{Weighting: Uniform}))
	if want := "3 [15 330 1581 3760 5715 6165 4945 2997 1365 455 105 15 1]"; got != want {
		t.Errorf("K6 has %s, want %s", got, want)
	}
	// OEIS A104519 and A347632.
	for side, want := range map[int][2]int{4: {4, 2}, 6: {10, 288}, 8: {16, 52}} {
		grid := covertest.Grid(side, side)
		model := mustFit(t, inputOf(grid), Options{})
		first, counts := sizesOf(t, grid, Options{})
		if first != want[0] || counts[0].Int64() != int64(want[1]) || model.MinSize != first || !model.MinProven {
			t.Errorf("%s: %v smallest covers of size %d (model: %d, proven %v), want %v", grid.Name, counts[0], first, model.MinSize, model.MinProven, want)
		}
	}
}

func TestLongCountsKeepEveryDigit(t *testing.T) {
	// The edge covers of K20 number the sum of (-1)^k C(20, k) 2^C(20-k, 2); a path's follow Fibonacci.
	k20 := new(big.Int)
	for k := range int64(21) {
		term := new(big.Int).Binomial(20, k)
		k20.Add(k20, term.Mul(term.Lsh(term, uint((20-k)*(19-k)/2)), big.NewInt(1-k%2*2)))
	}
	var edges [][]int32
	before, path := big.NewInt(1), big.NewInt(0)
	for node := range int32(400) {
		edges = append(edges, []int32{node, node + 1})
		before, path = path, new(big.Int).Add(before, path)
	}
	both := covertest.Join(covertest.Complete(20), covertest.New("path", edges...))
	want := new(big.Int).Mul(k20, path)
	if got := mustFit(t, inputOf(both), Options{Weighting: Uniform}).Total.Exact; got.Cmp(want) != 0 {
		t.Errorf("uniform: %v covers, want %v", got, want)
	}
	// Only the selection of everything is too large.
	want.Sub(want, big.NewInt(1))
	if got := mustFit(t, inputOf(both), Options{MaxSize: len(both.Entities) - 1}).Total.Exact; got.Cmp(want) != 0 {
		t.Errorf("step: %v covers, want %v", got, want)
	}
	_, counts := sizesOf(t, both, Options{MaxSize: len(both.Entities) - 1})
	for _, count := range counts {
		want.Sub(want, count)
	}
	if want.Sign() != 0 {
		t.Errorf("the counts by size are %v short", want)
	}
}

func everyWeighting(minSize int) []Options {
	weights := make([]float64, minSize+8)
	for i := range weights {
		weights[i] = 1 / float64(i+1)
	}
	return []Options{{}, {Weighting: Uniform}, {Decay: 0.1}, {Weights: weights}}
}

func TestSymmetricEntitiesTie(t *testing.T) {
	const side = 8
	for _, options := range everyWeighting(16) {
		model := mustFit(t, inputOf(covertest.Grid(side, side)), options)
		scores := scoresOf(model)
		for cell, score := range scores {
			row, column := cell/side, cell%side
			if score != scores[column*side+row] || score != scores[row*side+side-1-column] {
				t.Fatalf("%+v: cell %d differs from its mirror images", options, cell)
			}
		}
		if _, ranks := model.Ranking(); len(slices.Compact(slices.Sorted(slices.Values(ranks)))) != 10 {
			t.Errorf("%+v: ranks %v, want one for each of the 10 orbits", options, ranks)
		}
	}
}

func TestStructuredRealDataIsExactUnderEveryWeighting(t *testing.T) {
	if testing.Short() {
		t.Skip("takes over a second")
	}
	for name, minSize := range map[string]int{"huliu_apex_min3": 9, "huliu_creative_min3": 13, "stn27": 18, "gzip_line": 20} {
		in := inputOf(covertest.Real(t, name))
		for _, options := range everyWeighting(minSize) {
			if model := mustFit(t, in, options); model.Method != Exact {
				t.Errorf("%s, %+v: method %s", name, options, model.Method)
			}
		}
	}
}
