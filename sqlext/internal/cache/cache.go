// Package cache keeps models and results by the content they were made from, so
// an entry can never be stale. It drops the least recently used to stay in bounds.
package cache

import (
	"container/list"
	"sync"

	"github.com/zeebo/xxh3"
)

// Key is the hash of everything that a value depends on.
type Key = xxh3.Uint128

// Value is anything that knows its size and is safe to share.
type Value interface{ Bytes() int64 }

// entryOverhead covers an entry's bookkeeping and the small parts of its value.
const entryOverhead = 512

type entry struct {
	key   Key
	value Value
	bytes int64
}

// Cache is safe for concurrent use.
type Cache struct {
	mutex        sync.Mutex
	bytes, limit int64
	entries      map[Key]*list.Element
	byUse        list.List // most recent first
}

// New returns a cache of at most limit bytes.
func New(limit int64) *Cache { return &Cache{limit: limit, entries: map[Key]*list.Element{}} }

// Get returns the value of a key, or nil.
func (c *Cache) Get(key Key) Value {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	element := c.entries[key]
	if element == nil {
		return nil
	}
	c.byUse.MoveToFront(element)
	return element.Value.(entry).value
}

// Put keeps a value, unless it alone is over the limit. Putting it again updates its size.
func (c *Cache) Put(key Key, value Value) {
	bytes := value.Bytes() + entryOverhead
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if element := c.entries[key]; element != nil {
		c.remove(element)
	}
	if bytes <= c.limit {
		c.entries[key] = c.byUse.PushFront(entry{key, value, bytes})
		c.bytes += bytes
		c.trim()
	}
}

// Resize sets the limit and returns the one before.
func (c *Cache) Resize(limit int64) (before int64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	before, c.limit = c.limit, max(0, limit)
	c.trim()
	return before
}

// Bytes is how much the cache holds.
func (c *Cache) Bytes() int64 {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.bytes
}

func (c *Cache) trim() {
	for c.bytes > c.limit {
		c.remove(c.byUse.Back())
	}
}

func (c *Cache) remove(element *list.Element) {
	e := c.byUse.Remove(element).(entry)
	delete(c.entries, e.key)
	c.bytes -= e.bytes
}
