// Package wide has floats for counting: never negative, with 128 bits of
// mantissa and an exponent that does not overflow. Sums and products of integers
// are exact below 2^128, and several times quicker than with math/big.
package wide

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
)

// Precision is the number of bits in the mantissa. Results are rounded down.
const Precision = 128

// Float is a number from zero up. The zero value is 0.
type Float struct {
	high, low uint64 // the mantissa, a fraction whose first bit is set, or zero
	exp       int
}

// FromUint converts exactly.
func FromUint(n uint64) Float { return FromWords([]uint64{n}, 0) }

// FromFloat converts a finite value that is not negative, exactly.
func FromFloat(x float64) Float {
	fraction, exp := math.Frexp(x)
	return FromWords([]uint64{uint64(fraction * (1 << 53))}, exp-53)
}

// FromWords converts the integer with the given words, lowest first, times 2^exp.
func FromWords(words []uint64, exp int) Float {
	top := len(words) - 1
	for top >= 0 && words[top] == 0 {
		top--
	}
	if top < 0 {
		return Float{}
	}
	var lead [3]uint64
	for i := range min(3, top+1) {
		lead[i] = words[top-i]
	}
	shift := uint(bits.LeadingZeros64(lead[0]))
	return Float{lead[0]<<shift | lead[1]>>(64-shift), lead[1]<<shift | lead[2]>>(64-shift), exp + 64*(top+1) - int(shift)}
}

// FromBig converts a value that is not negative.
func FromBig(x *big.Float) Float {
	var fraction big.Float
	exp := x.MantExp(&fraction)
	mantissa, _ := fraction.SetMantExp(&fraction, Precision).Int(nil)
	var bytes [16]byte
	mantissa.FillBytes(bytes[:])
	return Float{binary.BigEndian.Uint64(bytes[:]), binary.BigEndian.Uint64(bytes[8:]), exp}
}

// IsZero reports whether x is 0.
func (x Float) IsZero() bool { return x.high == 0 }

// Bits is the e for which 2^(e-1) <= x < 2^e, or 0 for zero.
func (x Float) Bits() int { return x.exp }

// LowestBit is the largest e for which x, not zero, is a multiple of 2^e.
func (x Float) LowestBit() int {
	if x.low != 0 {
		return x.exp - 128 + bits.TrailingZeros64(x.low)
	}
	return x.exp - 64 + bits.TrailingZeros64(x.high)
}

// Word returns the 64 bits of x whose lowest is worth 2^from.
func (x Float) Word(from int) uint64 {
	switch shift := from - (x.exp - Precision); {
	case shift < 0:
		return x.low << -shift
	case shift < 64:
		return x.low>>shift | x.high<<(64-shift)
	default:
		return x.high >> (shift - 64)
	}
}

// Int is x without its fraction.
func (x Float) Int() *big.Int {
	var bytes [16]byte
	binary.BigEndian.PutUint64(bytes[:], x.high)
	binary.BigEndian.PutUint64(bytes[8:], x.low)
	n := new(big.Int).SetBytes(bytes[:])
	if x.exp < Precision {
		return n.Rsh(n, uint(Precision-x.exp))
	}
	return n.Lsh(n, uint(x.exp-Precision))
}

// Float64 rounds to the nearest float64. A value a hair below a midpoint counts
// as on it, so that equal numbers agree however their last bits were lost.
func (x Float) Float64() float64 {
	const hair = 1 << 40
	_, carry := bits.Add64(x.low, hair, 0)
	rounded := x.high>>11 + (x.high&(1<<11-1)+carry+1<<10)>>11
	return math.Ldexp(float64(rounded), x.exp-53)
}

// Over returns x / y to about the precision of a float64, for y above zero.
func (x Float) Over(y Float) float64 {
	return math.Ldexp(float64(x.high)/float64(y.high), x.exp-y.exp)
}

// Log is the natural logarithm.
func (x Float) Log() float64 {
	exp := x.exp - 1
	x.exp = 1
	return math.Log(x.Float64()) + float64(exp)*math.Ln2
}

// Add returns x + y.
func (x Float) Add(y Float) Float {
	if x.high == 0 || y.high != 0 && x.exp < y.exp {
		x, y = y, x
	}
	if y.high == 0 {
		return x
	}
	shift := uint(x.exp - y.exp)
	if shift >= 64 {
		y.high, y.low, shift = 0, y.high, shift-64
	}
	low, carry := bits.Add64(x.low, y.low>>shift|y.high<<(64-shift), 0)
	high, carry := bits.Add64(x.high, y.high>>shift, carry)
	return Float{high>>(carry&1) | carry<<63, low>>(carry&1) | (high&carry)<<63, x.exp + int(carry)}
}

// Mul returns x * y.
func (x Float) Mul(y Float) Float {
	if x.high == 0 || y.high == 0 {
		return Float{}
	}
	high, low := bits.Mul64(x.high, y.high)
	crossHigh, guard := bits.Mul64(x.high, y.low)
	otherHigh, otherLow := bits.Mul64(x.low, y.high)
	guard, carry := bits.Add64(guard, otherLow, 0)
	low, carry = bits.Add64(low, crossHigh, carry)
	high += carry
	low, carry = bits.Add64(low, otherHigh, 0)
	high += carry
	shift := ^high >> 63
	return Float{high<<shift | low>>63&shift, low<<shift | guard>>63&shift, x.exp + y.exp - int(shift)}
}

// Scale returns x * times / over, exactly if the result fits.
func (x Float) Scale(times, over uint64) Float {
	var words [4]uint64
	var low, carry, rest uint64
	words[2], words[1] = bits.Mul64(x.low, times)
	words[3], low = bits.Mul64(x.high, times)
	words[2], carry = bits.Add64(words[2], low, 0)
	words[3] += carry
	for i := 3; i >= 0; i-- {
		words[i], rest = bits.Div64(rest, words[i], over)
	}
	return FromWords(words[:], x.exp-192)
}

// Inverse returns 1 / x, for x above zero.
func (x Float) Inverse() Float {
	exp := x.exp
	x.exp = Precision
	quotient := new(big.Float).SetPrec(Precision)
	inverse := FromBig(quotient.Quo(big.NewFloat(1), new(big.Float).SetInt(x.Int())))
	inverse.exp += Precision - exp
	return inverse
}

// AddScaled adds factor times each term to the sum at the same index.
func AddScaled(sums, terms []Float, factor *Float) {
	sums = sums[:len(terms)]
	if *factor == (Float{high: 1 << 63, exp: 1}) {
		for i, term := range terms {
			sums[i] = sums[i].Add(term)
		}
		return
	}
	for i, term := range terms {
		sums[i] = sums[i].Add(term.Mul(*factor))
	}
}

// Dot sums the products of equal indexes, as far as both slices go.
func Dot(a, b []Float) (sum Float) {
	for i := range min(len(a), len(b)) {
		sum = sum.Add(a[i].Mul(b[i]))
	}
	return sum
}
