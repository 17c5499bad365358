package thread

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
)

// standing is how a set of threads does. Each field is a sum: over the threads,
// their pairs or the documents.
type standing struct {
	// links is of the threads' mean link cosines. coherence marks them down for stock phrasing.
	links, coherence float64
	logMerit         float64
	redundancy       float64
	coverage         float64
}

func (s standing) plus(t standing) standing {
	return standing{s.links + t.links, s.coherence + t.coherence, s.logMerit + t.logMerit, s.redundancy + t.redundancy, s.coverage + t.coverage}
}

// strand is a path through a neighbourhood.
type strand struct {
	members []int32
	// alone is the part of a standing that does not depend on the other strands.
	alone standing
	// norm is the length of the sum of its documents.
	norm float64
	// reach is its centroid's cosine with each column.
	reach []int16
}

// ensemble is a queue of strands, laid out so that one more is quick to try.
type ensemble struct {
	*neighborhood
	strands []strand
	total   standing // without coverage
	nearest []int16  // the highest reach in each column
	overlap []int32  // the sum of the reaches to each member
	uses    []int16  // of each member
	offsets []int
}

// newEnsemble also returns the paths' standing.
func newEnsemble(n *neighborhood, paths [][]int32) (e *ensemble, all standing) {
	e = &ensemble{neighborhood: n, nearest: make([]int16, n.columns), overlap: make([]int32, n.inner), uses: make([]int16, n.inner)}
	for _, members := range paths {
		s := strand{members: slices.Clone(members), reach: make([]int16, n.columns)}
		all = e.with(&s)
		all.coverage = e.cover(&s)
		e.push(s)
	}
	return e, all
}

// with is the standing if s joined, but for coverage. It sets s.alone and s.norm.
func (e *ensemble) with(s *strand) standing {
	links, pairs, overlap := 0, 0, 0
	product, logQuality := 1.0, 0.0
	for step, member := range s.members {
		row := e.row(member)
		for _, earlier := range s.members[:step] {
			pairs += int(row[earlier])
		}
		if step > 0 {
			link := row[s.members[step-1]]
			links, product = links+int(link), product*max(float64(link)/e.unit, weakest)
		}
		overlap, logQuality = overlap+int(e.overlap[member]), logQuality+e.logQuality[member]
	}
	length := float64(len(s.members))
	hops, square := length-1, length+2*float64(pairs)/e.unit
	s.norm = math.Sqrt(square)
	s.alone.links = float64(links) / e.unit / hops
	s.alone.coherence = s.alone.links * math.Exp(logQuality/hops)
	s.alone.logMerit = logTextMerit((math.Log(product)+logQuality)/hops, cohesion(square, length))
	joined := e.total.plus(s.alone)
	joined.redundancy += float64(overlap) / e.unit / s.norm
	return joined
}

// cover is the coverage if s joined. It sets s.reach.
func (e *ensemble) cover(s *strand) float64 {
	e.offsets = e.offsets[:0]
	for _, member := range s.members {
		e.offsets = append(e.offsets, int(member)*e.columns)
	}
	factor := int16(math.MaxInt16 / s.norm)
	members := vec.Envelope(s.reach[:e.inner], e.nearest, e.cosines, e.offsets, factor)
	outsiders := vec.Envelope(s.reach[e.inner:], e.nearest[e.inner:], e.cosines[e.inner:], e.offsets, factor)
	return (float64(members) + e.outsiderWeight*float64(outsiders)) / e.unit
}

// push adds a strand that has been through with and cover.
func (e *ensemble) push(s strand) {
	e.strands = append(e.strands, s)
	e.account(s, 1)
	for column, reach := range s.reach {
		e.nearest[column] = max(e.nearest[column], reach)
	}
}

// pop takes out the oldest strand.
func (e *ensemble) pop() strand {
	s := e.strands[0]
	e.strands = slices.Delete(e.strands, 0, 1)
	e.account(s, -1)
	for column, reach := range s.reach {
		if reach == e.nearest[column] {
			next := int16(0)
			for i := range e.strands {
				next = max(next, e.strands[i].reach[column])
			}
			e.nearest[column] = next
		}
	}
	return s
}

// account adds or takes back what a strand costs the others. The total is summed
// afresh, or rounding would pile up.
func (e *ensemble) account(changed strand, sign int16) {
	for member, reach := range changed.reach[:e.inner] {
		e.overlap[member] += int32(sign * reach)
	}
	for _, member := range changed.members {
		e.uses[member] += sign
	}
	e.total = standing{}
	for _, s := range e.strands {
		overlap := int32(0)
		for _, member := range s.members {
			overlap += e.overlap[member] - int32(s.reach[member])
		}
		e.total = e.total.plus(s.alone)
		e.total.redundancy += float64(overlap) / e.unit / s.norm / 2
	}
}

// byShare lists the paths, those that supply most of the coverage first.
func (e *ensemble) byShare() (paths [][]int32) {
	share, order := make([]float64, len(e.strands)), make([]int, len(e.strands))
	for i, s := range e.strands {
		for column, reach := range s.reach {
			if reach == e.nearest[column] {
				share[i] -= float64(reach) * e.weight(column)
			}
		}
	}
	floats.ArgsortStable(share, order)
	for _, i := range order {
		paths = append(paths, e.strands[i].members)
	}
	return paths
}
