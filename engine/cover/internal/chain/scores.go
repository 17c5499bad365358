package chain

import (
	"errors"
	"math"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Scores estimates every score of p, and its total weight.
func Scores(j *job.Job, p *sets.Problem, options Options) (*sets.Scores, error) {
	s, err := newScorer(j, p, options)
	if err != nil {
		return nil, err
	}
	return s.converge(s.shortfall)
}

// scorer is an ensemble at work on one problem.
type scorer struct {
	*ensemble
	problem *sets.Problem
	options Options
	laws    []*law
	// riders counts the passengers and the entities whose items are all gone from the model.
	riders int
	// sweeps is how many each run has made since it was annealed.
	sweeps float64
}

var errNoCover = errors.New("no known cover has a size with weight")

func newScorer(j *job.Job, p *sets.Problem, options Options) (*scorer, error) {
	options = options.withDefaults()
	parts, entities := stretches(p), entityCount(p)
	if len(parts) == 0 {
		return nil, errNoCover
	}
	m, err := newModel(j, p, leastSize(parts, entities), false)
	if err != nil {
		return nil, err
	}
	s := &scorer{
		ensemble: newEnsemble(j, m, options.Seed, options.budget(p)),
		problem:  p, options: options, riders: entities - int(m.everyone.copies),
	}
	for _, part := range parts {
		l, err := newLaw(j, part, entities-s.riders, s.riders, m.items())
		if err != nil {
			return nil, err
		}
		s.laws = append(s.laws, l)
	}
	return s, nil
}

// converge works until shortfall, the factor by which the errors are too large, is at most 1.
func (s *scorer) converge(shortfall func(*sets.Scores) float64) (*sets.Scores, error) {
	if s.items() == 0 {
		return s.unconstrained(), nil
	}
	if err := s.annealWell(s.laws, 0.3, min(s.budget/16, 6e8*s.options.Effort)); err != nil {
		return nil, err
	}
	if s.alive() < runs/2 {
		return nil, &ToleranceError{s.options, math.Inf(1)}
	}
	var (
		more   float64 // sweeps in the next round
		before struct{ sweeps, need float64 }
	)
	for {
		if s.sweeps == 0 {
			more = float64(max(128, 8*s.care.particles))
			if _, err := s.walk(more/4, false); err != nil {
				return nil, err
			}
		}
		cost, err := s.walk(more, true)
		if err != nil {
			return nil, err
		}
		scores, err := s.summarise()
		if err != nil {
			return nil, err
		}
		short, perSweep := shortfall(scores), cost/more
		need := short * short // the factor by which the work must grow
		switch spent := s.left() < s.budget/20; {
		case s.options.Tolerance > 0 && short <= 1, s.options.Tolerance < 0 && spent:
			return scores, nil
		case spent:
			return nil, &ToleranceError{s.options, short * s.options.Tolerance}
		case s.options.Tolerance < 0:
			s.job.Report("estimating", s.spent/s.budget)
		default:
			s.job.Report("estimating", max(s.spent/s.budget, 1/need))
		}
		// If walking has stopped paying, the runs disagree on the weights of
		// families that they cannot leave. Only larger populations mend that.
		if s.sweeps >= 3*before.sweeps {
			stalled := before.sweeps > 0 && need > before.need*math.Pow(before.sweeps/s.sweeps, 0.4)
			before.sweeps, before.need = s.sweeps, need
			growth := min(16, 4*s.sweeps*perSweep/s.annealCost, s.left()/2/s.annealCost)
			if s.options.Tolerance > 0 {
				growth = min(growth, max(2, 1.3*need))
			}
			if stalled && growth >= 2 && s.spread() < 1 {
				s.care.particles = int(float64(s.care.particles) * growth)
				s.sweeps, before.sweeps = 0, 0
				if err := s.anneal(s.laws); err != nil {
					return nil, err
				}
				continue
			}
		}
		more = 3 * s.sweeps
		if s.options.Tolerance > 0 {
			// Aiming past the tolerance makes for few looks at it, and so little luck in stopping.
			more = min(more, s.sweeps*max(0.25, 1.1*need-1))
		}
		more = min(more, s.left()/perSweep)
	}
}

// unconstrained answers a problem in which every selection with weight is a cover.
func (s *scorer) unconstrained() *sets.Scores {
	shares, logTotal := s.freeShares()
	scores := &sets.Scores{OfSet: make([]sets.Estimate, s.problem.Sets.Len()), LogTotal: sets.Estimate{Value: logTotal}}
	for i, l := range s.laws {
		scores.OfPassenger.Value += shares[i] * l.passengers[0] / float64(max(1, s.riders))
	}
	for set := range scores.OfSet {
		scores.OfSet[set] = scores.OfPassenger
	}
	return scores
}

// freeShares splits the weight of all selections, covers or not, among the laws.
func (s *scorer) freeShares() (shares []float64, logTotal float64) {
	for _, l := range s.laws {
		shares = append(shares, l.logFree)
	}
	return shares, normalise(shares)
}

// walk gives each run about so many sweeps, shared among its covers, and returns the work done.
func (s *scorer) walk(sweeps float64, keep bool) (float64, error) {
	if keep {
		s.sweeps += sweeps
	}
	// Neighbouring covers are much alike, so a long walk looks at only some of them.
	stride := int(min(8, 1+s.sweeps/4096))
	return s.each(func(w *walker, index int) error {
		r := &s.runs[index]
		if len(r.covers) == 0 {
			return nil
		}
		w.tally.reset(len(s.copies))
		w.setPenalty(math.Inf(1))
		for i := range r.covers {
			w.load(r.covers[i])
			for range int(math.Ceil(sweeps / float64(stride*len(r.covers)))) {
				if err := w.wander(stride); err != nil {
					return err
				}
				w.look(r.usualSpare(w.law))
			}
			w.save(&r.covers[i])
		}
		r.absorb(&w.tally, w.law, keep)
		return nil
	})
}
