package estimate

import (
	"math"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
)

func TestBatchesCountByTheirWeights(t *testing.T) {
	last := []figure{{mean: 0.6, variance: 0.16}}
	batches{}.with([]figure{{mean: 0.2, variance: 0.32}}, 1).with(last, 3)
	if math.Abs(last[0].mean-0.5) > 1e-12 || math.Abs(last[0].variance-(0.32+9*0.16)/16) > 1e-12 {
		t.Errorf("got %+v", last[0])
	}
}

func TestClosedBatchesStillNarrowTheErrors(t *testing.T) {
	const work, count = 2e7, 9
	e := warmedUp(t, covertest.Skills(1, 80, 12, 4), 8)
	var squares []float64
	for range count {
		if e.closeBatch(work); e.walked != 0 {
			t.Fatal("a batch was left open")
		}
		if err := e.walk(work); err != nil {
			t.Fatal(err)
		}
		sum := 0.0
		for _, score := range e.seen.scores {
			sum += score.Stderr * score.Stderr
		}
		squares = append(squares, sum)
	}
	if ratio := squares[0] / squares[count-1]; ratio < count/1.5 || ratio > count*1.5 {
		t.Errorf("%d batches cut the variance %.1f times", count, ratio)
	}
}
