package datafile

import (
	"context"
	"math"
	"path/filepath"
	"slices"
	"strings"
)

func (f *File) parseDelimited(ctx context.Context, text string) error {
	shape, err := f.findShape(text)
	if err != nil {
		return err
	}
	if err := f.checkSize(shape.headerLine, 0, len(shape.header)); err != nil {
		return err
	}
	f.Columns, f.separator = uniqueNames(shape.header), shape.separator
	if err := f.readRows(ctx, text, shape); err != nil {
		return err
	}
	if f.opts.Header == 0 && f.opts.ListHeaders == nil && f.headerLooksLikeData(shape.header) {
		return f.errorAt(shape.headerLine, "%s looks like data, not column names; add --no-header, or --header %d if these are the names",
			excerpt(strings.Join(shape.header, string(rune(shape.separator)))), shape.headerLine)
	}
	f.dropUnnamedEmptyColumns(shape.header)
	f.dropUnitsRow()
	f.dropTotalsRow()
	return nil
}

func (f *File) readRows(ctx context.Context, text string, shape shape) error {
	width := len(f.Columns)
	rows := countLineEnds(text) + 1
	f.lines = make([]int32, 0, rows)
	f.cells = make([]string, 0, min(rows*width, len(text)+width))
	s := newScanner(text, shape.separator)
	var short, repeated skipped
	for records := 0; s.more(); records++ {
		if records%rowsPerCheck == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			f.observer.Progress("reading "+filepath.Base(f.Name), float64(s.at)/float64(len(text)))
		}
		if s.line < shape.headerLine {
			s.skipLine()
			continue
		}
		line, start := s.line, len(f.cells)
		cells, err := s.record(f.cells)
		if err != nil {
			return f.errorAt(s.line, "%v", err)
		}
		switch row := cells[start:]; {
		case line == shape.headerLine && shape.named || isBlank(row):
			f.cells = cells[:start]
			continue
		case shape.named && row[0] == shape.header[0] && width > 1 && slices.Equal(row, shape.header):
			repeated.add(line)
			f.cells = cells[:start]
			continue
		case len(row) > width && !isBlank(row[width:]):
			return f.errorAt(line, "%d values, but line %d has %d columns; put a value that holds %q in quotes, or set --separator or --header",
				len(row), shape.headerLine, width, string(rune(shape.separator)))
		case len(row) < width:
			short.add(line)
			if err := f.checkSize(line, f.Len(), width); err != nil {
				return err
			}
			cells = append(cells, make([]string, width-len(row))...)
		}
		f.cells, f.lines = cells[:start+width], append(f.lines, int32(line))
	}
	if short.count > 0 {
		f.note("%s fewer values than there are columns; the rest are left empty", short.have())
	}
	if repeated.count > 0 {
		f.note("%s the column names again; skipped", repeated.have())
	}
	return nil
}

func isBlank(cells []string) bool {
	for _, cell := range cells {
		if cell != "" {
			return false
		}
	}
	return true
}

// dropUnnamedEmptyColumns removes what a separator at the end of each line leaves.
func (f *File) dropUnnamedEmptyColumns(header []string) {
	var kept []int
	for column, name := range header {
		used := name != ""
		for row := 0; row < f.Len() && !used; row++ {
			used = f.Row(row)[column] != ""
		}
		if used {
			kept = append(kept, column)
		}
	}
	if len(kept) == len(header) || len(kept) == 0 {
		return
	}
	pick := func(to, from []string) []string {
		for _, column := range kept {
			to = append(to, from[column])
		}
		return to
	}
	cells := f.cells[:0]
	for row := range f.Len() {
		cells = pick(cells, f.Row(row))
	}
	f.cells, f.Columns = cells, pick(nil, f.Columns)
}

// dropUnitsRow removes a first row such as ",,kg" that has nothing but units, each above numbers.
func (f *File) dropUnitsRow() {
	if f.Len() < 2 {
		return
	}
	// A bare word in the first column is more likely a label than a unit.
	if first := f.Row(0)[0]; first != "" && first != "-" && first[0] != '(' && first[0] != '[' {
		return
	}
	for column, cell := range f.Row(0) {
		if cell == "" {
			continue
		}
		if _, numeric := f.sum(column, 1, min(f.Len(), sampleSize), anyMark); !numeric || len(cell) > 12 || strings.ContainsAny(cell, "0123456789") {
			return
		}
	}
	f.note("line %d holds units; skipped", f.lines[0])
	f.cells, f.lines = f.cells[len(f.Columns):], f.lines[1:]
}

// dropTotalsRow removes a last row that is labelled as a total and holds nothing but sums of the rows above.
func (f *File) dropTotalsRow() {
	last := f.Len() - 1
	if last < 2 || len(f.Columns) < 2 {
		return
	}
	labelled := false
	for column, cell := range f.Row(last) {
		switch {
		case cell == "":
		case !labelled && hasName([]string{"total", "totals", "grand total", "sum"}, cell):
			labelled = true
		case !labelled || !f.isSum(column, last, []byte{'.'}) && !f.isSum(column, last, []byte{','}):
			return
		}
	}
	f.note("line %d holds totals; skipped", f.lines[last])
	f.cells, f.lines = f.cells[:last*len(f.Columns)], f.lines[:last]
}

func (f *File) isSum(column, row int, marks []byte) bool {
	above, ok := f.sum(column, 0, row, marks)
	total, isNumber := f.sum(column, row, row+1, marks)
	return ok && isNumber && math.Abs(total-above) <= 1e-3*math.Abs(total) // sheets round what they show
}

// sum adds up a column over some rows; numeric is false if they hold other text, or no numbers.
func (f *File) sum(column, from, to int, marks []byte) (total float64, numeric bool) {
	for row := from; row < to; row++ {
		if cell := f.Row(row)[column]; !isMissing(cell) {
			n, ok := parseWithAny(cell, marks)
			if !ok {
				return 0, false
			}
			total, numeric = total+n.float(), true
		}
	}
	return total, numeric
}
