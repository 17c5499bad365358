package story

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/dpp"
	"github.com/sqlite-gamut/gamut/engine/internal/partial"
	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
)

const (
	// A thread is worth the mean, over its steps, of the logarithms of its works'
	// qualities and its links' cosines, plus cohesionPower times that of the mean
	// cosine of all its pairs. Good links alone let it wander off its subject.
	cohesionPower = 1.2
	// The best few of anything have a higher mean than the best many. A thread is also worth
	// lengthPower times the logarithm of its length, which about makes up for that.
	lengthPower, longerLengths = 1.0, 6
	// What is left of the quality of a work on an earlier thread's subject, and of one on that thread.
	sameSubject, sameWork = 0.2, 1e-3
	// The logarithms of citation counts have a standard deviation of about 1. A user's
	// numbers are raised to the power that brings theirs into this range.
	leastSpread, mostSpread = 0.5, 1.5
	// A round compares the best threads through the best works: anchorsPerRound of them, and a few more
	// for each thread that it adds. It looks no further than mostAnchors for works that are on one.
	anchorsPerRound, anchorsPerThread, mostAnchors = 256, 8, 1 << 16
	// Each round traces the whole graph, so a large set takes several threads from each.
	mostTracings = 16
	// copyReach is how many steps back a thread is checked for a near-duplicate.
	copyReach = 8
)

// Threads picks o.K paths through the works that matter, each on one subject and
// each on another; all the paths, if there are fewer. Node i is document i. The
// paths come with their qualities and gains at focus 1, under Weigh if the documents
// are compared by their text. o.Focus is ignored.
func Threads(j *job.Job, docs Documents, g *path.Graph, n Network, o path.Options) ([]path.Choice, error) {
	if docs.Len() != g.Nodes() {
		return nil, fmt.Errorf("the documents do not match the graph's %d nodes", g.Nodes())
	}
	if err := dpp.CheckRange("k", o.K, 1, dpp.MaxK); err != nil {
		return nil, err
	}
	space, err := newSpace(j, docs)
	if err != nil {
		return nil, err
	}
	var features *dpp.Features
	if docs.Vectors != nil {
		features, err = docs.Vectors.Project(j, o.Dim, o.Seed)
	} else if g, err = Weigh(j, docs.Text, g, n); err == nil {
		features, _, err = Features(j, docs.Text, o)
	}
	if err != nil {
		return nil, err
	}
	o.Focus, o.Dim = 1, 0
	t := &threader{space: space, Network: n, options: o}
	if t.graph, err = t.searchGraph(j, g); err != nil {
		return nil, err
	}
	if err := t.pick(j); err != nil {
		return nil, err
	}
	if len(t.threads) < o.K {
		// Few paths are the best through any node. This search can list them all.
		listed, err := path.Best(j, t.graph, features, o)
		if err != nil && len(t.threads) == 0 {
			return nil, err
		}
		for _, choice := range listed {
			if len(t.threads) < o.K && !t.has(choice.Nodes) {
				t.threads = append(t.threads, choice.Nodes)
			}
		}
	}
	paths := make([]path.Path, len(t.threads))
	for i, nodes := range t.threads {
		paths[i] = g.Path(nodes, 1)
	}
	return path.Choose(j, features, paths, o.K)
}

// threader is one run of Threads.
type threader struct {
	*space
	Network
	options path.Options
	graph   *path.Graph
	threads [][]int32
	// left is the share of each node's quality that the threads so far leave it.
	left []float64
}

func (t *threader) has(nodes []int32) bool {
	return slices.ContainsFunc(t.threads, func(other []int32) bool { return slices.Equal(nodes, other) })
}

// searchGraph puts the user's numbers on the scale of the defaults, and supplies those for embeddings.
func (t *threader) searchGraph(j *job.Job, g *path.Graph) (*path.Graph, error) {
	start, target, weight := g.Edges()
	if err := j.Afford("weighing the edges", float64(g.Bytes())+16*float64(len(weight))); err != nil {
		return nil, err
	}
	weight, quality := slices.Clone(weight), slices.Clone(g.Quality())
	var given [][]float64
	if !t.FillWeights && len(weight) > 0 {
		given = append(given, weight)
	}
	if !t.FillQualities && len(quality) > 0 {
		given = append(given, quality)
	}
	rescale(given)
	if t.Vectors != nil && t.FillWeights {
		if t.FillQualities {
			quality = importance(g, t.Dated)
		}
		err := j.Ranges(g.Nodes(), docsPerTask, func(_, from, to int) error {
			row := make([]float64, t.terms)
			for node := from; node < to; node++ {
				clear(row)
				vec.AddWide(row, t.of[node].weights)
				for e := start[node]; e < start[node+1]; e++ {
					weight[e] = max(weakest, vec.DotMixed(t.of[target[e]].weights, row))
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return g.Reweighted(j, weight, quality)
}

// rescale raises lists of numbers to one power, and makes the largest of each 1.
func rescale(lists [][]float64) {
	const leastLog = -300 // keeps a product with further factors above zero
	variance := 0.0
	for _, values := range lists {
		logs := slices.DeleteFunc(slices.Clone(values), func(x float64) bool { return x == 0 })
		for i, x := range logs {
			logs[i] = math.Log(x)
		}
		_, own := vec.MeanVariance(logs)
		variance += own
	}
	spread, exponent := math.Sqrt(variance), 1.0
	if spread > 1e-9 {
		exponent = min(max(spread, leastSpread), mostSpread) / spread
	}
	for _, values := range lists {
		largest := math.Log(floats.Max(values))
		for i, x := range values {
			if x > 0 {
				values[i] = math.Exp(max(leastLog, exponent*(math.Log(x)-largest)))
			}
		}
	}
}

// pick adds the best thread, marks down the works that resemble it, and repeats.
func (t *threader) pick(j *job.Job) error {
	t.left = slices.Repeat([]float64{1}, t.graph.Nodes())
	perRound := (t.options.K + mostTracings - 1) / mostTracings
	for len(t.threads) < t.options.K {
		j.Report("following citations", float64(len(t.threads))/float64(t.options.K))
		ranked, err := t.candidates(j, perRound)
		if err != nil || len(ranked) == 0 {
			return err
		}
		first, taken := len(t.threads), map[int32]bool{}
		for _, nodes := range ranked {
			if len(t.threads) == min(first+perRound, t.options.K) {
				break
			}
			// Threads may have to share the ends that they were given.
			inner := slices.DeleteFunc(slices.Clone(nodes), t.isGiven)
			if !slices.ContainsFunc(inner, func(node int32) bool { return taken[node] }) && !t.has(nodes) {
				t.threads = append(t.threads, nodes)
				for _, node := range inner {
					taken[node] = true
				}
			}
		}
		if err := t.markDown(j, t.threads[first:]); err != nil {
			return err
		}
		// Where few threads are apart, the rounds would be many.
		if len(t.threads)-first < perRound/4 {
			return nil
		}
	}
	return nil
}

func (t *threader) isGiven(node int32) bool {
	return slices.Contains(t.options.From, node) || slices.Contains(t.options.To, node) || slices.Contains(t.options.Through, node)
}

// lengths gives the options to trace with. Over a range, the best path through a work
// is nearly always a short one, so a few of the longer lengths are traced as well.
func (t *threader) lengths() []path.Options {
	all, o := []path.Options{t.options}, t.options
	if o.Length > 0 {
		return all
	}
	shortest := max(o.MinLength, 2)
	longest := min(cmp.Or(o.MaxLength, path.MaxLength), shortest+longerLengths)
	for o.Length, o.MinLength, o.MaxLength = shortest+1, 0, 0; o.Length <= longest; o.Length++ {
		all = append(all, o)
	}
	return all
}

// candidates lists the best thread of all and the best through each of the best works, best first.
func (t *threader) candidates(j *job.Job, wanted int) ([][]int32, error) {
	quality := floats.MulTo(make([]float64, len(t.left)), t.left, t.graph.Quality())
	g, err := t.graph.Reweighted(j, nil, quality)
	if err != nil {
		return nil, err
	}
	anchors := upTo(len(quality))
	better := func(a, b int32) int { return cmp.Or(cmp.Compare(quality[b], quality[a]), cmp.Compare(a, b)) }
	if len(anchors) > mostAnchors {
		partial.Select(anchors, mostAnchors, func(a, b int32) bool { return better(a, b) < 0 })
		anchors = anchors[:mostAnchors]
	}
	slices.SortFunc(anchors, better)
	var threads [][]int32
	var worth []float64
	for _, o := range t.lengths() {
		tracer, err := path.Trace(j, g, o, nil)
		if err != nil {
			return nil, err
		}
		p, found := tracer.Best()
		for next, enough := 0, len(threads)+anchorsPerRound+anchorsPerThread*wanted; j.Err() == nil; next++ {
			if found && !t.has(p.Nodes) {
				threads, worth = append(threads, p.Nodes), append(worth, worthOf(p))
			}
			if next == len(anchors) || len(threads) > enough {
				break
			}
			p, found = tracer.Through(anchors[next])
		}
	}
	if t.FillWeights { // else the user's weights say which works belong together
		sums, err := t.sums(j, threads, total)
		if err != nil {
			return nil, err
		}
		for i, nodes := range threads {
			if worth[i] += cohesionPower * math.Log(cohesion(sums[i], len(nodes))); t.repeatsItself(nodes) {
				worth[i] += math.Log(weakest)
			}
		}
	}
	order := upTo(len(threads))
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(worth[b], worth[a]) })
	return subset(threads, order), j.Err()
}

// worthOf takes the means over works and over links apart, since a path has one link fewer.
func worthOf(p path.Path) float64 {
	links, length := 0.0, float64(len(p.Nodes))
	for _, weight := range p.Weights {
		links += math.Log(weight)
	}
	return (p.LogQuality-links)/length + links/max(length-1, 1) + lengthPower*math.Log(length)
}

// cohesion is the mean cosine over all pairs of n unit vectors with the given sum.
func cohesion(sum vector, n int) float64 {
	if n == 1 {
		return 1
	}
	return max(weakest, (vec.SumSquares(sum.weights)-float64(n))/float64(n*(n-1)))
}

func (t *threader) repeatsItself(nodes []int32) bool {
	for step := 2; step < len(nodes) && t.Text != nil; step++ {
		for _, earlier := range nodes[max(0, step-copyReach) : step-1] {
			if doc := nodes[step]; doc != earlier && t.Text.NearDuplicates(earlier, doc, t.Text.Cosine(earlier, doc)) {
				return true
			}
		}
	}
	return false
}

// markDown lowers each work by how much it resembles a thread, next to how much
// that thread's works resemble each other.
func (t *threader) markDown(j *job.Job, threads [][]int32) error {
	sums, err := t.sums(j, threads, total)
	if err != nil {
		return err
	}
	usual := make([]float64, len(threads))
	for i, nodes := range threads {
		usual[i] = float64(len(nodes)) * cohesion(sums[i], len(nodes))
		for _, node := range nodes {
			t.left[node] = max(t.left[node]*sameWork, math.Pow(sameWork, mostTracings))
		}
	}
	return t.products(j, t.of, sums, func(node, first int, dots []float32) {
		for i, dot := range dots {
			likeness := min(1, max(0, float64(dot)/usual[first+i]))
			t.left[node] = min(t.left[node], 1-(1-sameSubject)*likeness*likeness)
		}
	})
}
