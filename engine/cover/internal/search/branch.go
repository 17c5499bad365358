package search

import (
	"cmp"
	"slices"
)

const (
	nodeRounds = 16
	// maxHeld bounds the summed size of the instances on a path, and with it depth and memory.
	maxHeld      = 1 << 25
	bytesPerHeld = 24
)

// tree is a depth-first branch and bound that takes turns with a local search. Each level
// holds its own smaller instance.
type tree struct {
	*meter
	best     *incumbent
	root     *relaxation
	deadline int
	path     []int32
	held     int

	local          func(until int)
	turn, nextTurn int
}

// exhaust improves best, first from the core and then from all of in, and says whether it ruled out all else.
func exhaust(m *meter, best *incumbent, root *relaxation, core, in *instance, deadline int, local func(until int)) bool {
	t := tree{meter: m, best: best, root: root, deadline: deadline, local: local, turn: 64 * core.size()}
	finished := t.visit(core, root.room, slices.Clone(root.prices), 0) &&
		(core == in || t.visit(in, root.room, slices.Clone(root.prices), 0))
	if !finished {
		local(deadline)
	}
	return finished || root.bound > best.cutoff()
}

// proceed gives the local search its turn if that is due, and says whether to go on.
func (t *tree) proceed() bool {
	if t.steps >= t.nextTurn {
		t.local(min(t.deadline, t.steps+t.turn))
		// The more items, the less hope that the tree will ever finish.
		hope := 128 / float64(t.root.in.items)
		t.nextTurn = t.steps + int(float64(t.turn)*max(0.1, min(3, hope*hope*hope)))
		t.turn += t.turn / 2
	}
	if t.held > maxHeld {
		return false
	}
	t.err = cmp.Or(t.err, t.job.Afford(searchName, bytesPerHeld*float64(t.held)))
	return t.root.bound <= t.best.cutoff() && t.before(t.deadline)
}

func (t *tree) visit(in *instance, room quota, prices []float64, spent float64) (finished bool) {
	if in.items == 0 {
		t.best.offer(t.path, spent)
		return true
	}
	t.held += in.size()
	defer func() { t.held -= in.size() }()
	if !t.proceed() {
		return false
	}
	r := relax(t.meter, in, room, prices)
	r.ascend(t.meter, t.best.cutoff()-spent, nodeRounds, t.deadline)
	if r.bound > t.best.cutoff()-spent {
		return true
	}
	gone := r.hopeless(t.best.cutoff() - spent)
	holders, last := make([]int32, in.items), make([]int32, in.items)
	for set := range gone {
		if !gone[set] {
			for _, item := range in.sets.At(set) {
				holders[item]++
				last[item] = int32(set)
			}
		}
	}
	t.spend(in.size())
	scarcest := 0
	var sole []int32
	for item, count := range holders {
		if count == 0 {
			return true
		}
		if count == 1 && !gone[last[item]] {
			sole, gone[last[item]] = append(sole, last[item]), true
		}
		if count < holders[scarcest] || count == holders[scarcest] && prices[item] > prices[scarcest] {
			scarcest = item
		}
	}
	if sole != nil {
		return t.descend(r, gone, spent, sole...)
	}
	// Each branch takes one holder of the scarcest item and leaves out those tried before it.
	bound := r.bound
	for _, set := range r.holdersByPromise(int32(scarcest), gone) {
		if bound+max(0, r.reduced[set]) > t.best.cutoff()-spent {
			break
		}
		gone[set] = true
		if !t.descend(r, gone, spent, set) {
			return false
		}
		bound -= min(0, r.reduced[set])
	}
	return true
}

// descend visits what is left once the given sets are taken.
func (t *tree) descend(r *relaxation, gone []bool, spent float64, taken ...int32) (finished bool) {
	in, room, depth := r.in, r.room, len(t.path)
	defer func() { t.path = t.path[:depth] }()
	held := make([]bool, in.items)
	for _, set := range taken {
		switch origin := in.origin[set]; {
		case !room.admits(origin):
			return true
		case origin == gap:
			room.gaps--
		case room != fullCover:
			room.sets--
		}
		in.mark(held, set)
		t.path, spent = append(t.path, in.origin[set]), spent+in.cost[set]
	}
	if spent > t.best.cutoff() {
		return true
	}
	prices := make([]float64, 0, in.items)
	for item, price := range r.prices {
		if !held[item] {
			prices = append(prices, price)
		}
	}
	t.spend(2*in.size() + 200)
	return t.visit(in.without(gone, held), room, prices, spent)
}

func (r *relaxation) holdersByPromise(item int32, gone []bool) (holders []int32) {
	for set := range gone {
		if !gone[set] && slices.Contains(r.in.sets.At(set), item) {
			holders = append(holders, int32(set))
		}
	}
	slices.SortFunc(holders, func(a, b int32) int { return cmp.Or(cmp.Compare(r.reduced[a], r.reduced[b]), int(a-b)) })
	return holders
}
