package threads

import (
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/text"
)

const suppressAbove = 0.2

// suppression is the paper's second baseline. It takes the path of highest
// quality, drops the documents that resemble it, and repeats.
func suppression(tb testing.TB, c *text.Corpus, g *path.Graph, k, length int) (threads [][]int32) {
	dropped := make([]bool, c.Len())
	for range k {
		tracer, err := path.Trace(job.Background(), g, path.Options{K: 1, Length: length, Focus: 1}, dropped)
		if err != nil {
			tb.Fatal(err)
		}
		best, found := tracer.Best()
		if !found {
			tb.Fatalf("suppression ran out after %d threads", len(threads))
		}
		threads = append(threads, best.Nodes)
		center := newCentroid(c, best.Nodes)
		for doc := range dropped {
			dropped[doc] = dropped[doc] || center.toDoc(int32(doc)) > suppressAbove
		}
		for _, doc := range best.Nodes {
			dropped[doc] = true
		}
	}
	return threads
}
