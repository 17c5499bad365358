package exact

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/exact/wide"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// A brancher takes a scarce uncovered item and branches on which of its holders
// is the first in the cover. Once all is covered, the undecided entities are
// free to join. It suits few entities or a tiny limit, where counts fit in 64 bits.
type brancher struct {
	scheme
	// Items are numbered scarcest first. Both tables hold rows of bits.
	itemWords, entityWords int
	itemsOfSet, holders    []uint64
	setOf                  []int32
	// uncovered and undecided have a row for each depth.
	uncovered, undecided []uint64
	branches             [][]int32
	// These have rows of limit+1 sizes: C(n, size) by n, and the covers that hold each entity.
	binomials, holding []uint64
	// covers counts those met so far, and joined those among them that hold one given free entity.
	covers, joined []uint64
	pace           sets.Pace
	maxSteps       int
}

// newBrancher returns nil if the counts are too long, or the tables alone cost more than budget.
func newBrancher(j *job.Job, system *sets.System, scheme scheme, budget float64) (*brancher, error) {
	entities, sizes := system.Entities(), scheme.limit+1
	b := &brancher{scheme: scheme, itemWords: (system.Items + 63) / 64, entityWords: (entities + 63) / 64, pace: sets.Pace{Job: j}}
	words := float64(system.Items*b.entityWords + len(system.Copies)*b.itemWords + 2*entities*sizes)
	if peakBits(entities, scheme.limit) > 64 || 16*words > budget {
		return nil, nil
	}
	if err := j.Afford("counting the covers", 8*words); err != nil {
		return nil, err
	}
	_, rank := sets.Ranks(system.HolderCounts())
	b.uncovered, b.undecided = make([]uint64, sizes*b.itemWords), make([]uint64, sizes*b.entityWords)
	for item := range system.Items {
		setBit(b.uncovered, item)
	}
	b.itemsOfSet, b.holders = make([]uint64, len(system.Copies)*b.itemWords), make([]uint64, system.Items*b.entityWords)
	for set, copies := range system.Copies {
		for range copies {
			for _, item := range system.Sets.At(set) {
				setBit(b.itemsOfSet[set*b.itemWords:], int(rank[item]))
				setBit(b.holders[int(rank[item])*b.entityWords:], len(b.setOf))
			}
			setBit(b.undecided, len(b.setOf))
			b.setOf = append(b.setOf, int32(set))
			if err := b.pace.Step(len(system.Sets.At(set))); err != nil {
				return nil, err
			}
		}
	}
	b.branches = make([][]int32, sizes)
	return b, nil
}

func setBit(row []uint64, bit int) { row[bit/64] |= 1 << (bit % 64) }

func rowOf(table []uint64, row, width int) []uint64 { return table[row*width:][:width] }

// expand lists the branches at a depth, and says what finding them cost. With
// room for one more entity, they are those that complete the cover.
func (b *brancher) expand(depth int) (branches []int32, covered bool, cost int) {
	undecided := rowOf(b.undecided, depth, b.entityWords)
	var scarcest []uint64
	fewest, looks := math.MaxInt, 1+128/b.entityWords
	candidates, last := rowOf(b.undecided, depth+1, b.entityWords), depth+1 == b.limit
	copy(candidates, undecided)
	cost = 30 + 3*(b.limit-depth) + b.itemWords + 2*b.entityWords
scan:
	for w, word := range rowOf(b.uncovered, depth, b.itemWords) {
		for ; word != 0; word &= word - 1 {
			holders, left := rowOf(b.holders, 64*w+bits.TrailingZeros64(word), b.entityWords), 0
			for i, holding := range holders {
				if left += bits.OnesCount64(holding & candidates[i]); last {
					candidates[i] &= holding
				}
			}
			if cost += 2 + b.entityWords; left < fewest {
				scarcest, fewest = holders, left
			}
			if looks--; left == 0 || !last && (left == 1 || looks == 0) {
				break scan
			}
		}
	}
	branches = b.branches[depth][:0]
	for i := 0; i < len(scarcest) && fewest > 0; i++ {
		for word := scarcest[i] & candidates[i]; word != 0; word &= word - 1 {
			branches = append(branches, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	b.branches[depth] = branches
	return branches, scarcest == nil, cost + 3*len(branches)
}

// descend takes the last of the branches into the cover, and rules out the others.
func (b *brancher) descend(depth int, branches []int32) {
	undecided := rowOf(b.undecided, depth+1, b.entityWords)
	copy(undecided, rowOf(b.undecided, depth, b.entityWords))
	for _, entity := range branches {
		undecided[entity/64] &^= 1 << (entity % 64)
	}
	before, after := rowOf(b.uncovered, depth, b.itemWords), rowOf(b.uncovered, depth+1, b.itemWords)
	for i, held := range rowOf(b.itemsOfSet, int(b.setOf[branches[len(branches)-1]]), b.itemWords) {
		after[i] = before[i] &^ held
	}
}

// estimate guesses the cost of the whole search from random descents (Knuth, 1975), for a small share of budget.
func (b *brancher) estimate(budget float64) (float64, error) {
	const fewestProbes, mostProbes = 16, 4096
	random, spent := rand.New(rand.NewPCG(0, 0)), b.pace.Steps
	total, probes := 0.0, 0.0
	for ; probes < mostProbes && total <= budget*mostProbes/8; probes++ {
		if probes >= fewestProbes && float64(b.pace.Steps-spent) > min(budget, total/probes)/50 {
			break
		}
		for depth, alike := 0, 1.0; depth < b.limit; depth++ {
			branches, _, cost := b.expand(depth)
			if err := b.pace.Step(cost); err != nil {
				return 0, err
			}
			if total += alike * float64(cost); len(branches) == 0 {
				break
			}
			alike *= float64(len(branches))
			b.descend(depth, branches[:1+random.IntN(len(branches))])
		}
	}
	return total / probes, nil
}

// search adds the covers below a node to the counts. It recurses at most limit deep, and limit is below 68.
func (b *brancher) search(depth int) error {
	sizes := b.limit + 1
	branches, covered, cost := b.expand(depth)
	if err := b.pace.Step(cost); err != nil {
		return err
	}
	switch {
	case b.pace.Steps > b.maxSteps:
		return ErrOutOfReach
	case covered:
		free := 0
		for _, word := range rowOf(b.undecided, depth, b.entityWords) {
			free += bits.OnesCount64(word)
		}
		if addRow(b.covers[depth:], b.binomials[free*sizes:], 1); free > 0 {
			addRow(b.joined[depth+1:], b.binomials[(free-1)*sizes:], 1)
		}
		return nil
	case depth+1 == b.limit:
		b.covers[b.limit] += uint64(len(branches))
		for _, entity := range branches {
			b.holding[int(entity)*sizes+b.limit]++
		}
		return nil
	}
	// An entity gains the covers of its own branch. In the end it will get all of
	// joined, so it gives back what is added from its branch on, where it is decided.
	const minus = math.MaxUint64
	covers, joined := b.covers[depth+1:], b.joined[depth+1:]
	for i, entity := range branches {
		holding := rowOf(b.holding, int(entity), sizes)[depth+1:]
		addRow(holding, joined, 1)
		addRow(holding, covers, minus)
		b.descend(depth, branches[:i+1])
		if err := b.search(depth + 1); err != nil {
			return err
		}
		addRow(holding, covers, 1)
	}
	for _, entity := range branches {
		addRow(rowOf(b.holding, int(entity), sizes)[depth+1:], joined, minus)
	}
	return nil
}

func addRow(sums, terms []uint64, factor uint64) {
	for i, term := range terms[:len(sums)] {
		sums[i] += factor * term
	}
}

// weigh applies the decay, or else the weights, to counts by size.
func (b *brancher) weigh(counts []uint64, weights []wide.Float) (sum wide.Float) {
	if b.decay == 0 {
		for size, weight := range weights {
			sum = sum.Add(weight.Mul(wide.FromUint(counts[size])))
		}
		return sum
	}
	for _, count := range slices.Backward(counts) {
		sum = sum.Mul(wide.FromFloat(b.decay)).Add(wide.FromUint(count))
	}
	return sum.Mul(weights[0])
}

func (b *brancher) count(*job.Job) ([]wide.Float, error) {
	sizes := b.limit + 1
	b.binomials, b.holding = make([]uint64, (len(b.setOf)+1)*sizes), make([]uint64, len(b.setOf)*sizes)
	b.covers, b.joined = make([]uint64, sizes), make([]uint64, sizes)
	b.binomials[0] = 1
	for n := range b.setOf {
		above, row := rowOf(b.binomials, n, sizes), rowOf(b.binomials, n+1, sizes)
		copy(row, above)
		addRow(row[1:], above, 1)
	}
	if err := b.search(0); err != nil {
		return nil, err
	}
	for entity := range b.setOf {
		addRow(rowOf(b.holding, entity, sizes), b.joined, 1)
	}
	return b.totals(), nil
}

func (b *brancher) totals() []wide.Float {
	if b.decay > 0 {
		return []wide.Float{b.weigh(b.covers, []wide.Float{wide.FromUint(1)})}
	}
	counts := make([]wide.Float, len(b.covers))
	for size, count := range b.covers {
		counts[size] = wide.FromUint(count)
	}
	return counts
}

func (b *brancher) countExactly(*job.Job) ([]big.Int, error) {
	totals := b.totals()
	counts := make([]big.Int, len(totals))
	for size, total := range totals {
		counts[size].Set(total.Int())
	}
	return counts, nil
}

func (b *brancher) weighHolders(_ *job.Job, weights []wide.Float) ([]wide.Float, error) {
	held := make([]wide.Float, 0, len(b.itemsOfSet)/b.itemWords)
	for entity, set := range b.setOf {
		if int(set) == len(held) {
			held = append(held, b.weigh(rowOf(b.holding, entity, b.limit+1), weights))
		}
	}
	return held, nil
}
