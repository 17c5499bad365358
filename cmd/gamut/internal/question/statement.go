package question

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/help"
)

// details are the columns that a table for reading leaves out.
var details = map[string][]string{
	"cover_scores": {"item_count", "super_entity", "log10_covers", "max_size"},
	"path_best":    {"log_quality", "focus"},
	"path_sample":  {"log_quality", "log_det", "method"},
}

// Statement returns the query that answers the question, and its arguments. It gives at most limit rows,
// unless that is negative. brief leaves out the columns of details. The options named in except are not passed on.
func (c *Call) Statement(limit int, brief bool, except ...string) (query string, args []any, err error) {
	options := maps.Clone(c.Options)
	maps.DeleteFunc(options, func(name, _ string) bool { return slices.Contains(except, name) })
	encoded, err := json.Marshal(options)
	if err != nil {
		return "", nil, err
	}
	var names, columns []string
	_, grouped := options["by"]
	for _, column := range help.Lookup(c.Function).Columns {
		if (column.Name != "by_value" || grouped) && (!brief || !slices.Contains(details[c.Function], column.Name)) {
			names = append(names, column.Name)
		}
	}
	if i := slices.Index(names, "by_value"); i > 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, "by_value")
	}
	// Any label follows the id that it describes.
	key := slices.IndexFunc(names, func(name string) bool { return name == "node" || name == "id" || name == "entity" })
	shown := c.shownColumns()
	for i, name := range names {
		if columns = append(columns, "r."+database.Quote(name)); i == key {
			for j, column := range shown {
				columns = append(columns, fmt.Sprintf("d.c%d AS %s", j, database.Quote(column)))
			}
		}
	}
	args = []any{c.Input, string(encoded), limit}
	call := c.Function + "(?, ?)"
	if key < 0 || len(shown) == 0 {
		return "SELECT " + strings.Join(columns, ", ") + " FROM " + call + " AS r LIMIT ?", args, nil
	}
	for j, column := range shown {
		shown[j] = fmt.Sprintf("%s AS c%d", database.Quote(column), j)
	}
	// Only the ids in the result are indexed, and an id listed twice still gives one row.
	return fmt.Sprintf(`WITH gamut_result AS MATERIALIZED (SELECT row_number() OVER () AS position, * FROM %[1]s LIMIT ?),
		gamut_details AS MATERIALIZED (SELECT %[2]s AS id, %[3]s FROM %[4]s WHERE %[2]s IN (SELECT %[5]s FROM gamut_result) GROUP BY 1)
		SELECT %[6]s FROM gamut_result AS r LEFT JOIN gamut_details AS d ON d.id = r.%[5]s ORDER BY r.position`,
		call, database.Quote(c.described.roles["id"]), strings.Join(shown, ", "), c.described.from(), names[key], strings.Join(columns, ", ")), args, nil
}

// shownColumns returns the time and label columns that go with an id.
func (c *Call) shownColumns() []string {
	if c.described == nil || c.described.roles["id"] == "" {
		return nil
	}
	roles := c.described.roles
	return slices.Compact(slices.DeleteFunc([]string{roles["time"], c.Label}, func(column string) bool {
		return column == "" || column == roles["id"]
	}))
}
