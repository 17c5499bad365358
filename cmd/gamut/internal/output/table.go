package output

import (
	"bytes"
	"database/sql/driver"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

const (
	// Columns are sized on this many rows. Later rows are written as they come, so memory stays flat.
	measuredRows = 5000
	// Text is not cut below this width.
	narrowestText = 12
	gap           = "  "
)

// table aligns columns for reading: text to the left, numbers to the right.
type table struct {
	maxWidth int
	text     readableRow
	held     [][]string // the header and the first rows, until the widths are known
	hasText  []bool
	widths   []int
	cut      []bool
}

func (t *table) header(buf []byte, columns []string) []byte {
	t.hasText = make([]bool, len(columns))
	t.held = [][]string{slices.Clone(t.text.of(asValues(columns)))}
	return buf
}

func (t *table) row(buf []byte, values []driver.Value) []byte {
	if t.held == nil {
		return t.appendLine(buf, t.text.of(values))
	}
	for i, value := range values {
		switch value.(type) {
		case string, []byte:
			t.hasText[i] = true
		}
	}
	if t.held = append(t.held, slices.Clone(t.text.of(values))); len(t.held) > measuredRows {
		t.shrink(t.measure())
		return t.release(buf)
	}
	return buf
}

func (t *table) end(buf []byte) []byte {
	if t.held == nil {
		return buf
	}
	overflow := t.measure()
	// A single row too wide for the screen, such as a summary, reads better from top to bottom.
	if overflow > 0 && len(t.held) == 2 && len(t.widths) > 2 {
		return t.appendRecord(buf)
	}
	if t.shrink(overflow) > 0 {
		return t.appendBands(buf)
	}
	return t.release(buf)
}

// release writes the rows held so far.
func (t *table) release(buf []byte) []byte {
	rule := make([]string, len(t.widths))
	for i, width := range t.widths {
		rule[i] = strings.Repeat("-", width)
	}
	buf = t.appendLine(t.appendLine(buf, t.held[0]), rule)
	for _, row := range t.held[1:] {
		buf = t.appendLine(buf, row)
	}
	t.held = nil
	return buf
}

// measure sets each column's width to that of its widest cell, and returns by how much the table is too wide.
func (t *table) measure() (overflow int) {
	t.widths, t.cut = make([]int, len(t.hasText)), make([]bool, len(t.hasText))
	total := len(gap) * (len(t.widths) - 1)
	for i := range t.widths {
		for _, row := range t.held {
			t.widths[i] = max(t.widths[i], cellWidth(row[i]))
		}
		total += t.widths[i]
	}
	if t.maxWidth == 0 || len(t.widths) == 1 {
		return 0
	}
	return total - t.maxWidth
}

// shrink takes width from the widest text columns, and returns the overflow that is left. Numbers are never cut.
func (t *table) shrink(overflow int) int {
	for ; overflow > 0; overflow-- {
		widest, width := -1, narrowestText
		for i, w := range t.widths {
			if t.hasText[i] && w > width {
				widest, width = i, w
			}
		}
		if widest < 0 {
			break
		}
		t.widths[widest]--
		t.cut[widest] = true
	}
	return overflow
}

func (t *table) appendLine(buf []byte, row []string) []byte {
	start := len(buf)
	for i, cell := range row {
		if t.cut[i] {
			cell = runewidth.Truncate(cell, t.widths[i], "…")
		}
		if padding := t.widths[i] - cellWidth(cell); t.hasText[i] {
			buf = appendSpaces(append(buf, cell...), padding)
		} else {
			buf = append(appendSpaces(buf, padding), cell...)
		}
		buf = append(buf, gap...)
	}
	return append(buf[:start+len(bytes.TrimRight(buf[start:], " "))], '\n')
}

// appendBands writes as many columns as fit the screen, then the next ones below them.
func (t *table) appendBands(buf []byte) []byte {
	t.measure()
	for first := 0; first < len(t.widths); {
		used, end := t.widths[first], first+1
		for ; end < len(t.widths) && used+len(gap)+t.widths[end] <= t.maxWidth; end++ {
			used += len(gap) + t.widths[end]
		}
		band := table{hasText: t.hasText[first:end]}
		for _, row := range t.held {
			band.held = append(band.held, row[first:end])
		}
		if first > 0 {
			buf = append(buf, '\n')
		}
		band.measure()
		band.shrink(used - t.maxWidth)
		buf, first = band.release(buf), end
	}
	return buf
}

func (t *table) appendRecord(buf []byte) []byte {
	names, values := t.held[0], t.held[1]
	record := table{hasText: []bool{true, true}}
	for i, name := range names {
		record.held = append(record.held, []string{name, values[i]})
	}
	record.measure()
	for _, row := range record.held {
		buf = record.appendLine(buf, row)
	}
	return buf
}

func cellWidth(cell string) int {
	if terminal.IsPlain(cell) {
		return len(cell)
	}
	return runewidth.StringWidth(cell)
}

func appendSpaces(buf []byte, n int) []byte {
	for range n {
		buf = append(buf, ' ')
	}
	return buf
}
