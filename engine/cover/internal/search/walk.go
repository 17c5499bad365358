package search

import (
	"math/rand/v2"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// membersTried bounds the members that one removal compares, so that a move's cost does not grow with the cover.
const membersTried = 64

// walk is a local search over selections, after the row-weighting search of Gao,
// Yao, Weise and Li (2015): items that stay uncovered grow heavier until they are served.
type walk struct {
	*meter
	in      *instance
	holders sets.Lists
	random  *rand.Rand
	moves   int
	cost    float64

	members, open bag
	// score is the weight that a member alone covers, or that an outsider would add.
	score []int
	// moved is the move at which a set last came or went.
	moved []int
	// rested is false for a set that left, until one of its items changes state.
	rested []bool
	weight []int
	times  []int32
	// owners is the xor of the members that hold an item: the member, if there is just one.
	owners []int32
}

// bag is a set of small numbers with constant-time changes.
type bag struct{ list, place []int32 }

func (b *bag) add(value int32) {
	b.place[value], b.list = int32(len(b.list)), append(b.list, value)
}

func (b *bag) remove(value int32) {
	last := b.list[len(b.list)-1]
	b.list[b.place[value]], b.place[last] = last, b.place[value]
	b.list = b.list[:len(b.list)-1]
}

func (b *bag) has(value int32) bool {
	return int(b.place[value]) < len(b.list) && b.list[b.place[value]] == value
}

func newWalk(m *meter, in *instance, start []int32) *walk {
	count := len(in.origin)
	w := &walk{
		meter: m, in: in, holders: in.holders(), random: rand.New(rand.NewPCG(1, 2)), moves: 2,
		members: bag{place: make([]int32, count)}, open: bag{place: make([]int32, in.items)},
		score: make([]int, count), moved: make([]int, count), rested: make([]bool, count),
		weight: make([]int, in.items), times: make([]int32, in.items), owners: make([]int32, in.items),
	}
	for item := range w.weight {
		w.weight[item] = 1
		w.open.add(int32(item))
	}
	for set := range w.score {
		w.score[set], w.rested[set] = len(in.sets.At(set)), true
	}
	m.spend(3 * in.size())
	for _, set := range start {
		w.add(set)
	}
	return w
}

func (w *walk) add(set int32) {
	score, items := w.score[set], w.in.sets.At(int(set))
	for _, item := range items {
		switch w.times[item] {
		case 0:
			w.open.remove(item)
			w.credit(item, -w.weight[item])
		case 1:
			w.score[w.owners[item]] -= w.weight[item]
		}
		w.times[item]++
		w.owners[item] ^= set
	}
	w.members.add(set)
	w.score[set], w.moved[set], w.cost = score, w.moves, w.cost+w.in.cost[set]
	w.spend(3 * len(items))
}

func (w *walk) remove(set int32) {
	score, items := w.score[set], w.in.sets.At(int(set))
	for _, item := range items {
		w.times[item]--
		w.owners[item] ^= set
		switch w.times[item] {
		case 0:
			w.open.add(item)
			w.credit(item, w.weight[item])
		case 1:
			w.score[w.owners[item]] += w.weight[item]
		}
	}
	w.members.remove(set)
	w.score[set], w.moved[set], w.cost = score, w.moves, w.cost-w.in.cost[set]
	w.rested[set] = false
	w.spend(3 * len(items))
}

// credit changes the score of every holder of an item.
func (w *walk) credit(item int32, change int) {
	holders, score, rested := w.holders.At(int(item)), w.score, w.rested
	for _, set := range holders {
		score[set] += change
		rested[set] = true
	}
	w.steps += len(holders)
}

// weakest is the member whose loss per cost is least, sparing the newest if it can.
func (w *walk) weakest() int32 {
	members := w.members.list
	best, least := members[0], 0.0
	found := false
	for i := range min(len(members), membersTried) {
		if len(members) > membersTried {
			i = w.random.IntN(len(members))
		}
		set := members[i]
		if w.moved[set] >= w.moves-1 && w.score[set] > 0 {
			continue
		}
		if loss := float64(w.score[set]) / w.in.cost[set]; !found || loss < least || loss == least && w.moved[set] < w.moved[best] {
			best, least, found = set, loss, true
		}
	}
	w.spend(2 * min(len(members), membersTried))
	return best
}

// strongest is the holder of a random open item whose gain per cost is most.
func (w *walk) strongest() int32 {
	holders := w.holders.At(int(w.open.list[w.random.IntN(len(w.open.list))]))
	best, most := holders[0], 0.0
	for _, set := range holders {
		if gain := float64(w.score[set]) / w.in.cost[set]; gain >= most && w.rested[set] && (gain > most || w.moved[set] < w.moved[best]) {
			best, most = set, gain
		}
	}
	w.spend(2*len(holders) + 20)
	return best
}

// cheapen walks among selections that cost less than best, and keeps each that is a cover.
func (w *walk) cheapen(best *incumbent, bound float64, deadline int) {
	for cutoff := best.cutoff(); bound <= cutoff && w.before(deadline); w.moves++ {
		if len(w.members.list) > 0 {
			w.remove(w.weakest())
		}
		for added := false; len(w.open.list) > 0 && w.err == nil; added = true {
			set := w.strongest()
			if added && w.cost+w.in.cost[set] > cutoff {
				break
			}
			w.add(set)
		}
		for len(w.members.list) > 0 && w.err == nil && (w.cost > cutoff || len(w.open.list) == 0) {
			if len(w.open.list) == 0 {
				w.cost = w.in.costOf(w.members.list)
				best.offer(w.in.origins(w.members.list), w.cost)
				cutoff = best.cutoff()
				w.spend(len(w.members.list))
			}
			w.remove(w.weakest())
		}
		for _, item := range w.open.list {
			w.weight[item]++
			holders, score := w.holders.At(int(item)), w.score
			for _, set := range holders {
				score[set]++
			}
			w.steps += len(holders)
		}
	}
}
