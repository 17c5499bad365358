package chain

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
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

// always is the keep of a cell that has no use for its alias.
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

// cache keeps candidates by key for all walkers. Reading takes no lock. What it
// holds affects speed alone, so it simply starts afresh when it is full.
type cache struct {
	table        atomic.Pointer[cacheTable]
	mutex        sync.Mutex
	count        int
	bytes, limit int64
}

type cacheTable []atomic.Pointer[candidates]

const firstTableSize = 64

func newCache(limit int64) *cache {
	c := &cache{limit: limit}
	table := make(cacheTable, firstTableSize)
	c.table.Store(&table)
	return c
}

// cell is where key is kept, or else where it would go, with what is there.
func (t cacheTable) cell(key uint64) (*atomic.Pointer[candidates], *candidates) {
	for at := key; ; at++ {
		cell := &t[at&uint64(len(t)-1)]
		if found := cell.Load(); found == nil || found.key == key {
			return cell, found
		}
	}
}

func (c *cache) get(key uint64) *candidates {
	_, found := c.table.Load().cell(key)
	return found
}

func (c *cache) put(list *candidates) {
	const bytesEach, bytesPerChoice = 112, 12
	c.mutex.Lock()
	defer c.mutex.Unlock()
	table := *c.table.Load()
	if c.bytes > c.limit {
		fresh := make(cacheTable, firstTableSize)
		table, c.count, c.bytes = fresh, 0, 0
		c.table.Store(&fresh)
	} else if 2*c.count > len(table) {
		larger := make(cacheTable, 2*len(table))
		for i := range table {
			if kept := table[i].Load(); kept != nil {
				cell, _ := larger.cell(kept.key)
				cell.Store(kept)
			}
		}
		table = larger
		c.table.Store(&larger)
	}
	if cell, found := table.cell(list.key); found == nil {
		cell.Store(list)
		c.count++
		c.bytes += bytesEach + bytesPerChoice*int64(len(list.choices))
	}
}

// lookUp returns the candidates for items, whose keys xor to key.
func (m *model) lookUp(items []int32, key uint64) *candidates {
	if found := m.cache.get(key); found != nil {
		return found
	}
	return m.holdersOf(items, key)
}

// holdersOf returns the candidates for items, which ascend, and so come rarest
// first. Long lists on the way are kept too, as other item sets start alike.
func (m *model) holdersOf(items []int32, key uint64) *candidates {
	list := m.everyone
	for len(items) > 1 && len(list.choices) > shortList {
		list, items = m.narrow(list, items[0]), items[1:]
	}
	return m.filter(list, items, key)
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
	next:
		for i := range list.choices {
			set := list.choices[i].set
			for _, item := range items {
				if !m.holds(set, item) {
					continue next
				}
			}
			kept = append(kept, choice{set: set})
		}
		choices = slices.Clone(kept)
	}
	found := m.newCandidates(key, choices)
	m.cache.put(found)
	return found
}

func (m *model) holds(set, item int32) bool {
	if row := m.holderBits[item]; row != nil {
		return row[set>>6]>>(set&63)&1 != 0
	}
	_, found := slices.BinarySearch(m.sets.At(int(set)), item)
	return found
}
