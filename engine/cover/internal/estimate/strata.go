package estimate

import (
	"cmp"
	"math"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/split"
)

const (
	// valley is the bend in the log weights from which a chain would seldom pass between the sizes on its two sides.
	valley = 2
	// annealShare of the budget may go to a precise total, and reachShare to reaching covers at all.
	annealShare, reachShare = 0.12, 0.45
	// warmUpShare of it may go to burn-in and tuning.
	warmUpShare = 0.3
	// totalSpread is how closely annealings should agree on the log total. It leaves their mean good to a tenth.
	totalSpread = 0.5
	// leastStratumShare is the share of the work that a stratum gets however little it weighs.
	leastStratumShare = 0.02
)

// strata is stratified sampling of the rest of a split: an ensemble for each range of sizes, weighted by its total.
type strata struct {
	*sampler
	split     *split.Split
	ensembles []*ensemble
	shares    []float64
}

// sizeRanges cuts the sizes at every gap or valley in the weights, and keeps the parts that reach up to a known cover.
func sizeRanges(s *split.Split) (parts []*gibbs.Weights) {
	if s.Whole.Weights.BySize == nil {
		return []*gibbs.Weights{gibbs.Geometric(s.Whole.Weights.Decay, s.Rest.MostAffordable())}
	}
	first, logs := s.RestWeights()
	least := len(s.Rest.Smallest) - first
	for at := 0; at < len(logs); at++ {
		if math.IsInf(logs[at], -1) {
			continue
		}
		from := at
		for at+1 < len(logs) && !math.IsInf(logs[at+1], -1) && (at == from || at < least || logs[at-1]-2*logs[at]+logs[at+1] < valley) {
			at++
		}
		if at >= least {
			parts = append(parts, gibbs.NewWeights(first+from, logs[from:at+1]))
		}
	}
	return parts
}

// newStrata anneals the runs and warms them up.
func newStrata(s *split.Split, options Options) (*strata, error) {
	ranges := sizeRanges(s)
	if len(ranges) == 0 {
		return nil, sets.ErrNoCover
	}
	sampler, err := newSampler(s.Job, s.Rest, ranges[len(ranges)-1].Last, options)
	if err != nil {
		return nil, err
	}
	sampler.sizesMatter = s.SizesMatter()
	all, budget := &strata{sampler: sampler, split: s}, options.budget(s.Whole)/float64(len(ranges))
	for _, weights := range ranges {
		e := sampler.newEnsemble(weights, budget)
		g := goal{spread: totalSpread / options.startEffort(), work: annealShare * budget * options.startEffort(), mostWork: reachShare * budget * max(1, options.startEffort())}
		if err := e.anneal(g); err != nil {
			return nil, err
		}
		if e.stages == nil && !e.hasCover() {
			continue
		}
		if err := e.warmUp(warmUpShare * budget * min(1, options.startEffort())); err != nil {
			return nil, err
		}
		if err := e.reverse(); err != nil {
			return nil, err
		}
		if e.hasCover() {
			all.ensembles, all.shares = append(all.ensembles, e), append(all.shares, 1/float64(len(ranges)))
		}
	}
	if len(all.ensembles) == 0 {
		return nil, ErrTooRare
	}
	return all, nil
}

// advance does about so much more work, and gives the scores from all that has been seen. While it is early, a change of kernel can make up for what it discards.
func (s *strata) advance(work float64, early bool) (_ *sets.Scores, err error) {
	parts := make([]*sets.Scores, len(s.ensembles))
	for i, e := range s.ensembles {
		own := work * max(s.shares[i], leastStratumShare)
		// Among several strata, the totals matter as much as the scores.
		if len(s.ensembles) > 1 {
			own /= 2
			for done := e.annealWork / 2; done < own; done += e.annealWork {
				if err := e.annealAgain(false); err != nil {
					return nil, err
				}
			}
		}
		if early && e.walked > 0 && e.stages != nil {
			if err := e.tuneTempering(); err != nil {
				return nil, err
			}
		}
		e.closeBatch(own)
		if err = e.walk(own); err != nil || e.seen.scores == nil {
			return nil, cmp.Or(err, ErrTooRare)
		}
		if parts[i], err = combine(s.split, e.seen, e.logTotal(), e.Origin); err != nil {
			return nil, err
		}
		s.shares[i] = parts[i].LogTotal.Value
	}
	if logTotal := split.Normalise(s.shares); len(parts) > 1 {
		return s.mix(parts, logTotal), nil
	}
	return parts[0], nil
}

// all says whether something is true of every stratum with any weight to speak of.
func (s *strata) all(holds func(*pooled) bool) bool {
	for i, e := range s.ensembles {
		if s.shares[i] > leastStratumShare && !holds(e.seen) {
			return false
		}
	}
	return true
}

// mix weighs the strata by their shares. The errors of the shares enter by the delta method.
func (s *strata) mix(parts []*sets.Scores, logTotal float64) *sets.Scores {
	all := &sets.Scores{LogTotal: sets.Estimate{Value: logTotal}}
	// doubts are the errors of the shares. A small one with a wide error could be much larger, though no share is off by over a half.
	doubts := make([]float64, len(parts))
	for i, part := range parts {
		doubts[i] = min(0.5, s.shares[i]*math.Expm1(sigmas*part.LogTotal.Stderr)/sigmas)
		all.LogTotal.Stderr = math.Hypot(all.LogTotal.Stderr, min(1, doubts[i]+s.shares[i])*part.LogTotal.Stderr)
	}
	mean := func(of func(*sets.Scores) sets.Estimate) (mixed sets.Estimate) {
		for i, part := range parts {
			mixed.Value += s.shares[i] * of(part).Value
		}
		for i, part := range parts {
			own := of(part)
			mixed.Stderr = math.Hypot(mixed.Stderr, math.Hypot(s.shares[i]*own.Stderr, doubts[i]*(own.Value-mixed.Value)))
		}
		return mixed
	}
	for set := range parts[0].OfSet {
		all.OfSet = append(all.OfSet, mean(func(part *sets.Scores) sets.Estimate { return part.OfSet[set] }))
	}
	all.OfDummy = mean(func(part *sets.Scores) sets.Estimate { return part.OfDummy })
	return all
}
