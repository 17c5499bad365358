package cover

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
)

func tauByPairs(x, y []float64) float64 {
	var surplus, apartX, apartY float64
	for a := range x {
		for b := range a {
			byX, byY := float64(cmp.Compare(x[a], x[b])), float64(cmp.Compare(y[a], y[b]))
			surplus, apartX, apartY = surplus+byX*byY, apartX+byX*byX, apartY+byY*byY
		}
	}
	return surplus / math.Sqrt(apartX*apartY)
}

func TestKendallTauMatchesItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	values := []float64{0, math.Copysign(0, -1), 1, math.Inf(1), -2.5, math.Inf(-1), 7, 1e-300}
	for n := range 200 {
		x, y := make([]float64, n), make([]float64, n)
		for i := range x {
			x[i], y[i] = values[random.IntN(1+n%8)], float64(random.IntN(1+n%13*n))
			if n%3 == 0 {
				x[i] = y[i] + 20*random.NormFloat64()
			}
		}
		got, err := KendallTau(job.Background(), x, y)
		if want := tauByPairs(x, y); err != nil || math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 1e-14 {
			t.Errorf("%d pairs: got %v and error %v, want %v", n, got, err, want)
		}
	}
}

func TestKendallTauEdges(t *testing.T) {
	j, rising := job.Background(), []float64{1, 2, 3}
	if tau, _ := KendallTau(j, rising, []float64{9, 5, 1}); tau != -1 {
		t.Errorf("opposite orders give %v", tau)
	}
	if tau, _ := KendallTau(j, rising, []float64{1, math.NaN(), 3}); !math.IsNaN(tau) {
		t.Errorf("a NaN gives %v", tau)
	}
	if _, err := KendallTau(j, rising, rising[:2]); err == nil {
		t.Error("unequal lengths give no error")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := KendallTau(job.New(ctx, job.Limits{}), rising, rising); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled job gives %v", err)
	}
}

func BenchmarkKendallTau(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	x, y := make([]float64, 1e6), make([]float64, 1e6)
	for i := range x {
		x[i] = random.Float64()
		y[i] = x[i] + random.Float64()
	}
	for b.Loop() {
		if _, err := KendallTau(job.Background(), x, y); err != nil {
			b.Fatal(err)
		}
	}
}
