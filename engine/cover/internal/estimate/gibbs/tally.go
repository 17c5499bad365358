package gibbs

import (
	"slices"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

// heldBackLists is how many long lists a tally holds credit back for. The longest are few, and come up again and again.
const heldBackLists = 1 << 11

// Tally gathers one chain's Rao-Blackwellised estimates of the scores. A member that the cover
// needs could as well be any entity that would do in its place, so all of those share its credit.
//
// Where the weights allow it, a score is a part common to all entities plus a premium
// for the covers that need the entity. Otherwise a redundant member gets its credit alone.
type Tally struct {
	Observations int
	// Sizes counts the observations of each size.
	Sizes map[int]float64

	ofSet  []float64 // for all its copies
	common float64
	// heldBack is a hash table of the credits that long lists get at the next Flush.
	heldBack []credit
}

// credit is due to each entity of a list.
type credit struct {
	key  uint64
	list list
	each float64
}

// Reset empties the tally.
func (t *Tally) Reset(m *Model) {
	if t.Observations, t.common, t.Sizes = 0, 0, map[int]float64{}; t.ofSet == nil {
		t.ofSet, t.heldBack = make([]float64, len(m.Copies)), make([]credit, min(heldBackLists, 1+len(m.everyone)))
	}
	clear(t.ofSet)
	clear(t.heldBack)
}

// Score is the mean for one of so many copies of a set, as of the last Flush.
func (t *Tally) Score(set int, copies float64) float64 {
	return (t.ofSet[set]/copies + t.common) / float64(t.Observations)
}

// Observe adds the chain's selection, which is a cover.
func (t *Tally) Observe(c *Chain) {
	w, share, commonShare := c.weights, 1.0, 0.0
	t.Observations++
	t.Sizes[c.size]++
	shared := w.premium != nil && c.cost == nil
	if shared {
		if share = w.premium[c.size-w.First]; w.decay > 0 {
			t.common += 1 - share
		} else {
			// The scores add up to the mean size of a cover.
			t.common, commonShare = t.common+float64(c.size)/float64(c.Entities()), share/float64(c.Entities())
		}
	}
	c.Steps += 20 + (20+c.latency)*int64(c.size)
	c.fetchStandIns()
	for _, id := range c.order[:c.size] {
		s := &c.slots[id]
		if c.deficit+s.loss <= c.slack {
			if !shared {
				t.ofSet[s.set]++
			}
			continue
		}
		// Under plain rules no stand-in is another member, since the items are this one's alone.
		if t.common -= commonShare; c.plain {
			t.holdBack(c, credit{s.key, s.list, share / float64(len(s.list))})
		} else {
			t.creditAmong(c, s, share)
		}
	}
}

// fetchStandIns brings the members' lists up to date, so that their waits for memory overlap.
func (c *Chain) fetchStandIns() {
	for _, id := range c.order[:c.size] {
		vec.PrefetchAt(c.cache.home(c.slots[id].key))
	}
	for _, id := range c.order[:c.size] {
		vec.PrefetchAt(&c.standIns(&c.slots[id])[0])
	}
}

// holdBack pays a credit now, unless its list is long. Of two lists that want one place in the table, the shorter is paid.
func (t *Tally) holdBack(c *Chain, due credit) {
	if held := &t.heldBack[due.key>>32*uint64(len(t.heldBack))>>32]; len(due.list) > shortList && held.key == due.key {
		held.each += due.each
		return
	} else if len(due.list) > max(shortList, len(held.list)) {
		*held, due = due, *held
	}
	t.pay(c, due)
}

func (t *Tally) pay(c *Chain, due credit) {
	for _, set := range due.list {
		t.ofSet[set] += due.each
	}
	c.Steps += (2 + c.latency/8) * int64(len(due.list))
}

// Flush pays the credits held back. It must come before the model's Settle.
func (t *Tally) Flush(c *Chain) {
	for _, due := range t.heldBack {
		t.pay(c, due)
	}
	clear(t.heldBack)
}

// creditAmong shares a member's credit with its stand-ins that are no members. It leaves out those
// that would cover a hole, since the member could not stand in for them in turn.
func (t *Tally) creditAmong(c *Chain, s *slot, share float64) {
	covers := func(item int32) bool { return c.items[item].missing == 1 && !c.holds(s.set, item) }
	among, free := c.scratch[:0], int32(1) // the member's own copy
	for l := c.standIns(s); len(l) > 0; l = l[c.Copies[l[0]]:] {
		if c.Steps += 8; c.partial {
			c.Steps += c.latency + 2*int64(len(c.sets.At(int(l[0]))))
		}
		if !c.partial || !slices.ContainsFunc(c.sets.At(int(l[0])), covers) {
			among, free = append(among, l[0]), free+c.Copies[l[0]]-c.copiesUsed(l[0])
		}
	}
	for _, set := range among {
		t.ofSet[set] += share * float64(c.Copies[set]-c.copiesUsed(set)) / float64(free)
	}
	t.ofSet[s.set], c.scratch = t.ofSet[s.set]+share/float64(free), among
}

// Occupy observes any selection, by its members alone. One beyond the largest size counts as of that size.
func (t *Tally) Occupy(c *Chain) {
	t.Observations++
	t.Sizes[min(c.size, c.weights.Last)]++
	for _, id := range c.order[:c.size] {
		t.ofSet[c.slots[id].set]++
	}
	c.Steps += (3 + c.latency) * int64(c.size)
}
