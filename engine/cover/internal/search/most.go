package search

import (
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Most looks for at most k sets that hold the most items, and of those the
// cheapest. k is at least 1; cost and effort are as for Cheapest.
func Most(j *job.Job, system *sets.System, cost []float64, k int, effort float64) (Result, error) {
	m := &meter{job: j}
	return finish(m, system, func() Result {
		unit, priced := newInstance(system, nil), newInstance(system, cost)
		steps := budget(system, thoroughSteps, effort) / 2
		widest, proven := mostItems(m, unit, k, steps)
		if m.err != nil {
			return Result{}
		}
		best := &incumbent{sets: widest.sets, cost: priced.costOf(widest.sets), grain: grainOf(priced.cost)}
		if widest.cost == 0 {
			if unlimited := bestCover(m, system, cost, steps); len(unlimited.Sets) <= k {
				best.offer(unlimited.Sets, priced.costOf(unlimited.Sets))
				return Result{Sets: withoutSpares(priced, best.sets), Proven: unlimited.Proven}
			}
		}
		// Without costs there is no more to do: while an item is open, no place among the k is spare.
		if cost == nil || m.err != nil {
			return Result{Sets: withoutSpares(unit, best.sets), Proven: proven && widest.cost > 0}
		}
		proven = cheapestOfWidest(m, priced, best, quota{sets: k, gaps: int(widest.cost)}, steps) && proven
		return Result{Sets: withoutSpares(priced, best.sets), Proven: proven}
	})
}

// mostItems takes unit costs. The cost of its result is the number of items left open.
func mostItems(m *meter, whole *instance, k, steps int) (best *incumbent, proven bool) {
	deadline := m.steps + steps
	best = &incumbent{sets: greedy(m, whole, k), grain: 1}
	if best.cost = whole.leftOpen(best.sets); best.cost == 0 {
		return best, true
	}
	in := undominated(m, whole, m.steps+steps/4)
	gapped, room := in.withGaps(1), quota{sets: k, gaps: in.items}
	clear(gapped.cost[:len(in.cost)])
	root := relax(m, gapped, room, slices.Repeat([]float64{1}, in.items))
	root.tighten(m, best.cutoff(), m.steps+steps/4)
	if root.bound <= 0.5 {
		if cover := smallest(m, whole.system(), steps/2); len(cover.Sets) <= k {
			return &incumbent{sets: cover.Sets}, true
		}
	}
	if root.bound > best.cutoff() || m.err != nil {
		return best, true
	}
	core := root.core(m, gapped, nil)
	// The walk knows no gaps, and the core may hold some item only through its gap.
	gone := slices.Repeat([]bool{true}, len(in.origin))
	for _, set := range in.places(core.origin) {
		gone[set] = false
	}
	walkable := in.without(gone, nil)
	if !walkable.isCoverable() {
		walkable = in
	}
	local := newWalk(m, walkable, greedy(m, walkable, k))
	return best, exhaust(m, best, root, core, gapped, deadline, func(until int) { local.widen(best, k, root.bound, until) })
}

// cheapestOfWidest lowers the cost of best among the selections that fit the room.
func cheapestOfWidest(m *meter, whole *instance, best *incumbent, room quota, steps int) (proven bool) {
	deadline := m.steps + steps
	local := newWalk(m, whole, best.sets)
	local.bargain(m.steps + steps/4)
	best.offer(local.members.list, whole.costOf(local.members.list))
	gapped := undominated(m, whole, m.steps+steps/4).withGaps(0)
	root := relax(m, gapped, room, nil)
	root.tighten(m, best.cutoff(), m.steps+steps/4)
	return best.cost == 0 || exhaust(m, best, root, root.core(m, gapped, nil), gapped, deadline, func(int) {})
}

// withGaps adds a gap of the given cost for each item.
func (in *instance) withGaps(cost float64) *instance {
	gapped := &instance{
		items:  in.items,
		sets:   sets.Lists{Start: slices.Clone(in.sets.Start), Values: slices.Clone(in.sets.Values)},
		cost:   slices.Concat(in.cost, slices.Repeat([]float64{cost}, in.items)),
		origin: slices.Concat(in.origin, slices.Repeat([]int32{gap}, in.items)),
	}
	for item := range int32(in.items) {
		gapped.sets.Append([]int32{item})
	}
	return gapped
}

func (in *instance) leftOpen(chosen []int32) (open float64) {
	held := make([]bool, in.items)
	for _, set := range chosen {
		in.mark(held, set)
	}
	for _, isHeld := range held {
		if !isHeld {
			open++
		}
	}
	return open
}

// widen walks among selections of k sets, and keeps the one that leaves the fewest items open.
// Weights stay even, since some items will have to stay open.
func (w *walk) widen(best *incumbent, k int, bound float64, deadline int) {
	for ; max(0, bound) <= best.cutoff() && w.before(deadline); w.moves++ {
		for len(w.members.list) < k && len(w.open.list) > 0 && w.err == nil {
			w.add(w.strongest())
		}
		if open := float64(len(w.open.list)); open <= best.cutoff() {
			best.offer(w.in.origins(w.members.list), open)
		}
		w.remove(w.weakest())
	}
}

// bargain swaps members for cheaper sets while that leaves no more items open.
func (w *walk) bargain(deadline int) {
	for improved := true; improved; {
		improved = false
		for _, member := range slices.Clone(w.members.list) {
			if !w.before(deadline) {
				return
			}
			loss, best := w.score[member], member
			w.remove(member)
			for set, gain := range w.score {
				if gain >= loss && w.in.cost[set] < w.in.cost[best] && !w.members.has(int32(set)) {
					best, improved = int32(set), true
				}
			}
			w.spend(len(w.score))
			w.add(best)
		}
	}
}
