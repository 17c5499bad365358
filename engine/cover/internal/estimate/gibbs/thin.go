package gibbs

import "slices"

// Thin removes redundant members of a cover in random order, up to depth of them. It returns
// the chance, by Knuth's estimator, that 1, 2 and more blind removals would have left a cover.
// The chain must Load before it moves again.
func (c *Chain) Thin(depth int) (chances []float64) {
	const least = 1e-200 // far from underflow
	spare, stale := slices.Clone(c.order[:c.size]), true
	for chance := 1.0; len(chances) < depth && chance > least; {
		if stale {
			c.Steps += 2 * int64(len(spare))
			spare = slices.DeleteFunc(spare, func(id int32) bool { return c.deficit+c.slots[id].loss > c.slack })
		}
		if len(spare) == 0 {
			break
		}
		chance *= float64(len(spare)) / float64(c.size-len(chances))
		chances = append(chances, chance)
		at, last := c.Below(len(spare)), len(spare)-1
		id, set := spare[at], c.slots[spare[at]].set
		spare[at], spare = spare[last], spare[:last]
		c.shift(id, set, -1)
		stale = slices.ContainsFunc(c.sets.At(int(set)), func(item int32) bool { return c.items[item].missing >= 0 })
		c.Steps += 40
	}
	return chances
}
