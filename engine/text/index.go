package text

import (
	"math"
	"math/bits"
	"sort"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// index lists the documents that hold each term. It knows documents by their
// place in time order, so that a span of time is a slice of each list.
type index struct {
	corpus     *Corpus
	docs       []int32 // the document at each place
	start, end []int   // of each term's postings
	postings   []posting
	// own is where each entry of the corpus stands in its term's list.
	own []int32
	// tail[level][place] is the length of the part of a document's vector whose
	// terms are at that level of frequency or above.
	tail [][]float32
}

type posting struct {
	place  int32
	weight float32
}

func (c *Corpus) level(term int32) int { return bits.Len32(uint32(c.frequency[term])) - 1 }

func (c *Corpus) newIndex(j *job.Job, docs []int32) (*index, error) {
	ix := &index{corpus: c, docs: docs, start: make([]int, c.Terms()+1), end: make([]int, c.Terms()), postings: make([]posting, len(c.terms))}
	for term, f := range c.frequency {
		ix.end[term] = ix.start[term]
		ix.start[term+1] = ix.start[term] + int(f)
	}
	ix.own = make([]int32, len(c.terms))
	ix.tail = make([][]float32, bits.Len(uint(c.Len())))
	for level := range ix.tail {
		ix.tail[level] = make([]float32, len(docs))
	}
	for place, doc := range docs {
		if place%256 == 0 && j.Err() != nil {
			return nil, j.Err()
		}
		terms, weights := c.Vector(doc)
		var squares [33]float64
		for i, term := range terms {
			ix.postings[ix.end[term]] = posting{int32(place), weights[i]}
			ix.own[c.start[doc]+i] = int32(ix.end[term] - ix.start[term])
			ix.end[term]++
			squares[c.level(term)] += float64(weights[i] * weights[i])
		}
		for level := len(ix.tail) - 1; level >= 0; level-- {
			squares[level] += squares[level+1]
			ix.tail[level][place] = float32(math.Sqrt(squares[level]))
		}
	}
	return ix, nil
}

// span is the list of an entry's term: all of it, or only what comes after the
// entry, up to but not including the place to.
func (ix *index) span(entry int, onlyLater bool, to int32) []posting {
	term := ix.corpus.terms[entry]
	list := ix.postings[ix.start[term]:ix.end[term]]
	if onlyLater {
		list = list[ix.own[entry]+1:]
	}
	if int(to) < len(ix.docs) {
		list = list[:sort.Search(len(list), func(i int) bool { return list[i].place >= to })]
	}
	return list
}
