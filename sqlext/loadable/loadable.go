// Package loadable gives a shared library SQLite's extension entry points. Go
// programs import sqlext instead.
package loadable

// #include "../internal/bridge/bridge.h"
import "C"

import (
	"unsafe"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/functions"
)

// gamutLoad returns NULL, or an error for the caller to free.
//
//export gamutLoad
func gamutLoad(api, db unsafe.Pointer) *C.char {
	if err := job.Guard(func() error { return functions.Register(api, db) }); err != nil {
		return C.CString(err.Error())
	}
	return nil
}
