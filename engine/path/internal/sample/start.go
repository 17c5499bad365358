package sample

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/dpp"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path/internal/pathset"
	"github.com/sqlite-gamut/gamut/engine/path/internal/walk"
)

// chainer makes the chains of a model.
type chainer struct {
	law      *walk.Law
	features pathset.Features
	// known are heavy and varied paths, and greedy is an independent set of them.
	known, greedy [][]int32
}

// newChain pools the known paths with a sample of the rest.
func (c *chainer) newChain(j *job.Job, sample weighted) (*chain, error) {
	pool := pathset.NewPool(c.features, c.known)
	next := &chain{pool: pool, known: len(c.known), particles: make([]particle, len(c.known)), greedy: c.greedy}
	for i, path := range sample.paths {
		if p := sample.particles[i]; pool.Add(path) {
			next.particles = append(next.particles, p)
		} else if at := pool.Index(path); at >= next.known {
			boost := &next.particles[at].logBoost
			*boost = floats.LogSumExp([]float64{*boost, p.logBoost})
		}
	}
	if err := pool.Measure(j); err != nil {
		return nil, err
	}
	logWeight := make([]float64, pool.Len())
	for i, path := range pool.Paths {
		logWeight[i] = c.law.LogMass(path) + pool.LogSquares[i] + next.particles[i].logBoost
	}
	grading, err := dpp.Grade(j, pool, logWeight, len(c.greedy))
	if err != nil {
		return nil, err
	}
	// Paths that were independent in one order can fall just short in another.
	if len(grading.Picks) == len(c.greedy) {
		next.greedy = pool.PathsOf(grading.Picks)
	}
	if next.leverage, err = grading.Leverage(j); err != nil {
		return nil, err
	}
	next.running = floats.CumSum(make([]float64, len(next.leverage)), next.leverage)
	// A sample that lost all its paths has shown nothing.
	if len(sample.paths) > 0 {
		next.effective = effectiveSize(next.leverage, next.particles)
	}
	return next, nil
}

const (
	firstWidth, lastWidth = 1 << 12, 1 << 20
	// mostSteps bounds the making of one sample, to a few seconds.
	mostSteps = 1 << 28
	// quickSteps is a tenth of a second or so.
	quickSteps = 1 << 23
	// ample is the effective size to aim at while that is quick. A sample that only just passes has often erred low.
	ample = 256
	// longPath is the length from which tours serve better than the filter.
	longPath = 32
	// cheapFilter is the product of states and length up to which the filter runs on long paths too.
	cheapFilter = 1 << 18
)

// starter makes a chain for each batch of draws, and remembers what the last one took.
type starter struct {
	*chainer
	// tourings lists the kinds of lookahead that tours may yet succeed with: crowded or not.
	tourings   []bool
	lookaheads map[bool]*lookahead
	width      int
	// scout has a sample by other means, to check tours against.
	scout *chain
}

func (c *chainer) newStarter() *starter {
	s := &starter{chainer: c, lookaheads: map[bool]*lookahead{}, width: firstWidth}
	if c.law.Max >= longPath && c.law.MustCheck {
		// Crowding is for the longest length, so among several it comes second.
		s.tourings = []bool{c.law.Min == c.law.Max, c.law.Min < c.law.Max}
	}
	return s
}

func (s *starter) lookahead(j *job.Job, crowded bool) (l *lookahead, err error) {
	if s.lookaheads[crowded] == nil {
		s.lookaheads[crowded], err = newLookahead(j, s.law, crowded)
	}
	return s.lookaheads[crowded], err
}

// next returns a trusted chain, or else the last that the budget allowed.
func (s *starter) next(j *job.Job, random *rand.Rand) (*chain, error) {
	for ; len(s.tourings) > 0; s.tourings = s.tourings[1:] {
		c, steep, err := s.byTours(j, random, s.tourings[0], mostSteps)
		if err == nil && steep {
			s.tourings = nil
			break
		}
		if err == nil && c.trusted() && (s.cheap() || s.tourings[0]) {
			err = s.crossCheck(j, random, c)
		}
		if err != nil || c.trusted() || len(s.tourings) == 1 && !s.cheap() {
			return c, err
		}
	}
	for ; ; s.width *= 4 {
		c, work, err := s.byFilter(j, random)
		if err != nil || 4*work > mostSteps || s.width == lastWidth || c.trusted() && (c.effective >= ample || work > quickSteps) {
			return c, err
		}
	}
}

func (s *starter) cheap() bool { return s.law.Max*s.law.States() <= cheapFilter }

func (s *starter) byFilter(j *job.Job, random *rand.Rand) (c *chain, work int, err error) {
	lookahead, err := s.lookahead(j, false)
	if err != nil {
		return nil, 0, err
	}
	size := max(min(firstWidth, 1<<17/s.law.Max), 8*len(s.greedy)) * int(math.Sqrt(float64(s.width/firstWidth)))
	sample, work, err := lookahead.filter(j, random, max(s.width, size), size)
	if err == nil {
		c, err = s.newChain(j, sample)
	}
	return c, work, err
}

// byTours also tells whether fewer paths than a set needs hold most of the weight. Tours
// then never see the light paths that compete for its last places.
func (s *starter) byTours(j *job.Job, random *rand.Rand, crowded bool, budget int) (c *chain, steep bool, err error) {
	lookahead, err := s.lookahead(j, crowded)
	if err != nil {
		return nil, false, err
	}
	least := leastEffective(len(s.greedy))
	sample, effective, err := lookahead.tour(j, random, least, 16*int(least), budget)
	if err != nil {
		return nil, false, err
	}
	if c, err = s.newChain(j, sample); err != nil {
		return nil, false, err
	}
	c.effective = min(c.effective, effective)
	heaviest, weight, total := s.greedy[:len(s.greedy)-1], 0.0, 0.0
	for i, w := range sample.weights() {
		if total += w; slices.ContainsFunc(heaviest, func(path []int32) bool { return slices.Equal(path, sample.paths[i]) }) {
			weight += w
		}
	}
	return c, weight > total/2, nil
}

// crossCheck distrusts a chain whose tours missed weight that another sample sees. Tours follow their
// lookahead alone, whereas the filter visits every state, and a lookahead without crowding underrates no path.
func (s *starter) crossCheck(j *job.Job, random *rand.Rand, c *chain) (err error) {
	if s.scout == nil && s.cheap() {
		s.scout, _, err = s.byFilter(j, random)
	} else if s.scout == nil {
		s.scout, _, err = s.byTours(j, random, false, quickSteps)
	}
	if err != nil {
		return err
	}
	known, scouted := len(s.known), s.scout.pool.Len()
	both, err := s.newChain(j, weighted{
		slices.Concat(s.scout.pool.Paths[known:], c.pool.Paths[known:]), slices.Concat(s.scout.particles[known:], c.particles[known:]),
	})
	if err != nil {
		return err
	}
	// A path in both samples is listed once, with both weights, among the scout's.
	seen, toured := 0.0, vec.Sum(both.leverage[scouted:])
	for i := known; i < scouted; i++ {
		share := math.Exp(s.scout.particles[i].logBoost - both.particles[i].logBoost)
		seen, toured = seen+share*both.leverage[i], toured+(1-share)*both.leverage[i]
	}
	const standardErrors = 4
	if seen-toured > standardErrors*(vec.Sum(both.leverage[:known])+toured)*math.Sqrt(1/s.scout.effective+1/c.effective) {
		c.effective = 0
	}
	return nil
}
