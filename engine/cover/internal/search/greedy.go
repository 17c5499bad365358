package search

import (
	"cmp"
	"math"
	"slices"
)

// greedy picks up to limit sets, each time one that is within a tenth of the
// lowest cost per new item. That slack lets a few sweeps do the work of a heap.
func greedy(m *meter, in *instance, limit int) []int32 {
	held := make([]bool, in.items)
	// A set's rate only rises, so a stale one is a lower bound.
	rate, lowest := make([]float64, len(in.origin)), math.Inf(1)
	for set := range rate {
		rate[set] = in.cost[set] / float64(len(in.sets.At(set)))
		lowest = min(lowest, rate[set])
	}
	var chosen []int32
	for open := in.items; open > 0 && !math.IsInf(lowest, 1) && m.err == nil; {
		accept := lowest * 1.1
		lowest = math.Inf(1)
		for set := range rate {
			if rate[set] <= accept {
				gain := 0
				for _, item := range in.sets.At(set) {
					if !held[item] {
						gain++
					}
				}
				m.spend(len(in.sets.At(set)))
				if rate[set] = math.Inf(1); gain > 0 {
					rate[set] = in.cost[set] / float64(gain)
				}
				if rate[set] <= accept {
					in.mark(held, int32(set))
					chosen, open = append(chosen, int32(set)), open-gain
					if open == 0 || len(chosen) == limit {
						return withoutSpares(in, chosen)
					}
				}
			}
			if rate[set] < lowest {
				lowest = rate[set]
			}
		}
		m.spend(len(rate))
	}
	return chosen
}

// scarcestFirst gives each open item in turn its best holder, and values an item
// the more the fewer hold it. Among many equal sets that wastes far less than
// greedy does, since the items left for the end come in every combination.
func scarcestFirst(m *meter, in *instance) (chosen []int32) {
	holders := in.holders()
	order, worth := make([]int32, in.items), make([]float64, in.items)
	for item := range order {
		order[item], worth[item] = int32(item), 1/math.Cbrt(float64(len(holders.At(item))))
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(worth[b], worth[a]) })
	for _, item := range order {
		if worth[item] == 0 || m.err != nil {
			continue
		}
		best, most := int32(0), -1.0
		for _, set := range holders.At(int(item)) {
			gain := 0.0
			for _, held := range in.sets.At(int(set)) {
				gain += worth[held]
			}
			if gain /= in.cost[set]; gain > most {
				best, most = set, gain
			}
			m.spend(len(in.sets.At(int(set))))
		}
		for _, held := range in.sets.At(int(best)) {
			worth[held] = 0
		}
		chosen = append(chosen, best)
	}
	return withoutSpares(in, chosen)
}

// withoutSpares drops the members that add no item, the dearest first.
func withoutSpares(in *instance, chosen []int32) []int32 {
	times := make([]int32, in.items)
	for _, set := range chosen {
		for _, item := range in.sets.At(int(set)) {
			times[item]++
		}
	}
	slices.SortFunc(chosen, func(a, b int32) int { return cmp.Or(cmp.Compare(in.cost[b], in.cost[a]), int(b-a)) })
	return slices.DeleteFunc(chosen, func(set int32) bool {
		items := in.sets.At(int(set))
		if slices.ContainsFunc(items, func(item int32) bool { return times[item] == 1 }) {
			return false
		}
		for _, item := range items {
			times[item]--
		}
		return true
	})
}
