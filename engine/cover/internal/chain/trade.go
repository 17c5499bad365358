package chain

import (
	"sort"

	"gonum.org/v1/gonum/floats"
)

// Two members that split a field of related items between them can be stuck for
// hundreds of sweeps, as neither has a stand-in. A trade draws another such split.
// Every item keeps its number of holders, so the rest of the cover does not matter.

const sweepsPerTrade = 8

// market lists the ways to split each field between two sets.
type market struct {
	// fieldOf is, by set, the place in fields of the one that it can help to split, or else 0.
	fieldOf []uint8
	fields  []splits
}

type splits struct {
	items mask
	pairs [][2]int32
	// ends has the running sums of the pairs' weights.
	ends []float64
}

// fields joins each item with the one that goes with it most, beyond chance. It gives each item's field.
func (m *model) fields() []mask {
	fields, together := make([]mask, m.items()), make([]float64, m.items())
	for item := range fields {
		floats.ScaleTo(together, -m.held[item]/m.everyone.copies, m.held)
		for _, set := range m.holders.At(item) {
			if items := m.sets.At(int(set)); len(items) <= manyItems {
				for _, other := range items {
					together[other] += m.copies[set]
				}
			}
		}
		together[item] = 0
		mate := floats.MaxIdx(together)
		joined := maskOf([]int32{int32(item), int32(mate)}).or(fields[item]).or(fields[mate])
		for _, member := range joined.first(nil, maxMaskItems) {
			fields[member] = joined
		}
	}
	return fields
}

func (m *model) newMarket() market {
	k := market{fieldOf: make([]uint8, len(m.masks)), fields: make([]splits, 1)}
	fields, places, within := m.fields(), map[mask]int{}, map[mask]int32{}
	for set, own := range m.masks[:m.nobody()] {
		items := m.sets.At(set)
		if len(items) == 0 {
			continue
		}
		field := fields[items[0]]
		if field.count() > 2*manyItems || own.without(field) != (mask{}) {
			continue
		}
		// Sets can be equal once sure items are gone. Only the first of them trades.
		if _, twin := within[own]; twin {
			continue
		}
		within[own] = int32(set)
		if other, found := within[field.without(own)]; found {
			if places[field] == 0 {
				places[field], k.fields = len(k.fields), append(k.fields, splits{items: field})
			}
			s := &k.fields[places[field]]
			s.pairs, s.ends = append(s.pairs, [2]int32{int32(set), other}), append(s.ends, m.copies[set]*m.copies[other])
			k.fieldOf[set], k.fieldOf[other] = uint8(places[field]), uint8(places[field])
		}
	}
	for _, s := range k.fields {
		floats.CumSum(s.ends, s.ends)
	}
	return k
}

// trade pairs each member with the one before it from the same field, and redraws the two if they split it.
func (w *walker) trade() {
	if len(w.market.fields) == 1 {
		return
	}
	rows := w.sprinter.rows
	for lane := range lanes {
		var latest [maxMaskItems/2 + 1]*int32
		for at := range rows {
			seat := &rows[at].sets[lane]
			field := w.market.fieldOf[*seat]
			if field == 0 {
				continue
			}
			other, s := latest[field], &w.market.fields[field]
			if latest[field] = seat; other == nil || s.items.without(w.masks[*seat]) != w.masks[*other] {
				continue
			}
			pair := s.pairs[sort.SearchFloat64s(s.ends, w.uniform()*s.ends[len(s.ends)-1])]
			if w.steps += 40; !w.seated(lane, pair[0]) && !w.seated(lane, pair[1]) {
				side := w.below(2)
				*seat, *other = pair[side], pair[1-side]
			}
		}
	}
	w.steps += int64(2 * lanes * len(rows))
}
