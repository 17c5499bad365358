//go:build hosts

package hosts

import (
	"flag"
	"syscall"
	"testing"
)

var signalRuns = flag.Int("signal-runs", 8, "how many processes to try in each case of a late signal handler")

// Each of these scripts asserts for itself.
func TestNode(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"cycles.js", "workers.js", "closed_pipe.js", "wasm_trap.js"} {
		t.Run(script, func(t *testing.T) { output(t, node(t, script)) })
	}
	t.Run("two_sqlites.js", func(t *testing.T) { output(t, node(t, "two_sqlites.js", t.TempDir())) })
}

// Node's handlers do not ask for the alternate stack, and a goroutine's own is too small for them.
func TestNodeSurvivesSignalsWithALateHandler(t *testing.T) {
	t.Parallel()
	for _, when := range []string{"between statements", "between rows", "during a worker's call"} {
		t.Run(when, func(t *testing.T) {
			for range *signalRuns {
				script := start(t, node(t, "late_handler.js", when))
				script.await("listening")
				script.awaitUnderSignals("done", syscall.SIGINT)
				script.succeeds()
			}
		})
	}
}

// better-sqlite3 cannot interrupt a statement, so Ctrl-C must still end the process.
func TestNodeEndsOnCtrlC(t *testing.T) {
	t.Parallel()
	script := start(t, node(t, "long_call.js", sampleFile(t), endless["computing"]))
	script.await("ready")
	script.awaitBusy()
	script.signal(syscall.SIGINT)
	script.ends("signal: interrupt")
}
