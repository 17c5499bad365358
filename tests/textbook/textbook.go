// Package textbook computes the dual kernel of a structured DPP as Kulesza and
// Taskar do, by second-order messages: a Dim x Dim matrix travels along every
// edge at every step. It is the oracle and the baseline for path.Kernel.
package textbook

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
)

// Kernel is path.Kernel for all the walks of a length, self-loops included, on
// the job's threads. It is in double precision throughout, and does not rescale.
func Kernel(j *job.Job, g *path.Graph, features *dpp.Features, length int, focus float64) ([]float64, error) {
	// A message is a mass, a vector and a matrix, back to back.
	dim := features.Dim()
	size := 1 + dim + dim*dim
	now, later := make([]float64, g.Nodes()*size), make([]float64, g.Nodes()*size)
	start, target, weight := g.Edges()
	for step := range length {
		err := j.Ranges(g.Nodes(), 16, func(_, from, to int) error {
			own := make([]float64, dim)
			for v := from; v < to; v++ {
				message := now[v*size:][:size]
				clear(message)
				if step == 0 {
					message[0] = 1
				}
				for e := start[v]; e < start[v+1] && step > 0; e++ {
					floats.AddScaled(message, math.Pow(weight[e], 2*focus), later[int(target[e])*size:][:size])
				}
				clear(own)
				features.AddTo(own, v)
				mass, vector, matrix := message[0], message[1:1+dim], message[1+dim:]
				for d, x := range own {
					floats.AddScaled(matrix[d*dim:][:dim], x, vector)
					floats.AddScaled(matrix[d*dim:][:dim], vector[d]+mass*x, own)
				}
				floats.AddScaled(vector, mass, own)
				floats.Scale(math.Pow(g.Quality()[v], 2*focus), message)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		now, later = later, now
	}
	total := make([]float64, size)
	for v := range g.Nodes() {
		floats.Add(total, later[v*size:][:size])
	}
	floats.Scale(1/total[0], total)
	return total[1+dim:], nil
}
