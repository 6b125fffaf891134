package report

import "github.com/a2aplayground/a2a-playground/core"

var (
	sayOldCard     = phrase{"in the old card", "旧名片中的位置"}
	sayNotCompared = phrase{"The cards were not compared.", "未能比较两份名片。"}
)

// Changes words a comparison as the report of a check, so that every format can print it.
func (o Output) Changes(comparison *core.Comparison, before, after Source) Checked {
	summary := core.Summary{
		File: after.Name, Valid: comparison.Compatible, Passed: comparison.Compatible,
		Verdict: comparison.Verdict, TakenFor: before.Name + " → " + after.Name, Omitted: comparison.Omitted,
	}
	sources := map[string]Source{"old": before, "new": after}
	if comparison.Unread != "" {
		summary.File = sources[comparison.Unread].Name
		summary.Findings = []core.Finding{{
			Rule: "unknown-document", Severity: "error", Message: comparison.Verdict, Input: comparison.Unread,
			Range: core.Range{Line: 1, Column: 1, EndLine: 1, EndColumn: 1},
		}}
		summary.Verdict = o.say(sayNotCompared)
	}
	for _, change := range comparison.Changes {
		finding := core.Finding{
			Rule: "compatible-change", Severity: "info", Message: change.Message, Input: "new", Pointer: change.Pointer, Range: change.Range,
		}
		if change.Breaking {
			finding.Rule, finding.Severity = "breaking-change", "error"
		}
		if change.Breaking && change.Old != nil {
			finding.Related = []core.Related{{Message: o.say(sayOldCard), Input: "old", Range: change.Old.Range}}
		}
		summary.Findings = append(summary.Findings, finding)
	}
	return Checked{Report: &core.Report{Summary: summary}, Sources: sources}
}
