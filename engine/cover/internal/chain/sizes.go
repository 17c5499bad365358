package chain

import (
	"math"
	"slices"
	"sort"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Sizes estimates how many covers have each size, from the smallest known to
// the largest with weight. It aims at a relative error of ten times the
// tolerance for each. The tightest sizes can be far harder to count than all the
// rest, so missing that aim shows in their errors and is no failure.
//
// It anneals to covers of the largest size, and thins them out to count the sizes
// below for as long as that is accurate. Then it anneals to the next size, and so on.
func Sizes(j *job.Job, p *sets.Problem, options Options) ([]sets.SizeCount, error) {
	options = options.withDefaults()
	entities, least := entityCount(p), len(p.Smallest)
	most := entities
	if p.Weights.BySize != nil {
		most = min(most, len(p.Weights.BySize)-1)
	}
	if most < least {
		return nil, errNoCover
	}
	m, err := newModel(j, p, 0, true)
	if err != nil {
		return nil, err
	}
	// Beside the result, each run keeps a sum for every size, and its covers.
	if err := j.Afford("counting covers by size", float64(most)*(40+runs*24)); err != nil {
		return nil, err
	}
	e := newEnsemble(j, m, options.Seed, options.budget(p))
	counts := make([]sets.SizeCount, 0, most-least+1)
	add := func(count sets.Estimate) {
		counts = append(counts, sets.SizeCount{Size: most - len(counts), LogCount: count})
	}
	pace := sets.Pace{Job: j}
	for size, sure := most, m.sureSize(entities); size >= max(least, sure); size-- {
		add(sets.Estimate{Value: sets.LogChoose(entities, size)})
		if err := pace.Step(20); err != nil {
			return nil, err
		}
	}
	for reachable := true; len(counts) < cap(counts); {
		size := most - len(counts)
		if reachable {
			found, err := e.countFrom(size, least, options)
			if err != nil {
				return nil, err
			}
			for _, count := range found {
				add(count)
			}
			reachable = len(found) > 0
			j.Report("counting by size", float64(len(counts))/float64(cap(counts)))
			continue
		}
		if len(counts) == 0 {
			return nil, &ToleranceError{options, math.Inf(1)}
		}
		add(m.bracket(size, entities, counts[len(counts)-1].LogCount))
	}
	slices.Reverse(counts)
	return counts, nil
}

// sureSize is the least size at which next to no selection misses an item.
func (m *model) sureSize(entities int) int {
	if m.items() == 0 {
		return 0
	}
	others := entities - int(m.held[0])
	return sort.Search(others+1, func(size int) bool {
		return sets.LogChoose(others, size)-sets.LogChoose(entities, size)+math.Log(float64(m.items())) < -negligible
	})
}

// bracket stands in for a count that annealing could not reach. That count is
// at least the number of selections that hold the smallest cover, and at most
// what the count of the next size allows.
func (m *model) bracket(size, entities int, above sets.Estimate) sets.Estimate {
	low := sets.LogChoose(entities-len(m.smallest), size-len(m.smallest))
	high := max(low, above.Value+2*above.Stderr+math.Log(float64(size+1)/float64(entities-size)))
	count := between(low, high)
	count.Stderr = max(count.Stderr, above.Stderr)
	return count
}

// countFrom counts the covers of one size, and of as many sizes below it as
// come out about as well. It returns none if it finds no cover.
func (e *ensemble) countFrom(size, least int, options Options) ([]sets.Estimate, error) {
	fixed := &law{first: size, logWeight: []float64{0}, free: []float64{1}, logFree: sets.LogChoose(int(e.everyone.copies), size)}
	// The tightest sizes are the hardest, and have no larger one to lean on.
	goal, allowance := max(0, 10*options.Tolerance), options.annealing(e.left())*3/float64(1+min(size-least, 15))
	if err := e.annealWell([]*law{fixed}, aim{spread: goal * math.Sqrt(runs), allowance: allowance}); err != nil || !e.found([]*law{fixed}) {
		return nil, err
	}
	counts := []sets.Estimate{e.logTotal()}
	// Thinning gets about as much work as the annealing had.
	trials := int(min(1024, max(1, e.annealCost/float64(runs*e.care.particles*150*size))))
	var kept [runs][]float64
	_, err := e.each(func(w *walker, index int) (err error) {
		kept[index], err = w.thinOften(e.runs[index].covers, size-least, trials)
		return err
	})
	logs := make([]float64, runs)
	for depth := 0; depth < size-least && err == nil; depth++ {
		seen := 0
		for i, shares := range kept {
			logs[i] = math.Inf(-1)
			if depth < len(shares) {
				logs[i] = e.runs[i].logTotal + math.Log(shares[depth])
				seen++
			}
		}
		if seen < runs {
			break
		}
		count := logMean(logs)
		count.Value += sets.LogChoose(int(e.everyone.copies), size-depth-1) - fixed.logFree
		count.Stderr = math.Hypot(count.Stderr, e.unseen())
		if count.Stderr > max(goal, 1.3*counts[0].Stderr) {
			break
		}
		counts, err = append(counts, count), e.job.Err()
	}
	return counts, err
}

// thinOften estimates the chance that a cover is still one after losing 1, 2,
// and up to depth random members. The list ends where no trial got further.
func (w *walker) thinOften(covers []particle, depth, trials int) ([]float64, error) {
	var sums []float64
	var spare []int32
	w.setPenalty(math.Inf(1))
	for i := range covers {
		for range trials {
			w.load(covers[i])
			if err := w.wander(1, 0); err != nil {
				return nil, err
			}
			w.save(&covers[i])
			spare = append(spare[:0], w.order[:w.size]...)
			sums = w.thin(spare, depth, 1/float64(trials*len(covers)), sums)
		}
	}
	return sums, nil
}

// thin removes redundant members in random order, and adds to sums the chance,
// times weight, that blind removals would have got as far. It spoils the selection.
func (w *walker) thin(spare []int32, depth int, weight float64, sums []float64) []float64 {
	needed := make([]bool, len(w.slots))
	redundant := len(spare)
	note := func(id int32) {
		if !needed[id] && w.slots[id].key != 0 {
			needed[id] = true
			redundant--
		}
	}
	for _, id := range spare {
		note(id)
	}
	for removed := 0; removed < depth && redundant > 0 && weight > 1e-200; removed++ {
		weight *= float64(redundant) / float64(w.size-removed)
		if removed == len(sums) {
			sums = append(sums, 0)
		}
		sums[removed] += weight
		var id int32
		for id == 0 || needed[id] {
			at, last := w.below(len(spare)), len(spare)-1
			id, spare[at] = spare[at], spare[last]
			spare = spare[:last]
		}
		redundant--
		w.leave(id, w.slots[id].set)
		for _, item := range w.sets.At(int(w.slots[id].set)) {
			if w.state[item].count == 1 {
				note(w.state[item].owner)
			}
		}
		w.steps += 40
	}
	return sums
}
