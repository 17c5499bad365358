package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
	"github.com/sqlite-gamut/gamut/sqlext/internal/sqltext"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// Need says how a role finds its column.
type Need int

// The needs of a role.
const (
	// Required roles go by option, then by the column's name, then by position.
	Required Need = iota
	// Optional roles go by option, then by the column's name.
	Optional
	// Requested roles go by option only.
	Requested
)

// Role is a part that a column plays. Its Spec is the option that names the column.
type Role struct {
	*option.Spec
	Need Need
}

// Shape declares an input's roles.
type Shape struct {
	Roles []Role
	// List marks an input of one column, whose role is no option.
	List bool
}

// header is an input's column names. Those of JSON arrays are made up, and the
// columns are in the order of the roles.
type header struct {
	names   []string
	ordered bool
}

// assign returns, for each role, the positions of its columns.
func (s Shape) assign(h header, options option.Values) ([][]int, error) {
	picks := make([][]int, len(s.Roles))
	taken := make([]bool, len(h.names))
	take := func(role int, columns ...int) {
		picks[role] = columns
		for _, column := range columns {
			taken[column] = true
		}
	}
	for i, role := range s.Roles {
		if !s.List && options.Has(role.Spec) {
			columns, err := h.named(role.Spec, options.Text(role.Spec))
			if err != nil {
				return nil, err
			}
			take(i, columns...)
		}
	}
	var required, open, left []int
	for i, role := range s.Roles {
		if picks[i] != nil || role.Need == Requested {
			continue
		}
		if column := h.find(role.Name); column >= 0 && !taken[column] {
			take(i, column)
		} else if open = append(open, i); role.Need == Required {
			required = append(required, i)
		}
	}
	for column := range h.names {
		if !taken[column] {
			left = append(left, column)
		}
	}
	fill := required
	if h.ordered && len(left) > len(required) && len(left) <= len(open) {
		fill = open[:len(left)]
	}
	if len(required) > 0 && (len(left) != len(fill) || required[len(required)-1] > fill[len(fill)-1]) {
		return nil, s.unfilled(h, required, left)
	}
	for i, role := range fill {
		take(role, left[i])
	}
	return picks, nil
}

func (s Shape) unfilled(h header, roles, left []int) error {
	if s.List {
		return fmt.Errorf("has the columns %s, but must have just one, or one named %s; pass a query that selects it",
			h.list(), s.Roles[0].Name)
	}
	var names, examples []string
	for i, role := range roles {
		example := "COLUMN"
		if i < len(left) {
			example = quoteIfNeeded(h.names[left[i]])
		}
		names = append(names, s.Roles[role].Name)
		examples = append(examples, s.Roles[role].Name+"="+example)
	}
	return fmt.Errorf("cannot tell which of the columns (%s) to take for %s; say so with options such as %s",
		h.list(), strings.Join(names, " and "), strings.Join(examples, ", "))
}

func (h header) find(name string) int {
	if exact := slices.Index(h.names, name); exact >= 0 {
		return exact
	}
	name = strings.TrimSpace(name)
	return slices.IndexFunc(h.names, func(column string) bool { return strings.EqualFold(strings.TrimSpace(column), name) })
}

// named finds the columns that a role's option names.
func (h header) named(spec *option.Spec, value string) ([]int, error) {
	names := []string{value}
	if spec.Kind == option.Columns && h.find(value) < 0 {
		names = strings.Split(value, ",")
		if list, err := sqltext.ParseJSON(value); err == nil && list.IsArray() && len(list.Array()) > 0 {
			names = nil
			for _, name := range list.Array() {
				names = append(names, name.String())
			}
		}
	}
	var columns []int
	for _, name := range names {
		column := h.find(name)
		if unquoted, wasQuoted := sqltext.Unquote(strings.TrimSpace(name), `"`); column < 0 && wasQuoted {
			column = h.find(unquoted)
		}
		if column < 0 {
			return nil, fmt.Errorf("no column %s for %s; the columns are %s",
				table.String(strings.TrimSpace(name)).Literal(), spec.Name, h.list())
		}
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
	}
	return columns, nil
}

func (h header) list() string {
	const most = 30
	var shown []string
	for _, name := range h.names[:min(len(h.names), most)] {
		shown = append(shown, quoteIfNeeded(name))
	}
	if len(h.names) > most {
		shown = append(shown, "...")
	}
	return strings.Join(shown, ", ")
}

func quoteIfNeeded(name string) string {
	if _, rest := sqltext.CutWord(name); rest != "" || name == "" {
		return sqltext.Identifier(name)
	}
	return name
}
