package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/internal/report"
	"github.com/a2aplayground/a2a-playground/internal/site"
)

func init() { commands = append(commands, (*invocation).serveCommand, (*invocation).exportCommand) }

func (run *invocation) serveCommand() *cobra.Command {
	var address string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the playground (the default command)",
		Example: `  a2a-playground serve
  a2a-playground serve --addr 127.0.0.1:0`,
		Args: expect(cobra.NoArgs),
		RunE: func(*cobra.Command, []string) error { return run.Serve(address) },
	}
	command.Flags().StringVar(&address, "addr", "127.0.0.1:10794", "the `HOST:PORT` to listen on; port 0 takes a free one")
	return command
}

func (run *invocation) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "export DIR",
		Short:   "Write the static site into a folder",
		Long:    "Writes the static site into a folder. It replaces the files of an earlier export, and no others.",
		Example: "  a2a-playground export public/playground",
		Args:    expect(cobra.ExactArgs(1)),
		RunE: func(_ *cobra.Command, folders []string) error {
			files, err := run.Site()
			if err != nil {
				return err
			}
			if err := site.Export(files, folders[0]); err != nil {
				return err
			}
			fmt.Fprintln(run.out, "Wrote the site to", report.Line(folders[0]))
			return nil
		},
	}
}
