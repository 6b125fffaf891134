package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
)

type textPrinter struct{ Output }

func (p textPrinter) Print(c Checked) error {
	// A warning that stands word for word in every skill is shown once, with its other places.
	alike := map[string][]string{}
	for _, f := range c.Findings {
		if f.Severity != "error" {
			alike[f.Input+f.Message] = append(alike[f.Input+f.Message], fmt.Sprintf("%d:%d", f.Line, f.Column))
		}
	}
	for _, f := range c.Findings {
		if f.Severity == "error" {
			p.finding(f, c.Sources, nil)
		} else if places := alike[f.Input+f.Message]; places != nil {
			p.finding(f, c.Sources, places[1:])
			delete(alike, f.Input+f.Message)
		}
	}
	if c.Omitted > 0 {
		fmt.Fprintln(p.Out, p.say(sayOmitted, c.Omitted))
	}
	for _, task := range c.Tasks {
		p.task(task)
	}
	fmt.Fprintf(p.Out, "%s: %s %s\n", p.paint(bold, Line(c.File)),
		p.paint(outcomeStyle(c.Passed), Line(c.Verdict)), p.paint(faint, "("+Line(c.TakenFor)+")"))
	return nil
}

func (p textPrinter) Finish(t Tally) error {
	if t.Checked != 1 || t.Skipped > 0 {
		fmt.Fprintln(p.Out, p.paint(outcomeStyle(t.Failed == 0 && t.Checked > 0), p.tally(t)))
	}
	return nil
}

func (p textPrinter) finding(f core.Finding, sources map[string]Source, others []string) {
	source, colour := sources[f.Input], severityStyles[f.Severity]
	fmt.Fprintf(p.Out, "%s: %s: %s %s\n", p.paint(bold, Line(place(source, f.Range))),
		p.paint(colour, p.say(severityNames[f.Severity])+p.fault(f)), Line(f.Message), p.paint(faint, "["+reference(f)+"]"))

	number := strconv.Itoa(f.Line)
	margin := strings.Repeat(" ", len(number))
	if line, marks := excerpt(source.Text, f.ByteFrom, f.ByteTo); line != "" {
		fmt.Fprintf(p.Out, "  %s %s\n  %s %s\n", p.paint(faint, number+" |"), line, p.paint(faint, margin+" |"), p.paint(colour, marks))
	}
	for _, related := range f.Related {
		fmt.Fprintf(p.Out, "  %s = %s\n", margin, p.say(sayNote, place(sources[related.Input], related.Range), related.Message))
	}
	if len(others) > 0 {
		fmt.Fprintf(p.Out, "  %s = %s\n", margin, p.say(sayAlso, strings.Join(others, ", ")))
	}
	for _, fix := range f.Fixes {
		label := sayUnsafeFix
		if fix.Safe {
			label = saySafeFix
		}
		fmt.Fprintf(p.Out, "  %s = %s\n", margin, p.say(label, fix.Title))
	}
	fmt.Fprintln(p.Out)
}

// fault names the side that must change, where the text shows it.
func (o Output) fault(f core.Finding) string {
	if f.Fault == "" || f.Severity == "info" {
		return ""
	}
	return o.say(faultNames[f.Fault])
}

func place(source Source, r core.Range) string {
	return fmt.Sprintf("%s:%d:%d", source.Name, r.Line, r.Column)
}

// reference names a finding's rule and its section of the specification.
func reference(f core.Finding) string {
	if f.Spec == "" {
		return f.Rule
	}
	return f.Rule + " §" + f.Spec
}
