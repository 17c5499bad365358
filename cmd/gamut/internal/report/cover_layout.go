package report

import (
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

	mostHolders := 0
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

// layOutMatrix gives rows to the leaders and the best cover, and columns to the scarcest items that they hold.
func (g *group) layOutMatrix() {
	var rows []matrixRow
	var holdings [][]string
	inBest := func(e *entity) bool {
		return slices.ContainsFunc(g.Best.Members, func(m *member) bool { return m.key == e.key })
	}
	add := func(e *entity, items []string) {
		if !slices.ContainsFunc(rows, func(r matrixRow) bool { return r.key == e.key }) {
			rows, holdings = append(rows, matrixRow{entity: e, Total: len(items), InBest: inBest(e)}), append(holdings, items)
		}
	}
	for _, e := range g.Ranking {
		add(e.Alike[max(slices.IndexFunc(e.Alike, inBest), 0)], e.items)
	}
	for _, m := range g.Best.Members[:min(len(g.Best.Members), maxRanked/2)] {
		add(m.entity, m.items)
	}

	holders := map[string][]int{}
	for i, items := range holdings {
		for _, item := range items {
			holders[item] = append(holders[item], i)
		}
	}
	var columns []string
	for _, item := range g.scarcity {
		if len(columns) < maxColumns && (len(holders[item]) > 0 || len(g.scarcity) <= maxColumns) {
			columns = append(columns, item)
		}
	}
	for i := range rows {
		for _, item := range columns {
			rows[i].Holds = append(rows[i].Holds, slices.Contains(holders[item], i))
		}
	}
	g.Matrix = matrix{Items: columns, Rows: rows, Hidden: len(g.scarcity) - len(columns)}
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
