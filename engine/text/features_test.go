package text

import (
	"math"
	"slices"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
)

func features(t *testing.T, c *Corpus, o FeatureOptions) *Features {
	t.Helper()
	f, err := c.Features(job.Background(), o)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *Features) dot(a, b int) (sum float64) {
	for i, x := range f.Row(a) {
		sum += float64(x) * float64(f.Row(b)[i])
	}
	return sum
}

func TestFeaturesKeepCosines(t *testing.T) {
	texts, _ := generated(7, 120, 30)
	c := fit(t, "", append(texts, "tin", "zinc", "tin zinc")...)
	for dim, allowed := range map[int]float64{AutoDim: 1e-6, 16: 1.1 / 4, 256: 1.1 / 16} {
		f := features(t, c, FeatureOptions{Dim: dim})
		squares := 0.0
		for a, row := range allCosines(c) {
			row[a] = 1
			for b, cosine := range row {
				squares += math.Pow(f.dot(a, b)-cosine, 2)
			}
		}
		if typical := math.Sqrt(squares) / float64(c.Len()); !(typical < allowed) || f.Projected != (dim > 0) {
			t.Errorf("dim %d: typical error %v, projected %v", dim, typical, f.Projected)
		}
	}
}

func TestCopiesHaveEqualFeatures(t *testing.T) {
	texts, _ := generated(8, 40, 30)
	c := fit(t, "", append(texts, texts[3])...)
	for _, o := range []FeatureOptions{{}, {Smooth: true}, {Dim: 1}, {Dim: 32, Smooth: true}} {
		f := features(t, c, o)
		if !slices.Equal(f.Row(3), f.Row(40)) || math.Abs(f.dot(3, 40)-1) > 1e-6 {
			t.Errorf("%+v: a copy has other features", o)
		}
	}
}
