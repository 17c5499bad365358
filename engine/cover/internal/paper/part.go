package paper

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

// part is one component, with its sampler.
type part struct {
	// System has a set for each entity under Importance.
	sets.System
	// merged is the component as given, and groupOf gives each set's place in it.
	merged  sets.Component
	groupOf []int32
	// ends is the running total of Copies.
	ends               []int
	entities, smallest int
	// seeds is nil under Naive.
	seeds   *seeds
	samples int

	key    uint64
	source *rand.PCG
	random *rand.Rand

	// The current draw has taken[s] copies of each set s in members, size in all.
	taken   []int
	members []int32
	size    int

	tally
}

func newPart(j *job.Job, component sets.Component, options Options, index int) (*part, error) {
	p := &part{System: component.System, merged: component, entities: component.Entities(), smallest: 1}
	p.key = rand.NewPCG(options.Seed, uint64(index)).Uint64()
	p.source = rand.NewPCG(p.key, math.MaxUint64)
	p.random = rand.New(p.source)
	if options.Method == Importance {
		if err := p.separateCopies(j); err != nil {
			return nil, err
		}
	} else {
		for set := range p.Copies {
			p.groupOf = append(p.groupOf, int32(set))
		}
	}
	p.taken, p.ends = make([]int, len(p.Copies)), slices.Clone(p.Copies)
	for set := 1; set < len(p.ends); set++ {
		p.ends[set] += p.ends[set-1]
	}
	return p, nil
}

func (p *part) separateCopies(j *job.Job) error {
	bytes := 0.0
	for set, copies := range p.Copies {
		bytes += float64(copies) * float64(64+8*len(p.Sets.At(set)))
	}
	if err := j.Afford("method=importance, which keeps every entity apart,", bytes); err != nil {
		return err
	}
	apart, pace := sets.System{Items: p.Items, Copies: slices.Repeat([]int{1}, p.entities)}, sets.Pace{Job: j}
	for set, copies := range p.Copies {
		for range copies {
			apart.Sets.Append(p.Sets.At(set))
			p.groupOf = append(p.groupOf, int32(set))
			if err := pace.Step(len(p.Sets.At(set))); err != nil {
				return err
			}
		}
	}
	p.System = apart
	return nil
}

// draw makes the given sample, the same each time. It returns the seed cover
// that it grew from, and the log of the number of covers that it stands for if it counts.
func (p *part) draw(b *blend, sample int) (seed int, logCount float64) {
	p.source.Seed(p.key, uint64(sample)*0x9e3779b97f4a7c15)
	p.reset(nil)
	if p.seeds == nil {
		p.takeEach(0.5)
		return 0, float64(p.entities) * math.Ln2
	}
	return p.seeds.draw(p, b)
}

// counts says whether the current draw is a cover, or for an importance sampler, a canonical one.
func (p *part) counts(seed int, held []bool) (ok bool, steps int) {
	if p.seeds != nil {
		return p.seeds.isFirst(p, seed)
	}
	clear(held)
	open := len(held)
	for _, set := range p.members {
		for _, item := range p.Sets.At(int(set)) {
			if steps++; !held[item] {
				held[item] = true
				open--
			}
		}
		if open == 0 {
			break
		}
	}
	return open == 0, steps
}

// reset leaves one copy of each of the given sets.
func (p *part) reset(start []int32) {
	for _, set := range p.members {
		p.taken[set] = 0
	}
	p.members, p.size = p.members[:0], 0
	for _, set := range start {
		p.take(int(set), 1)
	}
}

func (p *part) take(set, copies int) {
	if p.taken[set] == 0 && copies > 0 {
		p.members = append(p.members, int32(set))
	}
	p.taken[set] += copies
	p.size += copies
}

// takeEach adds each entity that is still out with the given chance.
func (p *part) takeEach(chance float64) {
	for set, copies := range p.Copies {
		switch left := copies - p.taken[set]; {
		case left > 1:
			p.take(set, int(distuv.Binomial{N: float64(left), P: chance, Src: p.source}.Rand()))
		case left == 1 && p.random.Float64() < chance:
			p.take(set, 1)
		}
	}
}

// growTo adds random entities to a seed cover. Where many are wanted, coin tosses
// that fall a little short come first, so that the cost stays that of the sets.
func (p *part) growTo(size int, seed []int32) {
	if wanted := float64(size - p.size); wanted > 16+float64(len(p.Copies)) {
		chance := (wanted - 2*math.Sqrt(wanted)) / float64(p.entities-p.size)
		for p.takeEach(chance); p.size > size; p.takeEach(chance) {
			p.reset(seed)
		}
	}
	for p.size < size {
		entity := p.random.IntN(p.entities)
		set, _ := slices.BinarySearch(p.ends, entity+1)
		if p.ends[set]-entity > p.taken[set] {
			p.take(set, 1)
		}
	}
}
