package ids

import (
	"bytes"
	"encoding/binary"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// inlineBytes is the longest id that a slot holds whole, so that finding it costs one cache miss.
const inlineBytes = 16

// slot is a spelling in a hashTable.
type slot struct {
	// words and shape identify a number or a short id. Of a longer one they hold a hash.
	words  [2]uint64
	shape  uint32
	number int32 // plus one; 0 in an empty slot
}

func slotFor(v table.Value) slot {
	b, n := v.Bytes, len(v.Bytes)
	s := slot{shape: uint32(v.Kind) | uint32(min(n, inlineBytes+1))<<8}
	switch {
	case n == 0:
		s.words[0] = v.Bits
	case n < 4:
		s.words[0] = uint64(b[0]) | uint64(b[n/2])<<8 | uint64(b[n-1])<<16
	case n < 8:
		s.words[0] = uint64(binary.LittleEndian.Uint32(b)) | uint64(binary.LittleEndian.Uint32(b[n-4:]))<<32
	case n <= inlineBytes:
		s.words = [2]uint64{binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[n-8:])}
	default:
		s.words[0] = v.Hash()
	}
	return s
}

func (s *slot) hash() int {
	return int(table.Mix(table.Mix(s.words[0]) ^ s.words[1] + uint64(s.shape)))
}

// hashTable numbers a column's spellings by open addressing.
type hashTable struct {
	j                 *job.Job
	column, spellings *table.Column
	rows              []int32
	slots             []slot
}

func (t *hashTable) number(from, to int) error {
	var (
		wanted [64]slot
		places [len(wanted)]int
	)
	for ; from < to; from += len(wanted) {
		rows := t.rows[from:min(to, from+len(wanted))]
		if 3*(t.spellings.Len()+len(rows)) > 2*len(t.slots) {
			if err := t.grow(); err != nil {
				return err
			}
		}
		for i := range rows {
			wanted[i] = slotFor(t.column.At(from + i))
			places[i] = wanted[i].hash() & (len(t.slots) - 1)
		}
		// Touching a batch of slots first lets the processor wait for them all at once.
		for i := range rows {
			rows[i] = t.slots[places[i]].number
		}
		for i := range rows {
			rows[i] = t.find(&wanted[i], places[i], from+i)
		}
	}
	return nil
}

// find returns the number of a row's spelling, adding it if it is new.
func (t *hashTable) find(wanted *slot, at, row int) int32 {
	for ; t.slots[at].number != 0; at = (at + 1) & (len(t.slots) - 1) {
		s := &t.slots[at]
		if s.words[0] == wanted.words[0] && s.words[1] == wanted.words[1] && s.shape == wanted.shape &&
			(s.shape>>8 <= inlineBytes || bytes.Equal(t.spellings.At(int(s.number-1)).Bytes, t.column.At(row).Bytes)) {
			return s.number - 1
		}
	}
	value := t.column.At(row)
	if value.Missing() {
		return None
	}
	t.spellings.Append(value)
	wanted.number = int32(t.spellings.Len())
	t.slots[at] = *wanted
	return wanted.number - 1
}

func (t *hashTable) grow() error {
	old := t.slots
	t.slots = make([]slot, 2*len(old))
	for i := range old {
		if i%rowsPerCheck == 0 && t.j.Err() != nil {
			return t.j.Err()
		}
		if old[i].number != 0 {
			at := old[i].hash() & (len(t.slots) - 1)
			for t.slots[at].number != 0 {
				at = (at + 1) & (len(t.slots) - 1)
			}
			t.slots[at] = old[i]
		}
	}
	return nil
}
