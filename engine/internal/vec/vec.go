// Package vec holds the engines' innermost loops.
// Each runs on AVX2 and FMA where the CPU has them, else in plain Go.
package vec

import "unsafe"

// Lanes divides the width of every matrix that Multiply and Combine write.
const Lanes = 16

// Padded rounds a width up to a multiple of Lanes.
func Padded(width int) int { return (width + Lanes - 1) / Lanes * Lanes }

// Matrix views a slice as a matrix. Swapping the steps transposes it.
type Matrix struct {
	Values              []float32
	Rows, Columns       int
	RowStep, ColumnStep int
}

// Dot is the inner product of a and the start of b.
func Dot(a, b []float64) float64 { return dot(a, b[:len(a)]) }

// DotMixed is Dot for a narrow a, summed in double precision.
func DotMixed(a []float32, b []float64) float64 { return dotMixed(a, b[:len(a)]) }

// SumSquares is the squared length of a. No finite a overflows it.
func SumSquares(a []float32) float64 { return sumSquares(a) }

// Scale multiplies a by a factor that need not fit a float32.
func Scale(a []float32, factor float64) { scale(a, factor) }

// AddScaled adds factor times x to dst.
func AddScaled(dst []float64, factor float64, x []float64) { addScaled(dst, factor, x[:len(dst)]) }

// AddWide adds x to dst.
func AddWide(dst []float64, x []float32) { addWide(dst, x[:len(dst)]) }

// Blend sets dst, which may be x or y, to a*x + b*y.
func Blend(dst []float32, a float32, x []float32, b float32, y []float32) {
	blend(dst, a, x[:len(dst)], b, y[:len(dst)])
}

// Products sets dst[i] to weights[i] * x[index[i]], reading negative numbers
// as zero. The caller vouches that the indexes are in range.
func Products(dst, weights []float64, index []int32, x []float64) {
	products(dst, weights[:len(dst)], index[:len(dst)], x)
}

// MaxCombine is the widest row that Combine takes.
const MaxCombine = 64

// Combine sets dst to the sum of weights[i] times row index[i] of rows, which
// is as wide as dst. The caller vouches that the indexes are in range. Entries
// of index past len(weights) say which rows the next calls will want.
func Combine(dst, weights []float32, index []int32, rows []float32) {
	_ = index[:len(weights)]
	combine(dst, weights, index, rows)
}

// Multiply sets dst to a times b, where the rows of dst and b have the given width.
func Multiply(dst []float32, a Matrix, b []float32, width int) {
	_ = a.Values[(a.Rows-1)*a.RowStep+(a.Columns-1)*a.ColumnStep]
	multiply(dst[:a.Rows*width], a, b[:a.Columns*width], width)
}

// Sum adds up a. Unlike gonum's, its rounding does not depend on where a lies in memory.
func Sum(a []float64) float64 { return sum(a) }

// MeanVariance gives the mean of a, and the mean squared deviation from that.
func MeanVariance(a []float64) (mean, variance float64) {
	mean = sumPlain(a) / float64(len(a))
	for _, x := range a {
		variance += (x - mean) * (x - mean)
	}
	return mean, variance / float64(len(a))
}

// Narrow sets dst to factor times x, or to zero where that is not above floor.
func Narrow(dst []float32, x []float64, factor, floor float64) {
	narrow(dst, x[:len(dst)], factor, floor)
}

// Rotate turns each point (x[i], y[i]) clockwise by an angle.
func Rotate(x, y []float64, cos, sin float64) { rotate(x, y[:len(x)], cos, sin) }

// Prefetch asks for the start of a, five cache lines at most, without waiting for it.
func Prefetch[T int32 | float32 | float64](a []T) {
	if len(a) > 0 {
		prefetch(unsafe.Pointer(&a[0]), min(256, (len(a)-1)*int(unsafe.Sizeof(a[0]))))
	}
}

// PrefetchAt asks for one cache line.
func PrefetchAt[T any](at *T) { prefetch(unsafe.Pointer(at), 0) }

// Distances sets dst[i] to the distance from point to column i of block, whose rows are as
// long as dst, a multiple of Lanes. Coordinate d adds at most caps[d] to the squared distance.
func Distances(dst, block, point, caps []float32) {
	_ = point[0]
	distances(dst, block[:len(point)*len(dst)], point, caps[:len(point)])
}
