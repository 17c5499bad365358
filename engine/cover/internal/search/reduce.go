package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// reducePasses bounds the work on reductions, in passes over the instance.
const reducePasses = 64

// reduce returns the origins of sets that some cheapest cover holds, and the problem that they leave.
func reduce(m *meter, in *instance) (taken []int32, rest *instance) {
	deadline := m.steps + reducePasses*in.size()
	for before := in.size() + 1; in.items > 0 && in.size() < before && m.before(deadline); {
		before = in.size()
		in = undominated(m, in, m.steps+(deadline-m.steps)/2)
		holders, open := in.holders(), slices.Repeat([]bool{true}, in.items)
		for item := range open {
			if sole := holders.At(item); len(sole) == 1 && open[item] {
				taken = append(taken, in.origin[sole[0]])
				for _, held := range in.sets.At(int(sole[0])) {
					open[held] = false
				}
			}
		}
		m.spend(8 * in.size())
		reduction, err := in.system().Reduce(m.job, open)
		if m.err = cmp.Or(m.err, err); m.err != nil {
			return nil, in
		}
		in = in.merged(&reduction)
	}
	return taken, in
}

func (in *instance) system() *sets.System {
	return &sets.System{Items: in.items, Sets: in.sets, Copies: slices.Repeat([]int{1}, len(in.origin))}
}

// merged lets the cheapest set stand for those that a reduction made equal.
func (in *instance) merged(reduction *sets.Reduction) *instance {
	count := len(reduction.Copies)
	rest := &instance{items: reduction.Items, sets: reduction.Sets, origin: make([]int32, count), cost: slices.Repeat([]float64{math.Inf(1)}, count)}
	for from, set := range reduction.SetOf {
		if set != sets.NoSet && in.cost[from] < rest.cost[set] {
			rest.origin[set], rest.cost[set] = in.origin[from], in.cost[from]
		}
	}
	return rest
}

// undominated drops the sets whose items another holds at no greater cost, as
// far as the deadline allows. Of equals the first stays.
func undominated(m *meter, in *instance, deadline int) *instance {
	holders := in.holders()
	gone := make([]bool, len(in.origin))
	// A signature has bit i%64 set for each item i.
	signatures, longest := make([]uint64, len(gone)), 0
	for set := range signatures {
		signatures[set], longest = signature(in.sets.At(set)), max(longest, len(in.sets.At(set)))
	}
	m.spend(3 * in.size())
	for set := len(gone) - 1; set >= 0 && m.before(deadline); set-- {
		items := in.sets.At(set)
		if len(items) == longest {
			continue
		}
		rivals := holders.At(int(items[0]))
		for _, item := range items[1:] {
			if sharing := holders.At(int(item)); len(sharing) < len(rivals) {
				rivals = sharing
			}
		}
		steps, own := len(items), signatures[set]
		for _, rival := range rivals {
			if steps++; own&^signatures[rival] == 0 && int(rival) != set && !gone[rival] && in.cost[rival] <= in.cost[set] {
				if gone[set] = isWithin(items, in.sets.At(int(rival)), &steps); gone[set] {
					break
				}
			}
		}
		m.spend(steps)
	}
	return in.without(gone, nil)
}

func signature(items []int32) (mask uint64) {
	for _, item := range items {
		mask |= 1 << (item & 63)
	}
	return mask
}

func isWithin(small, large []int32, steps *int) bool {
	for ; len(small) > 0 && len(small) <= len(large) && small[0] >= large[0]; large = large[1:] {
		if *steps++; small[0] == large[0] {
			small = small[1:]
		}
	}
	return len(small) == 0
}

// components splits an instance into parts that share no item.
func components(in *instance) (parts []*instance) {
	for _, component := range in.system().Components() {
		part := &instance{items: component.Items, sets: component.Sets, origin: in.origins(component.Origin)}
		for _, set := range component.Origin {
			part.cost = append(part.cost, in.cost[set])
		}
		parts = append(parts, part)
	}
	return parts
}
