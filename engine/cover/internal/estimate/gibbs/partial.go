package gibbs

// gains finds the stand-ins in a partial cover. There an entity will do in a
// member's place if it gains enough, from the member's items and from the holes.
type gains struct {
	// gain is the weight that each set would add. It is zero between observations.
	gain []int64
	// touched lists the sets with a gain, and strong those that gain enough from the holes alone to replace some member.
	touched, strong, found []int32
}

// weighHoles gives each set its gain from the holes, until the function returned is called.
func (c *Chain) weighHoles() (undo func()) {
	g := &c.gains
	if g.touched, g.strong = g.touched[:0], g.strong[:0]; g.gain == nil {
		g.gain = make([]int64, len(c.Copies))
	}
	for _, item := range c.holes.List {
		if state := &c.items[item]; state.missing == 1 {
			c.offer(item, state.value)
		}
	}
	leastNeed := int64(1) << 62
	for _, id := range c.order[:c.size] {
		if need := c.deficit + c.slots[id].loss - c.slack; need > 0 {
			leastNeed = min(leastNeed, need)
		}
	}
	for _, set := range g.touched {
		if g.gain[set] >= leastNeed {
			g.strong = append(g.strong, set)
		}
	}
	return func() {
		for _, set := range g.touched {
			g.gain[set] = 0
		}
	}
}

// offer adds value to the gain of an item's holders, and lists those that had none.
func (c *Chain) offer(item int32, value int64) {
	g, holders := &c.gains, c.holders.At(int(item))
	for _, set := range holders {
		if g.gain[set] == 0 {
			g.touched = append(g.touched, set)
		}
		g.gain[set] += value
	}
	c.Steps += 5 + 3*int64(len(holders))
}

// partialStandIns lists the affordable sets that would do in a member's place. It leaves the gains as they were.
func (c *Chain) partialStandIns(s *slot) []int32 {
	g, held, byHoles := &c.gains, c.sets.At(int(s.set)), len(c.gains.touched)
	need, limit := c.deficit+s.loss-c.slack, c.budget-c.spent+c.costOf(s.set)
	change := func(sign int64) {
		for _, item := range held {
			if state := &c.items[item]; c.relief(state.missing) != 0 {
				c.offer(item, sign*c.relief(state.missing)*state.value)
			}
		}
	}
	// A set may come up more than once, so those found have their gains negated for a while.
	collect := func(from []int32) {
		for _, set := range from {
			if g.gain[set] >= need && c.costOf(set) <= limit {
				g.found, g.gain[set] = append(g.found, set), -g.gain[set]
			}
		}
		c.Steps += int64(len(from))
	}
	change(1)
	g.found = g.found[:0]
	collect(g.strong)
	for _, item := range held {
		if c.items[item].missing == 0 {
			collect(c.holders.At(int(item)))
		}
	}
	for _, set := range g.found {
		g.gain[set] = -g.gain[set]
	}
	change(-1)
	g.touched = g.touched[:byHoles]
	return g.found
}
