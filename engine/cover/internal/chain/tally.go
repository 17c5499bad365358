package chain

// tally gathers what one run sees of the scores during one round.
//
// A score is a common part, which is what an entity without items would get,
// plus a credit for the covers that need the entity. A member that alone holds
// some items could as well be any other entity that holds them, so all of those
// share its credit.
type tally struct {
	credit []float64 // per set, for each copy
	// Long lists are credited once, at the end of the round.
	pending []visits
	index   map[uint64]int32

	looks, common float64
}

type visits struct {
	list  *candidates
	count float64
}

// look adds the current cover to the tally.
func (w *walker) look() {
	t, l := &w.tally, w.law
	t.looks++
	w.steps += int64(10 + 10*w.size)
	worth, needed := 1.0, 0
	if l.worth != nil {
		worth = l.worth[w.size-l.first]
	}
	for _, id := range w.order[:w.size] {
		s := &w.slots[id]
		if s.key == 0 {
			continue
		}
		if needed++; s.key != s.listKey {
			w.refresh(s)
		}
		switch {
		case s.list == nil:
			t.credit[s.set] += worth
		case len(s.list.choices) <= shortList:
			t.share(s.list, worth)
		default:
			t.postpone(s.list, worth)
		}
	}
	switch {
	case l.decay > 0:
		t.common += l.decay / (1 + l.decay)
	case l.worth != nil:
		// The scores add up to the mean size of a cover.
		t.common += (float64(w.size) - worth*float64(needed) + l.passengers[w.size-l.first]) / l.entities
	default:
		w.creditRedundant(w.size - needed)
	}
}

// creditRedundant serves weights under which entities have no common part. A
// redundant member could be any outsider, so all get that credit, and the other
// members give it back.
func (w *walker) creditRedundant(count int) {
	each := 1 / (w.everyone.copies - float64(w.size) + 1)
	w.tally.common += float64(count) * each
	for _, id := range w.order[:w.size] {
		s, others := &w.slots[id], count
		if s.key == 0 {
			others--
		}
		w.tally.credit[s.set] -= float64(others) * each / w.copies[s.set]
	}
}

func (t *tally) share(list *candidates, count float64) {
	credit, each := t.credit, count/list.copies
	for i := range list.choices {
		credit[list.choices[i].set] += each
	}
}

func (t *tally) postpone(list *candidates, count float64) {
	if at, found := t.index[list.key]; found {
		t.pending[at].count += count
		return
	}
	t.index[list.key] = int32(len(t.pending))
	t.pending = append(t.pending, visits{list, count})
}

// settle credits the long lists.
func (w *walker) settle() error {
	t := &w.tally
	for _, v := range t.pending {
		t.share(v.list, v.count)
		w.steps += int64(len(v.list.choices))
		if err := w.job.Err(); err != nil {
			return err
		}
	}
	clear(t.index)
	clear(t.pending)
	t.pending = t.pending[:0]
	return nil
}

func (t *tally) reset(sets int) {
	if t.credit == nil {
		t.credit, t.index = make([]float64, sets), map[uint64]int32{}
	}
	clear(t.credit)
	t.looks, t.common = 0, 0
}
