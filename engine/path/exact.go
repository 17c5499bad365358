package path

import (
	"math"
	"math/rand/v2"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// drawer fills sets on one goroutine.
type drawer struct {
	*walker
	job  *job.Job
	gram *gram
	// walks counts the work done, in walks, up to budget.
	walks, budget int
	// paths and repeaters count the independent walks that were paths, and those that were not.
	paths, repeaters int
}

func (l *law) newDrawer(j *job.Job, features *dpp.Features) *drawer {
	return &drawer{walker: l.newWalker(nil), job: j, gram: newGram(features), budget: math.MaxInt}
}

// spend accounts for one more walk, and tells whether to go on.
func (d *drawer) spend() bool {
	if d.walks++; d.walks%16 == 0 && d.job.Err() != nil {
		d.budget = 0
	}
	return d.walks <= d.budget
}

// load makes the given paths the drawer's set.
func (d *drawer) load(paths [][]int32) {
	d.gram.reset()
	for _, nodes := range paths {
		if d.spend() {
			d.gram.add(nodes)
		}
	}
}

// An attempt tries once to leave a set in the drawer's gram. The sets that it
// completes follow the law exactly.
type attempt func(d *drawer) bool

// independently draws k paths by squared quality times squared length, and keeps
// them with the product of their novelties, which is the rest of the determinant.
// It needs no kernel, and suits paths that seldom resemble each other.
func independently(k int) attempt {
	return func(d *drawer) bool {
		longest := float64(d.Length * d.Length)
		if d.gram.features.IsIdentity() && !(d.AllowRepeats && d.mayRepeat()) {
			longest = float64(d.Length)
		}
		d.gram.reset()
		for len(d.gram.members) < k {
			m := d.gram.blank(d.Length)
			for m.squares = 0; d.random.Float64()*longest >= m.squares; {
				if m.squares = 0; !d.spend() {
					return false
				}
				if d.walk(m.nodes) {
					d.paths++
					d.gram.measure(m)
				} else {
					d.repeaters++
				}
			}
			if d.gram.compare(m); d.random.Float64() >= m.novelty {
				d.gram.discard(m)
				return false
			}
			d.gram.push(m)
		}
		return true
	}
}

// spectral draws sets of walks through the dual kernel's eigenvectors.
type spectral struct {
	*dpp.Chooser
	features *dpp.Features
	chances  []float32
	totals   []float64
}

// newSpectral returns nil if rounding hides the eigenvalues that a set of k needs.
func newSpectral(j *job.Job, l *law, features *dpp.Features, k int) (*spectral, error) {
	features, err := dpp.Compact(j, features)
	if err != nil {
		return nil, err
	}
	kernel, err := newKernel(j, l, features)
	if err != nil {
		return nil, err
	}
	spectrum, err := dpp.NewSpectrum(j, features, kernel.totals, kernel.values, kernel.noise)
	if err != nil || !spectrum.Resolves(k) {
		return nil, err
	}
	return &spectral{spectrum.Chooser(k), features, kernel.chances, kernel.totals}, nil
}

// attempt gives the whole set up, eigenvectors too, at the first walk that does
// not count as a path: redrawing any less would bend the law.
func (s *spectral) attempt(d *drawer) bool {
	d.gram.reset()
	return s.Draw(d.random, &proposer{s, d, make([]int32, d.Length), make([]float64, s.features.Dim()), make([]float64, d.Length)})
}

type proposer struct {
	*spectral
	drawer        *drawer
	nodes         []int32
	vector, steps []float64
}

// Propose needs walks weighed by the square of a sum over their nodes. That is
// at most Length times the sum of the squares, by which a walk can be drawn
// outward from one node, with no messages that depend on the axis.
func (p *proposer) Propose(random *rand.Rand, axis int) []float64 {
	d := p.drawer
	// The mean number of tries is Length times the spread, unless the axis is only rounding.
	for tries := 50 * float64(d.Length) * p.Spread(axis); tries > 0 && d.spend(); tries-- {
		v := p.Row(random, axis)
		if p.totals[v] == 0 {
			continue
		}
		clear(p.steps)
		vec.AddWide(p.steps, p.chances[v*d.Length:])
		t := d.choose(p.steps, p.totals[v])
		p.nodes[t] = int32(v)
		d.extend(p.nodes, t, t+1)
		sum, squares := 0.0, 0.0
		for _, v := range p.nodes {
			x := p.features.Dot(int(v), p.Axis(axis))
			sum, squares = sum+x, squares+x*x
		}
		if random.Float64()*float64(d.Length)*squares < sum*sum {
			sumFeatures(p.vector, p.features, p.nodes)
			return p.vector
		}
	}
	return nil
}

func (p *proposer) Keep() bool {
	if !p.drawer.counts(p.nodes) {
		return false
	}
	p.drawer.gram.add(p.nodes)
	return true
}

// works tells whether an attempt completes a few sets at no more than the given
// number of walks each. Its random numbers are its own, so the choice of method
// depends on neither the seed nor the draws.
func (d *drawer) works(try attempt, walksPerSet int) bool {
	d.random, d.budget = dpp.Stream(0, 't', 0), d.walks+walksPerSet
	for range 3 {
		for d.budget += walksPerSet; !try(d); {
			if !d.spend() {
				return false
			}
		}
	}
	return true
}

// until repeats an attempt that is known to work.
func until(try attempt) func(d *drawer) {
	return func(d *drawer) {
		for !try(d) && d.spend() {
		}
	}
}
