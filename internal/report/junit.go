package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/probe"
)

type (
	junitSuites struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}
	junitSuite struct {
		junitCounts
		Cases []junitCase `xml:"testcase"`
	}
	junitCounts struct {
		Name     string `xml:"name,attr"`
		Tests    int    `xml:"tests,attr"`
		Failures int    `xml:"failures,attr"`
		Skipped  int    `xml:"skipped,attr"`
	}
	junitCase struct {
		Name    string       `xml:"name,attr"`
		Class   string       `xml:"classname,attr"`
		Failure *junitReason `xml:"failure"`
		Skipped *junitReason `xml:"skipped"`
	}
	junitReason struct {
		Message string `xml:"message,attr"`
		Details string `xml:",chardata"`
	}
)

// junit prints a suite for each interface, with a test for each check.
func (o Output) junit(result *probe.Report) error {
	all := junitSuites{junitCounts: junitCounts{Name: result.File}}
	var suite *junitSuite
	for _, check := range result.Checks {
		name := cmp.Or(check.Interface, "card")
		if suite == nil || suite.Name != name {
			suite = &junitSuite{junitCounts: junitCounts{Name: name}}
			all.Suites = append(all.Suites, suite)
		}
		test := junitCase{Name: check.ID, Class: name}
		switch check.Status {
		case probe.Failed:
			test.Failure = &junitReason{Line(check.Reason), junitDetails(check, result)}
		case probe.Skipped:
			test.Skipped = &junitReason{Message: Line(check.Reason)}
		}
		suite.Cases = append(suite.Cases, test)
		suite.count(test)
		all.count(test)
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	fmt.Fprintf(o.Out, "%s%s\n", xml.Header, text)
	fmt.Fprintln(o.Aside, o.probeTally(result))
	return nil
}

func (c *junitCounts) count(test junitCase) {
	c.Tests++
	if test.Failure != nil {
		c.Failures++
	}
	if test.Skipped != nil {
		c.Skipped++
	}
}

func junitDetails(check probe.Result, result *probe.Report) string {
	lines := []string{check.Title}
	for _, index := range check.Findings {
		f := result.Findings[index]
		lines = append(lines, Line(fmt.Sprintf("%s: %s [%s] %s", f.Severity, f.Message, reference(f), f.Pointer)))
	}
	return strings.Join(lines, "\n")
}
