package functions

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"encoding/json"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/call"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// record is a row of a result, by column name. A column that it lacks is NULL.
type record map[string]table.Value

// records builds a result row by row. Results with many rows are built a column at a time instead.
type records struct{ call.Rows }

func newRecords(columns []call.Column) *records {
	r := &records{call.Rows{Columns: map[string]table.View{}}}
	for _, column := range columns {
		r.Columns[column.Name] = table.View{Values: &table.Column{}}
	}
	return r
}

func (r *records) add(j *job.Job, row record) error {
	var size int64
	for name, view := range r.Columns {
		value, set := row[name]
		if !set {
			value = table.None()
		}
		view.Values.Append(value)
		size += view.Values.Size()
	}
	r.Count++
	return cmp.Or(j.Err(), j.Afford("the result", float64(size)))
}

// counting is the column 1, 2, ..., n.
func counting(n int) *table.Column {
	return table.Build(n, func(i int) table.Value { return table.Int(i + 1) })
}

// pick shows, for each row, a value of the thing that index gives it.
func pick[T any](things []T, index []int32, value func(T) table.Value) table.View {
	return table.View{Values: table.Build(len(things), func(i int) table.Value { return value(things[i]) }), Index: index}
}

// picked is a column that shows a value of a thing.
type picked[T any] struct {
	name  string
	value func(*T) table.Value
}

// pickAll adds such columns to rows, building them side by side.
func pickAll[T any](j *job.Job, rows call.Rows, things []T, index []int32, columns []picked[T]) error {
	values := make([]*table.Column, len(columns))
	build := func(_, c int) error {
		values[c] = table.Build(len(things), func(i int) table.Value { return columns[c].value(&things[i]) })
		return nil
	}
	if len(things) < rowsPerCheck/16 {
		j = j.Serial()
	}
	err := j.Each(len(columns), build)
	for c, column := range columns {
		rows.Columns[column.name] = table.View{Values: values[c], Index: index}
	}
	return err
}

// listWriter writes lists of ids as JSON arrays. Blobs become hex.
type listWriter struct {
	spelled [][]byte
	list    []byte
}

func newListWriter(values *table.Column) *listWriter {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	w := &listWriter{spelled: make([][]byte, values.Len())}
	for i := range w.spelled {
		value := values.At(i)
		word := value.Text()
		if value.Kind == table.Blob {
			word = hex.EncodeToString(value.Bytes)
		}
		if value.Kind <= table.Real && json.Valid([]byte(word)) {
			w.spelled[i] = []byte(word)
			continue
		}
		text.Reset()
		_ = encoder.Encode(word) // a string always encodes
		w.spelled[i] = bytes.Clone(bytes.TrimSpace(text.Bytes()))
	}
	return w
}

// write lists ids[i] for each i in positions. The value is valid until the next write.
func (w *listWriter) write(ids, positions []int32) table.Value {
	w.list = append(w.list[:0], '[')
	for i, position := range positions {
		if i > 0 {
			w.list = append(w.list, ',')
		}
		w.list = append(w.list, w.spelled[ids[position]]...)
	}
	w.list = append(w.list, ']')
	return table.Value{Kind: table.Text, Bytes: w.list}
}
