// Package search finds small and cheap covers, and proves them best where it can.
//
// Greedy covers come first. Reductions and a Lagrangian bound then cut the
// problem down, and a local search and a branch and bound take turns on what is
// left, with growing allowances, until one meets the bound or the steps run out.
package search

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Result is the best selection found.
type Result struct {
	// Sets is ascending, and each holds an item that no other member does.
	Sets []int32
	// Proven says that no selection is better.
	Proven bool
}

const searchName = "the search for the best cover"

// Budgets, in steps of a nanosecond or two.
const (
	quickSteps    = 30e6
	thoroughSteps = 200e6
	// These let the budget grow with a large instance.
	stepsPerEntry = 60
	stepsPerItem  = 10_000
)

// Smallest looks briefly for a cover of the fewest sets. The same system always gives the same result.
func Smallest(j *job.Job, system *sets.System) (Result, error) {
	m := &meter{job: j}
	return finish(m, system, func() Result {
		// Few items leave few covers to tell apart.
		items := float64(system.Items)
		return smallest(m, system, budget(system, min(quickSteps, 200*items*items*items), 1))
	})
}

func smallest(m *meter, system *sets.System, steps int) Result {
	if system.Items > narrowItems {
		return cheapest(m, newInstance(system, nil), steps)
	}
	first, maximal := smallestNarrow(m, system, min(steps, budget(system, quickSteps/4, 1)))
	if first.Proven || m.err != nil {
		return first
	}
	gone := slices.Repeat([]bool{true}, system.Sets.Len())
	for _, kept := range maximal {
		gone[kept.set] = false
	}
	in := newInstance(system, nil)
	second := cheapest(m, in.without(gone, nil), steps)
	if len(first.Sets) < len(second.Sets) {
		second.Sets = withoutSpares(in, first.Sets)
	}
	return second
}

// Cheapest looks for the cover of least cost, for longer than Smallest does and
// in proportion to effort. cost is per set, finite and not negative; nil means 1 each.
func Cheapest(j *job.Job, system *sets.System, cost []float64, effort float64) (Result, error) {
	m := &meter{job: j}
	return finish(m, system, func() Result {
		return bestCover(m, system, cost, budget(system, thoroughSteps, effort))
	})
}

func bestCover(m *meter, system *sets.System, cost []float64, steps int) Result {
	if cost == nil {
		return smallest(m, system, steps)
	}
	return cheapestWithFree(m, newInstance(system, cost), steps)
}

func budget(system *sets.System, steps, effort float64) int {
	steps += stepsPerEntry*float64(len(system.Sets.Values)) + stepsPerItem*float64(min(system.Items, 50_000))
	return int(min(effort*steps, 1e15))
}

func finish(m *meter, system *sets.System, search func() Result) (Result, error) {
	if system.Items == 0 {
		return Result{Proven: true}, nil
	}
	if err := m.job.Afford(searchName, 48*float64(len(system.Sets.Values))+160*float64(system.Sets.Len()+system.Items)); err != nil {
		return Result{}, err
	}
	result := search()
	if m.err != nil {
		return Result{}, m.err
	}
	slices.Sort(result.Sets)
	return result, nil
}

// cheapestWithFree first buys the items that no free set holds, then adds as few free sets as it can.
func cheapestWithFree(m *meter, in *instance, steps int) Result {
	if !slices.Contains(in.cost, 0) {
		return cheapest(m, in, steps)
	}
	paid, held := make([]bool, len(in.cost)), make([]bool, in.items)
	for set, cost := range in.cost {
		if paid[set] = cost > 0; !paid[set] {
			in.mark(held, int32(set))
		}
	}
	result := cheapest(m, in.without(nil, held), steps)
	clear(held)
	for _, set := range result.Sets {
		in.mark(held, set)
	}
	free := in.without(paid, held)
	free.cost = slices.Repeat([]float64{1}, len(free.cost))
	if m.err == nil {
		result.Sets = withoutSpares(in, append(result.Sets, cheapest(m, free, steps/4).Sets...))
	}
	return result
}

// cheapest takes positive costs.
func cheapest(m *meter, whole *instance, steps int) Result {
	if whole.items == 0 {
		return Result{Proven: true}
	}
	first := greedyIncumbent(m, whole)
	if relax(m, whole, fullCover, nil).bound > first.cutoff() {
		return Result{Sets: first.sets, Proven: true}
	}
	taken, rest := reduce(m, whole)
	if m.err != nil {
		return Result{}
	}
	result := Result{Sets: taken, Proven: true}
	parts := components(rest)
	// Small parts go first, and leave the steps that they do not need to the large.
	slices.SortStableFunc(parts, func(a, b *instance) int { return a.size() - b.size() })
	deadline, size := m.steps+steps, rest.size()
	for _, part := range parts {
		share := float64(part.size()) / float64(size)
		best, proven := solve(m, part, m.steps+int(share*float64(deadline-m.steps)))
		result.Sets, result.Proven = append(result.Sets, best...), result.Proven && proven
		if size -= part.size(); m.err != nil {
			return Result{}
		}
	}
	chosen := withoutSpares(whole, whole.places(result.Sets))
	first.offer(whole.origins(chosen), whole.costOf(chosen))
	return Result{Sets: first.sets, Proven: result.Proven}
}

func greedyIncumbent(m *meter, in *instance) *incumbent {
	chosen := greedy(m, in, math.MaxInt)
	return &incumbent{sets: in.origins(chosen), cost: in.costOf(chosen), grain: grainOf(in.cost)}
}

// solve searches one component.
func solve(m *meter, in *instance, deadline int) (origins []int32, proven bool) {
	best, other := greedyIncumbent(m, in), scarcestFirst(m, in)
	if m.err != nil {
		return nil, false
	}
	best.offer(in.origins(other), in.costOf(other))
	root := relax(m, in, fullCover, nil)
	root.tighten(m, best.cutoff(), m.steps+(deadline-m.steps)/2)
	if root.bound > best.cutoff() {
		return best.sets, true
	}
	in = in.without(root.hopeless(best.cutoff()), nil)
	if !in.isCoverable() {
		return best.sets, true
	}
	core := root.core(m, in, in.places(best.sets))
	local := newWalk(m, core, core.places(best.sets))
	proven = exhaust(m, best, root, core, in, deadline, func(until int) { local.cheapen(best, root.bound, until) })
	return best.sets, proven
}
