// Package threads repeats the comparison of Gillenwater, Kulesza and Taskar on
// public collections: Gamut's threads against clustering and non-max suppression.
//
//	go test ./tests/compare/threads -run '^$' -bench . -benchtime 1x
package threads

import (
	"fmt"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/dpp"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/path"
	"github.com/sqlite-gamut/gamut/engine/thread"
	"github.com/sqlite-gamut/gamut/tests/realdata"
)

type shape struct{ k, length int }

func shapes() (all []shape) {
	for _, k := range []int{5, 8, 10, 20} {
		for _, length := range []int{4, 5, 6, 8} {
			all = append(all, shape{k, length})
		}
	}
	return all
}

// The goals are not met at every shape: BenchmarkQuality shows the others.
func TestBestSetMeetsItsGoalsOnPublicCollections(t *testing.T) {
	if testing.Short() {
		t.Skip("reads whole collections")
	}
	for _, c := range []*collection{vispub(t), reuters(t)} {
		weighed := must(thread.Weigh(job.Background(), c.corpus, c.graph, fromText))
		for _, s := range []shape{{5, 5}, {5, 6}, {8, 4}, {10, 4}} {
			got, plain := measure(c.corpus, c.best(s.k, s.length)), measure(c.corpus, suppression(t, c.corpus, weighed, s.k, s.length))
			if got.coherence < 1.1*plain.coherence || got.redundancy > 0.6*plain.redundancy || got.coverage < plain.coverage {
				t.Errorf("%s, %+v: %+v, against suppression's %+v", c.name, s, got, plain)
			}
		}
	}
}

func BenchmarkQuality(b *testing.B) {
	for _, c := range []*collection{vispub(b), reuters(b)} {
		weighed := must(thread.Weigh(job.Background(), c.corpus, c.graph, fromText))
		bare := must(thread.Weigh(job.Background(), c.corpus, c.graph, thread.Defaults{Weights: true}))
		for _, shape := range shapes() {
			k, length := shape.k, shape.length
			method := func(name string, find func() [][]int32) {
				b.Run(fmt.Sprintf("%s/k=%d,length=%d/%s", c.name, k, length, name), func(b *testing.B) { report(b, c, find) })
			}
			method("gamut", func() [][]int32 { return c.best(k, length) })
			method("suppression", func() [][]int32 { return suppression(b, c.corpus, weighed, k, length) })
			method("suppression-similarity-only", func() [][]int32 { return suppression(b, c.corpus, bare, k, length) })
			method("clustering", func() [][]int32 { return clustering(c.corpus, c.times, k, length) })
			method("sample", func() [][]int32 { return sampled(c, weighed, k, length) })
		}
	}
}

func report(b *testing.B, c *collection, find func() [][]int32) {
	var threads [][]int32
	for b.Loop() {
		threads = find()
	}
	s := measure(c.corpus, threads)
	b.ReportMetric(s.coherence, "coherence")
	b.ReportMetric(s.redundancy, "redundancy")
	b.ReportMetric(s.coverage, "coverage")
	if c.topics != nil {
		purity, reached := topicScores(c.topics, threads)
		b.ReportMetric(purity, "purity")
		b.ReportMetric(float64(reached), "topics")
	}
	if testing.Verbose() {
		for _, docs := range threads {
			b.Log(c.corpus.Keywords(docs, thread.DefaultKeywords))
			for _, doc := range docs {
				b.Logf("  %.100s", c.titles[doc])
			}
		}
	}
}

// sampled is one draw from the paper's own model.
func sampled(c *collection, g *path.Graph, k, length int) (threads [][]int32) {
	j := job.Background()
	features, _, err := thread.Features(j, c.corpus, path.Options{K: k, Dim: dpp.AutoDim})
	model := must(path.Fit(j, g, must(features, err), path.Options{K: k, Length: length, Focus: 1}))
	for _, p := range must(model.Sample(j, k, 1, 0))[0].Paths {
		threads = append(threads, p.Nodes)
	}
	return threads
}

// BenchmarkFromText starts from the documents' text.
func BenchmarkFromText(b *testing.B) {
	b.Run("vispub", func(b *testing.B) {
		nodes, edges := realdata.Records(b, "paths/vispub_nodes.csv")[1:], realdata.Records(b, "paths/vispub_edges.csv")[1:]
		for b.Loop() {
			papers(nodes, edges).best(8, 5)
		}
	})
	b.Run("reuters", func(b *testing.B) {
		records := realdata.Records(b, "paths/reuters_docs.csv")[1:]
		for b.Loop() {
			news(records).best(10, 8)
		}
	})
}
