package story

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/dpp"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/text"
)

const (
	// weakest is the weight of an edge between documents that share no words, or
	// nearly all. It is not zero, since the user did supply the edge.
	weakest = 0.01
	// A document's wording is compared with that of its stockNeighbors closest neighbours.
	stockNeighbors = 10
	// usualStock is the share of words that a report has in common with others
	// on its story. Beyond it, quality falls as a power of what is left.
	usualStock = 0.4
	stockPower = 8
	// A text of up to titleTerms is a title, which shares words with its neighbours by naming their subject.
	titleTerms = 12
)

// Network says how to read a graph whose node i is document i.
type Network struct {
	// FillWeights and FillQualities are set where the user left them for the documents to supply.
	FillWeights, FillQualities bool
	// Dated is set where edges were turned to run forward in time, from the cited
	// work to the citing one. Otherwise an edge's source cites its target.
	Dated bool
	// Relevance, if not nil, multiplies the qualities.
	Relevance []float64
}

// Weigh fills in a graph's defaults. An edge weighs the cosine of its ends, or
// next to nothing if they are near-duplicates. A node's quality is its
// importance, marked down if it is mostly stock phrasing. Nodes that the graph
// rules out stay out.
func Weigh(j *job.Job, c *text.Corpus, g *path.Graph, n Network) (*path.Graph, error) {
	if c.Len() != g.Nodes() || n.Relevance != nil && len(n.Relevance) != g.Nodes() {
		return nil, fmt.Errorf("the documents do not match the graph's %d nodes", g.Nodes())
	}
	var cosine, weight []float64
	var err error
	quality := slices.Clone(g.Quality())
	if n.FillWeights || n.FillQualities {
		if cosine, weight, err = edgeCosines(j, c, g); err != nil {
			return nil, err
		}
	}
	if n.FillQualities {
		if quality, err = originality(j, c, g, cosine); err != nil {
			return nil, err
		}
		floats.Mul(quality, importance(g, n.Dated))
	}
	if n.Relevance != nil {
		floats.Mul(quality, n.Relevance)
	}
	if !n.FillWeights {
		weight = nil
	}
	return g.Reweighted(j, weight, quality)
}

// importance is one more than the number of works that cite a node, relative to the mean.
func importance(g *path.Graph, dated bool) []float64 {
	start, target, _ := g.Edges()
	cited := slices.Repeat([]float64{1}, g.Nodes())
	for node := range int32(g.Nodes()) {
		for _, other := range target[start[node]:start[node+1]] {
			switch {
			case other == node:
			case dated:
				cited[node]++
			default:
				cited[other]++
			}
		}
	}
	floats.Scale(float64(len(cited))/vec.Sum(cited), cited)
	return cited
}

// Features gives the documents' features for paths, by o.Dim and o.Seed. An
// automatic projection leaves room for o.K paths. The model should then be asked
// for no second projection.
func Features(j *job.Job, c *text.Corpus, o path.Options) (features *dpp.Features, projected bool, err error) {
	f, err := c.Features(j, text.FeatureOptions{Dim: o.Dim, K: o.K, Seed: o.Seed, Smooth: true})
	if err != nil {
		return nil, false, err
	}
	features, err = dpp.Dense(j, f.Rows, max(f.Dim, 1))
	return features, f.Projected, err
}

// eachNode runs visit on every node, with a probe of its own.
func eachNode(j *job.Job, c *text.Corpus, visit func(probe *text.Probe, node int32)) error {
	probes := make([]*text.Probe, min(c.Len(), j.Threads()))
	return j.Ranges(c.Len(), 64, func(worker, from, to int) error {
		if probes[worker] == nil {
			probes[worker] = c.NewProbe()
		}
		for node := from; node < to; node++ {
			visit(probes[worker], int32(node))
		}
		return nil
	})
}

// edgeCosines gives each edge's cosine, and its default weight.
func edgeCosines(j *job.Job, c *text.Corpus, g *path.Graph) (cosine, weight []float64, err error) {
	start, target, _ := g.Edges()
	if err := j.Afford("weighing the edges", float64(g.Bytes())+16*float64(len(target))+200*float64(g.Nodes())); err != nil {
		return nil, nil, err
	}
	cosine, weight = make([]float64, len(target)), make([]float64, len(target))
	return cosine, weight, eachNode(j, c, func(probe *text.Probe, node int32) {
		probe.Set(node)
		for e := start[node]; e < start[node+1] && (e%1024 != 0 || j.Err() == nil); e++ {
			cosine[e] = probe.Cosine(target[e])
			if weight[e] = max(weakest, cosine[e]); c.NearDuplicates(node, target[e], cosine[e]) {
				weight[e] = weakest
			}
		}
	})
}

// closest holds a node's most similar neighbours, best first.
type closest struct {
	nodes   [stockNeighbors]int32
	cosines [stockNeighbors]float32
	count   int
}

func (c *closest) offer(node int32, cosine float32) {
	if cosine <= c.cosines[stockNeighbors-1] || slices.Contains(c.nodes[:c.count], node) {
		return
	}
	c.count = min(c.count+1, stockNeighbors)
	at := c.count - 1
	for ; at > 0 && c.cosines[at-1] < cosine; at-- {
		c.nodes[at], c.cosines[at] = c.nodes[at-1], c.cosines[at-1]
	}
	c.nodes[at], c.cosines[at] = node, cosine
}

// originality is 1 for an ordinary document and falls for boilerplate, which
// would otherwise make the most coherent threads of all.
func originality(j *job.Job, c *text.Corpus, g *path.Graph, cosine []float64) ([]float64, error) {
	start, target, _ := g.Edges()
	near := make([]closest, g.Nodes())
	for node := int32(0); int(node) < len(near) && j.Err() == nil; node++ {
		for e := start[node]; e < start[node+1]; e++ {
			if other := target[e]; other != node {
				near[node].offer(other, float32(cosine[e]))
				near[other].offer(node, float32(cosine[e]))
			}
		}
	}
	quality := make([]float64, g.Nodes())
	return quality, eachNode(j, c, func(probe *text.Probe, node int32) {
		quality[node] = 1
		if terms, _ := c.Vector(node); len(terms) > titleTerms {
			stock := probe.Stock(node, near[node].nodes[:near[node].count]) / stockNeighbors
			quality[node] = max(weakest, math.Pow(min(1, (1-stock)/(1-usualStock)), stockPower))
		}
	})
}
