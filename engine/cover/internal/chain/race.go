package chain

import (
	"math/rand/v2"
	"slices"

	"github.com/sqlite-gamut/gamut/engine/job"
)

// teamSize is how many runs sprint together. It leaves every thread two teams, so that all finish at about the same time.
func teamSize(j *job.Job) int { return max(1, min(4, runs/2/j.Threads())) }

// race is stroll by sprints, for a team of runs. What a run sees does not depend on the others.
func (x *maskIndex) race(team []*walker, p pace, sweeps float64) error {
	for _, w := range team {
		if count := len(w.run.covers); count%lanes != 0 {
			equal := slices.Repeat([]float64{1 / float64(count)}, count)
			w.run.covers = resample(w.run.covers, equal, count+lanes-count%lanes, w.random)
		}
	}
	vary := rand.New(rand.NewPCG(uint64(sweeps), 3))
	seated := make([]*walker, 0, len(team))
	for from := 0; from < len(team[0].run.covers); from += lanes {
		covers := func(w *walker) []particle { return w.run.covers[from:][:lanes] }
		for range p.looks(team[0].run, sweeps) {
			seated = seated[:0]
			for _, w := range team {
				if w.seat(covers(w), p.seats) {
					seated = append(seated, w)
					continue
				}
				for _, cover := range covers(w) {
					w.load(cover)
					w.look()
				}
			}
			x.trim(team[0].model)
			if err := x.sprint(team[0].job, seated, p, vary); err != nil {
				return err
			}
			for _, w := range seated {
				w.unseat(covers(w))
			}
			for _, w := range team {
				if err := w.stir(covers(w), p.detours); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// sprint takes the seated covers one stride on, with a glance after each leg of it.
func (x *maskIndex) sprint(j *job.Job, team []*walker, p pace, vary *rand.Rand) error {
	for range glances {
		// Legs that vary keep members that swap at every sweep from seeming to stand still.
		for sweep := range p.stride/glances - 1 + vary.IntN(3) {
			x.sweep(team, p.seats)
			for i := 0; i < len(team) && sweep%sweepsPerTrade == 0; i++ {
				team[i].trade()
			}
			if err := j.Err(); err != nil {
				return err
			}
		}
		for _, w := range team {
			w.glance(x)
		}
	}
	return nil
}

// stir reaches the sizes beyond the seats, and breaks up swaps in lockstep.
func (w *walker) stir(covers []particle, detours int) error {
	for i := range covers {
		w.load(covers[i])
		w.resize(2)
		w.redraw(w.order[w.below(w.size)])
		if err := w.wander(0, detours); err != nil {
			return err
		}
		w.save(&covers[i])
	}
	return nil
}
