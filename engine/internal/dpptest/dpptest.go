// Package dpptest works out k-DPPs by brute force, for tests to compare with.
package dpptest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"
)

// Item is a row or a path.
type Item struct {
	LogQuality float64
	Vector     []float64
}

// Key names a set of items by their indexes, in any order.
func Key[T int | int32](set []T) string { return fmt.Sprint(slices.Sorted(slices.Values(set))) }

// LogDet is the logarithm of a set's weight: -Inf if its vectors are dependent.
func LogDet(items []Item, set []int) float64 {
	if len(set) > len(items[0].Vector) {
		return math.Inf(-1)
	}
	columns := mat.NewDense(len(items[0].Vector), len(set), nil)
	log := 0.0
	for at, i := range set {
		columns.SetCol(at, items[i].Vector)
		log += 2 * items[i].LogQuality
	}
	var svd mat.SVD
	svd.Factorize(columns, mat.SVDNone)
	for _, value := range svd.Values(nil) {
		if value < 1e-6 {
			return math.Inf(-1)
		}
		log += 2 * math.Log(value)
	}
	return log
}

// Law maps the Key of each possible set of k to its probability. It also
// returns the largest LogDet.
func Law(items []Item, k int) (law map[string]float64, heaviest float64) {
	sets := combin.Combinations(len(items), k)
	logs := make([]float64, len(sets))
	for i, set := range sets {
		logs[i] = LogDet(items, set)
	}
	law, total := map[string]float64{}, floats.LogSumExp(logs)
	for i, set := range sets {
		if !math.IsInf(logs[i], -1) {
			law[Key(set)] = math.Exp(logs[i] - total)
		}
	}
	return law, floats.Max(logs)
}

// ChiSquare fails the test if the drawn keys would come from the law less than
// one time in 10,000. Rare keys are pooled until each cell expects ten draws.
func ChiSquare(tb testing.TB, law map[string]float64, drawn []string) {
	tb.Helper()
	counts := map[string]float64{}
	for _, key := range drawn {
		if law[key] < 1e-12 {
			tb.Fatalf("drew %s, whose probability is %g", key, law[key])
		}
		counts[key]++
	}
	keys := slices.Sorted(maps.Keys(law))
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(law[a], law[b]) })
	var statistic, cells, expected, observed float64
	for i, key := range keys {
		expected, observed = expected+law[key]*float64(len(drawn)), observed+counts[key]
		if expected >= 10 || i == len(keys)-1 {
			statistic += (observed - expected) * (observed - expected) / expected
			cells, expected, observed = cells+1, 0, 0
		}
	}
	if cells < 2 {
		tb.Fatal("the law has one likely set, so the test could not fail")
	}
	p := distuv.ChiSquared{K: cells - 1}.Survival(statistic)
	tb.Logf("chi-square %.1f on %.0f degrees of freedom, p = %.3g", statistic, cells-1, p)
	if p < 1e-4 {
		tb.Error("the draws do not follow the law")
	}
}

// Vectors makes rows of normal numbers around a common offset.
func Vectors(random *rand.Rand, rows, dim int, offset float64) []float32 {
	values := make([]float32, rows*dim)
	for i := range values {
		values[i] = float32(random.NormFloat64() + offset)
	}
	return values
}

// Unit returns a row in double precision, at length one.
func Unit(row []float32) []float64 {
	vector := make([]float64, len(row))
	for i, x := range row {
		vector[i] = float64(x)
	}
	floats.Scale(1/floats.Norm(vector, 2), vector)
	return vector
}
