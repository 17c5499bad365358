//go:build unix

package covers

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/cover"
	"github.com/sqlite-gamut/gamut/tests/realdata"
)

// The paper's settings.
const (
	paperSeedsEach = 20
	paperSamples   = 10_000
)

// likeThePapers are reviews and skills, the two kinds of data in the paper.
var likeThePapers = []string{
	"huliu_apex_min3", "huliu_creative_min3", "huliu_nokia6610_min3",
	"skill2vec_top10", "skill2vec_top20", "skill2vec_top40", smallMarket,
}

// eachCountable visits the data sets whose exact scores method=auto reaches.
func eachCountable(t *testing.T, visit func(name string, s subject, exact run)) {
	for _, name := range append(realdata.CoverNames(), smallMarket) {
		s := load(t, name)
		if exact := s.fit(cover.Options{Method: cover.Exact, Effort: 0.05}); exact.err == nil {
			visit(name, s, exact)
		}
	}
}

func TestCompression(t *testing.T) {
	printHeader(t, "Data", "Entities", "Items", "Super-entities", "Ratio", "Components", "Forced")
	for _, name := range append(realdata.CoverNames(), smallMarket, largeMarket) {
		shape := load(t, name).system.Shape()
		printRow(name, strconv.Itoa(shape.Entities), strconv.Itoa(shape.Items), strconv.Itoa(shape.SuperEntities),
			fmt.Sprintf("%.3f", float64(shape.SuperEntities)/float64(shape.Entities)), strconv.Itoa(shape.Components), strconv.Itoa(shape.Forced))
	}
}

func TestStability(t *testing.T) {
	printHeader(t, "Data", "1 vs 10", "10 vs 20", "20 vs 30", "30 vs 40", "40 vs exact")
	for _, name := range likeThePapers {
		s := load(t, name)
		exact := s.fit(cover.Options{Method: cover.Exact, Effort: 0.05})
		var taus [5][]float64
		for repeat := range *repeats {
			var runs []run
			for _, seedsEach := range []int{1, 10, 20, 30, 40} {
				runs = append(runs, s.compressed(100*repeat+seedsEach, seedsEach, paperSamples))
			}
			runs = append(runs, exact)
			for i := range taus {
				taus[i] = append(taus[i], s.tau(runs[i], runs[i+1]))
			}
		}
		row := []string{name}
		for _, column := range taus {
			row = append(row, mean("%.2f", column))
		}
		printRow(row...)
	}
}

// A longer run repeats the samples of a shorter one with the same seed, so this
// is one run that is looked at every 1,000 samples.
func TestSamplesToSettle(t *testing.T) {
	printHeader(t, "Data", "Samples", "CPU ms", "Tau against exact")
	for _, name := range likeThePapers {
		s := load(t, name)
		exact := s.fit(cover.Options{Method: cover.Exact, Effort: 0.05})
		var samples, cpu, taus []float64
		for repeat := range *repeats {
			count, now := 1000, s.compressed(repeat, paperSeedsEach, 1000)
			for settled := false; !settled && now.err == nil; {
				count += 1000
				before := now
				now = s.compressed(repeat, paperSeedsEach, count)
				settled = !(s.tau(before, now) < 0.9)
			}
			if taus = append(taus, s.tau(now, exact)); now.err != nil {
				samples, cpu = append(samples, math.NaN()), append(cpu, math.NaN())
			} else {
				samples, cpu = append(samples, float64(count)), append(cpu, now.cpu.Seconds()*1e3)
			}
		}
		printRow(name, mean("%.0f", samples), mean("%.1f", cpu), mean("%.2f", taus))
	}
}

func TestAccuracy(t *testing.T) {
	printHeader(t, "Data", "naive", "importance", "compressed_ic", "mcmc")
	eachCountable(t, func(name string, s subject, exact run) {
		row := []string{name}
		for _, method := range []cover.Method{cover.Naive, cover.Importance, cover.CompressedIC, cover.MCMC} {
			cell := "-"
			if got := s.fit(cover.Options{Method: method}); got.err == nil {
				cell = fmt.Sprintf("%.2g, %.2f, %.1f%%", worstError(got, exact), s.tau(got, exact), 100*pairsOrdered(got.scores, exact.scores))
			}
			row = append(row, cell)
		}
		printRow(row...)
	})
}

// Compressed-IC gets at least the estimator's time twice over, once for a larger
// seed and once for more samples as well, and the better of the two counts.
func TestEqualTime(t *testing.T) {
	printHeader(t, "Data", "exact, CPU ms", "mcmc, CPU ms", "compressed_ic, CPU ms", "mcmc, worst error", "compressed_ic, worst error", "Ratio")
	eachCountable(t, func(name string, s subject, exact run) {
		estimate := s.fit(cover.Options{Method: cover.MCMC})
		var best run
		for i, samplesGrow := range []bool{false, true} {
			var got run
			for scale := 1.0; got.cpu < estimate.cpu; scale *= max(1.25, min(8, float64(estimate.cpu)/float64(got.cpu+1))) {
				samples := paperSamples
				if samplesGrow {
					samples = int(scale * paperSamples)
				}
				if got = s.compressed(0, int(scale*paperSeedsEach), samples); scale > 1e4 {
					break
				}
			}
			if i == 0 || worstError(got, exact) < worstError(best, exact) {
				best = got
			}
		}
		ours, theirs := worstError(estimate, exact), worstError(best, exact)
		row := []string{name, milliseconds(exact.cpu), milliseconds(estimate.cpu), milliseconds(best.cpu), fmt.Sprintf("%.2g", ours), "-", "-"}
		if best.err == nil {
			row[5], row[6] = fmt.Sprintf("%.2g", theirs), fmt.Sprintf("%.2g", ours/theirs)
		}
		printRow(row...)
	})
}
