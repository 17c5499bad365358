package exact

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// A diagram decides on one set after another. Choices that leave the same
// frontier items uncovered share a node, and each path to the end is a cover.
type diagram struct {
	scheme
	system *sets.System
	// levels has one more element than there are sets; the last holds the end node.
	levels []level
	// cost covers building and weighing.
	cost float64
	// heldCells is the most cells that weighing holds at once.
	heldCells int
}

type level struct {
	set   int32
	nodes []node
	cells int
	// kept levels stay in memory during weighing; those between are worked out again.
	kept bool
}

// A node has a cell for each number of entities, from low to high, that a cover
// within the limit can have taken on its way there. Under a decay it has one, number 0.
type node struct {
	// skip and take are the nodes of the next level, or noNode.
	skip, take int32
	low, high  int32
	firstCell  int32
}

const (
	noNode = -1
	// nodeCost and cellCost are the costs of building a node and of one arc between cells.
	nodeCost, cellCost = 60, 14
	nodeBytes          = 20
	cellBytes          = 24
)

// newDiagram returns nil if building alone would cost more than budget.
func newDiagram(j *job.Job, system *sets.System, scheme scheme, budget float64) (*diagram, error) {
	if budget < 20*nodeCost*float64(len(system.Copies)) {
		return nil, nil
	}
	order, err := findOrder(j, system, budget/nodeCost)
	if order == nil {
		return nil, err
	}
	d := &diagram{scheme: scheme, system: system, levels: make([]level, len(order.sets)+1)}
	if built, err := d.build(j, order, budget); !built {
		return nil, err
	}
	if err := d.placeCells(j); err != nil {
		return nil, err
	}
	d.keepLevels()
	return d, nil
}

// frontier gives each item a bit for as long as it has holders ahead.
type frontier struct {
	bitOf, spare []int32
	// opens, holds and closes describe the current set.
	opens, holds, closes []int32
}

func newFrontier(o *order) *frontier {
	bitCount, before := 1, int32(0)
	for position, set := range o.sets {
		opened := 0
		for _, item := range o.system.Sets.At(int(set)) {
			if int(o.first[item]) == position {
				opened++
			}
		}
		bitCount, before = max(bitCount, int(before)+opened), o.widths[position]
	}
	words := (bitCount + 31) / 32
	f := &frontier{bitOf: make([]int32, o.system.Items), opens: make([]int32, words), holds: make([]int32, words), closes: make([]int32, words)}
	for bit := range int32(bitCount) {
		f.spare = append(f.spare, bit)
	}
	return f
}

func (f *frontier) advance(o *order, position int32) {
	clear(f.opens)
	clear(f.holds)
	clear(f.closes)
	items := o.system.Sets.At(int(o.sets[position]))
	mark := func(mask []int32, item int32) { mask[f.bitOf[item]/32] |= 1 << (f.bitOf[item] % 32) }
	for _, item := range items {
		if o.first[item] == position {
			f.bitOf[item], f.spare = f.spare[len(f.spare)-1], f.spare[:len(f.spare)-1]
			mark(f.opens, item)
		}
		mark(f.holds, item)
	}
	for _, item := range items {
		if o.last[item] == position {
			f.spare = append(f.spare, f.bitOf[item])
			mark(f.closes, item)
		}
	}
}

// build links the nodes, and leaves in low the fewest entities that reach each.
func (d *diagram) build(j *job.Job, o *order, budget float64) (bool, error) {
	f := newFrontier(o)
	words := len(f.holds)
	perNode, nodesBuilt := float64(nodeCost+16*(words-1)), 0
	skipped, taken := make([]int32, words), make([]int32, words)
	var uncovered, next sets.Interner
	uncovered.Intern(skipped)
	d.levels[0].nodes = []node{{}}
	pace := sets.Pace{Job: j}
	var lows []int32
	link := func(state []int32, low int32) int32 {
		to := next.Intern(state)
		if int(to) == len(lows) {
			lows = append(lows, low)
		}
		lows[to] = min(lows[to], low)
		return to
	}
	for position, set := range o.sets {
		nodes := d.levels[position].nodes
		nodesBuilt += len(nodes)
		d.cost += perNode * float64(len(nodes))
		if d.cost+perNode*o.nodesAhead(position, len(nodes)) > budget {
			return false, nil
		}
		if err := j.Afford("counting the covers", float64(nodeBytes*nodesBuilt+len(nodes)*(128+16*words))); err != nil {
			return false, err
		}
		d.levels[position].set = set
		f.advance(o, int32(position))
		next.Reset(2*len(nodes), 2*len(nodes)*words)
		lows = lows[:0]
		for i := range nodes {
			var abandoned int32
			for w, word := range uncovered.At(i) {
				skipped[w] = word | f.opens[w]
				taken[w] = skipped[w] &^ f.holds[w]
				abandoned |= skipped[w] & f.closes[w]
			}
			n := &nodes[i]
			n.skip, n.take = noNode, noNode
			if abandoned == 0 {
				n.skip = link(skipped, n.low)
			}
			if d.decay > 0 || int(n.low) < d.limit {
				n.take = link(taken, n.low+1)
			}
			if err := pace.Step(16 + words); err != nil {
				return false, err
			}
		}
		nodes = make([]node, len(lows))
		for i, low := range lows {
			nodes[i].low = low
		}
		d.levels[position+1].nodes, uncovered, next = nodes, next, uncovered
	}
	return true, nil
}

// nodesAhead guesses that later cuts have at least as many nodes as this one
// while they are as wide, and half as many for each item less. The last cuts
// narrow whatever their width, so they are left out.
func (o *order) nodesAhead(position, nodes int) (total float64) {
	const tail, horizon = 8, 1024
	if nodes < horizon {
		return 0
	}
	for later := position; later < min(len(o.widths)-tail, position+horizon); later++ {
		total += math.Ldexp(float64(nodes), int(min(0, o.widths[later]-o.widths[position-1])))
	}
	return total
}
