package functions

import (
	"slices"
	"strings"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

var summaryColumns = []call.Column{
	{Name: "entities", Help: "How many hold a required item and are not excluded."},
	{Name: "super_entities", Help: "How many are left when identical ones are merged."},
	{Name: "items", Help: "How many must be covered."},
	{Name: "components", Help: "How many groups of items no entity links."},
	{Name: "forced", Help: "How many entities are included, or alone hold some item."},
	{Name: "min_size", Help: "The size of the smallest cover found."},
	{Name: "min_proven", Help: "1 if no cover is smaller."},
	maxSizeColumn,
	{Name: "covers", Help: "The summed weight of all covers as decimal text, where it is an exactly known integer of at most 1,000 digits."},
	{Name: "log10_covers", Help: "Its logarithm, always."},
	stderrColumn, methodColumn,
	{Name: "skipped_rows", Help: "How many rows lacked an entity or an item."},
	rolesColumn,
	{Name: "error", Help: "With `errors=skip`: why the group failed."},
	byValueColumn,
}

var rolesColumn = call.Column{Name: "roles", Help: "Which column took which role, written as options."}

var coverSummary = &call.Function{
	Name:    "cover_summary",
	Help:    "One row on the set system and its covers, or one for each group. It takes the options of every cover function.",
	Example: "SELECT entities, super_entities, min_size, max_size, covers, roles\nFROM cover_summary('expert_skills')",
	Inputs:  coverInputs(pricedMemberships), Check: checkCoverOptions, Columns: summaryColumns,
	Options: slices.Concat(fitOptions, systemOptions, []*option.Spec{coverK, coverDraws}),
	Run: func(c *call.Call) (call.Rows, error) {
		all, models, err := fitCovers(c, pricedMemberships)
		if err != nil {
			return call.Rows{}, err
		}
		roles := table.String(strings.Join(c.Table(pricedMemberships).Roles(), ", "))
		rows := newRecords(summaryColumns)
		for i, model := range models.answers {
			r := record{"skipped_rows": table.Int(all.groups[i].skippedRows), "roles": roles, "by_value": all.values.At(i)}
			if failure := models.failures[i]; failure != nil {
				r["error"] = table.String(failure.Error())
			} else if model == nil {
				r["entities"] = table.Int(0)
			}
			if system := all.groups[i].system; system != nil {
				shape := system.Shape()
				r["entities"], r["super_entities"], r["items"] = table.Int(shape.Entities), table.Int(shape.SuperEntities), table.Int(shape.Items)
				r["components"], r["forced"] = table.Int(shape.Components), table.Int(shape.Forced)
			}
			if model != nil {
				r["min_size"], r["min_proven"] = table.Int(model.MinSize), table.Bool(model.MinProven)
				r["max_size"], r["method"] = maxSizeOf(model), methodOf(model)
				r.setCount(model.Total)
			}
			if err := rows.add(c.Job, r); err != nil {
				return call.Rows{}, err
			}
		}
		return rows.Rows, nil
	},
}

func (r record) setCount(count cover.Count) {
	r["log10_covers"], r["log10_stderr"] = table.Float(count.Log10), table.Float(count.Log10Stderr)
	if count.Exact != nil {
		r["covers"] = table.String(count.Exact.String())
	}
}
