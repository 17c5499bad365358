package output

import (
	"database/sql/driver"
	"strings"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

// delimited is CSV or TSV, both quoted as RFC 4180 says.
type delimited struct {
	separator   byte
	opts        Options
	needsQuotes [256]bool
	floats      FloatCache
}

func newDelimited(separator byte, opts Options) *delimited {
	d := &delimited{separator: separator, opts: opts}
	// Spreadsheets may split at any of these, whichever the file uses, and a formula could start there.
	for _, c := range []byte("\"\r\n\t;") {
		d.needsQuotes[c] = true
	}
	d.needsQuotes[separator] = true
	return d
}

func (d *delimited) header(buf []byte, columns []string) []byte {
	d.floats = make(FloatCache, len(columns))
	return d.row(buf, asValues(columns))
}

func (d *delimited) row(buf []byte, values []driver.Value) []byte {
	start := len(buf)
	for i, value := range values {
		if i > 0 {
			buf = append(buf, d.separator)
		}
		switch v := value.(type) {
		case string:
			buf = d.appendText(buf, v)
		case float64:
			buf = d.floats.Append(buf, i, v)
		default:
			buf = appendPlain(buf, v)
		}
	}
	if len(buf) == start {
		buf = append(buf, `""`...) // readers skip empty lines
	}
	return append(buf, '\n')
}

func (d *delimited) end(buf []byte) []byte { return buf }

func (d *delimited) appendText(buf []byte, s string) []byte {
	if !d.opts.Verbatim && startsFormula(s) {
		s = "'" + s
	}
	if d.opts.Terminal {
		s = terminal.Safe(s)
	}
	plain := 0
	for plain < len(s) && !d.needsQuotes[s[plain]] {
		plain++
	}
	if plain == len(s) {
		return append(buf, s...)
	}
	buf = append(buf, '"')
	for i := range len(s) {
		if s[i] == '"' {
			buf = append(buf, '"')
		}
		buf = append(buf, s[i])
	}
	return append(buf, '"')
}

// startsFormula reports whether a spreadsheet could evaluate s. A signed number is harmless.
func startsFormula(s string) bool {
	for i := range len(s) {
		switch s[i] {
		case ' ', '\n':
		case '=', '@', '\t', '\r':
			return true
		case '+', '-':
			return strings.Trim(s[i+1:], "0123456789.") != ""
		default:
			return false
		}
	}
	return false
}

func asValues(texts []string) []driver.Value {
	values := make([]driver.Value, len(texts))
	for i, text := range texts {
		values[i] = text
	}
	return values
}
