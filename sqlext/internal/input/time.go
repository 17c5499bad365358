package input

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// SecondsPerDay converts a gap in days to the unit of dates.
const SecondsPerDay = 24 * 60 * 60

// Parsing accepts a fraction after the seconds although no layout shows one.
var isoLayouts = [...]string{
	time.DateOnly, time.DateTime, "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04", "2006-01-02 15:04Z07:00",
	"2006-01-02 15:04:05Z0700", "2006-01-02 15:04:05Z07", "2006-01-02 15:04Z0700", "2006-01",
}

// Clock reads a column of times, which must be all numbers or all ISO dates.
type Clock struct {
	Field
	// Dates is set once a date has been read. Dates become seconds since 1970, in UTC unless they say otherwise.
	Dates bool

	first  table.Value
	layout int // the last that fitted
}

// Time reads a row's time, or NaN if it has none. Its error reads on from the row's id.
func (c *Clock) Time(row int) (float64, error) {
	value := c.At(row)
	if value.Missing() {
		return math.NaN(), nil
	}
	x, isNumber := value.Number()
	if !isNumber {
		x = c.date(value)
	}
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return 0, c.Refuse(row, "a time is a number or an ISO date such as 2024-03-31 or 2024-03-31 14:05")
	case c.first.Kind == 0:
		c.first, c.Dates = value, !isNumber
	case c.Dates == isNumber:
		return 0, c.Refuse(row, fmt.Sprintf("another row has %s, and times must be all numbers or all dates", c.first.Literal()))
	}
	return x, nil
}

func (c *Clock) date(value table.Value) float64 {
	text := strings.Replace(strings.TrimSpace(value.Text()), "T", " ", 1)
	for range isoLayouts {
		if t, err := time.Parse(isoLayouts[c.layout], text); err == nil {
			return float64(t.Unix()) + float64(t.Nanosecond())/1e9
		}
		c.layout = (c.layout + 1) % len(isoLayouts)
	}
	return math.NaN()
}
