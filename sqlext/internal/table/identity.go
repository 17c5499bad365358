package table

import (
	"bytes"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/zeebo/xxh3"
)

// ID returns the one spelling that all spellings of an id share: 1, 1.0 and '1'
// become the integer 1, and 1.5 becomes '1.5'. '01' stays as it is.
func (v Value) ID() Value {
	switch v.Kind {
	case Real:
		if x := math.Float64frombits(v.Bits); x == math.Trunc(x) && x >= -(1<<63) && x < 1<<63 {
			return Value{Kind: Integer, Bits: uint64(int64(x))}
		}
		return String(v.Text())
	case Text:
		if n, ok := plainInteger(v.Bytes); ok {
			return Value{Kind: Integer, Bits: n}
		}
	}
	return v
}

// plainInteger reads text that is exactly how some int64 prints.
func plainInteger(text []byte) (uint64, bool) {
	digits, negative := bytes.CutPrefix(text, []byte("-"))
	if len(digits) == 0 || len(digits) > 19 || digits[0] == '0' && len(text) > 1 {
		return 0, false
	}
	var n uint64
	for _, c := range digits {
		if c < '0' || c > '9' {
			return 0, false
		}
		n = n*10 + uint64(c-'0')
	}
	if negative {
		return -n, n <= 1<<63
	}
	return n, n < 1<<63
}

// Same tells whether two values are stored alike.
func (v Value) Same(other Value) bool {
	return v.Kind == other.Kind && v.Bits == other.Bits && bytes.Equal(v.Bytes, other.Bytes)
}

// Seeded afresh in each process, so that no input can be slow by design.
var seed = rand.Uint64()

// Hash is equal for values that are the Same.
func (v Value) Hash() uint64 {
	if len(v.Bytes) > 0 {
		return xxh3.HashSeed(v.Bytes, seed)
	}
	return Mix(v.Bits)
}

// Mix hashes a word.
func Mix(word uint64) uint64 {
	high, low := bits.Mul64(word^seed, 0x9e3779b97f4a7c15)
	high, low = bits.Mul64(high^low, 0xd6e8feb86659fd93)
	return high ^ low
}
