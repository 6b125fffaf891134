// Package cli is the command line of a2a-playground.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/internal/report"
)

// Program is what the commands need from the process around them.
type Program struct {
	Version        string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Terminal says that Stdout is one, and Colour that it may be coloured.
	Terminal, Colour bool
	// Site may take a while, so only the commands that need the site call it.
	Site func() (fs.FS, error)
}

// exitStatus ends a command that has already said why.
type exitStatus int

const (
	statusFault exitStatus = 1 // something is wrong in the input
	statusUsage exitStatus = 2 // the command could not do its work
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func faultUnless(passed bool) error {
	if passed {
		return nil
	}
	return statusFault
}

// invocation is one run of the program.
type invocation struct {
	Program
	out       *bufio.Writer
	stdinUsed atomic.Bool
	memory    memoryBudget
}

// Run runs the command that args name, and returns the exit status.
func (p Program) Run(args []string) int {
	run := &invocation{Program: p, out: bufio.NewWriterSize(p.Stdout, 64<<10)}
	root := run.root()
	root.SetArgs(args)
	root.SetOut(run.out)
	root.SetErr(p.Stderr)
	err := root.Execute()
	if flushErr := run.out.Flush(); flushErr != nil {
		err = flushErr
	}
	status, explained := errors.AsType[exitStatus](err)
	if err != nil && !explained {
		run.complain(err)
		status = statusUsage
	}
	return int(status)
}

func (run *invocation) complain(err error) {
	fmt.Fprintln(run.Stderr, "a2a-playground:", report.Line(err.Error()))
}

// commands holds the subcommands. Each adds itself in its own file.
var commands []func(*invocation) *cobra.Command

func (run *invocation) root() *cobra.Command {
	root := run.serveCommand()
	root.Use, root.Version = "a2a-playground", run.Version
	root.Long = `Checks A2A Agent Cards, messages and traffic. Without a command, it serves the playground.

Exit status: 0 for no error; 1 for an error in the input, a refused step, an error left after fix,
no verified signature, a breaking change or a failed probe; 2 for wrong usage or a file that cannot be opened.`
	root.Example = `  a2a-playground
  a2a-playground check agent-card.json
  a2a-playground fix --upgrade --write agent-card.json`
	root.Args = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("unknown command %q; see 'a2a-playground --help'", args[0])
		}
		return nil
	}
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetFlagErrorFunc(withHelpHint)
	for _, command := range commands {
		root.AddCommand(command(run))
	}
	return root
}

func withHelpHint(command *cobra.Command, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, command.CommandPath())
}

// expect makes a wrong number of arguments show the command's usage.
func expect(count cobra.PositionalArgs) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if count(command, args) != nil {
			return withHelpHint(command, errors.New("usage: "+command.UseLine()))
		}
		return nil
	}
}
