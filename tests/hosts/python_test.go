//go:build hosts

package hosts

import (
	"path/filepath"
	"syscall"
	"testing"
)

// Each of these scripts asserts for itself.
func TestPython(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"fork.py", "cycles.py", "threads.py", "sigwait.py", "closed_pipe.py", "closed_log.py"} {
		t.Run(script, func(t *testing.T) { output(t, python(t, script)) })
	}
	t.Run("two_sqlites.py", func(t *testing.T) {
		output(t, python(t, "two_sqlites.py", filepath.Join(tools, "python/lib/libsqlite3.so")))
	})
}

func TestPythonGoesOnAfterAnInterrupt(t *testing.T) {
	t.Parallel()
	file := sampleFile(t)
	for stage, call := range endless {
		t.Run("from a thread while "+stage, func(t *testing.T) {
			script := start(t, python(t, "interrupt.py", "thread", file, call))
			script.await("ready")
			script.awaitBusy()
			script.send("stop")
			script.succeeds()
		})
		t.Run("by Ctrl-C while "+stage, func(t *testing.T) {
			script := start(t, python(t, "interrupt.py", "keyboard", file, call))
			script.await("ready")
			script.awaitBusy()
			script.signal(syscall.SIGINT)
			script.succeeds()
		})
	}
}
