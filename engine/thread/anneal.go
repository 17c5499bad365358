package thread

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/text"
)

// The goals are multiples of the yardstick's standing. For coverage it is 1.
const (
	coherenceGoal  = 1.1
	redundancyGoal = 0.6
	// Redundancy moves about three times as easily as the other two.
	redundancyEase = 3
	// faintCosine is too little overlap between two threads to matter.
	faintCosine = 0.001
	// sharpness is how nearly the least margin alone sets the score.
	sharpness = 100
	// Past ampleMargin, only merit adds to the score.
	ampleMargin = 0.03
	meritWorth  = 0.05
)

// A visit tries variants of one thread. More of either gains under 1%.
const (
	visitsPerThread = 100
	mostVisits      = 2000
	triesPerVisit   = 200
	// Heat and mostGain are shares of the score and of the coverage, times k.
	firstHeat = 0.03
	lastHeat  = firstHeat / 20
	// mostGain is more than a change of one thread is likely to add.
	mostGain = 0.25
)

// annealer changes one thread of an ensemble at a time, and takes some changes
// for the worse, fewer as it goes on.
type annealer struct {
	*ensemble
	k         float64
	yardstick standing
	random    *rand.Rand
	corpus    *text.Corpus
	// duplicates remembers which pairs of members are near-duplicates.
	duplicates map[[2]int32]bool
}

type outcome struct {
	paths [][]int32
	score float64
}

// score is about the least of the margins by which a set passes its three
// goals, with a little for threads that read well.
func (a *annealer) score(s standing) float64 {
	coherence := math.Log(s.coherence / (coherenceGoal * a.yardstick.links))
	coverage := math.Log(s.coverage / a.yardstick.coverage)
	shortfall := math.Exp(-sharpness*coherence) + math.Exp(-sharpness*coverage)
	if faint := faintCosine * a.k * (a.k - 1) / 2; faint > 0 {
		excess := math.Log((s.redundancy + faint) / (redundancyGoal*a.yardstick.redundancy + faint))
		shortfall += math.Exp(sharpness * excess / redundancyEase)
	}
	return meritWorth*s.logMerit/a.k - math.Log(shortfall+math.Exp(-sharpness*ampleMargin))/sharpness
}

// run returns the best set that it meets on its way from start.
func (a *annealer) run(j *job.Job, n *neighborhood, start [][]int32) (outcome, error) {
	var now standing
	a.ensemble, now = newEnsemble(n, start)
	a.k = float64(len(start))
	score := a.score(now)
	best := outcome{start, score}
	trial := strand{members: make([]int32, len(start[0])), reach: make([]int16, n.columns)}
	visits := min(visitsPerThread*len(start), mostVisits)
	for visit := range visits {
		if err := j.Err(); err != nil {
			return best, err
		}
		heat := firstHeat / a.k * math.Pow(lastHeat/firstHeat, float64(visit)/float64(visits))
		held := a.pop()
		for range triesPerVisit {
			if !a.vary(trial.members, held.members) {
				continue
			}
			least, next := score-heat*a.random.ExpFloat64(), a.with(&trial)
			// Coverage is the dear part, and most trials fail without it.
			if next.coverage = now.coverage * (1 + mostGain/a.k); a.score(next) < least {
				continue
			}
			next.coverage = a.cover(&trial)
			if s := a.score(next); s > least && !a.holdsDuplicates(trial.members) {
				held, trial, now, score = trial, held, next, s
				if score > best.score {
					best = outcome{a.pathsWith(held), score}
				}
			}
		}
		a.push(held)
	}
	return best, nil
}

func (a *annealer) holdsDuplicates(p []int32) bool {
	for step, member := range p {
		for _, earlier := range p[:step] {
			pair := [2]int32{a.nodes[earlier], a.nodes[member]}
			duplicate, known := a.duplicates[pair]
			if !known {
				duplicate = a.corpus.NearDuplicates(pair[0], pair[1], a.corpus.Cosine(pair[0], pair[1]))
				a.duplicates[pair] = duplicate
			}
			if duplicate {
				return true
			}
		}
	}
	return false
}

func (a *annealer) pathsWith(held strand) [][]int32 {
	paths := [][]int32{slices.Clone(held.members)}
	for _, s := range a.strands {
		paths = append(paths, slices.Clone(s.members))
	}
	return paths
}

// vary fills p with a path to take held's place, and reports false if the attempt leads nowhere.
func (a *annealer) vary(p, held []int32) bool {
	length, ok := len(p), true
	switch move := a.random.IntN(10); {
	case move < 3:
		copy(p, a.paths[a.random.IntN(len(a.paths))])
	case move < 5 && length > 2:
		ok = a.detour(p, held)
	default:
		ok = a.regrow(p, held)
	}
	if !ok || a.barred[backward][p[0]] || a.barred[onward][p[length-1]] || slices.Equal(p, held) {
		return false
	}
	for step, member := range p {
		if a.uses[member] > 0 || slices.Contains(p[:step], member) {
			return false
		}
	}
	return true
}

// detour replaces one or two inner documents.
func (a *annealer) detour(p, held []int32) bool {
	copy(p, held)
	first := 1 + a.random.IntN(len(p)-2)
	last := min(first+a.random.IntN(2), len(p)-2)
	return a.walk(p, first-1, last) && slices.Contains(a.next[onward][p[last]], p[last+1])
}

// regrow keeps a stretch, mostly one at an end, moves it by up to a step, and finds new ends.
func (a *annealer) regrow(p, held []int32) bool {
	end := len(p) - 1
	first, last := a.random.IntN(len(p)), a.random.IntN(len(p))
	first, last = min(first, last), max(first, last)
	switch a.random.IntN(5) {
	case 0, 1:
		first = 0
	case 2, 3:
		last = end
	}
	shift := min(max(a.random.IntN(3)-1, -first), end-last)
	copy(p[first+shift:], held[first:last+1])
	return a.walk(p, last+shift, end) && a.walk(p, first+shift, 0)
}

// walk fills p from one step to another at random, mostly along close links.
func (a *annealer) walk(p []int32, from, to int) bool {
	next, stride := a.next[onward], 1
	if to < from {
		next, stride = a.next[backward], -1
	}
	for step := from; step != to; step += stride {
		options := next[p[step]]
		if len(options) == 0 {
			return false
		}
		u := a.random.Float64()
		p[step+stride] = options[int(u*u*float64(len(options)))]
	}
	return true
}
