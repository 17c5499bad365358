package exact

import (
	"container/heap"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// An order lists the sets so that at each cut few items have holders on both
// sides. Those items are the cut's frontier, and a diagram grows with it.
type order struct {
	system *sets.System
	sets   []int32
	// first and last are the positions of each item's outermost holders.
	first, last []int32
	// widths[p] is the size of the frontier after position p.
	widths []int32
}

// fewestNodes is a hopeful guess of the diagram's nodes at a cut.
func fewestNodes(position int, width int32) float64 {
	return math.Exp2(0.5 * float64(min(position+1, int(width), 200)))
}

func (o *order) fewestNodes() (total float64) {
	for position, width := range o.widths {
		total += fewestNodes(position, width)
	}
	return total
}

// findOrder returns nil if a diagram of at most maxNodes looks out of the question.
func findOrder(j *job.Job, system *sets.System, maxNodes float64) (*order, error) {
	const hopeOfGain = 16
	holders := system.Holders()
	// The first sweep ends at a far corner, which is a good place to start from.
	best, err := sweep(j, system, &holders, 0, hopeOfGain*hopeOfGain*maxNodes)
	if best == nil || best.fewestNodes() < 16*float64(len(best.sets)) {
		return best, err
	}
	second, err := sweep(j, system, &holders, best.sets[len(best.sets)-1], best.fewestNodes())
	if err != nil {
		return nil, err
	}
	if second != nil {
		best = second
	}
	if best.fewestNodes() > hopeOfGain*maxNodes {
		return nil, nil
	}
	if err := best.anneal(j, 8*min(best.fewestNodes(), maxNodes)); err != nil || best.fewestNodes() > maxNodes {
		return nil, err
	}
	return best, nil
}

// candidate is a set that touches the frontier. Of those that widen it least, the longest waiting goes first.
type candidate struct{ growth, since, set int32 }

type candidates []candidate

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(a, b int) { c[a], c[b] = c[b], c[a] }
func (c candidates) Less(a, b int) bool {
	return c[a].growth < c[b].growth || c[a].growth == c[b].growth && c[a].since < c[b].since
}
func (c *candidates) Push(x any) { *c = append(*c, x.(candidate)) }
func (c *candidates) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}

// sweep orders greedily from one set, and gives up with nil past maxNodes.
func sweep(j *job.Job, system *sets.System, holders *sets.Lists, start int32, maxNodes float64) (*order, error) {
	count := len(system.Copies)
	o := &order{system: system, first: make([]int32, system.Items), last: make([]int32, system.Items)}
	state, placed, seen := make([]candidate, count), make([]bool, count), make([]int, system.Items)
	for set := range state {
		state[set] = candidate{growth: int32(len(system.Sets.At(set))), set: int32(set)}
	}
	queue, pace := candidates{state[start]}, sets.Pace{Job: j}
	var width, clock int32
	promote := func(item int32) {
		for _, set := range holders.At(int(item)) {
			if clock++; !placed[set] {
				if state[set].growth--; state[set].since == 0 {
					state[set].since = clock
				}
				heap.Push(&queue, state[set])
			}
		}
	}
	for unplaced, nodes := 0, 0.0; len(o.sets) < count; {
		if len(queue) == 0 {
			unplaced += slices.Index(placed[unplaced:], false)
			queue = append(queue, state[unplaced])
		}
		set, position := heap.Pop(&queue).(candidate).set, len(o.sets)
		if placed[set] {
			continue
		}
		placed[set] = true
		before := clock
		for _, item := range system.Sets.At(int(set)) {
			if seen[item]++; seen[item] == 1 {
				o.first[item] = int32(position)
				width++
				promote(item)
			}
			switch len(holders.At(int(item))) - seen[item] {
			case 0:
				o.last[item] = int32(position)
				width--
			case 1:
				promote(item)
			}
		}
		o.sets, o.widths = append(o.sets, set), append(o.widths, width)
		if nodes += fewestNodes(position, width); nodes > maxNodes {
			return nil, nil
		}
		if err := pace.Step(16 * int(1+clock-before)); err != nil {
			return nil, err
		}
	}
	return o, nil
}

// swap exchanges the sets at p and p+1, which changes only the cut between them.
func (o *order) swap(p int32) {
	early, late := o.system.Sets.At(int(o.sets[p])), o.system.Sets.At(int(o.sets[p+1]))
	o.sets[p], o.sets[p+1] = o.sets[p+1], o.sets[p]
	// An item that both hold moves there and back.
	o.widths[p] += -move(o.first, early, p, p+1) + move(o.first, late, p+1, p) -
		move(o.last, late, p+1, p) + move(o.last, early, p, p+1)
}

func move(positions, items []int32, from, to int32) (moved int32) {
	for _, item := range items {
		if positions[item] == from {
			positions[item] = to
			moved++
		}
	}
	return moved
}

// anneal lifts out one set at a time and puts it back where the cuts are
// narrowest, with noise that fades, for about the given number of swaps.
func (o *order) anneal(j *job.Job, swaps float64) error {
	const reach, heat = 48, 0.05
	count := int32(len(o.sets))
	costOf := make([]float64, o.system.Items+1)
	for width := range costOf {
		costOf[width] = math.Exp2(0.7 * float64(min(width, 200)))
	}
	total := 0.0
	for _, width := range o.widths {
		total += costOf[width]
	}
	swap := func(p int32) {
		total -= costOf[o.widths[p]]
		o.swap(p)
		total += costOf[o.widths[p]]
	}
	swaps = min(swaps, 2e7/(1+float64(len(o.system.Sets.Values))/float64(count)))
	moves := int(min(200*float64(count), swaps/float64(3*min(count, reach))))
	random, pace := rand.New(rand.NewPCG(0, 0)), sets.Pace{Job: j}
	for left := moves; left > 0; left-- {
		noise := heat * total / float64(count) * float64(left) / float64(moves)
		at := random.Int32N(count)
		from, to := max(0, at-reach), min(count-1, at+reach)
		for ; at > from; at-- {
			swap(at - 1)
		}
		best, least := at, total+noise*random.NormFloat64()
		for ; at < to; at++ {
			swap(at)
			if cost := total + noise*random.NormFloat64(); cost < least {
				best, least = at+1, cost
			}
		}
		for ; at > best; at-- {
			swap(at - 1)
		}
		if err := pace.Step(32 * reach); err != nil {
			return err
		}
	}
	return nil
}
