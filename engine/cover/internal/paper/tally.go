package paper

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	// Samples are dealt into batches, for jackknife standard errors.
	batches = 20
	// whole is the replicate that leaves no batch out.
	whole = batches
)

// replicates holds an estimate made without each batch in turn, and then with all.
type replicates [batches + 1]float64

// estimate has the standard error unknown if all weight lies in one batch.
func (r *replicates) estimate(unknown float64) sets.Estimate {
	squares := 0.0
	for _, value := range r[:batches] {
		squares += (value - r[whole]) * (value - r[whole])
	}
	if math.IsNaN(squares) || math.IsInf(squares, 0) {
		return sets.Estimate{Value: r[whole], Stderr: unknown}
	}
	return sets.Estimate{Value: r[whole], Stderr: math.Sqrt(squares * (batches - 1) / batches)}
}

// tally is what the draws of one component add up to.
type tally struct {
	// counted has a bit for each sample.
	counted []uint64
	// logSums is, by class and batch, the log of the number of covers that the draws stand for.
	logSums [][batches]float64
	// logAll is the same by class alone, and worth what all of a class adds to each replicate's scores.
	logAll []float64
	worth  []replicates
}

func tallyBytes(parts []*part, b *blend) float64 {
	bytes := 8 * float64(len(parts)) * float64(len(b.final))
	for _, p := range parts {
		bytes += float64(p.samples/8 + 8*(batches+4)*(2*b.classes(p)+len(p.merged.Copies)))
	}
	return bytes
}

// count is the paper's CountSimple, by class.
func (p *part) count(pace *sets.Pace, b *blend) error {
	p.counted, p.logSums = make([]uint64, (p.samples+63)/64), make([][batches]float64, b.classes(p))
	for class := range p.logSums {
		p.logSums[class] = [batches]float64(slices.Repeat([]float64{logZero}, batches))
	}
	held := make([]bool, p.Items)
	for sample := range p.samples {
		seed, logCount := p.draw(b, sample)
		steps := p.drawSteps(b)
		if class, logWeight := b.classify(p, p.size); class >= 0 && class < len(p.logSums) {
			ok, more := p.counts(seed, held)
			if steps += more; ok {
				p.counted[sample/64] |= 1 << (sample % 64)
				sum := &p.logSums[class][sample%batches]
				*sum = logAdd(*sum, logCount+logWeight)
			}
		}
		if err := pace.Step(steps); err != nil {
			return err
		}
		if sample%4096 == 4095 {
			pace.Job.Report("sampling covers", float64(sample)/float64(p.samples))
		}
	}
	p.logAll, p.worth = make([]float64, len(p.logSums)), make([]replicates, len(p.logSums))
	for class := range p.logSums {
		p.logAll[class] = floats.LogSumExp(p.logSums[class][:])
	}
	return nil
}

func (p *part) drawSteps(b *blend) int {
	if p.seeds == nil || b.decay > 0 {
		return 8 * len(p.Copies)
	}
	return 20 + 8*len(p.members)
}

// logSamples is the log of the number of samples in a replicate.
func (p *part) logSamples(replicate int) float64 {
	if replicate == whole {
		return math.Log(float64(p.samples))
	}
	return math.Log(float64(max(1, p.samples-(p.samples+batches-1-replicate)/batches)))
}

// logCounts estimates the number of covers in each class.
func (p *part) logCounts(replicate int) []float64 {
	counts := make([]float64, len(p.logSums))
	for class, sums := range p.logSums {
		if replicate != whole {
			sums[replicate] = logZero
		}
		counts[class] = floats.LogSumExp(sums[:]) - p.logSamples(replicate)
	}
	return counts
}

func (p *part) setWeights(replicate int, logWeights []float64, logTotal float64) {
	for class, logWeight := range logWeights {
		p.worth[class][replicate] = math.Exp(p.logAll[class] - p.logSamples(replicate) + logWeight - logTotal)
	}
}

// credit makes the draws that counted again, and shares each one's weight among the copies of its sets.
func (p *part) credit(pace *sets.Pace, b *blend, scores []sets.Estimate) error {
	sums := make([]replicates, len(p.merged.Copies))
	for sample := range p.samples {
		steps := 1
		if p.counted[sample/64]>>(sample%64)&1 == 1 {
			_, logCount := p.draw(b, sample)
			class, logWeight := b.classify(p, p.size)
			worth, share := p.worth[class], math.Exp(logCount+logWeight-p.logAll[class])
			worth[sample%batches] = 0
			for _, set := range p.members {
				floats.AddScaled(sums[p.groupOf[set]][:], share*float64(p.taken[set]), worth[:])
			}
			steps = 2 * p.drawSteps(b)
		}
		if err := pace.Step(steps); err != nil {
			return err
		}
	}
	for set := range sums {
		floats.Scale(1/float64(p.merged.Copies[set]), sums[set][:])
		score := sums[set].estimate(0.5)
		scores[p.merged.Origin[set]] = sets.Estimate{Value: min(1, score.Value), Stderr: min(0.5, score.Stderr)}
	}
	return nil
}
