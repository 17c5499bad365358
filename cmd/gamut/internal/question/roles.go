package question

import (
	"maps"
	"slices"
	"strings"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
)

// aliases lists, best first, the column names that people use for each role.
var aliases = map[string][]string{
	"entity": {"expert", "person", "employee", "candidate", "member", "user", "review", "test", "document", "id", "name"},
	"item":   {"skill", "aspect", "tag", "topic", "feature", "requirement"},
	"source": {"src", "from", "citing", "origin"},
	"target": {"dst", "to", "cited", "dest", "destination"},
	"id":     {"node", "key", "doc", "document", "doi"},
	"time":   {"date", "datetime", "timestamp", "published", "published at", "created at", "day", "year"},
	"text":   {"title", "headline", "subject", "abstract", "summary", "description", "body", "content"},
}

// assign works out which columns fill the roles, and writes the choices into the options.
// What it cannot settle is left to the function, whose error lists the columns.
func (c *Call) assign(s *source, roles ...string) {
	for _, role := range roles {
		value, given := c.Options[role]
		if !given {
			s.roles[role] = s.find(role)
			continue
		}
		columns := []string{s.find(value)}
		if role == "text" && columns[0] == "" {
			columns = strings.Split(value, ",")
			for i, name := range columns {
				columns[i] = s.find(name)
			}
		}
		if !slices.Contains(columns, "") {
			c.setRole(s, role, columns)
		}
	}
	open := slices.DeleteFunc(slices.Clone(roles), func(role string) bool {
		_, given := c.Options[role]
		return given || s.roles[role] != "" || !c.needs(role)
	})
	inOrder := s.unused()
	for i, role := range open {
		if columns := s.aliased(role); len(columns) > 0 {
			c.setRole(s, role, columns)
			if len(inOrder) != len(open) || inOrder[i] != columns[0] {
				c.aliases = append(c.aliases, role+"="+shellQuote(strings.Join(columns, ",")))
			}
		}
	}
	// As in SQL, columns fill the remaining roles in order if there are just enough.
	open = slices.DeleteFunc(open, func(role string) bool { return s.roles[role] != "" })
	if left := s.unused(); len(left) == len(open) {
		for i, role := range open {
			s.roles[role], c.aliases = left[i], append(c.aliases, role+"="+shellQuote(left[i]))
		}
	}
}

// needs reports whether the function cannot do without a role. An optional one changes
// the question, so it is never filled by an alias.
func (c *Call) needs(role string) bool {
	switch role {
	case "text":
		return c.family() == "text"
	case "time":
		return c.Function == "text_threads"
	}
	return len(aliases[role]) > 0
}

func (c *Call) setRole(s *source, role string, columns []string) {
	s.roles[role], c.Options[role] = columns[0], strings.Join(columns, ", ")
}

func (s *source) unused() []string {
	used := slices.Collect(maps.Values(s.roles))
	return slices.DeleteFunc(slices.Clone(s.columns), func(column string) bool { return slices.Contains(used, column) })
}

// aliased returns the best unused column named like a role or, for text, all of them.
func (s *source) aliased(role string) (columns []string) {
	free := source{columns: s.unused()}
	for _, name := range append([]string{role}, aliases[role]...) {
		if column := free.find(name+" id", name, name+"s", name+" name"); column != "" {
			if columns = append(columns, column); role != "text" {
				break
			}
		}
	}
	return columns
}

func shellQuote(value string) string {
	if strings.Contains(value, " ") {
		return database.Quote(value)
	}
	return value
}
