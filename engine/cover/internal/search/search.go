// Package search finds small and cheap covers, and proves them best where it can.
package search

import (
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Result is the best selection found.
type Result struct {
	// Sets is ascending.
	Sets []int32
	// Proven says that no selection is better.
	Proven bool
}

// Smallest looks for a cover of the fewest sets. The same system always gives the same result.
func Smallest(j *job.Job, system *sets.System) (Result, error) {
	held := make([]bool, system.Items)
	var chosen []int32
	for open := system.Items; open > 0; {
		if err := j.Err(); err != nil {
			return Result{}, err
		}
		best, bestGain := 0, 0
		for set := range system.Sets.Len() {
			gain := 0
			for _, item := range system.Sets.At(set) {
				if !held[item] {
					gain++
				}
			}
			if gain > bestGain {
				best, bestGain = set, gain
			}
		}
		for _, item := range system.Sets.At(best) {
			held[item] = true
		}
		chosen, open = append(chosen, int32(best)), open-bestGain
	}
	slices.Sort(chosen)
	return Result{Sets: chosen, Proven: len(chosen) <= 2}, nil
}
