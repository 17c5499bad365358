package bridge

// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"runtime/cgo"
	"strings"
	"unsafe"

	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// ErrOverLimit ends a scan whose rows outgrow the limit that it was given.
var ErrOverLimit = errors.New("the input outgrew its memory limit")

// Rows are the columns that a scan collected. They live in C's memory: nothing
// may refer to them after Free.
type Rows struct {
	Columns []*table.Column
	Size    int64
	raw     *C.gamut_rows
}

// Free releases the columns.
func (r *Rows) Free() {
	for _, column := range r.Columns {
		*column = table.Column{}
	}
	C.gamut_free_rows(r.raw)
	C.free(unsafe.Pointer(r.raw))
}

// Scan collects the expressions for every row of the FROM clause, in at most limit bytes.
func (c *Conn) Scan(expressions []string, from string, limit int64) (*Rows, error) {
	s, err := c.prepare("SELECT " + collectorName + "(?1, " + strings.Join(expressions, ", ") + ") FROM " + from)
	if err != nil {
		return nil, err
	}
	defer s.close()
	raw := (*C.gamut_rows)(C.malloc(C.sizeof_gamut_rows))
	*raw = C.gamut_rows{api: c.api, width: C.int(len(expressions)), limit: C.int64_t(limit)}
	if c.Progress.Load() != nil {
		listener := cgo.NewHandle(c)
		defer listener.Delete()
		raw.listener = C.uintptr_t(listener)
	}
	s.bind(raw)
	rows := &Rows{raw: raw}
	if err = s.run(); err == nil {
		rows.Columns, rows.Size = columnsOf(raw), int64(raw.size)
		return rows, nil
	}
	defer rows.Free()
	switch raw.failure {
	case C.GAMUT_OVER_MEMORY:
		err = ErrOverLimit
	case C.GAMUT_OVER_ROWS:
		err = fmt.Errorf("the input has more than %d rows, the most that Gamut reads", C.GAMUT_MAX_ROWS)
	case C.GAMUT_NO_MEMORY:
		err = errors.New("out of memory while reading the input")
	}
	return nil, err
}

func columnsOf(rows *C.gamut_rows) []*table.Column {
	columns := make([]*table.Column, rows.width)
	for i := range columns {
		columns[i] = &table.Column{}
		if rows.count > 0 {
			buffer := unsafe.Slice(rows.columns, rows.width)[i]
			*columns[i] = table.Column{
				Kinds: unsafe.Slice((*table.Kind)(buffer.kinds), rows.count),
				Cells: unsafe.Slice((*uint64)(buffer.cells), rows.count),
				Bytes: unsafe.Slice((*byte)(unsafe.Pointer(buffer.bytes)), buffer.used),
			}
		}
	}
	return columns
}
