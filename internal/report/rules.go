package report

import (
	"fmt"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/a2aplayground/a2a-playground/core"
)

// RuleList prints one line for each rule.
func (o Output) RuleList(rules []core.RuleInfo) {
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.ID))
	}
	for _, rule := range rules {
		severity := runewidth.FillRight(o.say(severityNames[rule.Severity]), len("warning"))
		fmt.Fprintf(o.Out, "%-*s  %s  %s\n", width, rule.ID, o.paint(severityStyles[rule.Severity], severity), rule.Title)
	}
}

// Rule prints a rule's explanation and its examples.
func (o Output) Rule(rule core.RuleInfo) {
	facts := []string{o.say(severityNames[rule.Severity]), "A2A " + strings.Join(rule.Versions, ", ")}
	if rule.Spec != "" {
		facts = append(facts, o.say(saySection, rule.Spec))
	}
	fmt.Fprintf(o.Out, "%s: %s\n%s\n\n%s\n",
		o.paint(bold, rule.ID), rule.Title, o.paint(faint, strings.Join(facts, " · ")), rule.Explanation)
	o.example(o.paint(red, o.say(sayBad)), rule.Bad)
	o.example(o.paint(green, o.say(sayGood)), rule.Good)
}

func (o Output) example(heading string, example *core.RuleExample) {
	if example == nil {
		return
	}
	fmt.Fprintf(o.Out, "\n%s\n%s\n", heading, indent(example.Text))
	options := example.Options
	for _, flag := range [][2]string{
		{"as", options.As}, {"protocol", options.Protocol}, {"profile", options.Profile},
		{"card", string(options.Card)}, {"task", string(options.Task)},
	} {
		if name, value := flag[0], flag[1]; value != "" {
			fmt.Fprintf(o.Out, "  %s\n%s\n", o.paint(faint, "--"+name), indent(value))
		}
	}
}

func indent(text string) string {
	return "    " + strings.ReplaceAll(Lines(strings.TrimRight(text, "\n")), "\n", "\n    ")
}
