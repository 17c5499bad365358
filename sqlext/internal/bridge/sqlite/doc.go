// Package sqlite holds the headers of SQLite 3.40.1, the oldest version that
// Gamut supports. They are SQLite's work and in the public domain. The folder is
// a package so that `go mod vendor` keeps it.
package sqlite
