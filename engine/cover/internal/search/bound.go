package search

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/internal/partial"
)

// quota limits how many real sets and how many gaps a selection may hold.
type quota struct{ sets, gaps int }

var fullCover = quota{sets: math.MaxInt}

// relaxation bounds the cost of a selection from below. Each item gets a price,
// which is paid up front and refunded by every chosen set that holds it; the
// cheapest selection that need not cover anything then costs no more than any cover.
type relaxation struct {
	in     *instance
	room   quota
	prices []float64
	// reduced is what each set costs after refunds. The bound rises by that much
	// if a set is forced in, or where it is negative, by its size if it is kept out.
	reduced []float64
	bound   float64
	scratch []float64
}

// relax starts from the given prices, or if they are nil from each item's lowest cost per item.
func relax(m *meter, in *instance, room quota, prices []float64) *relaxation {
	if prices == nil {
		prices = slices.Repeat([]float64{math.MaxFloat64}, in.items)
		for set, cost := range in.cost {
			items := in.sets.At(set)
			rate := cost / float64(len(items))
			for _, item := range items {
				if rate < prices[item] {
					prices[item] = rate
				}
			}
		}
	}
	r := &relaxation{in: in, room: room, prices: prices, reduced: make([]float64, len(in.cost))}
	r.evaluate(m)
	return r
}

func (r *relaxation) evaluate(m *meter) {
	in, prices, reduced := r.in, r.prices, r.reduced
	paid, refunded := 0.0, 0.0
	for _, price := range prices {
		paid += price
	}
	values, ends, at := in.sets.Values, in.sets.Start[1:], 0
	for set, cost := range in.cost {
		for end := int(ends[set]); at < end; at++ {
			cost -= prices[values[at]]
		}
		reduced[set] = cost
	}
	if r.room != fullCover {
		firstGap := len(reduced)
		for firstGap > 0 && in.origin[firstGap-1] == gap {
			firstGap--
		}
		refunded = r.ration(reduced[:firstGap], r.room.sets) + r.ration(reduced[firstGap:], r.room.gaps)
		m.spend(2 * len(reduced))
	}
	for _, cost := range reduced {
		if cost < 0 {
			refunded -= cost
		}
	}
	// The margin keeps rounding errors from ever proving too much.
	r.bound = paid - refunded - 1e-13*(paid+refunded)
	m.spend(in.size())
}

// ration charges every set a toll, just high enough that at most room of them
// are worth taking, and returns the most that a selection pays in tolls.
func (r *relaxation) ration(reduced []float64, room int) float64 {
	r.scratch = r.scratch[:0]
	for _, cost := range reduced {
		if cost < 0 {
			r.scratch = append(r.scratch, cost)
		}
	}
	if len(r.scratch) <= room {
		return 0
	}
	toll := -nthLowest(r.scratch, room)
	for set := range reduced {
		reduced[set] += toll
	}
	return toll * float64(room)
}

// ascend raises the bound until it passes cutoff, stalls or has had its rounds. As in
// Barahona and Anbil's volume algorithm, each step leaves the best prices so far
// along a running average of the subgradients.
func (r *relaxation) ascend(m *meter, cutoff float64, rounds, deadline int) {
	items := r.in.items
	block := make([]float64, 3*items)
	best, direction, shortfall := block[:items], block[items:2*items], block[2*items:]
	copy(best, r.prices)
	bestBound, pace, idle := r.bound, 0.5, 0
	for round := 0; round < rounds && r.bound <= cutoff && pace > 1e-4 && m.before(deadline); round++ {
		if r.shortfall(m, shortfall); round == 0 {
			copy(direction, shortfall)
		}
		length := steer(direction, shortfall, best)
		if length < 1e-9 {
			break
		}
		stride := pace * (1.01*cutoff - bestBound) / length
		for item, step := range direction {
			if r.prices[item] = best[item] + stride*step; r.prices[item] < 0 {
				r.prices[item] = 0
			}
		}
		if r.evaluate(m); r.bound > bestBound {
			bestBound, pace, idle = r.bound, min(2, 1.2*pace), 0
			copy(best, r.prices)
		} else if idle++; idle >= 2+rounds/16 {
			pace, idle = 0.6*pace, 0
		}
	}
	if r.bound != bestBound {
		copy(r.prices, best)
		r.evaluate(m)
	}
}

// steer mixes in as much of the new subgradient as makes the direction shortest, within
// limits, and returns its squared length. Prices that cannot fall further do not count.
func steer(direction, shortfall, prices []float64) (length float64) {
	against, apart := 0.0, 1e-9
	for item, old := range direction {
		if change := shortfall[item] - old; prices[item] > 0 || old > 0 || shortfall[item] > 0 {
			against, apart = against-old*change, apart+change*change
		}
	}
	share := max(0.05, min(0.5, against/apart))
	for item, old := range direction {
		step := old + share*(shortfall[item]-old)
		if direction[item] = step; prices[item] > 0 || step > 0 {
			length += step * step
		}
	}
	return length
}

// shortfall is, for each item, one less the number of its holders that are worth taking.
func (r *relaxation) shortfall(m *meter, into []float64) {
	for item := range into {
		into[item] = 1
	}
	room := r.room
	take := func(set int) {
		if r.in.origin[set] == gap {
			room.gaps--
		} else {
			room.sets--
		}
		for _, item := range r.in.sets.At(set) {
			into[item]--
		}
	}
	for set, cost := range r.reduced {
		if cost < 0 {
			take(set)
		}
	}
	// Sets that tie at the toll fill what room is left.
	for set := 0; r.room != fullCover && set < len(r.reduced); set++ {
		if r.reduced[set] == 0 && room.admits(r.in.origin[set]) {
			take(set)
		}
	}
	m.spend(len(r.reduced) + 6*len(into))
}

func (q quota) admits(origin int32) bool {
	if origin == gap {
		return q.gaps > 0
	}
	return q.sets > 0
}

// hopeless marks the sets that no selection costing cutoff or less can hold.
func (r *relaxation) hopeless(cutoff float64) []bool {
	gone := make([]bool, len(r.reduced))
	for set, cost := range r.reduced {
		gone[set] = r.bound+cost > cutoff || r.in.cost[set] > cutoff || !r.room.admits(r.in.origin[set])
	}
	return gone
}

// nthLowest returns the value that sorting would put at index n. It reorders values.
func nthLowest(values []float64, n int) float64 {
	return partial.Select(values, n, func(a, b float64) bool { return a < b })
}
