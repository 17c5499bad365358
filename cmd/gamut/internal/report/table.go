package report

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
)

// table is an input read directly, for the labels and dates that results do not carry.
type table struct {
	conn    *sql.Conn
	query   string
	columns []string
}

var startsQuery = regexp.MustCompile(`(?is)^(\s|--[^\n]*|/\*.*?\*/)*(select|with|values)[\s(*]`)

// openTable takes an input that a Gamut function has accepted. JSON gives a table without columns.
func (s source) openTable(ctx context.Context, input string) (t table, err error) {
	t.conn = s.conn
	input = strings.TrimSpace(input)
	switch {
	case input == "" || input[0] == '[':
		return t, nil
	case startsQuery.MatchString(input):
		statements, _ := database.Split(input)
		t.query = statements[0]
	default:
		t.query = "SELECT * FROM " + database.Quote(input)
		if t.columns, err = database.Columns(ctx, s.conn, t.query); err == nil {
			return t, nil
		}
		t.query = "SELECT * FROM " + input // quoted already, or with a schema
	}
	t.columns, err = database.Columns(ctx, s.conn, t.query)
	return t, err
}

// find returns the first of names that is a column, in any letter case.
func (t table) find(names ...string) string {
	for _, name := range names {
		if i := slices.IndexFunc(t.columns, func(column string) bool { return strings.EqualFold(strings.TrimSpace(column), strings.TrimSpace(name)) }); i >= 0 {
			return t.columns[i]
		}
	}
	return ""
}

// nodeColumns finds the columns of each role of a table of nodes or documents, as the
// function did: by option, by name, and the required ones that remain by position.
func (t table) nodeColumns(options map[string]string, required ...string) map[string][]string {
	roles := map[string][]string{}
	left := slices.Clone(t.columns)
	for _, role := range []string{"id", "quality", "vector", "text", "time"} {
		setting := cmp.Or(options[role], role)
		names := []string{setting}
		if t.find(setting) == "" && json.Unmarshal([]byte(setting), &names) != nil {
			names = strings.Split(setting, ",")
		}
		for _, name := range names {
			if column := t.find(name, strings.Trim(name, `" `)); column != "" {
				roles[role] = append(roles[role], column)
				left = slices.DeleteFunc(left, func(other string) bool { return other == column })
			}
		}
	}
	for _, role := range required {
		if roles[role] == nil && len(left) > 0 {
			roles[role], left = left[:1], left[1:]
		}
	}
	return roles
}

// scan reads the named columns of every row. An empty name gives NULL.
func (t table) scan(ctx context.Context, names []string, each eachRow) error {
	selected := make([]string, len(names))
	for i, name := range names {
		switch column := t.find(name); {
		case name == "":
			selected[i] = "NULL"
		case column == "":
			return fmt.Errorf("there is no column %q to take labels from; the columns are: %s", name, strings.Join(t.columns, ", "))
		default:
			selected[i] = database.Quote(column)
		}
	}
	return database.Query(ctx, t.conn, "SELECT "+strings.Join(selected, ", ")+" FROM ("+t.query+"\n)", nil, each)
}
