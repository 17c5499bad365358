package report

import (
	"maps"
	"math"
	"slices"
)

// matrix shows who holds which item.
type matrix struct {
	Items  []string
	Rows   []matrixRow
	Hidden int // items without a column
}

type matrixRow struct {
	*entity
	Holds  []bool
	Total  int
	InBest bool
}

// layOut turns a group's figures into lengths.
func (g *group) layOut() {
	g.SharedLead = len(g.Ranking) > 0 && len(g.Ranking[0].Alike) > 1 || len(g.Ranking) > 1 && g.Ranking[1].Rank == 1
	reach := 0.0
	for _, e := range g.Ranking {
		reach = max(reach, min(e.Score+e.Margin, 1))
		g.Estimated = g.Estimated || e.Margin > 0
	}
	if reach > 0 {
		step := roundStep(reach / 5)
		g.Scale = min(step*math.Ceil(reach/step), 1)
	}
	for _, e := range g.Ranking {
		e.Bar, e.Low, e.High = share(e.Score, g.Scale), share(e.Score-e.Margin, g.Scale), share(e.Score+e.Margin, g.Scale)
	}

	mostHolders := 5 // so that a single holder never looks like plenty
	for _, b := range g.Bottlenecks {
		mostHolders = max(mostHolders, b.Holders)
	}
	for i, b := range g.Bottlenecks {
		g.Bottlenecks[i].Bar = share(float64(b.Holders), float64(mostHolders))
	}

	// One decade is added so that a count of 1 still has a bar.
	mostDigits := 0.0
	for _, s := range g.Sizes {
		mostDigits = max(mostDigits, s.log10+1)
	}
	for i, s := range g.Sizes {
		g.Sizes[i].Bar = share(s.log10+1, mostDigits)
	}
	g.layOutMatrix()
}

// layOutMatrix gives rows to the leaders and the best cover, and columns to the scarcest items of each in turn.
func (g *group) layOutMatrix() {
	var rows []matrixRow
	inBest := func(e *entity) bool {
		return slices.ContainsFunc(g.Best.Members, func(m *member) bool { return m.key == e.key })
	}
	add := func(e *entity) {
		if !slices.ContainsFunc(rows, func(r matrixRow) bool { return r.key == e.key }) {
			rows = append(rows, matrixRow{entity: e, Total: len(e.items), InBest: inBest(e)})
		}
	}
	for _, e := range g.Ranking {
		standIn := max(slices.IndexFunc(e.Alike, inBest), 0)
		for i, named := range e.Alike {
			if e.Forced || i == standIn {
				add(named)
			}
		}
	}
	for _, m := range g.Best.Members[:min(len(g.Best.Members), maxRanked/2)] {
		add(m.entity)
	}

	place := make(map[string]int, len(g.scarcity))
	for i, item := range g.scarcity {
		place[item] = i
	}
	held := make([][]int, len(rows))
	for i, r := range rows {
		for _, item := range r.items {
			if at, known := place[item]; known {
				held[i] = append(held[i], at)
			}
		}
		slices.Sort(held[i])
	}
	shown := map[int]bool{}
	for turn := range maxColumns {
		if len(g.scarcity) <= maxColumns && turn < len(g.scarcity) {
			shown[turn] = true
		}
		for _, items := range held {
			if turn < len(items) && len(shown) < maxColumns {
				shown[items[turn]] = true
			}
		}
	}
	g.Matrix = matrix{Rows: rows, Hidden: len(g.scarcity) - len(shown)}
	for _, column := range slices.Sorted(maps.Keys(shown)) {
		g.Matrix.Items = append(g.Matrix.Items, g.scarcity[column])
		for i := range rows {
			rows[i].Holds = append(rows[i].Holds, slices.Contains(held[i], column))
		}
	}
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= x {
			return multiple * power
		}
	}
	return 10 * power
}
