// Package output writes query results as tables, CSV, TSV, JSON, JSON Lines or Markdown.
// Values are nil, int64, float64, string or []byte, as SQLite stores them.
package output

import (
	"database/sql/driver"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Format names a way to write rows.
type Format string

// The formats.
const (
	Table    Format = "table"
	CSV      Format = "csv"
	TSV      Format = "tsv"
	JSON     Format = "json"
	JSONL    Format = "jsonl"
	Markdown Format = "markdown"
)

// FormatNames lists the names that ParseFormat accepts.
func FormatNames() []string {
	return []string{string(Table), string(CSV), string(TSV), string(JSON), string(JSONL), string(Markdown)}
}

// ParseFormat returns the format of that name, in any letter case.
func ParseFormat(name string) (Format, error) {
	if lower := strings.ToLower(name); slices.Contains(FormatNames(), lower) {
		return Format(lower), nil
	}
	return "", fmt.Errorf("unknown format %q; use one of %s", name, strings.Join(FormatNames(), ", "))
}

// Options says how to write one result.
type Options struct {
	Format Format
	// Terminal spells out control characters in CSV and TSV too. The other formats always do.
	Terminal bool
	// Width is the widest that a table should be, or 0 for no limit.
	Width int
	// Verbatim leaves out the apostrophe that keeps CSV and TSV text from being read as a formula.
	Verbatim bool
}

// A layout appends one format's text to a buffer.
type layout interface {
	header(buf []byte, columns []string) []byte
	row(buf []byte, values []driver.Value) []byte
	end(buf []byte) []byte
}

const flushSize = 64 << 10

// Writer writes one result: call Header, then Row for each row, then Close.
type Writer struct {
	out     io.Writer
	layout  layout
	buf     []byte
	started bool
}

// NewWriter returns a Writer for one result.
func NewWriter(out io.Writer, opts Options) *Writer {
	w := &Writer{out: out}
	switch opts.Format {
	case Table:
		w.layout = &table{maxWidth: opts.Width}
	case TSV:
		w.layout = newDelimited('\t', opts)
	case JSON:
		w.layout = &objects{array: true}
	case JSONL:
		w.layout = &objects{}
	case Markdown:
		w.layout = &markdown{}
	default:
		w.layout = newDelimited(',', opts)
	}
	return w
}

// Header starts the result. A statement without columns writes nothing.
func (w *Writer) Header(columns []string) error {
	if w.started = len(columns) > 0; w.started {
		w.buf = w.layout.header(w.buf, columns)
	}
	return nil
}

// Row writes one row. It does not keep the slice.
func (w *Writer) Row(values []driver.Value) error {
	w.buf = w.layout.row(w.buf, values)
	if len(w.buf) < flushSize {
		return nil
	}
	return w.flush()
}

// Close writes what is still held back.
func (w *Writer) Close() error {
	if !w.started {
		return nil
	}
	w.started = false
	w.buf = w.layout.end(w.buf)
	return w.flush()
}

func (w *Writer) flush() error {
	_, err := w.out.Write(w.buf)
	w.buf = w.buf[:0]
	return err
}
