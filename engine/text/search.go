package text

import (
	"math"
	"slices"
	"sort"
)

const (
	// The first pass reads this many postings, plus some for each neighbour wanted.
	basePostings        = 1000
	postingsPerNeighbor = 100
	// slack covers the rounding of float32 sums in the bounds.
	slack = 1e-4
	// unreadShare is how much of the score to beat may lie in unread terms. Up to
	// 1 is exact; less means more postings to read but fewer documents to score.
	unreadShare = 0.8
)

type match struct {
	place int32
	score float64
}

func (m match) beats(other match) bool {
	return m.score > other.score || m.score == other.score && m.place < other.place
}

// shortlist keeps the best matches offered to it, as a heap with the worst on top.
type shortlist struct {
	matches []match
	size    int
	floor   float64 // nothing below this can enter
}

func (s *shortlist) reset(size int, floor float64) {
	s.matches, s.size, s.floor = s.matches[:0], size, floor
}

func (s *shortlist) offer(m match) {
	if m.score < s.floor {
		return
	}
	heap, at := s.matches, 0
	if len(heap) < s.size {
		at, heap = len(heap), append(heap, m)
		for ; at > 0 && heap[(at-1)/2].beats(m); at = (at - 1) / 2 {
			heap[at] = heap[(at-1)/2]
		}
	} else if !m.beats(heap[0]) {
		return
	} else {
		for child := 1; child < len(heap); at, child = child, 2*child+1 {
			if child+1 < len(heap) && heap[child].beats(heap[child+1]) {
				child++
			}
			if !m.beats(heap[child]) {
				break
			}
			heap[at] = heap[child]
		}
	}
	heap[at] = m
	if s.matches = heap; len(heap) == s.size {
		s.floor = heap[0].score
	}
}

// searcher finds one document's neighbours at a time. It adds up partial
// cosines term by term, rarest first, and scores the leaders in full. An exact
// search then reads on until the unread terms are too light to lift an unseen
// document past the leaders, and scores whichever seen ones still could.
type searcher struct {
	*index
	options       LinkOptions
	probe         *Probe
	partial       []float32 // by place; negative once scored in full
	seen          []int32   // the places with a partial score
	unread        []float64 // the query's length from each of its terms on
	leaders, best shortlist
}

func newSearcher(ix *index, o LinkOptions) *searcher {
	n := len(ix.docs)
	return &searcher{index: ix, options: o, probe: ix.corpus.NewProbe(), partial: make([]float32, n), seen: make([]int32, 0, n+1)}
}

// horizon is the first place that is too late for a link from place.
func (s *searcher) horizon(place int32) int32 {
	if s.options.MaxGap == nil {
		return int32(len(s.docs))
	}
	times, later := s.options.Times, s.docs[place+1:]
	now := times[s.docs[place]]
	return place + 1 + int32(sort.Search(len(later), func(i int) bool { return times[later[i]]-now > *s.options.MaxGap }))
}

// nearest returns the neighbours of the document at place, best first. The
// result lasts until the next call.
func (s *searcher) nearest(place int32) []match {
	const scored = -1e9
	terms, weights := s.corpus.Vector(s.docs[place])
	s.probe.Set(s.docs[place])
	s.measureUnread(weights)
	s.seen, s.partial[place] = append(s.seen[:0], place), scored
	s.best.reset(s.options.Neighbors, max(s.options.MinSimilarity, math.SmallestNonzeroFloat64))
	entries, timed, to := s.corpus.start[s.docs[place]], s.options.Times != nil, s.horizon(place)

	read := 0
	for budget := basePostings + postingsPerNeighbor*s.options.Neighbors; budget > 0 && s.worthReading(read); read++ {
		list := s.span(entries+read, timed, to)
		if s.options.Search != Exact {
			list = list[:min(len(list), 2*budget)]
		}
		s.add(list, weights[read])
		budget -= len(list)
	}
	s.leaders.reset(2*s.options.Neighbors, max(0, s.best.floor-s.unread[max(0, read-1)]-slack))
	for _, other := range s.seen {
		if score := float64(s.partial[other]); score >= s.leaders.floor {
			s.leaders.offer(match{other, score})
		}
	}
	for _, leader := range s.leaders.matches {
		s.score(leader.place)
		s.partial[leader.place] = scored
	}

	// Nothing beats a full list of copies.
	if s.options.Search == Exact && (s.best.floor < 1 || len(s.best.matches) < s.best.size) {
		for ; s.worthReading(read); read++ {
			s.add(s.span(entries+read, timed, to), weights[read])
		}
		tail := s.tail[s.corpus.level(terms[min(read, len(terms)-1)])]
		unread := float32(s.unread[read])
		for _, other := range s.seen {
			if float64(s.partial[other]+unread*tail[other]+slack) >= s.best.floor {
				s.score(other)
			}
		}
	}
	for _, other := range s.seen {
		s.partial[other] = 0
	}
	slices.SortFunc(s.best.matches, func(a, b match) int {
		if a.beats(b) {
			return -1
		}
		return 1
	})
	return s.best.matches
}

func (s *searcher) measureUnread(weights []float32) {
	s.unread = slices.Grow(s.unread[:0], len(weights)+1)[:len(weights)+1]
	s.unread[len(weights)] = 0
	sum := 0.0
	for i, w := range slices.Backward(weights) {
		sum += float64(w) * float64(w)
		s.unread[i] = math.Sqrt(sum)
	}
}

func (s *searcher) worthReading(read int) bool { return s.unread[read] > unreadShare*s.best.floor }

func (s *searcher) add(list []posting, weight float32) {
	partial, seen, count := s.partial, s.seen[:cap(s.seen)], len(s.seen)
	for _, p := range list {
		before := partial[p.place]
		partial[p.place] = before + weight*p.weight
		// Written every time and kept only if new, which avoids a branch.
		seen[count] = p.place
		count += int((uint64(math.Float32bits(before)) - 1) >> 63)
	}
	s.seen = seen[:count]
}

func (s *searcher) score(place int32) { s.best.offer(match{place, s.probe.Cosine(s.docs[place])}) }
