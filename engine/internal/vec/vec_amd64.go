//go:build !purego

package vec

import "golang.org/x/sys/cpu"

// hasAVX2 is read by the assembly, which jumps to the plain twins without it.
var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func dot(a, b []float64) float64

//go:noescape
func dotMixed(a []float32, b []float64) float64

//go:noescape
func sum(a []float64) float64

//go:noescape
func sumSquares(a []float32) float64

//go:noescape
func scale(a []float32, factor float64)

//go:noescape
func addScaled(dst []float64, factor float64, x []float64)

//go:noescape
func addWide(dst []float64, x []float32)

//go:noescape
func rotate(x, y []float64, cos, sin float64)

//go:noescape
func blend(dst []float32, a float32, x []float32, b float32, y []float32)

//go:noescape
func narrow(dst []float32, x []float64, factor, floor float64)

//go:noescape
func products(dst, weights []float64, index []int32, x []float64)

//go:noescape
func combine(dst, weights []float32, index []int32, rows []float32)

//go:noescape
func distances(dst, block, point, caps []float32)

// tile multiplies four rows of a by Lanes columns of b. Steps are in bytes.
//
//go:noescape
func tile(dst *float32, dstStep int, a *float32, rowStep, columnStep int, b *float32, bStep, inner int)

func multiply(dst []float32, a Matrix, b []float32, width int) {
	if !hasAVX2 {
		multiplyPlain(dst, a, b, width)
		return
	}
	// With under four rows, a tile does one row four times. Otherwise the last tile overlaps the one before.
	height, step := 4, 4
	if a.Rows < 4 {
		height, step = 1, 0
	}
	for column := 0; column < width; column += Lanes {
		for row := 0; row < a.Rows; row += height {
			first := min(row, a.Rows-height)
			tile(&dst[first*width+column], step*width, &a.Values[first*a.RowStep], step*a.RowStep, 4*a.ColumnStep, &b[column], 4*width, a.Columns)
		}
	}
}
