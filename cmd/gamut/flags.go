package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/datafile"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/output"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/terminal"
)

// fileFlags are the flags of every command that reads files.
type fileFlags struct {
	file  datafile.Options
	quiet bool
}

func (f *fileFlags) register(cmd *cobra.Command) {
	cmd.Flags().SortFlags = false
	f.file.AddFlags(cmd.Flags())
	cmd.Flags().BoolVarP(&f.quiet, "quiet", "q", false, "show no notes and no progress bar")
}

func (f *fileFlags) options(cmd *cobra.Command) (database.Options, error) {
	return database.Options{
		File:   f.file,
		Stdin:  cmd.InOrStdin(),
		Status: terminal.NewStatus(cmd.ErrOrStderr(), f.quiet),
	}, f.file.Check()
}

// outputFlags are the flags of every command that prints rows.
type outputFlags struct {
	format   string
	verbatim bool
}

func (f *outputFlags) register(cmd *cobra.Command) {
	names := output.FormatNames()
	cmd.Flags().StringVarP(&f.format, "format", "f", "", "output `format`: "+strings.Join(names, ", ")+" (default: table on a terminal, else csv)")
	cmd.Flags().BoolVar(&f.verbatim, "verbatim", false, "in csv and tsv, put no ' before text that a spreadsheet would run as a formula")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

func (f *outputFlags) options(cmd *cobra.Command) (opts output.Options, err error) {
	out := cmd.OutOrStdout()
	opts = output.Options{Format: output.CSV, Terminal: terminal.Is(out), Width: terminal.Width(out), Verbatim: f.verbatim}
	if f.format != "" {
		opts.Format, err = output.ParseFormat(f.format)
	} else if opts.Terminal {
		opts.Format = output.Table
	}
	return opts, err
}
