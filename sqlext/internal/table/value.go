// Package table holds SQL values in columns, laid out so that the C bridge can
// fill and read them without calling Go.
package table

import (
	"encoding/hex"
	"math"
	"strconv"
	"strings"
	"unsafe"
)

// Kind is a value's storage class, numbered as SQLite numbers them.
type Kind uint8

// The storage classes. The zero Kind means that no value was given at all.
const (
	Integer Kind = 1 + iota
	Real
	Text
	Blob
	Null
)

// Value is one SQL value. Its Bytes are borrowed from wherever it was read.
type Value struct {
	Kind  Kind
	Bits  uint64
	Bytes []byte
}

// Int makes an integer value.
func Int(n int) Value { return Value{Kind: Integer, Bits: uint64(n)} }

// Bool makes the integer 1 or 0.
func Bool(b bool) Value {
	if b {
		return Int(1)
	}
	return Int(0)
}

// Float makes a real value, or NULL of what is not finite.
func Float(x float64) Value {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return None()
	}
	return Value{Kind: Real, Bits: math.Float64bits(x)}
}

// String makes a text value.
func String(s string) Value {
	return Value{Kind: Text, Bytes: unsafe.Slice(unsafe.StringData(s), len(s))}
}

// None makes NULL.
func None() Value { return Value{Kind: Null} }

// Missing tells whether the value is NULL or empty.
func (v Value) Missing() bool { return v.Kind != Integer && v.Kind != Real && len(v.Bytes) == 0 }

// Number reads a number, which may be stored as text. It is never NaN.
func (v Value) Number() (float64, bool) {
	switch v.Kind {
	case Integer:
		return float64(int64(v.Bits)), true
	case Real:
		return math.Float64frombits(v.Bits), true
	case Text:
		text := strings.TrimSpace(unsafe.String(unsafe.SliceData(v.Bytes), len(v.Bytes)))
		for i := range len(text) {
			// ParseFloat also takes words, hexadecimal and underscores, which SQL does not.
			if c := text[i]; (c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && c|0x20 != 'e' {
				return 0, false
			}
		}
		x, err := strconv.ParseFloat(text, 64)
		return x, err == nil
	}
	return 0, false
}

// Text copies the value as text; NULL is empty.
func (v Value) Text() string {
	switch v.Kind {
	case Integer:
		return strconv.FormatInt(int64(v.Bits), 10)
	case Real:
		x := math.Float64frombits(v.Bits)
		if size := math.Abs(x); size >= 1e-4 && size < 1e15 {
			return strconv.FormatFloat(x, 'f', -1, 64)
		}
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return string(v.Bytes)
}

// Literal spells the value as SQL does, cut short for a message.
func (v Value) Literal() string {
	const longest = 80
	shown, more := v.Bytes, ""
	if len(shown) > longest {
		shown, more = shown[:longest], "..."
	}
	switch v.Kind {
	case Integer, Real:
		return v.Text()
	case Text:
		return "'" + strings.NewReplacer("'", "''", "\x00", `\0`).Replace(strings.ToValidUTF8(string(shown), "?")) + more + "'"
	case Blob:
		return "x'" + hex.EncodeToString(shown) + more + "'"
	}
	return "NULL"
}
