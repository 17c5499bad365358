package gibbs

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

const (
	// exchangesEach is how many exchanges a sweep tries for each member.
	exchangesEach = 2
	// farRivals is how many random members an exchange may remove, besides those that overlap the newcomer.
	farRivals = 2
)

// probe describes what adding one set would do.
type probe struct {
	gain   int64 // the fall in the deficit
	filled int   // holes that the set holds
	aim    float64
	// rivals lists slots, and relief gives for each slot one more than twice the fall in its loss, or 0 if it is not listed.
	rivals []int32
	relief []int64
	odds   []float64
}

// examine fills in the probe. Its rivals are the members whose critical items the set would change.
func (c *Chain) examine(set int32) *probe {
	p, held := &c.probe, c.sets.At(int(set))
	for _, id := range p.rivals {
		p.relief[id] = 0
	}
	if len(p.relief) < len(c.slots) {
		p.relief = make([]int64, 2*len(c.slots))
	}
	c.Steps += 20 + c.latency + c.itemSteps*int64(len(held))
	// Slot 0 comes first, and takes the items that are critical to nobody.
	p.rivals, p.relief[0] = append(p.rivals[:0], 0), 1
	var gain, filled int64
	aim, items := 0.0, c.items
	if c.demands {
		for _, item := range held {
			state := &items[item]
			if state.missing > 0 {
				if filled, aim = filled+1, aim+state.inverse; c.critical(state.missing - 1) {
					gain += state.value
				}
			}
			for i, relief := 0, c.relief(state.missing); relief != 0 && i < len(c.owners[item]); i++ {
				p.relieve(c.owners[item][i], relief*state.value)
			}
		}
		p.gain, p.filled, p.aim = gain, int(filled), aim
		return p
	}
	// This is the hottest loop, and its branches would be unpredictable.
	rivals, count, relief := slices.Grow(p.rivals, len(held))[:1+len(held)], 1, p.relief
	for _, item := range held {
		state := &items[item]
		hole, id := int64(uint32(-state.missing)>>31), state.soleOwner()
		gain, filled, aim = gain+hole*state.value, filled+hole, aim+float64(hole)*state.inverse
		rivals[count], count = id, count+int(^relief[id]&1)
		relief[id] = relief[id] | 1 + 2*state.value
	}
	p.gain, p.filled, p.aim, p.rivals = gain, int(filled), aim, rivals[:count]
	return p
}

func (p *probe) relieve(id int32, by int64) {
	if p.relief[id] == 0 {
		p.rivals, p.relief[id] = append(p.rivals, id), 1
	}
	p.relief[id] += 2 * by
}

// weighRivals gives each rival, far ones included, the odds of the selection with set in its place, and returns their sum.
func (c *Chain) weighRivals(set int32, far *[farRivals]int32) (p *probe, sum float64) {
	p = c.examine(set)
	for _, id := range far {
		p.relieve(id, 0)
	}
	p.odds = p.odds[:0]
	shortfall := c.spent + c.costOf(set) - c.budget
	for _, id := range p.rivals[1:] {
		s, odds := &c.slots[id], 0.0
		if c.costOf(s.set) >= shortfall {
			odds = c.odds(s.loss - p.relief[id]>>1 - p.gain)
		}
		p.odds, sum = append(p.odds, odds), sum+odds
	}
	c.Steps += 10 * int64(len(p.rivals))
	return p, sum
}

// metropolisSweep moves any selection. Most exchanges fail and leave the holes as they
// were, so on a large input several are drawn at once and their waits for memory overlap.
func (c *Chain) metropolisSweep(size int) {
	defer c.birthsAndDeaths(size)
	var batch [8]int32
	for count := exchangesEach * size; count > 0 && c.size > 0; {
		drawn := batch[:min(count, len(batch), 1+int(c.latency))]
		for i := range drawn {
			drawn[i] = c.propose()
		}
		for i := 0; i < len(drawn) && c.latency > 0; i++ {
			vec.Prefetch(c.sets.At(int(max(0, drawn[i]))))
			vec.PrefetchAt(&c.proposal.ofSet[max(0, drawn[i])])
		}
		for _, set := range drawn {
			if count--; set != sets.NoSet && c.exchange(set) {
				break
			}
		}
	}
}

// exchange is a Metropolis-Hastings move that takes a proposed entity, and picks the member to make way by its odds.
func (c *Chain) exchange(set int32) (accepted bool) {
	var far [farRivals]int32
	for i := range far {
		far[i] = c.order[c.Below(c.size)]
	}
	p, sum := c.weighRivals(set, &far)
	if sum == 0 {
		return false
	}
	pick, left := 0, c.Uniform()*sum
	for _, odds := range p.odds[:len(p.odds)-1] {
		left -= odds
		pick += int(^math.Float64bits(left) >> 63)
	}
	id, odds := p.rivals[1+pick], p.odds[pick]
	old, threshold := c.slots[id].set, c.Uniform()*c.chance(set, p.aim)/sum
	// Most proposals fail even with the best odds of the way back, and need not be carried out.
	if odds == 0 || threshold >= c.mostChance(old, len(c.holes.List)-p.filled) || c.taken(set) {
		return false
	}
	c.replace(id, set)
	if back, backSum := c.weighRivals(old, &far); threshold*odds*backSum >= c.chance(old, back.aim) {
		c.replace(id, old)
		return false
	}
	return true
}

// birthsAndDeaths makes Metropolis-Hastings moves that add or remove one member.
func (c *Chain) birthsAndDeaths(size int) {
	for i := 0; i < 2+size/4 && len(c.weights.log) > 1; i++ {
		if c.Steps += 10; c.random()&1 == 0 {
			c.birth()
		} else {
			c.death()
		}
	}
}

// growth is the factor in the Hastings ratio of a birth that depends only on the size before it.
func (c *Chain) growth(size int) float64 {
	c.Steps += 15
	return math.Exp(c.weights.Log(size+1)-c.weights.Log(size)) / float64(size+1)
}

func (c *Chain) birth() {
	if !c.weights.allows(c.size + 1) {
		return
	}
	if set := c.propose(); set != sets.NoSet && !c.taken(set) && c.spent+c.costOf(set) <= c.budget {
		if p := c.examine(set); c.Uniform()*c.chance(set, p.aim) < c.growth(c.size)*c.odds(-p.gain) {
			c.add(set)
		}
	}
}

func (c *Chain) death() {
	if !c.weights.allows(c.size - 1) {
		return
	}
	position := c.Below(c.size)
	s := &c.slots[c.order[position]]
	set, odds := s.set, c.odds(s.loss)
	if odds == 0 {
		return
	}
	threshold := c.Uniform() * c.growth(c.size-1) / odds
	if threshold >= c.mostChance(set, len(c.holes.List)) {
		return
	}
	if c.drop(position); threshold >= c.chance(set, c.examine(set).aim) {
		c.add(set)
	}
}
