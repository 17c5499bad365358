package threads

import (
	"math"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/engine/text"
)

// centroid is the direction of a group of documents.
type centroid struct {
	probe  *text.Probe
	docs   []int32
	length float64
}

func newCentroid(c *text.Corpus, docs []int32) centroid {
	probe := c.NewProbe()
	probe.Set(docs...)
	square := 0.0
	for _, doc := range docs {
		square += probe.Dot(doc)
	}
	return centroid{probe, docs, math.Sqrt(square)}
}

func (c centroid) toDoc(doc int32) float64 { return c.probe.Dot(doc) / c.length }

func (c centroid) to(other centroid) (cosine float64) {
	for _, doc := range other.docs {
		cosine += c.toDoc(doc) / other.length
	}
	return cosine
}

type scores struct {
	coherence  float64 // mean cosine of neighbouring documents in a thread
	redundancy float64 // mean cosine between threads' centroids
	coverage   float64 // mean, over all documents, of the cosine to the nearest centroid
}

func measure(c *text.Corpus, threads [][]int32) (s scores) {
	k := float64(len(threads))
	nearest := make([]float64, c.Len())
	var earlier []centroid
	for _, thread := range threads {
		for step := 1; step < len(thread); step++ {
			s.coherence += c.Cosine(thread[step-1], thread[step]) / float64(len(thread)-1) / k
		}
		center := newCentroid(c, thread)
		for _, other := range earlier {
			s.redundancy += center.to(other) / (k * (k - 1) / 2)
		}
		earlier = append(earlier, center)
		for doc := range nearest {
			nearest[doc] = max(nearest[doc], center.toDoc(int32(doc)))
		}
	}
	for _, cosine := range nearest {
		s.coverage += cosine / float64(c.Len())
	}
	return s
}

// topicScores gives the share of the threads' labelled documents that carry
// their thread's commonest label, and the number of labels in the threads.
func topicScores(topics [][]string, threads [][]int32) (purity float64, reached int) {
	seen := map[string]bool{}
	labelled, agreeing := 0, 0
	for _, thread := range threads {
		counts, most := map[string]int{}, 0
		for _, doc := range thread {
			labelled += min(1, len(topics[doc]))
			for _, topic := range topics[doc] {
				seen[topic] = true
				counts[topic]++
				most = max(most, counts[topic])
			}
		}
		agreeing += most
	}
	return float64(agreeing) / float64(labelled), len(seen)
}

func TestMetricsByHand(t *testing.T) {
	c, err := text.Fit(job.Background(), []string{"tin", "tin", "tin", "zinc", "lead"}, "")
	if err != nil {
		t.Fatal(err)
	}
	threads := [][]int32{{0, 1}, {2, 3}}
	got := measure(c, threads)
	off := math.Abs(got.coherence-0.5) + math.Abs(got.redundancy-math.Sqrt(0.5)) + math.Abs(got.coverage-(3+math.Sqrt(0.5))/5)
	if !(off < 1e-6) {
		t.Errorf("scores %+v", got)
	}
	if purity, reached := topicScores([][]string{{"a", "b"}, {}, {"a"}, {"c"}, {"d"}}, threads); purity != 2.0/3 || reached != 3 {
		t.Errorf("purity %v, %d topics", purity, reached)
	}
}
