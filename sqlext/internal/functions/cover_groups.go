package functions

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
	"github.com/sqlite-gamut/gamut/sqlext/internal/ids"
	"github.com/sqlite-gamut/gamut/sqlext/internal/option"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// coverGroups is a cover function's input as set systems, one for each value of by.
type coverGroups struct {
	entities, items *ids.Numbering
	values          *table.Column
	groups          []coverGroup
}

// coverGroup has no system if it failed, or had no usable rows.
type coverGroup struct {
	system *cover.System
	// The system's numbers index these lists of ids.
	entities, items []int32
	costs           []float64
	skippedRows     int
	failure         error
}

func (all *coverGroups) Bytes() int64 {
	size := all.entities.IDs.Size() + all.items.IDs.Size() + all.values.Size()
	for _, g := range all.groups {
		size += int64(128 + 4*cap(g.entities) + 4*cap(g.items) + 8*len(g.costs))
		if g.system != nil {
			size += g.system.Bytes()
		}
	}
	return size
}

func coverBasis(name string, main *call.Input, options ...*option.Spec) call.Basis {
	return call.Basis{Name: name, Inputs: coverInputs(main), Options: slices.Concat(systemOptions, options)}
}

func readCoverGroups(c *call.Call, main *call.Input) (*coverGroups, error) {
	return call.Model(c, coverBasis("set systems", main), func() (*coverGroups, error) {
		rows, err := numberCoverRows(c, c.Table(main))
		if err != nil {
			return nil, err
		}
		values, members, err := groupRows(c.Job, c.Table(main))
		if err != nil {
			return nil, err
		}
		if !c.Table(main).Has(costRole) {
			c.Table(main).Free()
		}
		all := &coverGroups{entities: rows.entities, items: rows.items, values: values, groups: make([]coverGroup, len(members))}
		builders := make([]*groupBuilder, c.Job.Threads())
		return all, all.each(c, func(j *job.Job, worker, i int) error {
			if builders[worker] == nil {
				builders[worker] = &groupBuilder{coverRows: rows, skipMissing: c.Options.Text(missing) == "skip",
					entitySet: ids.NewSubset(rows.entities.Len()), itemSet: ids.NewSubset(rows.items.Len())}
			}
			return builders[worker].build(j, &all.groups[i], members[i])
		}, func(i int, err error) { all.groups[i].failure = err })
	})
}

// each runs a task for every group. With errors=skip, a group's failure goes to skip.
func (all *coverGroups) each(c *call.Call, task func(j *job.Job, worker, group int) error, skip func(group int, err error)) error {
	j := c.Job
	if len(all.groups) > 1 {
		j = j.Serial()
	}
	return c.Job.Each(len(all.groups), func(worker, i int) error {
		if len(all.groups) > 1 && i%(1+len(all.groups)/200) == 0 {
			c.Job.Report("solving groups", float64(i)/float64(len(all.groups)))
		}
		err := task(j, worker, i)
		if err == nil {
			return nil
		}
		err = all.explain(&all.groups[i], err)
		// What does not follow from a group's rows is never skipped: results would depend on it.
		_, overMemory := errors.AsType[*job.MemoryError](err)
		_, panicked := errors.AsType[*job.PanicError](err)
		switch {
		case !c.Options.Has(byRole) || errors.Is(err, context.Canceled):
			return err
		case overMemory || panicked:
			return fmt.Errorf("group %s: %w", all.values.At(i).Literal(), err)
		case c.Options.Text(groupErrors) == "skip":
			skip(i, err)
			return nil
		}
		return fmt.Errorf("group %s: %w (errors=skip leaves such groups out)", all.values.At(i).Literal(), err)
	})
}

// solved holds an answer for each group: the zero value if the group has none.
type solved[T any] struct {
	answers  []T
	failures []error
}

func solveGroups[T any](c *call.Call, all *coverGroups, solve func(*job.Job, *coverGroup) (T, error)) (solved[T], error) {
	s := solved[T]{make([]T, len(all.groups)), make([]error, len(all.groups))}
	return s, all.each(c, func(j *job.Job, _, i int) error {
		g := &all.groups[i]
		if s.failures[i] = g.failure; g.system == nil {
			return nil
		}
		answer, err := solve(j, g)
		if err == nil {
			s.answers[i] = answer
		}
		return err
	}, func(i int, err error) { s.failures[i] = err })
}

// explain puts ids in place of the engine's numbers.
func (all *coverGroups) explain(g *coverGroup, err error) error {
	if e, ok := errors.AsType[*cover.MissingError](err); ok {
		items := make([]int32, len(e.Items))
		for i, item := range e.Items {
			items[i] = g.items[item]
		}
		return fmt.Errorf("no available entity has %s; write missing=skip to cover the other items", nameSome(all.items, items))
	}
	if e, ok := errors.AsType[*cover.ConflictError](err); ok {
		return fmt.Errorf("entity %s is in both include and exclude; take it out of one", all.entities.Literal(g.entities[e.Entity]))
	}
	if e, ok := errors.AsType[*cover.CostError](err); ok {
		return fmt.Errorf("entity %s costs %g; costs can be at most %g", all.entities.Literal(g.entities[e.Entity]), e.Cost, cover.MaxCost)
	}
	return err
}

// groupBuilder turns one group after another into a set system.
type groupBuilder struct {
	*coverRows
	skipMissing        bool
	entitySet, itemSet *ids.Subset
}

func (b *groupBuilder) build(j *job.Job, g *coverGroup, rows []int32) (err error) {
	defer b.entitySet.Reset()
	defer b.itemSet.Reset()
	for _, item := range b.require {
		b.itemSet.Add(item)
	}
	pairs := 0
	for chunk := range slices.Chunk(rows, rowsPerCheck) {
		for _, row := range chunk {
			items := b.itemsOf(row)
			if pairs += len(items); len(items) == 0 {
				g.skippedRows++
				continue
			}
			b.entitySet.Add(b.entity[row])
			for i := 0; i < len(items) && len(b.require) == 0; i++ {
				b.itemSet.Add(items[i])
			}
		}
		if err := j.Err(); err != nil {
			return err
		}
	}
	if g.entities, g.items = b.entitySet.Close(), b.itemSet.Close(); pairs == 0 {
		return nil
	}
	in := cover.Input{
		Entities: len(g.entities), Items: len(g.items), Entity: make([]int32, 0, pairs), Item: make([]int32, 0, pairs),
		Include: b.entitySet.Among(b.include), Exclude: b.entitySet.Among(b.exclude), SkipMissing: b.skipMissing,
	}
	for chunk := range slices.Chunk(rows, rowsPerCheck) {
		for _, row := range chunk {
			for _, item := range b.itemsOf(row) {
				if item := b.itemSet.Of(item); item != ids.None {
					in.Entity, in.Item = append(in.Entity, b.entitySet.Of(b.entity[row])), append(in.Item, item)
				}
			}
		}
		if err := j.Err(); err != nil {
			return err
		}
	}
	if b.cost.Len() > 0 {
		if g.costs, err = b.costs(rows, len(g.entities)); err != nil {
			return err
		}
	}
	g.system, err = cover.NewSystem(j, in)
	return err
}

func (b *groupBuilder) costs(rows []int32, entities int) ([]float64, error) {
	costs, from := make([]float64, entities), slices.Repeat([]int32{-1}, entities)
	for _, row := range rows {
		if len(b.itemsOf(row)) == 0 {
			continue
		}
		entity := b.entitySet.Of(b.entity[row])
		cost, err := b.cost.Amount(int(row))
		if err == nil && from[entity] >= 0 && cost != costs[entity] {
			err = b.cost.Conflict(int(from[entity]), int(row))
		}
		if err != nil {
			return nil, fmt.Errorf("entity %s %w", b.entities.Literal(b.entity[row]), err)
		}
		costs[entity], from[entity] = cost, row
	}
	return costs, nil
}
