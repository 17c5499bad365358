package chain

import (
	"math/bits"
	"slices"
)

// candidates lists the sets that hold all of some items, ready to be drawn in
// proportion to their copies. It never changes once built.
type candidates struct {
	key     uint64  // the items' keys, xored
	copies  float64 // entities in all
	choices []choice
	// reach has bit item%256 clear only if no candidate holds the item.
	reach [4]uint64
}

// choice is one cell of Walker's alias table.
type choice struct {
	set, alias int32
	keep       uint32
}

// always is the keep of a cell whose alias a free draw never takes.
const always = 1<<32 - 1

// shortList is the length up to which a list is cheaper to scan than to look up.
const shortList = 12

func (c *candidates) draw(random uint64) int32 {
	index, rest := bits.Mul64(random, uint64(len(c.choices)))
	cell := &c.choices[index]
	set := cell.set
	if uint32(rest>>32) > cell.keep {
		set = cell.alias
	}
	return set
}

// same, in a moving cell, stands for the member's own set.
const same = -1

// stay serves all members that no other set can replace. Being shared, it is never far in memory.
var stay = []choice{{set: same, alias: same}}

// movingCells are the cells for choice.next. Among equals, always moving to
// another is as fair as a free draw, and mixes faster. So the last is left out,
// and takes the place of whichever is the member. The capacity still counts it.
func (c *candidates) movingCells() []choice {
	if c == nil || len(c.choices) == 1 {
		return stay
	}
	cells := slices.Clip(c.choices)
	if c.copies == float64(len(cells)) {
		return cells[:len(cells)-1]
	}
	return cells
}

// next picks from a moving cell, given 32 random bits and the member's set.
func (c *choice) next(random uint32, old int32) int32 {
	set, alias, keep := c.set, c.alias, int64(c.keep)
	if int64(set^old)|(keep^always) == 0 {
		keep = -1
	}
	if int64(random) > keep {
		set = alias
	}
	if set == same {
		set = old
	}
	return set
}

func (c *candidates) mayHold(item int32) bool { return c.reach[item>>6&3]>>(item&63)&1 != 0 }

// newCandidates takes over choices, of which only the sets are filled in.
func (m *model) newCandidates(key uint64, choices []choice) *candidates {
	c := &candidates{key: key, choices: choices}
	if len(choices) > shortList {
		c.reach = [4]uint64{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1}
	}
	for i := range choices {
		set := choices[i].set
		choices[i].alias, choices[i].keep = set, always
		c.copies += m.copies[set]
		if len(choices) <= shortList {
			for _, item := range m.sets.At(int(set)) {
				c.reach[item>>6&3] |= 1 << (item & 63)
			}
		}
	}
	if c.copies > float64(len(choices)) {
		m.fillAliases(choices, float64(len(choices))/c.copies)
		return c
	}
	for i := range choices {
		choices[i].alias = choices[len(choices)-1].set
	}
	return c
}

// fillAliases sweeps once over the light cells and once over the heavy ones,
// so it needs no work lists. A heavy cell that has given too much turns light.
func (m *model) fillAliases(choices []choice, scale float64) {
	mass := func(i int) float64 { return m.copies[choices[i].set] * scale }
	next := func(from int, heavy bool) int {
		for from < len(choices) && mass(from) > 1 != heavy {
			from++
		}
		return from
	}
	share := func(cell, donor int, kept float64) {
		choices[cell].keep, choices[cell].alias = uint32(max(0, kept)*(always-1)), choices[donor].set
	}
	light := next(0, false)
	owed, debtor := 0.0, -1
	for heavy := next(0, true); heavy < len(choices); heavy = next(heavy+1, true) {
		if debtor >= 0 {
			share(debtor, heavy, 1-owed)
		}
		left := mass(heavy) - owed
		for ; left > 1 && light < len(choices); light = next(light+1, false) {
			share(light, heavy, mass(light))
			left -= 1 - mass(light)
		}
		owed, debtor = max(0, 1-left), heavy
	}
}

// standIns finds the candidates for some of a member's items, once the cache has
// failed. The items ascend, and so come rarest first, and their keys xor to key.
// It returns nil, or a list of one entity, if only the member holds them all.
func (m *model) standIns(items []int32, key uint64) *candidates {
	list, rest := m.descend(items)
	// Large sets of items hardly ever come twice, and seldom have a second holder.
	if len(items) > fewItems {
		holders := 0.0
		for i := 0; i < len(list.choices) && holders <= 1; i++ {
			if set := list.choices[i].set; m.holdsAll(set, rest) {
				holders += m.copies[set]
			}
		}
		if holders == 1 {
			return nil
		}
	}
	return m.filter(list, rest, key)
}

// descend narrows by the first items until the list is short. Those lists are
// worth keeping, as other sets of items start alike.
func (m *model) descend(items []int32) (list *candidates, rest []int32) {
	list = m.everyone
	for len(items) > 1 && len(list.choices) > 3*shortList {
		list, items = m.narrow(list, items[0]), items[1:]
	}
	return list, items
}

// narrow returns those of list that also hold item, which is not among its items.
func (m *model) narrow(list *candidates, item int32) *candidates {
	key := list.key ^ m.keys[item]
	if found := m.cache.get(key); found != nil {
		return found
	}
	return m.filter(list, []int32{item}, key)
}

func (m *model) filter(list *candidates, items []int32, key uint64) *candidates {
	var choices []choice
	if list == m.everyone && len(items) == 1 {
		holders := m.holders.At(int(items[0]))
		choices = make([]choice, len(holders))
		for i, set := range holders {
			choices[i].set = set
		}
	} else {
		kept := make([]choice, 0, 256)
		for i := range list.choices {
			if set := list.choices[i].set; m.holdsAll(set, items) {
				kept = append(kept, choice{set: set})
			}
		}
		choices = slices.Clone(kept)
	}
	found := m.newCandidates(key, choices)
	m.cache.put(found)
	return found
}

func (m *model) holdsAll(set int32, items []int32) bool {
	for _, item := range items {
		if !m.holds(set, item) {
			return false
		}
	}
	return true
}

func (m *model) holds(set, item int32) bool {
	if row := m.holderBits[item]; row != nil {
		return row[set>>6]>>(set&63)&1 != 0
	}
	_, found := slices.BinarySearch(m.sets.At(int(set)), item)
	return found
}
