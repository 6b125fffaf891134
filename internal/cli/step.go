package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
)

func init() { commands = append(commands, (*invocation).stepCommand) }

func (run *invocation) stepCommand() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:   "step [flags] --task FILE STATE...",
		Short: "Move a task through states, up to the first refused step",
		Example: `  a2a-playground step --task task.json TASK_STATE_WORKING TASK_STATE_COMPLETED
  a2a-playground step --profile refund --format json --task task.json TASK_STATE_WORKING`,
		Args: expect(cobra.MinimumNArgs(1)),
		RunE: func(command *cobra.Command, states []string) error {
			if f.task == "" {
				return withHelpHint(command, errors.New("--task is required"))
			}
			return run.step(&f, states)
		},
	}
	f.declareOutput(command)
	f.declareRules(command)
	command.Flags().StringVar(&f.task, "task", "", "the `FILE` that holds the task, or - for standard input")
	return command
}

func (run *invocation) step(f *flags, states []string) error {
	options, _, err := run.options(f)
	if err != nil {
		return err
	}
	result := core.Step(options.Task, states, options)
	if output := run.output(f); f.format == "json" {
		output.JSON(result)
	} else {
		output.Step(result)
	}
	return faultUnless(result.Refusal == nil)
}
