package datafile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Spellings finds labels that differ only in letter case, character width or a final full stop, such as
// "SQL" and "sql". They may be one thing typed twice or two things, and a result depends on which.
type Spellings struct {
	// Merge replaces each label by the first spelling seen. Without it a second spelling is an error.
	Merge bool

	first map[string]string // by folded spelling
	key   []byte
}

// Add goes through one column of labels, or of lists of them if separator is not empty.
func (s *Spellings) Add(f *File, name, separator string) error {
	column := slices.Index(f.Columns, name)
	if s.first == nil {
		s.first = map[string]string{}
	}
	previous := ""
	for row := 0; row < f.Len() && column >= 0; row++ {
		cell := &f.Row(row)[column]
		if _, rest := cutDigits(*cell); rest == "" || *cell == previous {
			continue
		}
		labels := []string{*cell}
		if separator != "" {
			labels = strings.Split(*cell, separator)
		}
		changed := false
		for i, label := range labels {
			label = strings.TrimSpace(label)
			first := s.firstSpelling(label)
			if first != label && !s.Merge {
				return f.errorAt(int(f.lines[row]), "%s in column %s is spelled %s elsewhere; add --spellings merge if they are the same, or --spellings keep",
					excerpt(label), name, excerpt(first))
			}
			if first != label {
				labels[i], changed = first, true
			}
		}
		if changed {
			*cell = strings.Join(labels, separator)
		}
		previous = *cell
	}
	return nil
}

func (s *Spellings) firstSpelling(label string) string {
	s.key = append(s.key[:0], label...)
	for i, c := range s.key {
		if c >= utf8.RuneSelf {
			s.key = append(s.key[:0], strings.ToLower(width.Fold.String(label))...)
			break
		}
		if 'A' <= c && c <= 'Z' {
			s.key[i] += 'a' - 'A'
		}
	}
	if n := len(s.key); n > 1 && s.key[n-1] == '.' {
		s.key = s.key[:n-1]
	}
	if first, seen := s.first[string(s.key)]; seen {
		return first
	}
	s.first[string(s.key)] = label
	return label
}
