package shell

import "golang.org/x/sys/unix"

// holdSignalKeys makes the terminal pass Ctrl-C on as a key, until release is called.
func holdSignalKeys() (release func()) {
	before, err := unix.IoctlGetTermios(unix.Stdin, unix.TCGETS)
	if err != nil || before.Lflag&unix.ICANON != 0 {
		return func() {} // a terminal too simple for the editor, which then sees only whole lines
	}
	held := *before
	held.Lflag &^= unix.ISIG
	_ = unix.IoctlSetTermios(unix.Stdin, unix.TCSETS, &held)
	return func() { _ = unix.IoctlSetTermios(unix.Stdin, unix.TCSETS, before) }
}
