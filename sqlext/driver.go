// Package sqlext adds Gamut's functions to github.com/mattn/go-sqlite3.
//
// Importing it registers the database/sql driver "gamut". A program with a
// driver of its own calls Register from its ConnectHook instead.
package sqlext

/*
#include "internal/bridge/bridge.h"

// The copy of SQLite that go-sqlite3 links into the program.
static gamut_api *gamut_linked_api(void) {
#define LINKED(name) .name = sqlite3_##name,
  static gamut_api api = {GAMUT_API(LINKED) .interruptx = sqlite3_interrupt};
  return &api;
}
*/
import "C"

import (
	"database/sql"
	"errors"
	"reflect"
	"unsafe"

	"github.com/mattn/go-sqlite3"

	"github.com/sqlite-gamut/gamut/sqlext/internal/functions"
)

// Version is Gamut's version, as gamut_version() gives it.
const Version = functions.Version

func init() { sql.Register("gamut", &sqlite3.SQLiteDriver{ConnectHook: Register}) }

// Register adds Gamut's functions to a connection.
func Register(conn *sqlite3.SQLiteConn) error {
	db, err := handleOf(conn)
	if err != nil {
		return err
	}
	return functions.Register(unsafe.Pointer(C.gamut_linked_api()), db)
}

// handleOf reads a connection's sqlite3 handle, which go-sqlite3 keeps private.
func handleOf(conn *sqlite3.SQLiteConn) (unsafe.Pointer, error) {
	if conn == nil {
		return nil, errors.New("gamut: the connection is nil")
	}
	field := reflect.ValueOf(conn).Elem().FieldByName("db")
	if field.Kind() != reflect.Pointer || field.Type().Elem().Name() != "_Ctype_struct_sqlite3" {
		return nil, errors.New("gamut: this version of go-sqlite3 keeps its handle in an unknown place; use the version in Gamut's go.mod")
	}
	if field.IsNil() {
		return nil, errors.New("gamut: the connection is closed")
	}
	return field.UnsafePointer(), nil
}
