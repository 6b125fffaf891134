package report

import (
	"fmt"

	"github.com/a2aplayground/a2a-playground/core"
)

var sayCard = phrase{"card: %s", "名片：%s"}

// Signatures prints what became of each signature of a card, with its canonical payload if that is asked for.
func (o Output) Signatures(result *core.Verification, withPayload bool) {
	if result.Name != "" {
		fmt.Fprintln(o.Out, o.say(sayCard, result.Name))
	}
	for _, url := range result.URLs {
		fmt.Fprintf(o.Out, "  %s\n", Line(url))
	}
	if result.Problem != "" {
		fmt.Fprintln(o.Out, o.paint(red, Line(result.Problem)))
	}
	for i, s := range result.Signatures {
		status := string(s.Status)
		if s.Form != "" {
			status += " (" + s.Form + ")"
		}
		fmt.Fprintf(o.Out, "%s: %s\n  %s\n",
			o.say(saySignature, i+1, s.Alg, s.Kid), o.paint(outcomeStyle(s.Status == "verified"), status), Line(s.Message))
		for _, pointer := range s.Uncovered {
			fmt.Fprintf(o.Out, "  %s\n", o.say(sayUnsigned, pointer))
		}
		if s.JKU != "" {
			fmt.Fprintf(o.Out, "  %s\n", o.say(sayJKU, s.JKU))
		}
		if withPayload {
			fmt.Fprintf(o.Out, "  %s\n", o.say(sayPayload, s.Canonical))
		}
	}
}
