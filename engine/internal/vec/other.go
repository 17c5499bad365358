//go:build !amd64 || purego

package vec

func dot(a, b []float64) float64 { return dotPlain(a, b) }

func dotMixed(a []float32, b []float64) float64 { return dotMixedPlain(a, b) }

func sum(a []float64) float64 { return sumPlain(a) }

func sumSquares(a []float32) float64 { return sumSquaresPlain(a) }

func scale(a []float32, factor float64) { scalePlain(a, factor) }

func addScaled(dst []float64, factor float64, x []float64) { addScaledPlain(dst, factor, x) }

func addWide(dst []float64, x []float32) { addWidePlain(dst, x) }

func rotate(x, y []float64, cos, sin float64) { rotatePlain(x, y, cos, sin) }

func blend(dst []float32, a float32, x []float32, b float32, y []float32) {
	blendPlain(dst, a, x, b, y)
}

func narrow(dst []float32, x []float64, factor, floor float64) { narrowPlain(dst, x, factor, floor) }

func products(dst, weights []float64, index []int32, x []float64) {
	productsPlain(dst, weights, index, x)
}

func combine(dst, weights []float32, index []int32, rows []float32) {
	combinePlain(dst, weights, index, rows)
}

func multiply(dst []float32, a Matrix, b []float32, width int) { multiplyPlain(dst, a, b, width) }

func distances(dst, block, point, caps []float32) { distancesPlain(dst, block, point, caps) }
