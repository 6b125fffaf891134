package cli

import (
	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
)

func init() { commands = append(commands, (*invocation).maskCommand) }

func (run *invocation) maskCommand() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:   "mask [flags] PATH",
		Short: "Print a text as it may be shared",
		Long: `Prints what the page's Share would send: the A2A documents, request and status lines, and harmless
header and query values. Other values and the secrets in documents become REDACTED and a number.
All other text is left out. Remarks go to standard error.`,
		Example: `  a2a-playground mask server.log > for-the-bug-report.txt
  a2a-playground mask --card agent-card.json capture.har`,
		Args: expect(cobra.ExactArgs(1)),
		RunE: func(_ *cobra.Command, paths []string) error { return run.mask(&f, paths[0]) },
	}
	f.declareOutput(command)
	f.profile = "spec"
	command.Flags().StringVar(&f.as, "as", "", "skip detection and read the input as this `TYPE`, such as AgentCard")
	command.Flags().StringVar(&f.card, "card", "", "take the names of API keys and schemes from the Agent Card in this `FILE`")
	return command
}

func (run *invocation) mask(f *flags, path string) error {
	options, _, err := run.options(f)
	if err != nil {
		return err
	}
	file, err := run.read(path)
	if err != nil {
		return err
	}
	if file.truncated() {
		return run.refuse(path, core.Unreadable(file.Text, options.Lang))
	}
	run.memory.grant(len(file.Text))
	options.FileName = path
	masked, output := core.Mask(file.Text, options), run.output(f)
	if f.format == "json" {
		output.JSON(masked)
		return nil
	}
	run.printText([]byte(masked.Text), core.UTF8)
	if err := run.out.Flush(); err != nil { // so that the remarks follow the text
		return err
	}
	output.MaskRemarks(path, masked)
	return nil
}
