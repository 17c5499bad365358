package subset

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomTables(n int) ([]uint32, []uint64) {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	narrow, broad := make([]uint32, 1<<n), make([]uint64, 1<<n)
	for i := range narrow {
		narrow[i], broad[i] = random.Uint32(), random.Uint64()
	}
	return narrow, broad
}

func TestTransformsMeetTheirDefinitions(t *testing.T) {
	for n := range 9 {
		narrow, broad := randomTables(n)
		sums, alternating := make([]uint32, 1<<n), make([]uint64, 1<<n)
		for large := range narrow {
			for small := range narrow {
				if small&^large == 0 {
					sums[large] += narrow[small]
					alternating[small] += broad[large] * uint64(1-2*(bits.OnesCount(uint(large^small))%2))
				}
			}
		}
		Sum(narrow)
		AlternateSupersets(broad)
		if !slices.Equal(narrow, sums) || !slices.Equal(broad, alternating) {
			t.Errorf("wrong on %d bits", n)
		}
	}
}

func TestKernelsEqualTheirPlainTwins(t *testing.T) {
	for n := range 18 {
		narrow, broad := randomTables(n)
		plainNarrow, plainBroad := slices.Clone(narrow), slices.Clone(broad)
		Sum(narrow)
		AlternateSupersets(broad)
		sumFrom(plainNarrow, 1)
		alternateFrom(plainBroad, 1)
		if !slices.Equal(narrow, plainNarrow) || !slices.Equal(broad, plainBroad) {
			t.Errorf("they differ on %d bits", n)
		}
	}
}

func BenchmarkTransforms(b *testing.B) {
	narrow, broad := randomTables(16)
	for name, transform := range map[string]func(){
		"Sum":             func() { Sum(narrow) },
		"Sum/plain":       func() { sumFrom(narrow, 1) },
		"Alternate":       func() { AlternateSupersets(broad) },
		"Alternate/plain": func() { alternateFrom(broad, 1) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				transform()
			}
		})
	}
}
