package thread

import (
	"cmp"
	"math"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	redundancyWorth = 1.7
	// usualCosine is about that of unrelated threads of prose. Well below it,
	// relative changes in coverage and redundancy mean little to a reader.
	usualCosine = 0.1
	swapRounds  = 4
)

// chooser picks the set of paths with the highest
//
//	mean merit + coverageWorth ln(coverage + usualCosine) - redundancyWorth (relative redundancy)
//
// less a steep charge for any two that are nearly the same: greedily, and then
// by swapping one path at a time.
type chooser struct {
	*survey
	k             int
	merit         []float64
	coverageWorth float64
	chosen        []int
	// clashes, if set, tells whether two paths may not both be chosen.
	clashes func(a, b int) bool

	perOverlap float64
	charge     []float64 // for each path's overlaps with the chosen ones
	barred     []int32   // by how many chosen paths
	nearest    []int16   // each witness's cosine to the nearest chosen path
	covered    int32     // their sum
	adds       []int32   // what each path would add to that sum
}

func (c *chooser) choose(j *job.Job) ([]int, error) {
	c.prepare()
	for len(c.chosen) < c.k {
		if err := j.Err(); err != nil {
			return nil, err
		}
		best := c.best(-1)
		if best < 0 {
			break
		}
		c.add(best)
	}
	for settled, swaps := 0, 0; settled < len(c.chosen) && swaps < swapRounds*c.k; swaps++ {
		if err := j.Err(); err != nil {
			return nil, err
		}
		oldest := c.removeOldest()
		best := c.best(oldest)
		if settled++; best != oldest {
			settled = 1
		}
		c.add(best)
	}
	c.sortByShare()
	return c.chosen, nil
}

// sortByShare puts first the paths that supply most of the coverage.
func (c *chooser) sortByShare() {
	share := make([]int32, c.paths)
	for w, nearest := range c.nearest {
		for _, path := range c.chosen {
			if c.row(w)[path] == nearest {
				share[path] += int32(nearest)
			}
		}
	}
	slices.SortStableFunc(c.chosen, func(a, b int) int { return cmp.Compare(share[b], share[a]) })
}

func (c *chooser) prepare() {
	c.charge, c.barred, c.adds = make([]float64, c.paths), make([]int32, c.paths), make([]int32, c.paths)
	c.nearest = make([]int16, len(c.reach)/c.paths)
	for w := range c.nearest {
		for p, cosine := range c.row(w) {
			c.adds[p] += int32(cosine)
		}
	}
	total := 0
	for _, cosine := range c.overlap {
		total += int(cosine)
	}
	typical := max(usualCosine, float64(total)/unit/float64(len(c.overlap)))
	c.perOverlap = redundancyWorth / typical * 2 / float64(max(c.k-1, 1))
}

func (c *chooser) row(witness int) []int16 { return c.reach[witness*c.paths:][:c.paths] }

// best is the path that would add most, or -1. The incumbent wins ties.
func (c *chooser) best(incumbent int) int {
	best, highest := -1, math.Inf(-1)
	for p, merit := range c.merit {
		if c.barred[p] > 0 {
			continue
		}
		worth := merit - c.charge[p]
		if len(c.nearest) > 0 {
			// Counting the paths chosen so far, not k, keeps the first pick from
			// being all about coverage.
			coverage := float64(c.covered+c.adds[p]) / unit / float64(len(c.nearest))
			worth += float64(len(c.chosen)+1) * c.coverageWorth * math.Log(coverage+usualCosine)
		}
		if p == incumbent {
			worth += 1e-9
		}
		if worth > highest {
			best, highest = p, worth
		}
	}
	return best
}

func (c *chooser) add(path int) {
	c.chosen = append(c.chosen, path)
	c.account(path, 1)
	for w, nearest := range c.nearest {
		if cosine := c.reach[w*c.paths+path]; cosine > nearest {
			c.setNearest(w, cosine)
		}
	}
}

func (c *chooser) removeOldest() int {
	path := c.chosen[0]
	c.chosen = slices.Delete(c.chosen, 0, 1)
	c.account(path, -1)
	for w, nearest := range c.nearest {
		if row := c.row(w); row[path] == nearest && nearest > 0 {
			next := int16(0)
			for _, other := range c.chosen {
				next = max(next, row[other])
			}
			c.setNearest(w, next)
		}
	}
	return path
}

// account adds or takes back what a chosen path costs the others.
func (c *chooser) account(path int, sign int32) {
	for p, overlap := range c.overlap[path*c.paths:][:c.paths] {
		cosine := float64(overlap) / unit
		c.charge[p] += float64(sign) * (c.perOverlap*cosine - math.Log(1.0001-cosine*cosine))
		if p == path || c.clashes != nil && overlap > 0 && c.clashes(path, p) {
			c.barred[p] += sign
		}
	}
}

func (c *chooser) setNearest(witness int, cosine int16) {
	before, after := int32(c.nearest[witness]), int32(cosine)
	c.nearest[witness] = cosine
	c.covered += after - before
	adds := c.adds[:c.paths]
	for p, reach := range c.row(witness) {
		adds[p] += max(int32(reach)-after, 0) - max(int32(reach)-before, 0)
	}
}
