package sample

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/internal/vec"
	"github.com/sqlite-gamut/gamut/engine/path/internal/space"
)

// weighted is an importance sample of the paths: the total weight of any group of them is unbiased.
type weighted struct {
	paths     [][]int32
	particles []particle
}

// particle is the weight of a path, or of the start of one.
type particle struct {
	// logBoost is the part of logWeight that stands for other paths.
	logWeight, logBoost float64
	// family is the same, from 1, for paths that owe their place to the same luck. It is 0 for one that needed none.
	family int32
}

func (p particle) boosted(log float64) particle {
	return particle{p.logWeight + log, p.logBoost + log, p.family}
}

func (w *weighted) add(path []int32, p particle) {
	w.paths, w.particles = append(w.paths, path), append(w.particles, p)
}

// weights are rough, and relative to the largest.
func (w *weighted) weights() []float64 {
	weights := make([]float64, len(w.particles))
	for i, p := range w.particles {
		weights[i] = p.logWeight
	}
	roughWeights(weights)
	return weights
}

// effectiveSize is the number of independent paths that would err as much. It is the inverse of
// Chan and Lai's estimate of the relative variance: the sum of the families' squared shares.
func effectiveSize(weights []float64, particles []particle) float64 {
	shares := []float64{0}
	for i, p := range particles {
		if missing := int(p.family) + 1 - len(shares); missing > 0 {
			shares = append(shares, make([]float64, missing)...)
		}
		shares[p.family] += weights[i]
	}
	total := vec.Sum(shares)
	return total * total / floats.Dot(shares[1:], shares[1:])
}

// stratified resamples a stream: a uniform point in each unit of the running sum of chances picks an item.
type stratified struct {
	random               *rand.Rand
	running, unit, point float64
}

func newStratified(random *rand.Rand) stratified {
	return stratified{random: random, point: random.Float64()}
}

// next tells whether an item is kept, and the logarithm of the factor that makes up for its chance.
func (s *stratified) next(chance float64) (logBoost float64, kept bool) {
	if chance >= 1 {
		return 0, true
	}
	hits := 0.0
	for s.running += chance; s.point < s.running; s.point = s.unit + s.random.Float64() {
		hits, s.unit = hits+1, s.unit+1
	}
	if hits == 0 {
		return 0, false
	}
	return math.Log(hits / chance), true
}

// roughExp is exp(x) for x up to 0, or at most 7% more, by Schraudolph's interpolation between powers
// of two. It serves where a number only steers the sampling, and the weights make up for it.
func roughExp(x float64) float64 {
	if !(x > -700) {
		return 0
	}
	return math.Float64frombits(uint64(int64(x*(1<<52/math.Ln2)) + 1023<<52))
}

// roughLog is the logarithm of x, from 1 up, to within 0.006: a parabola joins the powers of two.
func roughLog(x float64) float64 {
	bits := math.Float64bits(x)
	fraction := float64(bits&(1<<52-1)) / (1 << 52)
	return math.Ln2 * (float64(int(bits>>52)-1023) + fraction + 0.3466*fraction*(1-fraction))
}

// roughWeights turns logarithms into numbers relative to the top one, and returns their sum.
func roughWeights(logs []float64) (top, sum float64) {
	top = space.Never
	for _, log := range logs {
		if log > top {
			top = log
		}
	}
	for i, log := range logs {
		logs[i] = roughExp(log - top)
		sum += logs[i]
	}
	return top, sum
}
