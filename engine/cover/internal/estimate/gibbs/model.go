// Package gibbs is a Markov chain over selections of entities.
//
// At inverse temperature beta, a selection within the budget has the weight of
// its size times exp(-beta * energy). The energy is zero just for covers, so at
// an infinite beta the chain samples the covers. Its moves are Gibbs sweeps,
// Metropolis-Hastings exchanges, births and deaths, and jumps between modes.
//
// Work is counted in steps of roughly a nanosecond, which never depend on timing or threads.
package gibbs

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	// maxPenalty bounds the energy of one missing holder, so that rare items do not freeze long before the rest.
	maxPenalty = 8
	// So many pairs, or items, about fill a core's cache. Past that, a move waits for memory.
	cachedPairs, cachedItems = 100_000, 10_000
)

// Model is a problem laid out for sampling. Items are renumbered rarest first,
// and under a budget sets are renumbered cheapest first. Chains share it.
type Model struct {
	// Origin gives each set's number in the problem. Sets that cost more than the budget are left out.
	Origin []int32
	Copies []int32

	sets, holders sets.Lists
	holderBits    [][]uint64 // by item; nil for the rare ones
	// empty is the state of the items when nothing is selected.
	empty   []itemState
	partial bool // some items may stay uncovered
	demands bool // some items need several holders
	plain   bool // neither, and there is no budget
	// slack is the deficit that a cover may have, and unit the deficit that makes one unit of energy.
	slack int64
	unit  float64
	// cost is nil without a budget.
	cost   []int64
	budget int64

	everyone list
	cache    *listCache
	proposal proposal
	// latency is the steps that a move waits for a set, and itemSteps the work for each of its items.
	latency, itemSteps int64
}

// Bytes is the most memory that a model of p and so many chains and tallies take.
func Bytes(p *sets.Problem, chains, tallies int) float64 {
	pairs, count, items := float64(len(p.Sets.Values)), float64(len(p.Copies)), float64(p.Items)
	cells, entities := cacheSize(p)
	return 40*pairs + 150*count + 120*items + float64(16*cells+4*entities+8*p.Entities()) + float64(chains)*(4*count+70*items) + float64(tallies)*(8*count+40*heldBackLists+24*float64(len(p.Smallest)))
}

// NewModel ignores the problem's dummies and weights. size is about that of a cover.
func NewModel(j *job.Job, p *sets.Problem, size int) (*Model, error) {
	m := &Model{partial: p.ItemWeight != nil, demands: p.Demand != nil, plain: p.Plain(), slack: p.Slack(), unit: 1, budget: p.Budget}
	for set := range int32(len(p.Copies)) {
		if p.CostOf(set) <= p.Budget {
			m.Origin = append(m.Origin, set)
		}
	}
	if p.Cost != nil {
		slices.SortStableFunc(m.Origin, func(a, b int32) int { return cmp.Compare(p.Cost[a], p.Cost[b]) })
	}
	var kept sets.Lists
	held := make([]int, p.Items)
	for set, origin := range m.Origin {
		copies := int32(p.Copies[origin])
		m.Copies = append(m.Copies, copies)
		m.everyone = m.spell(m.everyone, int32(set))
		if p.Cost != nil {
			m.cost = append(m.cost, p.Cost[origin])
		}
		kept.Append(p.Sets.At(int(origin)))
		for _, item := range kept.At(set) {
			held[item] += int(copies)
		}
	}
	rarestFirst, _ := sets.Ranks(held)
	holders, keys, pace := kept.Transpose(p.Items), rand.NewPCG(1, 2), sets.Pace{Job: j}
	scarcity := make([]float64, p.Items)
	for place, item := range rarestFirst {
		holding := holders.At(int(item))
		m.holders.Append(holding)
		m.holderBits = append(m.holderBits, bitRow(holding, len(m.Copies)))
		// An item that a random selection seldom holds needs a higher penalty to be covered at the same beta.
		scarcity[place] = math.Log1p(float64(m.Entities()) / float64(max(1, size)*max(1, held[item])))
		state := itemState{missing: p.DemandOf(item), key: keys.Uint64()<<countBits | 1, value: min(maxPenalty, 1+int64(math.Round(scarcity[place])))}
		if m.partial {
			state.value = p.ItemWeight[item]
			scarcity[place] = float64(state.value)
		}
		m.empty = append(m.empty, state)
		if err := pace.Step(8 + len(holding)); err != nil {
			return nil, err
		}
	}
	if m.partial && p.Items > 0 {
		m.unit = float64(slices.Sorted(slices.Values(p.ItemWeight))[p.Items/2])
	}
	pairsOver, itemsOver := math.Log2(max(1, float64(len(kept.Values))/cachedPairs)), math.Log2(max(1, float64(p.Items)/cachedItems))
	m.latency, m.itemSteps = int64(10*pairsOver+15*itemsOver), 4+int64(7*itemsOver)
	cells, entities := cacheSize(p)
	m.sets, m.cache = m.holders.Transpose(len(m.Copies)), &listCache{table: make([]cell, cells), arena: make(list, entities)}
	m.proposal = m.newProposal(scarcity)
	return m, j.Err()
}

// Entities is the number of entities that a selection can draw on.
func (m *Model) Entities() int { return len(m.everyone) }

// StepSteps is about the work of one sweep at a finite beta, for a selection of the given size.
func (m *Model) StepSteps(size int) float64 {
	return float64(1+size) * (150 + 6*float64(m.latency) + 6*float64(m.itemSteps)*float64(len(m.sets.Values))/float64(1+len(m.Copies)))
}

func (m *Model) costOf(set int32) int64 {
	if m.cost == nil {
		return 0
	}
	return m.cost[set]
}

// energy is zero for a cover. Otherwise it is at least a half, so that a finite beta removes the last deficit.
func (m *Model) energy(deficit int64) float64 {
	switch {
	case !m.partial:
		return float64(deficit)
	case deficit <= m.slack:
		return 0
	}
	return 0.5 + float64(deficit-m.slack)/m.unit
}

// critical says whether an item that lacks so many holders adds to the deficit when it loses one.
// A negative number is a surplus.
func (m *Model) critical(missing int32) bool { return missing == 0 || missing > 0 && !m.partial }

// bitRow spells list as a bit set, unless that would take many times the list's own room.
func bitRow(list []int32, limit int) []uint64 {
	const mostBitsEach = 512
	if limit > mostBitsEach*len(list) {
		return nil
	}
	row := make([]uint64, (limit+63)/64)
	for _, value := range list {
		row[value>>6] |= 1 << (value & 63)
	}
	return row
}

func (m *Model) holds(set, item int32) bool {
	_, found := slices.BinarySearch(m.sets.At(int(set)), item)
	return found
}
