package output

import (
	"database/sql/driver"
	"fmt"
	"math"
	"strconv"
)

// appendPlain writes a value without quoting: NULL as nothing, a blob in hexadecimal, a number with every digit it needs.
func appendPlain(buf []byte, value driver.Value) []byte {
	switch v := value.(type) {
	case nil:
		return buf
	case int64:
		return strconv.AppendInt(buf, v, 10)
	case float64:
		return appendFloat(buf, v)
	case string:
		return append(buf, v...)
	case []byte:
		return fmt.Appendf(buf, "%X", v)
	default:
		return fmt.Append(buf, v)
	}
}

func appendFloat(buf []byte, x float64) []byte {
	switch size := math.Abs(x); {
	case math.IsInf(x, 0):
		// SQLite's own spelling, which is valid JSON and reads back as infinity.
		if x < 0 {
			buf = append(buf, '-')
		}
		return append(buf, "9e999"...)
	case size != 0 && (size < 1e-6 || size >= 1e21):
		return strconv.AppendFloat(buf, x, 'e', -1, 64)
	default:
		return strconv.AppendFloat(buf, x, 'f', -1, 64)
	}
}

// readable returns a value as people read it, with fractions rounded to six significant digits.
// Large numbers keep two decimals, as they are often money.
func readable(value driver.Value) string {
	if x, ok := value.(float64); ok && x != math.Trunc(x) {
		format, digits := byte('g'), 6
		if math.Abs(x) >= 1e4 {
			format, digits = 'f', 2
		}
		return strconv.FormatFloat(x, format, digits, 64)
	}
	return string(appendPlain(nil, value))
}

// FloatCache holds the last float of each column with its text. Ranked results repeat
// their floats row after row, and printing one costs far more than copying it.
type FloatCache []struct {
	bits uint64
	text []byte
}

// Append appends x, a value of the given column.
func (c FloatCache) Append(buf []byte, column int, x float64) []byte {
	last := &c[column]
	if bits := math.Float64bits(x); bits != last.bits || last.text == nil {
		last.bits, last.text = bits, appendFloat(last.text[:0], x)
	}
	return append(buf, last.text...)
}
