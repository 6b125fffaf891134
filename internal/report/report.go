// Package report prints what core found: for people, for programs and for CI services.
package report

import (
	"io"

	"github.com/a2aplayground/a2a-playground/core"
)

// Source is a text that findings can point into.
type Source struct {
	Name string
	Text []byte
}

// Checked is one input with its report.
type Checked struct {
	*core.Report
	// Sources holds the input, and whatever it was checked against, by a finding's Input.
	Sources map[string]Source
}

// Tally counts the inputs of one run.
type Tally struct{ Checked, Failed, Skipped int }

// Printer writes the reports of one run in one format.
type Printer interface {
	Print(Checked) error
	Finish(Tally) error
}

// Output is where and how to print.
type Output struct {
	Out io.Writer
	// Aside takes remarks for people, where Out is for a program.
	Aside   io.Writer
	Lang    core.Lang
	Colour  bool
	Version string
}

// Formats makes the printer for each value of --format.
var Formats = map[string]func(Output) Printer{
	"text":   func(o Output) Printer { return textPrinter{o} },
	"json":   func(o Output) Printer { return &jsonPrinter{Output: o} },
	"github": func(o Output) Printer { return githubPrinter{o} },
	"sarif":  func(o Output) Printer { return &sarifPrinter{Output: o} },
}
