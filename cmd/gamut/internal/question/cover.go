package question

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
)

func (c *Call) loadCover(ctx context.Context, pairs *source, q Question) error {
	costs, given := c.Options["cost"]
	costsApart := given && pairs.find(costs) == "" && (isFile(costs) || looksLikeFile(costs) || c.DB.HasOwnTable(ctx, costs))
	if costsApart {
		delete(c.Options, "cost")
	}
	if q.Matrix {
		if err := c.unpivot(pairs); err != nil {
			return err
		}
	}
	c.assign(pairs, "entity", "item", "cost", "by")
	c.noticeLists(pairs)
	c.described, pairs.roles["id"] = pairs, pairs.roles["entity"]
	if err := c.store(ctx, pairs); err != nil || !costsApart {
		return err
	}
	return c.joinCosts(ctx, pairs, costs, q.Label)
}

func (c *Call) unpivot(matrix *source) error {
	c.assign(matrix, "entity", "cost", "by")
	if _, given := c.Options["entity"]; !given && matrix.roles["entity"] == "" && len(matrix.unused()) > 0 {
		c.setRole(matrix, "entity", matrix.unused()[:1])
	}
	var kept []string
	for _, role := range []string{"entity", "cost", "by"} {
		if column := matrix.roles[role]; column != "" {
			kept = append(kept, column)
		} else if name, given := c.Options[role]; given {
			return fmt.Errorf("%s=%s: %s has no such column", role, name, matrix.file.Name)
		}
	}
	err := matrix.file.Unpivot(kept, "item")
	matrix.columns = matrix.file.Columns
	return err
}

// noticeLists deals with an item column that holds several items to a row.
func (c *Call) noticeLists(pairs *source) {
	column := slices.Index(pairs.columns, pairs.roles["item"])
	if _, given := c.Options["split"]; given || column < 0 || pairs.file == nil {
		return
	}
	if pairs.file.HoldsLists(pairs.roles["item"]) {
		c.Options["split"] = "json"
		return
	}
	rows := min(pairs.file.Len(), 100)
	for _, separator := range []string{";", "|", ","} {
		lists := 0
		for row := range rows {
			if strings.Contains(pairs.file.Row(row)[column], separator) {
				lists++
			}
		}
		if 2*lists > rows {
			c.DB.Status.Note(fmt.Sprintf("each value of %s counts as one item; if they are lists, add split='%s'", pairs.roles["item"], separator))
			return
		}
	}
}

// joinCosts gives each pair the cost that another file or table has for its entity, and any label there.
func (c *Call) joinCosts(ctx context.Context, pairs *source, value, label string) error {
	costs, err := c.openOption(ctx, "cost", value, nil)
	if err != nil {
		return err
	}
	entity, item := pairs.roles["entity"], pairs.roles["item"]
	if entity == "" || item == "" {
		return fmt.Errorf("name the columns of the main file with entity= and item=; it has %s", strings.Join(pairs.columns, ", "))
	}
	id, cost := costs.find(entity, "entity", "id", "name"), costs.find("cost", "price", "rate", "seconds")
	if len(costs.columns) == 2 && id != costs.columns[1] && cost != costs.columns[0] {
		id, cost = costs.columns[0], costs.columns[1]
	}
	if id == "" || cost == "" {
		return fmt.Errorf("cost=%s needs the columns %s and cost, or just two columns; it has %s", value, entity, strings.Join(costs.columns, ", "))
	}
	if len(costs.columns) > 2 {
		c.DB.Status.Note(fmt.Sprintf("%s: using the column %s as the cost of each %s", value, cost, id))
	}
	costs.roles["entity"], costs.roles["cost"] = id, cost
	if err := c.store(ctx, costs); err != nil {
		return err
	}
	added := "cost"
	for pairs.find(added) != "" {
		added = "entity_" + added
	}
	columns := database.Quote(cost) + " AS " + added
	pairs.columns = append(slices.Clone(pairs.columns), added)
	if label = costs.find(append([]string{label}, labelNames...)...); label != "" && label != id && pairs.find(label) == "" {
		columns, pairs.columns = columns+", "+database.Quote(label), append(pairs.columns, label)
	}
	// Ids are compared as text, so that 7 matches '7' but not '007'.
	pairs.input = fmt.Sprintf(`WITH gamut_costs AS MATERIALIZED (SELECT CAST(%s AS TEXT) AS gamut_id, %s FROM %s)
		SELECT * FROM %s LEFT JOIN gamut_costs ON gamut_id = CAST(%s AS TEXT)`,
		database.Quote(id), columns, costs.from(), pairs.from(), database.Quote(entity))
	c.Options["entity"], c.Options["item"], c.Options["cost"] = entity, item, added
	return nil
}
