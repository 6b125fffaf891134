package report

import (
	"fmt"

	"github.com/a2aplayground/a2a-playground/core"
)

// Step prints the path that a task took, and why it went no further.
func (o Output) Step(result *core.StepResult) {
	if len(result.States) > 0 {
		fmt.Fprintln(o.Out, Line(statePath(result.States)))
	}
	if refusal := result.Refusal; refusal != nil {
		fmt.Fprintf(o.Out, "%s: %s %s\n",
			o.paint(red, o.say(sayRefused[refusal.By])), Line(refusal.Message), o.paint(faint, "["+refusal.Rule+"]"))
	}
}

// FixRemarks tells, aside from the fixed text, what was done and what is left to do.
func (o Output) FixRemarks(name string, result *core.FixResult) {
	remarks := append([]string{o.say(sayApplied, result.Applied)}, result.Notes...)
	if !result.Valid {
		remarks = append(remarks, o.say(sayErrorLeft))
	}
	for _, remark := range remarks {
		fmt.Fprintf(o.Aside, "%s: %s\n", Line(name), Line(remark))
	}
}
