//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

const (
	ctrlC, ctrlD, up = "\x03", "\x04", "\x1b[A"
	prompt           = "gamut> "
	// endless is a query that reads an input without end, so only Ctrl-C stops it.
	endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i FROM n WHERE i % 100 = 0"
)

// session is gamut running in a pseudo-terminal.
type session struct {
	t      *testing.T
	cmd    *exec.Cmd
	tty    *os.File
	output chan string
	unread string
}

func start(t *testing.T, dir string, args ...string) *session {
	t.Helper()
	s := &session{t: t, cmd: exec.CommandContext(t.Context(), filepath.Join(binDir, "gamut"), args...), output: make(chan string, 1<<12)}
	s.cmd.Dir, s.cmd.Env = dir, []string{"TERM=xterm", "HOME=" + dir}
	var err error
	if s.tty, err = pty.StartWithSize(s.cmd, &pty.Winsize{Rows: 40, Cols: 200}); err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	t.Cleanup(func() { s.tty.Close() })
	go func() {
		defer close(s.output)
		for buf := make([]byte, 1<<12); ; {
			n, err := s.tty.Read(buf)
			if s.output <- string(buf[:n]); err != nil {
				return
			}
		}
	}()
	return s
}

// press types keys, waits for each text in turn, and returns all that was written up to the last.
func (s *session) press(keys string, texts ...string) (written string) {
	s.t.Helper()
	if _, err := s.tty.WriteString(keys); err != nil {
		s.t.Fatal(err)
	}
	timeout := time.After(patience)
	for _, text := range texts {
		for !strings.Contains(s.unread, text) {
			select {
			case more, open := <-s.output:
				if s.unread += more; !open {
					s.t.Fatalf("ended without %q, after %q", text, s.unread)
				}
			case <-timeout:
				s.t.Fatalf("no %q in %q", text, s.unread)
			}
		}
		before, after, _ := strings.Cut(s.unread, text)
		written, s.unread = written+before+text, after
	}
	return written
}

func (s *session) endsWith(status int) {
	s.t.Helper()
	if err := s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != status {
		s.t.Errorf("ended with %v, want status %d", err, status)
	}
}

func TestShellCompletesRecallsAndSurvivesCtrlC(t *testing.T) {
	dir := t.TempDir()
	s := start(t, dir, "sql", "--samples")
	s.press("", "expert_skills (expert, skill)", prompt)
	s.press("SEL\t min_size * 111 FR\t cover_su\t'expert_s\t', 'req\ttask') -- note\r", "...> ")
	s.press("\t;\r", "333\r\n", prompt)
	s.press("SELECT 'dropped\r", "...> ")
	s.press(ctrlC, "^C", prompt)
	s.press("SELECT nothing_;\r", "error: no such column", prompt)
	s.press("SELECT * FROM cover_items('"+endless+"');\r", "\n", "working")
	s.press(ctrlC, "interrupted", prompt)
	s.press(".mo\t jsonl\r", "\n", prompt)
	s.press("SELECT 1 + 1 AS two;\r", `{"two":2}`, prompt)
	s.press(ctrlD)
	s.endsWith(0)

	s = start(t, dir, "sql", "--samples")
	s.press("", prompt)
	s.press(strings.Repeat(up, 5)+"\r", "333\r\n", prompt)
	s.press(".quit\r")
	s.endsWith(0)
	if info, err := os.Stat(filepath.Join(dir, ".gamut_history")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the history file: %v, %v", info, err)
	}
}

func TestLongJobShowsProgressAndStopsOnCtrlC(t *testing.T) {
	s := start(t, t.TempDir(), "sql", "-c", "SELECT * FROM cover_scores('"+endless+"')")
	s.press("", "working")
	s.press(ctrlC, "gamut: interrupted")
	s.endsWith(130)
}

func TestTerminalGetsAScreenfulOfEscapedText(t *testing.T) {
	dir := t.TempDir()
	content := "entity,item\n\x1b]0;x\a,rare\n"
	for i := range 40 {
		content += strings.Repeat("e", i+1) + ",common\n"
	}
	if err := os.WriteFile(filepath.Join(dir, "f.csv"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, dir, "cover", "f.csv")
	screen := s.press("", "------", `\x1b]0;x\a`, "first 30 rows")
	if rows := strings.Count(screen, "exact"); rows != 30 || strings.ContainsAny(screen, "\x1b\a") {
		t.Errorf("%d rows in %q", rows, screen)
	}
	s.endsWith(0)

	s = start(t, dir, "cover", "f.csv", "--format", "csv")
	if screen = s.press("", `\x1b]0;x\a`, strings.Repeat("e", 40)); strings.ContainsAny(screen, "\x1b\a") {
		t.Errorf("raw control characters in %q", screen)
	}
	s.endsWith(0)
}

// Each round presses Ctrl-C the moment that a prompt shows, when the editor may not be reading yet.
func TestShellNeverLosesACtrlCAtThePrompt(t *testing.T) {
	s := start(t, t.TempDir(), "sql")
	s.press("", prompt)
	for range 2000 {
		s.press(ctrlC, "^C", prompt)
		s.press("'\r", "...> ")
		s.press(ctrlC, "^C", prompt)
	}
	s.press(ctrlD)
	s.endsWith(0)
}
