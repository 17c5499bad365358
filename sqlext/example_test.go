package sqlext_test

import (
	"database/sql"
	"fmt"
	"log"

	_ "github.com/sqlite-gamut/gamut/sqlext"
)

func Example() {
	db, err := sql.Open("gamut", ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()

	skills := `[["full stack", "go"], ["full stack", "css"], ["backend", "go"], ["frontend", "css"]]`
	var score float64
	if err := db.QueryRow("SELECT cover_score(?, 'full stack')", skills).Scan(&score); err != nil {
		log.Fatal(err)
	}
	fmt.Println(score)
	// Output: 0.75
}
