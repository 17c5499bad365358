package wide

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestIntegersAgreeWithMathBig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() Float {
		x := FromWords([]uint64{random.Uint64(), random.Uint64(), random.Uint64()}, -random.IntN(200))
		return FromBig(new(big.Float).SetInt(x.Int()))
	}
	check := func(operation string, got Float, want *big.Int) {
		t.Helper()
		gap := new(big.Int).Sub(want, got.Int())
		if gap.Sign() < 0 || gap.Sign() > 0 && gap.BitLen() > min(want.BitLen()-Precision+2, 1000*(want.BitLen()-Precision)) {
			t.Fatalf("%s gives %v, want %v", operation, got.Int(), want)
		}
	}
	for range 20000 {
		x, y, n := draw(), draw(), 1+random.Uint64N(1<<40)
		check("Add", x.Add(y), new(big.Int).Add(x.Int(), y.Int()))
		check("Mul", x.Mul(y), new(big.Int).Mul(x.Int(), y.Int()))
		check("Scale", x.Scale(3*n, n), new(big.Int).Mul(x.Int(), big.NewInt(3)))
		want, _ := x.Int().Float64()
		if x.Bits() > 70 && (x.Float64() != want || math.Abs(x.Log()-math.Log(want)) > 1e-13 || x.Mul(x.Inverse()).Float64() != 1) {
			t.Fatalf("%v: Float64 %v, Log %v, Inverse %v", want, x.Float64(), x.Log(), x.Inverse().Float64())
		}
		from := random.IntN(220)
		if word := new(big.Int).Rsh(x.Int(), uint(from)); x.Word(from) != word.And(word, new(big.Int).SetUint64(math.MaxUint64)).Uint64() {
			t.Fatalf("Word(%d) of %v is %x", from, x.Int(), x.Word(from))
		}
		if !x.IsZero() && x.LowestBit() != int(x.Int().TrailingZeroBits()) {
			t.Fatalf("LowestBit of %v is %d", x.Int(), x.LowestBit())
		}
	}
}

func TestFloatsSurviveTheRoundTrip(t *testing.T) {
	for _, x := range []float64{0, 1, 0.1, 1e-300, 5e-324, math.MaxFloat64} {
		if got := FromFloat(x).Float64(); got != x {
			t.Errorf("%v comes back as %v", x, got)
		}
	}
}
