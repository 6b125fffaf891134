package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/probe"
)

var (
	statusNames = map[string]phrase{
		probe.Passed:  {"passed ", "通过"},
		probe.Failed:  {"FAILED ", "失败"},
		probe.Skipped: {"skipped", "跳过"},
	}
	statusStyles  = map[string]style{probe.Passed: green, probe.Failed: red, probe.Skipped: faint}
	sayInterfaces = phrase{"Interfaces: %s", "接口：%s"}
	sayChecks     = phrase{"Checks: %d passed, %d failed, %d skipped.", "检查：通过 %d 项，失败 %d 项，跳过 %d 项。"}
	sayMessages   = phrase{"Messages sent: %d, of which %d had to be refused.", "已发送 %d 条消息，其中 %d 条应被拒绝。"}
)

// Probed prints a probe's report in a format. Its findings point into the sources.
func (o Output) Probed(format string, result *probe.Report, sources map[string]Source) error {
	switch format {
	case "json":
		o.JSON(result)
	case "junit":
		return o.junit(result)
	case "text":
		o.probeText(result)
	default:
		printer := Formats[format](o)
		if err := printer.Print(Checked{Report: &result.Report, Sources: sources}); err != nil {
			return err
		}
		fmt.Fprintln(o.Aside, o.probeTally(result))
		return printer.Finish(Tally{Checked: 1})
	}
	return nil
}

// outcome is a check on all the interfaces where it went the same way.
type outcome struct {
	probe.Result
	interfaces []string
}

func (o Output) probeText(result *probe.Report) {
	var interfaces []string
	for _, check := range result.Checks {
		if check.Interface != "" && !slices.Contains(interfaces, check.Interface) {
			interfaces = append(interfaces, check.Interface)
		}
	}
	if interfaces != nil {
		fmt.Fprintf(o.Out, "%s\n\n", o.say(sayInterfaces, strings.Join(interfaces, ", ")))
	}
	shown := map[string]bool{}
	for _, check := range probe.Checks(o.Lang) {
		for _, group := range outcomesOf(check.ID, result) {
			o.outcomeLine(group, len(interfaces))
			// A check that failed always says why, even if another has said the same.
			if group.Status == probe.Failed {
				delete(shown, group.Reason)
			}
			for _, index := range group.Findings {
				o.probeFinding(result.Findings[index], shown)
			}
		}
	}
	fmt.Fprintln(o.Out)
	for index, finding := range result.Findings {
		if !slices.ContainsFunc(result.Checks, func(check probe.Result) bool { return slices.Contains(check.Findings, index) }) {
			o.probeFinding(finding, shown)
		}
	}
	fmt.Fprintf(o.Out, "%s: %s\n", o.paint(bold, Line(result.File)), o.paint(outcomeStyle(result.Passed), o.probeTally(result)))
}

func (o Output) probeTally(result *probe.Report) string {
	return o.say(sayChecks, result.Count(probe.Passed), result.Count(probe.Failed), result.Count(probe.Skipped)) +
		" " + o.say(sayMessages, result.Messages, result.FaultyMessages)
}

func outcomesOf(id string, result *probe.Report) (outcomes []outcome) {
	for _, check := range result.Checks {
		if check.ID != id {
			continue
		}
		same := slices.IndexFunc(outcomes, func(other outcome) bool { return other.Status == check.Status && other.Reason == check.Reason })
		if same < 0 {
			outcomes = append(outcomes, outcome{check, []string{check.Interface}})
			continue
		}
		outcomes[same].interfaces = append(outcomes[same].interfaces, check.Interface)
		outcomes[same].Findings = slices.Concat(outcomes[same].Findings, check.Findings)
	}
	return outcomes
}

func (o Output) outcomeLine(group outcome, allInterfaces int) {
	words := group.Title
	if group.Status == probe.Skipped {
		words = group.Reason
	}
	if group.Interface != "" && len(group.interfaces) < allInterfaces {
		words += " (" + strings.Join(group.interfaces, ", ") + ")"
	}
	fmt.Fprintf(o.Out, "%s  %-26s %s\n", o.paint(statusStyles[group.Status], o.say(statusNames[group.Status])), group.ID, Line(words))
}

// probeFinding shows an error or a warning, unless it has been shown word for word.
func (o Output) probeFinding(f core.Finding, shown map[string]bool) {
	if f.Severity == "info" || shown[f.Message] {
		return
	}
	shown[f.Message] = true
	fmt.Fprintf(o.Out, "    %s: %s %s\n", o.paint(severityStyles[f.Severity], o.say(severityNames[f.Severity])),
		Line(f.Message), o.paint(faint, Line("["+strings.TrimSpace(reference(f)+" "+f.Pointer)+"]")))
}
