package chain

import "math/bits"

// Long walks over few items take a faster form of sweep. Sets are bit masks, so
// what a member alone holds is what the masks before and after it leave out, and
// a step needs no counters and next to no branches. Many covers go side by side,
// one in each lane, so that the waits for memory overlap.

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
	rows    []seatRow
	sizes   [lanes]int
	laws    [lanes]*law
	index   maskIndex
	settled [1]choice
}

// sprint sweeps one cover in each lane, among the covers of at most seats members.
func (w *walker) sprint(covers *[lanes]particle, seats, sweeps int) error {
	s := &w.sprinter
	if len(s.rows) != seats {
		s.rows = make([]seatRow, seats)
	}
	s.index.trim(w.model)
	for lane, cover := range covers {
		if len(cover.members) > seats {
			return nil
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
	for range sweeps {
		w.sweepSeats()
		if err := w.job.Err(); err != nil {
			return err
		}
	}
	for lane := range covers {
		members := covers[lane].members[:0]
		for at := range s.rows {
			if set := s.rows[at].sets[lane]; set != w.nobody() {
				members = append(members, set)
			}
		}
		covers[lane].members = members
	}
	w.steps += int64(14 * lanes * seats * sweeps)
	return nil
}

// sweepSeats takes each row through short loops, each of which waits for memory once.
func (w *walker) sweepSeats() {
	s, masks := &w.sprinter, w.masks
	for lane := range lanes {
		open := w.allItems
		for at := len(s.rows) - 1; at >= 0; at-- {
			row := &s.rows[at]
			row.open[lane] = open
			open = open.without(masks[row.sets[lane]])
		}
	}
	var (
		passed [lanes]mask
		keys   [lanes]uint64
		found  [lanes]indexEntry
		rests  [lanes]uint32
		cells  [lanes]choice
	)
	// A Weyl sequence, mixed, stretches one draw from the source over the sweep.
	weyl := w.source.Uint64()
	for at := range s.rows {
		row := &s.rows[at]
		for lane := range lanes {
			keys[lane] = row.open[lane].without(passed[lane]).hash()
		}
		entries := s.index.entries
		for lane, key := range &keys {
			found[lane] = entries[key&uint64(len(entries)-1)]
		}
		for lane := range lanes {
			list := found[lane].cells
			if found[lane].key != keys[lane] {
				list = w.slowStep(row, lane, row.open[lane].without(passed[lane]))
			}
			weyl += 0xa0761d6478bd642f
			pick, rest := bits.Mul64(fold(weyl, weyl^0xe7037ed1a0b428db), uint64(len(list)))
			cells[lane], rests[lane] = list[pick], uint32(rest>>32)
		}
		for lane := range lanes {
			row.sets[lane] = cells[lane].next(rests[lane], row.sets[lane])
		}
		for lane, set := range &row.sets {
			passed[lane] = passed[lane].or(masks[set])
		}
	}
}

// slowStep finds the cells that the first probe missed. Where the index has
// none to give, it makes the draw itself and returns that as the only cell.
func (w *walker) slowStep(row *seatRow, lane int, need mask) []choice {
	s, set := &w.sprinter, row.sets[lane]
	switch count := need.count(); {
	case count == 0:
		set = w.reseat(lane, set)
	case count > manyItems:
		w.needed = need.first(w.needed[:0], fewItems)
		cells := s.index.find(w, maskOf(w.needed))
		pick, rest := bits.Mul64(w.source.Uint64(), uint64(len(cells)))
		if drawn := cells[pick].next(uint32(rest>>32), set); need.without(w.masks[drawn]) == (mask{}) {
			set = drawn
		}
		w.steps += 30
	default:
		return s.index.find(w, need)
	}
	s.settled[0] = choice{set: set, alias: set}
	return s.settled[:]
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
	set, used := w.everyone.draw(w.source.Uint64()), 0
	for at := range s.rows {
		if s.rows[at].sets[lane] == set {
			used++
		}
	}
	w.steps += int64(len(s.rows))
	if set == old || used > 0 && w.uniform()*w.copies[set] < float64(used) {
		return old
	}
	s.sizes[lane] = others + 1
	return set
}
