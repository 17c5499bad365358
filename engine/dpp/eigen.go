package dpp

import (
	"errors"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// decompose destroys a symmetric matrix and returns its eigenvalues, largest first, with their vectors.
func decompose(j *job.Job, matrix []float64, n int) (values []float64, vectors [][]float64, err error) {
	var eigen mat.EigenSym
	if !eigen.Factorize(mat.NewSymDense(n, matrix), true) {
		return nil, nil, errors.New("the features' spectrum did not converge; try another dim")
	}
	var columns mat.Dense
	eigen.VectorsTo(&columns)
	values = eigen.Values(nil)
	slices.Reverse(values)
	for i := range n {
		vectors = append(vectors, mat.Col(nil, n-1-i, &columns))
	}
	return values, vectors, j.Err()
}
