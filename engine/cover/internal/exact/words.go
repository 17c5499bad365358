package exact

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// Inclusion-exclusion adds terms far larger than their sum. It uses integers of
// a fixed number of words, lowest first, that wrap around: whatever overflows
// on the way cancels, so the width only has to hold the answer.

func wordsFor(bitCount int) int { return max(2, (bitCount+63)/64) }

// addShifted adds value * 2^shift to number.
func addShifted(number []uint64, value int64, shift int) {
	offset := uint(shift % 64)
	word, above, carry := uint64(value)<<offset, value>>(64-offset), uint64(0)
	for i := shift / 64; i < len(number); i++ {
		number[i], carry = bits.Add64(number[i], word, carry)
		word, above = uint64(above), above>>63
	}
}

// addNext adds to each number in row the one that follows it, as that stood before.
func addNext(row []uint64, width int) {
	if width == 2 {
		for ; len(row) >= 4; row = row[2:] {
			low, carry := bits.Add64(row[0], row[2], 0)
			high, _ := bits.Add64(row[1], row[3], carry)
			row[0], row[1] = low, high
		}
		return
	}
	for ; len(row) >= 2*width; row = row[width:] {
		var carry uint64
		for i, word := range row[width : 2*width] {
			row[i], carry = bits.Add64(row[i], word, carry)
		}
	}
}

// wordAt returns the 64 bits of number from the given one up.
func wordAt(number []uint64, from int) (word uint64) {
	at, offset := from/64, uint(from%64)
	if at < len(number) {
		word = number[at] >> offset
	}
	if at+1 < len(number) {
		word |= number[at+1] << (64 - offset)
	}
	return word
}

func wordsToInt(number []uint64, into *big.Int) {
	var word big.Int
	for i := len(number) - 1; i >= 0; i-- {
		into.Add(into.Lsh(into, 64), word.SetUint64(number[i]))
	}
}

// intToWords keeps the words of n that fit.
func intToWords(n *big.Int, number []uint64) {
	clear(number)
	for i, word := range n.Bits() {
		if bit := i * bits.UintSize; bit/64 < len(number) {
			number[bit/64] |= uint64(word) << (bit % 64)
		}
	}
}

// peakBits bounds the bits of the number of ways to pick any one size up to limit.
func peakBits(entities, limit int) int {
	return int(sets.LogChoose(entities, min(limit, entities/2))/math.Ln2+0.01) + 1
}
