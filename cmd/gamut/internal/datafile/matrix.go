package datafile

import (
	"fmt"
	"slices"
	"strings"
)

// Unpivot turns a matrix of marks, with a column for each item, into one row for each mark.
// The new rows hold the kept columns and then the marked column's name, under the heading item.
// A row without marks gives none.
func (f *File) Unpivot(kept []string, item string) error {
	var items []int
	for column, name := range f.Columns {
		if !slices.Contains(kept, name) && f.holdsMarks(column) {
			items = append(items, column)
		}
	}
	var cells []string
	var lines []int32
	for row, line := range f.lines {
		values := f.Row(row)
		for _, column := range items {
			name := f.Columns[column]
			marked, ok := isMarked(values[column])
			if !ok {
				return f.errorAt(int(line), "%s in column %s is not a mark; a matrix holds 1, x, yes or true, and 0, no, false or nothing",
					excerpt(values[column]), name)
			}
			if marked {
				for _, key := range kept {
					cells = append(cells, values[slices.Index(f.Columns, key)])
				}
				cells, lines = append(cells, name), append(lines, line)
			}
		}
	}
	if slices.Contains(kept, item) {
		return fmt.Errorf("%s: a matrix needs its items across the top, but the column %s holds the entities", f.Name, item)
	}
	f.Columns, f.cells, f.lines, f.kinds = append(slices.Clone(kept), item), cells, lines, nil
	return nil
}

// holdsMarks is false, with a note, for a column whose values are all something else, such as remarks.
func (f *File) holdsMarks(column int) bool {
	hasText := false
	for row := range f.Len() {
		if cell := f.Row(row)[column]; !isMissing(cell) {
			if _, ok := isMarked(cell); ok {
				return true
			}
			hasText = true
		}
	}
	if hasText {
		f.note("column %s holds no marks such as 1, x or yes, so it is not an item", f.Columns[column])
	}
	return !hasText
}

func isMarked(cell string) (marked, ok bool) {
	switch strings.ToLower(cell) {
	case "1", "x", "y", "yes", "true", "✓", "✔":
		return true, true
	case "0", "n", "no", "false":
		return false, true
	}
	if isMissing(cell) {
		return false, true
	}
	n, ok := parseWithAny(cell, anyMark)
	return ok && n.float() > 0, ok && n.float() >= 0
}
