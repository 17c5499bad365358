package text

import (
	"cmp"
	"slices"
)

// Keywords names a group of documents by up to count words, most telling first.
// They are spelled as the documents spell them. Numbers and single letters are
// passed over.
func (c *Corpus) Keywords(docs []int32, count int) []string {
	var entries []int
	for _, doc := range docs {
		for e := c.start[doc]; e < c.start[doc+1]; e++ {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b int) int {
		if c.terms[a] != c.terms[b] {
			return cmp.Compare(c.terms[a], c.terms[b])
		}
		return cmp.Compare(c.words[a], c.words[b])
	})
	var found []keyword
	for len(entries) > 0 {
		n := 1
		for n < len(entries) && c.terms[entries[n]] == c.terms[entries[0]] {
			n++
		}
		if k := c.keyword(entries[:n]); !c.numeric[c.terms[entries[0]]] && len(k.word) > 1 && len(k.word) <= longestStemmed {
			found = append(found, k)
		}
		entries = entries[n:]
	}
	slices.SortFunc(found, func(a, b keyword) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.word, b.word))
	})
	words := make([]string, min(count, len(found)))
	for i := range words {
		words[i] = found[i].word
	}
	return words
}

type keyword struct {
	word  string
	score float64
}

// keyword scores one term from its entries, sorted by word. A term that runs
// through the group beats one that is heavy in a single document.
func (c *Corpus) keyword(entries []int) keyword {
	var k keyword
	streak, longest := 0, 0
	for i, e := range entries {
		k.score += float64(c.weights[e]) * float64(len(entries))
		if i > 0 && c.words[e] != c.words[entries[i-1]] {
			streak = 0
		}
		if streak++; streak > longest {
			longest, k.word = streak, c.spelling[c.words[e]]
		}
	}
	return k
}
