package text

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// AutoDim asks Features for exact rows where they are cheap, and for a
	// projection where they are not.
	AutoDim = -1
	// exactRows is a number of documents for which AutoDim is always exact.
	exactRows = 200
	// Smoothed rows are summed along paths and vary less, so they need fewer
	// dimensions than plain ones. So do very many rows, for memory's sake.
	narrowDim, wideDim = 64, 256
	mostWideRows       = 50_000
)

// FeatureOptions shapes Features.
type FeatureOptions struct {
	// Dim is the size of the random projection: AutoDim, or 0 for none.
	Dim int
	// K is the size of the sets to be picked. AutoDim leaves room for them.
	K    int
	Seed uint64
	// Smooth blends each document with those that resemble it, so that documents
	// on one subject repel even where they share few words. It suits paths.
	Smooth bool
}

// Features has a unit-length row for each document. Equal documents have equal rows.
type Features struct {
	Dim       int
	Rows      []float32
	Projected bool
}

// Bytes is the memory that the rows hold.
func (f *Features) Bytes() int64 { return 4 * int64(len(f.Rows)) }

// Row is a document's features.
func (f *Features) Row(doc int) []float32 { return f.Rows[doc*f.Dim : (doc+1)*f.Dim] }

// Features gives dense rows whose dot products are the documents' cosines:
// exactly without a projection, and else on average.
func (c *Corpus) Features(j *job.Job, o FeatureOptions) (*Features, error) {
	if o.Dim < 0 {
		if o.Dim = wideDim; o.Smooth || c.Len() > mostWideRows {
			o.Dim = narrowDim
		}
		if o.Dim = max(o.Dim, 2*o.K); c.Len() <= max(exactRows, o.Dim) {
			o.Dim = 0
		}
	}
	var f *Features
	var err error
	if o.Dim == 0 {
		f, err = c.factor(j)
	} else {
		f, err = c.project(j, o.Dim, o.Seed)
	}
	if err == nil && o.Smooth {
		err = c.smooth(j, f)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

// smooth replaces each row by the sum of all rows, weighted by their documents'
// cosines with its own. As in LexRank, it goes through the terms, not the pairs.
func (c *Corpus) smooth(j *job.Job, f *Features) error {
	const block = 2 * vec.Lanes
	err := j.Afford("the text features", float64(f.Bytes())+4*block*float64(c.Terms()))
	if err != nil {
		return err
	}
	byTerm := make([]float32, block*c.Terms())
	for first := 0; first < f.Dim; first += block {
		clear(byTerm)
		for doc := range c.Len() {
			if doc%256 == 0 && j.Err() != nil {
				return j.Err()
			}
			var part [block]float32
			copy(part[:], f.Row(doc)[first:])
			terms, weights := c.Vector(int32(doc))
			for i, term := range terms {
				sum := byTerm[block*int(term):][:block]
				vec.Blend(sum, 1, sum, weights[i], part[:])
			}
		}
		err := j.Ranges(c.Len(), 512, func(_, from, to int) error {
			var part [block]float32
			for doc := from; doc < to; doc++ {
				terms, weights := c.Vector(int32(doc))
				vec.Combine(part[:], weights, terms, byTerm)
				copy(f.Row(doc)[first:], part[:])
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	for doc := range c.Len() {
		if !normalize(f.Row(doc)) {
			f.Row(doc)[0] = 1
		}
	}
	return nil
}

// project sends each term to a few random coordinates with random signs, which
// distorts no more than a dense projection does.
func (c *Corpus) project(j *job.Job, dim int, seed uint64) (*Features, error) {
	if err := j.Afford("the text features", 4*float64(c.Len())*float64(dim)); err != nil {
		return nil, err
	}
	f := &Features{Dim: dim, Rows: make([]float32, c.Len()*dim), Projected: true}
	return f, j.Ranges(c.Len(), 512, func(_, from, to int) error {
		for doc := from; doc < to; doc++ {
			row := f.Row(doc)
			terms, weights := c.Vector(int32(doc))
			for i, term := range terms {
				var random rand.PCG
				random.Seed(seed, uint64(term)*0x9e3779b97f4a7c15)
				for _, bits := range [2]uint64{random.Uint64(), random.Uint64()} {
					for range 2 {
						sign := uint32(bits) << 31
						row[uint64(uint32(bits))*uint64(dim)>>32] += math.Float32frombits(math.Float32bits(weights[i]) | sign)
						bits >>= 32
					}
				}
			}
			if !normalize(row) {
				row[0] = 1
			}
		}
		return nil
	})
}

// factor gives the Cholesky factor of the cosine matrix. A document that is a
// blend of earlier ones, such as a copy, adds no column.
func (c *Corpus) factor(j *job.Job) (*Features, error) {
	const negligible = 1e-5
	n := c.Len()
	if err := j.Afford("text features with dim=0", 8*float64(n)*float64(n)); err != nil {
		return nil, err
	}
	rows := make([][]float64, n)
	var pivots []int32
	probe := c.NewProbe()
	for doc := range int32(n) {
		probe.Set(doc)
		row := make([]float64, len(pivots), len(pivots)+1)
		left := probe.Dot(doc)
		for i, pivot := range pivots {
			if i%256 == 0 && j.Err() != nil {
				return nil, j.Err()
			}
			cosine := probe.Dot(pivot)
			if roundCosine(cosine) == 1 {
				row, left = rows[pivot], 0
				break
			}
			row[i] = (cosine - floats.Dot(row[:i], rows[pivot][:i])) / rows[pivot][i]
			left -= row[i] * row[i]
		}
		if left > negligible {
			row, pivots = append(row, math.Sqrt(left)), append(pivots, doc)
		}
		rows[doc] = row
	}
	f := &Features{Dim: len(pivots), Rows: make([]float32, n*len(pivots))}
	for doc, row := range rows {
		for i, x := range row {
			f.Rows[doc*f.Dim+i] = float32(x)
		}
		normalize(f.Row(doc))
	}
	return f, nil
}
