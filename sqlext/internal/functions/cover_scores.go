package functions

import (
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

var (
	byValueColumn = call.Column{Name: "by_value", Help: "The group's value of the `by` column; NULL without `by`.", Key: true}
	entityColumn  = call.Column{Name: "entity", Help: "The entity's id, as stored.", Key: true}
	methodColumn  = call.Column{Name: "method", Help: "The method that ran."}
	maxSizeColumn = call.Column{Name: "max_size", Help: "The largest size with any weight; NULL under `uniform` and `geometric`."}
	stderrColumn  = call.Column{Name: "log10_stderr", Help: "The standard error of `log10_covers`; 0 if exact."}
)

// scoresOfOneGroup is cover_scores without by, under which an entity could have several scores.
var scoresOfOneGroup = scoresFunction(rowsOf("memberships", memberships.Roles[:2]...), []*option.Spec{missing, split})

var coverScore = &call.Function{
	Name: "cover_score",
	Help: "One entity's score, or NULL if the input has no such entity. The input is read once for the whole statement.",
	Example: "SELECT name, round(cover_score('expert_skills', id), 3) AS score\n" +
		"FROM experts ORDER BY score DESC, name LIMIT 3",
	Lookup: &call.Lookup{In: scoresOfOneGroup, Key: "entity", Value: "score"},
}

var coverScores = scoresFunction(memberships, systemOptions)

func scoresFunction(main *call.Input, options []*option.Spec) *call.Function {
	return &call.Function{
		Name: "cover_scores",
		Help: "Ranks entities, best first, by the weighted share of set covers that hold them.",
		Example: "SELECT rank, entity, round(score, 3) AS score, item_list\n" +
			"FROM cover_scores('expert_skills', 'require=task') LIMIT 3",
		Inputs: coverInputs(main), Options: slices.Concat(fitOptions, options), Check: checkCoverOptions,
		Columns: []call.Column{
			entityColumn,
			{Name: "score", Help: "From 0 to 1."},
			{Name: "stderr", Help: "The score's standard error; 0 if exact."},
			{Name: "rank", Help: "One more than the number of entities that score higher.", Key: true},
			{Name: "forced", Help: "1 if the entity is included, or alone holds some item."},
			{Name: "item_count", Help: "How many required items it holds."},
			{Name: "item_list", Help: "Those items, as JSON."},
			{Name: "copies", Help: "How many entities hold the same ones."},
			{Name: "super_entity", Help: "A number that those entities share.", Key: true},
			{Name: "log10_covers", Help: "The summed weight of the covers that hold it, as a logarithm; NULL if there are none."},
			methodColumn, maxSizeColumn, byValueColumn,
		},
		Run: func(c *call.Call) (call.Rows, error) {
			all, models, err := fitCovers(c, main)
			if err != nil {
				return call.Rows{}, err
			}
			return scoreRows(c.Job, all, models.answers)
		},
	}
}

type coverModels struct{ solved[*cover.Model] }

// Bytes counts the systems too: the models keep them alive.
func (m *coverModels) Bytes() int64 {
	size := int64(24 * len(m.answers))
	for _, model := range m.answers {
		if model != nil {
			size += model.Bytes()
		}
	}
	return size
}

func fitCovers(c *call.Call, main *call.Input) (*coverGroups, *coverModels, error) {
	options, err := coverOptions(c.Options)
	if err != nil {
		return nil, nil, err
	}
	all, err := readCoverGroups(c, main)
	if err != nil {
		return nil, nil, err
	}
	models, err := call.Model(c, coverBasis("cover scores", main, append(slices.Clone(fitOptions), call.Seed)...), func() (*coverModels, error) {
		s, err := solveGroups(c, all, func(j *job.Job, g *coverGroup) (*cover.Model, error) { return cover.Fit(j, g.system, options) })
		return &coverModels{s}, err
	})
	return all, models, err
}

// scoredSuper is what the entities of a super-entity share.
type scoredSuper struct {
	cover.Super
	cover.Score
	number, rank int32
	group        *coverGroup
}

func scoreRows(j *job.Job, all *coverGroups, models []*cover.Model) (call.Rows, error) {
	// Each group fills its own stretch of the rows and of the super-entities.
	firstRow, firstSuper := make([]int, len(models)+1), make([]int, len(models)+1)
	for i, model := range models {
		firstRow[i+1], firstSuper[i+1] = firstRow[i], firstSuper[i]
		if model != nil {
			firstRow[i+1] += len(all.groups[i].entities)
			firstSuper[i+1] += model.System.Supers()
		}
	}
	count := firstRow[len(models)]
	if err := j.Afford("the result", float64(12*count+200*firstSuper[len(models)])); err != nil {
		return call.Rows{}, err
	}
	entity, super, group := make([]int32, count), make([]int32, count), make([]int32, count)
	supers := make([]scoredSuper, firstSuper[len(models)])
	err := j.Each(len(models), func(_, i int) error {
		model, g := models[i], &all.groups[i]
		if model == nil {
			return nil
		}
		ranking, ranks := model.Ranking()
		for s := range int32(len(ranks)) {
			supers[firstSuper[i]+int(s)] = scoredSuper{g.system.Super(s), model.Score(s), s + 1, int32(ranks[s]), g}
		}
		for at, e := range ranking {
			row := firstRow[i] + at
			entity[row], super[row], group[row] = g.entities[e], int32(firstSuper[i])+g.system.SuperOf(e), int32(i)
		}
		return nil
	})
	if err != nil {
		return call.Rows{}, err
	}
	lists := newListWriter(all.items.IDs)
	rows := call.Rows{Count: count, Columns: map[string]table.View{
		"entity":   {Values: all.entities.IDs, Index: entity},
		"by_value": {Values: all.values, Index: group},
		"method":   pick(models, group, methodOf),
		"max_size": pick(models, group, maxSizeOf),
	}}
	return rows, pickAll(j, rows, supers, super, []picked[scoredSuper]{
		{"item_list", func(s *scoredSuper) table.Value { return lists.write(s.group.items, s.Items) }},
		{"score", func(s *scoredSuper) table.Value { return table.Float(s.Value) }},
		{"stderr", func(s *scoredSuper) table.Value { return table.Float(s.Stderr) }},
		{"rank", func(s *scoredSuper) table.Value { return table.Int(int(s.rank)) }},
		{"forced", func(s *scoredSuper) table.Value { return table.Bool(s.Status.Forced()) }},
		{"item_count", func(s *scoredSuper) table.Value { return table.Int(len(s.Items)) }},
		{"copies", func(s *scoredSuper) table.Value { return table.Int(s.Copies) }},
		{"super_entity", func(s *scoredSuper) table.Value { return table.Int(int(s.number)) }},
		{"log10_covers", func(s *scoredSuper) table.Value { return table.Float(s.Log10Covers) }},
	})
}

func methodOf(model *cover.Model) table.Value {
	if model == nil {
		return table.None()
	}
	return table.String(string(model.Method))
}

func maxSizeOf(model *cover.Model) table.Value {
	if model == nil || model.MaxSize == 0 {
		return table.None()
	}
	return table.Int(model.MaxSize)
}
