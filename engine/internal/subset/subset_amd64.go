//go:build !purego

package subset

import "golang.org/x/sys/cpu"

// sumFast does the low bits, and returns the first that is left to do.
func sumFast(table []uint32) (nextBit int) { return inPasses(table, sumLowBits, sumTwoBits) }

// alternateFast does the low bits, and returns the first that is left to do.
func alternateFast(table []uint64) (nextBit int) {
	return inPasses(table, alternateLowBits, alternateTwoBits)
}

func inPasses[T uint32 | uint64](table []T, lowBits func([]T), twoBits func([]T, int)) (nextBit int) {
	if !cpu.X86.HasAVX2 || len(table) < 16 {
		return 1
	}
	lowBits(table)
	for nextBit = 16; 4*nextBit <= len(table); nextBit *= 4 {
		twoBits(table, nextBit)
	}
	return nextBit
}

//go:noescape
func sumLowBits(table []uint32)

//go:noescape
func sumTwoBits(table []uint32, bit int)

//go:noescape
func alternateLowBits(table []uint64)

//go:noescape
func alternateTwoBits(table []uint64, bit int)
