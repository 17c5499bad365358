package gibbs

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

// Prior draws selections at beta 0, where they need cover nothing.
//
// Without a budget the draws are exact. With one they come by importance sampling
// with exponential tilting: each entity joins with odds exp(lift - price*cost).
type Prior struct {
	Weights *Weights
	// Size is that of a typical draw.
	Size int
	// LogAll is the logarithm of the weight of all selections, whatever they cost.
	LogAll float64
	// logTilted is that of the normaliser of the tilted draws.
	logTilted   float64
	cumulative  []float64 // of the sizes
	lift, price float64
}

// NewPrior prepares draws under the weights, whose first size is at most Entities.
func (m *Model) NewPrior(w *Weights) *Prior {
	p := &Prior{Weights: w}
	for size := w.First; size <= min(w.Last, m.Entities()); size++ {
		p.cumulative = append(p.cumulative, w.Log(size)+sets.LogChoose(m.Entities(), size))
	}
	p.LogAll, p.Size = floats.LogSumExp(p.cumulative), w.First+floats.MaxIdx(p.cumulative)
	for i, log := range p.cumulative {
		p.cumulative[i] = math.Exp(log - p.LogAll)
	}
	floats.CumSum(p.cumulative, p.cumulative)
	if m.cost != nil {
		m.tilt(p)
	}
	return p
}

// tilt finds the saddle point: the price at which the mean cost meets the
// budget, and the lift that equals the slope of the log weights at the mean size.
func (m *Model) tilt(p *Prior) {
	const classes, widestLog, halvings = 256, 60.0, 24
	// Sets of like cost are taken together. That can cost precision, but adds no bias.
	var counts, costs []float64
	for set, cost := range m.cost {
		if set == 0 || float64(cost) > costs[len(costs)-1]*(1+4.0/classes) {
			counts, costs = append(counts, 0), append(costs, float64(cost))
		}
		counts[len(counts)-1] += float64(m.Copies[set])
	}
	means := func() (size, cost float64) {
		for i, count := range counts {
			members := count / (1 + math.Exp(p.price*costs[i]-p.lift))
			size, cost = size+members, cost+members*costs[i]
		}
		return size, cost
	}
	bisect := func(tooLow func(float64) bool) {
		for x, step := 0.0, widestLog/2; step > widestLog/(1<<halvings); step /= 2 {
			if tooLow(x) {
				x += step
			} else {
				x -= step
			}
		}
	}
	bisect(func(lift float64) bool {
		p.lift = lift
		var size, cost float64
		bisect(func(logPrice float64) bool {
			p.price = math.Exp(logPrice)
			size, cost = means()
			return cost > float64(m.budget)
		})
		p.Size = int(math.Round(size))
		return int(size) < p.Weights.First || lift < p.Weights.Log(int(size)+1)-p.Weights.Log(int(size))
	})
	for set, cost := range m.cost {
		odds := p.lift - p.price*float64(cost)
		p.logTilted += float64(m.Copies[set]) * (max(0, odds) + math.Log1p(math.Exp(-math.Abs(odds))))
	}
}

// Draw loads a selection, and returns the logarithm of an unbiased estimate of
// the weight of all selections. That is -Inf if the draw failed.
func (c *Chain) Draw(p *Prior) float64 {
	if c.cost == nil {
		c.Load(p.Weights, nil)
		c.Fill(p.Weights.First + min(len(p.cumulative)-1, sort.SearchFloat64s(p.cumulative, c.Uniform())))
		return p.LogAll
	}
	// Few tilted draws land close to both limits, so one of many is kept: as many as a few milliseconds allow.
	const fewest, most, members = 16, 128, 100_000
	tries := min(most, max(fewest, members/(1+p.Size)))
	var kept, drawn Selection
	logSum := math.Inf(-1)
	for range tries {
		var cost int64
		if drawn, cost = c.drawTilted(p, drawn[:0]); cost > c.budget || !p.Weights.allows(len(drawn)) {
			continue
		}
		log := p.Weights.Log(len(drawn)) - p.lift*float64(len(drawn)) + p.price*float64(cost)
		if logSum = floats.LogSumExp([]float64{logSum, log}); c.Uniform() < math.Exp(log-logSum) {
			kept, drawn = drawn, kept
		}
	}
	c.Load(p.Weights, nil)
	for _, set := range kept {
		c.add(set)
	}
	return p.logTilted + logSum - math.Log(float64(tries))
}

// drawTilted skips ahead geometrically and thins, since the odds only fall as the costs rise.
func (c *Chain) drawTilted(p *Prior, drawn Selection) (_ Selection, cost int64) {
	for at, bound := -1.0, 1.0; bound > 0; {
		if at += 1 + math.Floor(math.Log1p(-c.Uniform())/math.Log1p(-bound)); !(at < float64(c.Entities())) {
			break
		}
		set := c.everyone[int(at)]
		chance := 1 / (1 + math.Exp(p.price*float64(c.cost[set])-p.lift))
		if c.Uniform()*bound < chance {
			drawn, cost = append(drawn, set), cost+c.cost[set]
		}
		bound, c.Steps = chance, c.Steps+60
	}
	return drawn, cost
}

// Fill adds random entities up to the given size, at most Entities, and reports whether the budget allowed that.
func (c *Chain) Fill(size int) bool {
	for c.size < size {
		candidates := c.affordable(c.everyone, (c.budget-c.spent)/int64(size-c.size))
		if len(candidates) <= c.size && !slices.ContainsFunc(candidates, func(set int32) bool { return c.copiesUsed(set) < c.Copies[set] }) {
			return false
		}
		if set := candidates[c.Below(len(candidates))]; !c.taken(set) {
			c.add(set)
		}
	}
	return true
}
