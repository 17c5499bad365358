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

// maskIndex is one walker's compact copy of the candidates that it has needed.
type maskIndex struct {
	entries []indexEntry
	cells   []choice
	count   int
}

type indexEntry struct {
	key         uint64
	from, count uint32
}

// next picks from a cell of the index, given 32 random bits and the set now in the seat.
func (c choice) next(random uint32, old int32) int32 {
	set, keep := c.set, int64(c.keep)
	if int64(set^old)|(keep^always) == 0 {
		keep = -1
	}
	if int64(random) > keep {
		set = c.alias
	}
	return set
}

// reset leaves one cell, for lanes that have nothing to draw.
func (x *maskIndex) reset() {
	x.entries, x.cells, x.count = make([]indexEntry, 256), make([]choice, 1, 256), 0
}

func (x *maskIndex) bytes() int64 { return int64(16*len(x.entries) + 12*cap(x.cells)) }

func (x *maskIndex) place(key uint64) *indexEntry {
	for at := key; ; at++ {
		if entry := &x.entries[at&uint64(len(x.entries)-1)]; entry.key == key || entry.count == 0 {
			return entry
		}
	}
}

// find returns the entry for need, and leaves it where the first probe looks.
func (x *maskIndex) find(w *walker, need mask) indexEntry {
	key := need.hash()
	entry := x.place(key)
	if entry.count > 0 {
		first := &x.entries[key&uint64(len(x.entries)-1)]
		*entry, *first = *first, *entry
		return *first
	}
	w.needed = need.first(w.needed[:0], maxMaskItems)
	itemsKey := uint64(0)
	for _, item := range w.needed {
		itemsKey ^= w.keys[item]
	}
	list := w.lookUp(w.needed, itemsKey)
	added := indexEntry{key, uint32(len(x.cells)), uint32(len(list.choices))}
	x.cells = append(x.cells, list.choices...)
	// Among equals, always moving to another is as fair as a free draw, and
	// faster. The last one takes the place of whichever is the member.
	if cells := x.cells[added.from:]; len(cells) > 1 && list.copies == float64(len(cells)) {
		for i := range cells {
			cells[i].alias = cells[len(cells)-1].set
		}
		added.count--
	}
	*entry = added
	if x.count++; 4*x.count > len(x.entries) {
		old := x.entries
		x.entries = make([]indexEntry, 2*len(old))
		for _, kept := range old {
			if kept.count > 0 {
				*x.place(kept.key) = kept
			}
		}
	}
	return added
}
