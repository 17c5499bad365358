package chain

import (
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// progress is where the work stood after some round.
type progress struct {
	sweeps float64
	// need is the factor by which the work must grow to meet the tolerance.
	need float64
}

// converge works until shortfall, the factor by which the errors are too large, is at most 1.
func (s *scorer) converge(shortfall func(*sets.Scores) float64) (*sets.Scores, error) {
	if s.items() == 0 {
		return s.unconstrained(), nil
	}
	tolerance := s.options.Tolerance
	if err := s.probe(shortfall); err != nil {
		return nil, err
	}
	a := aim{spread: min(0.5, max(0.05, 50*tolerance)), allowance: s.options.annealing(s.budget), crudeAllowance: s.budget / 4}
	if err := s.annealWell(s.laws, a); err != nil {
		return nil, err
	}
	var before progress
	for more := 0.0; ; {
		if s.sweeps == 0 {
			if !s.found(s.laws) {
				return s.lastResort()
			}
			more, before = float64(max(256, 4*s.care.particles)), progress{}
			if _, err := s.walk(more / 4); err != nil {
				return nil, err
			}
			s.forget()
		}
		cost, err := s.walk(more)
		if err != nil {
			return nil, err
		}
		s.walked += cost
		scores, err := s.summarise()
		if err != nil {
			return nil, err
		}
		short, perSweep := shortfall(scores), cost/more
		now := progress{s.sweeps, short * short}
		switch spent := s.left() < s.budget/20; {
		case tolerance > 0 && short <= 1, tolerance < 0 && spent:
			return scores, nil
		case spent:
			return nil, &ToleranceError{s.options, short * tolerance}
		case tolerance > 0 && now.need > 4*(1+s.left()/(perSweep*s.sweeps)):
			return nil, s.outOfReach(short, perSweep*s.sweeps)
		case tolerance < 0:
			s.job.Report("estimating", s.spent/s.budget)
			more = 3 * s.sweeps
		default:
			s.job.Report("estimating", max(s.spent/s.budget, 1/now.need))
			// Far off, the need is only roughly known. Close by, aiming past the
			// tolerance makes for few looks at it, and so little luck in stopping.
			more = s.sweeps * min(3, max(0.15, 1.05*now.need-1), max(0.5, 0.7*now.need-1))
		}
		more = min(more, s.left()/perSweep)
		if now.sweeps < 2*before.sweeps {
			continue
		}
		if growth := s.regrowth(before, now, perSweep); growth >= 1.5 {
			s.care, s.sweeps = s.care.times(growth, s.spread()), 0
			if err := s.anneal(s.laws); err != nil {
				return nil, err
			}
		}
		before = now
	}
}

// outOfReach projects, from the work that left some shortfall, where the budget would end.
func (s *scorer) outOfReach(short, work float64) error {
	return &ToleranceError{s.options, short * s.options.Tolerance * math.Sqrt(work/(work+s.left()))}
}

// probe spares a long annealing where the walks could not meet the tolerance
// afterwards.
func (s *scorer) probe(shortfall func(*sets.Scores) float64) error {
	if size := s.size(s.laws); s.options.Tolerance < 0 || size < 1000 || size > 2*float64(len(s.smallest)) {
		return nil
	}
	scores, work, err := s.walkFromSmallest(64)
	if err != nil {
		return err
	}
	s.forget()
	s.walked += work
	// Short walks from one cover agree too well, and annealing needs its share too.
	const optimism = 2.5
	if short, work := shortfall(scores), optimism*work; short*short*work > work+s.left() {
		return s.outOfReach(short, work)
	}
	return nil
}

// regrowth is by how much to enlarge the annealing, or zero to walk on. When
// walking stops paying, the runs disagree on the weights of families of covers
// that they cannot leave. Detours are tried first, and then better annealing.
func (s *scorer) regrowth(before, now progress, perSweep float64) float64 {
	if before.sweeps == 0 {
		return 0
	}
	// The variance falls as this power of the sweeps: 1 at best, 0 among islands.
	power := math.Log(before.need/now.need) / math.Log(now.sweeps/before.sweeps)
	annealed, walked, growth := s.spread() < 1, now.sweeps*perSweep/s.annealCost, 0.0
	switch {
	case !s.stalled:
		s.stalled = power < 0.5 && walked > 1 || annealed && power < 0.1
	case annealed && power < 0.1:
		growth = max(16, 4*walked)
	case annealed && power < 0.4 && walked > 1, power < 0.2 && walked > 8:
		growth = 2 * walked
	}
	if s.options.Tolerance > 0 && s.spread() < 1 {
		growth = min(growth, max(2, 1.4*now.need))
	}
	return min(growth, 0.8*s.left()/s.annealCost, s.headroom(s.laws))
}

// lastResort is for covers too rare to be annealed to. Without a tolerance, it
// gives the scores among the covers that the smallest one leads to, with errors
// so wide that they promise nothing.
func (s *scorer) lastResort() (*sets.Scores, error) {
	if s.options.Tolerance > 0 {
		return nil, &ToleranceError{s.options, math.Inf(1)}
	}
	scores, _, err := s.walkFromSmallest(1024)
	if err != nil {
		return nil, err
	}
	const anyScore = 1.0 / 3
	for set := range scores.OfSet {
		scores.OfSet[set].Stderr = anyScore
	}
	_, logFree := s.freeShares()
	scores.OfPassenger.Stderr, scores.LogTotal = anyScore, between(max(s.logKnown(s.laws), slices.Min(s.laws[0].logWeight)), logFree)
	return scores, nil
}

// walkFromSmallest scores without annealing, and returns the work of the walks that counted.
func (s *scorer) walkFromSmallest(sweeps float64) (*sets.Scores, float64, error) {
	s.forget()
	_, err := s.each(func(w *walker, index int) error {
		w.load(particle{law: s.laws[0]})
		for _, set := range s.smallest {
			if len(s.sets.At(int(set))) > 0 {
				w.add(set)
			}
		}
		w.fill(w.law.first)
		s.runs[index] = run{source: w.source, covers: make([]particle, 1)}
		w.save(&s.runs[index].covers[0])
		return nil
	})
	if err == nil {
		_, err = s.walk(sweeps / 4)
	}
	if err != nil {
		return nil, 0, err
	}
	s.forget()
	work, err := s.walk(sweeps)
	if err != nil {
		return nil, 0, err
	}
	scores, err := s.summarise()
	return scores, work, err
}

// between stands for a value known only to lie in a range.
func between(low, high float64) sets.Estimate {
	return sets.Estimate{Value: (low + high) / 2, Stderr: math.Abs(high-low) / 4}
}
