package server

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

type example struct {
	Title string `json:"title"`
	SQL   string `json:"sql"`
}

const maxExamples = 20

// examples suggests queries for the tables whose columns look like an input of Gamut's.
func (c *connection) examples(ctx context.Context, tables []table) []example {
	var found []example
	for _, t := range tables {
		if len(found) < maxExamples {
			found = append(found, c.examplesFor(ctx, t)...)
		}
	}
	return append(found, example{"Rank rows given as JSON", `SELECT entity, score, item_list
FROM cover_scores('[["ant","dig"], ["ant","carry"], ["bee","fly"], ["bee","carry"], ["mole","dig"], ["moth","fly"]]')`})
}

func (c *connection) examplesFor(ctx context.Context, t table) []example {
	if !c.holds(ctx, "SELECT type = 'table' FROM pragma_table_list WHERE schema = ? AND name = ?", t.source.Schema, t.source.Name) {
		return nil // looking into a view could take any time
	}
	input := quoteText(t.Name)
	source, target := t.column("source", "src", "citing"), t.column("target", "dst", "cited")
	entity, item := t.column("entity"), t.column("item")
	id, vector := t.column("id"), t.column("vector", "embedding")
	title, body := t.column("title", "headline"), t.column("text", "body", "abstract")
	when := t.column("time", "date", "published", "year")
	if title == "" {
		title = body
	}
	// A sample of the rows must bear out what the names suggest.
	var test string
	var found []example
	switch {
	case source != "" && target != "":
		test = fmt.Sprintf("sum(%s IN (SELECT %s FROM sample)) > 0", target, source)
		roles := ""
		if source != "source" || target != "target" {
			roles = fmt.Sprintf("source=%s, target=%s, ", source, target)
		}
		found = []example{{"Diverse paths through " + t.Name, fmt.Sprintf("SELECT path, step, node\nFROM path_best(%s, '%sk=3, length=3')", input, roles)}}
	case id != "" && vector != "":
		test = fmt.Sprintf("count(DISTINCT %s) = count(*)", id)
		found = []example{{"Five unlike rows of " + t.Name, fmt.Sprintf("SELECT best.rank, t.*\nFROM diverse_best(%s, 'vector=%s, k=5') AS best\nJOIN %s AS t ON t.id = best.id\nORDER BY best.rank", input, vector, t.Name)}}
	case id != "" && title != "" && when != "":
		test = fmt.Sprintf("count(*) >= 20 AND count(DISTINCT %s) = count(*) AND min(%s GLOB '[0-9][0-9][0-9][0-9]' OR date(%[2]s) IS NOT NULL)", id, when)
		text := title
		if body != "" && body != title {
			text = "''" + title + ", " + body + "''"
		}
		found = []example{{"Storylines in " + t.Name, fmt.Sprintf(
			"SELECT thread.path, t.%[3]s, t.%[4]s, thread.keywords\nFROM text_threads(%[1]s, 'text=%[5]s, time=%[3]s, k=4, length=4') AS thread\nJOIN %[2]s AS t ON t.id = thread.id\nORDER BY thread.path, thread.step",
			input, t.Name, when, title, text)}}
	case entity != "" && item != "" || len(t.Columns) == 2:
		if entity == "" || item == "" {
			entity, item = c.quoteName(ctx, t.Columns[0]), c.quoteName(ctx, t.Columns[1])
		}
		test = fmt.Sprintf("count(DISTINCT %s) < count(*) AND max(typeof(%[1]s) = 'real' OR typeof(%s) = 'real') = 0", entity, item)
		found = []example{
			{"Who matters most in " + t.Name, fmt.Sprintf("SELECT rank, entity, score, stderr, item_list\nFROM cover_scores(%s)\nLIMIT 20", input)},
			{"The smallest cover of " + t.Name, fmt.Sprintf("SELECT rank, entity, gain, unique_items, optimal\nFROM cover_best(%s)", input)},
			{"Bottlenecks in " + t.Name, fmt.Sprintf("SELECT item, holders\nFROM cover_items(%s)\nLIMIT 20", input)},
		}
	default:
		return nil
	}
	if !c.holds(ctx, fmt.Sprintf("WITH sample AS (SELECT * FROM %s LIMIT 10000) SELECT count(*) > 0 AND %s FROM sample", t.Name, test)) {
		return nil
	}
	return found
}

// column returns the first of names that the table has, in any letter case.
func (t table) column(names ...string) string {
	for _, name := range names {
		if slices.ContainsFunc(t.Columns, func(column string) bool { return strings.EqualFold(column, name) }) {
			return name
		}
	}
	return ""
}
