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
}

func newLookup(view View, rows int) *Lookup {
	size := bits.Len(uint(rows))
	l := &Lookup{view: view, mask: 1<<size - 1, start: make([]int32, 1<<size+2)}
	type entry struct{ bucket, row int32 }
	entries := make([]entry, 0, rows)
	for row := range rows {
		id := view.At(row).ID()
		bucket := l.bucket(id)
		entries = append(entries, entry{bucket, int32(row)})
		// Compared with a numeric column, '01' equals 1.
		if id.Kind == Text {
			if x, ok := id.Number(); ok && l.bucket(Float(x).ID()) != bucket {
				entries = append(entries, entry{l.bucket(Float(x).ID()), int32(row)})
			}
		}
	}
	for _, e := range entries {
		l.start[e.bucket+2]++
	}
	for i := 2; i < len(l.start); i++ {
		l.start[i] += l.start[i-1]
	}
	l.Rows = make([]int32, len(entries))
	for _, e := range entries {
		l.Rows[l.start[e.bucket+1]] = e.row
		l.start[e.bucket+1]++
	}
	return l
}

// bucket keeps runs of integers side by side: tables are mostly walked in order of id.
func (l *Lookup) bucket(id Value) int32 {
	const run = 1024
	place := id.Bits % run
	id.Bits /= run
	return int32((id.Hash() + place) & l.mask)
}

func (l *Lookup) rowsNear(id Value) []int32 {
	bucket := l.bucket(id)
	return l.Rows[l.start[bucket]:l.start[bucket+1]]
}

// Candidates returns a part of Rows with every row that SQL's = could match with
// key, and perhaps a few more.
func (l *Lookup) Candidates(key Value) []int32 { return l.rowsNear(key.ID()) }

// Find returns the first row whose value is the same id as key, or -1.
func (l *Lookup) Find(key Value) int {
	id := key.ID()
	for _, row := range l.rowsNear(id) {
		if l.view.At(int(row)).ID().Same(id) {
			return int(row)
		}
	}
	return -1
}
