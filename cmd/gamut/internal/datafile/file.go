// Package datafile reads CSV, TSV, JSON and JSON Lines files as people save them.
//
// Parse cuts a file into cells of text. Types then decides, column by column, what the cells mean.
// Where a file can be read in two ways, both stop with an error that names the line and the flag to use.
package datafile

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

const (
	// maxBytes bounds a file, as it is held in memory whole.
	maxBytes = 1<<31 - 2
	// maxColumns is SQLite's limit.
	maxColumns = 2000
	// rowsPerCheck is how often long loops look for cancellation and report progress.
	rowsPerCheck = 1 << 13
)

// Observer hears about the choices made while reading, and about progress.
type Observer interface {
	Note(text string)
	Progress(stage string, done float64)
}

// File is a table of text cells, in which "" stands for no value.
type File struct {
	Name    string
	Columns []string

	cells     []string // row after row
	lines     []int32  // where each row starts
	separator byte
	kinds     []jsonKinds // of each column, if the file is JSON
	roles     *roles
	size      int
	opts      Options
	observer  Observer
}

// Parse reads a file's content. The name is used in messages, and its extension as a hint.
func Parse(ctx context.Context, name string, content io.Reader, opts Options, observer Observer) (*File, error) {
	f := &File{Name: name, opts: opts, observer: observer}
	text, err := f.decode(content)
	if err != nil {
		return nil, err
	}
	text = withoutFence(text)
	start := strings.TrimSpace(text)
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case start == "" && opts.ListHeaders == nil:
		err = fmt.Errorf("%s is empty", name)
	case start == "" || extension == ".csv" || extension == ".tsv":
		err = f.parseDelimited(ctx, text)
	case extension == ".jsonl" || extension == ".ndjson":
		err = f.parseJSON(ctx, text, true)
	case extension == ".json" || start[0] == '[' || start[0] == '{':
		err = f.parseJSON(ctx, text, false)
	default:
		err = f.parseDelimited(ctx, text)
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Len returns the number of rows.
func (f *File) Len() int { return len(f.lines) }

// Row returns a row's cells.
func (f *File) Row(row int) []string {
	return f.cells[row*len(f.Columns):][:len(f.Columns)]
}

// HoldsLists reports whether every value in the column is a JSON array.
func (f *File) HoldsLists(column string) bool {
	i := slices.Index(f.Columns, column)
	return i >= 0 && f.kinds != nil && f.kinds[i] == jsonArray
}

func (f *File) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s, line %d: %s", f.Name, line, fmt.Sprintf(format, args...))
}

func (f *File) note(format string, args ...any) {
	f.observer.Note(f.Name + ": " + fmt.Sprintf(format, args...))
}

func (f *File) tooLarge() error {
	return fmt.Errorf("%s is larger than 2 GiB; load it into a SQLite database, and name that instead", f.Name)
}

// checkSize refuses a table that SQLite cannot hold, or one that is nearly all padding.
func (f *File) checkSize(line, rows, columns int) error {
	if columns > maxColumns {
		return f.errorAt(line, "more than %d columns, which is the most a table can have", maxColumns)
	}
	if rows*columns > 8*f.size+1<<22 {
		return f.errorAt(line, "the rows so far leave nearly all of the %d columns out; save the data with one row per value", columns)
	}
	return nil
}

func decoder(name string) (transform.Transformer, error) {
	if name == "" {
		return encoding.Nop.NewDecoder(), nil
	}
	named, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("unknown --encoding %q; use a name such as utf-8, utf-16le, windows-1252, shift_jis or gbk", name)
	}
	if named == xunicode.UTF8 {
		named = encoding.Nop // its decoder would hide invalid bytes
	}
	return named.NewDecoder(), nil
}

func (f *File) decode(content io.Reader) (string, error) {
	fallback, err := decoder(f.opts.Encoding)
	if err != nil {
		return "", err
	}
	var decoded strings.Builder
	if file, ok := content.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
			return "", f.tooLarge()
		} else if err == nil {
			decoded.Grow(int(info.Size()))
		}
	}
	limited := &io.LimitedReader{R: content, N: maxBytes + 1}
	if _, err := io.Copy(&decoded, transform.NewReader(bufio.NewReaderSize(limited, 1<<16), xunicode.BOMOverride(fallback))); err != nil {
		return "", fmt.Errorf("%s: %w", f.Name, err)
	}
	text := decoded.String()
	if f.size = len(text); limited.N == 0 {
		return "", f.tooLarge()
	}
	if strings.HasPrefix(text, "PK\x03\x04") || strings.HasPrefix(text, "\xd0\xcf\x11\xe0") || strings.HasPrefix(text, "\x1f\x8b") {
		return "", fmt.Errorf("%s is a workbook or an archive; save the sheet as CSV, or unpack the file", f.Name)
	}
	if !utf8.ValidString(text) {
		at := 0
		for r, size := utf8.DecodeRuneInString(text); r != utf8.RuneError || size != 1; r, size = utf8.DecodeRuneInString(text[at:]) {
			at += size
		}
		return "", f.errorAt(1+countLineEnds(text[:at]),
			"the text is not UTF-8; name its encoding, such as --encoding windows-1252")
	}
	if strings.Contains(text[:min(len(text), 2)], "\x00") {
		return "", f.errorAt(1, "this is not UTF-8 text; if it is UTF-16, add --encoding utf-16le or utf-16be")
	}
	return text, nil
}

func countLineEnds(text string) int {
	n := strings.Count(text, "\n")
	if returns := strings.Count(text, "\r"); returns > 0 {
		n += returns - strings.Count(text, "\r\n")
	}
	return n
}

// withoutFence drops the code fence around text copied from Markdown, and keeps the line numbers.
func withoutFence(text string) string {
	if end := strings.IndexAny(text, "\r\n"); strings.HasPrefix(text, "```") && end > 0 {
		return strings.TrimSuffix(strings.TrimRightFunc(text[end:], unicode.IsSpace), "```")
	}
	return text
}

var noBreakSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ")

// tidy removes the differences between cells that mean nothing: padding, no-break spaces, Unicode forms
// and the full-width digits of a number.
func tidy(cell string) string {
	if strings.Contains(cell, "\u00a0") || strings.Contains(cell, "\u202f") {
		cell = noBreakSpaces.Replace(cell)
	}
	if strings.IndexByte(cell, '\r') >= 0 {
		cell = strings.ReplaceAll(strings.ReplaceAll(cell, "\r\n", "\n"), "\r", "\n")
	}
	cell = strings.TrimFunc(cell, func(r rune) bool { return r == 0 || r == '\ufeff' || unicode.IsSpace(r) })
	if last, _ := utf8.DecodeLastRuneInString(cell); last >= '０' && last <= '９' {
		if narrow := width.Fold.String(cell); isNumber(narrow) {
			return narrow
		}
	}
	return norm.NFC.String(cell)
}

// excerpt quotes a cell for a message.
func excerpt(cell string) string {
	if short := fmt.Sprintf("%.40s", cell); short != cell {
		cell = short + "…"
	}
	return fmt.Sprintf("%q", cell)
}
