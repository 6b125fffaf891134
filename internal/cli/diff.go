package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

type diffFlags struct {
	flags
	agent agentFlags
}

func init() { commands = append(commands, (*invocation).diffCommand) }

func (run *invocation) diffCommand() *cobra.Command {
	var f diffFlags
	command := &cobra.Command{
		Use:   "diff [flags] OLD NEW",
		Short: "Tell which changes to an Agent Card break its clients",
		Long: `Compares two Agent Cards of either version, and fails if the new one breaks clients of the old.
Each is a file, an agent's URL, or - for standard input.`,
		Example: `  a2a-playground diff old-card.json agent-card.json
  a2a-playground diff https://agent.example agent-card.json
  git show main:agent-card.json | a2a-playground diff --format github - agent-card.json`,
		Args: expect(cobra.ExactArgs(2)),
		RunE: func(_ *cobra.Command, paths []string) error { return run.diff(&f, paths[0], paths[1]) },
	}
	f.declareOutput(command, "sarif", "github")
	f.agent.declare(command, client.DefaultTimeout)
	return command
}

// comparedCard is a card's text, or the reason that its agent gave none.
type comparedCard struct {
	report.Source
	failure error
}

func (run *invocation) diff(f *diffFlags, oldPath, newPath string) error {
	before, err := run.readCard(f, oldPath)
	if err != nil {
		return err
	}
	after, err := run.readCard(f, newPath)
	if err != nil {
		return err
	}
	run.memory.grant(len(before.Text) + len(after.Text))
	var comparison *core.Comparison
	switch {
	case before.failure != nil:
		comparison = &core.Comparison{Unread: "old", Verdict: before.failure.Error()}
	case after.failure != nil:
		comparison = &core.Comparison{Unread: "new", Verdict: after.failure.Error()}
	default:
		comparison = core.Diff(before.Text, after.Text, core.Lang(f.lang))
	}
	output := run.output(&f.flags)
	if f.format == "json" {
		output.JSON(comparison)
		return faultUnless(comparison.Compatible)
	}
	printer := report.Formats[f.format](output)
	if err := printer.Print(output.Changes(comparison, before.Source, after.Source)); err != nil {
		return err
	}
	return cmp.Or(printer.Finish(report.Tally{Checked: 1}), faultUnless(comparison.Compatible))
}

func (run *invocation) readCard(f *diffFlags, path string) (comparedCard, error) {
	if !client.IsURL(path) {
		file, err := run.read(path)
		return comparedCard{Source: file.Source}, err
	}
	agent, _, err := run.newClient(path, &f.agent, core.Lang(f.lang))
	if err != nil {
		return comparedCard{}, err
	}
	defer agent.Close()
	card, failure := agent.Card(context.Background())
	fetched := comparedCard{Source: report.Source{Name: displayName(agent.Address)}, failure: failure}
	if failure == nil {
		fetched.Text = card.Text
	}
	return fetched, nil
}
