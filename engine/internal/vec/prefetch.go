//go:build (amd64 || arm64) && !purego

package vec

import "unsafe"

// prefetch asks for the bytes from first to the one at offset last.
//
//go:noescape
func prefetch(first unsafe.Pointer, last int)
