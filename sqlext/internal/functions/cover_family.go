package functions

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// listPerGroup solves each group for a list of things, and makes a row of each.
func listPerGroup[T any](c *call.Call, main *call.Input, columns []call.Column,
	solve func(*job.Job, *coverGroup) ([]T, error), row func(all *coverGroups, g *coverGroup, at int, thing T) record,
) (call.Rows, error) {
	all, err := readCoverGroups(c, main)
	if err != nil {
		return call.Rows{}, err
	}
	lists, err := solveGroups(c, all, solve)
	rows := newRecords(columns)
	for i, list := range lists.answers {
		for at := 0; at < len(list) && err == nil; at++ {
			r := row(all, &all.groups[i], at, list[at])
			r["by_value"] = all.values.At(i)
			err = rows.add(c.Job, r)
		}
	}
	return rows.Rows, err
}

var itemColumns = []call.Column{
	{Name: "item", Help: "The item's id, as stored.", Key: true},
	{Name: "holders", Help: "How many entities hold it, excluded ones aside."},
	{Name: "included", Help: "1 if an included entity holds it."},
	byValueColumn,
}

var coverItems = &call.Function{
	Name:    "cover_items",
	Help:    "The required items, scarcest first: the bottlenecks.",
	Example: "SELECT item, holders FROM cover_items('expert_skills') LIMIT 3",
	Inputs:  coverInputs(memberships), Options: systemOptions, Check: checkCoverOptions, Columns: itemColumns,
	Run: func(c *call.Call) (call.Rows, error) {
		return listPerGroup(c, memberships, itemColumns,
			func(_ *job.Job, g *coverGroup) ([]cover.Item, error) { return g.system.Items(), nil },
			func(all *coverGroups, g *coverGroup, _ int, item cover.Item) record {
				return record{"item": all.items.IDs.At(int(g.items[item.Item])), "holders": table.Int(item.Holders), "included": table.Bool(item.Included)}
			})
	},
}

var sizeColumns = []call.Column{
	{Name: "size", Help: "A number of entities.", Key: true},
	{Name: "covers", Help: "How many covers have that size, as decimal text; NULL unless it is known exactly and has at most 1,000 digits."},
	{Name: "log10_covers", Help: "Its logarithm, always."},
	stderrColumn, byValueColumn,
}

var coverSizes = &call.Function{
	Name:    "cover_sizes",
	Help:    "How many covers have each size, from the smallest to the largest that has any weight.",
	Example: "SELECT size, covers FROM cover_sizes('expert_skills', 'max_size=6')",
	Inputs:  coverInputs(memberships), Check: checkCoverOptions, Columns: sizeColumns,
	Options: slices.Concat(weightOptions, []*option.Spec{countMethod, tolerance, effort}, systemOptions),
	Run: func(c *call.Call) (call.Rows, error) {
		options, err := coverOptions(c.Options)
		if err != nil {
			return call.Rows{}, err
		}
		return listPerGroup(c, memberships, sizeColumns,
			func(j *job.Job, g *coverGroup) ([]cover.SizeCount, error) {
				covers, err := cover.Weigh(j, g.system, options)
				if err != nil {
					return nil, err
				}
				return covers.Sizes(j)
			},
			func(_ *coverGroups, _ *coverGroup, _ int, size cover.SizeCount) record {
				r := record{"size": table.Int(size.Size)}
				r.setCount(size.Count)
				return r
			})
	},
}

var bestColumns = []call.Column{
	{Name: "rank", Help: "The order of use: included entities first, then always the one that adds the most.", Key: true},
	entityColumn,
	{Name: "gain", Help: "How many items it adds."},
	{Name: "unique_items", Help: "Its items that no other member has, as JSON."},
	{Name: "cost", Help: "Its cost."},
	{Name: "optimal", Help: "1 only if it is proved that no choice is better."},
	byValueColumn,
}

var coverBest = &call.Function{
	Name:    "cover_best",
	Help:    "The smallest cover found; with `cost` the cheapest; with `k` the few entities that cover the most.",
	Example: "SELECT rank, entity, gain, unique_items, optimal\nFROM cover_best('expert_skills', 'require=task')",
	Inputs:  coverInputs(pricedMemberships), Check: checkCoverOptions, Columns: bestColumns,
	Options: slices.Concat([]*option.Spec{coverK, effort}, systemOptions),
	Run: func(c *call.Call) (call.Rows, error) {
		type member struct {
			cover.Member
			optimal bool
		}
		var lists *listWriter
		return listPerGroup(c, pricedMemberships, bestColumns,
			func(j *job.Job, g *coverGroup) (members []member, err error) {
				best, err := cover.Best(j, g.system, cover.BestOptions{Cost: g.costs, K: c.Options.Int(coverK), Effort: c.Options.Float(effort)})
				for i := 0; err == nil && i < len(best.Members); i++ {
					members = append(members, member{best.Members[i], best.Optimal})
				}
				return members, err
			},
			func(all *coverGroups, g *coverGroup, at int, m member) record {
				if lists == nil {
					lists = newListWriter(all.items.IDs)
				}
				return record{
					"rank": table.Int(at + 1), "entity": all.entities.IDs.At(int(g.entities[m.Entity])), "gain": table.Int(m.Gain),
					"unique_items": lists.write(g.items, m.Unique), "cost": table.Float(m.Cost), "optimal": table.Bool(m.optimal),
				}
			})
	},
}

var drawColumn = call.Column{Name: "draw", Help: "Which draw, from 1.", Key: true}

var coverSample = &call.Function{
	Name:    "cover_sample",
	Help:    "Random covers, each drawn with probability proportional to its weight.",
	Example: "SELECT draw, group_concat(entity) AS team\nFROM cover_sample('expert_skills', 'draws=3') GROUP BY draw",
	Inputs:  coverInputs(memberships), Check: checkCoverOptions,
	Options: slices.Concat([]*option.Spec{coverDraws}, weightOptions, []*option.Spec{countMethod, effort}, systemOptions),
	Columns: []call.Column{drawColumn, entityColumn, byValueColumn},
	Run: func(c *call.Call) (call.Rows, error) {
		options, err := coverOptions(c.Options)
		if err != nil {
			return call.Rows{}, err
		}
		all, err := readCoverGroups(c, memberships)
		if err != nil {
			return call.Rows{}, err
		}
		draws := c.Options.Int(coverDraws)
		var size atomic.Int64 // of all groups' draws so far
		samples, err := solveGroups(c, all, func(j *job.Job, g *coverGroup) ([][]int32, error) {
			covers, err := cover.Weigh(j, g.system, options)
			if err != nil {
				return nil, err
			}
			drawn, err := covers.Sample(j, draws, c.Seed())
			for _, members := range drawn {
				size.Add(int64(24 + 16*len(members)))
			}
			return drawn, cmp.Or(err, j.Afford("the result", float64(size.Load())))
		})
		var draw, entity, group []int32
		for i, drawn := range samples.answers {
			for d := 0; d < len(drawn) && c.Job.Err() == nil; d++ {
				for _, e := range drawn[d] {
					draw, entity, group = append(draw, int32(d)), append(entity, all.groups[i].entities[e]), append(group, int32(i))
				}
			}
		}
		return call.Rows{Count: len(draw), Columns: map[string]table.View{
			"draw":     {Values: counting(draws), Index: draw},
			"entity":   {Values: all.entities.IDs, Index: entity},
			"by_value": {Values: all.values, Index: group},
		}}, err
	},
}

var kendallTau = &call.Function{
	Name: "kendall_tau",
	Help: "Aggregate: Kendall's tau-b of two rankings, from -1 for opposite orders to 1 for the same. " +
		"Rows with a NULL or empty value are left out. It is NULL if either side is constant.",
	Example: "SELECT round(kendall_tau(score, item_count), 2) AS tau FROM cover_scores('expert_skills')",
	Aggregate: func(j *job.Job, x, y *table.Column) (table.Value, error) {
		sides := [2][]float64{make([]float64, 0, x.Len()), make([]float64, 0, x.Len())}
		for row := 0; row < x.Len() && (row%rowsPerCheck != 0 || j.Err() == nil); row++ {
			pair := [2]table.Value{x.At(row), y.At(row)}
			if pair[0].Missing() || pair[1].Missing() {
				continue
			}
			for side, value := range pair {
				number, ok := value.Number()
				if !ok {
					return table.None(), fmt.Errorf("%s is not a number; compare scores or ranks", value.Literal())
				}
				sides[side] = append(sides[side], number)
			}
		}
		tau, err := cover.KendallTau(j, sides[0], sides[1])
		return table.Float(tau), cmp.Or(err, j.Err())
	},
}
