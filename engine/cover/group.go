package cover

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// marks is the number of extra items, past the real ones, that tag included and
// excluded entities and so keep them apart from their twins.
const marks = 2

// pairBatch is how many pairs are handled between two looks at the job.
const pairBatch = 1 << 16

// group merges the entities that have the same items and marks. It returns each
// entity's group, numbered in order of first members, and each group's ascending items.
func (in *Input) group(j *job.Job) (groupOf []int32, items sets.Lists, err error) {
	pairs := len(in.Entity) + len(in.Include) + len(in.Exclude)
	switch {
	case len(in.Entity) != len(in.Item):
		return nil, items, fmt.Errorf("the input's Entity has %d values but Item has %d", len(in.Entity), len(in.Item))
	case min(in.Entities, in.Items) < 0 || max(in.Entities, in.Items, pairs) > math.MaxInt32-2*marks:
		return nil, items, fmt.Errorf("the numbers of entities, items and rows must be from 0 to %d", math.MaxInt32-2*marks)
	}
	if err := j.Afford("grouping the entities", 20*float64(pairs)+48*float64(in.Entities)+32*float64(in.Items)); err != nil {
		return nil, items, err
	}
	if width := (in.Items + marks + 31) / 32; width*in.Entities <= 2*(pairs+in.Entities) {
		return in.groupByBits(j, width)
	}
	return in.groupByLists(j)
}

// eachBatch passes on all pairs, marks included, once they are known to be in range.
func (in *Input) eachBatch(j *job.Job, visit func(entities, items []int32)) error {
	send := func(entities, items []int32, itemLimit int) error {
		for i, entity := range entities {
			if uint(entity) >= uint(in.Entities) {
				return fmt.Errorf("entity %d is not from 0 to Entities-1 (%d)", entity, in.Entities-1)
			}
			if uint(items[i]) >= uint(itemLimit) {
				return fmt.Errorf("item %d is not from 0 to Items-1 (%d)", items[i], in.Items-1)
			}
		}
		visit(entities, items)
		return j.Err()
	}
	for from := 0; from < len(in.Entity); from += pairBatch {
		to := min(from+pairBatch, len(in.Entity))
		if err := send(in.Entity[from:to], in.Item[from:to], in.Items); err != nil {
			return err
		}
	}
	for mark, entities := range [marks][]int32{in.Include, in.Exclude} {
		if err := send(entities, slices.Repeat([]int32{int32(in.Items + mark)}, len(entities)), in.Items+marks); err != nil {
			return err
		}
	}
	return nil
}

// groupByBits keeps a row of bits per entity, which sorts its items and drops repeats for free.
func (in *Input) groupByBits(j *job.Job, width int) (groupOf []int32, items sets.Lists, err error) {
	rows := make([]int32, width*in.Entities)
	err = in.eachBatch(j, func(entities, items []int32) {
		for i, entity := range entities {
			rows[int(entity)*width+int(items[i]>>5)] |= 1 << (items[i] & 31)
		}
	})
	if err != nil {
		return nil, items, err
	}
	groupOf, distinct, err := in.internRows(j, func(entity int) []int32 { return rows[entity*width:][:width] })
	if err != nil {
		return nil, items, err
	}
	held := 0
	for _, word := range distinct.Values {
		held += bits.OnesCount32(uint32(word))
	}
	items = sets.Lists{Start: make([]int32, 1, distinct.Len()+1), Values: make([]int32, 0, held)}
	pace := sets.Pace{Job: j}
	for group := 0; group < distinct.Len() && err == nil; group++ {
		for at, word := range distinct.At(group) {
			for ; word != 0; word &= word - 1 {
				items.Values = append(items.Values, int32(32*at+bits.TrailingZeros32(uint32(word))))
			}
		}
		items.Start = append(items.Start, int32(len(items.Values)))
		err = pace.Step(8 * width)
	}
	return groupOf, items, err
}

// groupByLists sorts the pairs by entity, for inputs whose rows of bits would be mostly empty.
func (in *Input) groupByLists(j *job.Job) (groupOf []int32, items sets.Lists, err error) {
	start := make([]int32, in.Entities+2)
	err = in.eachBatch(j, func(entities, _ []int32) {
		for _, entity := range entities {
			start[entity+2]++
		}
	})
	if err != nil {
		return nil, items, err
	}
	for i := 2; i < len(start); i++ {
		start[i] += start[i-1]
	}
	rows := make([]int32, start[len(start)-1])
	err = in.eachBatch(j, func(entities, items []int32) {
		for i, entity := range entities {
			rows[start[entity+1]] = items[i]
			start[entity+1]++
		}
	})
	if err != nil {
		return nil, items, err
	}
	return in.internRows(j, func(entity int) []int32 {
		row := rows[start[entity]:start[entity+1]]
		slices.Sort(row)
		return slices.Compact(row)
	})
}

func (in *Input) internRows(j *job.Job, rowOf func(entity int) []int32) (groupOf []int32, rows sets.Lists, err error) {
	groupOf = make([]int32, in.Entities)
	distinct := sets.NewInterner(min(in.Entities, 1<<10), min(in.Entities, 1<<10))
	pace := sets.Pace{Job: j}
	for entity := 0; entity < in.Entities && err == nil; entity++ {
		row := rowOf(entity)
		groupOf[entity] = distinct.Intern(row)
		err = pace.Step(4 + len(row))
	}
	return groupOf, distinct.Lists, err
}
