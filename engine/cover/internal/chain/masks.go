package chain

import "math/bits"

const maxMaskItems = 256

// mask is a set of items. Fields, unlike array elements, can live in registers.
type mask struct{ a, b, c, d uint64 }

func maskOf(items []int32) mask {
	var words [4]uint64
	for _, item := range items {
		words[item>>6] |= 1 << (item & 63)
	}
	return mask{words[0], words[1], words[2], words[3]}
}

func (m mask) or(n mask) mask      { return mask{m.a | n.a, m.b | n.b, m.c | n.c, m.d | n.d} }
func (m mask) without(n mask) mask { return mask{m.a &^ n.a, m.b &^ n.b, m.c &^ n.c, m.d &^ n.d} }

func (m mask) count() int {
	return bits.OnesCount64(m.a) + bits.OnesCount64(m.b) + bits.OnesCount64(m.c) + bits.OnesCount64(m.d)
}

// first appends the mask's rarest items, up to limit of them.
func (m mask) first(items []int32, limit int) []int32 {
	for i, word := range [...]uint64{m.a, m.b, m.c, m.d} {
		for ; word != 0 && len(items) < limit; word &= word - 1 {
			items = append(items, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	return items
}

func (m mask) hash() uint64 {
	return fold(m.a^0x9e3779b97f4a7c15, m.b^0xd1b54a32d192ed03) ^ fold(m.c^0xaef17502108ef2d9, m.d^0xdb4f0b9175ae2165)
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// spellMasks gives each set its mask. One more, empty, follows for a vacant seat.
func (m *model) spellMasks() {
	m.masks = make([]mask, len(m.copies)+1)
	for set := range m.copies {
		m.masks[set] = maskOf(m.sets.At(set))
		m.allItems = m.allItems.or(m.masks[set])
	}
}

func (m *model) nobody() int32 { return int32(len(m.copies)) }

// maskIndex is one thread's short cut from masks to the cached candidates.
type maskIndex struct {
	entries []indexEntry
	count   int
	// clears is the cache's when the index began. It must not keep alive what the cache has let go.
	clears int64
}

type indexEntry struct {
	key   uint64
	cells []choice
}

// trim starts the index afresh if it has grown too large.
func (x *maskIndex) trim(m *model) {
	const entryBytes = 32
	if clears := m.cache.clears.Load(); x.entries == nil || clears != x.clears || entryBytes*int64(len(x.entries)) > m.indexBytes {
		*x = maskIndex{entries: make([]indexEntry, 256), clears: clears}
	}
}

func (x *maskIndex) place(key uint64) *indexEntry {
	for at := key; ; at++ {
		if entry := &x.entries[at&uint64(len(x.entries)-1)]; entry.key == key || entry.cells == nil {
			return entry
		}
	}
}

func (x *maskIndex) findByFew(w *walker, need mask) []choice {
	w.needed = need.first(w.needed[:0], fewItems)
	return x.find(w, maskOf(w.needed))
}

// find returns the moving cells for what a member needs, and leaves them where the first probe looks.
func (x *maskIndex) find(w *walker, need mask) []choice {
	key := need.hash()
	entry := x.place(key)
	if entry.cells != nil {
		first := &x.entries[key&uint64(len(x.entries)-1)]
		*entry, *first = *first, *entry
		return first.cells
	}
	w.needed = need.first(w.needed[:0], maxMaskItems)
	itemsKey := uint64(0)
	for _, item := range w.needed {
		itemsKey ^= w.keys[item]
	}
	list := w.cache.get(itemsKey)
	if list == nil {
		list = w.standIns(w.needed, itemsKey)
	}
	cells := list.movingCells()
	*entry = indexEntry{key, cells}
	if x.count++; 3*x.count > len(x.entries) {
		old := x.entries
		x.entries = make([]indexEntry, 2*len(old))
		for _, kept := range old {
			if kept.cells != nil {
				*x.place(kept.key) = kept
			}
		}
	}
	return cells
}
