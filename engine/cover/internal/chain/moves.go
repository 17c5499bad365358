package chain

import (
	"math"
	"slices"
)

// sweep redraws every member of a cover.
func (w *walker) sweep() {
	for _, id := range w.order[:w.size] {
		if s := &w.slots[id]; s.list != nil || s.key != s.listKey {
			w.redraw(id)
		}
	}
	w.steps += int64(10 + 5*w.size)
}

// redraw replaces a member of a cover with any entity that could stand in for it.
func (w *walker) redraw(id int32) {
	s := &w.slots[id]
	if s.key != s.listKey {
		w.refresh(s)
	}
	if s.list == nil {
		return
	}
	if set := s.list.draw(w.source.Uint64()); set != s.set && !w.taken(set) {
		w.replace(id, set)
	}
}

// softSweep is sweep for selections that may have holes, at a price.
//
// Each item that hangs on the member is waived with the probability by which a
// hole there lowers the weight, and the new member must hold the rest. That
// alone would fill holes only by luck, so one of the items that the other
// members miss, the pivot, has its price weighed exactly instead.
func (w *walker) softSweep() {
	for _, id := range w.order[:w.size] {
		s := &w.slots[id]
		needed, pivot := w.alone(s), int32(-1)
		if missed := len(needed) + len(w.holes); missed > 0 {
			if at := w.below(missed); at < len(needed) {
				pivot = needed[at]
			} else {
				pivot = w.holes[at-len(needed)]
			}
		}
		kept, key := needed[:0], uint64(0)
		for _, item := range needed {
			if item != pivot && w.uniform() >= w.slack[w.tier[item]] {
				kept, key = append(kept, item), key^w.keys[item]
			}
		}
		list := w.cache.get(key)
		if list == nil {
			list = w.standIns(kept, key)
		}
		if list == nil || list.copies == 1 {
			continue
		}
		if pivot >= 0 && list.mayHold(pivot) {
			slack, with := w.slack[w.tier[pivot]], w.narrow(list, pivot)
			if held := (1 - slack) * with.copies; w.uniform()*(held+slack*list.copies) < held {
				list = with
			}
		}
		if set := list.draw(w.source.Uint64()); set != s.set && !w.taken(set) {
			w.replace(id, set)
		}
	}
	w.steps += 10 + (50+w.lookUpSteps)*int64(w.size)
}

// resize makes some attempts to add or drop a member. Their number must not
// depend on the current selection.
func (w *walker) resize(attempts int) {
	if len(w.law.logWeight) == 1 {
		return
	}
	for range attempts {
		if w.source.Uint64()&1 == 0 {
			w.tryToGrow()
		} else {
			w.tryToShrink()
		}
	}
	w.steps += int64(20 * attempts)
}

// tryToGrow proposes a holder of a random hole, or any entity.
func (w *walker) tryToGrow() {
	if w.size == w.law.last() {
		return
	}
	list := w.everyone
	if at := w.below(len(w.holes) + 1); at < len(w.holes) {
		list = w.narrow(list, w.holes[at])
	}
	set := list.draw(w.source.Uint64())
	if w.taken(set) {
		return
	}
	filled := w.needed[:0]
	if len(w.holes) > 0 {
		for _, item := range w.sets.At(int(set)) {
			if w.state[item].count == 0 {
				filled = append(filled, item)
			}
		}
		w.needed = filled
	}
	if w.uniform() < w.growthOdds(w.size, filled, len(w.holes)) {
		w.add(set)
		last, anywhere := w.size-1, w.below(w.size)
		w.order[last], w.order[anywhere] = w.order[anywhere], w.order[last]
	}
}

func (w *walker) tryToShrink() {
	if w.size == w.law.first {
		return
	}
	position := w.below(w.size)
	var opened []int32
	if s := &w.slots[w.order[position]]; s.key != 0 {
		if math.IsInf(w.beta, 1) {
			return
		}
		opened = w.alone(s)
	}
	if w.uniform()*w.growthOdds(w.size-1, opened, len(w.holes)+len(opened)) < 1 {
		w.drop(position)
	}
}

// growthOdds is the Hastings ratio for adding, to size members with so many
// holes, an entity that fills some of them.
func (w *walker) growthOdds(size int, filled []int32, holes int) float64 {
	logWeight := w.law.logWeight[size-w.law.first:]
	logGain, proposal := logWeight[1]-logWeight[0], 1/w.everyone.copies
	for _, item := range filled {
		logGain += w.beta * float64(1+w.tier[item])
		proposal += 1 / w.held[item]
	}
	return math.Exp(logGain) * float64(holes+1) / (proposal * float64(size+1))
}

// wander makes so many sweeps among the covers, and then so many detours.
func (w *walker) wander(sweeps, detours int) error {
	resizes := w.resizes(w.law)
	for range sweeps {
		w.sweep()
		w.resize(resizes)
		if err := w.job.Err(); err != nil {
			return err
		}
	}
	for range detours {
		if err := w.detour(); err != nil {
			return err
		}
	}
	return nil
}

// detour lets a cover have holes for a while, and ends at the next cover that it
// meets. That crosses between families of covers which no swap joins. A detour
// that takes too long is undone, which is fair because each sweep runs forwards
// or backwards with equal odds.
func (w *walker) detour() error {
	const longest = 200
	w.save(&w.before)
	w.setPenalty(w.law.detourBeta)
	defer w.setPenalty(math.Inf(1))
	for range longest {
		if w.below(2) == 0 {
			w.softSweep()
		} else {
			slices.Reverse(w.order[:w.size])
			w.softSweep()
			slices.Reverse(w.order[:w.size])
		}
		if err := w.job.Err(); err != nil || len(w.holes) == 0 {
			return err
		}
	}
	w.load(w.before)
	return nil
}
