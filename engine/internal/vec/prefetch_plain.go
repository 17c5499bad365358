//go:build !(amd64 || arm64) || purego

package vec

import "unsafe"

func prefetch(unsafe.Pointer, int) {}
