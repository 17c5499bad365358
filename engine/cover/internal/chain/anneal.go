package chain

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// plan says how much care an annealing takes.
type plan struct {
	particles int
	// sweeps is how many small steps, each with its sweep, make up a stage.
	sweeps int
	// stageSpread is the standard deviation that a stage would add to the
	// logarithms of the weights, were the particles not to move.
	stageSpread float64
}

const (
	// longestStep is the most that one stage adds to the penalty.
	longestStep = 0.25
	// overtime is how many stages may pass without a hole closing before annealing gives up.
	overtime = 40
)

// population is a weighted sample of selections under one law and penalty.
type population struct {
	particles []particle
	logWeight []float64
	// logTotal, with the mean of the weights, estimates the weight of all selections.
	logTotal float64
	beta     float64
	// covers says which particles have no hole.
	covers []bool
}

// survey sums up the selections seen during a stage.
type survey struct{ count, covers, energy, squares float64 }

// typicalSize is about how many members a cover has.
func (m *model) typicalSize(l *law) int {
	median, _ := slices.BinarySearch(l.free, 0.5)
	return max(l.first+median, len(m.smallest))
}

// resizes is how many attempts to change the size go with a sweep.
func (m *model) resizes(l *law) int { return 2 + m.typicalSize(l)/2 }

// populate draws selections that need cover nothing.
func (w *walker) populate(l *law, count int) (*population, error) {
	p := &population{particles: make([]particle, count), logWeight: make([]float64, count), covers: make([]bool, count), logTotal: l.logFree}
	for i := range p.particles {
		w.load(particle{law: l})
		w.fill(l.drawFree(w.random))
		w.save(&p.particles[i])
		if err := w.job.Err(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// fill adds random entities until there are size members.
func (w *walker) fill(size int) {
	for w.size < size {
		if set := w.everyone.draw(w.source.Uint64()); !w.taken(set) {
			w.add(set)
		}
	}
}

// advance raises the penalty to beta.
func (w *walker) advance(p *population, beta float64, sweeps int) (survey, error) {
	var seen survey
	p.resampleIfUneven(w.random)
	step, resizes := (beta-p.beta)/float64(sweeps), w.resizes(p.particles[0].law)
	for i := range p.particles {
		w.load(p.particles[i])
		energy := w.energy()
		for sweep := range sweeps {
			if beta > 0 { // free selections are exact draws already
				p.logWeight[i] -= step * energy
				w.setPenalty(p.beta + step*float64(sweep+1))
				w.softSweep()
				w.tryStandouts()
				w.resize(resizes)
			}
			energy = w.energy()
			seen.count, seen.energy, seen.squares = seen.count+1, seen.energy+energy, seen.squares+energy*energy
			if p.covers[i] = energy == 0; p.covers[i] {
				seen.covers++
			}
			if err := w.job.Err(); err != nil {
				return seen, err
			}
		}
		w.save(&p.particles[i])
	}
	p.beta = beta
	return seen, nil
}

// schedule anneals a population of its own to find the penalties that the runs
// will step through. Runs that chose theirs as they went would be biased.
func (w *walker) schedule(l *law, care plan) ([]float64, error) {
	p, err := w.populate(l, 8)
	if err != nil {
		return nil, err
	}
	var betas []float64
	least, stale := math.Inf(1), 0
	for beta := 0.0; stale < overtime; {
		seen, err := w.advance(p, beta, care.sweeps)
		if err != nil {
			return nil, err
		}
		if beta > 0 {
			betas = append(betas, beta)
		}
		if seen.covers < 0.15*seen.count || beta == 0 {
			l.detourBeta = beta + longestStep/2
		}
		if seen.covers >= 0.9*seen.count {
			break
		}
		mean := seen.energy / seen.count
		spread := math.Sqrt(max(seen.squares/seen.count-mean*mean, 0))
		step := min(longestStep, care.stageSpread/spread)
		if stale++; mean < least || step < longestStep || beta < l.steepest {
			least, stale = min(least, mean), 0
		}
		beta += step
	}
	return betas, nil
}

// anneal carries a population from free selections to covers. Those that still
// have holes at the end get no weight.
func (w *walker) anneal(l *law, betas []float64, care plan) (*population, error) {
	p, err := w.populate(l, care.particles)
	if err != nil {
		return nil, err
	}
	if len(betas) == 0 {
		betas = []float64{0}
	}
	for stage := 0; stage < len(betas) || !slices.Contains(p.covers, true) && stage < len(betas)+overtime; stage++ {
		beta := p.beta + longestStep
		if stage < len(betas) {
			beta = betas[stage]
		}
		if _, err := w.advance(p, beta, care.sweeps); err != nil {
			return nil, err
		}
	}
	for i, covers := range p.covers {
		if !covers {
			p.logWeight[i] = math.Inf(-1)
		}
	}
	return p, nil
}

func (p *population) resampleIfUneven(random *rand.Rand) {
	shares := slices.Clone(p.logWeight)
	logSum := normalise(shares)
	if count := float64(len(shares)); floats.Dot(shares, shares)*count > 1.5 {
		p.logTotal += logSum - math.Log(count)
		p.particles = resample(p.particles, shares, len(shares), random)
		clear(p.logWeight)
	}
}

// resample picks count particles by their shares, systematically. It uses up from.
func resample(from []particle, shares []float64, count int, random *rand.Rand) []particle {
	picked := make([]particle, 0, count)
	due, last := random.Float64(), 0
	for i, share := range shares {
		if share > 0 {
			last = i
		}
		due += share * float64(count)
		for p := from[i]; due >= 1 && len(picked) < count; due-- {
			picked = append(picked, p)
			if due >= 2 {
				p.members = slices.Clone(p.members)
			}
		}
	}
	for len(picked) < count { // only by rounding
		picked = append(picked, particle{slices.Clone(from[last].members), from[last].law})
	}
	return picked
}
