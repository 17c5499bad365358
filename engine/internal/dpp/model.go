package dpp

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Noise bounds the rounding in a kernel summed from float32 features, relative to the size of the terms.
const Noise = 1e-7

// Model is a k-DPP over rows, for any k. It is safe for concurrent use.
type Model struct {
	features  *Features
	logWeight []float64
	projected bool
	// spectrum is nil if no row is usable.
	spectrum *Spectrum
}

// Fit prepares draws of rows. A nil quality is 1 for every row. Rows whose
// quality or vector is zero are never drawn.
func Fit(j *job.Job, features *Features, quality []float64, options Options) (*Model, error) {
	dim, err := features.ProjectedDim(options.Dim, options.K)
	if err = cmp.Or(err, CheckQuality(quality, features.rows)); err != nil {
		return nil, err
	}
	if features, err = features.Project(j, dim, options.Seed); err != nil {
		return nil, err
	}
	logWeight, err := logWeights(j, features, quality, options.Focus)
	if err != nil {
		return nil, err
	}
	m, err := FitItems(j, features, logWeight)
	if err != nil {
		return nil, err
	}
	m.projected = dim > 0
	return m, nil
}

// FitItems is Fit for items weighed as Greedy's are.
func FitItems(j *job.Job, items Items, logWeight []float64) (*Model, error) {
	features, err := Compact(j, items)
	if err != nil {
		return nil, err
	}
	m := &Model{features: features, logWeight: logWeight}
	if len(logWeight) == 0 {
		return m, nil
	}
	top := floats.Max(logWeight)
	if math.IsInf(top, -1) {
		return m, nil
	}
	mass := make([]float64, len(logWeight))
	err = j.Ranges(len(mass), 1<<16, func(_, from, to int) error {
		for i := from; i < to; i++ {
			mass[i] = math.Exp(logWeight[i] - top)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	m.spectrum, err = rowSpectrum(j, features, mass, Noise*vec.Sum(mass))
	return m, err
}

func rowSpectrum(j *job.Job, f *Features, mass []float64, noise float64) (*Spectrum, error) {
	width := vec.Padded(f.dim)
	moments, err := f.Moments(j, width, func(from, to int, scratch []float32) []float32 {
		for i := from; i < to; i++ {
			weight := float32(mass[i])
			if weight < 1e-24 {
				weight = 0 // subnormal products are slow
			}
			vec.Blend(scratch[(i-from)*width:][:f.dim], weight, f.Row(i), 0, f.Row(i))
		}
		return scratch
	})
	if err != nil {
		return nil, err
	}
	for d := range f.dim {
		copy(moments[d*f.dim:][:f.dim], moments[d*width:])
	}
	return NewSpectrum(j, f, mass, moments[:f.dim*f.dim], noise)
}

// Bytes is the memory that the model holds, features included.
func (m *Model) Bytes() int64 {
	bytes := m.features.Bytes() + 8*int64(len(m.logWeight))
	if m.spectrum != nil {
		bytes += m.spectrum.Bytes()
	}
	return bytes
}

// Sample draws sets of k rows, each in ascending order. Draw d depends only on
// the seed and d. If k is above the rank, the error is a *RankError.
func (m *Model) Sample(j *job.Job, k, draws int, seed uint64) ([][]int32, error) {
	err := cmp.Or(CheckRange("k", k, 1, MaxK), CheckRange("draws", draws, 1, MaxDraws), j.Afford("the draws", float64(draws)*float64(4*k+24)))
	if err != nil {
		return nil, err
	}
	spectrum := m.spectrum
	if spectrum == nil || !spectrum.Resolves(k) {
		if spectrum, err = m.graded(j, k); err != nil {
			return nil, err
		}
	}
	chooser := spectrum.Chooser(k)
	sets := make([][]int32, draws)
	return sets, j.Ranges(draws, 16, func(_, from, to int) error {
		rows := rowProposer{job: j, spectrum: spectrum, vector: make([]float64, spectrum.features.dim)}
		for draw := from; draw < to; draw++ {
			random := Stream(seed, 'r', draw)
			for attempt := 0; sets[draw] == nil; attempt++ {
				rows.set = make([]int32, 0, k)
				if chooser.Draw(random, &rows) {
					slices.Sort(rows.set)
					sets[draw] = rows.set
				} else if attempt == 100 || j.Err() != nil {
					return cmp.Or(j.Err(), ErrNearlyDependent)
				}
			}
		}
		j.Report("drawing", float64(to)/float64(draws))
		return nil
	})
}

// LogDet is the logarithm of a set's weight.
func (m *Model) LogDet(set []int32) (logDet float64) {
	var axes span
	for _, i := range set {
		logDet += m.logWeight[i] + math.Log(axes.add(unit(m.features, int(i))))
	}
	return logDet
}

// ErrNearlyDependent reports a set so close to the rank that rounding keeps it from being drawn.
var ErrNearlyDependent = errors.New("the vectors are too nearly dependent to draw from")

func (m *Model) rankError(k, rank int) error {
	usable := 0
	for _, logWeight := range m.logWeight {
		if !math.IsInf(logWeight, -1) {
			usable++
		}
	}
	e := &RankError{K: k, Possible: rank, Cause: fmt.Sprintf("the rows' features have rank %d", rank)}
	switch {
	case usable == rank:
		e.Cause, e.Shortage = fmt.Sprintf("the number of usable rows is %d", usable), FewRows
	case m.projected && rank == m.features.dim:
		e.Shortage = LowDim
	}
	return e
}

type rowProposer struct {
	job      *job.Job
	spectrum *Spectrum
	vector   []float64
	last     int
	set      []int32
}

func (p *rowProposer) Propose(random *rand.Rand, axis int) []float64 {
	if p.job.Err() != nil {
		return nil
	}
	p.last = p.spectrum.Row(random, axis)
	clear(p.vector)
	p.spectrum.features.AddTo(p.vector, p.last)
	return p.vector
}

func (p *rowProposer) Keep() bool {
	p.set = append(p.set, int32(p.last))
	return true
}
