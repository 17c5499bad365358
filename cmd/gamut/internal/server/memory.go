package server

import (
	"runtime"
	"runtime/metrics"
)

// heapBudget is the most that Go may hold: a Gamut call for each query, and as much again for
// the cache and the results. Each call keeps to its own limit, but one statement can make many.
func (l Limits) heapBudget() float64 { return float64(l.Queries+1) * float64(l.Memory) }

// heapExceeds reports whether more than budget bytes are in use, garbage aside.
func heapExceeds(budget float64) bool {
	over := func() bool {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64()) > budget
	}
	if !over() {
		return false
	}
	runtime.GC()
	return over()
}
