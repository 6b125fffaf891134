package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
)

func init() { commands = append(commands, (*invocation).explainCommand) }

func (run *invocation) explainCommand() *cobra.Command {
	var f flags
	command := &cobra.Command{
		Use:   "explain [flags] [RULE]",
		Short: "Explain a rule with examples, or list all rules",
		Example: `  a2a-playground explain
  a2a-playground explain --lang zh terminal-task`,
		Args: expect(cobra.MaximumNArgs(1)),
		RunE: func(_ *cobra.Command, ids []string) error { return run.explain(&f, ids) },
	}
	f.declareOutput(command)
	return command
}

func (run *invocation) explain(f *flags, ids []string) error {
	rules := core.Rules(core.Lang(f.lang))
	if len(ids) > 0 {
		rules = slices.DeleteFunc(rules, func(rule core.RuleInfo) bool { return rule.ID != ids[0] })
	}
	switch output := run.output(f); {
	case len(rules) == 0:
		return fmt.Errorf("there is no rule %q; 'a2a-playground explain' lists them", ids[0])
	case f.format == "json":
		for _, rule := range rules {
			output.JSON(rule)
		}
	case len(ids) > 0:
		output.Rule(rules[0])
	default:
		output.RuleList(rules)
	}
	return nil
}
