package chain

import (
	"math"
	"slices"
)

// pace says how to walk. One with seats sprints.
type pace struct {
	// stride is the sweeps from one look to the next. Neighbouring covers are
	// much alike, so a long walk looks at only some of them.
	stride int
	seats  int
	// detours is how many go with each look. They cost about as much as the sweeps.
	detours int
}

// sprintFrom is the length of walk, in sweeps a run, from which masks repay their setting up.
const sprintFrom = 3000

func (s *scorer) pace() pace {
	p := s.every(min(8, 1+s.sweeps/2048))
	if s.sweeps < sprintFrom || s.items() > maxMaskItems {
		return p
	}
	seats := 0
	for i := range s.runs {
		for _, cover := range s.runs[i].covers {
			seats = max(seats, min(len(cover.members)+1, cover.law.last()))
		}
	}
	// In loose covers most members are redundant, and masks gain nothing.
	if seats > 2*len(s.smallest)+4 || seats < 8 {
		return p
	}
	if s.masks == nil {
		s.spellMasks()
	}
	p = s.every(min(96, 4+s.sweeps/768))
	p.seats = seats
	return p
}

func (s *scorer) every(stride float64) pace {
	p := pace{stride: int(stride)}
	if s.stalled {
		p.detours = 1 + p.stride/24
	}
	return p
}

// walk gives each run about so many sweeps, shared among its covers, and
// returns the work done.
func (s *scorer) walk(sweeps float64) (float64, error) {
	s.sweeps += sweeps
	p := s.pace()
	return s.each(func(w *walker, index int) error {
		r := &s.runs[index]
		if len(r.covers) == 0 {
			return nil
		}
		w.tally.reset(len(s.copies))
		w.setPenalty(math.Inf(1))
		move := w.stroll
		if p.seats > 0 {
			move = w.race
			if count := len(r.covers); count%lanes != 0 {
				equal := slices.Repeat([]float64{1 / float64(count)}, count)
				r.covers = resample(r.covers, equal, count+lanes-count%lanes, w.random)
			}
		}
		if err := move(r, p, int(math.Ceil(sweeps/float64(p.stride*len(r.covers))))); err != nil {
			return err
		}
		if err := w.settle(); err != nil {
			return err
		}
		r.absorb(&w.tally, float64(p.stride))
		return nil
	})
}

// forget discards what the walks have seen so far.
func (s *scorer) forget() {
	for i := range s.runs {
		clear(s.runs[i].credit)
		s.runs[i].totals = totals{credit: s.runs[i].credit}
	}
	s.sweeps = 0
}

// stroll takes so many looks along the walk of each cover in turn.
func (w *walker) stroll(r *run, p pace, looks int) error {
	for i := range r.covers {
		w.load(r.covers[i])
		for range looks {
			if err := w.wander(p.stride, p.detours); err != nil {
				return err
			}
			w.look()
		}
		w.save(&r.covers[i])
	}
	return nil
}

// race is stroll by sprints.
func (w *walker) race(r *run, p pace, looks int) error {
	for covers := range slices.Chunk(r.covers, lanes) {
		for range looks {
			// A stride that varies keeps members that swap at every sweep from seeming to stand still.
			if err := w.sprint((*[lanes]particle)(covers), p.seats, p.stride-1+w.below(3)); err != nil {
				return err
			}
			for i := range covers {
				w.load(covers[i])
				// These reach the sizes beyond the seats, and break up swaps in lockstep.
				w.resize(2)
				w.redraw(w.order[w.below(w.size)])
				if err := w.wander(0, p.detours); err != nil {
					return err
				}
				w.look()
				w.save(&covers[i])
			}
		}
	}
	return nil
}
