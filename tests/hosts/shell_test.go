//go:build hosts

package hosts

import (
	"bufio"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestShellHasTheOldestSupportedSQLite(t *testing.T) {
	if version := output(t, shell(t, ":memory:", "SELECT sqlite_version()")); !strings.HasPrefix(version, "3.40.") {
		t.Errorf("the shell has SQLite %s, so nothing here tests 3.40", version)
	}
}

func TestShellLoadsInEveryWay(t *testing.T) {
	t.Parallel()
	renamed := filepath.Join(t.TempDir(), "other-name.1.so")
	check(os.WriteFile(renamed, must(os.ReadFile(library)), 0o644))
	for name, load := range map[string][]string{
		"without the suffix": {".load dist/gamut"},
		"from SQL":           {"SELECT load_extension('dist/gamut')"},
		"by entry point":     {".load dist/gamut.so sqlite3_gamut_init"},
		"under another name": {".load '" + renamed + "'"},
		"twice":              {".load dist/gamut", triangle, ".load dist/gamut"},
		"from two files":     {".load dist/gamut", triangle, ".load '" + renamed + "'"},
		"after each reopen":  strings.Split(strings.Repeat(".load dist/gamut\n"+triangle+"\n.open :memory:\n", 50)+".load dist/gamut", "\n"),
	} {
		t.Run(name, func(t *testing.T) {
			cmd := command(t, "sqlite3", append(append([]string{"-init", os.DevNull, ":memory:"}, load...), triangle)...)
			cmd.Dir = root
			if got := output(t, cmd); !strings.HasSuffix(got, triangleScore) {
				t.Errorf("got %q, want %s", got, triangleScore)
			}
		})
	}
}

func TestShellGoesOnAfterCtrlC(t *testing.T) {
	t.Parallel()
	sqlite := start(t, shell(t, "-interactive", sampleFile(t)))
	for _, call := range endless {
		sqlite.send(call + ";")
		sqlite.awaitBusy()
		sqlite.signal(syscall.SIGINT)
		sqlite.await("interrupted")
		sqlite.send(triangle + ";")
		sqlite.await(triangleScore)
	}
	sqlite.send(".exit 7")
	sqlite.ends("exit status 7")
}

// Go replaces the process's SIGPIPE handler, yet `sqlite3 ... | head -1` must end as it always does.
func TestShellEndsQuietlyOnAClosedPipe(t *testing.T) {
	t.Parallel()
	cmd := shell(t, sampleFile(t), "SELECT cover_score('expert_skills', value) FROM generate_series(1, 1e12)")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	pipe := must(cmd.StdoutPipe())
	check(cmd.Start())
	_, err := bufio.NewReader(pipe).ReadString('\n')
	pipe.Close()
	if _ = cmd.Wait(); err != nil || cmd.ProcessState.String() != "signal: broken pipe" || stderr.Len() > 0 {
		t.Errorf("reading gave %v, and the shell ended with %s:\n%s", err, cmd.ProcessState, &stderr)
	}
}
