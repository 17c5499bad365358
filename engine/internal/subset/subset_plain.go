//go:build !amd64 || purego

package subset

func sumFast([]uint32) (nextBit int) { return 1 }

func alternateFast([]uint64) (nextBit int) { return 1 }
