package server

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"
)

func TestExamplesRunOnTheServedTables(t *testing.T) {
	s := start(t, nil,
		makeDatabase(t, "first.db", `
			CREATE TABLE "order" ("Staff no", "group"); INSERT INTO "order" VALUES (1, 'a'), (1, 'b'), (2, 'b');
			CREATE TABLE prices (name, price); INSERT INTO prices VALUES ('a', 1), ('b', 1);
			CREATE TABLE empty (entity, item);
			CREATE TABLE gone (x); CREATE VIEW broken AS SELECT x FROM gone; DROP TABLE gone`),
		makeDatabase(t, "second one.db", `
			CREATE TABLE "it's" (note, DST, Src); INSERT INTO "it's" VALUES ('', 2, 1), ('', 3, 2)`))
	var listed catalog
	if got := s.do(t.Context(), http.MethodGet, "/catalog", ""); json.Unmarshal([]byte(got.body), &listed) != nil || got.status != 200 {
		t.Fatalf("%d %s", got.status, got.body)
	}
	var tables, titles []string
	for _, table := range listed.Tables {
		tables = append(tables, table.Name)
	}
	for _, example := range listed.Examples {
		titles = append(titles, example.Title)
		s.query(example.SQL).want(t, 200, `"rows":[[`)
	}
	if want := []string{"empty", `second_one."it's"`, `"order"`, "prices"}; !slices.Equal(tables, want) {
		t.Errorf("tables %q, want %q", tables, want)
	}
	if want := []string{
		`Diverse paths through second_one."it's"`, `Who matters most in "order"`, `The smallest cover of "order"`, `Bottlenecks in "order"`, "Rank rows given as JSON",
	}; !slices.Equal(titles, want) {
		t.Errorf("examples %q, want %q", titles, want)
	}
}
