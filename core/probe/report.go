package probe

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// The statuses of a check.
const (
	Passed  = "passed"
	Failed  = "failed"
	Skipped = "skipped"
)

// Report is that of core.Check on the capture, with the checks. Passed also demands that no check
// failed, and that an interface was tested.
type Report struct {
	core.Report
	Checks []Result `json:"checks"`
	// Messages counts those that were sent, and FaultyMessages those of them that the agent had to refuse.
	Messages       int `json:"messages"`
	FaultyMessages int `json:"faultyMessages"`
}

// Result is how one check went on one interface.
type Result struct {
	ID     string `json:"id"`
	Status string `json:"status"`
	// Reason is the first finding of a failed check, why one was skipped, or "".
	Reason string `json:"reason"`
	// Interface is a binding and a version, or "" for the card.
	Interface string `json:"interface"`
	Title     string `json:"title"`
	Spec      string `json:"spec"`
	// Findings holds the indexes of those on the check's calls.
	Findings []int `json:"findings"`
}

var sayUnlisted = say.T("there are more errors than a report lists, and some may be this check's", "错误数量超过了报告的上限，其中可能有属于此项检查的错误")

// Judge checks the run's capture, and gives each check the status that follows from the findings.
func (run *Run) Judge(har []byte, options core.Options) *Report {
	report := &Report{Report: *core.Check(har, options), Messages: run.messages + run.faulty, FaultyMessages: run.faulty}
	inEntry := findingsByEntry(har, report.Findings)
	for _, a := range run.attempts {
		if report.Errors > len(report.Findings) {
			a.skipped = cmp.Or(a.skipped, sayUnlisted)
		}
		report.Checks = append(report.Checks, a.result(report.Findings, inEntry, options))
	}
	tested := slices.ContainsFunc(report.Checks, func(r Result) bool { return r.Interface != "" && r.Status != Skipped })
	report.Passed = report.Passed && tested && report.Count(Failed) == 0
	return report
}

// Count counts the checks with a status.
func (r *Report) Count(status string) (n int) {
	for _, result := range r.Checks {
		if result.Status == status {
			n++
		}
	}
	return n
}

func (a *attempt) result(findings []core.Finding, inEntry map[int][]int, options core.Options) Result {
	result := Result{ID: a.id, Status: Passed, Interface: a.on, Title: a.title.In(options.Lang), Spec: a.spec}
	entries := a.entries
	if a.webhook != nil {
		entries = slices.Concat(entries, a.webhook.Entries())
	}
	for _, entry := range entries {
		result.Findings = append(result.Findings, inEntry[entry]...)
	}
	slices.Sort(result.Findings)
	failing := slices.IndexFunc(result.Findings, func(i int) bool {
		f := findings[i]
		return f.Severity == "error" || f.Severity == "warning" && (options.Strict || slices.Contains(a.strictOn, f.Rule))
	})
	switch {
	case failing >= 0:
		result.Status, result.Reason = Failed, findings[result.Findings[failing]].Message
	case a.skipped != say.Text{}:
		result.Status, result.Reason = Skipped, a.skipped.In(options.Lang)
	}
	return result
}

// findingsByEntry returns the indexes of the findings in each entry of a HAR file.
func findingsByEntry(har []byte, findings []core.Finding) map[int][]int {
	var ends []int
	for entry := range tree.Read(text.View(har)).Get("log").Get("entries").Items() {
		ends = append(ends, entry.Span().To)
	}
	inEntry := map[int][]int{}
	for i, finding := range findings {
		if finding.Input == "text" && finding.ByteTo > 0 {
			entry, _ := slices.BinarySearch(ends, finding.ByteFrom)
			inEntry[entry] = append(inEntry[entry], i)
		}
	}
	return inEntry
}
