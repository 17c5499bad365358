package output

import (
	"database/sql/driver"
	"fmt"
	"unicode/utf8"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

// objects writes a JSON object for each row: as an array, or one to a line.
type objects struct {
	array  bool
	keys   [][]byte
	floats FloatCache
	rows   int
}

func (o *objects) header(buf []byte, columns []string) []byte {
	o.floats = make(FloatCache, len(columns))
	// A join often repeats a column name, and JSON readers keep only one value per key.
	taken := map[string]bool{}
	for _, column := range columns {
		key := column
		for n := 2; taken[key]; n++ {
			key = fmt.Sprintf("%s_%d", column, n)
		}
		taken[key] = true
		o.keys = append(o.keys, append(appendJSONText(nil, key), ':'))
	}
	if o.array {
		buf = append(buf, '[')
	}
	return buf
}

func (o *objects) row(buf []byte, values []driver.Value) []byte {
	if o.array && o.rows > 0 {
		buf = append(buf, ",\n "...)
	}
	o.rows++
	buf = append(buf, '{')
	for i, value := range values {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = append(buf, o.keys[i]...)
		if x, ok := value.(float64); ok {
			buf = o.floats.Append(buf, i, x)
		} else {
			buf = AppendJSON(buf, value)
		}
	}
	buf = append(buf, '}')
	if !o.array {
		buf = append(buf, '\n')
	}
	return buf
}

func (o *objects) end(buf []byte) []byte {
	if o.array {
		buf = append(buf, "]\n"...)
	}
	return buf
}

// AppendJSON appends a value as JSON. A blob becomes a string of hexadecimal digits, and infinity 9e999.
func AppendJSON(buf []byte, value driver.Value) []byte {
	switch v := value.(type) {
	case nil:
		return append(buf, "null"...)
	case int64, float64:
		return appendPlain(buf, v)
	case string:
		return appendJSONText(buf, v)
	default:
		return appendJSONText(buf, string(appendPlain(nil, v)))
	}
}

// appendJSONText also escapes the control characters that encoding/json lets through.
func appendJSONText(buf []byte, s string) []byte {
	buf = append(buf, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			buf = append(buf, '\\', byte(r))
		case r >= ' ' && r <= '~':
			buf = append(buf, byte(r))
		case r == '\n':
			buf = append(buf, `\n`...)
		case terminal.IsControl(r):
			buf = fmt.Appendf(buf, `\u%04x`, r)
		default:
			buf = utf8.AppendRune(buf, r)
		}
	}
	return append(buf, '"')
}
