package path

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Method says how a set was drawn.
type Method string

const (
	// Exact sets follow the model's law, up to rounding.
	Exact Method = "exact"
	// MCMC sets are the last state of a Markov chain whose stationary law is the model's.
	MCMC Method = "mcmc"
)

// Set is one draw. Its paths are ordered by falling quality, then by their nodes.
type Set struct {
	Paths []Path
	// LogDet is the logarithm of the set's weight.
	LogDet float64
	Method Method
}

// Model draws sets of paths. It is safe for concurrent use.
type Model struct {
	law       *law
	features  *dpp.Features
	projected bool
	// plan is for sets of Options.K; it is nil if that is zero.
	plan *plan
}

// plan is the way to draw sets of one size. It has either fill or listed.
type plan struct {
	law    *law
	method Method
	bytes  int64
	// fill leaves a set in the drawer's gram.
	fill func(d *drawer)
	// listed draws from paths, which are all there are.
	listed *dpp.Model
	paths  [][]int32
}

// Fit weighs the walks of a graph and prepares for sets of options.K, if that is
// not zero. If no such set exists, the error is a *dpp.RankError.
func Fit(j *job.Job, g *Graph, features *dpp.Features, options Options) (*Model, error) {
	dim, err := features.ProjectedDim(options.Dim, options.K)
	if err = cmp.Or(err, checkFeatures(g, features)); err != nil {
		return nil, err
	}
	m := &Model{projected: dim > 0}
	if m.law, err = newLaw(j, g, options); err != nil {
		return nil, err
	}
	if m.features, err = features.Project(j, dim, options.Seed); err != nil {
		return nil, err
	}
	if options.K != 0 {
		if m.plan, err = m.newPlan(j, options.K); err != nil {
			return nil, err
		}
		m.law = m.plan.law
	}
	return m, nil
}

// Bytes is the memory that the model holds, graph and features included.
func (m *Model) Bytes() int64 {
	bytes := m.law.bytes() + m.features.Bytes()
	if m.plan != nil {
		bytes += m.plan.bytes
	}
	return bytes
}

// newPlan takes the first method that works, cheapest first.
func (m *Model) newPlan(j *job.Job, k int) (*plan, error) {
	if err := dpp.CheckRange("k", k, 1, dpp.MaxK); err != nil {
		return nil, err
	}
	if m.law.logTotal() == never {
		return nil, m.law.noWalks(k)
	}
	l, length := m.law, m.law.Length
	if l.tooLong() {
		return nil, &dpp.RankError{K: k, Cause: fmt.Sprintf("the graph has only %d nodes, fewer than length=%d", len(l.quality), length), Remedy: "write repeats=allow or a smaller length"}
	}
	dim := min(m.features.Dim(), m.features.Len())
	hasKernel := dim <= dpp.CheapDim || !m.features.IsIdentity() && dim <= dpp.MaxDim
	// An exact method may cost a few times what the chain would.
	patience := min(k*max(3000, 100*length), 1<<24/length)
	first := patience
	if hasKernel {
		first = min(patience, 20*k*length)
	}
	d := l.newDrawer(j, m.features)
	if k <= dim && d.works(independently(k), first) {
		return &plan{law: l, method: Exact, fill: until(independently(k))}, nil
	}
	l, err := l.bothWays(j)
	if err != nil {
		return nil, err
	}
	// If few walks are paths, hardly any set of walks is a set of paths.
	if k <= dim && hasKernel && math.Pow(float64(d.paths)/float64(d.paths+d.repeaters), float64(k)) > 1e-4 {
		if p, err := m.spectralPlan(j, l, k, patience); p != nil || err != nil {
			return p, err
		}
	}
	candidates, err := gather(j, l, m.features, k, 0)
	if err != nil {
		return nil, err
	}
	if candidates.rank < k {
		return nil, m.rankError(candidates, k)
	}
	if candidates.complete && min(candidates.items.Len(), candidates.items.Dim()) <= dpp.CheapDim {
		return listedPlan(j, l, candidates)
	}
	return chainPlan(j, l, m.features, candidates)
}

// spectralPlan returns nil if the dual kernel does not work within patience.
func (m *Model) spectralPlan(j *job.Job, l *law, k, patience int) (*plan, error) {
	s, err := newSpectral(j, l, m.features, k)
	if s == nil || !l.newDrawer(j, m.features).works(s.attempt, patience) {
		return nil, cmp.Or(err, j.Err())
	}
	bytes := s.Bytes() + 4*int64(len(s.chances))
	if s.features != m.features {
		bytes += s.features.Bytes()
	}
	return &plan{law: l, method: Exact, bytes: bytes, fill: until(s.attempt)}, nil
}

func listedPlan(j *job.Job, l *law, all *pool) (*plan, error) {
	listed, err := dpp.FitItems(j, all.items, all.logWeight)
	if err != nil {
		return nil, err
	}
	return &plan{law: l, method: Exact, bytes: listed.Bytes() + all.bytes(), listed: listed, paths: all.paths}, nil
}

// Sample draws independent sets of k paths. Draw d depends only on the seed and d.
// Sets of another size than Options.K are prepared for anew on each call.
func (m *Model) Sample(j *job.Job, k, draws int, seed uint64) ([]Set, error) {
	err := cmp.Or(dpp.CheckRange("draws", draws, 1, dpp.MaxDraws), j.Afford("the draws", float64(draws)*float64(k)*pathBytes(m.law.Length)))
	p := m.plan
	if err == nil && (p == nil || k != m.law.K) {
		p, err = m.newPlan(j, k)
	}
	if err != nil {
		return nil, err
	}
	return m.sample(j, p, k, draws, seed)
}

func (m *Model) sample(j *job.Job, p *plan, k, draws int, seed uint64) (sets []Set, err error) {
	var listed [][]int32
	if p.listed != nil {
		if listed, err = p.listed.Sample(j, k, draws, seed); err != nil {
			return nil, err
		}
	}
	sets = make([]Set, draws)
	drawers := make([]*drawer, min(j.Threads(), draws))
	err = j.Each(draws, func(worker, draw int) error {
		if drawers[worker] == nil {
			drawers[worker] = p.law.newDrawer(j, m.features)
		}
		d := drawers[worker]
		if listed != nil {
			d.load(subset(p.paths, listed[draw]))
		} else {
			d.random = dpp.Stream(seed, 's', draw)
			p.fill(d)
		}
		sets[draw] = d.set(p.method)
		if draw%64 == 63 {
			j.Report("drawing", float64(draw+1)/float64(draws))
		}
		return j.Err()
	})
	if err != nil {
		return nil, err
	}
	return sets, nil
}

// set copies the paths out of the drawer's gram.
func (d *drawer) set(method Method) Set {
	set := Set{Paths: make([]Path, len(d.gram.members)), LogDet: d.gram.logDet(), Method: method}
	for i, m := range d.gram.members {
		set.Paths[i] = d.graph.Path(slices.Clone(m.nodes), d.Focus)
		set.LogDet += 2 * set.Paths[i].LogQuality
	}
	slices.SortFunc(set.Paths, func(a, b Path) int {
		return cmp.Or(cmp.Compare(b.LogQuality, a.LogQuality), slices.Compare(a.Nodes, b.Nodes))
	})
	return set
}

// noWalks explains a graph with no walk of the right length.
func (l *law) noWalks(k int) error {
	e := &dpp.RankError{K: k, Cause: fmt.Sprintf("no path has length=%d", l.Length), Remedy: "check that the edges join usable nodes"}
	if l.From != nil || l.To != nil {
		e.Cause += " and the ends that from and to allow"
		e.Remedy = "try another length, or allow more nodes in from and to"
	}
	for r := l.Length - 2; r >= 0; r-- {
		if slices.ContainsFunc(allowed(l.forward.ahead[r], l.From, 0), func(m mass) bool { return m != 0 }) {
			e.Remedy = fmt.Sprintf("the longest below that has at most %d nodes, so try length=%d", r+1, r+1)
			break
		}
	}
	return e
}

// rankError explains why the candidates cannot fill a set of k.
func (m *Model) rankError(p *pool, k int) error {
	e := &dpp.RankError{K: k, Possible: p.rank, Remedy: "use path_best, which goes past the rank"}
	length := m.law.Length
	switch {
	case len(p.paths) == 0:
		e.Cause = fmt.Sprintf("every walk of length=%d repeats a node", length)
		if !p.complete {
			e.Cause = fmt.Sprintf("a bounded search found no walk of length=%d that does not repeat a node", length)
		}
		e.Remedy = "write repeats=allow or a smaller length"
		if m.law.To == nil {
			e.Remedy += fmt.Sprintf(" (length=%d has a path)", p.deepest)
		}
	case p.complete && len(p.paths) == p.rank:
		e.Cause, e.Remedy = fmt.Sprintf("the number of paths of length=%d is %d", length, p.rank), "try another length"
	case p.complete || p.rank == m.features.Dim():
		e.Cause = fmt.Sprintf("the paths' features have rank %d", p.rank)
		if m.projected && p.rank == m.features.Dim() {
			e.Remedy = "raise dim"
		}
	default:
		e.Cause = fmt.Sprintf("the features of the paths that a bounded search found have rank %d", p.rank)
	}
	return e
}
