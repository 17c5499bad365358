package text

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/sqlite-gamut/gamut/engine/job"
)

func TestLexRankSolvesTheFullSystem(t *testing.T) {
	texts, _ := generated(6, 150, 12)
	c := fit(t, "", append(texts, "unrelated", "lone pair", "lone couple")...)
	n := c.Len()
	system, jump := mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
	for from, row := range allCosines(c) {
		jump.SetVec(from, 0.15/float64(n))
		for to, cosine := range row {
			if degree := floats.Sum(row); degree > 0 {
				system.Set(to, from, -0.85*cosine/degree)
			} else {
				system.Set(to, from, -0.85/float64(n))
			}
		}
		system.Set(from, from, 1+system.At(from, from))
	}
	var want mat.VecDense
	if err := want.SolveVec(system, jump); err != nil {
		t.Fatal(err)
	}
	got, err := c.LexRank(job.Background())
	if err != nil {
		t.Fatal(err)
	}
	for doc, score := range got {
		if !(math.Abs(score/want.AtVec(doc)-1) < 1e-5) {
			t.Errorf("document %d scores %v, want %v", doc, score, want.AtVec(doc))
		}
	}
}
