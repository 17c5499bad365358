package shell

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/help"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/output"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

const keywords = `SELECT DISTINCT FROM JOIN LEFT USING WHERE GROUP HAVING ORDER DESC LIMIT UNION WITH VALUES
	BETWEEN EXISTS CREATE TEMP VIRTUAL TABLE VIEW INDEX INSERT INTO UPDATE DELETE DROP ATTACH EXPLAIN`

// complete returns the words that may replace head[start:], the word being typed.
func (s *Shell) complete(ctx context.Context, head string) (start int, choices []string) {
	if strings.TrimSpace(head) == "" {
		return len(head), []string{"  "} // pasted SQL is often indented with tabs
	}
	var names []string
	if command, _, hasArguments := strings.Cut(head, " "); strings.HasPrefix(head, ".") {
		start = strings.LastIndexByte(head, ' ') + 1
		names = s.commandWords(ctx, command, hasArguments, head[start:])
	} else {
		start = len(strings.TrimRightFunc(head, isNameRune))
		if start == len(head) && !strings.HasSuffix(head, "'") {
			return start, []string{" "}
		}
		names = s.sqlWords(ctx, head, head[start:])
	}
	typed := strings.ToLower(head[start:])
	for _, name := range names {
		if strings.HasPrefix(strings.ToLower(strings.TrimPrefix(name, `"`)), typed) && name == terminal.Safe(name) {
			choices = append(choices, name)
		}
	}
	slices.Sort(choices)
	return start, slices.Compact(choices)
}

func (s *Shell) commandWords(ctx context.Context, command string, hasArguments bool, typed string) (names []string) {
	switch {
	case !hasArguments:
		for _, c := range commands() {
			names = append(names, c.name)
		}
	case command == ".help":
		return help.FunctionNames()
	case command == ".mode":
		return output.FormatNames()
	case command == ".timer":
		return []string{"on", "off"}
	case command == ".schema":
		tables, _ := database.Tables(ctx, s.DB.Conn)
		for _, table := range tables {
			names = append(names, identifier(table.Name))
		}
	case command == ".import" || command == ".read":
		folder, _ := filepath.Split(typed)
		entries, _ := os.ReadDir(filepath.Clean(folder))
		for _, entry := range entries {
			if name := folder + entry.Name(); entry.IsDir() {
				names = append(names, name+string(filepath.Separator))
			} else if strings.Contains(name, " ") {
				names = append(names, `"`+name+`"`)
			} else {
				names = append(names, name)
			}
		}
	}
	return names
}

// sqlWords lists tables and columns, and then functions and keywords or, within quotes, the called function's options.
func (s *Shell) sqlWords(ctx context.Context, head, typed string) (names []string) {
	tables, _ := database.Tables(ctx, s.DB.Conn)
	for _, table := range tables {
		names = append(names, identifier(table.Name))
		for _, column := range table.Columns {
			names = append(names, identifier(column))
		}
	}
	functions, called := help.FunctionNames(), ""
	for _, token := range database.Tokens(head) {
		if slices.Contains(functions, token) {
			called = token
		}
	}
	if strings.Count(head, "'")%2 == 1 {
		return append(names, help.OptionWords(called)...)
	}
	for _, name := range functions {
		names = append(names, name+"(")
	}
	if typed == strings.ToLower(typed) {
		return append(names, strings.Fields(strings.ToLower(keywords))...)
	}
	return append(names, strings.Fields(keywords)...)
}

func identifier(name string) string {
	if strings.TrimFunc(name, isNameRune) != "" || name == "" || name[0] <= '9' {
		return database.Quote(name)
	}
	return name
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
