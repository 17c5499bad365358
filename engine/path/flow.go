package path

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// block is how many of a node's edges one mark covers.
const block = 16

// flow sums, for each node and number of steps, the squared qualities of the
// walks that lead on from it in one direction. Those sums make the walks a
// Markov chain that can be drawn a step at a time.
type flow struct {
	adjacency
	cuts   []int32
	weight []mass
	// ahead[r][v] weighs the walks that take r more steps from v, v's own
	// quality included, in units of exp(logUnit[r]).
	ahead   [][]mass
	logUnit []float64
	// marks[r][start[v]/block+i] is the chance that the step from v, with r
	// more to follow it, takes one of v's first i+1 blocks of edges.
	marks [][]float32
}

func flowBytes(g *Graph, length int) float64 {
	edges := float64(len(g.weight))
	return 8*edges + float64(length)*(8*float64(g.Nodes())+4*edges/block)
}

// newFlow passes the sums back from the allowed last nodes, whose qualities are in last.
func newFlow(j *job.Job, edges adjacency, weight, quality, last []mass, length int) (*flow, error) {
	f := &flow{adjacency: edges, cuts: edges.cuts(), weight: weight, ahead: [][]mass{last}, logUnit: []float64{rescale(last)}}
	scratch := make([][]float64, j.Threads())
	for r := 1; r < length; r++ {
		layer, marks := make([]mass, len(quality)), make([]float32, len(f.next)/block)
		err := f.eachRun(j, r-1, scratch, func(_ int, from, to int32, products []float64) {
			for v := from; v < to; v++ {
				weights := products[f.start[v]-f.start[from] : f.start[v+1]-f.start[from]]
				sum, logUnit := f.settle(weights, f.start[v], r-1)
				if sum == 0 {
					continue
				}
				mark(marks[f.start[v]/block:], weights, sum)
				if logUnit != 0 {
					sum = massOfLog(math.Log(sum) + logUnit)
				}
				layer[v] = times(quality[v], sum)
			}
		})
		if err != nil {
			return nil, err
		}
		f.ahead, f.marks = append(f.ahead, layer), append(f.marks, marks)
		f.logUnit = append(f.logUnit, f.logUnit[r-1]+rescale(layer))
		j.Report("weighing paths", float64(r+1)/float64(length))
	}
	return f, nil
}

// eachRun hands task runs of nodes, with the product of weight and ahead[r] for
// each of their edges. scratch keeps each worker's buffer between calls.
func (f *flow) eachRun(j *job.Job, r int, scratch [][]float64, task func(worker int, from, to int32, products []float64)) error {
	return j.Each(len(f.cuts)-1, func(worker, run int) error {
		from, to := f.cuts[run], f.cuts[run+1]
		first := f.start[from]
		products := resize(&scratch[worker], int(f.start[to]-first))
		vec.Products(products, f.weight[first:], f.next[first:], f.ahead[r])
		task(worker, from, to, products)
		return nil
	})
}

func resize[T any](buffer *[]T, n int) []T {
	if cap(*buffer) < n {
		*buffer = make([]T, n+n/4)
	}
	return (*buffer)[:n]
}

// settle sums the products of the edges from first on. If they are too small
// for plain arithmetic, it redoes them in units of exp(logUnit).
func (f *flow) settle(products []float64, first int32, r int) (sum, logUnit float64) {
	if sum = vec.Sum(products); sum >= trusted {
		return sum, 0
	}
	for i := range products {
		products[i] = f.logProduct(first+int32(i), r)
	}
	return exponentiate(products)
}

func (f *flow) logProduct(e int32, r int) float64 {
	weight, ahead := f.weight[e], f.ahead[r][f.next[e]]
	if weight == 0 || ahead == 0 {
		return never
	}
	return logOfMass(weight) + logOfMass(ahead)
}

// marksOf leaves out the last block, whose mark would be 1. v must have edges.
func (f *flow) marksOf(v int32, r int) []float32 {
	return f.marks[r][f.start[v]/block:][:(f.start[v+1]-f.start[v]-1)/block]
}

func mark(marks []float32, weights []float64, sum float64) {
	running := 0.0
	for i := 0; len(weights) > block; i++ {
		running += vec.Sum(weights[:block])
		marks[i], weights = float32(running/sum), weights[block:]
	}
}

// rescale makes the heaviest mass 1 and returns its former logarithm.
func rescale(layer []mass) float64 {
	top := 0.0
	for _, m := range layer {
		top = heavier(top, m)
	}
	if top == 0 || top == 1 {
		return 0
	}
	logTop := logOfMass(top)
	for v, m := range layer {
		if m > 0 && m >= tiny*top {
			layer[v] = m / top
		} else if m != 0 {
			layer[v] = massOfLog(logOfMass(m) - logTop)
		}
	}
	return logTop
}
