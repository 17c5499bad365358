package estimate

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/estimate/gibbs"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/search"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// mostRuns is enough for the spread between runs to be known to an eighth.
	// Covers so large that each would get under leastMoves moves have fewer, down to fewestRuns.
	mostRuns, fewestRuns, leastMoves = 32, 8, 400
	// One run in anchoredShare starts from a cover that the search found. The rest start from annealing.
	anchoredShare = 4
	// anchors is the most such covers, and variedPairs the largest input on which looking for more than one is affordable.
	anchors, variedPairs = 4, 200_000
)

// sampler holds what the ensembles of one problem share: the model, the threads' chains and the account of work.
type sampler struct {
	*gibbs.Model
	job     *job.Job
	problem *sets.Problem
	// known lists covers in the model's numbering, the smallest first.
	known  []gibbs.Selection
	chains []*gibbs.Chain
	seeds  rand.PCG
	spent  float64
	// sizesMatter says that other components are scored by the sizes of these covers.
	sizesMatter bool
}

func newSampler(j *job.Job, p *sets.Problem, maxSize int, options Options) (*sampler, error) {
	threads := min(mostRuns, j.Threads())
	if err := j.Afford("the estimator", gibbs.Bytes(p, threads, 0)); err != nil {
		return nil, err
	}
	m, err := gibbs.NewModel(j, p, len(p.Smallest))
	if err != nil {
		return nil, err
	}
	s := &sampler{Model: m, job: j, problem: p, seeds: *rand.NewPCG(options.Seed, 0xc07e2)}
	for range threads * s.team(mostRuns) {
		s.chains = append(s.chains, gibbs.NewChain(j, m))
	}
	known := [][]int32{p.Smallest}
	if len(p.Sets.Values) <= variedPairs {
		if known, err = search.Varied(j, p, maxSize, anchors, options.Seed); err != nil {
			return nil, err
		}
	}
	place := make([]int32, len(p.Copies))
	for set, origin := range m.Origin {
		place[origin] = int32(set)
	}
	for _, cover := range known {
		own := make(gibbs.Selection, len(cover))
		for i, set := range cover {
			own[i] = place[set]
		}
		s.known = append(s.known, own)
	}
	return s, nil
}

// team is how many of so many runs walk together on one thread.
func (s *sampler) team(runs int) int { return min(s.Team(), 1+(runs-1)/s.job.Threads()) }

// each runs count tasks, each with a seed of its own, and returns the work done.
// What a task computes does not depend on the thread that it gets.
func (s *sampler) each(count int, task func(c *gibbs.Chain, index int) error) (float64, error) {
	return s.inTeams(count, 1, func(team []*gibbs.Chain, first int) error { return task(team[0], first) })
}

// inTeams is each for up to size tasks at a time, from the first on.
func (s *sampler) inTeams(count, size int, task func(team []*gibbs.Chain, first int) error) (float64, error) {
	seeds, steps := make([]uint64, count), make([]float64, count)
	for i := range seeds {
		seeds[i] = s.seeds.Uint64()
	}
	err := s.job.Ranges(count, size, func(worker, from, to int) error {
		team := s.chains[worker*size:][:to-from]
		for i, c := range team {
			c.Seed, c.Steps = seeds[from+i], 0
		}
		err := task(team, from)
		for i, c := range team {
			steps[from+i] = float64(c.Steps)
		}
		return err
	})
	work := vec.Sum(steps) + s.Settle(s.chains)
	s.spent += work
	return work, err
}

// run is one Markov chain. Between walks it keeps only its selection, so that few need room for their items.
type run struct {
	// anchor is the known cover that the run started from, or annealed.
	anchor    int
	selection gibbs.Selection
	// cover is the last one that the run was seen at, or nil if it has reached none.
	cover gibbs.Selection
	// rung is the run's place on the ladder, and heating its direction there.
	rung    int
	heating bool
	// tally is what it has seen since the last restart.
	tally *gibbs.Tally
	// unobserved counts its sweeps among covers since the last observation.
	unobserved float64
	chain      *gibbs.Chain
	usage
}

const annealed = -1

// ensemble is a group of independent runs over one stratum: a range of sizes that a chain can cross.
type ensemble struct {
	*sampler
	weights *gibbs.Weights
	budget  float64
	runs    []*run
	annealing
	kernel
	// trialWork is that of one trial of a kernel. Heavy tempering gets at most one.
	trialWork   float64
	mayTryHeavy bool
	// seen is what the runs' tallies said after the last walk. Behind them are walked steps in all, and so many sweeps of each run.
	seen           *pooled
	walked, sweeps float64
	// closed is what they said before that.
	closed batches
	// sweepSteps is the work of a sweep among the covers.
	sweepSteps float64
}

func (s *sampler) newEnsemble(weights *gibbs.Weights, budget float64) *ensemble {
	e := &ensemble{sampler: s, weights: weights, budget: budget}
	e.plan.Prior = s.NewPrior(weights)
	e.plan.Size = min(weights.Last, max(1, e.plan.Prior.Size, len(s.problem.Smallest)))
	count := mostRuns
	for count > fewestRuns && float64(count)*leastMoves*s.StepSteps(e.plan.Size) > budget {
		count /= 2
	}
	for range count {
		e.runs = append(e.runs, &run{tally: new(gibbs.Tally)})
	}
	return e
}

// anchor starts the last runs, or all if there was no annealing, from the known covers that fit,
// padded with random entities to a likely size. Where the budget forbids that, they repeat annealed runs.
func (e *ensemble) anchor() error {
	fitting := slices.DeleteFunc(slices.Clone(e.known), func(cover gibbs.Selection) bool { return len(cover) > e.weights.Last })
	if e.problem.Cost != nil && slices.ContainsFunc(fitting, e.needsNoPadding) {
		fitting = slices.DeleteFunc(fitting, func(cover gibbs.Selection) bool { return !e.needsNoPadding(cover) })
	}
	fitting = fitting[:min(anchors, len(fitting))]
	first := e.annealedRuns()
	if e.stages == nil {
		first = 0
	}
	_, err := e.each(len(e.runs)-first, func(c *gibbs.Chain, index int) error {
		r, twin := e.runs[first+index], e.runs[index]
		r.anchor, r.selection, r.cover = annealed, slices.Clone(twin.selection), slices.Clone(twin.cover)
		if c.Load(e.weights, fitting[index%len(fitting)]); c.Fill(e.weights.First) {
			if e.problem.Cost == nil {
				c.Fill(e.plan.Prior.Size)
			}
			r.anchor, r.selection, r.cover = index%len(fitting), c.Save(nil), c.Save(gibbs.Selection{})
		}
		return nil
	})
	return err
}

func (e *ensemble) needsNoPadding(cover gibbs.Selection) bool { return len(cover) >= e.weights.First }

func (e *ensemble) hasCover() bool {
	return slices.ContainsFunc(e.runs, func(r *run) bool { return r.cover != nil })
}

func (e *ensemble) annealedRuns() int { return len(e.runs) - len(e.runs)/anchoredShare }

// logKnown is a lower bound on the weight of the covers of one size: that of the smallest cover with other entities added.
func (s *sampler) logKnown(size int) float64 {
	smallest := s.known[0]
	others, log := s.Entities(), 0.0
	for _, set := range slices.Compact(slices.Sorted(slices.Values(smallest))) {
		if others -= int(s.Copies[set]); s.problem.Demand == nil {
			log += math.Log(float64(s.Copies[set]))
		}
	}
	if added := size - len(smallest); added == 0 || added > 0 && added <= others && s.problem.Cost == nil {
		return log + sets.LogChoose(others, added)
	}
	return math.Inf(-1)
}
