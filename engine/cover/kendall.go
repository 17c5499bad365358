package cover

import (
	"fmt"
	"math"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// KendallTau is the rank correlation tau-b of the pairs (x[i], y[i]), from -1 for
// opposite orders to 1 for the same. It is NaN if there are fewer than two pairs,
// or if either side is constant or holds a NaN.
//
// It follows Knight (1966): once the pairs are sorted by x, the discordant ones
// are the inversions that a merge sort by y undoes.
func KendallTau(j *job.Job, x, y []float64) (float64, error) {
	if len(x) != len(y) {
		return 0, fmt.Errorf("there are %d values of x but %d of y; give them in pairs", len(x), len(y))
	}
	if err := j.Afford("ranking the pairs", 32*float64(len(x))); err != nil {
		return 0, err
	}
	points := make([]point, len(x))
	for i := range points {
		if math.IsNaN(x[i]) || math.IsNaN(y[i]) {
			return math.NaN(), nil
		}
		points[i] = point{key: y[i], other: x[i]}
	}
	// The sort is stable, so sorting by y first breaks the ties in x.
	var tied [3]int64
	var inversions int64
	sorter := mergeSorter{points: points, spare: make([]point, len(points)), pace: sets.Pace{Job: j}}
	for round := range tied {
		var err error
		if inversions, err = sorter.sort(); err != nil {
			return 0, err
		}
		tied[round] = tiedPairs(sorter.points, round == 2)
		for i, p := range sorter.points {
			sorter.points[i] = point{key: p.other, other: p.key}
		}
	}
	all := int64(len(x)) * int64(len(x)-1) / 2
	tiedY, tiedX, tiedBoth := tied[0], tied[1], tied[2]
	surplus := all - tiedX - tiedY + tiedBoth - 2*inversions
	tau := float64(surplus) / math.Sqrt(float64(all-tiedX)*float64(all-tiedY))
	return max(-1, min(1, tau)), nil
}

type point struct{ key, other float64 }

// tiedPairs counts the pairs of sorted points that have equal keys or, if both is set, are equal.
func tiedPairs(points []point, both bool) (pairs int64) {
	var run int64
	for i := 1; i < len(points); i++ {
		if run++; points[i].key != points[i-1].key || both && points[i].other != points[i-1].other {
			run = 0
		}
		pairs += run
	}
	return pairs
}

type mergeSorter struct {
	points, spare []point
	pace          sets.Pace
}

// sort orders the points by key, and counts the pairs that were the wrong way round.
func (s *mergeSorter) sort() (inversions int64, err error) {
	const piece = 1 << 14
	for width := 1; width < len(s.points); width *= 2 {
		from, into := s.points, s.spare
		for start := 0; start < len(from); start += 2 * width {
			middle, end := min(start+width, len(from)), min(start+2*width, len(from))
			left, right := start, middle
			for at := start; at < end; at++ {
				if right == end || left < middle && from[left].key <= from[right].key {
					into[at] = from[left]
					left++
				} else {
					into[at] = from[right]
					right++
					inversions += int64(middle - left)
				}
				if at%piece == 0 {
					if err := s.pace.Step(piece); err != nil {
						return 0, err
					}
				}
			}
		}
		s.points, s.spare = into, from
	}
	return inversions, nil
}
