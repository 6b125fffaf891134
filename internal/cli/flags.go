package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = value
	return nil
}

// flags holds the flags that several commands share. Each command declares those that it takes.
type flags struct {
	format, lang, as, protocol  string
	profile, card, task, expect string
	ignore                      []string
	strict                      bool
}

func (f *flags) declareLang(command *cobra.Command) {
	f.lang = "en"
	command.Flags().Var(choice{&f.lang, []string{"en", "zh"}}, "lang", "language of the messages")
}

func (f *flags) declareOutput(command *cobra.Command, moreFormats ...string) {
	f.declareLang(command)
	f.format = "text"
	command.Flags().Var(choice{&f.format, append([]string{"text", "json"}, moreFormats...)}, "format", "form of the output")
}

func (f *flags) declareRules(command *cobra.Command) {
	command.Flags().StringVar(&f.profile, "profile", "spec", "an application's own rules: spec, refund or a profile `FILE`")
	command.Flags().Var(choice{&f.protocol, core.Protocols()}, "protocol", "version of A2A (default: detected)")
}

func (f *flags) declareChecking(command *cobra.Command) {
	f.declareRules(command)
	command.Flags().StringVar(&f.as, "as", "", "skip detection and read the input as this `TYPE`, such as AgentCard")
	command.Flags().StringVar(&f.card, "card", "", "also check against the Agent Card in this `FILE`")
	command.Flags().StringVar(&f.task, "task", "", "also check against the task in this `FILE`")
	command.Flags().StringArrayVar(&f.ignore, "ignore", nil, "turn this `RULE` off; may be repeated")
	command.Flags().StringVar(&f.expect, "expect", "", "fail unless every task ends in this `STATE`, such as TASK_STATE_COMPLETED")
	command.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
}

func (run *invocation) output(f *flags) report.Output {
	return report.Output{Out: run.out, Aside: run.Stderr, Lang: core.Lang(f.lang), Colour: run.Colour, Version: run.Version}
}

// options reads the files that the flags name. It also returns them by a finding's Input.
func (run *invocation) options(f *flags) (core.Options, map[string]report.Source, error) {
	paths := map[string]string{"card": f.card, "task": f.task}
	if !core.IsBuiltInProfile(f.profile) {
		paths["profile"] = f.profile
	}
	sources := map[string]report.Source{}
	for flag, path := range paths {
		if path == "" {
			continue
		}
		file, err := run.read(path)
		if err == nil && len(file.Text) == 0 { // core would take it for a flag that was not given
			err = fmt.Errorf("%s is empty", path)
		}
		if err != nil {
			return core.Options{}, nil, fmt.Errorf("--%s: %w", flag, err)
		}
		sources[flag] = file.Source
	}
	options := core.Options{
		As: f.as, Protocol: f.protocol, Profile: f.profile, Lang: core.Lang(f.lang), Strict: f.strict, Ignore: f.ignore, Expect: f.expect,
		Card: sources["card"].Text, Task: sources["task"].Text,
	}
	if profile, isFile := sources["profile"]; isFile {
		options.Profile = string(profile.Text)
	}
	return options, sources, options.Validate()
}
