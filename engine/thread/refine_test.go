package thread

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/text"
	"github.com/sqlite-gamut/gamut/tests/generate"
)

func texts(seed uint64, documents int) (all []string) {
	for _, doc := range generate.Corpus(seed, documents, 40) {
		all = append(all, doc.Text)
	}
	return all
}

// linked joins generated documents to their likes, both ways, so the graph has cycles.
func linked(seed uint64, documents int) (*text.Corpus, *path.Graph) {
	c := must(text.Fit(background, texts(seed, documents), ""))
	links := must(c.Links(background, text.LinkOptions{MinSimilarity: 0.01, Neighbors: 6}))
	return c, must(path.NewGraph(background, path.Input{Nodes: c.Len(), Source: links.Source, Target: links.Target, Undirected: true}))
}

// standingOf follows the definitions, one pair of documents at a time.
func standingOf(c *text.Corpus, paths [][]int32) (s standing) {
	product := func(a, b []int32) (sum float64) {
		for _, x := range a {
			for _, y := range b {
				sum += c.Cosine(x, y)
			}
		}
		return sum
	}
	nearest := make([]float64, c.Len())
	for i, p := range paths {
		norm := math.Sqrt(product(p, p))
		for step, doc := range p[1:] {
			s.links += c.Cosine(p[step], doc) / float64(len(p)-1)
		}
		for _, other := range paths[:i] {
			s.redundancy += product(p, other) / norm / math.Sqrt(product(other, other))
		}
		for doc := range nearest {
			nearest[doc] = max(nearest[doc], product(p, []int32{int32(doc)})/norm)
		}
	}
	for _, cosine := range nearest {
		s.coverage += cosine
	}
	return s
}

func TestEnsembleKeepsItsStandingThroughSwaps(t *testing.T) {
	c, g := linked(1, 300)
	random := rand.New(rand.NewPCG(1, 0))
	for _, length := range []int{2, 5, longestRefined} {
		var paths []path.Path
		for range 12 {
			var nodes []int32
			for _, node := range random.Perm(c.Len())[:length] {
				nodes = append(nodes, int32(node))
			}
			paths = append(paths, path.Path{Nodes: nodes})
		}
		n := must(search{graph: g, corpus: c, options: path.Options{Length: length}}.newNeighborhood(background, paths))
		e, _ := newEnsemble(n, n.paths[:4])
		for next := 4; next < len(paths); next++ {
			s := e.pop()
			s.members = n.paths[next]
			got := e.with(&s)
			got.coverage = e.cover(&s)
			e.push(s)
			var held [][]int32
			for _, p := range paths[next-3 : next+1] {
				held = append(held, p.Nodes)
			}
			want := standingOf(c, held)
			for name, pair := range map[string][2]float64{
				"links": {got.links, want.links}, "redundancy": {got.redundancy, want.redundancy}, "coverage": {got.coverage, want.coverage},
			} {
				if !(math.Abs(pair[0]-pair[1]) < 0.002*(1+pair[1])) {
					t.Fatalf("length %d, swap %d: %s is %v, want %v", length, next, name, pair[0], pair[1])
				}
			}
		}
	}
}

func TestRefinedPathsKeepToTheRequest(t *testing.T) {
	c, g := linked(2, 900)
	var evens, thirds []int32
	for node := range int32(c.Len() / 3) {
		evens, thirds = append(evens, 2*node), append(thirds, 3*node)
	}
	for _, o := range []path.Options{{K: 1, Length: 4}, {K: 3, Length: 2}, {K: 4, Length: 5, From: evens, To: thirds}} {
		set := must(BestOfText(background, c, g, everything, o))
		if len(set.Paths) != o.K {
			t.Fatalf("%d paths, want %d", len(set.Paths), o.K)
		}
		for _, p := range set.Paths {
			distinct := slices.Compact(slices.Sorted(slices.Values(p.Nodes)))
			if len(distinct) != o.Length || slices.Contains(p.Weights, 0) ||
				o.From != nil && !slices.Contains(o.From, p.Nodes[0]) || o.To != nil && !slices.Contains(o.To, p.Nodes[o.Length-1]) {
				t.Errorf("%d paths of %d cannot include %v", o.K, o.Length, p.Nodes)
			}
		}
		if again := must(BestOfText(job.New(t.Context(), job.Limits{Threads: 1}), c, g, everything, o)); !reflect.DeepEqual(again, set) {
			t.Errorf("one thread gives %v, not %v", names(again), names(set))
		}
	}
}

// Each document has a reprint, and a path that returned to one would be the most coherent of all.
func TestRefinedPathsHoldNoReprints(t *testing.T) {
	original, g := linked(3, 500)
	n, input := int32(original.Len()), path.Input{Nodes: 2 * original.Len()}
	start, target, _ := g.Edges()
	for doc := range n {
		for _, next := range target[start[doc]:start[doc+1]] {
			input.Source, input.Target = append(input.Source, doc, doc, doc+n), append(input.Target, next, next+n, next)
		}
	}
	c := must(text.Fit(background, slices.Repeat(texts(3, 500), 2), ""))
	for _, p := range must(BestOfText(background, c, must(path.NewGraph(background, input)), everything, path.Options{K: 4, Length: 4})).Paths {
		for _, doc := range p.Nodes {
			if slices.Contains(p.Nodes, doc+n) {
				t.Errorf("%v holds document %d twice", p.Nodes, doc)
			}
		}
	}
}
