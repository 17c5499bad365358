package path

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// chain is a Metropolis-Hastings chain over sets of paths. It replaces one path
// at a time, given the others; each kind of proposal alone keeps the law.
type chain struct {
	// pool holds good paths from all over the graph, and leverage their chances
	// to be proposed: these jumps cross what local moves cannot.
	pool              *pool
	leverage, running []float64
	start             [][]int32
}

// chainPlan starts each draw's chain from the heaviest set found.
func chainPlan(j *job.Job, l *law, features *dpp.Features, p *pool) (*plan, error) {
	start, err := p.heaviest(j, l, features, 0)
	if err != nil {
		return nil, err
	}
	if err := p.grade(j, l, features, len(start)); err != nil {
		return nil, err
	}
	leverage, err := p.grading.Leverage(j)
	if err != nil {
		return nil, err
	}
	p.items, p.grading = nil, nil
	p.hash()
	c := &chain{pool: p, start: start, leverage: leverage, running: floats.CumSum(make([]float64, len(leverage)), leverage)}
	sweeps, err := c.sweepsToSettle(j, l, features)
	return &plan{law: l, method: MCMC, bytes: p.bytes(), fill: func(d *drawer) {
		d.load(c.start)
		for range sweeps {
			c.sweep(d, false)
		}
	}}, err
}

// sweepsToSettle runs a few trial chains, twice as long each time, until the
// sets' log weight stops drifting or the budget ends. Draws run twice as long again.
func (c *chain) sweepsToSettle(j *job.Job, l *law, features *dpp.Features) (int, error) {
	const trials, least, most = 4, 16, 256
	k := len(c.start)
	affordable := min(most, 1<<22/(k*moves(l.Length)*(l.Length+k*k/256)))
	if affordable < 2*least {
		return 2 * least, nil
	}
	var drawers [trials]*drawer
	var traces [trials][]float64
	for sweeps := least; ; sweeps *= 2 {
		if 2*sweeps > affordable {
			return 2 * sweeps, nil
		}
		err := j.Each(trials, func(_, trial int) error {
			if drawers[trial] == nil {
				drawers[trial] = l.newDrawer(j, features)
				drawers[trial].random = dpp.Stream(0, 'c', trial)
				drawers[trial].load(c.start)
			}
			for d := drawers[trial]; len(traces[trial]) < sweeps && d.spend(); {
				c.sweep(d, false)
				traces[trial] = append(traces[trial], d.set(MCMC).LogDet)
			}
			return j.Err()
		})
		if err != nil {
			return 0, err
		}
		var earlier, later []float64
		for _, trace := range traces {
			earlier, later = append(earlier, trace[sweeps/4:sweeps/2]...), append(later, trace[sweeps/2:]...)
		}
		if mean, deviation := stat.MeanStdDev(later, nil); math.Abs(mean-stat.Mean(earlier, nil)) <= deviation/3+1e-3 {
			return 2 * sweeps, nil
		}
	}
}

// moves is the number of proposals in one visit to a path.
func moves(length int) int { return 12 + length/2 }

// sweep visits each path of the set.
func (c *chain) sweep(d *drawer, climb bool) {
	for range len(d.gram.members) {
		if d.spend() {
			c.visit(d, climb)
		}
	}
}

// visit makes some proposals for the first path of the set, and puts it last.
// With climb, it takes just those that make the set heavier.
func (c *chain) visit(d *drawer, climb bool) {
	current, next := d.gram.shift(), d.gram.blank(d.Length)
	d.gram.compare(current)
	current.novelty = max(current.novelty, dpp.Dependent)
	logWeight := d.logMass(current.nodes) + current.logVolume()
	for range moves(d.Length) {
		if !d.spend() {
			break
		}
		logOdds := c.propose(d, current.nodes, next.nodes)
		if logOdds == never || slices.Equal(current.nodes, next.nodes) {
			continue
		}
		needed := logWeight + dpp.Better
		if !climb {
			needed = logWeight - logOdds - d.random.ExpFloat64()
		}
		logMass := d.logMass(next.nodes)
		if d.gram.measure(next); logMass+math.Log(next.squares) <= needed {
			continue
		}
		if d.gram.compare(next); logMass+next.logVolume() > needed {
			current, next, logWeight = next, current, logMass+next.logVolume()
		}
	}
	d.gram.push(current)
	d.gram.discard(next)
}
