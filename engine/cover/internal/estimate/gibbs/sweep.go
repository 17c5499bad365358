package gibbs

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

const (
	// teamSize is how many chains sweep together, which is about as many reads as a core can wait for at once.
	teamSize = 16
	// teamItems is the most items for which several chains' states fit in a core's cache together.
	teamItems = 2048
	// The more critical items a member has, the less likely it has a stand-in. So most sweeps visit only those with up to
	// looseShare of the items per member, one in wideOneIn goes up to wideShare, and the first of a step visits all.
	looseShare, wideShare, wideOneIn = 0.8, 1.1, 4
)

// Team is how many chains are best stepped together.
func (m *Model) Team() int {
	if m.latency == 0 || m.partial || len(m.empty) > teamItems {
		return 1
	}
	return teamSize
}

// Step moves each chain of a team just as it would move alone. Chains at an infinite beta make so many sweeps, and others
// one. size is about that of a cover, and must not depend on the current selections.
func Step(size, sweeps int, team ...*Chain) {
	sweeping := make([]*Chain, 0, teamSize)
	for _, c := range team {
		switch {
		case !math.IsInf(c.beta, 1):
			c.metropolisSweep(size)
		case c.partial:
			for i := 0; i < sweeps && c.Job.Err() == nil; i++ {
				c.metropolisSweep(size)
			}
		default:
			if c.sweep = (sweep{size: size, count: sweeps, position: -1, mostCritical: math.MaxUint8}); c.nextMember() {
				sweeping = append(sweeping, c)
			}
		}
	}
	// Each stage of an update asks for the memory that the next one reads, and the other chains move while it comes.
	for len(sweeping) > 0 {
		for _, c := range sweeping {
			c.drawStandIn()
		}
		for _, c := range sweeping {
			c.readStandIn()
		}
		for i := 0; i < len(sweeping) && len(team) > 1; i++ {
			vec.Prefetch(team[0].sets.At(int(sweeping[i].sweep.standIn)))
		}
		still := sweeping[:0]
		for _, c := range sweeping {
			if c.giveWay(); c.nextMember() {
				still = append(still, c)
			}
		}
		sweeping = still
	}
}

// sweep is a chain's place in its Gibbs sweeps. In each update, a member of a cover gives way to any entity that holds its critical items.
type sweep struct {
	size, count, done int
	// An update leaves its member's critical items as they were, so whether it is visited may depend on them.
	mostCritical uint8
	position     int
	slot         *slot
	// drawn begins at the entity drawn. skip is 1 if the member's own copy is passed over.
	drawn         list
	skip, standIn int32
}

// nextMember begins an update, unless the sweeps are over. It passes over members that still have no stand-in.
func (c *Chain) nextMember() bool {
	for u := &c.sweep; ; u.position = -1 {
		for at, id := range c.order[u.position+1 : c.size] {
			if s := &c.slots[id]; uint8(s.key) <= u.mostCritical && s.key^s.listKey|uint64(len(s.list)-1) != 0 {
				u.position, u.slot = u.position+1+at, s
				vec.PrefetchAt(c.cache.home(s.key))
				return true
			}
		}
		if c.Steps += 10 + 2*int64(c.size); u.done%wideOneIn == 0 {
			c.birthsAndDeaths(u.size)
		}
		share := looseShare
		if u.done++; u.done == u.count || c.Job.Err() != nil {
			return false
		} else if u.done%wideOneIn == 0 {
			share = wideShare
		}
		u.mostCritical = uint8(min(math.MaxUint8, share*float64(len(c.items))/float64(max(1, u.size))))
	}
}

// drawStandIn mostly passes over the member itself, which mixes faster than a free draw
// (Metropolised Gibbs sampling). One draw in freeOneIn is free, or pairs would alternate in lockstep.
func (c *Chain) drawStandIn() {
	const freeOneIn = 8
	u, random := &c.sweep, c.random()
	standIns := c.standIns(u.slot)
	c.Steps += 15
	u.skip = int32(uint32((1-len(standIns))&-int(random%freeOneIn)) >> 31)
	u.drawn = standIns[random>>32*uint64(len(standIns)-int(u.skip))>>32:]
	vec.PrefetchAt(&u.drawn[0])
}

// readStandIn skips by moving the entities from the member's on by one.
func (c *Chain) readStandIn() {
	u := &c.sweep
	u.standIn = u.drawn[u.skip&((u.slot.set-1-u.drawn[0])>>31)]
}

// giveWay ends an update. Only under demands can another member hold a critical item.
func (c *Chain) giveWay() {
	switch u := &c.sweep; {
	case u.standIn == u.slot.set || (u.slot.key == 0 || c.demands) && c.taken(u.standIn):
	case c.demands:
		c.replace(c.order[u.position], u.standIn)
	default:
		c.standIn(c.order[u.position], u.standIn)
	}
}

// standIns lists the entities that hold a member's critical items, and that the budget allows in its place.
func (c *Chain) standIns(s *slot) list {
	if s.key != s.listKey {
		s.listKey, c.Steps, c.lookUps = s.key, c.Steps+10+c.latency/2, c.lookUps+1
		// Most lists are in the cache, and then the items need not be spelled out.
		if s.list = c.lookUp(s.key); s.list == nil {
			c.scratch = c.scratch[:0]
			for _, item := range c.sets.At(int(s.set)) {
				if c.critical(c.items[item].missing) {
					c.scratch = append(c.scratch, item)
				}
			}
			s.list = c.holdersOf(c.scratch, s.key)
		}
	}
	if c.cost == nil {
		return s.list
	}
	return c.affordable(s.list, c.budget-c.spent+c.cost[s.set])
}
