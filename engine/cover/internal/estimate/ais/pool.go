package ais

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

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
	// Only the upper half says how high a rare estimate may be. The lower has the passes that were stuck for a while.
	slices.Sort(found)
	median, logVariance := (found[len(found)/2]+found[(len(found)-1)/2])/2, 0.0
	for _, log := range found[len(found)/2:] {
		logVariance += 2 * (log - median) * (log - median) / float64(len(found))
	}
	gap := max(0, value-median) + math.Log(count/float64(len(found)))
	// The gap matters only while few estimates carry the mean.
	gap *= min(1, 3*math.Sqrt(variance))
	// Were the estimates log-normal, their mean would be higher still by this much.
	gap = max(gap, median+logVariance/2-math.Log(count/float64(len(found)))-value)
	// A sample that lacks the rare high estimate has too small a variance as well.
	variance *= 1 + min(1, math.Sqrt(logVariance))
	return sets.Estimate{Value: value, Stderr: math.Sqrt(variance + gap*gap/2)}
}
