package chain

import (
	"math"
	"math/rand/v2"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// law weighs a selection by its number of members, over one unbroken stretch
// of sizes. Passengers are summed out: the weight of n members is that of all
// the ways to add passengers to them.
type law struct {
	first      int       // the fewest members that have weight
	logWeight  []float64 // from first on
	shrink     []float64 // the ratio of each weight to the one after, listed with the latter
	passengers []float64 // their mean number, from first on
	// worth is, from first on, how much of a cover's weight sets a needed member
	// above the common part of the scores. It is nil if there is no such part.
	worth    []float64
	entities float64 // passengers included
	// free is the cumulative distribution of members, from first on, if no item
	// had to be covered; logFree is the weight of all those selections.
	free    []float64
	logFree float64
	// decay is the constant ratio of weights, or zero if there is none.
	decay   float64
	stretch stretch
	// steepest is the most, in logarithms, that one more member costs.
	steepest float64
	// detourBeta is a penalty under which a fair share of selections are covers. The pilot finds it.
	detourBeta float64
}

func (l *law) last() int { return l.first + len(l.logWeight) - 1 }

func (l *law) worthAt(size int) float64 {
	if l.worth == nil {
		return 1
	}
	return l.worth[size-l.first]
}

func (l *law) drawFree(random *rand.Rand) int {
	return l.first + min(len(l.free)-1, sort.SearchFloat64s(l.free, random.Float64()))
}

// stretch is a range of cover sizes, passengers included.
type stretch struct {
	weights  sets.Weights
	from, to int
}

// stretches cuts the sizes at every gap or valley in the weights, which a walk
// could not cross, and keeps the parts that are known to hold a cover.
func stretches(p *sets.Problem) []stretch {
	const valley = 2
	w, entities := p.Weights, entityCount(p)
	if w.BySize == nil {
		return []stretch{{w, 0, entities}}
	}
	var parts []stretch
	for size := 0; size <= min(entities, len(w.BySize)-1); size++ {
		if w.BySize[size] == 0 {
			continue
		}
		from := size
		for size < min(entities, len(w.BySize)-1) && w.BySize[size+1] > 0 &&
			(size == from || w.Log(size-1)-2*w.Log(size)+w.Log(size+1) < valley) {
			size++
		}
		if size >= len(p.Smallest) {
			parts = append(parts, stretch{w, from, size})
		}
	}
	return parts
}

// leastSize is the size below which the covers weigh nothing to speak of.
// The share of selections that cover only grows with their size.
func leastSize(parts []stretch, entities int) float64 {
	logMass := func(part stretch, size int) float64 { return part.weights.Log(size) + sets.LogChoose(entities, size) }
	if w := parts[0].weights; w.BySize == nil {
		mean := float64(entities) * w.Decay / (1 + w.Decay)
		return max(0, mean-math.Sqrt(2*negligible*mean))
	}
	least, most := 0, math.Inf(-1)
	for _, part := range parts {
		for size := part.from; size <= part.to; size++ {
			most = max(most, logMass(part, size))
		}
	}
	for i := len(parts) - 1; i >= 0; i-- {
		for size := parts[i].to; size >= parts[i].from; size-- {
			if logMass(parts[i], size) > most-negligible {
				least = size
			}
		}
	}
	return float64(least)
}

// newLaw sums the passengers out of a stretch of sizes.
func newLaw(j *job.Job, part stretch, entities, passengers, items int) (*law, error) {
	l := &law{stretch: part, first: max(0, part.from-passengers)}
	last := min(entities, part.to)
	if part.weights.BySize == nil {
		// Beyond an irredundant cover, members join independently of each other.
		l.decay = part.weights.Decay
		mean := float64(entities) * l.decay / (1 + l.decay)
		last = min(last, items+negligible+int(mean+math.Sqrt(4*negligible*mean)))
	}
	if err := j.Afford("the estimator", 24*float64(last-l.first)); err != nil {
		return nil, err
	}
	var terms []float64
	for members := l.first; members <= last; members++ {
		if err := j.Err(); err != nil {
			return nil, err
		}
		logWeight, mean := part.weights.Log(members), float64(passengers)*l.decay/(1+l.decay)
		if l.decay > 0 {
			logWeight += float64(passengers) * math.Log1p(l.decay)
		} else {
			var fewest int
			fewest, terms, logWeight = part.passengerOdds(members, passengers, terms)
			for i, share := range terms {
				mean += share * float64(fewest+i)
			}
		}
		previous := logWeight
		if members > l.first {
			previous = l.logWeight[len(l.logWeight)-1]
		}
		l.shrink, l.steepest = append(l.shrink, math.Exp(previous-logWeight)), max(l.steepest, previous-logWeight)
		l.logWeight, l.passengers = append(l.logWeight, logWeight), append(l.passengers, mean)
		l.free = append(l.free, logWeight+sets.LogChoose(entities, members))
	}
	l.logFree = normalise(l.free)
	floats.CumSum(l.free, l.free)
	l.entities, l.worth = float64(entities+passengers), l.worths(passengers)
	return l, nil
}

func (l *law) worths(passengers int) []float64 {
	worth := make([]float64, len(l.logWeight))
	for i := len(worth) - 1; i >= 0; i-- {
		switch {
		case l.decay > 0:
			worth[i] = 1 / (1 + l.decay)
		case passengers > 0:
			// Swapping a member for an absent passenger keeps the weight, unless the member is needed.
			worth[i] = 1 - l.passengers[i]/float64(passengers)
		case l.first > 1 || l.shrink[i] < 1:
			return nil
		case i == len(worth)-1:
			worth[i] = 1
		default:
			// The covers in which an entity is redundant are those without it, one
			// size up. Unrolling that gives the alternating sum of the weights.
			worth[i] = 1 - worth[i+1]/l.shrink[i+1]
		}
	}
	return worth
}

// passengerOdds gives the distribution of the number of passengers that join
// some members, from fewest on, and the logarithm of their summed weight.
func (s stretch) passengerOdds(members, passengers int, buffer []float64) (fewest int, shares []float64, logWeight float64) {
	from, to := max(0, s.from-members), min(passengers, s.to-members)
	term := func(count int) float64 { return s.weights.Log(members+count) + sets.LogChoose(passengers, count) }
	if to-from > 1000 {
		// A stretch has no deep valley, so only the terms around its peak count.
		peak := from + sort.Search(to-from, func(i int) bool { return term(from+i+1) < term(from+i) })
		floor := term(peak) - 2*negligible
		to = peak + sort.Search(to-peak, func(i int) bool { return term(peak+i) < floor })
		from += sort.Search(peak-from, func(i int) bool { return term(from+i) > floor })
	}
	shares = buffer[:0]
	for count := from; count <= to; count++ {
		shares = append(shares, term(count))
	}
	return from, shares, normalise(shares)
}

// normalise turns logarithms into shares, in place, and returns the logarithm of their sum.
func normalise(logs []float64) float64 {
	most, sum := floats.Max(logs), 0.0
	if math.IsInf(most, -1) {
		clear(logs)
		return most
	}
	for i, value := range logs {
		logs[i] = math.Exp(value - most)
		sum += logs[i]
	}
	floats.Scale(1/sum, logs)
	return most + math.Log(sum)
}
