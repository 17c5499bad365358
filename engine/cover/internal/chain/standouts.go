package chain

import "math"

// standouts proposes entities by class, each class as often as any other, where
// a class is those whose items are worth about the same. So the one entity in a
// million that holds nearly everything is tried while holes are still cheap.
// Draws by copies would meet it too late, and annealing would misjudge its weight.
type standouts struct {
	classes []*candidates
	classOf []uint8 // by set
}

func (m *model) newStandouts() standouts {
	const classesPerDoubling = 8
	s := standouts{classOf: make([]uint8, len(m.copies))}
	var members [][]choice
	numbers := map[int]uint8{}
	for _, c := range m.everyone.choices {
		worth := 1
		for _, item := range m.sets.At(int(c.set)) {
			worth += 1 + int(m.tier[item])
		}
		level := min(255, int(classesPerDoubling*math.Log2(float64(worth))))
		class, seen := numbers[level]
		if !seen {
			class = uint8(len(members))
			numbers[level], members = class, append(members, nil)
		}
		s.classOf[c.set], members[class] = class, append(members[class], c)
	}
	for _, choices := range members {
		s.classes = append(s.classes, m.newCandidates(0, choices))
	}
	return s
}

// tryStandouts offers a few members' places to standouts, by the Metropolis-Hastings rule.
func (w *walker) tryStandouts() {
	for range min(w.size, 2+w.size/4) {
		id, class := w.order[w.below(w.size)], w.standouts.classes[w.below(len(w.standouts.classes))]
		old, set, gain := w.slots[id].set, class.draw(w.source.Uint64()), 0
		for _, item := range w.alone(&w.slots[id]) {
			gain -= 1 + int(w.tier[item])
		}
		for _, item := range w.sets.At(int(set)) {
			if s := w.state[item]; s.count == 0 || s.count == 1 && s.owner == id {
				gain += 1 + int(w.tier[item])
			}
		}
		odds := math.Exp(w.beta*float64(gain)) * class.copies / w.standouts.classes[w.standouts.classOf[old]].copies
		if set != old && w.uniform() < odds && !w.taken(set) {
			w.replace(id, set)
		}
		w.steps += 60
	}
}
