package thread

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
)

// unit is a cosine of 1. In whole numbers, running sums stay exact.
const unit = 1 << 14

// survey holds the cosines, floored at 0, that the choice of paths rests on.
type survey struct {
	paths int
	// cohesion is the mean cosine over all pairs of a path's nodes.
	cohesion []float64
	// overlap[a*paths+b] is between paths a and b.
	overlap []int16
	// reach[w*paths+p] is between witness w and path p.
	reach []int16
}

// newSurvey compares the pool's paths with each other, and with the witnesses:
// the nodes that stand for the collection.
func newSurvey(j *job.Job, s space, pool []path.Path, witnesses []int32) (*survey, error) {
	n := len(pool)
	nodes, place := append([]int32(nil), witnesses...), make(map[int32]int32, len(witnesses))
	for i, node := range witnesses {
		place[node] = int32(i)
	}
	walks, places := make([][]int32, n), make([][]int32, n)
	for p := range pool {
		walks[p], places[p] = pool[p].Nodes, make([]int32, len(pool[p].Nodes))
		for step, node := range walks[p] {
			if _, known := place[node]; !known {
				place[node], nodes = int32(len(nodes)), append(nodes, node)
			}
			places[p][step] = place[node]
		}
	}
	if err := j.Afford("comparing the paths", float64(n)*float64(6*n+2*len(witnesses))+8*width*float64(len(nodes))); err != nil {
		return nil, err
	}
	v := &survey{paths: n, cohesion: make([]float64, n), overlap: make([]int16, n*n), reach: make([]int16, len(witnesses)*n)}
	products, scale := make([]float32, n*n), make([]float32, n)
	type scratch struct {
		panel
		dots [][width]float32
	}
	newPanel, workers := s.panels(nodes), make([]scratch, min(n, j.Threads()))
	err := j.Ranges(n, width, func(worker, from, to int) error {
		w := &workers[worker]
		if w.panel == nil {
			*w = scratch{newPanel(), make([][width]float32, len(nodes))}
		}
		w.Set(walks[from:to])
		for i, node := range nodes {
			if i%256 == 0 && j.Err() != nil {
				return j.Err()
			}
			w.Dots(&w.dots[i], node)
		}
		for p := range n {
			sums := products[p*n+from : p*n+to]
			for _, i := range places[p] {
				vec.Blend(sums, 1, sums, 1, w.dots[i][:])
			}
		}
		for p := from; p < to; p++ {
			scale[p] = float32(1 / math.Sqrt(max(1e-3, float64(products[p*n+p]))))
		}
		for i := range witnesses {
			reach, scale := v.reach[i*n+from:i*n+to], scale[from:to]
			for p, dot := range w.dots[i][:len(reach)] {
				reach[p] = whole(dot * scale[p])
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for a := range n {
		v.cohesion[a] = cohesion(float64(products[a*n+a]), float64(len(walks[a])))
		for b := range a + 1 {
			cosine := whole(products[a*n+b] * scale[a] * scale[b])
			v.overlap[a*n+b], v.overlap[b*n+a] = cosine, cosine
		}
	}
	return v, nil
}

func whole(cosine float32) int16 { return int16(min(max(int32(cosine*unit), 0), unit)) }
