package cli

import (
	"cmp"
	"maps"
	"runtime"

	"github.com/sourcegraph/conc/stream"
	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

// filesPerCore keeps the cores busy while one file waits for the disk, or for its turn to be printed.
const filesPerCore = 16

func init() { commands = append(commands, (*invocation).checkCommand) }

func (run *invocation) checkCommand() *cobra.Command {
	var f flags
	var a agentFlags
	command := &cobra.Command{
		Use:   "check [flags] PATH...",
		Short: "Report what is wrong in cards, messages and traffic",
		Long: `Reports what is wrong in cards, messages, tasks, streams, logs, curl output and HAR files.
A PATH is a file, a folder, an agent's URL, or - for standard input. In a folder, files that hold no
A2A document are skipped and counted. From a URL, the card is fetched as a client would fetch it.`,
		Example: `  a2a-playground check agent-card.json
  a2a-playground check --card agent-card.json --profile refund run.sse
  a2a-playground check http://localhost:9999
  a2a-playground check --strict --format github agents/`,
		Args: expect(cobra.MinimumNArgs(1)),
		RunE: func(_ *cobra.Command, paths []string) error { return run.check(&f, &a, paths) },
	}
	f.declareOutput(command, "sarif", "github")
	f.declareChecking(command)
	a.declare(command, client.DefaultTimeout)
	a.declareSave(command)
	return command
}

func (run *invocation) check(f *flags, a *agentFlags, paths []string) error {
	if err := a.checkSave(paths); err != nil {
		return err
	}
	options, context, err := run.options(f)
	if err != nil {
		return err
	}
	run.memory.grant(len(options.Card) + len(options.Task))
	printer := report.Formats[f.format](run.output(f))
	var tally report.Tally
	var trouble error
	record := func(checked report.Checked, err error) {
		switch {
		case err != nil:
			run.complain(err)
			trouble = statusUsage
		case checked.Report == nil:
			tally.Skipped++
		default:
			tally.Checked++
			if !checked.Passed {
				tally.Failed++
			}
			trouble = cmp.Or(printer.Print(checked), trouble)
		}
	}

	collectSeldom()

	// The stream checks files in parallel, and records them one by one in their order.
	files := stream.New().WithMaxGoroutines(filesPerCore * runtime.GOMAXPROCS(0))
	eachTarget(paths, func(t target) {
		files.Go(func() stream.Callback {
			checked, err := run.checkTarget(t, f, a, options, context)
			return func() { record(checked, err) }
		})
	})
	files.Wait()
	return cmp.Or(printer.Finish(tally), trouble, faultUnless(tally.Failed == 0 && tally.Checked > 0))
}

// checkTarget gives no report for a file that is to be skipped.
func (run *invocation) checkTarget(t target, f *flags, a *agentFlags, options core.Options, context map[string]report.Source) (checked report.Checked, err error) {
	if client.IsURL(t.path) {
		return run.checkURL(t.path, f, a, options, context)
	}
	options.FileName = t.path
	err = run.useTarget(t, func(file input) {
		if result := core.Check(file.Text, options); !t.found || result.HoldsA2A() {
			checked = report.Checked{Report: result, Sources: maps.Clone(context)}
			checked.Sources["text"] = file.Source
		}
	})
	return checked, err
}
