package report

import (
	"math"
	"strconv"
	"time"
)

// timeline is the axis under the threads. It has no ticks if their times are unknown or all the same.
type timeline struct {
	Ticks []tick
}

type tick struct {
	Label string
	At    float64
}

const (
	mostTicks = 8
	day       = 24 * 60 * 60
)

// parseTime reads a number, or an ISO date as seconds since 1970.
func parseTime(text string) (value float64, isDate, ok bool) {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return number, false, math.Abs(number) < 1e100
	}
	if len(text) > 10 && text[10] == ' ' {
		text = text[:10] + "T" + text[11:]
	}
	for _, layout := range []string{time.DateOnly, "2006-01-02T15:04:05", "2006-01-02T15:04", "2006-01"} {
		for _, zone := range []string{"", "Z07:00", "Z0700", "Z07"} {
			if t, err := time.Parse(layout+zone, text); err == nil {
				return float64(t.Unix()), true, true
			}
		}
	}
	return 0, false, false
}

// layOutTimeline places every step on one axis.
func layOutTimeline(threads []*thread) timeline {
	low, high := math.Inf(1), math.Inf(-1)
	var steps []*step
	dates := 0
	for _, t := range threads {
		steps = append(steps, t.Steps...)
	}
	for _, s := range steps {
		value, isDate, ok := parseTime(s.When)
		if !ok {
			return timeline{}
		}
		if isDate {
			dates++
		}
		s.At, low, high = value, min(low, value), max(high, value)
	}
	if low >= high || dates > 0 && dates < len(steps) {
		return timeline{}
	}
	for _, s := range steps {
		s.At = share(s.At-low, high-low)
		if dates > 0 && high-low > 7*day {
			s.When = s.When[:min(len(s.When), len(time.DateOnly))] // the hour is noise at this scale
		}
	}
	for _, t := range threads {
		t.From, t.To = t.First().At, t.Last().At
	}
	if dates > 0 {
		return timeline{dateTicks(low, high)}
	}
	return timeline{numberTicks(low, high)}
}

func numberTicks(low, high float64) []tick {
	step := roundStep((high - low) / mostTicks)
	if low == math.Trunc(low) && high == math.Trunc(high) {
		step = max(step, 1) // no half years
	}
	var ticks []tick
	for i := range mostTicks + 1 {
		if value := (math.Ceil(low/step) + float64(i)) * step; value <= high {
			ticks = append(ticks, tick{strconv.FormatFloat(value, 'f', max(0, int(-math.Floor(math.Log10(step)))), 64), share(value-low, high-low)})
		}
	}
	return ticks
}

// dateTicks marks whole years, months, days or times of day: the finest that give only a few ticks.
func dateTicks(low, high float64) []tick {
	first := time.Unix(int64(low), 0).UTC()
	gap := (high - low) / mostTicks
	var nth func(i int) time.Time
	var layout string
	switch {
	case gap > 183*day:
		years := max(int(roundStep(gap/(365*day))), 1)
		layout, nth = "2006", func(i int) time.Time { return time.Date((first.Year()/years+i)*years, 1, 1, 0, 0, 0, 0, time.UTC) }
	case gap > 14*day:
		months := firstAtLeast(gap/(30*day), 1, 2, 3, 6)
		layout, nth = "Jan 2006", func(i int) time.Time {
			return time.Date(first.Year(), time.Month((int(first.Month()-1)/months+i)*months+1), 1, 0, 0, 0, 0, time.UTC)
		}
	default:
		seconds := firstAtLeast(gap, 1, 10, 60, 300, 900, 3600, 3*3600, 6*3600, day, 2*day, 7*day, 14*day)
		step := time.Duration(seconds) * time.Second
		layout, nth = "2 Jan", func(i int) time.Time { return first.Truncate(step).Add(time.Duration(i) * step) }
		if seconds < 60 {
			layout = time.TimeOnly
		} else if seconds < day {
			layout = "2 Jan 15:04"
		}
	}
	var ticks []tick
	for i := range mostTicks + 3 {
		if at := float64(nth(i).Unix()); low <= at && at <= high {
			ticks = append(ticks, tick{nth(i).Format(layout), share(at-low, high-low)})
		}
	}
	return ticks
}

// firstAtLeast returns the first of choices that reaches x, or else the last.
func firstAtLeast(x float64, choices ...int) (choice int) {
	for _, choice = range choices {
		if float64(choice) >= x {
			break
		}
	}
	return choice
}
