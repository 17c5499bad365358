package output

import (
	"database/sql/driver"
	"strings"
	"unicode"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

// markdown is a table in GitHub's dialect.
type markdown struct{}

func (m markdown) header(buf []byte, columns []string) []byte {
	buf = m.row(buf, asValues(columns))
	buf = append(buf, strings.Repeat("| --- ", len(columns))...)
	return append(buf, "|\n"...)
}

func (markdown) row(buf []byte, values []driver.Value) []byte {
	for _, value := range values {
		buf = append(buf, "| "...)
		var previous rune
		for _, r := range terminal.Safe(readable(value)) {
			// An underscore inside a word cannot start emphasis, so names such as max_size stay legible.
			inWord := unicode.IsLetter(previous) || unicode.IsDigit(previous)
			if strings.ContainsRune("\\|`*[]<>&~$", r) || r == '_' && !inWord {
				buf = append(buf, '\\')
			}
			buf = append(buf, string(r)...)
			previous = r
		}
		buf = append(buf, ' ')
	}
	return append(buf, "|\n"...)
}

func (markdown) end(buf []byte) []byte { return buf }
