package chain

import (
	"errors"
	"fmt"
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
	return s.converge(func(scores *sets.Scores) float64 {
		return max(s.shortfall(scores, leaders), math.Sqrt(s.leastWalk()/s.walked))
	})
}

// leastWalk is work worth doing even if the tolerance is met sooner. That looks
// to the top scores, but users also rank the rest, which lie the closer together
// the more of them there are.
func (s *scorer) leastWalk() float64 {
	count, looser := float64(s.problem.Sets.Len()), max(1, s.options.Tolerance/DefaultTolerance)
	return min(4e3*count*count*count, 4e8, s.budget/4) / (looser * looser)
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
	// walked is the work of all walks so far.
	walked float64
	// stalled is set once plain walks have stopped paying.
	stalled bool
}

// maxMembers is the size of cover that the budget can just carry through one annealing and one round.
const maxMembers = 20_000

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
	if size := s.size(s.laws); size > maxMembers*max(1, options.Effort) {
		return nil, fmt.Errorf("covers of about %.0f entities are past the estimator's limit of %d; write effort=%g to go on regardless, "+
			"or narrow the question with require, by or a smaller max_size", size, maxMembers, roundUp(size/maxMembers))
	}
	return s, nil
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
