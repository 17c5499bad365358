package gibbs

import (
	"math"
	"math/bits"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// tabulated is the largest fall in the deficit whose odds are looked up. Rises go several times as far.
	tabulated = 12
	// certain is the logarithm of odds that are far beyond any proposal's, and far from overflow.
	certain = 200
	// mostScanned is how many members can be scanned in the time of one wait for memory.
	mostScanned = 128
	// countBits is enough to tell the members with few critical items, which is all that the count is for.
	countBits = 8
)

// Selection lists a set once for each copy taken.
type Selection []int32

type itemState struct {
	// missing is the item's demand less its holders among the members. A hole has some missing.
	missing int32
	// owner is the xor of those holders' slots, which names the holder where there is one.
	owner int32
	// value is the item's part in the deficit: its weight if coverage is partial, else a penalty for each missing holder.
	value int64
	// key is random above its lowest countBits, which are 1. The sum of some items' keys names them, and counts them.
	key uint64
	// inverse is 1 over the summed favour that proposals give its holders.
	inverse float64
}

// soleOwner is the slot that alone holds the item, or else 0. A branch here would be unpredictable.
func (s *itemState) soleOwner() int32 { return s.owner &^ (s.missing >> 31) }

// slot is the place of one member. Slot 0 is nobody's, and absorbs writes that would otherwise need a branch.
type slot struct {
	// loss is what removing the member adds to the deficit, and key names the critical items that make it up.
	loss int64
	key  uint64
	// list has the holders of those items for as long as listKey equals key.
	listKey uint64
	list    list
	set     int32
}

// change makes an item critical to the member, or with a negative sign ends that.
func (s *slot) change(item *itemState, sign int64) {
	s.loss, s.key = s.loss+sign*item.value, s.key+uint64(sign)*item.key
}

// Chain moves one selection at a time. No two threads share one.
type Chain struct {
	*Model
	Job *job.Job
	// Seed is the state of the random numbers.
	Seed uint64
	// Steps is the work done.
	Steps int64

	weights *Weights
	beta    float64
	// boltzmann[tabulated+e] is exp(-beta * e).
	boltzmann [8 * tabulated]float64

	size    int
	order   []int32 // slots in random order, the first size of them in use
	slots   []slot
	items   []itemState
	owners  [][]int32 // the slots that hold each item, kept only if there are demands
	holes   sets.SparseSet
	deficit int64
	spent   int64
	// used counts the members by set. Where they are few and seldom asked for, a mask of 0 spares the wait for memory, and they are scanned.
	used     []int32
	usedMask int32

	sweep   sweep
	lookUps int
	scratch []int32
	found   list
	probe   probe
	_       [64]byte // keeps chains off each other's cache lines
}

// NewChain returns a chain that is ready for Load.
func NewChain(j *job.Job, m *Model) *Chain {
	c := &Chain{
		Model: m, Job: j, slots: make([]slot, 1), items: make([]itemState, len(m.empty)),
		used: make([]int32, 1+len(m.Copies)), holes: sets.NewSparseSet(len(m.empty)),
	}
	if m.demands {
		c.owners = make([][]int32, len(m.empty))
	}
	return c
}

// Load makes members the current selection, leaving no trace of the one before.
func (c *Chain) Load(weights *Weights, members Selection) {
	for _, id := range c.order[:c.size] {
		c.used[c.slots[id].set&c.usedMask] = 0
	}
	if c.usedMask = -1; weights.Last <= mostScanned && c.plain {
		c.usedMask = 0
	}
	c.weights, c.size, c.order, c.slots, c.holes.List, c.deficit, c.spent = weights, 0, c.order[:0], c.slots[:1], c.holes.List[:0], 0, 0
	copy(c.items, c.empty)
	for item, state := range c.items {
		c.holes.Add(int32(item))
		if c.deficit += state.value; !c.partial {
			c.deficit += state.value * int64(state.missing-1)
		}
	}
	for item := range c.owners {
		c.owners[item] = c.owners[item][:0]
	}
	c.Steps += 4 * int64(len(c.items))
	for _, set := range members {
		c.push(set)
	}
}

// Save returns the current selection, written over room.
func (c *Chain) Save(room Selection) Selection {
	room = room[:0]
	for _, id := range c.order[:c.size] {
		room = append(room, c.slots[id].set)
	}
	return room
}

// SetBeta sets the inverse temperature. It may be infinite only while the energy is zero.
func (c *Chain) SetBeta(beta float64) {
	const least = 1e-87 // exp(-certain)
	c.beta, c.boltzmann[tabulated], c.Steps = beta, 1, c.Steps+200
	for e, odds, ratio := 1, 1.0, math.Exp(-beta); tabulated+e < len(c.boltzmann); e++ {
		if odds *= ratio; odds < least {
			odds = 0
		}
		if c.boltzmann[tabulated+e] = odds; e <= tabulated {
			c.boltzmann[tabulated-e] = 1 / max(least, odds)
		}
	}
}

// Size is the number of members.
func (c *Chain) Size() int { return c.size }

// Energy is zero just if the selection is a cover.
func (c *Chain) Energy() float64 { return c.energy(c.deficit) }

// random is SplitMix64, which unlike the standard sources is inlined.
func (c *Chain) random() uint64 {
	c.Seed += 0x9e3779b97f4a7c15
	x := (c.Seed ^ c.Seed>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uniform draws from [0, 1).
func (c *Chain) Uniform() float64 { return float64(c.random()>>11) / (1 << 53) }

// Below draws a whole number from [0, n).
func (c *Chain) Below(n int) int {
	index, _ := bits.Mul64(c.random(), uint64(n))
	return int(index)
}

// odds is the factor by which a change in the deficit multiplies the selection's weight.
func (c *Chain) odds(change int64) float64 {
	if index := uint64(change + tabulated); index < uint64(len(c.boltzmann)) && !c.partial {
		return c.boltzmann[index]
	}
	return c.computeOdds(change)
}

func (c *Chain) computeOdds(change int64) float64 {
	rise := c.energy(c.deficit+change) - c.energy(c.deficit)
	if rise == 0 {
		return 1
	} else if c.beta*rise > certain {
		return 0
	}
	return math.Exp(min(certain, -c.beta*rise))
}
