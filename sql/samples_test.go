package samples_test

import (
	"database/sql"
	"testing"

	_ "github.com/mattn/go-sqlite3"

	samples "github.com/sqlite-gamut/gamut/sql"
)

func TestLoadGivesTypedConsistentTables(t *testing.T) {
	db, err := sql.Open("sqlite3", ":memory:")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	if err := samples.Load(t.Context(), db); err != nil {
		t.Fatal(err)
	}
	for query, want := range map[string]int{
		"SELECT count(*) FROM experts WHERE typeof(rate) = 'integer'":                                                         22,
		"SELECT count(*) FROM hits WHERE typeof(relevance) = 'real' AND json_array_length(vector) = 6":                        14,
		"SELECT count(*) FROM news WHERE date(date) = date":                                                                   36,
		"SELECT count(*) FROM task WHERE skill NOT IN (SELECT skill FROM expert_skills)":                                      0,
		"SELECT count(*) FROM mentions WHERE (review, product) NOT IN (SELECT id, product FROM reviews)":                      0,
		"SELECT count(*) FROM citations JOIN papers a ON a.id = source JOIN papers b ON b.id = target WHERE a.year <= b.year": 0,
	} {
		var got int
		if err := db.QueryRow(query).Scan(&got); err != nil || got != want {
			t.Errorf("%s: got %d, %v; want %d", query, got, err, want)
		}
	}
}
