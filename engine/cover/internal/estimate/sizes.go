package estimate

import (
	"math"
	"slices"
	"sort"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/ais"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/split"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// sizesAhead is the most sizes for which each annealing leaves a share of the budget. Thinning should reach the others.
	sizesAhead = 8
	// overrun is how many times its share of the budget a count may take before it gives up, since even the briefest costs something.
	overrun = 1.5
	// mostThinnings bounds those of one run's cover.
	mostThinnings = 2048
)

// Sizes estimates how many covers have each size, from the smallest known to the largest
// with weight. It aims at a relative error of ten times the tolerance. The tightest sizes can be
// far harder to count than the rest, so missing that aim shows in their errors and is no failure.
func Sizes(j *job.Job, p *sets.Problem, options Options) ([]sets.SizeCount, error) {
	bySize, most := *p, p.MostAffordable()+p.Dummies
	if p.Weights.BySize != nil {
		most = min(most, len(p.Weights.BySize)-1)
	}
	if err := j.Afford("counting covers by size", float64(most)*(160+16*mostRuns)); err != nil {
		return nil, err
	}
	bySize.Weights = sets.Weights{BySize: slices.Repeat([]float64{1}, most+1)}
	s, err := split.New(j, &bySize, options.Counting)
	if err != nil {
		return nil, err
	}
	counts := []sets.Estimate{{}}
	if len(s.Rest.Copies) > 0 {
		if counts, err = restSizes(s, options); err != nil {
			return nil, err
		}
	}
	// Errors of neighbouring sizes are much alike, so they are carried through the product as one.
	var products [2][]float64
	var first int
	for errors := range products {
		logs := make([]float64, len(counts))
		for i, count := range counts {
			logs[i] = count.Value + float64(errors)*count.Stderr
		}
		if first, products[errors], err = s.Sizes(len(s.Rest.Smallest), logs); err != nil {
			return nil, err
		}
	}
	var sizes []sets.SizeCount
	for i, log := range products[0] {
		if !math.IsInf(log, -1) {
			sizes = append(sizes, sets.SizeCount{Size: first + i, LogCount: sets.Estimate{Value: log, Stderr: products[1][i] - log}})
		}
	}
	return sizes, nil
}

// restSizes counts the rest's covers from its smallest known size up. It anneals to the largest size,
// thins those covers to count the sizes below for as long as that is accurate, anneals to the next size, and so on.
func restSizes(s *split.Split, options Options) ([]sets.Estimate, error) {
	first, weights := s.RestWeights()
	least, most := len(s.Rest.Smallest), first+len(weights)-1
	sampler, err := newSampler(s.Job, s.Rest, most, options)
	if err != nil {
		return nil, err
	}
	budget, aim := options.budget(s.Whole)*max(1, options.startEffort()), leaderFactor*Aim
	if options.Tolerance != 0 {
		aim = leaderFactor * max(0, options.Tolerance)
	}
	if s.Rest.Cost != nil {
		counts := slices.Repeat([]sets.Estimate{{Value: math.Inf(-1)}}, most-least+1)
		return counts, sampler.countWindow(counts, least, -1, 0, budget)
	}
	var counts []sets.Estimate // largest size first
	for size, sure := most, sureSize(s.Rest); size >= max(least, sure); size-- {
		counts = append(counts, sets.Estimate{Value: sets.LogChoose(sampler.Entities(), size)})
	}
	for size := most - len(counts); size >= least; size = most - len(counts) {
		var found []sets.Estimate
		if left := budget - sampler.spent; left > 0 || len(counts) == 0 {
			if found, err = sampler.countFrom(size, size-least, aim, max(0, left)/float64(2+min(size-least, sizesAhead)), budget); err != nil {
				return nil, err
			}
		}
		if len(counts) > 0 {
			if bracket := sampler.bracket(size, counts[len(counts)-1]); found == nil || bracket.Stderr < found[0].Stderr {
				found = []sets.Estimate{bracket}
			}
		}
		counts = append(counts, found...)
		s.Job.Report("counting by size", float64(len(counts))/float64(most-least+1))
	}
	slices.Reverse(counts)
	return counts, s.Job.Err()
}

// sureSize is the least size at which next to every selection is a cover.
func sureSize(p *sets.Problem) int {
	entities := p.Entities()
	rarest, demand := slices.Min(p.HolderCounts()), int32(1)
	if p.Demand != nil {
		demand = slices.Max(p.Demand)
	}
	return sort.Search(entities, func(size int) bool {
		return logShortfall(float64(size)*float64(rarest)/float64(entities), demand)+math.Log(float64(p.Items)) < -negligible
	})
}

// bracket stands in for a count that the budget does not reach, or reaches less well. It is at least what
// the smallest cover gives, and the share of selections that cover is at most that of the next size.
func (s *sampler) bracket(size int, above sets.Estimate) sets.Estimate {
	low := max(0, s.logKnown(size))
	count := between(low, max(low, above.Value+2*above.Stderr+math.Log(float64(size+1)/float64(s.Entities()-size))))
	count.Stderr = max(count.Stderr, above.Stderr)
	return count
}

// countFrom counts the covers of one size, and of as many of the depth sizes below it as come out about as well.
func (s *sampler) countFrom(size, depth int, aim, work, budget float64) ([]sets.Estimate, error) {
	e := s.newEnsemble(gibbs.NewWeights(size, []float64{0}), budget)
	if err := e.anneal(goal{spread: aim * math.Sqrt(float64(e.annealedRuns())) / 2, work: work, mostWork: overrun * work}); err != nil {
		return nil, err
	}
	if err := e.reverse(); err != nil {
		return nil, err
	}
	counts := []sets.Estimate{e.logTotal()}
	if depth == 0 || e.stages == nil || slices.ContainsFunc(e.runs, func(r *run) bool { return r.cover == nil }) || counts[0].Value > ais.Pool(e.logTotals).Value {
		return counts, nil
	}
	chances := make([][]float64, e.annealedRuns())
	_, err := e.each(len(chances), func(c *gibbs.Chain, index int) (err error) {
		thinnings := int(min(mostThinnings, max(1, e.annealWork/float64(len(chances))/e.StepSteps(size))))
		chances[index], err = e.thin(c, e.runs[index].cover, depth, thinnings)
		return err
	})
	logs, entities := make([]float64, len(chances)), s.Entities()
	for removed := 1; err == nil && removed <= len(slices.MinFunc(chances, func(a, b []float64) int { return len(a) - len(b) })); removed++ {
		for i := range logs {
			logs[i] = e.logTotals[i] + math.Log(chances[i][removed-1])
		}
		count := ais.Pool(logs)
		count.Value += sets.LogChoose(entities, size-removed) - sets.LogChoose(entities, size)
		count.Stderr = max(count.Stderr, counts[0].Stderr)
		// A smaller family of covers may take over on the way down.
		const worseningAllowed = 1.3
		if count.Stderr > max(aim, worseningAllowed*counts[0].Stderr) || count.Value+sigmas*count.Stderr < s.logKnown(size-removed) {
			break
		}
		counts, err = append(counts, count), s.job.Err()
	}
	return counts, err
}

// thin averages the chances of gibbs.Chain.Thin over a walk from the cover.
func (e *ensemble) thin(c *gibbs.Chain, cover gibbs.Selection, depth, thinnings int) (means []float64, err error) {
	c.SetBeta(math.Inf(1))
	for i := 0; i < thinnings && err == nil; i++ {
		c.Load(e.weights, cover)
		gibbs.Step(e.plan.Size, 1, c)
		cover = c.Save(cover)
		for removed, chance := range c.Thin(depth) {
			if removed == len(means) {
				means = append(means, 0)
			}
			means[removed] += chance / float64(thinnings)
		}
		err = c.Job.Err()
	}
	return means, err
}
