//go:build hosts

// Package hosts tests what `make dist` builds inside real host programs. Run it
// with `make test-hosts`, after .ci/install. A missing host is a failure.
package hosts

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	samples "github.com/sqlite-gamut/gamut/sql"
	_ "github.com/sqlite-gamut/gamut/sqlext"
)

// patience only turns a hang into a failure. Nothing here measures speed.
const patience = 4 * time.Minute

var (
	root    = must(filepath.Abs("../.."))
	library = filepath.Join(root, "dist/gamut.so")
	tools   = cmp.Or(os.Getenv("GAMUT_TOOLS"), filepath.Join(must(os.UserCacheDir()), "gamut-tools"))

	// The python3 on PATH is often a build that cannot load extensions.
	systemPython = cmp.Or(os.Getenv("GAMUT_PYTHON"), "/usr/bin/python3")
	condaPython  = filepath.Join(tools, "python/bin/python")
)

const endlessOptions = "method=naive, weighting=uniform, samples=1000000000"

// endless holds calls that would outlast any test: one while computing, one while reading.
var endless = map[string]string{
	"computing": "SELECT count(*) FROM cover_scores('expert_skills', '" + endlessOptions + "')",
	"reading": "SELECT count(*) FROM cover_scores('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) " +
		"SELECT i AS entity, i AS item FROM n WHERE i < 0')",
}

// Three entities each hold two of three items, so three of the four covers hold any one of them.
const (
	triangle      = `SELECT cover_score('[[1,1],[1,2],[2,2],[2,3],[3,3],[3,1]]', 1, 'weighting=uniform') AS score`
	triangleScore = "0.75"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// sampleFile makes a database file with the sample tables, and runs setup on it.
func sampleFile(t *testing.T, setup ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "samples.db")
	db := must(sql.Open("gamut", path+"?_sync=off"))
	defer db.Close()
	check(samples.Load(t.Context(), db))
	for _, statement := range setup {
		if _, err := db.Exec(statement); err != nil {
			t.Fatalf("%s: %v", statement, err)
		}
	}
	return path
}

// command is killed, with its children, when the test ends or patience runs out.
func command(t *testing.T, name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.Env = append(os.Environ(),
		"GAMUT_LIBRARY="+library, "GAMUT_LOG=", "NODE_PATH="+filepath.Join(tools, "node/node_modules"),
		"PYTHONDONTWRITEBYTECODE=1", "PYTHONUNBUFFERED=1", "PYTHONOPTIMIZE=")
	return cmd
}

func python(t *testing.T, script string, args ...string) *exec.Cmd {
	return command(t, systemPython, append([]string{filepath.Join("testdata/python", script)}, args...)...)
}

func node(t *testing.T, script string, args ...string) *exec.Cmd {
	return command(t, "node", append([]string{filepath.Join("testdata/node", script)}, args...)...)
}

func shell(t *testing.T, args ...string) *exec.Cmd {
	return command(t, "sqlite3", append([]string{"-init", os.DevNull, "-cmd", ".load '" + library + "'"}, args...)...)
}

// output runs a command that must succeed.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// child is a running host, with its standard output and error as one stream.
type child struct {
	t     *testing.T
	cmd   *exec.Cmd
	input io.WriteCloser
	lines *bufio.Scanner
	seen  []string
}

func start(t *testing.T, cmd *exec.Cmd) *child {
	t.Helper()
	c := &child{t: t, cmd: cmd, input: must(cmd.StdinPipe()), lines: bufio.NewScanner(must(cmd.StdoutPipe()))}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	return c
}

func (c *child) send(line string) { must(fmt.Fprintln(c.input, line)) }

func (c *child) signal(signal syscall.Signal) { check(c.cmd.Process.Signal(signal)) }

// await reads up to the next line that holds text, and returns that line.
func (c *child) await(text string) string {
	c.t.Helper()
	for c.lines.Scan() {
		if c.seen = append(c.seen, c.lines.Text()); strings.Contains(c.lines.Text(), text) {
			return c.lines.Text()
		}
	}
	c.t.Fatalf("%s ended (%v) without printing %q:\n%s", c.cmd, c.cmd.Wait(), text, strings.Join(c.seen, "\n"))
	return ""
}

// ends waits for the child to end as want says, in the words of os.ProcessState.
func (c *child) ends(want string) {
	c.t.Helper()
	c.input.Close()
	for c.lines.Scan() {
		c.seen = append(c.seen, c.lines.Text())
	}
	if _ = c.cmd.Wait(); c.cmd.ProcessState.String() != want {
		c.t.Fatalf("%s ended with %s, want %s:\n%s", c.cmd, c.cmd.ProcessState, want, strings.Join(c.seen, "\n"))
	}
}

func (c *child) succeeds() {
	c.t.Helper()
	c.ends("exit status 0")
}

// cpu is the time that the child has spent computing.
func (c *child) cpu() time.Duration {
	const user, system, tick = 11, 12, 10 * time.Millisecond
	stat := must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", c.cmd.Process.Pid)))
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	return time.Duration(must(strconv.Atoi(fields[user]))+must(strconv.Atoi(fields[system]))) * tick
}

// awaitBusy returns once the child is well into a long call, however loaded the machine is.
func (c *child) awaitBusy() {
	c.t.Helper()
	deadline := time.Now().Add(patience / 4)
	for busy := c.cpu() + 200*time.Millisecond; c.cpu() < busy; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.ends("a long call")
		}
	}
}

// signalThreads signals each of the child's threads, as the kernel is free to pick any.
func (c *child) signalThreads(signal syscall.Signal) {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", c.cmd.Process.Pid))
	for _, thread := range threads {
		// A thread may have ended meanwhile.
		_ = syscall.Tgkill(c.cmd.Process.Pid, must(strconv.Atoi(thread.Name())), signal)
	}
}

// awaitUnderSignals is await, while the child gets a stream of signals.
func (c *child) awaitUnderSignals(text string, signal syscall.Signal) {
	c.t.Helper()
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for c.cmd.Process.Signal(signal) == nil {
			c.signalThreads(signal)
			select {
			case <-stop:
				return
			case <-time.After(100 * time.Microsecond):
			}
		}
	}()
	defer func() {
		close(stop)
		<-stopped
	}()
	c.await(text)
}
