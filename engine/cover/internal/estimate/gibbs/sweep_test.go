package gibbs

import (
	"math"
	"slices"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// Only lone chains run on inputs small enough to count, so teams owe their calibration to this.
func TestTeamsAndCachedListsChangeNoMove(t *testing.T) {
	p := covertest.Skills(1, 600, 30, 4).Problem(sets.Weights{Decay: 1})
	walk := func(chains, team int, cached bool) (covers []Selection, scores []float64) {
		m, err := NewModel(job.Background(), p, p.Items)
		if err != nil {
			t.Fatal(err)
		}
		m.latency = 1 // as on a large input
		if m.cache.full.Store(!cached); !cached {
			clear(m.holderBits) // as for rare items
		}
		var start Selection
		for item := range p.Items {
			start = append(start, m.holders.At(item)[0])
		}
		start = slices.Compact(slices.Sorted(slices.Values(start)))
		all, tallies := make([]*Chain, chains), make([]Tally, chains)
		for i := range all {
			all[i] = NewChain(job.Background(), m)
			all[i].Seed = uint64(i)
			all[i].Load(Geometric(0.002, m.Entities()), start)
			all[i].SetBeta(math.Inf(1))
			tallies[i].Reset(m)
		}
		for range 10 {
			for some := range slices.Chunk(all, team) {
				Step(len(start), 1+wideOneIn, some...)
			}
			for i, c := range all {
				tallies[i].Observe(c)
			}
		}
		for i, c := range all {
			if c.Energy() != 0 || slices.Equal(c.Save(nil), start) {
				t.Fatal("a chain left the covers, or never moved")
			}
			covers = append(covers, c.Save(nil))
			tallies[i].Flush(c)
			for set, copies := range m.Copies {
				scores = append(scores, tallies[i].Score(set, float64(copies)))
			}
		}
		return covers, scores
	}
	const chains = teamSize + 3
	wantCovers, wantScores := walk(chains, 1, false)
	for _, team := range []int{1, 2, teamSize} {
		if covers, scores := walk(chains, team, true); !slices.EqualFunc(covers, wantCovers, slices.Equal) || !slices.Equal(scores, wantScores) {
			t.Errorf("teams of %d moved or scored differently from lone chains with no cache", team)
		}
	}
}
