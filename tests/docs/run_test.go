// Package docs runs the manual's SQL examples and the recipes, and keeps their printed output true.
// go test ./tests/docs -update rewrites that output.
package docs

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"

	samples "github.com/sqlite-gamut/gamut/sql"
	_ "github.com/sqlite-gamut/gamut/sqlext"
)

var update = flag.Bool("update", false, "write the real output into the docs")

const root = "../.."

func sampleDatabase(t *testing.T) *sql.DB {
	t.Helper()
	db, err := sql.Open("gamut", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	db.SetMaxOpenConns(1)
	if err := samples.Load(t.Context(), db); err != nil {
		t.Fatal(err)
	}
	return db
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

var (
	comment   = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/`)
	statement = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|` + comment.String() + `|[^;])+`)
)

// runScript returns the results of a script's statements, with a blank line between them.
func runScript(db *sql.DB, script string) (string, error) {
	var results []string
	for _, query := range statement.FindAllString(script, -1) {
		if strings.TrimSpace(comment.ReplaceAllString(query, "")) == "" {
			continue
		}
		table, err := runQuery(db, query)
		if err != nil {
			return strings.Join(append(results, "Error: "+err.Error()+"\n"), "\n"), err
		}
		if len(table[0]) > 0 {
			results = append(results, layOut(table))
		}
	}
	return strings.Join(results, "\n"), nil
}

// runQuery returns a header and rows of text.
func runQuery(db *sql.DB, query string) ([][]string, error) {
	rows, err := db.Query(query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	table := [][]string{columns}
	for rows.Next() {
		row := make([]string, len(columns))
		into := make([]any, len(row))
		for i := range row {
			into[i] = (*cell)(&row[i])
		}
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		table = append(table, row)
	}
	return table, rows.Err()
}

type cell string

// Scan keeps six digits of a REAL, which every CPU agrees on.
func (c *cell) Scan(value any) error {
	var text string
	switch v := value.(type) {
	case nil:
	case float64:
		if text = strconv.FormatFloat(v, 'g', 6, 64); !strings.ContainsAny(text, ".eI") {
			text += ".0"
		}
	case []byte:
		text = fmt.Sprintf("X'%X'", v)
	default:
		text = fmt.Sprint(v)
	}
	*c = cell(text)
	return nil
}

// layOut aligns columns as the sqlite3 shell's column mode does.
func layOut(table [][]string) string {
	rule := make([]string, len(table[0]))
	for i := range rule {
		width := 0
		for _, row := range table {
			width = max(width, runewidth.StringWidth(row[i]))
		}
		rule[i] = strings.Repeat("-", width)
	}
	var out strings.Builder
	for _, row := range append([][]string{table[0], rule}, table[1:]...) {
		line := ""
		for i, text := range row {
			line += runewidth.FillRight(text, len(rule[i])+2)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}
