// Package subset has the two transforms of inclusion-exclusion. Both work in
// place on a table indexed by bit masks, whose length is a power of two, and
// both wrap around on overflow.
package subset

// Sum replaces each entry with the sum of the entries at its subsets (the zeta transform).
func Sum(table []uint32) { sumFrom(table, sumFast(table)) }

// AlternateSupersets replaces each entry with the sum of the entries at its
// supersets, negating those that have an odd number of further bits (the Möbius transform).
func AlternateSupersets(table []uint64) { alternateFrom(table, alternateFast(table)) }

// sumFrom is the plain twin, for the given bit and those above it.
func sumFrom(table []uint32, bit int) {
	for ; bit < len(table); bit *= 2 {
		for at := 0; at < len(table); at += 2 * bit {
			with := table[at+bit:][:bit]
			for i, without := range table[at:][:bit] {
				with[i] += without
			}
		}
	}
}

// alternateFrom is the plain twin, for the given bit and those above it.
func alternateFrom(table []uint64, bit int) {
	for ; bit < len(table); bit *= 2 {
		for at := 0; at < len(table); at += 2 * bit {
			without := table[at:][:bit]
			for i, with := range table[at+bit:][:bit] {
				without[i] -= with
			}
		}
	}
}
