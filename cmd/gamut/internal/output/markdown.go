package output

import (
	"database/sql/driver"
	"strings"
	"unicode"
	"unicode/utf8"
)

// markdown is a table in GitHub's dialect.
type markdown struct{ text readableRow }

func (m *markdown) header(buf []byte, columns []string) []byte {
	buf = m.row(buf, asValues(columns))
	buf = append(buf, strings.Repeat("| --- ", len(columns))...)
	return append(buf, "|\n"...)
}

func (m *markdown) row(buf []byte, values []driver.Value) []byte {
	for _, cell := range m.text.of(values) {
		buf = append(buf, "| "...)
		var previous rune
		for _, r := range cell {
			// An underscore inside a word cannot start emphasis, so names such as max_size stay legible.
			switch r {
			case '_':
				if !unicode.IsLetter(previous) && !unicode.IsDigit(previous) {
					buf = append(buf, '\\')
				}
			case '\\', '|', '`', '*', '[', ']', '<', '>', '&', '~', '$':
				buf = append(buf, '\\')
			}
			buf = utf8.AppendRune(buf, r)
			previous = r
		}
		buf = append(buf, ' ')
	}
	return append(buf, "|\n"...)
}

func (*markdown) end(buf []byte) []byte { return buf }
