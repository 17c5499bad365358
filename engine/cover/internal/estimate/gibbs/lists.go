package gibbs

import (
	"math/bits"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	// shortList is the length up to which scanning a list is cheaper than looking up a narrower one.
	shortList = 32
	// maxCachedItems and maxPrefixItems bound the groups of items whose holders
	// are kept, as results and on the way to them. Larger groups seldom come twice.
	maxCachedItems, maxPrefixItems = 5, 3
	// The arena has roomEach places for each pair, or for a set with many copies leastRoomEach, since such sets make few lists.
	roomEach, leastRoomEach = 32, 4
	// stepsToKeep is the work of putting a list in the cache, besides finding its entities.
	stepsToKeep = 400
)

// list has the entities that hold all of some items. It gives each one's set, in ascending order.
type list []int32

// affordable cuts a list down to the entities that cost at most limit.
func (m *Model) affordable(l list, limit int64) list {
	if m.cost == nil {
		return l
	}
	return l[:sort.Search(len(l), func(i int) bool { return m.cost[l[i]] > limit })]
}

// listCache is a hash table of lists by their items' key, for all chains. Reading takes no lock.
//
// Which chain builds a list depends on timing, so no chain counts that work.
// Which lists get built does not, so the cache counts it, and Settle reports it.
type listCache struct {
	table []cell
	arena list

	mutex             sync.Mutex
	count, end, steps int
	full              atomic.Bool
}

// cell places a list in the arena. Its key is set last, and is 0 until then.
type cell struct {
	key      atomic.Uint64
	from, to int32
}

// cacheSize is the room for a problem's lists: at most 150 MB.
func cacheSize(p *sets.Problem) (cells, entities int) {
	cells = min(1<<20, 32<<bits.Len(uint(len(p.Sets.Values))))
	for set, copies := range p.Copies {
		entities += len(p.Sets.At(set)) * min(roomEach*copies, 2*roomEach+leastRoomEach*copies)
	}
	return cells, min(1<<25, 8*cells+entities)
}

// home is the first cell in which a key is sought.
func (x *listCache) home(key uint64) *cell { return &x.table[key>>countBits&uint64(len(x.table)-1)] }

// find returns the cell where key is kept, or else where it would go.
func (x *listCache) find(key uint64) (_ *cell, found bool) {
	for at := key; ; at += 1 << countBits {
		if kept := x.home(at).key.Load(); kept == key || kept == 0 {
			return x.home(at), kept == key
		}
	}
}

// keep stores a copy of a list if there is room, and returns the list to use.
func (x *listCache) keep(key uint64, l list, steps int) list {
	if x.full.Load() {
		return slices.Clone(l)
	}
	x.mutex.Lock()
	defer x.mutex.Unlock()
	cell, found := x.find(key)
	if !found {
		if 4*x.count >= 3*len(x.table) || x.end+len(l) > len(x.arena) {
			x.full.Store(true)
			return slices.Clone(l)
		}
		cell.from, cell.to = int32(x.end), int32(x.end+copy(x.arena[x.end:], l))
		x.count, x.end, x.steps = x.count+1, int(cell.to), x.steps+steps
		cell.key.Store(key)
	}
	return x.arena[cell.from:cell.to]
}

// Settle returns the work done in the cache since the last call, and empties the cache if it has filled.
// The chains must be at rest, and must Load before they move again.
func (m *Model) Settle(chains []*Chain) float64 {
	x, steps, lookUps := m.cache, m.cache.steps, 0
	for _, c := range chains {
		lookUps, c.lookUps = lookUps+c.lookUps, 0
	}
	if x.steps = 0; x.full.Swap(false) {
		// Which lists got in did depend on timing, so an estimate stands for the count.
		const stepsPerLookUp = 200
		steps, x.count, x.end = stepsPerLookUp*lookUps, 0, 0
		clear(x.table)
	}
	return float64(steps)
}

// holdersOf lists the entities that hold all the items, which ascend, and whose keys sum to key.
func (c *Chain) holdersOf(items []int32, key uint64) list {
	if l := c.lookUp(key); l != nil {
		return l
	} else if len(items) == 1 {
		c.found = c.spell(c.found[:0], c.holders.At(int(items[0]))...)
		return c.cache.keep(key, c.found, stepsToKeep+2*len(c.found))
	}
	// The rarest items narrow the list down until it is short, and the others filter that.
	var parent list
	depth, prefix := 0, uint64(0)
	for ; depth == 0 || depth < min(maxPrefixItems, len(items)-1) && len(parent) > shortList; depth++ {
		prefix += c.items[items[depth]].key
		parent = c.holdersOf(items[:depth+1], prefix)
	}
	c.found = append(c.found[:0], parent...)
	for _, item := range items[depth:] {
		c.found = c.keepHolders(c.found, item)
	}
	if len(items) <= maxCachedItems {
		return c.cache.keep(key, c.found, stepsToKeep+2*len(parent))
	}
	if c.Steps += 40 + 2*int64(len(parent)); len(c.found) == 1 {
		return parent[slices.Index(parent, c.found[0]):][:1] // the usual result, which so needs no copy
	}
	return slices.Clone(c.found)
}

// lookUp returns the list with the given key, or nil if it is not at hand.
func (m *Model) lookUp(key uint64) list {
	if key == 0 {
		return m.everyone
	} else if cell, found := m.cache.find(key); found {
		return m.cache.arena[cell.from:cell.to]
	}
	return nil
}

// spell appends each copy of the sets to l.
func (m *Model) spell(l list, sets ...int32) list {
	for _, set := range sets {
		for range m.Copies[set] {
			l = append(l, set)
		}
	}
	return l
}

// keepHolders deletes the entities that lack an item.
func (m *Model) keepHolders(l list, item int32) list {
	row, count := m.holderBits[item], 0
	if row == nil {
		return slices.DeleteFunc(l, func(set int32) bool { return !m.holds(set, item) })
	}
	for _, set := range l {
		l[count] = set
		count += int(row[set>>6] >> (set & 63) & 1)
	}
	return l[:count]
}
