package chain

import (
	"math"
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
		s.market = s.newMarket()
	}
	p = s.every(glances * min(32, math.Floor(2+s.sweeps/2048)))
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
	size := 1
	if p.seats > 0 {
		size = teamSize(s.job)
	}
	return s.inTeams(size, func(all []*walker, first int) error {
		var team []*walker
		for i, w := range all {
			if w.run = &s.runs[first+i]; len(w.run.covers) > 0 {
				w.tally.reset(len(s.copies))
				w.setPenalty(math.Inf(1))
				team = append(team, w)
			}
		}
		if len(team) == 0 {
			return nil
		}
		var err error
		if p.seats > 0 {
			err = all[0].index.race(team, p, sweeps)
		} else {
			err = team[0].stroll(p, sweeps)
		}
		for i := 0; i < len(team) && err == nil; i++ {
			err = team[i].settle()
			team[i].run.absorb(&team[i].tally, float64(p.stride))
		}
		return err
	})
}

// looks is how many each of a run's covers needs, to make so many sweeps between them.
func (p pace) looks(r *run, sweeps float64) int {
	return int(math.Ceil(sweeps / float64(p.stride*len(r.covers))))
}

// forget discards what the walks have seen so far.
func (s *scorer) forget() {
	for i := range s.runs {
		clear(s.runs[i].credit)
		s.runs[i].totals = totals{credit: s.runs[i].credit}
	}
	s.sweeps = 0
}

// stroll walks each of the run's covers in turn.
func (w *walker) stroll(p pace, sweeps float64) error {
	for i := range w.run.covers {
		w.load(w.run.covers[i])
		for range p.looks(w.run, sweeps) {
			if err := w.wander(p.stride, p.detours); err != nil {
				return err
			}
			w.look()
		}
		w.save(&w.run.covers[i])
	}
	return nil
}
