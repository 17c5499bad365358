// Command libgamut is the loadable SQLite extension. Build it with `make loadable`.
package main

import _ "github.com/sqlite-gamut/gamut/sqlext/loadable"

func main() {}
