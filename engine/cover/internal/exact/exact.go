// Package exact counts covers without sampling.
package exact

import (
	"errors"
	"math"
	"math/big"
	"math/bits"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Solve runs inclusion-exclusion over the items.
func Solve(j *job.Job, p *sets.Problem) (*sets.Scores, []sets.SizeCount, error) {
	entities := p.Entities() + p.Passengers
	if p.Items > 20 || p.Weights.BySize == nil && entities > 500 {
		return nil, nil, errors.New("too large to count exactly")
	}
	masks := make([]int, len(p.Copies)+1)
	within := make([]int, 1<<p.Items)
	within[0] = p.Passengers
	for set, copies := range p.Copies {
		for _, item := range p.Sets.At(set) {
			masks[set] |= 1 << item
		}
		within[masks[set]] += copies
	}
	for bit := 1; bit < len(within); bit *= 2 {
		for y := bit; y < len(within); y = (y + 1) | bit {
			within[y] += within[y^bit]
		}
	}
	sum := func(mask, taken int) (*big.Rat, []sets.SizeCount) {
		signed := map[int]int64{}
		for y := mask; y < len(within); y = (y + 1) | mask {
			signed[within[y]-taken] += int64(1 - 2*((p.Items-bits.OnesCount(uint(y)))&1))
		}
		total, power := new(big.Rat), big.NewRat(1, 1)
		var sizes []sets.SizeCount
		for size := 0; size <= entities && (p.Weights.BySize == nil || size < len(p.Weights.BySize)); size++ {
			count := new(big.Int)
			for a, times := range signed {
				if size >= taken && a >= 0 {
					term := new(big.Int).Binomial(int64(a), int64(size-taken))
					count.Add(count, term.Mul(term, big.NewInt(times)))
				}
			}
			weight := new(big.Rat).Set(power)
			if p.Weights.BySize != nil {
				weight.SetFloat64(p.Weights.BySize[size])
			}
			power.Mul(power, new(big.Rat).SetFloat64(p.Weights.Decay))
			total.Add(total, weight.Mul(weight, new(big.Rat).SetInt(count)))
			if value, _ := count.Float64(); value > 0 {
				sizes = append(sizes, sets.SizeCount{Size: size, Count: count, LogCount: sets.Estimate{Value: math.Log(value)}})
			}
		}
		return total, sizes
	}
	total, sizes := sum(0, 0)
	value, _ := total.Float64()
	scores := &sets.Scores{OfSet: make([]sets.Estimate, len(masks)), LogTotal: sets.Estimate{Value: math.Log(value)}}
	if total.IsInt() {
		scores.Total = total.Num()
	}
	for set, mask := range masks {
		if err := j.Err(); err != nil {
			return nil, nil, err
		}
		share, _ := sum(mask, 1)
		scores.OfSet[set].Value, _ = share.Quo(share, total).Float64()
	}
	scores.OfSet, scores.OfPassenger = scores.OfSet[:len(p.Copies)], scores.OfSet[len(p.Copies)]
	return scores, sizes, nil
}
