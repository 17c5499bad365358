package paper

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
)

const (
	defaultSeedsPerSet = 20
	mostDefaultSeeds   = 100_000
	// defaultSeedSteps cuts the default number of seeds short where each is costly.
	defaultSeedSteps = 400e6
)

// seeds holds distinct minimal covers, each ascending, in the order of their first sets.
type seeds struct {
	sets.Lists
	smallest int
	// from is the first seed that begins with each set or a later one.
	from []int32

	// The rest is set by aim.
	chances   lottery
	extra     map[int]lottery // how many entities to add, by a seed's size
	logWeight []float64       // by class
}

func (s *seeds) bytes() float64 { return 3*float64(s.Bytes()) + 48*float64(s.Len()) }

// drawSeeds makes minimal covers by removing sets in random order while the rest
// still cover. share is the part's share of the default steps, and inUse the memory of earlier seeds.
func drawSeeds(pace *sets.Pace, p *part, count int, share, inUse float64) (*seeds, error) {
	deadline := math.MaxInt
	if count == 0 {
		count = min(defaultSeedsPerSet*len(p.Copies), mostDefaultSeeds)
		deadline = pace.Steps + 1 + int(share*defaultSeedSteps)
	}
	order, holders := make([]int32, len(p.Copies)), make([]int32, p.Items)
	for set := range order {
		order[set] = int32(set)
	}
	var distinct sets.Interner
	var cover []int32
	for ; count > 0 && pace.Steps < deadline; count-- {
		// Every set goes until the rest only just cover, so it is enough to draw that rest, last set first.
		clear(holders)
		drawn := 0
		for open := p.Items; open > 0; drawn++ {
			other := drawn + p.random.IntN(len(order)-drawn)
			order[drawn], order[other] = order[other], order[drawn]
			items := p.Sets.At(int(order[drawn]))
			for _, item := range items {
				if holders[item]++; holders[item] == 1 {
					open--
				}
			}
			if err := pace.Step(2 + len(items)); err != nil {
				return nil, err
			}
		}
		cover = cover[:0]
		for _, set := range slices.Backward(order[:drawn]) {
			items := p.Sets.At(int(set))
			if slices.ContainsFunc(items, func(item int32) bool { return holders[item] == 1 }) {
				cover = append(cover, set)
				continue
			}
			for _, item := range items {
				holders[item]--
			}
		}
		slices.Sort(cover)
		distinct.Intern(cover)
		if err := pace.Job.Afford("the seed covers", inUse+(&seeds{Lists: distinct.Lists}).bytes()); err != nil {
			return nil, err
		}
	}
	return arrange(pace, &distinct.Lists, len(order))
}

func arrange(pace *sets.Pace, covers *sets.Lists, setCount int) (*seeds, error) {
	var firsts sets.Lists
	for i := range covers.Len() {
		firsts.Append(covers.At(i)[:1])
	}
	byFirst := firsts.Transpose(setCount)
	s := &seeds{from: byFirst.Start, smallest: math.MaxInt}
	for _, i := range byFirst.Values {
		cover := covers.At(int(i))
		s.Append(cover)
		s.smallest = min(s.smallest, len(cover))
		if err := pace.Step(8 + len(cover)); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// logChoices is the log of the number of minimal covers that a seed stands for: a copy of each of its sets.
func (s *seeds) logChoices(p *part, seed int) (sum float64) {
	for _, set := range s.At(seed) {
		if p.Copies[set] > 1 {
			sum += math.Log(float64(p.Copies[set]))
		}
	}
	return sum
}

// logWays counts, from the class of a seed of the given size upwards, the ways to add entities to it.
func logWays(p *part, b *blend, size int) (class int, ways []float64) {
	class, logWeight := b.classify(p, size)
	if b.decay > 0 {
		return 0, []float64{logWeight + float64(p.entities-size)*math.Log1p(b.decay)}
	}
	return class, logBinomials(p.entities-size, max(0, b.classes(p)-class))
}

// supersets counts, by class, each cover as often as it contains a seed.
func (s *seeds) supersets(pace *sets.Pace, p *part, b *blend) ([]float64, error) {
	var bySize []float64
	for seed := range s.Len() {
		size := len(s.At(seed))
		for len(bySize) <= size {
			bySize = append(bySize, logZero)
		}
		bySize[size] = logAdd(bySize[size], s.logChoices(p, seed))
		if err := pace.Step(4 * size); err != nil {
			return nil, err
		}
	}
	counts := slices.Repeat([]float64{logZero}, b.classes(p))
	for size := s.smallest; size < len(bySize); size++ {
		class, ways := logWays(p, b, size)
		for extra, logCount := range ways {
			counts[class+extra] = logAdd(counts[class+extra], bySize[size]+logCount)
		}
		if err := pace.Step(10 * len(ways)); err != nil {
			return nil, err
		}
	}
	return counts, nil
}

// aim prepares to draw (seed, superset) pairs in proportion to the given log weights by class.
func (s *seeds) aim(pace *sets.Pace, p *part, b *blend, logWeight []float64) error {
	s.logWeight, s.extra = logWeight, map[int]lottery{}
	logs := make([]float64, s.Len())
	for seed := range logs {
		size := len(s.At(seed))
		steps := 4 * size
		if _, known := s.extra[size]; !known {
			class, ways := logWays(p, b, size)
			for extra := range ways {
				ways[extra] += logWeight[class+extra]
			}
			s.extra[size], steps = newLottery(ways), steps+10*len(ways)
		}
		logs[seed] = s.logChoices(p, seed) + s.extra[size].logTotal
		if err := pace.Step(steps); err != nil {
			return err
		}
	}
	s.chances = newLottery(logs)
	return nil
}

// draw is the paper's RandomSample. A superset that has t copies of a seed's set
// could have grown from any of them; where the paper keeps it with probability 1/t, it counts 1/t here.
func (s *seeds) draw(p *part, b *blend) (seed int, logCount float64) {
	seed = s.chances.pick(p.random.Float64())
	cover := s.At(seed)
	p.reset(cover)
	if b.decay > 0 {
		p.takeEach(b.decay / (1 + b.decay))
	} else {
		p.growTo(len(cover)+s.extra[len(cover)].pick(p.random.Float64()), cover)
	}
	class, logWeight := b.classify(p, p.size)
	logCount = s.chances.logTotal - s.logWeight[class] - logWeight
	for _, set := range cover {
		if p.taken[set] > 1 {
			logCount -= math.Log(float64(p.taken[set]))
		}
	}
	return seed, logCount
}

// isFirst is the paper's test against CanonicalRepresentative: does the current draw contain no earlier seed?
func (s *seeds) isFirst(p *part, seed int) (first bool, steps int) {
	isOut := func(set int32) bool { return p.taken[set] == 0 }
	for _, set := range p.members {
		for other := int(s.from[set]); other < min(seed, int(s.from[set+1])); other++ {
			if steps += 2; !slices.ContainsFunc(s.At(other)[1:], isOut) {
				return false, steps
			}
		}
	}
	return true, steps
}

// lottery picks an index in proportion to its weight.
type lottery struct {
	running  []float64
	logTotal float64
}

// newLottery takes over the logs of the weights.
func newLottery(logs []float64) lottery {
	if len(logs) == 0 {
		return lottery{logTotal: logZero}
	}
	l := lottery{running: logs, logTotal: floats.LogSumExp(logs)}
	for i, log := range logs {
		logs[i] = math.Exp(log - l.logTotal)
	}
	floats.CumSum(logs, logs)
	return l
}

// pick takes a uniform number below 1.
func (l lottery) pick(uniform float64) int {
	index, _ := slices.BinarySearch(l.running, (1-uniform)*l.running[len(l.running)-1])
	return index
}
