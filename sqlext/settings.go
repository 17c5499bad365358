package sqlext

import (
	"errors"

	"github.com/mattn/go-sqlite3"
	"github.com/rs/zerolog"

	"github.com/sqlite-gamut/gamut/sqlext/internal/bridge"
	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
)

// SetLogger sends a line for each call to logger. Without it Gamut is silent,
// unless the environment variable GAMUT_LOG names a level such as info.
func SetLogger(logger zerolog.Logger) { call.Logger.Store(&logger) }

// SetCacheSize bounds the cache of models and results that all connections
// share, and returns the bound before. It starts at 512 MiB; 0 turns it off.
func SetCacheSize(bytes int64) (before int64) { return call.Cache.Resize(bytes) }

// OnProgress has a connection's long calls report to listener, from any
// goroutine. done runs from 0 to 1, and is negative where the end is unknown, as
// while reading rows. The listener must not use the connection; nil removes it.
func OnProgress(conn *sqlite3.SQLiteConn, listener func(stage string, done float64)) error {
	return with(conn, func(c *bridge.Conn) {
		if listener == nil {
			c.Progress.Store(nil)
		} else {
			c.Progress.Store(&listener)
		}
	})
}

// LimitMemory makes bytes both the default of max_memory on a connection and
// the most that SQL may ask for. 0 lifts the limit.
func LimitMemory(conn *sqlite3.SQLiteConn, bytes int64) error {
	return with(conn, func(c *bridge.Conn) { c.MemoryCeiling.Store(bytes) })
}

// Interrupt stops whatever a connection is running. It may be called from any
// goroutine, but not while the connection is being closed.
func Interrupt(conn *sqlite3.SQLiteConn) error { return with(conn, (*bridge.Conn).Interrupt) }

func with(conn *sqlite3.SQLiteConn, use func(*bridge.Conn)) error {
	db, err := handleOf(conn)
	if err != nil {
		return err
	}
	c := bridge.Find(db)
	if c == nil {
		return errors.New("gamut: call Register on the connection first")
	}
	use(c)
	return nil
}
