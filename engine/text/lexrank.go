package text

import (
	"math"

	"github.com/sqlite-gamut/gamut/engine/job"
)

const (
	damping = 0.85
	// Each round shrinks the error by at least the damping factor.
	lexRankRounds    = 150
	lexRankTolerance = 1e-8
)

// LexRank scores documents by how central they are (Erkan and Radev's
// continuous LexRank): the share of time that a reader spends on each, who moves
// to another document in proportion to its cosine, or 15% of the time to any.
// The scores add up to 1.
//
// Every pair counts, yet none is formed: the cosine matrix is the tf-idf matrix
// times its transpose, so a round is two passes over the words.
func (c *Corpus) LexRank(j *job.Job) ([]float64, error) {
	n := c.Len()
	if err := j.Afford("LexRank", 32*float64(n)+8*float64(c.Terms())); err != nil {
		return nil, err
	}
	score, flow, degree, next := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	byTerm := make([]float64, c.Terms())
	for doc := range n {
		score[doc], flow[doc] = 1/float64(n), 1
	}
	if err := c.spread(j, degree, flow, byTerm); err != nil {
		return nil, err
	}
	for range lexRankRounds {
		stranded := 0.0
		for doc, d := range degree {
			if d > 0 {
				flow[doc] = score[doc] / d
			} else {
				stranded += score[doc]
			}
		}
		if err := c.spread(j, next, flow, byTerm); err != nil {
			return nil, err
		}
		jump, change := (1-damping+damping*stranded)/float64(n), 0.0
		for doc := range next {
			next[doc] = jump + damping*next[doc]
			change += math.Abs(next[doc] - score[doc])
		}
		if score, next = next, score; change < lexRankTolerance {
			break
		}
	}
	return score, nil
}

// spread sets out[d] to the sum over other documents e of cos(d, e) in[e].
func (c *Corpus) spread(j *job.Job, out, in, byTerm []float64) error {
	clear(byTerm)
	for doc, amount := range in {
		if doc%1024 == 0 && j.Err() != nil {
			return j.Err()
		}
		terms, weights := c.Vector(int32(doc))
		for i, term := range terms {
			byTerm[term] += float64(float64(weights[i]) * amount)
		}
	}
	return j.Ranges(len(out), 1024, func(_, from, to int) error {
		for doc := from; doc < to; doc++ {
			terms, weights := c.Vector(int32(doc))
			sum, own := 0.0, in[doc]
			for i, term := range terms {
				// The conversion forbids a fused multiply, so that a term
				// found in this document alone cancels exactly.
				w := float64(weights[i])
				sum += w * (byTerm[term] - float64(w*own))
			}
			out[doc] = sum
		}
		return nil
	})
}
