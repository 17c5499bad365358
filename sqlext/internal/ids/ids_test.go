package ids

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sqlite-gamut/gamut/engine/job"
	"github.com/sqlite-gamut/gamut/sqlext/internal/table"
)

func compareIDs(a, b table.Value) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(int64(a.Bits), int64(b.Bits)), bytes.Compare(a.Bytes, b.Bytes))
}

func TestNumbersMatchAPlainSort(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	makers := []func(n int) table.Value{
		func(n int) table.Value { return table.Int(n - 50) },
		func(n int) table.Value { return table.Int(n * 0x1e3779b97f4a7c15) },
		func(n int) table.Value { return table.String(fmt.Sprint(n - 50)) },
		func(n int) table.Value { return table.Float(float64(n) / 2) },
		func(n int) table.Value { return table.String(fmt.Sprint("10.1109/tvcg.", n)) },
		func(n int) table.Value { return table.String(strings.Repeat("x", 300) + fmt.Sprint(n)) },
		func(n int) table.Value { return table.String("a" + strings.Repeat("\x00", n%20)) },
		func(n int) table.Value { return table.Value{Kind: table.Blob, Bytes: fmt.Append(nil, n)} },
		func(n int) table.Value { return []table.Value{table.None(), table.String("")}[n%2] },
	}
	for trial := range 60 {
		var columns []*table.Column
		var want []table.Value
		for range 1 + trial%3 {
			first, kinds, span := random.IntN(len(makers)), 1+random.IntN(3)*random.IntN(4), 1+random.IntN(3000)
			column := table.Build(random.IntN(3000), func(int) table.Value {
				return makers[(first+random.IntN(kinds))%len(makers)](random.IntN(span))
			})
			columns = append(columns, column)
			for row := range column.Len() {
				want = append(want, column.At(row).ID())
			}
		}
		want = slices.DeleteFunc(want, table.Value.Missing)
		slices.SortFunc(want, compareIDs)
		want = slices.CompactFunc(want, table.Value.Same)

		got, err := Number(job.Background(), columns...)
		if err != nil || got.Len() != len(want) {
			t.Fatalf("trial %d: %d ids, want %d (error %v)", trial, got.Len(), len(want), err)
		}
		for c, column := range columns {
			for row, number := range got.Of[c] {
				id := column.At(row).ID()
				position, found := slices.BinarySearchFunc(want, id, compareIDs)
				if !found && number != None || found && (int(number) != position || !got.IDs.At(position).ID().Same(id)) {
					t.Fatalf("trial %d: %s has number %d, want %d", trial, id.Literal(), number, position)
				}
			}
		}
	}
}
