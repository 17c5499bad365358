package gibbs

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	// holeShare is how often a proposal aims at a hole, if there is one. The
	// other proposals are what lets a hole open, and so keep the moves reversible.
	holeShare = 0.75
	// blindShare is how many of those others draw any entity alike, which reaches sets with no item.
	blindShare = 0.25
)

// proposal draws an entity to join the selection: it picks an item, most often a
// hole, and then a holder. Holders are favoured in inverse proportion to their
// rank by merit, so the few that hold much are tried however many others there are.
type proposal struct {
	// cells has an alias table for each item, laid out like the model's holders.
	cells []aliasCell
	ofSet []setOdds
}

type aliasCell struct {
	set, alias int32
	keep       uint32
}

type setOdds struct {
	favour float64
	// unaimed is the probability of one copy under a proposal that aims at no hole.
	// most and sum are the largest and the total of its probabilities given each of its items.
	unaimed, most, sum float64
}

func (m *Model) newProposal(itemMerit []float64) proposal {
	type ranked struct {
		merit float64
		set   int32
	}
	bestFirst, meanCost := make([]ranked, len(m.Copies)), 0.0
	for set := range bestFirst {
		bestFirst[set].set = int32(set)
		for _, item := range m.sets.At(set) {
			bestFirst[set].merit += itemMerit[item]
		}
		meanCost += float64(m.costOf(int32(set))) / float64(len(m.Copies))
	}
	for set := range m.cost {
		const leastCost = 0.01 // of the mean, so that free sets still rank by their items
		bestFirst[set].merit /= float64(m.cost[set]+1) + leastCost*meanCost
	}
	slices.SortFunc(bestFirst, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.merit, a.merit), cmp.Compare(a.set, b.set)) })
	p := proposal{cells: make([]aliasCell, len(m.holders.Values)), ofSet: make([]setOdds, len(m.Copies))}
	// Ranks start at the number of items, since a cover may need that many entities.
	rank := len(m.empty)
	for _, next := range bestFirst {
		rank += int(m.Copies[next.set])
		p.ofSet[next.set].favour = 1 / float64(rank)
	}
	var masses []float64
	for item := range m.empty {
		holders, total := m.holders.At(item), 0.0
		masses = masses[:0]
		for _, set := range holders {
			masses = append(masses, float64(m.Copies[set])*p.ofSet[set].favour)
			total += masses[len(masses)-1]
		}
		m.empty[item].inverse = 1 / total
		fillAliases(p.cells[m.holders.Start[item]:][:len(holders)], holders, masses, float64(len(holders))/total)
	}
	for set := range p.ofSet {
		odds := &p.ofSet[set]
		for _, item := range m.sets.At(set) {
			odds.most, odds.sum = max(odds.most, odds.favour*m.empty[item].inverse), odds.sum+odds.favour*m.empty[item].inverse
		}
		odds.unaimed = blindShare/float64(m.Entities()) + (1-blindShare)*odds.sum/float64(max(1, len(m.empty)))
	}
	return p
}

// fillAliases builds Walker's alias table, where scale brings the mean mass to 1. It spoils masses.
func fillAliases(cells []aliasCell, holders []int32, masses []float64, scale float64) {
	var light, heavy []int32
	for i, set := range holders {
		cells[i] = aliasCell{set: set, alias: set}
		if masses[i] *= scale; masses[i] < 1 {
			light = append(light, int32(i))
		} else {
			heavy = append(heavy, int32(i))
		}
	}
	for ; len(light) > 0 && len(heavy) > 0; light = light[1:] {
		cell, donor := light[0], heavy[0]
		cells[cell].alias, cells[cell].keep = holders[donor], uint32(max(0, masses[cell])*(1<<32-1))
		if masses[donor] -= 1 - masses[cell]; masses[donor] < 1 {
			light, heavy = append(light, donor), heavy[1:]
		}
	}
}

// propose draws a set, or now and then none.
func (c *Chain) propose() int32 {
	c.Steps += 15 + c.latency
	var item int32
	const shareBits = 1 << 16
	switch random := c.random(); {
	case len(c.holes.List) > 0 && random%shareBits < holeShare*shareBits:
		item = c.holes.List[random>>32*uint64(len(c.holes.List))>>32]
	case random>>16%shareBits < blindShare*shareBits:
		return c.everyone[c.Below(c.Entities())]
	case len(c.items) == 0:
		return sets.NoSet
	default:
		item = int32(random >> 32 * uint64(len(c.items)) >> 32)
	}
	cells := c.proposal.cells[c.holders.Start[item]:c.holders.Start[item+1]]
	if len(cells) == 0 {
		return sets.NoSet
	}
	index, rest := bits.Mul64(c.random(), uint64(len(cells)))
	set, alias := cells[index].set, cells[index].alias
	if uint32(rest>>32) >= cells[index].keep {
		set = alias
	}
	return set
}

// chance is the probability that propose draws one given copy of a set.
// aim sums inverse over the holes that the set holds.
func (c *Chain) chance(set int32, aim float64) float64 {
	odds := &c.proposal.ofSet[set]
	if len(c.holes.List) == 0 {
		return odds.unaimed
	}
	return (1-holeShare)*odds.unaimed + holeShare*odds.favour*aim/float64(len(c.holes.List))
}

// mostChance bounds the chance of a set in any state with at least so many holes.
func (c *Chain) mostChance(set int32, holes int) float64 {
	odds := &c.proposal.ofSet[set]
	return odds.unaimed + holeShare*min(odds.most, odds.sum/float64(max(1, holes)))
}
