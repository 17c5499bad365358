package chain

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// particle is a selection at rest: one set per member.
type particle struct {
	members []int32
	law     *law
}

// slot is the place of one member. Slot 0 is nobody's, and absorbs writes that
// would otherwise need a branch.
type slot struct {
	key uint64 // names the items that this member alone holds
	// list holds those items as long as listKey equals key. It is nil if the
	// member is the only entity that does.
	listKey uint64
	list    *candidates
	set     int32
}

// itemState counts the members that hold an item and xors their slots, which
// names the holder where there is just one.
type itemState struct{ count, owner int32 }

// walker moves one selection at a time. No two threads share one.
type walker struct {
	*model
	job    *job.Job
	source rand.PCG
	random *rand.Rand
	law    *law

	size   int
	order  []int32 // slots, the first size of them in use
	slots  []slot
	state  []itemState
	used   []int32 // copies of each set among the members
	holes  []int32 // items that no member holds
	holeAt []int32
	// slack is the factor by which a hole of each tier lowers the weight; beta is its exponent.
	slack [tiers]float64
	beta  float64

	before   particle // where a detour began
	needed   []int32
	run      *run // the one being walked
	sprinter sprinter
	index    maskIndex // serves the team that this walker heads
	tally    tally
	// steps measures the work done, at roughly a nanosecond each.
	steps int64
	_     [64]byte // keeps walkers off each other's cache lines
}

func newWalker(j *job.Job, m *model) *walker {
	w := &walker{
		model: m, job: j, slots: make([]slot, 1, 16), state: make([]itemState, m.items()),
		used: make([]int32, len(m.copies)), holeAt: make([]int32, m.items()),
	}
	w.random = rand.New(&w.source)
	return w
}

func (w *walker) below(n int) int {
	index, _ := bits.Mul64(w.source.Uint64(), uint64(n))
	return int(index)
}

func (w *walker) uniform() float64 { return float64(w.source.Uint64()>>11) / (1 << 53) }

func (w *walker) setPenalty(beta float64) {
	w.beta, w.slack[0] = beta, math.Exp(-beta)
	for tier := 1; tier < tiers; tier++ {
		w.slack[tier] = w.slack[tier-1] * w.slack[0]
	}
}

// energy is the summed cost of the holes.
func (w *walker) energy() float64 {
	cost := len(w.holes)
	for _, item := range w.holes {
		cost += int(w.tier[item])
	}
	return float64(cost)
}

// load makes p the current selection, leaving no trace of the one before.
func (w *walker) load(p particle) {
	for _, id := range w.order[:w.size] {
		w.used[w.slots[id].set] = 0
	}
	w.law, w.size, w.order, w.slots, w.holes = p.law, 0, w.order[:0], w.slots[:1], w.holes[:0]
	clear(w.state)
	for item := range int32(w.items()) {
		w.holes, w.holeAt[item] = append(w.holes, item), item
	}
	w.steps += int64(w.items())
	for _, set := range p.members {
		w.add(set)
	}
}

// save writes the current selection over p.
func (w *walker) save(p *particle) {
	p.law, p.members = w.law, p.members[:0]
	for _, id := range w.order[:w.size] {
		p.members = append(p.members, w.slots[id].set)
	}
}

// add appends a member.
func (w *walker) add(set int32) {
	if w.size == len(w.order) {
		w.order, w.slots = append(w.order, int32(len(w.slots))), append(w.slots, slot{})
	}
	id := w.order[w.size]
	w.size++
	w.slots[id] = slot{set: set, list: w.everyone}
	w.enter(id, set)
}

// drop removes the member at a position, and moves the last one there.
func (w *walker) drop(position int) {
	id := w.order[position]
	w.leave(id, w.slots[id].set)
	w.size--
	w.order[position], w.order[w.size] = w.order[w.size], id
}

// replace enters first, so that items held by both sets never become holes.
func (w *walker) replace(id, set int32) {
	old := w.slots[id].set
	w.slots[id].set = set
	w.enter(id, set)
	w.leave(id, old)
}

func (w *walker) enter(id, set int32) {
	items, state, slots, keys := w.sets.At(int(set)), w.state, w.slots, w.keys
	w.used[set]++
	w.steps += int64(20 + 4*len(items))
	for _, item := range items {
		s := &state[item]
		changed := s.owner
		if s.count != 1 {
			changed = 0
		}
		if s.count == 0 {
			changed = id
			w.fillHole(item)
		}
		slots[changed].key ^= keys[item]
		s.count++
		s.owner ^= id
	}
}

func (w *walker) leave(id, set int32) {
	state, slots, keys := w.state, w.slots, w.keys
	w.used[set]--
	for _, item := range w.sets.At(int(set)) {
		s := &state[item]
		s.count--
		s.owner ^= id
		changed := s.owner
		if s.count != 1 {
			changed = 0
		}
		if s.count == 0 {
			changed = id
			w.holeAt[item], w.holes = int32(len(w.holes)), append(w.holes, item)
		}
		slots[changed].key ^= keys[item]
	}
}

func (w *walker) fillHole(item int32) {
	last := w.holes[len(w.holes)-1]
	w.holes[w.holeAt[item]], w.holeAt[last] = last, w.holeAt[item]
	w.holes = w.holes[:len(w.holes)-1]
}

// alone lists the items that only the member in s holds. The next call reuses the list.
func (w *walker) alone(s *slot) []int32 {
	items := w.sets.At(int(s.set))
	if cap(w.needed) < len(items) {
		w.needed = make([]int32, 2*len(items)+16)
	}
	needed, n := w.needed[:len(items)], 0
	for _, item := range items {
		needed[n] = item
		if w.state[item].count == 1 {
			n++
		}
	}
	return needed[:n]
}

// refresh finds the entities that could stand in for the member in s.
func (w *walker) refresh(s *slot) {
	list := w.cache.get(s.key)
	if list == nil {
		list = w.standIns(w.alone(s), s.key)
	}
	if list != nil && list.copies == 1 && s.key != 0 {
		list = nil
	}
	s.list, s.listKey = list, s.key
	w.steps += w.lookUpSteps
}

// taken says, with the right odds, whether a random copy of set is a member already.
func (w *walker) taken(set int32) bool {
	used := w.used[set]
	return used > 0 && w.uniform()*w.copies[set] < float64(used)
}
