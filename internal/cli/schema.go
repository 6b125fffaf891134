package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
)

func init() { commands = append(commands, (*invocation).schemaCommand) }

func (run *invocation) schemaCommand() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:   "schema [flags] [TYPE]",
		Short: "Print a JSON Schema of A2A 1.0 for editors",
		Long:  "Prints a JSON Schema for a message of a2a.proto, with its required members. The default is AgentCard.",
		Example: `  a2a-playground schema > agent-card.schema.json
  a2a-playground schema Message`,
		Args: expect(cobra.MaximumNArgs(1)),
		RunE: func(_ *cobra.Command, names []string) error {
			schema, err := core.Schema(strings.Join(names, ""), core.Lang(f.lang))
			if err != nil {
				return fmt.Errorf("%w; the types are %s", err, strings.Join(core.Types(), ", "))
			}
			fmt.Fprintln(run.out, strings.TrimSpace(string(schema)))
			return nil
		},
	}
	f.declareLang(command)
	return command
}
