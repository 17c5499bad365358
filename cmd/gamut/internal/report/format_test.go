package report

import (
	"maps"
	"math"
	"strings"
	"testing"
)

func TestNumbersAsPeopleReadThem(t *testing.T) {
	for _, c := range [][2]string{
		{percent(0), "0%"}, {percent(1), "100%"}, {percent(0.99999), ">99.9%"}, {percent(0.5), "50.0%"},
		{percent(0.00123), "0.12%"}, {percent(0.000002), "0.00020%"}, {percent(1e-30), "<0.0001%"},
		{magnitude("28661", 0), "28,661"}, {magnitude("", math.Log10(8.2e8)), "≈820 million"}, {magnitude("", math.Log10(2.3e9)), "≈2.3 billion"},
		{magnitude("", math.Log10(9.99e11)), "≈1 trillion"}, {magnitude("", math.Log10(28661)), "≈28,700"},
		{magnitude("1904212088591018521", 18.2797), "1.9×10¹⁸"}, {magnitude("", 55000.9999), "≈1.0×10⁵⁵⁰⁰¹"}, {magnitude("", -3), "≈1.0×10⁻³"},
		{counted("", 18.77, 0.43), "10¹⁷–10²⁰"}, {counted("", math.Log10(8.2e8), 0.01), "≈820 million"},
		{amount(0.1 + 0.2), "0.3"}, {amount(1234567.891), "1,234,567.89"}, {amount(1e-200), "1e-200"}, {amount(0), "0"},
		{clip(24, "one two three four fifty-five"), "one two three four fift…"}, {clip(22, "one two three four fifty-five"), "one two three four…"},
		{clip(3, "äöü"), "äöü"}, {clip(3, "äöüß"), "äö…"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestTimelineTicks(t *testing.T) {
	for _, c := range []struct{ first, last, want string }{
		{"2019", "2022", "2019|2020|2021|2022"},
		{"1991", "2023", "1995|2000|2005|2010|2015|2020"},
		{"0.1", "0.45", "0.10|0.15|0.20|0.25|0.30|0.35|0.40|0.45"},
		{"1987-02-26 15:01:01", "1987-10-20T08:00:00Z", "Mar 1987|Apr 1987|May 1987|Jun 1987|Jul 1987|Aug 1987|Sep 1987|Oct 1987"},
		{"2024-03-02", "2024-03-28", "4 Mar|11 Mar|18 Mar|25 Mar"},
		{"1950-06-01", "2020-01-01", "1960|1970|1980|1990|2000|2010|2020"},
		{"2024-03-02 09:30", "2024-03-02 14:10:00.5+02", "2 Mar 10:00|2 Mar 11:00|2 Mar 12:00"},
		{"2020", "2020", ""},
		{"2020", "2024-03-02", ""},
		{"2020", "", ""},
	} {
		steps := []*step{{When: c.first}, {When: c.last}}
		var labels []string
		for _, tick := range layOutTimeline([]*thread{{Steps: steps}}).Ticks {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, "|"); got != c.want || got != "" && (steps[0].At != 0 || steps[1].At != 100) {
			t.Errorf("%s to %s: ticks %s, ends at %v and %v; want %s", c.first, c.last, got, steps[0].At, steps[1].At, c.want)
		}
	}
}

func TestParseRoles(t *testing.T) {
	got := parseRoles(`entity="Staff ""no"", x=y", text='a, b=c', item=größe`)
	if want := map[string]string{"entity": `Staff "no", x=y`, "text": "", "item": "größe"}; !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
