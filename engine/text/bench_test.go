package text

import (
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/tests/realdata"
)

func realTexts(b *testing.B, file string, title, body int) (texts []string) {
	for _, record := range realdata.Records(b, file)[1:] {
		texts = append(texts, record[title]+"\n"+record[body])
	}
	return texts
}

func BenchmarkStages(b *testing.B) {
	b.Run("hits", func(b *testing.B) {
		texts := realTexts(b, "paths/vispub_nodes.csv", 1, 3)[:100]
		for i, text := range texts {
			texts[i] = text[:min(len(text), 240)]
		}
		benchmarkStages(b, texts)
	})
	b.Run("vispub", func(b *testing.B) { benchmarkStages(b, realTexts(b, "paths/vispub_nodes.csv", 1, 3)) })
	b.Run("reuters", func(b *testing.B) { benchmarkStages(b, realTexts(b, "paths/reuters_docs.csv", 2, 3)) })
}

func benchmarkStages(b *testing.B, texts []string) {
	j, c := job.Background(), fit(b, "", texts...)
	exact := LinkOptions{MinSimilarity: DefaultMinSimilarity, Neighbors: DefaultNeighbors, Times: make([]float64, c.Len())}
	approximate := exact
	approximate.Search = Approximate
	stage := func(name string, run func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
			if name == "approximate" {
				b.ReportMetric(recall(b, c, exact), "recall")
			}
		})
	}
	stage("fit", func() error { _, err := Fit(j, texts, ""); return err })
	stage("exact", func() error { _, err := c.Links(j, exact); return err })
	stage("approximate", func() error { _, err := c.Links(j, approximate); return err })
	stage("lexrank", func() error { _, err := c.LexRank(j); return err })
	stage("features", func() error { _, err := c.Features(j, FeatureOptions{Dim: AutoDim}); return err })
}
