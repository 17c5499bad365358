package dpp

import (
	"math"
	"slices"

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

// each hands use every item's coordinates, and the gain that it would add
// beyond the picks, relative to the last one's.
func (g *Grading) each(j *job.Job, use func(i int, parts []float64, beyond float64)) error {
	items, k := g.g.items, len(g.Picks)
	return j.Ranges(items.Len(), rowsPerTask(k*min(items.Dim(), MaxDim)), func(_, from, to int) error {
		parts := make([]float64, k)
		for i := from; i < to; i++ {
			beyond := g.coordinates(parts, i)
			if beyond > 0 {
				beyond = min(1, beyond*math.Exp(g.g.logWeight[i]-g.Picks[k-1].Gain))
			}
			use(i, parts, beyond)
		}
		return nil
	})
}

// Leverage is roughly each item's chance to be in a draw. It follows the item's
// weight, except that all the items along one pick share at most one place.
func (g *Grading) Leverage(j *job.Job) ([]float64, error) {
	n, k := g.g.items.Len(), len(g.Picks)
	if err := j.Afford("weighing the candidates", 4*float64(n)*float64(k+2)); err != nil {
		return nil, err
	}
	leverage, squares := make([]float64, n), make([]float32, n*k)
	err := g.each(j, func(i int, parts []float64, beyond float64) {
		floats.Mul(parts, parts)
		vec.Narrow(squares[i*k:][:k], parts, 1, 1e-30)
		leverage[i] = beyond
	})
	if err != nil {
		return nil, err
	}
	shares := make([]float64, k)
	for row := range slices.Chunk(squares, k) {
		vec.AddWide(shares, row)
	}
	// place is the weight that competes for one place, relative to the last pick's gain.
	place := (shares[k-1] + vec.Sum(leverage)) / float64(k)
	for p, pick := range g.Picks {
		shares[p] = min(1/shares[p], math.Exp(pick.Gain-g.Picks[k-1].Gain)/place)
	}
	for i := range leverage {
		leverage[i] = leverage[i]/place + vec.DotMixed(squares[i*k:][:k], shares)
	}
	return leverage, nil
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
	beyond := make([]float64, f.rows)
	err = grading.each(j, func(i int, _ []float64, gain float64) { beyond[i] = gain })
	if err != nil {
		return nil, err
	}
	rivals := 1 + vec.Sum(beyond)
	scales := make([]float64, k)
	for p, pick := range grading.Picks {
		scales[p] = math.Sqrt(min(certain*rivals, math.Exp(pick.Gain-last)))
	}
	values, mass := make([]float32, f.rows*dim), make([]float64, f.rows)
	err = grading.each(j, func(i int, parts []float64, beyond float64) {
		vector := make([]float64, dim)
		floats.MulTo(vector[:k], parts, scales)
		if rest := vector[k:]; beyond > 0 {
			f.AddTo(rest, i)
			grading.g.axes.reduce(rest)
			normalize(rest)
			floats.Scale(math.Sqrt(beyond), rest)
		}
		mass[i] = normalize(vector)
		for d, x := range vector {
			if math.Abs(x) > 1e-15 { // subnormal products are slow
				values[i*dim+d] = float32(x)
			}
		}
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
