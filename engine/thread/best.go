package thread

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/text"
)

const (
	// mostWitnesses bounds the nodes on which coverage is measured.
	mostWitnesses = 4096
	// Where the text sets the weights, their scale is known: a path's merit is
	// coherenceWorth times a mean of its cosines.
	coherenceWorth    = 3.3
	cohesionShare     = 1.0 / 3
	textCoverageWorth = 3.2
	// A user's weights have any scale. They are brought to this standard
	// deviation of merit, and coverage does little more than break ties.
	meritSpread        = 0.5
	givenCoverageWorth = 1
)

// Set is the outcome of Best.
type Set struct {
	// Paths come most valuable first, with the qualities and gains that the
	// model gives them at Focus.
	Paths []path.Choice
	Focus float64
}

// Best picks o.K paths that are heavy, unlike each other and, with vector
// features, typical of the nodes; all the paths, if there are fewer. It sets its
// own focus and ignores o.Focus. The result is the same if all weights and
// qualities are raised to one power.
func Best(j *job.Job, g *path.Graph, features *dpp.Features, o path.Options) (Set, error) {
	features, err := features.Project(j, o.Dim, o.Seed)
	if err != nil {
		return Set{}, err
	}
	s := search{graph: g, space: featureSpace(features), options: o}
	return s.best(j, g, features)
}

// BestOfText is Best with text features. g is the graph as the user gave it,
// and the paths carry the weights and qualities that Weigh would fill in.
func BestOfText(j *job.Job, c *text.Corpus, g *path.Graph, fill Defaults, o path.Options) (Set, error) {
	w, err := weigh(j, c, g, fill)
	if err != nil {
		return Set{}, err
	}
	features, _, err := Features(j, c, o)
	if err != nil {
		return Set{}, err
	}
	s := search{graph: w.forSearch, space: textSpace(c), options: o, cosines: fill.Weights && fill.Qualities}
	if fill.Qualities {
		s.unworthy = boilerplate
	}
	if fill.Weights {
		s.corpus, s.probe = c, c.NewProbe()
	}
	return s.best(j, w.full, features)
}

// search is one request for a set of paths.
type search struct {
	graph   *path.Graph
	space   space
	options path.Options
	// corpus and probe are set where a path should not hold near-duplicates.
	corpus   *text.Corpus
	probe    *text.Probe
	disjoint bool
	// cosines is set where the weights are cosines, whose scale is known.
	cosines bool
	// unworthy is the quality up to which a node is not worth covering.
	unworthy float64
}

func (s search) best(j *job.Job, reported *path.Graph, features *dpp.Features) (Set, error) {
	s.options.Focus, s.options.Dim = 1, 0
	p, err := s.gather(j)
	if err != nil {
		return Set{}, err
	}
	if len(p.paths) < 16*s.options.K {
		if err := s.widen(j, p, features); err != nil {
			return Set{}, err
		}
	}
	chosen, focus, err := s.choose(j, p.paths)
	if err != nil || len(chosen) == 0 {
		return Set{Focus: focus}, err
	}
	for i := range chosen {
		chosen[i] = reported.Path(chosen[i].Nodes, focus)
	}
	ranked, err := path.Choose(j, features, chosen, len(chosen))
	return Set{ranked, focus}, err
}

// widen adds paths that are not the best through any node. If there are still
// too few, it falls back on the search that can list them all.
func (s search) widen(j *job.Job, p *pool, features *dpp.Features) error {
	drawn, err := path.Draw(j, s.graph, s.options, 8*s.options.K)
	for _, candidate := range drawn {
		p.add(candidate)
	}
	if err != nil || len(p.paths) >= 2*s.options.K {
		return err
	}
	listed, err := path.Best(j, s.graph, features, s.options)
	for _, choice := range listed {
		p.add(choice.Path)
	}
	return err
}

// choose picks the set, and the focus that turned log qualities into merits.
func (s search) choose(j *job.Job, candidates []path.Path) (chosen []path.Path, focus float64, err error) {
	if len(candidates) == 0 {
		return nil, 1, nil
	}
	var witnesses []int32
	if s.space.covers {
		witnesses = sample(s.graph, s.unworthy, mostWitnesses, s.options.Seed)
	}
	v, err := newSurvey(j, s.space, candidates, witnesses)
	if err != nil {
		return nil, 0, err
	}
	merit, focus := s.merits(candidates, v)
	c := chooser{survey: v, coverageWorth: givenCoverageWorth, k: s.options.K, merit: merit}
	if s.cosines {
		c.coverageWorth = textCoverageWorth
	}
	if s.disjoint {
		c.clashes = func(a, b int) bool {
			return slices.ContainsFunc(candidates[a].Nodes, func(node int32) bool { return slices.Contains(candidates[b].Nodes, node) })
		}
	}
	picks, err := c.choose(j)
	for _, pick := range picks {
		chosen = append(chosen, candidates[pick])
	}
	return chosen, focus, err
}

// merits puts the candidates' qualities on the chooser's scale. focus is the
// merit that the best one gains for each unit of log quality.
func (s search) merits(candidates []path.Path, v *survey) (merit []float64, focus float64) {
	merit = make([]float64, len(candidates))
	for i, candidate := range candidates {
		merit[i] = candidate.LogQuality
	}
	if !s.cosines {
		focus = evenFocus(merit)
		floats.Scale(focus, merit)
		return merit, focus
	}
	// The geometric mean of the links feels a single weak one. Cohesion keeps a
	// path from wandering, link by good link, from one subject to another.
	hops := float64(max(s.options.Length-1, 1))
	for i := range merit {
		merit[i] = coherenceWorth * math.Exp((1-cohesionShare)*merit[i]/hops) * math.Pow(v.cohesion[i], cohesionShare)
	}
	return merit, (1 - cohesionShare) * floats.Max(merit) / hops
}

// evenFocus scales log qualities to a set spread. Paths far below the median are
// out of the running, and must not flatten the differences among the rest.
func evenFocus(logQuality []float64) float64 {
	sorted := slices.Sorted(slices.Values(logQuality))
	median, best := sorted[(len(sorted)-1)/2], sorted[len(sorted)-1]
	noise := 1e-9 * (1 + math.Abs(best))
	if lead := best - median; lead > noise {
		for i, x := range sorted {
			sorted[i] = max(x, median-lead)
		}
	}
	if spread := stat.PopStdDev(sorted, nil); spread > noise {
		return min(meritSpread/spread, dpp.MaxFocus)
	}
	return 1
}
