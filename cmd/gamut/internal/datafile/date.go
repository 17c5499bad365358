package datafile

import (
	"slices"
	"strings"
	"time"
)

var (
	dateOrders = []string{"dmy", "mdy", "ymd"}

	// These spellings mean the same in every order.
	plainDates = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006年1月2日",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "2/Jan/2006", "Mon, 2 Jan 2006", "Monday, 2 January 2006",
		"Jan 2, 2006", "January 2, 2006", "Jan 2 2006", "January 2 2006", "Mon, Jan 2, 2006", "Monday, January 2, 2006",
	}
	orderedDates = map[string][]string{
		"dmy": {"2/1/2006", "2.1.2006", "2-1-2006", "2/1/06"},
		"mdy": {"1/2/2006", "1.2.2006", "1-2-2006", "1/2/06"},
		"ymd": {"06/01/02"},
	}
	// These could as well be version or part numbers, so they count only in a column known to hold times.
	looseDates = map[string][]string{
		"dmy": {"2.1.06", "2-1-06"},
		"mdy": {"1.2.06", "1-2-06"},
		"ymd": {"06.01.02", "06-01-02"},
	}
	months = []string{"2006-01", "Jan 2006", "January 2006"}

	clocks = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}
	zones  = []string{"", "Z07:00", "Z0700", "Z07"}

	clockSpelling = strings.NewReplacer(" ", "", "UTC", "Z", "GMT+", "+", "GMT-", "-", "GMT", "Z")
)

// dateReader turns dates into ISO 8601, as SQLite's date functions read it.
type dateReader struct {
	order   string
	layouts []string // the last one that fitted comes first
}

func newDateReader(order string, loose bool) *dateReader {
	layouts := slices.Concat(orderedDates[order], plainDates)
	if loose {
		layouts = slices.Concat(layouts, looseDates[order], months)
	}
	return &dateReader{order: order, layouts: layouts}
}

func (d *dateReader) iso(cell string) (string, bool) {
	if len(cell) > 64 {
		return "", false
	}
	if isISO(cell) {
		return cell, true
	}
	date, clock := cell, ""
	if colon := strings.IndexByte(cell, ':'); colon > 0 {
		date = strings.TrimRight(cell[:colon], "0123456789")
		var ok bool
		if clock, ok = isoClock(cell[len(date):]); !ok {
			return "", false
		}
		date = strings.TrimRight(date, " T,")
	}
	for i, layout := range d.layouts {
		if t, err := time.Parse(layout, date); err == nil {
			d.layouts[0], d.layouts[i] = layout, d.layouts[0]
			return t.Format(time.DateOnly) + clock, true
		}
	}
	return "", false
}

func isoClock(text string) (string, bool) {
	text = clockSpelling.Replace(strings.ToUpper(text))
	for _, zone := range zones {
		for _, clock := range clocks {
			if t, err := time.ParseInLocation(clock+zone, text, time.UTC); err == nil {
				return t.Format(" 15:04:05.999999999" + zones[min(len(zone), 1)]), true
			}
		}
	}
	return "", false
}

// isISO reports whether cell has the shape of an ISO date, with or without a time and a zone.
func isISO(cell string) bool {
	rest, ok := cutShape(cell, "0000-00-00")
	if !ok || rest == "" {
		return ok
	}
	if rest[0] != 'T' && rest[0] != ' ' {
		return false
	}
	if rest, ok = cutShape(rest[1:], "00:00"); !ok {
		return false
	}
	if rest, ok = cutShape(rest, ":00"); ok && strings.HasPrefix(rest, ".") {
		_, rest = cutDigits(rest[1:])
	}
	if rest == "" || rest == "Z" {
		return true
	}
	after, ok := cutShape(rest[1:], "00:00")
	return ok && after == "" && (rest[0] == '+' || rest[0] == '-')
}

// cutShape removes a prefix in which each 0 of the shape is any digit.
func cutShape(s, shape string) (rest string, ok bool) {
	if len(s) < len(shape) {
		return s, false
	}
	for i := range len(shape) {
		if s[i] != shape[i] && (shape[i] != '0' || !isDigit(s[i])) {
			return s, false
		}
	}
	return s[len(shape):], true
}
