package path_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/tests/textbook"
)

func TestKernelEqualsTheTextbookRecursion(t *testing.T) {
	for _, c := range []struct {
		nodes, edges, dim, length int
		focus                     float64
	}{
		{30, 0, 5, 1, 1}, {60, 90, 3, 4, 1}, {200, 9000, 50, 5, 0.5}, {40, 300, 83, 6, 2}, {50, 400, 16, 100, 0},
	} {
		g, features := generated(t, c.nodes, c.edges, c.dim)
		got, err := path.Kernel(job.Background(), g, features, path.Options{Length: c.length, Focus: c.focus, AllowRepeats: true})
		check(t, err)
		want, err := textbook.Kernel(job.Background(), g, features, c.length, c.focus)
		check(t, err)
		if gap := floats.Distance(got, want, math.Inf(1)) / floats.Max(want); !(gap < 1e-6) {
			t.Errorf("%+v: the kernels differ by %g of their largest entry", c, gap)
		}
	}
}
