package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/help"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/output"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

// maxReadDepth stops a script that reads itself.
const maxReadDepth = 16

// errUsage makes runCommand show how a command is written.
var errUsage = errors.New("usage")

type command struct {
	name, arguments, help string
	maxArgs               int
	run                   func(s *Shell, ctx context.Context, args []string) error
}

func commands() []command {
	quit := func(*Shell, context.Context, []string) error { return errQuit }
	return []command{
		{".help", "[FUNCTION]", "show this list, or all about one function", 1, (*Shell).help},
		{".tables", "", "list the tables and views with their columns", 0, (*Shell).tables},
		{".schema", "[TABLE]", "show the CREATE statements", 1, (*Shell).schema},
		{".import", "FILE [TABLE] [FLAGS]", "make a table of a data file, for this session", 64, (*Shell).importFile},
		{".read", "FILE", "run the SQL in a file", 1, (*Shell).read},
		{".mode", "[FORMAT]", "write results as " + strings.Join(output.FormatNames(), ", "), 1, (*Shell).mode},
		{".timer", "on|off", "show how long each statement takes", 1, (*Shell).setTimer},
		{".quit", "", "leave; so does Ctrl-D", 0, quit},
		{".exit", "", "the same", 0, quit},
	}
}

func (s *Shell) runCommand(ctx context.Context, line string) error {
	args := splitWords(strings.TrimSuffix(line, ";"))
	all := commands()
	i := slices.IndexFunc(all, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		return fmt.Errorf("unknown command %s; .help lists the commands", args[0])
	}
	c, err := all[i], errUsage
	if len(args)-1 <= c.maxArgs {
		err = c.run(s, ctx, args[1:])
	}
	if errors.Is(err, errUsage) {
		return fmt.Errorf("usage: %s", strings.TrimSpace(c.name+" "+c.arguments))
	}
	return err
}

// splitWords cuts a line at spaces, except within quotes.
func splitWords(line string) []string {
	var words []string
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimSpace(line) {
		end := " "
		if line[0] == '"' || line[0] == '\'' {
			end, line = line[:1], line[1:]
		}
		word, rest, _ := strings.Cut(line, end)
		words, line = append(words, word), rest
	}
	return words
}

func (s *Shell) help(_ context.Context, args []string) error {
	if len(args) == 1 {
		text, err := help.Function(args[0])
		fmt.Fprint(s.Out, text)
		return err
	}
	fmt.Fprintln(s.Out, "End each SQL statement with a semicolon. Tab completes names; Ctrl-C stops a statement.\n\nCommands:")
	for _, c := range commands() {
		fmt.Fprintf(s.Out, "  %-28s  %s\n", c.name+" "+c.arguments, c.help)
	}
	fmt.Fprint(s.Out, "\n", help.Functions())
	return nil
}

func (s *Shell) tables(ctx context.Context, _ []string) error {
	tables, err := database.Tables(ctx, s.DB.Conn)
	for _, table := range tables {
		name := table.Name
		if table.Schema != "main" {
			name = table.Schema + "." + name
		}
		fmt.Fprintln(s.Out, terminal.Safe(name+" ("+strings.Join(table.Columns, ", ")+")"))
	}
	return err
}

func (s *Shell) schema(ctx context.Context, args []string) error {
	var name any
	if len(args) == 1 {
		if name = args[0]; !s.DB.HasTable(ctx, args[0]) {
			return fmt.Errorf("no such table: %s", name)
		}
	}
	var schemas database.Rows
	if err := s.DB.Query(ctx, "SELECT name FROM pragma_database_list", nil, &schemas); err != nil {
		return err
	}
	for _, schema := range schemas.Values {
		var found database.Rows
		query := "SELECT sql FROM " + database.Quote(schema[0].(string)) + `.sqlite_schema
			WHERE sql IS NOT NULL AND tbl_name = coalesce(?, tbl_name) COLLATE NOCASE ORDER BY rowid`
		if err := s.DB.Query(ctx, query, []any{name}, &found); err != nil {
			return err
		}
		for _, row := range found.Values {
			fmt.Fprintln(s.Out, terminal.SafeLines(fmt.Sprintf("%s;", row[0])))
		}
	}
	return nil
}

func (s *Shell) importFile(ctx context.Context, args []string) error {
	opts := s.File
	flags := pflag.NewFlagSet(".import", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Bool("csv", false, "") // as the sqlite3 shell wants it; the format is found anyway
	opts.AddFlags(flags)
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w; .import takes the file flags of gamut sql --help", err)
	}
	if flags.NArg() < 1 || flags.NArg() > 2 {
		return errUsage
	}
	if err := opts.Check(); err != nil {
		return err
	}
	path := flags.Arg(0)
	if isDatabase, err := database.IsDatabase(path); err != nil {
		return err
	} else if isDatabase {
		return fmt.Errorf("%s is a database; use ATTACH 'FILE' AS name", path)
	}
	name, err := s.DB.Import(ctx, path, flags.Arg(1), opts)
	if err != nil {
		return err
	}
	s.DB.Status.Note(fmt.Sprintf("%s is the table %s until this session ends", path, name))
	if flags.Changed("text") || flags.Changed("number") {
		return s.DB.CheckColumns(opts)
	}
	return nil
}

func (s *Shell) read(ctx context.Context, args []string) error {
	if len(args) != 1 {
		return errUsage
	}
	if s.depth >= maxReadDepth {
		return fmt.Errorf("scripts may .read each other at most %d deep", maxReadDepth)
	}
	script, err := os.Open(args[0])
	if err != nil {
		return err
	}
	defer script.Close()
	s.depth++
	defer func() { s.depth-- }()
	return s.runScript(ctx, args[0], script)
}

func (s *Shell) mode(_ context.Context, args []string) error {
	if len(args) == 0 {
		fmt.Fprintln(s.Out, s.Style.Format)
		return nil
	}
	format, err := output.ParseFormat(args[0])
	if err == nil {
		s.Style.Format = format
	}
	return err
}

func (s *Shell) setTimer(_ context.Context, args []string) error {
	if len(args) != 1 || args[0] != "on" && args[0] != "off" {
		return errUsage
	}
	s.timer = args[0] == "on"
	return nil
}
