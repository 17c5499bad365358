package vec

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func normals[T float32 | float64](random *rand.Rand, n int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(random.NormFloat64())
	}
	return values
}

func indexes(random *rand.Rand, n, limit int) []int32 {
	index := make([]int32, n)
	for i := range index {
		index[i] = random.Int32N(int32(limit))
	}
	return index
}

// agree runs a kernel and its twin on the first n of two copies of values, so
// that it also sees writes past the end.
func agree[T float32 | float64](t *testing.T, name string, values []T, n int, kernel, twin func(dst []T)) {
	t.Helper()
	got, want := slices.Clone(values), slices.Clone(values)
	kernel(got[:n])
	twin(want[:n])
	tolerance := 1e-12
	if T(1+1e-12) == 1 {
		tolerance = 1e-4
	}
	for i := range got {
		if !(math.Abs(float64(got[i]-want[i])) <= tolerance) {
			t.Fatalf("%s of %d: element %d is %v, want %v", name, n, i, got[i], want[i])
		}
	}
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 70 {
		a, b := normals[float64](random, n+9)[1:], normals[float64](random, n+8)
		x, y := normals[float32](random, n+9)[1:], normals[float32](random, n+8)
		index := indexes(random, n, len(b))
		agree(t, "sums", make([]float64, 4), 4,
			func(d []float64) {
				d[0], d[1], d[2], d[3] = Dot(a[:n], b), DotMixed(x[:n], b), Sum(a[:n]), SumSquares(x[:n])
			},
			func(d []float64) {
				d[0], d[1], d[2], d[3] = dotPlain(a[:n], b), dotMixedPlain(x[:n], b), sumPlain(a[:n]), sumSquaresPlain(x[:n])
			})
		agree(t, "AddScaled", a, n, func(d []float64) { AddScaled(d, 0.3, b) }, func(d []float64) { addScaledPlain(d, 0.3, b) })
		agree(t, "AddWide", a, n, func(d []float64) { AddWide(d, x) }, func(d []float64) { addWidePlain(d, x) })
		agree(t, "Products", a, n, func(d []float64) { Products(d, a, index, b) }, func(d []float64) { productsPlain(d, a, index, b) })
		agree(t, "Rotate", slices.Concat(a, b), 2*n,
			func(d []float64) { Rotate(d[:n], d[n:], 0.6, 0.8) }, func(d []float64) { rotatePlain(d[:n], d[n:], 0.6, 0.8) })
		agree(t, "Scale", x, n, func(d []float32) { Scale(d, 0.3) }, func(d []float32) { scalePlain(d, 0.3) })
		agree(t, "Blend", x, n, func(d []float32) { Blend(d, 2, d, -3, y) }, func(d []float32) { blendPlain(d, 2, d, -3, y) })
		agree(t, "Narrow", x, n, func(d []float32) { Narrow(d, a, 2, 0.5) }, func(d []float32) { narrowPlain(d, a, 2, 0.5) })
	}
}

func TestMatrixKernelsMatchTheirTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for width := Lanes; width <= MaxCombine; width += Lanes {
		for n := range 23 {
			const inner = 7
			b, dst := normals[float32](random, inner*width), normals[float32](random, (n+2)*width)
			weights, index := normals[float32](random, n), indexes(random, n+n%3, inner)
			agree(t, "Combine", dst, width,
				func(d []float32) { Combine(d, weights, index, b) }, func(d []float32) { combinePlain(d, weights, index, b) })
			point, caps := normals[float32](random, inner), []float32{9, 0.5, 2, 9, 9, 0, 1}
			agree(t, "Distances", dst, width,
				func(d []float32) { Distances(d, b, point[:1+n%inner], caps) }, func(d []float32) { distancesPlain(d, b, point[:1+n%inner], caps) })
			rows, values := n+1, normals[float32](random, (n+1)*inner)
			for _, a := range []Matrix{{values, rows, inner, inner, 1}, {values, rows, inner, 1, rows}} {
				agree(t, "Multiply", dst, rows*width,
					func(d []float32) { Multiply(d, a, b, width) }, func(d []float32) { multiplyPlain(d, a, b, width) })
			}
		}
	}
}

func TestSumsDoNotDependOnWhereValuesLie(t *testing.T) {
	values := normals[float64](rand.New(rand.NewPCG(3, 4)), 40)
	for n := 1; n <= len(values); n++ {
		moved := append(make([]float64, 1, 1+n), values[:n]...)[1:]
		mean, variance := MeanVariance(values[:n])
		if movedMean, movedVariance := MeanVariance(moved); Sum(moved) != Sum(values[:n]) || movedMean != mean || movedVariance != variance {
			t.Errorf("%d values add up differently one place on", n)
		}
	}
	if mean, variance := MeanVariance([]float64{2, 4, 4, 4, 5, 5, 7, 9}); mean != 5 || variance != 4 {
		t.Errorf("got a mean of %g and a variance of %g, want 5 and 4", mean, variance)
	}
}
