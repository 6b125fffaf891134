package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

type fixFlags struct {
	flags
	upgrade, keepInterfaces, write bool
}

func init() { commands = append(commands, (*invocation).fixCommand) }

func (run *invocation) fixCommand() *cobra.Command {
	var f fixFlags
	command := &cobra.Command{
		Use:   "fix [flags] PATH...",
		Short: "Apply the safe fixes, or upgrade 0.3 to 1.0",
		Long: `Applies the fixes that keep the meaning, and leaves every other byte as it is. Source code is never changed.
Prints the fixed text of one file, or of - for standard input. With --write it changes files in place, and takes
several paths and folders. Remarks go to standard error.`,
		Example: `  a2a-playground fix message.json
  a2a-playground fix --write agents/
  a2a-playground fix --upgrade --keep-interfaces --write agent-card.json`,
		Args: expect(cobra.MinimumNArgs(1)),
		RunE: func(_ *cobra.Command, paths []string) error { return run.fix(&f, paths) },
	}
	f.declareOutput(command)
	f.declareChecking(command)
	command.Flags().BoolVar(&f.upgrade, "upgrade", false, "also turn A2A 0.3 into 1.0")
	command.Flags().BoolVar(&f.keepInterfaces, "keep-interfaces", false, "with --upgrade, let a card go on serving 0.3 clients too")
	command.Flags().BoolVar(&f.write, "write", false, "replace the files, keeping their owner, mode and encoding")
	return command
}

func (f *fixFlags) validate(paths []string) error {
	switch {
	case f.keepInterfaces && !f.upgrade:
		return errors.New("--keep-interfaces needs --upgrade")
	case f.write && slices.Contains(paths, stdinPath):
		return errors.New("--write needs a file, not standard input")
	case !f.write && (len(paths) > 1 || isFolder(paths[0])):
		return errors.New("only one PATH can be printed; add --write to fix several files or a folder in place")
	}
	return nil
}

func (f *fixFlags) apply(text []byte, options core.Options) *core.FixResult {
	switch {
	case f.keepInterfaces:
		return core.UpgradeKeepingInterfaces(text, options)
	case f.upgrade:
		return core.Upgrade(text, options)
	}
	return core.Fix(text, options)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != stdinPath && err == nil && info.IsDir()
}

// errNoA2A stands for a file in a folder that is passed over.
var errNoA2A = errors.New("no A2A document")

// fix goes on past a file that fails, and ends with the worst status.
func (run *invocation) fix(f *fixFlags, paths []string) error {
	if err := f.validate(paths); err != nil {
		return err
	}
	options, _, err := run.options(&f.flags)
	if err != nil {
		return err
	}
	var targets []target
	eachTarget(paths, func(t target) { targets = append(targets, t) })

	var worst exitStatus
	skipped := 0
	for _, t := range targets {
		err := run.fixTarget(f, t, options)
		status, explained := errors.AsType[exitStatus](err)
		switch {
		case status == statusInterrupted:
			return status
		case errors.Is(err, errNoA2A):
			skipped++
		case err != nil && !explained:
			run.complain(err)
			status = statusUsage
		}
		worst = max(worst, status)
	}
	if skipped == len(targets) {
		return run.refuse(strings.Join(paths, ", "), "no file holds an A2A document")
	}
	if worst != 0 {
		return worst
	}
	return nil
}

func (run *invocation) fixTarget(f *fixFlags, t target, options core.Options) error {
	if f.write && t.err == nil {
		if err := mustBeRegular(t.path); err != nil {
			return err
		}
	}
	var file *input
	err := run.useTarget(t, func(read input) { file = &read })
	switch {
	case err != nil:
		return err
	case file == nil, file.truncated() && t.found:
		return errNoA2A
	case file.truncated():
		return run.refuse(t.path, core.Unreadable(file.Text, options.Lang))
	}
	options.FileName = t.path
	result := f.apply(file.Text, options)
	if t.found && !result.HoldsA2A() {
		return errNoA2A
	}
	if f.write && result.Changed {
		if result.Unwritable != "" {
			return run.refuse(t.path, result.Unwritable)
		}
		if err := replaceFile(t.path, file.encoding.Encode(result.Text)); err != nil {
			return err
		}
	}
	if err := run.printFixed(f, t, result, file.encoding); err != nil {
		return err
	}
	return faultUnless(result.Valid && (!f.strict || core.Check(result.Text, options).Passed))
}

// fixedFile is one line of the output in JSON.
type fixedFile struct {
	File string `json:"file"`
	core.FixResult
}

func (run *invocation) printFixed(f *fixFlags, t target, result *core.FixResult, encoding core.Encoding) error {
	output := run.output(&f.flags)
	switch {
	case f.format == "json":
		output.JSON(fixedFile{t.path, *result})
	case !f.write:
		run.printText(result.Text, encoding)
	}
	if err := run.out.Flush(); err != nil { // so that the remarks follow the text
		return err
	}
	nothingToSay := !result.Changed && result.Valid && len(result.Notes) == 0
	if !t.found || !nothingToSay {
		output.FixRemarks(t.path, result)
	}
	return nil
}

func (run *invocation) refuse(path, reason string) error {
	run.complain(fmt.Errorf("%s: %s", path, reason))
	return statusFault
}

// printText prints UTF-8. A pipe gets it byte for byte, and a terminal without control characters.
func (run *invocation) printText(text []byte, encoding core.Encoding) {
	if encoding == core.UTF8BOM {
		text = encoding.Encode(text)
	}
	if run.Terminal {
		text = []byte(report.Lines(string(text)))
	}
	_, _ = run.out.Write(text) // Flush reports the error.
}
