package chain

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Sample draws covers in proportion to their weights. Each lists its members'
// sets in ascending order, once per copy, with sets.NoSet for a passenger.
//
// It first estimates the scores, to the tolerance and, budget allowing, to well
// within what so many draws could reveal. The same walks, made once more, then
// give the draws, spaced far enough apart to be as good as independent.
func Sample(j *job.Job, p *sets.Problem, options Options, draws int) ([][]int32, error) {
	s, err := newScorer(j, p, options)
	if err != nil {
		return nil, err
	}
	if err := j.Afford("the drawn covers", float64(draws)*(64+4*s.meanSize())); err != nil {
		return nil, err
	}
	if _, err := s.converge(func(scores *sets.Scores) float64 { return s.sampleShortfall(scores, draws) }); err != nil {
		return nil, err
	}
	random := rand.New(&s.pilot)
	shares, covers := s.shares(), make([][]int32, draws)
	floats.CumSum(shares, shares)
	var due [runs][]int
	for draw := range covers {
		index := sort.SearchFloat64s(shares, (1-random.Float64())*shares[runs-1])
		due[index] = append(due[index], draw)
	}
	riders := s.newRiderPool()
	lawShares, _ := s.freeShares()
	spacing := int(max(8, min(s.sweeps/8, s.sweeps*runs/float64(max(1, draws)))))
	pace := s.pace()
	_, err = s.each(func(w *walker, index int) error {
		from := s.runs[index].covers
		w.setPenalty(math.Inf(1))
		for _, draw := range due[index] {
			cover := particle{law: s.laws[0]}
			if s.items() == 0 {
				cover.law = s.laws[drawIndex(lawShares, w.random)]
			} else {
				walked := &from[w.below(len(from))]
				w.load(*walked)
				if err := w.wander(spacing, (spacing/pace.stride+1)*pace.detours); err != nil {
					return err
				}
				w.save(walked)
				w.save(&cover)
			}
			covers[draw] = riders.board(cover, w.random)
			if err := j.Err(); err != nil {
				return err
			}
		}
		return nil
	})
	return covers, err
}

// meanSize is about how many entities a cover has.
func (s *scorer) meanSize() float64 {
	return s.size(s.laws) + s.laws[len(s.laws)-1].passengers[0]
}

// sampleShortfall asks of every score a third of the error of its share among
// the draws, for as long as most of the budget is left.
func (s *scorer) sampleShortfall(scores *sets.Scores, draws int) float64 {
	short := s.shortfall(scores, 0)
	if s.left() < s.budget/2 {
		return short
	}
	for _, score := range scores.OfSet {
		n := float64(draws)
		short = max(short, 3*score.Stderr/math.Sqrt((score.Value*(1-score.Value)+1/n)/n))
	}
	return short
}

func drawIndex(shares []float64, random *rand.Rand) int {
	left := random.Float64()
	for i, share := range shares {
		if left -= share; left < 0 {
			return i
		}
	}
	return floats.MaxIdx(shares)
}

// riderPool lists the entities that the walk leaves out.
type riderPool struct {
	sets  []int32
	ends  []int // running sums of their copies
	count int
}

func (s *scorer) newRiderPool() *riderPool {
	pool := &riderPool{sets: []int32{sets.NoSet}, ends: []int{s.problem.Passengers}, count: s.problem.Passengers}
	for set, copies := range s.problem.Copies {
		if len(s.sets.At(set)) == 0 {
			pool.count += copies
			pool.sets, pool.ends = append(pool.sets, int32(set)), append(pool.ends, pool.count)
		}
	}
	return pool
}

// board adds riders to a cover, and sorts it.
func (r *riderPool) board(cover particle, random *rand.Rand) []int32 {
	fewest, shares, _ := cover.law.stretch.passengerOdds(len(cover.members), r.count, nil)
	// Floyd's way to pick distinct numbers.
	picked := map[int]bool{}
	for top := r.count - fewest - drawIndex(shares, random); top < r.count; top++ {
		rider := random.IntN(top + 1)
		if picked[rider] {
			rider = top
		}
		picked[rider] = true
		cover.members = append(cover.members, r.sets[sort.SearchInts(r.ends, rider+1)])
	}
	slices.Sort(cover.members)
	return cover.members
}
