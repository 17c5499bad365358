package search

import (
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	// coreHolders is how many holders of each item the searches work with, where there are many more.
	coreHolders   = 40
	pricedHolders = 8
	pricingRounds = 8
	rootRounds    = 150
)

func (in *instance) isWide() bool { return len(in.origin) > coreHolders*in.items/2 }

// tighten raises the bound of a whole instance. On a wide one the prices are
// tuned on a growing share of the sets, and only checked against all.
func (r *relaxation) tighten(m *meter, cutoff float64, deadline int) {
	if !r.in.isWide() {
		r.ascend(m, cutoff, min(rootRounds, 4*r.in.items), deadline)
		return
	}
	holders := r.in.holders()
	outside := slices.Repeat([]bool{true}, len(r.reduced))
	trial := r
	for round := 0; round < pricingRounds && r.bound <= cutoff && m.before(deadline); round++ {
		trial.admit(m, &holders, pricedHolders, outside)
		core := relax(m, r.in.without(outside, nil), r.room, slices.Clone(trial.prices))
		core.ascend(m, cutoff+0.5*(cutoff-r.bound), min(rootRounds/2, 2*r.in.items), deadline)
		if trial = relax(m, r.in, r.room, core.prices); trial.bound > r.bound {
			*r = *trial
		}
		if trial.bound >= core.bound*(1-1e-3) {
			break
		}
	}
}

// admit clears the flags of each item's count most promising holders.
func (r *relaxation) admit(m *meter, holders *sets.Lists, count int, outside []bool) {
	for item := 0; item < holders.Len() && m.err == nil; item++ {
		list := holders.At(item)
		r.scratch = r.scratch[:0]
		for _, set := range list {
			r.scratch = append(r.scratch, r.reduced[set])
		}
		last := min(count, len(list)) - 1
		limit, ties := nthLowest(r.scratch, last), 0
		for _, cost := range r.scratch[:last+1] {
			if cost == limit {
				ties++
			}
		}
		for _, set := range list {
			if r.reduced[set] == limit && ties > 0 && outside[set] {
				outside[set] = false
				ties--
			} else if r.reduced[set] < limit {
				outside[set] = false
			}
		}
		m.spend(5 * len(list))
	}
}

// core is the part of a wide instance that good covers most likely come from.
// If a selection is given, it has those sets and favours the ones that fit in with them.
func (r *relaxation) core(m *meter, in *instance, around []int32) *instance {
	if !in.isWide() {
		return in
	}
	holders := in.holders()
	outside := slices.Repeat([]bool{true}, len(in.origin))
	// Near ties go to sets of scarce items, which evens out the holders and makes moves cheap.
	prices := slices.Clone(r.prices)
	for item := range prices {
		count := float64(len(holders.At(item)) * in.items)
		prices[item] *= 1 - 0.3*count/(count+float64(len(holders.Values)))
	}
	promise := relax(m, in, r.room, prices)
	if around != nil {
		promise.chargeMisfits(m, around)
	}
	for _, set := range around {
		outside[set] = false
	}
	promise.admit(m, &holders, coreHolders, outside)
	return in.without(outside, nil)
}

// chargeMisfits makes a set the dearer the more members its items are spread over.
// Where thousands tie, those that few members must make way for are the ones of use.
func (r *relaxation) chargeMisfits(m *meter, members []int32) {
	const charge = 1.0 / 3
	owner, lastMet := make([]int, r.in.items), slices.Repeat([]int{-1}, len(members)+1)
	for i, set := range members {
		for _, item := range r.in.sets.At(int(set)) {
			owner[item] = i + 1
		}
	}
	for set, cost := range r.in.cost {
		items, owners := r.in.sets.At(set), 0
		for _, item := range items {
			if lastMet[owner[item]] != set {
				lastMet[owner[item]] = set
				owners++
			}
		}
		r.reduced[set] += charge * cost * float64(owners) / float64(len(items))
	}
	m.spend(r.in.size())
}
