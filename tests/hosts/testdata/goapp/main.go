// A user's program: it prints the one value that each of its arguments selects.
package main

import (
	"database/sql"
	"fmt"
	"log"
	"os"

	_ "github.com/sqlite-gamut/gamut/sqlext"
)

func main() {
	db, err := sql.Open("gamut", ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()
	for _, query := range os.Args[1:] {
		var value string
		if err := db.QueryRow(query).Scan(&value); err != nil {
			log.Fatal(err)
		}
		fmt.Println(value)
	}
}
