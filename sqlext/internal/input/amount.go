package input

import (
	"fmt"
	"math"
)

// Amount reads a weight, quality or cost: a finite number that is not negative.
func (f Field) Amount(row int) (float64, error) {
	if x, ok := f.At(row).Number(); ok && x >= 0 && x <= math.MaxFloat64 {
		return math.Abs(x), nil // never -0
	}
	return 0, f.Refuse(row, "it must be a number, 0 or more")
}

// Refuse is the error for a bad value. It reads on from the row's id.
func (f Field) Refuse(row int, reason string) error {
	return fmt.Errorf("has %s in column %s; %s", f.At(row).Literal(), quoteIfNeeded(f.Name), reason)
}

// Conflict is the error for an id whose rows disagree in this column.
func (f Field) Conflict(row, otherRow int) error {
	return fmt.Errorf("has both %s and %s in column %s; keep one",
		f.At(row).Literal(), f.At(otherRow).Literal(), quoteIfNeeded(f.Name))
}
