package text

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// Repeats marks each document that is a near-duplicate of an earlier, unmarked
// one. Without times, earlier means lower in number. The search is approximate,
// but near-duplicates share their rare terms, which is where it looks.
// skip is as in LinkOptions.
func (c *Corpus) Repeats(j *job.Job, times []float64, skip []bool) ([]bool, error) {
	links, err := c.Links(j, LinkOptions{MinSimilarity: DuplicateSimilarity, Neighbors: 3, Times: orZeros(times, c.Len()), Search: Approximate, Skip: skip})
	if err != nil {
		return nil, err
	}
	later := make([][]int32, c.Len())
	for e, source := range links.Source {
		later[source] = links.Target[e-len(later[source]) : e+1]
	}
	repeat, original := make([]bool, c.Len()), make([]int32, c.Len())
	for i, doc := range timeOrder(c.Len(), times, nil) {
		if i%256 == 0 && j.Err() != nil {
			return nil, j.Err()
		}
		if !repeat[doc] {
			original[doc] = doc
		}
		for _, next := range later[doc] {
			if !repeat[next] && c.NearDuplicates(original[doc], next) {
				repeat[next], original[next] = true, original[doc]
			}
		}
	}
	return repeat, nil
}

func orZeros(times []float64, n int) []float64 {
	if times == nil {
		return make([]float64, n)
	}
	return times
}

// Stock measures how much of a document is stock phrasing: the share of its
// words that another document also has, summed over the given ones. Notices
// that fill in a form, such as dividends or daily rates, share most of their
// words with their nearest neighbours; reports of one story share about a
// quarter. Numbers do not count, since they are what forms leave blank.
func (p *Probe) Stock(doc int32, others []int32) float64 {
	c := p.corpus
	p.Set(doc)
	words, shared := 0, 0
	terms, _ := c.Vector(doc)
	for _, term := range terms {
		if c.numeric[term] {
			p.dense[term] = 0
		} else {
			words++
		}
	}
	for _, other := range others {
		terms, _ := c.Vector(other)
		for _, term := range terms {
			shared += int(min(math.Float32bits(p.dense[term]), 1))
		}
	}
	p.Set()
	return float64(shared) / float64(max(words, 1))
}
