package chain

import (
	"sync"
	"sync/atomic"
)

// cache keeps candidates by key for all walkers. Reading takes no lock. What it
// holds affects speed alone, so it simply starts afresh when it is full.
type cache struct {
	table        atomic.Pointer[cacheTable]
	clears       atomic.Int64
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
		c.clears.Add(1)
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
