package table

import "math/bits"

// Lookup finds a column's rows by value, for joins and scalar calls. SQLite
// builds no automatic index on a virtual table, so without it they would be quadratic.
type Lookup struct {
	view  View
	mask  uint64
	start []int32
	// Rows lists the rows bucket by bucket, ascending within each.
	Rows []int32
	// keys has the key of each of Rows. If all ids are integers, keys alone tell them apart.
	keys     []uint64
	integers bool
}

// keyOf is an integer id itself, or the hash of any other.
func keyOf(id Value) uint64 {
	if id.Kind == Integer {
		return id.Bits
	}
	return id.Hash()
}

func newLookup(view View, rows int) *Lookup {
	buckets := uint64(1) << bits.Len(uint(rows))
	l := &Lookup{view: view, mask: buckets - 1, start: make([]int32, buckets+2), integers: true}
	type entry struct {
		key         uint64
		bucket, row int32
	}
	entries := make([]entry, 0, rows)
	for row := range rows {
		id := view.At(row)
		if id.Kind != Integer {
			id = id.ID()
			l.integers = l.integers && id.Kind == Integer
		}
		key := keyOf(id)
		entries = append(entries, entry{key, l.bucket(key), int32(row)})
		// Compared with a numeric column, '01' equals 1.
		if id.Kind == Text {
			if x, ok := id.Number(); ok {
				if alias := keyOf(Float(x).ID()); l.bucket(alias) != l.bucket(key) {
					entries = append(entries, entry{alias, l.bucket(alias), int32(row)})
				}
			}
		}
	}
	for _, e := range entries {
		l.start[e.bucket+2]++
	}
	for i := 2; i < len(l.start); i++ {
		l.start[i] += l.start[i-1]
	}
	l.Rows, l.keys = make([]int32, len(entries)), make([]uint64, len(entries))
	for _, e := range entries {
		at := &l.start[e.bucket+1]
		l.Rows[*at], l.keys[*at] = e.row, e.key
		*at++
	}
	return l
}

// bucket keeps runs of integers side by side: tables are mostly walked in order of id.
func (l *Lookup) bucket(key uint64) int32 {
	const run = 1024
	return int32((Mix(key/run) + key%run) & l.mask)
}

// Candidates returns a part of Rows with every row that SQL's = could match with
// value, and perhaps a few more.
func (l *Lookup) Candidates(value Value) []int32 {
	bucket := l.bucket(keyOf(value.ID()))
	return l.Rows[l.start[bucket]:l.start[bucket+1]]
}

// Find returns the first row whose value is the same id, or -1.
func (l *Lookup) Find(id Value) int {
	if id.Kind != Integer {
		id = id.ID()
	}
	key := keyOf(id)
	bucket := l.bucket(key)
	for at := l.start[bucket]; at < l.start[bucket+1]; at++ {
		if l.keys[at] == key && (l.integers && id.Kind == Integer || l.view.At(int(l.Rows[at])).ID().Same(id)) {
			return int(l.Rows[at])
		}
	}
	return -1
}
