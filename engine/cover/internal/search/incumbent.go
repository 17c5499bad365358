package search

import (
	"math"
	"slices"
)

// incumbent is the best selection so far, by origins.
type incumbent struct {
	sets []int32
	cost float64
	// grain divides every cost, or is zero.
	grain float64
}

// cutoff is the most that a better selection can cost. Differences below one
// part in 10^12 are taken for rounding.
func (b *incumbent) cutoff() float64 {
	return b.cost - max(0.999*b.grain, 1e-12*b.cost, math.SmallestNonzeroFloat64)
}

func (b *incumbent) offer(origins []int32, cost float64) {
	if cost <= b.cutoff() {
		b.sets = slices.DeleteFunc(slices.Clone(origins), func(origin int32) bool { return origin == gap })
		b.cost = cost
	}
}

// grainOf is the largest step that divides all costs, if they have at most four decimals, else zero.
func grainOf(costs []float64) float64 {
	var divisor int64
	previous := 0.0
	for _, cost := range costs {
		if cost == previous {
			continue
		}
		units := math.Round(cost * 1e4)
		if units > 1e15 || math.Abs(units-cost*1e4) > 1e-15*units {
			return 0
		}
		for rest := int64(units); rest != 0; {
			divisor, rest = rest, divisor%rest
		}
		previous = cost
	}
	return float64(divisor) / 1e4
}
