package dpp

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Grading rewrites items in the basis of their first k greedy picks. There each
// coordinate is bounded by the gain of its pick, whatever the qualities, so
// scales that lie hundreds of orders of magnitude apart can be handled one by one.
type Grading struct {
	// Picks has fewer than k members if the items' rank is lower.
	Picks []Pick
	g     *greedy
}

// Grade finds the basis. logWeight is as for Greedy.
func Grade(j *job.Job, items Items, logWeight []float64, k int) (*Grading, error) {
	g, err := newGreedy(j, items, logWeight, nil, k)
	if err != nil {
		return nil, err
	}
	err = g.fill(j, k)
	return &Grading{g.picks, g}, err
}

// coordinates sets dst[p] to item i's weighted part along pick p, in units of
// that pick's own. It returns the item's novelty against all the picks, which
// is zero if only rounding is left.
func (g *Grading) coordinates(dst []float64, i int) (novelty float64) {
	clear(dst)
	logWeight := g.g.logWeight[i]
	if math.IsInf(logWeight, -1) {
		return 0
	}
	length := math.Sqrt(g.g.items.Squares(i))
	novelty = 1
	for p, axis := range g.g.axes {
		part := g.g.items.Dot(i, axis) / length
		// Greed bounds the factor by 1/novelty; the cap only meets rounding at the threshold.
		dst[p] = part * math.Sqrt(min(1/novelty, math.Exp(logWeight-g.Picks[p].Gain)))
		if novelty -= part * part; novelty <= Dependent {
			return 0
		}
	}
	return novelty
}

// beyond is the gain that an item of some novelty would add, relative to the last pick's.
func (g *Grading) beyond(i int, novelty float64) float64 {
	if novelty == 0 {
		return 0
	}
	return min(1, novelty*math.Exp(g.g.logWeight[i]-g.Picks[len(g.Picks)-1].Gain))
}

// Leverage sums, for each item, its gain in place of each pick relative to that
// pick's own, roughly. It is large for the items that a draw is likely to hold.
func (g *Grading) Leverage(j *job.Job) ([]float64, error) {
	leverage := make([]float64, g.g.items.Len())
	return leverage, j.Ranges(len(leverage), rowsPerTask(64*len(g.Picks)), func(_, from, to int) error {
		parts := make([]float64, len(g.Picks))
		for i := from; i < to; i++ {
			leverage[i] = g.beyond(i, g.coordinates(parts, i))
			leverage[i] += vec.Dot(parts, parts)
		}
		return nil
	})
}

// graded returns a spectrum with the model's law for sets of k, for when
// rounding hides the k-th eigenvalue of its own. A direction that outweighs all
// that lies beyond the picks by a factor of certain is in every set, so
// shrinking it to that factor changes nothing that a draw could show.
func (m *Model) graded(j *job.Job, k int) (*Spectrum, error) {
	const certain = 1e7
	f := m.features
	grading, err := Grade(j, f, m.logWeight, k)
	if err != nil {
		return nil, err
	}
	if len(grading.Picks) < k {
		return nil, m.rankError(k, len(grading.Picks))
	}
	dim := k + f.dim
	if err := j.Afford("rescaling the vectors", float64(f.rows)*float64(4*dim+8)); err != nil {
		return nil, err
	}
	last := grading.Picks[k-1].Gain
	rivals := 1.0
	for i, bound := range grading.g.bound {
		if !math.IsInf(bound, -1) {
			rivals += math.Exp(min(0, m.logWeight[i]-last))
		}
	}
	scales := make([]float64, k)
	for p, pick := range grading.Picks {
		scales[p] = math.Sqrt(min(certain*rivals, math.Exp(pick.Gain-last)))
	}
	values, mass := make([]float32, f.rows*dim), make([]float64, f.rows)
	err = j.Ranges(f.rows, rowsPerTask(4*k*f.dim), func(_, from, to int) error {
		vector := make([]float64, dim)
		parts, rest := vector[:k], vector[k:]
		for i := from; i < to; i++ {
			beyond := grading.beyond(i, grading.coordinates(parts, i))
			floats.Mul(parts, scales)
			clear(rest)
			if beyond > 0 {
				f.AddTo(rest, i)
				grading.g.axes.reduce(rest)
				normalize(rest)
				floats.Scale(math.Sqrt(beyond), rest)
			}
			mass[i] = normalize(vector)
			for d, x := range vector {
				values[i*dim+d] = float32(x)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if f, err = Dense(j, values, dim); err != nil {
		return nil, err
	}
	// Rounding is now relative to each coordinate's own scale.
	spectrum, err := rowSpectrum(j, f, mass, 0)
	if err == nil && len(spectrum.values) < k {
		err = m.rankError(k, len(spectrum.values))
	}
	return spectrum, err
}
