package output

import (
	"database/sql/driver"
	"fmt"
	"math"
	"strconv"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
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

// readable returns a value as people read it: safe to show, with fractions rounded to six significant digits.
// Large numbers keep two decimals, as they are often money.
func readable(value driver.Value) string {
	switch v := value.(type) {
	case string:
		return terminal.Safe(v)
	case float64:
		if v != math.Trunc(v) && math.Abs(v) >= 1e4 {
			return strconv.FormatFloat(v, 'f', 2, 64)
		} else if v != math.Trunc(v) {
			return strconv.FormatFloat(v, 'g', 6, 64)
		}
	}
	return string(appendPlain(make([]byte, 0, 32), value))
}

// readableRow turns rows into readable cells, and converts only those that differ from the row above.
type readableRow struct {
	values []driver.Value
	cells  []string
}

func (r *readableRow) of(values []driver.Value) []string {
	if r.cells == nil {
		r.values, r.cells = make([]driver.Value, len(values)), make([]string, len(values))
	}
	for i, value := range values {
		if _, isBlob := value.([]byte); isBlob || value != r.values[i] {
			r.values[i], r.cells[i] = value, readable(value)
		}
	}
	return r.cells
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
