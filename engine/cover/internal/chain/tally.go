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
	// The members of the cover being looked at, by whether some item needs them.
	needed, spare []int32
}

type visits struct {
	choices []choice
	count   float64
}

// look adds the current cover to the tally.
func (w *walker) look() {
	t, worth := &w.tally, w.law.worthAt(w.size)
	w.steps += int64(10 + 10*w.size)
	for _, id := range w.order[:w.size] {
		s := &w.slots[id]
		if s.key == 0 {
			t.spare = append(t.spare, s.set)
			continue
		}
		if t.needed = append(t.needed, s.set); s.key != s.listKey {
			w.refresh(s)
		}
		if s.list == nil {
			t.credit[s.set] += worth
		} else {
			w.offer(s.key, s.list.choices, worth)
		}
	}
	w.endLook(w.law, 1)
}

// glances is how many make up one look. They cost far less, having no cover to load.
const glances = 4

// glance is a part of a look at the cover in each lane of a sprint.
func (w *walker) glance(x *maskIndex) {
	s, t := &w.sprinter, &w.tally
	w.markOpen()
	w.steps += int64(20 * lanes * len(s.rows))
	for lane, l := range s.laws {
		passed, worth := mask{}, l.worthAt(s.sizes[lane])/glances
		for at := range s.rows {
			set, need := s.rows[at].sets[lane], s.rows[at].open[lane].without(passed)
			passed = passed.or(w.masks[set])
			if need == (mask{}) {
				if set != w.nobody() {
					t.spare = append(t.spare, set)
				}
				continue
			}
			cells := stay
			if need.count() <= manyItems || x.findByFew(w, need)[0].set != same {
				cells = x.find(w, need)
			}
			if t.needed = append(t.needed, set); cells[0].set == same {
				t.credit[set] += worth / w.copies[set]
			} else {
				w.offer(need.hash(), cells[:cap(cells)], worth)
			}
		}
		w.endLook(l, 1.0/glances)
	}
}

// endLook credits what all entities have in common, for so much of a look.
func (w *walker) endLook(l *law, weight float64) {
	t := &w.tally
	size := len(t.needed) + len(t.spare)
	switch {
	case l.decay > 0:
		t.common += weight * l.decay / (1 + l.decay)
	case l.worth != nil:
		// The scores add up to the mean size of a cover.
		t.common += weight * (float64(size) - l.worthAt(size)*float64(len(t.needed)) + l.passengers[size-l.first]) / l.entities
	default:
		// Under these weights there is no common part. A redundant member could be
		// any outsider, so all get that credit, and the other members give it back.
		spare, each := float64(len(t.spare)), weight/(w.everyone.copies-float64(size)+1)
		t.common += spare * each
		for _, set := range t.needed {
			t.credit[set] -= spare * each / w.copies[set]
		}
		for _, set := range t.spare {
			t.credit[set] -= (spare - 1) * each / w.copies[set]
		}
	}
	t.looks, t.needed, t.spare = t.looks+weight, t.needed[:0], t.spare[:0]
}

// offer shares count among the choices that key names: now if they are few, else when the round ends.
func (w *walker) offer(key uint64, choices []choice, count float64) {
	if t := &w.tally; len(choices) <= shortList {
		w.share(choices, count)
	} else if at, found := t.index[key]; found {
		t.pending[at].count += count
	} else {
		t.index[key] = int32(len(t.pending))
		t.pending = append(t.pending, visits{choices, count})
	}
}

func (w *walker) share(choices []choice, count float64) {
	copies := 0.0
	for i := range choices {
		copies += w.copies[choices[i].set]
	}
	credit, each := w.tally.credit, count/copies
	for i := range choices {
		credit[choices[i].set] += each
	}
}

// settle credits the long lists.
func (w *walker) settle() error {
	t := &w.tally
	for _, v := range t.pending {
		w.share(v.choices, v.count)
		w.steps += int64(len(v.choices))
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
