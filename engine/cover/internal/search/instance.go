package search

import (
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// gap is the origin of a made-up set that stands for leaving its one item uncovered.
const gap = -1

// instance is a covering problem, or what is left of one. It is never changed once built.
type instance struct {
	items int
	sets  sets.Lists
	cost  []float64
	// origin is each set's number in the caller's system. Gaps come last.
	origin []int32
}

func newInstance(system *sets.System, cost []float64) *instance {
	in := &instance{items: system.Items, sets: system.Sets, cost: cost, origin: make([]int32, system.Sets.Len())}
	if cost == nil {
		in.cost = slices.Repeat([]float64{1}, len(in.origin))
	}
	for set := range in.origin {
		in.origin[set] = int32(set)
	}
	return in
}

// size is the number of steps in one pass over the instance.
func (in *instance) size() int { return len(in.sets.Values) + len(in.origin) + in.items }

func (in *instance) holders() sets.Lists { return in.sets.Transpose(in.items) }

// without returns what is left once the marked sets and items are gone, along
// with the sets that then hold nothing. Either mask may be nil.
func (in *instance) without(goneSets, goneItems []bool) *instance {
	count, entries := 0, 0
	for set := range in.origin {
		if goneSets == nil || !goneSets[set] {
			count, entries = count+1, entries+len(in.sets.At(set))
		}
	}
	rest := &instance{cost: make([]float64, 0, count)}
	block := make([]int32, in.items+2*count+1+entries)
	renumbered, block := block[:in.items], block[in.items:]
	origin, start, values := block[:0:count], block[count:count+1:2*count+1], block[2*count+1:][:0]
	for item := range renumbered {
		if goneItems != nil && goneItems[item] {
			renumbered[item] = -1
		} else {
			renumbered[item] = int32(rest.items)
			rest.items++
		}
	}
	for set := range in.origin {
		if goneSets != nil && goneSets[set] {
			continue
		}
		before := len(values)
		for _, item := range in.sets.At(set) {
			if renumbered[item] >= 0 {
				values = append(values, renumbered[item])
			}
		}
		if len(values) > before {
			start, origin = append(start, int32(len(values))), append(origin, in.origin[set])
			rest.cost = append(rest.cost, in.cost[set])
		}
	}
	rest.sets, rest.origin = sets.Lists{Start: start, Values: values}, origin
	return rest
}

// mark sets the flag of every item that set holds.
func (in *instance) mark(flags []bool, set int32) {
	for _, item := range in.sets.At(int(set)) {
		flags[item] = true
	}
}

// origins translates sets into the caller's numbers.
func (in *instance) origins(chosen []int32) []int32 {
	named := make([]int32, len(chosen))
	for i, set := range chosen {
		named[i] = in.origin[set]
	}
	return named
}

// places is the inverse of origins. It leaves out gaps, and sets that are gone.
func (in *instance) places(origins []int32) (chosen []int32) {
	place := slices.Repeat([]int32{-1}, int(slices.Max(in.origin))+1)
	for set, origin := range in.origin {
		place[origin] = int32(set)
	}
	for _, origin := range origins {
		if origin != gap && int(origin) < len(place) && place[origin] >= 0 {
			chosen = append(chosen, place[origin])
		}
	}
	return chosen
}

func (in *instance) isCoverable() bool {
	held := make([]bool, in.items)
	for _, item := range in.sets.Values {
		held[item] = true
	}
	return !slices.Contains(held, false)
}

func (in *instance) costOf(chosen []int32) (total float64) {
	for _, set := range chosen {
		total += in.cost[set]
	}
	return total
}

// pollSteps is about a millisecond of work.
const pollSteps = 1 << 19

// meter counts steps, each about one visit to an entry of a list, and watches for cancellation.
type meter struct {
	job             *job.Job
	steps, nextPoll int
	err             error
}

func (m *meter) spend(steps int) {
	if m.steps += steps; m.steps >= m.nextPoll && m.err == nil {
		m.nextPoll, m.err = m.steps+pollSteps, m.job.Err()
	}
}

// before says whether work may go on that is to end at the given step.
func (m *meter) before(deadline int) bool { return m.steps < deadline && m.err == nil }
