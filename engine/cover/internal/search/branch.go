package search

import (
	"cmp"
	"math"
	"slices"
)

const nodeRounds = 12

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

// tree is a depth-first branch and bound. Each level holds its own smaller
// instance and pays steps for it, so the deadline also bounds depth and memory.
type tree struct {
	*meter
	best     *incumbent
	deadline int
	path     []int32
}

// exhaust improves best from the selections of in, and says whether it ruled out all others.
func exhaust(m *meter, best *incumbent, in *instance, room quota, prices []float64, deadline int) bool {
	t := tree{meter: m, best: best, deadline: deadline}
	return t.visit(in, room, slices.Clone(prices), 0)
}

func (t *tree) visit(in *instance, room quota, prices []float64, spent float64) (finished bool) {
	if in.items == 0 {
		t.best.offer(t.path, spent)
		return true
	}
	if !t.before(t.deadline) {
		return false
	}
	r := relax(t.meter, in, room, prices)
	r.ascend(t.meter, t.best.cutoff()-spent, nodeRounds, t.deadline)
	if r.bound > t.best.cutoff()-spent {
		return true
	}
	gone := r.hopeless(t.best.cutoff() - spent)
	holders, last := make([]int32, in.items), make([]int32, in.items)
	for set := range gone {
		if !gone[set] {
			for _, item := range in.sets.At(set) {
				holders[item]++
				last[item] = int32(set)
			}
		}
	}
	t.spend(in.size())
	scarcest := 0
	var sole []int32
	for item, count := range holders {
		if count == 0 {
			return true
		}
		if count == 1 && !gone[last[item]] {
			sole, gone[last[item]] = append(sole, last[item]), true
		}
		if count < holders[scarcest] || count == holders[scarcest] && prices[item] > prices[scarcest] {
			scarcest = item
		}
	}
	if sole != nil {
		return t.descend(r, gone, spent, sole...)
	}
	// Each branch takes one holder of the scarcest item and leaves out those tried before it.
	bound := r.bound
	for _, set := range r.holdersByPromise(int32(scarcest), gone) {
		if bound+max(0, r.reduced[set]) > t.best.cutoff()-spent {
			break
		}
		gone[set] = true
		if !t.descend(r, gone, spent, set) {
			return false
		}
		bound -= min(0, r.reduced[set])
	}
	return true
}

// descend visits what is left once the given sets are taken.
func (t *tree) descend(r *relaxation, gone []bool, spent float64, taken ...int32) (finished bool) {
	in, room, depth := r.in, r.room, len(t.path)
	defer func() { t.path = t.path[:depth] }()
	held := make([]bool, in.items)
	for _, set := range taken {
		switch origin := in.origin[set]; {
		case !room.admits(origin):
			return true
		case origin == gap:
			room.gaps--
		case room != fullCover:
			room.sets--
		}
		in.mark(held, set)
		t.path, spent = append(t.path, in.origin[set]), spent+in.cost[set]
	}
	if spent > t.best.cutoff() {
		return true
	}
	prices := make([]float64, 0, in.items)
	for item, price := range r.prices {
		if !held[item] {
			prices = append(prices, price)
		}
	}
	t.spend(2*in.size() + 200)
	return t.visit(in.without(gone, held), room, prices, spent)
}

func (r *relaxation) holdersByPromise(item int32, gone []bool) (holders []int32) {
	for set := range gone {
		if !gone[set] && slices.Contains(r.in.sets.At(set), item) {
			holders = append(holders, int32(set))
		}
	}
	slices.SortFunc(holders, func(a, b int32) int { return cmp.Or(cmp.Compare(r.reduced[a], r.reduced[b]), int(a-b)) })
	return holders
}
