package estimate_test

import (
	"flag"
	"math"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/sets"
	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/tests/generate"
)

var allFiles = flag.Bool("all-files", false, "run TestRealData on every public data set")

func coversOf(tb testing.TB, in covertest.Instance, options cover.Options) *cover.Covers {
	tb.Helper()
	entity, item := in.Pairs()
	system, err := cover.NewSystem(job.Background(), cover.Input{Entities: len(in.Entities), Items: in.Items, Entity: entity, Item: item})
	if err != nil {
		tb.Fatal(err)
	}
	covers, err := cover.Weigh(job.Background(), system, options)
	if err != nil {
		tb.Fatal(err)
	}
	return covers
}

// agreement is the share of the pairs that differ in want which got orders alike.
func agreement(got, want []float64) float64 {
	var pairs, alike float64
	for a := range want {
		for b := range a {
			if math.Abs(want[a]-want[b]) > 1e-12*want[a] {
				pairs++
				if (want[a]-want[b])*(got[a]-got[b]) > 0 {
					alike++
				}
			}
		}
	}
	if pairs == 0 {
		return 1
	}
	return alike / pairs
}

func TestRealData(t *testing.T) {
	names := []string{"huliu_nokia6610_min3", "skill2vec_top10"}
	if *allFiles {
		names = covertest.RealNames()
	}
	skipIfShort(t)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			in := covertest.Real(t, name)
			exact, unknown := coversOf(t, in, cover.Options{Method: cover.Exact, Effort: 0.1}).Fit(job.Background())
			if unknown != nil {
				t.Skip(unknown)
			}
			for seed := range uint64(max(1, *sweepSeeds)) {
				model, err := coversOf(t, in, cover.Options{Method: cover.MCMC, Seed: seed}).Fit(job.Background())
				if err != nil {
					t.Fatal(err)
				}
				var got, want []float64
				var bars errorBars
				for super := range int32(model.System.Supers()) {
					score, truth := model.Score(super), exact.Score(super).Value
					got, want = append(got, score.Value), append(want, truth)
					bars.add(sets.Estimate{Value: score.Value, Stderr: score.Stderr}, truth)
				}
				ordered := agreement(got, want)
				t.Logf("%.2f%% of pairs in order; %v; R off by %.1f errors",
					100*ordered, &bars, math.Abs(model.Total.Log10-exact.Total.Log10)/model.Total.Log10Stderr)
				if ordered < 0.98 {
					t.Error("too many pairs are out of order")
				}
			}
		})
	}
}

// BenchmarkScores leaves out reading, reduction and the search for the smallest cover.
func BenchmarkScores(b *testing.B) {
	options := cover.Options{Method: cover.MCMC}
	run := func(name string, load func(b *testing.B) covertest.Instance) {
		b.Run(name, func(b *testing.B) {
			covers := coversOf(b, load(b), options)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := covers.Fit(job.Background()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("tiny", func(*testing.B) covertest.Instance { return covertest.Skills(1, 40, 12, 4) })
	for _, name := range covertest.RealNames() {
		run(name, func(b *testing.B) covertest.Instance { return covertest.Real(b, name) })
	}
	run("blended", func(b *testing.B) covertest.Instance {
		entity, item := covertest.Real(b, "skill2vec_top160").Pairs()
		entity, item = generate.Blend(1, entity, item, 317_059, 5)
		return covertest.FromPairs("blended", entity, item)
	})
	options.Weighting = cover.Uniform
	run("covers of half the entities", func(*testing.B) covertest.Instance { return covertest.Random(1, 50_000, 2000, 0.001) })
}
