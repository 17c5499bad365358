package question

import (
	"fmt"
	"slices"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/datafile"
)

// labelRoles are the roles whose columns hold labels, each with the kind of thing that it names.
// Labels of one kind must match across columns and files.
var labelRoles = []struct{ role, kind string }{
	{"entity", "id"}, {"item", "item"}, {"by", "group"}, {"source", "id"}, {"target", "id"}, {"id", "id"},
}

// checkLabels looks through a data file's labels for second spellings and for gaps.
func (c *Call) checkLabels(s *source) error {
	var checked []string
	for _, r := range labelRoles {
		column := s.roles[r.role]
		if column == "" || slices.Contains(checked, column) {
			continue
		}
		checked = append(checked, column)
		if r.role != "by" {
			c.noteGaps(s.file, column)
		}
		// Nothing refers to a document's id, so a second spelling cannot break a match.
		if c.spellingRule == "keep" || c.family() == "text" {
			continue
		}
		if c.spellings[r.kind] == nil {
			c.spellings[r.kind] = &datafile.Spellings{Merge: c.spellingRule == "merge"}
		}
		separator := ""
		if r.role == "item" && !s.isList {
			if separator = c.Options["split"]; separator == "json" {
				separator = `"`
			}
		}
		if err := c.spellings[r.kind].Add(s.file, column, separator); err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) noteGaps(file *datafile.File, name string) {
	column, gaps := slices.Index(file.Columns, name), 0
	for row := range file.Len() {
		if file.Row(row)[column] == "" {
			gaps++
		}
	}
	if gaps > 0 {
		c.DB.Status.Note(fmt.Sprintf("%s: column %s is empty in %d of %d rows, which are left out", file.Name, name, gaps, file.Len()))
	}
}
