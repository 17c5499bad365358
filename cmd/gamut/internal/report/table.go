package report

import (
	"context"
	"database/sql"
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
		if i := slices.IndexFunc(t.columns, func(column string) bool { return strings.EqualFold(column, name) }); i >= 0 {
			return t.columns[i]
		}
	}
	return ""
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
