package table

// lengthBits of a text or blob cell hold its length, and the rest its offset.
const lengthBits = 30

// Column is a sequence of values. The zero Column is empty and ready to use.
type Column struct {
	Kinds []Kind
	// Cells holds a number's bits, or where in Bytes a text or blob lies.
	Cells []uint64
	Bytes []byte
}

// Build makes a column of n values.
func Build(n int, value func(i int) Value) *Column {
	c := &Column{Kinds: make([]Kind, 0, n), Cells: make([]uint64, 0, n)}
	for i := range n {
		c.Append(value(i))
	}
	return c
}

// Len is the number of values.
func (c *Column) Len() int { return len(c.Kinds) }

// At returns value i, whose Bytes are the column's own.
func (c *Column) At(i int) Value {
	kind, cell := c.Kinds[i], c.Cells[i]
	if kind != Text && kind != Blob {
		return Value{Kind: kind, Bits: cell}
	}
	return Value{Kind: kind, Bytes: c.Bytes[cell>>lengthBits:][:cell&(1<<lengthBits-1)]}
}

// Append adds a copy of v.
func (c *Column) Append(v Value) {
	if len(v.Bytes) > 0 {
		v.Bits = uint64(len(c.Bytes))<<lengthBits | uint64(len(v.Bytes))
		c.Bytes = append(c.Bytes, v.Bytes...)
	}
	c.Kinds = append(c.Kinds, v.Kind)
	c.Cells = append(c.Cells, v.Bits)
}

// Size is the memory that the column holds, in bytes.
func (c *Column) Size() int64 { return int64(cap(c.Kinds) + 8*cap(c.Cells) + cap(c.Bytes)) }
