package gibbs

import "slices"

// taken says, with the right odds, whether a random copy of set is a member already.
func (c *Chain) taken(set int32) bool {
	used := c.copiesUsed(set)
	return used > 0 && c.Below(int(c.Copies[set])) < int(used)
}

func (c *Chain) copiesUsed(set int32) (used int32) {
	if c.usedMask != 0 {
		return c.used[set]
	}
	for _, id := range c.order[:c.size] {
		if c.slots[id].set == set {
			used++
		}
	}
	return used
}

func (c *Chain) push(set int32) {
	if c.size == len(c.order) {
		c.order, c.slots = append(c.order, int32(len(c.slots))), append(c.slots, slot{})
	}
	id := c.order[c.size]
	c.slots[id], c.size = slot{set: set, list: c.everyone}, c.size+1
	c.shift(id, set, 1)
}

// add puts the new member at a random position, which keeps sweeps in a fixed order fair. It returns the slot.
func (c *Chain) add(set int32) int32 {
	c.push(set)
	last, anywhere := c.size-1, c.Below(c.size)
	c.order[last], c.order[anywhere] = c.order[anywhere], c.order[last]
	return c.order[anywhere]
}

// drop removes the member at a position, and moves the last one there.
func (c *Chain) drop(position int) {
	id := c.order[position]
	c.shift(id, c.slots[id].set, -1)
	c.size--
	c.order[position], c.order[c.size] = c.order[c.size], id
}

// replace adds first where it can, so that items which both sets hold never become holes.
func (c *Chain) replace(id, set int32) {
	old := c.slots[id].set
	if c.slots[id].set = set; c.demands {
		c.shift(id, old, -1)
		c.shift(id, set, 1)
	} else {
		c.shift(id, set, 1)
		c.shift(id, old, -1)
	}
}

// standIn is a faster replace, for a cover without demands and a set that holds the member's critical items.
func (c *Chain) standIn(id, set int32) {
	old, items, slots := c.slots[id].set, c.items, c.slots
	left, entered := c.sets.At(int(old)), c.sets.At(int(set))
	slots[id].set, c.spent = set, c.spent+c.costOf(set)-c.costOf(old)
	c.used[old&c.usedMask]--
	c.used[set&c.usedMask]++
	c.Steps += 10 + c.latency + (2+c.itemSteps)*int64(len(entered))
	for _, item := range entered {
		state := &items[item]
		slots[state.soleOwner()].change(state, -1)
		state.missing, state.owner = state.missing-1, state.owner^id
	}
	for _, item := range left {
		state := &items[item]
		state.missing, state.owner = state.missing+1, state.owner^id
		slots[state.soleOwner()].change(state, 1)
	}
}

// shift brings a set into a slot (by 1) or takes it out (by -1).
func (c *Chain) shift(id, set int32, by int64) {
	held, items, slots := c.sets.At(int(set)), c.items, c.slots
	c.used[set&c.usedMask] += int32(by)
	c.spent += by * c.costOf(set)
	c.Steps += (10 + c.latency + (2+c.itemSteps)*int64(len(held))) / 2
	leaving := int32(by >> 1)
	for _, item := range held {
		state := &items[item]
		// These describe the item without the member.
		missing, owner := state.missing-leaving, state.owner^id&leaving
		state.missing, state.owner = state.missing-int32(by), state.owner^id
		if c.demands {
			c.shiftOwners(id, item, missing, by)
		} else if missing <= 0 {
			slots[owner&^(missing>>31)].change(state, -by)
		}
		if missing <= 0 || !c.critical(missing-1) {
			continue
		}
		slots[id].change(state, by)
		if c.deficit -= by * state.value; missing == 1 && by > 0 {
			c.holes.Remove(item)
		} else if missing == 1 {
			c.holes.Add(item)
		}
	}
}

// shiftOwners tells an item's other holders of a shift, where it can be critical to several.
func (c *Chain) shiftOwners(id, item, missing int32, by int64) {
	owners := c.owners[item]
	if by < 0 {
		at, last := slices.Index(owners, id), len(owners)-1
		owners[at], owners = owners[last], owners[:last]
		c.Steps += 20 + int64(at/2)
	}
	for i, relief := 0, c.relief(missing); relief != 0 && i < len(owners); i++ {
		c.slots[owners[i]].change(&c.items[item], -relief*by)
	}
	if c.owners[item] = owners; by > 0 {
		c.owners[item] = append(owners, id)
	}
}

// relief is 1 if one more holder ends an item's being critical, -1 if it starts that, and else 0.
func (m *Model) relief(missing int32) int64 {
	switch {
	case missing == 0:
		return 1
	case missing == 1 && m.partial:
		return -1
	}
	return 0
}
