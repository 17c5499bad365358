package chain

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// negligible is minus the logarithm of a share too small to show in a float64.
	negligible = 40
	// tiers is the number of different penalties that items can carry.
	tiers         = 16
	maxCacheBytes = 256 << 20
	maxIndexBytes = 64 << 20
)

// model is a problem laid out for walking. Items are numbered rarest first.
// Those that no weighty selection misses are gone, and so some sets may be empty.
type model struct {
	sets, holders sets.Lists
	copies        []float64
	held          []float64  // entities that hold each item
	keys          []uint64   // a random word per item; their xor names a set of items
	tier          []uint8    // missing an item costs 1 + its tier
	holderBits    [][]uint64 // per item, nil for the rare ones
	everyone      *candidates
	smallest      []int32 // the smallest cover known
	cache         *cache
	lookUpSteps   int64 // about what it costs to find a member's stand-ins
	indexBytes    int64 // the room for each thread's maskIndex
	standouts     standouts
	allItems      mask
	masks         []mask // built once a walk turns out to be long
	market        market // likewise
}

func (m *model) items() int { return len(m.keys) }

// newModel keeps the items that a selection of the given size could miss.
// If walkPassengers is set, the passengers become one more set, the last, and
// empty sets are walked like any other. Otherwise they are left out.
func newModel(j *job.Job, p *sets.Problem, size float64, walkPassengers bool) (*model, error) {
	count := p.Sets.Len()
	threads := int64(min(runs, j.Threads()))
	walkers := threads * int64(teamSize(j))
	cacheBytes, indexBytes := min(maxCacheBytes, j.MaxMemory()/4), min(maxIndexBytes, j.MaxMemory()/8/threads)
	need := 16*float64(len(p.Sets.Values)) + float64(count)*float64(4*runs+100+12*walkers) + float64(p.Items)*float64(64+20*walkers) +
		float64(cacheBytes+threads*indexBytes)
	if err := j.Afford("the estimator", need); err != nil {
		return nil, err
	}
	m := &model{copies: make([]float64, count, count+1), cache: newCache(cacheBytes), indexBytes: indexBytes, smallest: p.Smallest}
	held := make([]float64, p.Items)
	for set, copies := range p.Copies {
		m.copies[set] = float64(copies)
		for _, item := range p.Sets.At(set) {
			held[item] += float64(copies)
		}
	}
	if walkPassengers && p.Passengers > 0 {
		m.copies = append(m.copies, float64(p.Passengers))
	}
	entities := float64(entityCount(p))
	var open []int32
	for item := range int32(p.Items) {
		// Even if each other item used up a member, the rest would hold this one.
		if spare := size - float64(p.Items); spare <= 0 || -spare*math.Log1p(-held[item]/entities) < negligible {
			open = append(open, item)
		}
	}
	slices.SortStableFunc(open, func(a, b int32) int { return cmp.Compare(held[a], held[b]) })
	if err := j.Err(); err != nil {
		return nil, err
	}
	holders := p.Holders()
	m.holders.Values = make([]int32, 0, len(holders.Values))
	keys := rand.NewPCG(1, 2)
	for _, item := range open {
		if err := j.Err(); err != nil {
			return nil, err
		}
		list := holders.At(int(item))
		m.holders.Append(list)
		m.keys, m.held = append(m.keys, keys.Uint64()), append(m.held, held[item])
		byChance := max(size, float64(len(p.Smallest))) * held[item] / entities
		m.tier = append(m.tier, uint8(min(tiers-1, math.Round(math.Log1p(1/byChance)))))
		m.holderBits = append(m.holderBits, bitRow(list, len(m.copies)))
	}
	m.sets = m.holders.Transpose(len(m.copies))
	choices := make([]choice, 0, len(m.copies))
	for set := range m.copies {
		if walkPassengers || len(m.sets.At(set)) > 0 {
			choices = append(choices, choice{set: int32(set)})
		}
	}
	m.everyone = m.newCandidates(0, choices)
	m.cache.put(m.everyone)
	m.lookUpSteps = 8 + int64(3*len(m.sets.Values)/max(1, len(choices)))
	m.standouts = m.newStandouts()
	return m, j.Err()
}

// bitRow spells list as a bit set, unless that would take many times the list's own room.
func bitRow(list []int32, limit int) []uint64 {
	if limit > 512*len(list) {
		return nil
	}
	row := make([]uint64, (limit+63)/64)
	for _, value := range list {
		row[value>>6] |= 1 << (value & 63)
	}
	return row
}
func entityCount(p *sets.Problem) int { return p.Entities() + p.Passengers }
