package main

import (
	"github.com/spf13/cobra"

	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/database"
	"github.com/sqlite-gamut/gamut/cmd/gamut/internal/output"
)

func newSQLCommand() *cobra.Command {
	var (
		files   fileFlags
		format  outputFlags
		command string
	)
	cmd := &cobra.Command{
		Use:   "sql [FILE...]",
		Short: "Run SQL on files",
		RunE: func(cmd *cobra.Command, paths []string) error {
			opts, err := files.options(cmd)
			if err != nil {
				return err
			}
			style, err := format.options(cmd)
			if err != nil {
				return err
			}
			db, err := database.Open(cmd.Context(), paths, opts)
			if err != nil {
				return err
			}
			defer db.Close()
			w := output.NewWriter(cmd.OutOrStdout(), style)
			if err := database.Query(cmd.Context(), db.Conn, command, nil, w); err != nil {
				return err
			}
			return w.Close()
		},
	}
	cmd.Flags().StringVarP(&command, "command", "c", "", "the `SQL` to run")
	format.register(cmd)
	files.register(cmd)
	return cmd
}
