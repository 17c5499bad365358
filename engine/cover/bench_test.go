package cover

import (
	"math/rand/v2"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/job"
)

func benchmarkFit(b *testing.B, name string, options Options, input func(*testing.B) Input) {
	b.Run(name, func(b *testing.B) {
		in := input(b)
		b.ReportAllocs()
		for b.Loop() {
			if model := mustFit(b, in, options); model.Method != Exact {
				b.Fatalf("method %s", model.Method)
			}
		}
	})
}

func BenchmarkExact(b *testing.B) {
	uniform := Options{Weighting: Uniform}
	real := func(name string) func(*testing.B) Input {
		return func(b *testing.B) Input { return inputOf(covertest.Real(b, name)) }
	}
	benchmarkFit(b, "50x12", Options{}, func(*testing.B) Input { return inputOf(covertest.Random(1, 50, 12, 0.15)) })
	benchmarkFit(b, "184520x20", Options{}, func(*testing.B) Input { return skillsInput(1, 184_520, 20, 5) })
	benchmarkFit(b, "100000x28", Options{}, func(*testing.B) Input { return skillsInput(1, 100_000, 28, 5) })
	benchmarkFit(b, "grid_8x8/uniform", uniform, func(*testing.B) Input { return inputOf(covertest.Grid(8, 8)) })
	for _, name := range []string{"huliu_apex_min3", "huliu_creative_min3"} {
		benchmarkFit(b, name+"/uniform", uniform, real(name))
	}
	for _, name := range []string{"skill2vec_top20", "so2019_languages", "onet_tech_hot", "gzip_line", "huliu_creative", "huliu_creative_min3", "stn27"} {
		benchmarkFit(b, name, Options{}, real(name))
	}
}

func BenchmarkNewSystem(b *testing.B) {
	for name, size := range map[string][2]int{"184520x20": {184_520, 20}, "3000000x160": {3_000_000, 160}, "1000000x100000": {1_000_000, 100_000}} {
		b.Run(name, func(b *testing.B) {
			in := skillsInput(1, size[0], size[1], 8)
			rand.New(rand.NewPCG(1, 1)).Shuffle(len(in.Item), func(i, k int) {
				in.Entity[i], in.Entity[k], in.Item[i], in.Item[k] = in.Entity[k], in.Entity[i], in.Item[k], in.Item[i]
			})
			b.ReportAllocs()
			for b.Loop() {
				if _, err := NewSystem(job.Background(), in); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(in.Item)), "pairs")
		})
	}
}
