package output

import (
	"database/sql/driver"
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

func write(t *testing.T, opts Options, columns []string, rows ...[]driver.Value) string {
	t.Helper()
	var out strings.Builder
	w := NewWriter(&out, opts)
	if err := w.Header(columns); err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if err := w.Row(row); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEachFormat(t *testing.T) {
	columns := []string{"a", "n", "a"}
	rows := [][]driver.Value{{"日本|<b>", 1.0 / 3, []byte{0xab}}, {`x,"y"`, int64(-2), nil}, {"_", math.Inf(1), nil}}
	for format, want := range map[Format]string{
		CSV: "a,n,a\n日本|<b>,0.3333333333333333,AB\n\"x,\"\"y\"\"\",-2,\n_,9e999,\n",
		TSV: "a\tn\ta\n日本|<b>\t0.3333333333333333\tAB\n\"x,\"\"y\"\"\"\t-2\t\n_\t9e999\t\n",
		JSON: `[{"a":"日本|<b>","n":0.3333333333333333,"a_2":"AB"},
 {"a":"x,\"y\"","n":-2,"a_2":null},
 {"a":"_","n":9e999,"a_2":null}]
`,
		JSONL: `{"a":"日本|<b>","n":0.3333333333333333,"a_2":"AB"}
{"a":"x,\"y\"","n":-2,"a_2":null}
{"a":"_","n":9e999,"a_2":null}
`,
		Markdown: `| a | n | a |
| --- | --- | --- |
| 日本\|\<b\> | 0.333333 | AB |
| x,"y" | -2 |  |
| \_ | 9e999 |  |
`,
		Table: `a                n  a
--------  --------  --
日本|<b>  0.333333  AB
x,"y"           -2
_            9e999
`,
	} {
		if got := write(t, Options{Format: format}, columns, rows...); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", format, got, want)
		}
	}
}

func TestFormulasStayText(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "+A1": "'+A1", "-2+3": "'-2+3", " =1": "' =1", "\t=1": "\"'\t=1\"",
		"a;=1": `"a;=1"`, "-1.5": "-1.5", "-": "-", "a=b": "a=b", "": `""`,
	} {
		if got := write(t, Options{Format: CSV}, []string{text}, []driver.Value{text}); got != want+"\n"+want+"\n" {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

const awkward = "\x1b[2J\a\u009b\u202e\x7f\r\x00 \"q\",\n\\"

func TestNoControlCharacterReachesATerminal(t *testing.T) {
	for _, name := range FormatNames() {
		got := write(t, Options{Format: Format(name), Terminal: true}, []string{awkward}, []driver.Value{awkward + "\x9b"})
		if strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && terminal.IsControl(r) }) || got != strings.ToValidUTF8(got, "") {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestProgramsReadTheTextBack(t *testing.T) {
	row := []driver.Value{awkward, "=1"}
	records, err := csv.NewReader(strings.NewReader(write(t, Options{Format: CSV, Verbatim: true}, []string{"a", "b"}, row))).ReadAll()
	if err != nil || !slices.Equal(records[1], []string{awkward, "=1"}) {
		t.Errorf("CSV gave %q, %v", records, err)
	}
	var objects []map[string]string
	if err := json.Unmarshal([]byte(write(t, Options{Format: JSON}, []string{"a", "b"}, row)), &objects); err != nil || objects[0]["a"] != awkward {
		t.Errorf("JSON gave %q, %v", objects, err)
	}
	if got := write(t, Options{Format: JSON}, []string{"a"}); got != "[]\n" {
		t.Errorf("no rows gave %q", got)
	}
}

func TestTableFitsTheScreen(t *testing.T) {
	columns, row := []string{"text", "n", "m"}, []driver.Value{strings.Repeat("x", 30), int64(1234567), 0.5}
	opts := Options{Format: Table, Width: 29}
	if got, want := write(t, opts, columns, row, row), "xxxxxxxxxxxxxx…  1234567  0.5\n"; !strings.HasSuffix(got, want) {
		t.Errorf("two rows:\n%s", got)
	}
	if got, want := write(t, opts, columns, row), "text  "+strings.Repeat("x", 30)+"\nn     1234567\nm     0.5\n"; got != want {
		t.Errorf("one row:\n%s", got)
	}
	opts.Width, row = 10, []driver.Value{"abc", int64(12345), 0.5}
	if got, want := write(t, opts, columns, row, row), "text\n----\nabc\nabc\n\n    n    m\n-----  ---\n12345  0.5\n12345  0.5\n"; got != want {
		t.Errorf("too many columns:\n%s", got)
	}
}

func TestLongTableKeepsEveryRow(t *testing.T) {
	rows := make([][]driver.Value, measuredRows+2)
	for i := range rows {
		rows[i] = []driver.Value{"x"}
	}
	rows[len(rows)-1][0] = "wider"
	got := write(t, Options{Format: Table, Width: 80}, []string{"a"}, rows...)
	if strings.Count(got, "\n") != len(rows)+2 || !strings.HasSuffix(got, "x\nwider\n") {
		t.Errorf("%d lines, ending in %q", strings.Count(got, "\n"), got[len(got)-10:])
	}
}
