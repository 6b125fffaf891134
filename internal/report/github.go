package report

import (
	"fmt"
	"path/filepath"
	"strings"
)

var (
	githubCommands = map[string]string{"error": "error", "warning": "warning", "info": "notice"}
	// Line ends are gone before these apply.
	githubMessage  = strings.NewReplacer("%", "%25")
	githubProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// githubPrinter writes workflow commands, which GitHub Actions shows as annotations.
type githubPrinter struct{ Output }

func (p githubPrinter) Print(c Checked) error {
	for _, f := range c.Findings {
		place := fmt.Sprintf("line=%d,endLine=%d", f.Line, f.EndLine)
		if f.Line == f.EndLine { // GitHub takes columns only within one line, and includes the last.
			place += fmt.Sprintf(",col=%d,endColumn=%d", f.Column, max(f.Column, f.EndColumn-1))
		}
		p.annotate(githubCommands[f.Severity], c.Sources[f.Input].Name, place+",title="+reference(f), f.Message)
	}
	if c.Omitted > 0 {
		p.annotate("notice", c.File, "line=1", p.say(sayOmitted, c.Omitted))
	}
	return nil
}

func (p githubPrinter) annotate(command, file, properties, message string) {
	file = githubProperty.Replace(Line(filepath.ToSlash(filepath.Clean(file))))
	fmt.Fprintf(p.Out, "::%s file=%s,%s::%s\n", command, file, properties, githubMessage.Replace(Line(message)))
}

func (p githubPrinter) Finish(t Tally) error {
	p.remarkOnSkips(t)
	return nil
}
