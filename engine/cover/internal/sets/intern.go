package sets

import (
	"math/bits"
	"slices"
)

// Interner numbers distinct lists in order of first appearance. The zero value is ready.
type Interner struct {
	Lists
	// A slot holds a list's hash above its number plus one, or zero.
	slots []uint64
}

// NewInterner returns an Interner that has been Reset.
func NewInterner(lists, values int) (in Interner) {
	in.Reset(lists, values)
	return in
}

// Reset forgets the lists, and makes room for the given numbers of new ones and of values in all.
func (in *Interner) Reset(lists, values int) {
	size := 2 << bits.Len(uint(lists))
	in.Start, in.Values = slices.Grow(in.Start[:0], lists+1), slices.Grow(in.Values[:0], values)
	in.slots = slices.Grow(in.slots[:0], size)[:size]
	clear(in.slots)
}

// Intern returns the number of list, and keeps a copy of it if it is new.
func (in *Interner) Intern(list []int32) int32 {
	if 2*in.Len() >= len(in.slots) {
		in.grow()
	}
	hash, mask := hashList(list), uint64(len(in.slots)-1)
	for at := hash & mask; ; at = (at + 1) & mask {
		slot := in.slots[at]
		if slot == 0 {
			in.Append(list)
			in.slots[at] = hash<<32 | uint64(in.Len())
			return int32(in.Len() - 1)
		}
		if number := int32(slot) - 1; slot>>32 == hash && slices.Equal(in.At(int(number)), list) {
			return number
		}
	}
}

func (in *Interner) grow() {
	old := in.slots
	in.slots = make([]uint64, max(16, 2*len(old)))
	mask := uint64(len(in.slots) - 1)
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		at := slot >> 32 & mask
		for in.slots[at] != 0 {
			at = (at + 1) & mask
		}
		in.slots[at] = slot
	}
}

func hashList(list []int32) uint64 {
	const odd = 0x9e3779b97f4a7c15
	hash := uint64(odd)
	for _, value := range list {
		high, low := bits.Mul64(hash^uint64(uint32(value)), odd)
		hash = high ^ low
	}
	return hash * odd >> 32
}
