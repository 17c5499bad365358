//go:build !linux

package shell

// holdSignalKeys leaves the terminal to the editor.
func holdSignalKeys() (release func()) { return func() {} }
