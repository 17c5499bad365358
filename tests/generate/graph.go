package generate

import (
	"math"
	"math/rand/v2"
)

// Edges lists the weighted edges of a made-up directed graph.
type Edges struct {
	Source, Target []int32
	Weight         []float64
}

// Graph makes up edges in random order. Degrees are heavy-tailed both ways: the
// node of rank r has a share in proportion to about 1/sqrt(r), so that degrees
// follow a power law with exponent 3. A node's in-degree and out-degree go together,
// and its number says nothing about either. There are cycles, and a few repeats
// and self-loops. Weights lie in (0, 1].
func Graph(seed uint64, nodes, edges int) Edges {
	random := rand.New(rand.NewPCG(seed, 0x67a9))
	name := random.Perm(nodes)
	end := func() int32 {
		x := random.Float64()
		return int32(name[int(x*x*float64(nodes))])
	}
	g := Edges{make([]int32, edges), make([]int32, edges), make([]float64, edges)}
	for e := range edges {
		g.Source[e], g.Target[e], g.Weight[e] = end(), end(), 1-random.Float64()
	}
	return g
}

// Vectors makes up rows of dim numbers, back to back, in the manner of text
// embeddings: all rows share one direction, and each belongs to one of 100
// topics, whose sizes follow Zipf's law. Rows of different topics have a cosine
// of about 0.25, and rows of one topic about 0.6.
func Vectors(seed uint64, rows, dim int) []float32 {
	const topics = 100
	random := rand.New(rand.NewPCG(seed, 0x7ec7))
	shared, topical, own := math.Sqrt(0.25), math.Sqrt(0.35), math.Sqrt(0.4)
	centres := make([]float64, topics*dim)
	for d := range dim {
		common := shared * random.NormFloat64()
		for topic := range topics {
			centres[topic*dim+d] = common + topical*random.NormFloat64()
		}
	}
	law, values := zipf(topics, 1), make([]float32, 0, rows*dim)
	for range rows {
		for _, x := range centres[draw(random, law)*dim:][:dim] {
			values = append(values, float32(x+own*random.NormFloat64()))
		}
	}
	return values
}

// Qualities makes up log-normal qualities, nine in ten within a factor of 1.5 of 1.
func Qualities(seed uint64, rows int) []float64 {
	random := rand.New(rand.NewPCG(seed, 0x9a11))
	quality := make([]float64, rows)
	for i := range quality {
		quality[i] = math.Exp(0.25 * random.NormFloat64())
	}
	return quality
}
