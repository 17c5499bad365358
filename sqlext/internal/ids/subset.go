package ids

import "slices"

// Subset numbers some of a Numbering's ids afresh, keeping their order. One
// Subset can serve many small sets in turn, at a cost that depends on each alone.
type Subset struct {
	position []int32 // plus one
	members  []int32
}

// NewSubset returns an empty subset of n ids.
func NewSubset(n int) *Subset { return &Subset{position: make([]int32, n)} }

// SubsetOf returns the closed subset of n ids that has these members.
func SubsetOf(n int, members []int32) *Subset {
	s := NewSubset(n)
	for _, id := range members {
		s.Add(id)
	}
	s.Close()
	return s
}

// Add puts an id in the subset, unless it is None.
func (s *Subset) Add(id int32) {
	if id != None && s.position[id] == 0 {
		s.position[id] = 1
		s.members = append(s.members, id)
	}
}

// Close numbers the ids that were added, and returns them in order.
func (s *Subset) Close() []int32 {
	if len(s.members) < len(s.position)/32 {
		slices.Sort(s.members)
	} else {
		s.members = s.members[:0]
		for id, position := range s.position {
			if position != 0 {
				s.members = append(s.members, int32(id))
			}
		}
	}
	for i, id := range s.members {
		s.position[id] = int32(i + 1)
	}
	return s.members
}

// Of returns an id's number in a closed subset, or None.
func (s *Subset) Of(id int32) int32 {
	if id == None {
		return None
	}
	return s.position[id] - 1
}

// Among returns the numbers of those ids that are in a closed subset.
func (s *Subset) Among(list []int32) []int32 {
	numbers := []int32{}
	for _, id := range list {
		if number := s.Of(id); number != None {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Reset empties the subset. What Close returned stays valid.
func (s *Subset) Reset() {
	for _, id := range s.members {
		s.position[id] = 0
	}
	s.members = nil
}
