// Package realdata finds the public data sets that some tests and benchmarks
// measure against. They are other people's work and are not part of the project.
package realdata

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Dir is the folder that holds covers/ and paths/: $GAMUT_DATA, or else
// shared/data beside the checkout.
func Dir() string {
	if dir := os.Getenv("GAMUT_DATA"); dir != "" {
		return dir
	}
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "shared", "data")
}

// Path locates a file such as "covers/stn27.csv", or skips the test.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Dir(), name)
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("real data is absent (set GAMUT_DATA): %v", err)
	}
	return path
}

// Records reads a whole CSV file, header first, or skips the test.
func Records(tb testing.TB, name string) [][]string {
	tb.Helper()
	file, err := os.Open(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	return records
}
