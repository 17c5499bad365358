package thread

import (
	"cmp"
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/text"
)

// These bound the table of cosines to 24 MB.
const (
	mostMembers   = 2560
	mostOutsiders = 2048
)

const (
	onward = iota
	backward
)

// neighborhood is the part of the graph that good paths run through. Its members
// are known by their places in nodes.
type neighborhood struct {
	nodes      []int32
	logQuality []float64
	// next[direction][member] lists the members one edge away, closest first.
	next [2][][]int32
	// barred[direction][member] is set if a path may not end there.
	barred [2][]bool
	// paths are those that the members came from.
	paths [][]int32

	// cosines has a row for each member. Its first inner columns are the members,
	// and the rest a sample of the outsiders, each standing for outsiderWeight.
	cosines        []int16
	inner, columns int
	outsiderWeight float64
	// unit is a cosine of 1, so that a path's rows add up without overflow.
	unit float64
}

// newNeighborhood takes in as many of the paths as fit, in order.
func (s search) newNeighborhood(j *job.Job, paths []path.Path) (*neighborhood, error) {
	n := &neighborhood{unit: float64(math.MaxInt16 / s.options.Length)}
	place := slices.Repeat([]int32{-1}, s.graph.Nodes())
	for _, p := range paths {
		if len(n.nodes) >= mostMembers {
			break
		}
		members := make([]int32, len(p.Nodes))
		for step, node := range p.Nodes {
			if place[node] < 0 {
				place[node], n.nodes = int32(len(n.nodes)), append(n.nodes, node)
				n.logQuality = append(n.logQuality, math.Log(s.graph.Quality()[node]))
			}
			members[step] = place[node]
		}
		n.paths = append(n.paths, members)
	}
	outside := slices.Clone(s.graph.Quality())
	for _, node := range n.nodes {
		outside[node] = 0
	}
	outsiders, population := sample(outside, s.unworthy, mostOutsiders, s.options.Seed)
	n.outsiderWeight = float64(population) / float64(max(len(outsiders), 1))
	if err := n.compare(j, s.corpus, outsiders); err != nil {
		return nil, err
	}
	for direction, ends := range [2][]int32{onward: s.options.To, backward: s.options.From} {
		n.barred[direction] = slices.Repeat([]bool{ends != nil}, len(n.nodes))
		for _, node := range ends {
			if member := place[node]; member >= 0 {
				n.barred[direction][member] = false
			}
		}
	}
	return n, n.link(j, s.graph, place)
}

func (n *neighborhood) compare(j *job.Job, c *text.Corpus, outsiders []int32) error {
	n.inner = vec.Padded(len(n.nodes))
	n.columns = n.inner + vec.Padded(len(outsiders))
	if err := j.Afford("comparing the documents", 2*float64(len(n.nodes)*n.columns)); err != nil {
		return err
	}
	n.cosines = make([]int16, len(n.nodes)*n.columns)
	panels := make([]*text.Panel, min(len(n.nodes), j.Threads()))
	return j.Ranges(len(n.nodes), width, func(worker, from, to int) error {
		if panels[worker] == nil {
			panels[worker] = c.NewPanel()
		}
		panels[worker].Set(slices.Collect(slices.Chunk(n.nodes[from:to], 1)))
		var dots [width]float32
		scale := float32(n.unit)
		for part, nodes := range [][]int32{n.nodes, outsiders} {
			for i, node := range nodes {
				if i%256 == 0 && j.Err() != nil {
					return j.Err()
				}
				panels[worker].Dots(&dots, node)
				column := n.cosines[from*n.columns+part*n.inner+i:]
				for row, dot := range dots[:to-from] {
					column[row*n.columns] = int16(dot*scale + 0.5)
				}
			}
		}
		return nil
	})
}

// link keeps the edges between members, but for those of last resort.
func (n *neighborhood) link(j *job.Job, g *path.Graph, place []int32) error {
	start, target, weight := g.Edges()
	n.next = [2][][]int32{make([][]int32, len(n.nodes)), make([][]int32, len(n.nodes))}
	for a, node := range n.nodes {
		if err := j.Err(); err != nil {
			return err
		}
		for e := start[node]; e < start[node+1]; e++ {
			if b := place[target[e]]; b >= 0 && weight[e] > weakest {
				n.next[onward][a], n.next[backward][b] = append(n.next[onward][a], b), append(n.next[backward][b], int32(a))
			}
		}
	}
	return j.Ranges(len(n.nodes), 32, func(_, from, to int) error {
		for member := from; member < to; member++ {
			row := n.row(int32(member))
			for _, next := range n.next {
				slices.SortFunc(next[member], func(a, b int32) int { return cmp.Or(cmp.Compare(row[b], row[a]), cmp.Compare(a, b)) })
			}
		}
		return nil
	})
}

func (n *neighborhood) row(member int32) []int16 {
	return n.cosines[int(member)*n.columns:][:n.columns]
}

// weight is the number of documents that a column stands for.
func (n *neighborhood) weight(column int) float64 {
	if column < n.inner {
		return 1
	}
	return n.outsiderWeight
}

func (n *neighborhood) nodesAt(members []int32) []int32 {
	nodes := make([]int32, len(members))
	for i, member := range members {
		nodes[i] = n.nodes[member]
	}
	return nodes
}
