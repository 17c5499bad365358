package ais

import (
	"math"
	"slices"
	"testing"
)

func TestPoolAveragesEstimatesAndNotTheirLogarithms(t *testing.T) {
	if got := Pool([]float64{math.Log(1), math.Log(5), math.Inf(-1), math.Log(2)}); math.Abs(got.Value-math.Log(2)) > 1e-12 {
		t.Errorf("got %+v, want the logarithm of 2", got)
	}
}

// A pass that was stuck falls far short, which says nothing of how high another could be.
func TestOnlyHighOutliersWidenTheError(t *testing.T) {
	usual := slices.Repeat([]float64{-0.2, 0, 0.2}, 8)
	if got := Pool(append(usual, -40)); got.Stderr > 0.1 {
		t.Errorf("with a low outlier: %+v", got)
	}
	if got := Pool(append(usual, 8)); got.Stderr < 1 {
		t.Errorf("with a high outlier: %+v", got)
	}
}
