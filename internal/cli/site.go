package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/internal/report"
	"github.com/a2aplayground/a2a-playground/internal/site"
)

func init() { commands = append(commands, (*invocation).exportCommand) }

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
