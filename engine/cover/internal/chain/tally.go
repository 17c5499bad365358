package chain

// tally gathers what one run sees of the scores during one round.
//
// A member that alone holds some items could as well be any other entity that
// holds them, so all of those share its credit. A member that no item needs
// could be any entity outside the cover. That credit is the same for all but
// the members, so it is kept as one number, and the members are corrected.
type tally struct {
	credit []float64 // per set, for each copy
	// Long lists are credited once, at the end of the round.
	pending []visits
	index   map[uint64]int32

	looks, spare, passengers float64
}

type visits struct {
	list  *candidates
	count float64
}

const maxPending = 1 << 16

// look adds the current cover to the tally. usualSpare is a guess at the mean
// credit of an outsider: the better it is, the smaller the members' corrections.
func (w *walker) look(usualSpare float64) {
	t := &w.tally
	t.looks++
	w.steps += int64(10 + 10*w.size)
	redundant := 0
	for _, id := range w.order[:w.size] {
		s := &w.slots[id]
		if s.key != s.listKey {
			w.refresh(s)
		}
		switch {
		case s.key == 0:
			redundant++
		case s.list == nil:
			t.credit[s.set]++
		case len(s.list.choices) <= shortList:
			t.share(s.list, 1)
		default:
			t.postpone(s.list)
		}
	}
	if w.law.decay > 0 {
		// Every cover without an entity has a twin with it, at a known ratio of weights.
		t.spare += w.law.decay
		t.passengers += w.law.passengers[0]
		return
	}
	each := 1 / (w.everyone.copies - float64(w.size) + 1)
	spare := float64(redundant) * each
	t.spare += spare
	t.passengers += w.law.meanPassengers(w.size, spare, usualSpare)
	for _, id := range w.order[:w.size] {
		s := &w.slots[id]
		correction := usualSpare - spare
		if s.key == 0 {
			correction += each
		}
		t.credit[s.set] += correction / w.copies[s.set]
	}
}

// meanPassengers estimates their number from a cover of size members. Where the
// walk seldom drops to the next smaller size, that size's part is inferred from
// how near it comes, rather than waited for.
func (l *law) meanPassengers(size int, spare, usualSpare float64) float64 {
	at, mean := size-l.first, 0.0
	if at == len(l.shrink)-1 || l.shrink[at+1]*usualSpare > 1 {
		mean = l.passengers[at]
	}
	if at > 0 && l.shrink[at]*usualSpare <= 1 {
		mean += spare * l.shrink[at] * l.passengers[at-1]
	}
	return mean
}

func (t *tally) share(list *candidates, count float64) {
	credit, each := t.credit, count/list.copies
	for i := range list.choices {
		credit[list.choices[i].set] += each
	}
}

func (t *tally) postpone(list *candidates) {
	if at, found := t.index[list.key]; found {
		t.pending[at].count++
		return
	}
	if len(t.pending) == maxPending {
		t.settle()
	}
	t.index[list.key] = int32(len(t.pending))
	t.pending = append(t.pending, visits{list, 1})
}

func (t *tally) settle() {
	for _, v := range t.pending {
		t.share(v.list, v.count)
	}
	t.forget()
}

func (t *tally) forget() {
	clear(t.index)
	clear(t.pending)
	t.pending = t.pending[:0]
}

func (t *tally) reset(sets int) {
	if t.credit == nil {
		t.credit, t.index = make([]float64, sets), map[uint64]int32{}
	}
	clear(t.credit)
	t.forget()
	t.looks, t.spare, t.passengers = 0, 0, 0
}
