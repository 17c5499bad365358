package report

import (
	"bytes"
	"context"
	"database/sql"
	"html"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	samples "github.com/sqlite-gamut/gamut/sql"
)

type writer func(context.Context, *sql.Conn, io.Writer, Request) error

func sampleConn(t *testing.T) *sql.Conn {
	t.Helper()
	db, err := database.Open(t.Context(), nil, database.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	if err := samples.Load(t.Context(), db.Conn); err != nil {
		t.Fatal(err)
	}
	return db.Conn
}

var (
	inlineTag = regexp.MustCompile(`</?(b|i|bdi)\b[^>]*>`)
	otherTag  = regexp.MustCompile(`(?s)<style>.*?</style>|<[^>]*>`)
)

// wantText checks that a report's words hold each of parts.
func wantText(t *testing.T, write writer, request Request, parts ...string) {
	t.Helper()
	var page bytes.Buffer
	if err := write(t.Context(), sampleConn(t), &page, request); err != nil {
		t.Fatal(err)
	}
	text := otherTag.ReplaceAllString(inlineTag.ReplaceAllString(page.String(), ""), " ")
	text = strings.Join(strings.Fields(html.UnescapeString(text)), " ")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.3000s", part, text)
		}
	}
}

// small has five covers of up to 3 entities: ab, ac, abc, abd and acd.
const small = `SELECT column1 AS entity, column2 AS item, column3 AS price, upper(column1) || '!' AS name
	FROM (VALUES ('a', 'x', 5), ('a', 'rare', 5), ('b', 'y', 2), ('c', 'y', 1.5), ('d', 'x', 1), (NULL, 'x', 1))`

func TestCoverFigures(t *testing.T) {
	wantText(t, Cover, Request{Title: "Crew", Input: small, Options: map[string]string{"cost": "price"}, Label: "NAME"},
		"entities 4 items to cover 3 in the smallest cover 2 covers of up to 3 5 needed in every cover 1",
		"1 A! 100% 2 B! or C! 60.0% 4 D! 40.0%", "Scores are exact.",
		"1 item has only one. rare 1 ", "2 entities 2 3 entities 3",
		"The cheapest cover 2 entities hold every item, at a total cost of 6.5.", "C! 1.5 1 y",
		"empty entity or item: 1 row", "cost=price")
}

func TestCoverOptionsReachTheRightFunctions(t *testing.T) {
	for _, c := range []struct {
		options map[string]string
		want    string
	}{
		{map[string]string{"K": "1"}, "The best 1 1 entity holds 2 of the 3 items"},
		{map[string]string{"weighting": "uniform"}, "covers of any size 6"},
		{map[string]string{"decay": "0.5"}, "weighted share of covers"},
		{map[string]string{"method": "mcmc", "tolerance": "0.05"}, "Scores are estimates"},
		{map[string]string{"method": "compressed_ic", "samples": "1000"}, "2 entities 2 3 entities 3"},
		{map[string]string{"include": `["b"]`, "exclude": `["d"]`}, "y already covered"},
		{map[string]string{"require": `["y"]`}, "items to cover 1 "},
	} {
		wantText(t, Cover, Request{Input: small, Options: c.options}, c.want)
	}
}

func TestForcedEntitiesLeaveRoomForTheRest(t *testing.T) {
	const input = "SELECT id, 'own ' || id FROM papers UNION ALL SELECT name, 'shared' FROM experts WHERE id < 3"
	wantText(t, Cover, Request{Input: input}, "33 entities are needed in every cover", "+25 more 100% 34 Backend A or Backend B 66.7%")
}

func TestCoverGroups(t *testing.T) {
	wantText(t, Cover, Request{Input: "mentions", Options: map[string]string{
		"entity": "review", "item": "aspect", "by": "product", "require": `["price", "noise"]`, "errors": "skip",
	}}, "3 groups by product", "2 could not be solved", "kettle 5 2 2 #2 60.0% noise", "The 1 largest")
	wantText(t, Cover, Request{Input: "SELECT a.id * 100 + b.id AS shop, a.id AS entity, 1 AS item FROM experts a, experts b", Options: map[string]string{"by": "shop"}},
		"lists 200 of the 484 groups", "The 12 largest")
}

func TestEmptyInputs(t *testing.T) {
	wantText(t, Cover, Request{Input: "SELECT 1, 2 WHERE 0"}, "no rows")
	wantText(t, Paths, Request{Input: "SELECT 1, 2 WHERE 0"}, "no path")
}

func TestErrorsWriteNothing(t *testing.T) {
	conn := sampleConn(t)
	for want, request := range map[string]Request{
		"no such table":        {Input: "absent"},
		"max_sise":             {Input: small, Options: map[string]string{"max_sise": "3"}},
		`no column "nickname"`: {Input: small, Label: "nickname"},
	} {
		var page bytes.Buffer
		if err := Cover(t.Context(), conn, &page, request); err == nil || !strings.Contains(err.Error(), want) || page.Len() > 0 {
			t.Errorf("got %v and %d bytes, want an error with %s", err, page.Len(), want)
		}
	}
}

func TestPathLabels(t *testing.T) {
	const edges = `[{"source": "2", "target": "1", "weight": 0.5}, {"source": "3", "target": "2", "weight": 4}]`
	wantText(t, Paths, Request{Input: edges, Options: map[string]string{"length": "3"}},
		"1 path of 3 steps through 3 nodes and 2 links", "3 → 1 3 2 link weight 4 1 link weight 0.5")
	for _, nodes := range []string{"papers", `"main"."papers"`, "SELECT * FROM papers; -- all"} {
		wantText(t, Paths, Request{Input: edges, Options: map[string]string{"length": "3", "nodes": nodes, "time": "year"}},
			"Timeline", "2008 Sodium as a cheap battery anode 2010 Why sodium anodes crack")
	}
	wantText(t, Paths, Request{Input: edges, Options: map[string]string{"length": "3", "nodes": "experts"}, Label: "rate"}, "110 → 95")
}

func TestThreads(t *testing.T) {
	wantText(t, Threads, Request{Input: "news", Options: map[string]string{"text": "headline, body", "time": "date", "k": "5", "length": "4"}},
		"5 storylines of 4 steps from 36 documents", "Timeline", "2024-03-", "Ostmere", "Varrow", "Tarnwick", "wreck", "drought")
}

func TestThreadsFindColumnsAsTheFunctionDoes(t *testing.T) {
	for input, options := range map[string]map[string]string{
		"SELECT id AS doc, headline || '. ' || body AS words, date FROM news":   {},
		`SELECT date AS "Day", headline AS "top line", body, id AS n FROM news`: {"time": "day", "text": `"top line", body`},
		"SELECT body, headline AS top, date AS Time, id AS n FROM news":         {"text": `["top", "body"]`},
	} {
		options["length"] = "7"
		wantText(t, Threads, Request{Input: input, Options: options}, "Timeline", "2024-03-02 Cracks found in Ostmere bridge", "banned lorries")
	}
}
