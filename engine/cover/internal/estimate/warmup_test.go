package estimate

import (
	"context"
	"errors"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover/internal/covertest"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/search"
	"github.com/sqlite-gamut/gamut/engine/cover/internal/split"
	"github.com/sqlite-gamut/gamut/engine/job"
)

func warmedUp(t *testing.T, in covertest.Instance, maxSize int) *ensemble {
	t.Helper()
	j, p := job.New(context.Background(), job.Limits{Threads: 2}), in.Problem(covertest.Step(maxSize))
	smallest, err := search.Smallest(j, p, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Smallest = smallest.Sets
	options := Options{Effort: 0.02}
	s, err := split.New(j, p, options.Counting)
	if err != nil {
		t.Fatal(err)
	}
	all, err := newStrata(s, options)
	if err != nil {
		t.Fatal(err)
	}
	return all.ensembles[0]
}

// Whatever a run holds on the first rung gets scored.
func TestLookingForJumpsLeavesOnlyCoversOnTheFirstRung(t *testing.T) {
	e := warmedUp(t, covertest.Skills(1, 80, 12, 4), 4)
	if !e.tempering {
		t.Fatal("the runs never change rungs")
	}
	for range 5 {
		if err := errors.Join(e.walk(e.trialWork), e.findJumps()); err != nil {
			t.Fatal(err)
		}
		for i, r := range e.runs {
			if r.rung == 0 && !e.problem.IsCover(r.selection) {
				t.Fatalf("run %d holds %v", i, r.selection)
			}
		}
	}
}

func TestFewRunsStillUseEveryThread(t *testing.T) {
	e := warmedUp(t, covertest.Random(1, 40_000, 100, 0.03), 60)
	if size := e.team(fewestRuns); size != fewestRuns/2 {
		t.Errorf("two threads share %d runs in teams of %d", fewestRuns, size)
	}
}
