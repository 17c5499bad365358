package estimate

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

const (
	// mixedDispersion is the dispersion of runs that have each seen about twenty independent covers,
	// and frozenDispersion that of runs in which some entity stays put for most of the time.
	mixedDispersion, frozenDispersion = 0.05, 0.6
	// leastGap is the squared gap, in members and beyond chance, from which an anchor's runs differ from the annealed ones in one score.
	// They are in another family if, over all scores, they also lie apartRatio times as far from those as one of those does.
	leastGap, apartRatio = 0.1, 2
	// anyScore is the error of runs with no independent start, whose agreement proves nothing.
	anyScore = 1.0 / 3
	// sigmas is how many standard errors a miss must be before it is taken for more than chance.
	sigmas = 3
	// poolSteps is the work of pooling one figure of one run.
	poolSteps = 3
)

// pooled is what an ensemble's runs say together.
type pooled struct {
	disagreement
	// unresolved says that some anchored runs have stayed in a family of their own.
	unresolved bool
	// silent counts the runs with no observation, and unreached those that have never been at a cover.
	silent, unreached int
	observations      float64
	// batches include the open one, which is all that the fields above describe.
	batches batches
	// scores is by the model's sets.
	scores []sets.Estimate
	// atMost[i] is the share of covers with at most first+i members.
	first  int
	atMost []sets.Estimate
}

func (p *pooled) mixed() bool {
	return p.dispersion < mixedDispersion && !p.unresolved && p.silent+p.unreached == 0
}

func (p *pooled) frozen() bool { return p.dispersion > frozenDispersion || p.unresolved }

// drawable is false where the runs' starts could still show in their covers.
func (p *pooled) drawable() bool {
	return !p.unresolved && p.unreached == 0 && (p.widestGap <= leastGap || p.dispersion <= frozenDispersion)
}

// disagreement sums up how far the runs lie apart in some figures.
type disagreement struct {
	// dispersion is the worst figure's variance between runs, over that of single
	// covers. It is about 1 over the effective sample size of a run, and 1 if runs are frozen.
	dispersion float64
	// squares sums the squared variances of all figures. It ranks kernels: the worst figure matters most, but alone would be too noisy a guide.
	squares float64
	// widestGap is the widest squared gap of an anchor, beyond chance.
	widestGap float64
	// distances has the squared distance from the annealed runs' mean: of one of them on average, and then of each anchor's mean.
	distances [1 + anchors]float64
}

func (d *disagreement) merge(other disagreement) {
	d.dispersion, d.squares, d.widestGap = max(d.dispersion, other.dispersion), d.squares+other.squares, max(d.widestGap, other.widestGap)
	floats.Add(d.distances[:], other.distances[:])
}

// figure is a mean over the runs.
type figure struct {
	mean, variance float64
	// gap is the widest between the annealed runs' mean and that of one anchor's runs.
	// sharedGap is that of all anchored runs together, if it is beyond chance for so few starts.
	gap, sharedGap float64
}

// measure pools one value from each run. The values are scores of a set with so many copies,
// and byStart cuts them into those of the annealed runs and those of each anchor's.
func (d *disagreement) measure(values []float64, byStart *[1 + anchors][]float64, copies float64) (f figure) {
	if f.mean, f.variance = vec.MeanVariance(values); f.variance == 0 {
		return f
	}
	f.variance *= float64(len(values)) / float64(len(values)-1)
	farthest, count := max(floats.Max(values)-f.mean, f.mean-floats.Min(values)), float64(len(byStart[0]))
	// Copies are counted together, since it is their number among the members that can be stuck.
	inMembers := copies * copies / max(1, copies*f.mean)
	// The common part can take a score near 1 past it, so the spread bounds the variance of single covers from below.
	const leastOfSpread = 1.0 / 8
	single := max(f.mean*(1-f.mean), leastOfSpread*math.Sqrt(f.variance))
	d.dispersion = max(d.dispersion, min(1, max(f.variance*copies/single, farthest*farthest*inMembers/2)))
	if d.squares += f.variance * f.variance * copies * copies; count < 2 {
		return f
	}
	annealedMean, annealedVariance := vec.MeanVariance(byStart[0])
	annealedVariance *= count / (count - 1)
	d.distances[0] += annealedVariance * inMembers
	for anchor, own := range byStart[1:] {
		if mean, _ := vec.MeanVariance(own); len(own) > 0 {
			gap, byChance := math.Abs(mean-annealedMean), sigmas*sigmas*annealedVariance*(1/count+1/float64(len(own)))
			f.gap, d.widestGap = max(f.gap, gap), max(d.widestGap, (gap*gap-byChance)*inMembers)
			d.distances[1+anchor] += gap * gap * inMembers
		}
	}
	if gap := math.Abs(f.mean-annealedMean) * anchoredShare; gap*gap > sigmas*sigmas*f.variance*(1/count+1.0/anchors) {
		f.sharedGap = gap
	}
	return f
}

// pool averages the runs. The standard errors come from the spread between them.
func (e *ensemble) pool() (*pooled, error) {
	p, sizes := new(pooled), map[int]float64{}
	var runs []*run
	for _, r := range e.runs {
		if maps.Copy(sizes, r.tally.Sizes); r.tally.Observations == 0 {
			p.silent++
		} else if runs, p.observations = append(runs, r), p.observations+float64(r.tally.Observations); r.cover == nil {
			p.unreached++
		}
	}
	if len(runs) < 2 {
		p.dispersion, p.squares = 1, math.Inf(1)
		return p, nil
	}
	slices.SortStableFunc(runs, func(a, b *run) int { return a.anchor - b.anchor })
	newValues := func() (values []float64, byStart [1 + anchors][]float64) {
		values = make([]float64, len(runs))
		for i, r := range runs {
			byStart[1+r.anchor] = values[i-len(byStart[1+r.anchor]) : i+1]
		}
		return values, byStart
	}
	const piece = 2048
	figures, pieces := make([]figure, len(e.Copies)), make([]disagreement, (len(e.Copies)+piece-1)/piece)
	err := e.job.Ranges(len(figures), piece, func(_, from, to int) error {
		values, byStart := newValues()
		var own disagreement
		for set := from; set < to; set++ {
			for i, r := range runs {
				values[i] = r.tally.Score(set, float64(e.Copies[set]))
			}
			figures[set] = own.measure(values, &byStart, float64(e.Copies[set]))
		}
		pieces[from/piece] = own
		return nil
	})
	for _, own := range pieces {
		p.merge(own)
	}
	e.spent += poolSteps * float64(len(figures)*len(runs))
	// One size on either side stands for those not seen.
	values, byStart := newValues()
	seen := slices.Sorted(maps.Keys(sizes))
	p.first = max(e.weights.First, seen[0]-1)
	for size := p.first; e.sizesMatter && size < min(e.weights.Last, seen[len(seen)-1]+1); size++ {
		for i, r := range runs {
			values[i] += r.tally.Sizes[size] / float64(r.tally.Observations)
		}
		figures = append(figures, p.measure(values, &byStart, 1))
	}
	if p.unreached > 0 || p.silent > len(runs) {
		p.dispersion = 1
	}
	p.unresolved = e.stages == nil || p.widestGap > leastGap && slices.Max(p.distances[1:]) > apartRatio*p.distances[0]
	estimates := p.estimates(figures, e, float64(len(runs)))
	p.scores, p.atMost = estimates[:len(e.Copies)], estimates[len(e.Copies):]
	return p, err
}

// estimates gives standard errors to the figures of so many runs: first the sets', then those with no copies.
func (p *pooled) estimates(figures []figure, e *ensemble, runs float64) []sets.Estimate {
	p.batches = e.closed.with(figures, e.walked)
	count := p.batches.weight * p.batches.weight / p.batches.squares
	// So many of these errors should hold as often as those of a known variance would.
	student := distuv.StudentsT{Sigma: 1, Nu: count * (runs - 1)}.Quantile(distuv.UnitNormal.CDF(sigmas)) / sigmas
	// One independent cover that no run happened to meet would add this much.
	unseen, estimates := max(p.dispersion/runs, 1/p.observations)*e.walked/p.batches.weight, make([]sets.Estimate, len(figures))
	if e.stages == nil {
		unseen = anyScore
	}
	for i, f := range figures {
		// Nothing says which family has the weight, so the truth may lie on either side of a gap.
		gap, missed := f.sharedGap, unseen
		if p.unresolved {
			gap = f.gap
		}
		if i < len(e.Copies) {
			missed /= float64(e.Copies[i])
		}
		const rounding = 1e-14
		variance := student*student*f.variance/runs + missed*missed + gap*gap/4 + rounding*f.mean*f.mean
		estimates[i] = sets.Estimate{Value: min(1, max(0, f.mean)), Stderr: math.Sqrt(variance)}
	}
	return estimates
}

// sizeShares gives the share of each size from first on, with each running sum moved by so many standard errors.
func (p *pooled) sizeShares(shift func(size int) float64) []float64 {
	shares, before := make([]float64, 0, len(p.atMost)+1), 0.0
	for i, sum := range slices.Concat(p.atMost, []sets.Estimate{{Value: 1}}) {
		upTo := min(1, max(before, sum.Value+shift(p.first+i)*sum.Stderr))
		shares, before = append(shares, upTo-before), upTo
	}
	return shares
}
