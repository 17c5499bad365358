package dpp

import (
	"math"
	"math/rand/v2"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Spectrum is a dual kernel's eigenvectors, here called axes, with tables to
// pick rows along each. It is safe for concurrent use.
type Spectrum struct {
	features *Features
	mass     []float64
	values   []float64
	axes     [][]float64
	noise    float64
	// running[i][b] sums mass times the squared part along axis i over the
	// rows up to the end of the b-th run of productRows.
	running [][]float64
}

// NewSpectrum destroys kernel, which is Dim x Dim and whose eigenvalues are
// known to within noise. mass weighs the rows for Row.
func NewSpectrum(j *job.Job, features *Features, mass, kernel []float64, noise float64) (*Spectrum, error) {
	runs := (features.rows + productRows - 1) / productRows
	if err := j.Afford("the spectrum", 8*float64(features.dim)*float64(runs+3*features.dim)); err != nil {
		return nil, err
	}
	values, axes, err := decompose(j, kernel, features.dim)
	if err != nil {
		return nil, err
	}
	rank := sort.Search(len(values), func(i int) bool { return values[i] <= noise })
	s := &Spectrum{features: features, mass: mass, values: values[:rank], axes: axes[:rank], noise: noise}
	if rank == 0 {
		return s, nil
	}
	width := vec.Padded(rank)
	columns := make([]float32, features.dim*width)
	for i, axis := range s.axes {
		s.running = append(s.running, make([]float64, runs))
		for d, x := range axis {
			columns[d*width+i] = float32(x)
		}
	}
	err = features.eachProduct(j, columns, width, func(first int, product []float32) {
		weights := mass[first : first+len(product)/width]
		for i, running := range s.running {
			sum := 0.0
			for row, weight := range weights {
				x := float64(product[row*width+i])
				sum += weight * x * x
			}
			running[first/productRows] = sum
		}
	})
	if err != nil {
		return nil, err
	}
	return s, j.Ranges(rank, rowsPerTask(runs), func(_, from, to int) error {
		for _, running := range s.running[from:to] {
			floats.CumSum(running, running)
		}
		return nil
	})
}

// Bytes is the memory that the spectrum holds, without the features.
func (s *Spectrum) Bytes() int64 {
	return 8 * int64(len(s.mass)+s.features.dim*s.features.dim+len(s.axes)*(s.features.rows/productRows+1))
}

// Resolves tells whether the eigenvalues that decide a set of k stand well clear of rounding.
func (s *Spectrum) Resolves(k int) bool {
	return k <= len(s.values) && s.values[k-1] > 100*s.noise && vec.Sum(s.values[k-1:]) > 1000*s.noise
}

// Axis is eigenvector i. Callers must not change it.
func (s *Spectrum) Axis(i int) []float64 { return s.axes[i] }

// Spread is the weight of all rows along axis i over its eigenvalue.
func (s *Spectrum) Spread(i int) float64 { return s.running[i][len(s.running[i])-1] / s.values[i] }

// Row picks a row in proportion to its mass times its squared part along axis i.
func (s *Spectrum) Row(random *rand.Rand, i int) int {
	running := s.running[i]
	run := Search(running, random.Float64()*running[len(running)-1])
	rest := running[run]
	if run > 0 {
		rest -= running[run-1]
	}
	rest *= random.Float64()
	picked := run * productRows
	for row := picked; row < min(s.features.rows, (run+1)*productRows) && rest >= 0; row++ {
		if s.mass[row] > 0 {
			x := vec.DotMixed(s.features.Row(row), s.axes[i])
			picked, rest = row, rest-s.mass[row]*x*x
		}
	}
	return picked
}

// Search returns the first index whose running sum exceeds x, or the last index.
func Search(running []float64, x float64) int {
	return sort.Search(len(running)-1, func(i int) bool { return running[i] > x })
}

// Chooser picks k axes with probability proportional to the product of their eigenvalues.
type Chooser struct {
	*Spectrum
	k int
	// take[left-1][i] is the chance to take axis i when left are still to be taken from i onward.
	take [][]float64
}

// Chooser prepares sets of k, which the spectrum must resolve. It carries
// ratios of elementary symmetric polynomials, since they themselves overflow.
func (s *Spectrum) Chooser(k int) *Chooser {
	c := &Chooser{Spectrum: s, k: k}
	n := len(s.values)
	// ratio[i] is e(left) / e(left-1) over the eigenvalues from i onward.
	ratio, fewer := make([]float64, n+1), make([]float64, n+1)
	for left := 1; left <= k; left++ {
		take := make([]float64, n)
		clear(ratio)
		for i := n - left; i >= 0; i-- {
			value := s.values[i]
			take[i] = value / (value + ratio[i+1])
			ratio[i] = value + ratio[i+1]
			if left > 1 {
				ratio[i] /= 1 + value/fewer[i+1]
			}
		}
		c.take = append(c.take, take)
		ratio, fewer = fewer, ratio
	}
	return c
}

// Proposer supplies the items of a draw.
type Proposer interface {
	// Propose draws an item in proportion to its squared quality times its squared
	// part along an axis, and returns its features, or nil to give the draw up.
	Propose(random *rand.Rand, axis int) []float64
	// Keep adds the last proposal to the set, or returns false to give the draw up.
	Keep() bool
}

// Draw fills one set and tells whether it was completed. With the axes chosen,
// a proposal from any one of them is kept with the share of its projection that
// the set does not span yet, so a set takes about k ln k proposals.
func (c *Chooser) Draw(random *rand.Rand, proposer Proposer) bool {
	chosen := make([]int, 0, c.k)
	for i := 0; len(chosen) < c.k; i++ {
		if random.Float64() < c.take[c.k-len(chosen)-1][i] {
			chosen = append(chosen, i)
		}
	}
	store := make([]float64, c.k*c.k)
	kept := make(span, 0, c.k)
	// Honest axes fail this many times in a row with a chance under exp(-50).
	for misses := 0; len(kept) < c.k && misses < 50*c.k; misses++ {
		features := proposer.Propose(random, chosen[random.IntN(c.k)])
		if features == nil {
			return false
		}
		projection := store[len(kept)*c.k:][:c.k]
		for at, i := range chosen {
			projection[at] = vec.Dot(features, c.axes[i]) / math.Sqrt(c.values[i])
		}
		left := vec.Dot(projection, projection)
		needed := max(Dependent, random.Float64()) * left
		for i := 0; i < len(kept) && left > needed; i++ {
			part := vec.Dot(projection, kept[i])
			left -= part * part
		}
		if left <= needed {
			continue
		}
		kept.reduce(projection)
		normalize(projection)
		if !proposer.Keep() {
			return false
		}
		kept, misses = append(kept, projection), 0
	}
	return len(kept) == c.k
}
