package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	checks "github.com/a2aplayground/a2a-playground/core/probe"
	"github.com/a2aplayground/a2a-playground/internal/probe"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

// probeTimeout leaves time for an agent that asks a language model.
const probeTimeout = 30 * time.Second

// clearLine returns a terminal's cursor to the start of its line, and empties that.
const clearLine = "\r\x1b[K"

type probeFlags struct {
	flags
	agent   agentFlags
	message string
}

func init() { commands = append(commands, (*invocation).probeCommand) }

func (run *invocation) probeCommand() *cobra.Command {
	var f probeFlags
	command := &cobra.Command{
		Use:   "probe [flags] URL",
		Short: "Test a running agent against the specification",
		Long: `Tests the agent at URL on each interface of its card: that what it offers works, and that it refuses
what it must. It sends at most seven real messages on each interface, and touches only the tasks that they make.`,
		Example: `  a2a-playground probe http://localhost:9999
  a2a-playground probe -H 'Authorization: Bearer …' --format junit https://agent.example > probe.xml`,
		Args: expect(cobra.ExactArgs(1)),
		RunE: func(_ *cobra.Command, urls []string) error { return run.probe(&f, urls[0]) },
	}
	f.declareOutput(command, "sarif", "junit", "github")
	command.Flags().StringVar(&f.profile, "profile", "spec", "an application's own rules: spec, refund or a profile `FILE`")
	command.Flags().StringArrayVar(&f.ignore, "ignore", nil, "turn this `RULE` off; may be repeated")
	command.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	command.Flags().StringVar(&f.message, "message", checks.DefaultMessage, "the `TEXT` of every message")
	f.agent.declare(command, probeTimeout)
	f.agent.declareSave(command)
	return command
}

func (run *invocation) probe(f *probeFlags, address string) error {
	options, sources, err := run.options(&f.flags)
	if err != nil {
		return err
	}
	agent, traffic, err := run.newClient(address, &f.agent, options.Lang)
	if err != nil {
		return err
	}
	defer agent.Close()

	interrupted, restore := untilInterrupted()
	done := probe.Run(interrupted, agent, traffic, checks.Options{Message: f.message, Progress: run.showProgress})
	wasInterrupted := interrupted.Err() != nil
	restore()
	if run.Terminal {
		fmt.Fprint(run.Stdout, clearLine)
	}

	har, name := traffic.HAR(), displayName(agent.Address)
	result := done.Judge(har, options)
	result.File, result.Passed = name, result.Passed && !wasInterrupted
	sources["text"] = report.Source{Name: cmp.Or(f.agent.save, name), Text: har}
	return cmp.Or(run.output(&f.flags).Probed(f.format, result, sources), f.agent.saveCapture(traffic), faultUnless(result.Passed))
}

func (run *invocation) showProgress(done, total int, name string) {
	if run.Terminal {
		fmt.Fprintf(run.Stdout, "%s%d/%d %s", clearLine, done, total, report.Line(name))
	}
}
