//go:build unix

package covers

import (
	"fmt"
	"math"
	"strconv"
	"testing"
	"time"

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
	"skill2vec_top10", "skill2vec_top20", smallMarket,
}

// exactOptions has about the budget of method=auto.
var exactOptions = cover.Options{Method: cover.Exact, Effort: 0.05}

// contests keeps, by data set, the runs that two tables share.
var contests = map[string]struct{ exact, estimate run }{}

// eachCountable visits the data sets that have exact scores.
func eachCountable(t *testing.T, visit func(name string, s subject, exact, estimate run)) {
	for _, name := range append(realdata.CoverNames(), smallMarket) {
		s := load(t, name)
		c, known := contests[name]
		if !known {
			if c.exact = s.fit(exactOptions); c.exact.err == nil {
				c.estimate = s.fit(cover.Options{Method: cover.MCMC})
			}
			contests[name] = c
		}
		if c.exact.err == nil {
			visit(name, s, c.exact, c.estimate)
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
		exact := s.fit(exactOptions)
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
		exact := s.fit(exactOptions)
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
	printHeader(t, "Data", "`naive`", "`importance`", "`compressed_ic`", "`mcmc`")
	eachCountable(t, func(name string, s subject, exact, estimate run) {
		row := []string{name}
		for _, got := range []run{
			s.fit(cover.Options{Method: cover.Naive}), s.fit(cover.Options{Method: cover.Importance}),
			s.fit(cover.Options{Method: cover.CompressedIC}), estimate,
		} {
			cell := "-"
			if got.err == nil {
				cell = fmt.Sprintf("%.2g", worstError(got, exact))
			}
			if tau := s.tau(got, exact); !math.IsNaN(tau) {
				cell += fmt.Sprintf(" / %.2f / %.1f%%", tau, 100*pairsOrdered(got.scores, exact.scores))
			}
			row = append(row, cell)
		}
		printRow(row...)
	})
}

// Compressed-IC gets about the estimator's time in two ways, for a larger seed
// alone and for more samples as well, and the better of the two counts.
func TestEqualTime(t *testing.T) {
	printHeader(t, "Data", "`exact`, CPU ms", "`mcmc`, CPU ms", "`compressed_ic`, CPU ms", "`mcmc`, error", "`compressed_ic`, error", "Ratio")
	eachCountable(t, func(name string, s subject, exact, estimate run) {
		best := s.compressedFor(estimate.cpu, false)
		if other := s.compressedFor(estimate.cpu, true); worstError(other, exact) < worstError(best, exact) {
			best = other
		}
		ours, theirs := worstError(estimate, exact), worstError(best, exact)
		row := []string{name, milliseconds(exact.cpu), milliseconds(estimate.cpu), milliseconds(best.cpu), fmt.Sprintf("%.2g", ours), "-", "-"}
		if best.err == nil {
			row[5], row[6] = fmt.Sprintf("%.2g", theirs), fmt.Sprintf("%.2g", ours/theirs)
		}
		printRow(row...)
	})
}

// compressedFor scales the paper's settings up until a run takes at least nine tenths of the given time.
func (s subject) compressedFor(cpu time.Duration, samplesGrow bool) run {
	const mostSeeds = 10_000_000
	for scale := 1.0; ; {
		seedsEach, samples := min(int(scale*paperSeedsEach), mostSeeds/s.system.Supers()), paperSamples
		if samplesGrow {
			samples = int(scale * paperSamples)
		}
		got := s.compressed(0, seedsEach, samples)
		short := min(1000, float64(cpu)/float64(got.cpu+1))
		if short < 1.1 || scale > 1e4 {
			return got
		}
		// Each sample is checked against the seeds, so time can grow as their product.
		if samplesGrow && short > 1.5 {
			short = max(1.5, math.Sqrt(short))
		}
		scale *= short
	}
}
