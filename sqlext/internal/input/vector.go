package input

import (
	"bytes"
	"encoding/hex"
	"slices"

	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

// AppendVector appends a row's vector, which is a float32 blob or a JSON array as
// sqlite-vec stores them. A missing one adds nothing. Its error reads on from the row's id.
func (f Field) AppendVector(to []float32, row int) ([]float32, error) {
	value := f.At(row)
	text := bytes.TrimSpace(value.Bytes)
	switch {
	case value.Missing():
		return to, nil
	case value.Kind == table.Blob && len(value.Bytes)%4 == 0:
		return appendPacked(to, value.Bytes), nil
	case value.Kind == table.Text && bytes.HasPrefix(text, []byte("[")) && bytes.HasSuffix(text, []byte("]")):
		if numbers, ok := appendListed(to, text[1:len(text)-1]); ok {
			return numbers, nil
		}
	case value.Kind == table.Text && f.fromJSON && len(text)%8 == 0:
		if packed, err := hex.AppendDecode(nil, text); err == nil {
			return appendPacked(to, packed), nil
		}
	}
	return to, f.Refuse(row, "a vector is a blob of float32s or a JSON array of numbers")
}

// appendPacked takes the floats in the machine's byte order, as sqlite-vec does.
func appendPacked(to []float32, packed []byte) []float32 {
	start := len(to)
	to = slices.Grow(to, len(packed)/4)[:start+len(packed)/4]
	copy(bytesOf(to[start:]), packed)
	return to
}

func appendListed(to []float32, list []byte) ([]float32, bool) {
	if len(bytes.TrimSpace(list)) == 0 {
		return to, true
	}
	for part := range bytes.SplitSeq(list, []byte(",")) {
		x, ok := table.Value{Kind: table.Text, Bytes: part}.Number()
		if !ok {
			return to, false
		}
		to = append(to, float32(x))
	}
	return to, true
}
