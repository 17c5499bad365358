package ais

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// Pool averages unbiased estimates, given as logarithms. Such estimates are
// skewed: most fall short, and a rare one makes up for it. So the error grows
// with the gap between the pooled value and the typical one. With no finite estimate the value is -Inf.
func Pool(logs []float64) sets.Estimate {
	found := slices.DeleteFunc(slices.Clone(logs), func(log float64) bool { return math.IsInf(log, -1) })
	if len(found) == 0 {
		return sets.Estimate{Value: math.Inf(-1)}
	}
	count := float64(len(logs))
	value, variance := floats.LogSumExp(found)-math.Log(count), 0.0
	for _, log := range logs {
		deviation := math.Expm1(log - value)
		variance += deviation * deviation / (count * (count - 1))
	}
	mean, spread := stat.PopMeanStdDev(found, nil)
	gap := max(0, value-mean) + math.Log(count/float64(len(found)))
	// The gap matters only while few estimates carry the mean.
	gap *= min(1, 3*math.Sqrt(variance))
	// Were the estimates log-normal, their mean would be higher still by this much.
	gap = max(gap, mean+spread*spread/2-math.Log(count/float64(len(found)))-value)
	// A sample that lacks the rare high estimate has too small a variance as well.
	variance *= 1 + min(1, spread)
	return sets.Estimate{Value: value, Stderr: math.Sqrt(variance + gap*gap/2)}
}
