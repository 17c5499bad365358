package partial

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSelectAgreesWithSorting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		values, distinct := make([]int, 1+random.IntN(40)), 1+random.IntN(40)
		for i := range values {
			values[i] = random.IntN(distinct)
		}
		n, want := random.IntN(len(values)), slices.Sorted(slices.Values(values))
		got := Select(values, n, cmp.Less)
		slices.Sort(values[:n])
		slices.Sort(values[n+1:])
		if got != want[n] || !slices.Equal(values, want) {
			t.Fatalf("index %d of %v: got %d, leaving %v", n, want, got, values)
		}
	}
}
