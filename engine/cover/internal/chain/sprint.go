package chain

import "math/bits"

// Long walks over few items take a faster form of sweep. Sets are bit masks, so
// what a member alone holds is what the masks before and after it leave out, and
// a step needs no counters and next to no branches. Many covers go side by side,
// so that the waits for memory overlap: one in each lane of each run of a team.

const lanes = 8

// A member that alone holds more than manyItems looks up its stand-ins by the
// rarest fewItems only, which keeps the index small.
const manyItems, fewItems = 8, 5

// seatRow is one place for a member, or for nobody, in every lane.
type seatRow struct {
	open [lanes]mask // the items that the later seats do not hold
	sets [lanes]int32
}

// sprinter holds the covers of a sprint.
type sprinter struct {
	rows  []seatRow
	sizes [lanes]int
	laws  [lanes]*law

	// The rest carries one row from each stage of a sweep to the next.
	passed [lanes]mask
	keys   [lanes]uint64
	found  [lanes]indexEntry
	picks  [lanes]*choice
	rests  [lanes]uint32
	cells  [lanes]choice
	weyl   uint64
	// fetched keeps the early loads of masks from being optimised away.
	fetched uint64
}

// seat puts one cover in each lane, unless one of them has more members than there are seats.
func (w *walker) seat(covers []particle, seats int) bool {
	s := &w.sprinter
	if len(s.rows) != seats {
		s.rows = make([]seatRow, seats)
	}
	for lane, cover := range covers {
		if len(cover.members) > seats {
			return false
		}
		s.sizes[lane], s.laws[lane] = len(cover.members), cover.law
		left := cover.members
		for at := seats - 1; at >= 0; at-- {
			set := w.nobody()
			if len(left) > at || w.below(at+1) < len(left) {
				set, left = left[len(left)-1], left[:len(left)-1]
			}
			s.rows[at].sets[lane] = set
		}
	}
	return true
}

func (w *walker) unseat(covers []particle) {
	for lane := range covers {
		members := covers[lane].members[:0]
		for at := range w.sprinter.rows {
			if set := w.sprinter.rows[at].sets[lane]; set != w.nobody() {
				members = append(members, set)
			}
		}
		covers[lane].members = members
	}
}

func (w *walker) markOpen() {
	rows, masks := w.sprinter.rows, w.masks
	for lane := range lanes {
		open := w.allItems
		for at := len(rows) - 1; at >= 0; at-- {
			row := &rows[at]
			row.open[lane] = open
			open = open.without(masks[row.sets[lane]])
		}
	}
}

// sweep takes each row through short loops, each of which waits for memory once.
func (x *maskIndex) sweep(team []*walker, seats int) {
	for _, w := range team {
		w.markOpen()
		// A Weyl sequence, mixed, stretches one draw from the source over the sweep.
		w.sprinter.passed, w.sprinter.weyl = [lanes]mask{}, w.source.Uint64()
		w.steps += int64(14 * lanes * seats)
	}
	for at := range seats {
		for _, w := range team {
			s := &w.sprinter
			row := &s.rows[at]
			for lane := range lanes {
				s.keys[lane] = row.open[lane].without(s.passed[lane]).hash()
			}
		}
		for _, w := range team {
			s, entries := &w.sprinter, x.entries
			for lane, key := range &s.keys {
				s.found[lane] = entries[key&uint64(len(entries)-1)]
			}
		}
		for _, w := range team {
			s := &w.sprinter
			weyl := s.weyl
			for lane := range lanes {
				list := s.found[lane].cells
				if s.found[lane].key != s.keys[lane] {
					list = w.slowStep(x, &s.rows[at], lane)
				}
				weyl += 0xa0761d6478bd642f
				pick, rest := bits.Mul64(fold(weyl, weyl^0xe7037ed1a0b428db), uint64(len(list)))
				s.picks[lane], s.rests[lane] = &list[pick], uint32(rest>>32)
			}
			s.weyl = weyl
		}
		for _, w := range team {
			s := &w.sprinter
			for lane, pick := range &s.picks {
				s.cells[lane] = *pick
			}
		}
		for _, w := range team {
			s := &w.sprinter
			row := &s.rows[at]
			for lane := range lanes {
				row.sets[lane] = s.cells[lane].next(s.rests[lane], row.sets[lane])
			}
		}
		for _, w := range team {
			s, masks, fetched := &w.sprinter, w.masks, uint64(0)
			for _, set := range &s.rows[at].sets {
				fetched += masks[set].a
			}
			s.fetched = fetched
		}
		for _, w := range team {
			s, masks := &w.sprinter, w.masks
			for lane, set := range &s.rows[at].sets {
				s.passed[lane] = s.passed[lane].or(masks[set])
			}
		}
	}
}

// slowStep finds the cells that the first probe missed. Where the index has
// none to give, it makes the draw itself and lets that stay.
func (w *walker) slowStep(x *maskIndex, row *seatRow, lane int) []choice {
	set, need := row.sets[lane], row.open[lane].without(w.sprinter.passed[lane])
	switch count := need.count(); {
	case count == 0:
		row.sets[lane] = w.reseat(lane, set)
	case count > manyItems:
		list := x.findByFew(w, need)
		pick, rest := bits.Mul64(w.source.Uint64(), uint64(len(list)))
		if drawn := list[pick].next(uint32(rest>>32), set); need.without(w.masks[drawn]) == (mask{}) {
			row.sets[lane] = drawn
		}
		w.steps += 30
	default:
		return x.find(w, need)
	}
	return stay
}

// reseat fills a seat that no item needs with any outsider, or with nobody.
func (w *walker) reseat(lane int, old int32) int32 {
	s, nobody := &w.sprinter, w.nobody()
	l, others := s.laws[lane], s.sizes[lane]
	if old != nobody {
		others--
	}
	w.steps += 20
	if others == l.last() {
		return nobody
	}
	if others >= l.first {
		empty := l.shrink[others+1-l.first] * float64(len(s.rows)-others)
		if w.uniform()*(1+empty/w.everyone.copies) >= 1 {
			s.sizes[lane] = others
			return nobody
		}
	}
	set := w.everyone.draw(w.source.Uint64())
	if set == old || w.seated(lane, set) {
		return old
	}
	s.sizes[lane] = others + 1
	return set
}

// seated says, with the right odds, whether a random copy of set has a seat in the lane.
func (w *walker) seated(lane int, set int32) bool {
	rows, used := w.sprinter.rows, 0
	for at := range rows {
		if rows[at].sets[lane] == set {
			used++
		}
	}
	w.steps += int64(len(rows))
	return used > 0 && w.uniform()*w.copies[set] < float64(used)
}
