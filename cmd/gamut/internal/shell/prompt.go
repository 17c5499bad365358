package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/peterh/liner"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

const (
	firstPrompt = "gamut> "
	nextPrompt  = "  ...> "
)

// Interact reads from the terminal until the user leaves. Ctrl-C stops a statement, not the session.
func (s *Shell) Interact(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	signal.Reset(syscall.SIGTERM) // nothing could wake the prompt to act on it
	betweenStatements := make(chan os.Signal, 1)
	signal.Notify(betweenStatements, os.Interrupt)
	defer signal.Stop(betweenStatements)

	editor := liner.NewLiner()
	defer editor.Close()
	editor.SetCtrlCAborts(true)
	editor.SetMultiLineMode(true)
	editor.SetTabCompletionStyle(liner.TabPrints)
	editor.SetWordCompleter(func(line string, at int) (string, []string, string) {
		head := string([]rune(line)[:at])
		start, choices := s.complete(ctx, head)
		return head[:start], choices, line[len(head):]
	})
	history := openHistory(editor)
	defer history.Close()

	for {
		text, err := readEntry(editor)
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(s.Out)
			return nil
		case err != nil:
			return err
		}
		if line := oneLine(text); line != "" {
			editor.AppendHistory(line)
			fmt.Fprintln(history, line)
		}
		if quit := s.runTyped(ctx, text); quit {
			return nil
		}
	}
}

// readEntry reads until an entry is complete. Ctrl-C starts it afresh.
func readEntry(editor *liner.State) (string, error) {
	// The editor shows its prompt before it takes over Ctrl-C, and would miss one pressed in between.
	defer holdSignalKeys()()
	var pending entry
	for prompt := firstPrompt; ; {
		switch line, err := editor.Prompt(prompt); {
		case errors.Is(err, liner.ErrPromptAborted):
			pending, prompt = entry{}, firstPrompt
		case err != nil:
			return "", err
		case pending.add(line + "\n"):
			return pending.take(), nil
		default:
			prompt = nextPrompt
		}
	}
}

func (s *Shell) runTyped(ctx context.Context, text string) (quit bool) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	s.printed, s.Style.Width = false, terminal.Width(s.Out)
	switch _, err := s.run(ctx, text); {
	case errors.Is(err, errQuit):
		return true
	case err != nil && ctx.Err() != nil:
		fmt.Fprintln(s.Err, "interrupted")
	case err != nil:
		fmt.Fprintln(s.Err, "error:", terminal.SafeLines(err.Error()))
	}
	return false
}

// openHistory loads earlier sessions' entries and returns the file to add to. Appending entry by
// entry lets several shells share it. Without a usable file it returns nil, to which writes just fail.
func openHistory(editor *liner.State) *os.File {
	path, set := os.LookupEnv("GAMUT_HISTORY")
	if home, err := os.UserHomeDir(); !set && err == nil {
		path = filepath.Join(home, ".gamut_history")
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return nil
	}
	// The editor's own reader gives up at the first long line.
	content, _ := io.ReadAll(file)
	for line := range strings.Lines(string(content)) {
		editor.AppendHistory(terminal.Safe(strings.TrimSpace(line)))
	}
	return file
}

// oneLine rewrites an entry so that it can be recalled and edited as a whole.
// It returns "" if a quoted query holds a comment, which would then swallow the rest.
func oneLine(text string) string {
	if text = strings.TrimSpace(text); !strings.Contains(text, "\n") {
		return text
	}
	var line strings.Builder
	end := 0
	for at, token := range database.Tokens(text) {
		if strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*") {
			continue
		}
		if at > end && end > 0 {
			line.WriteByte(' ')
		}
		// Line breaks in quotes are nearly always those of a long options string or input query.
		if strings.Contains(token, "\n") && strings.Contains(token, "--") {
			return ""
		}
		line.WriteString(strings.ReplaceAll(token, "\n", " "))
		end = at + len(token)
	}
	return line.String()
}
