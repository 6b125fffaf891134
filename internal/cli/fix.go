package cli

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

type fixFlags struct {
	flags
	upgrade, write bool
}

func init() { commands = append(commands, (*invocation).fixCommand) }

func (run *invocation) fixCommand() *cobra.Command {
	var f fixFlags
	command := &cobra.Command{
		Use:   "fix [flags] PATH",
		Short: "Apply the safe fixes, or upgrade 0.3 to 1.0",
		Long: `Applies the fixes that keep the meaning, and leaves every other byte as it is.
Prints the fixed text unless --write is given. Remarks go to standard error.`,
		Example: `  a2a-playground fix message.json
  a2a-playground fix --upgrade --write agent-card.json`,
		Args: expect(cobra.ExactArgs(1)),
		RunE: func(_ *cobra.Command, paths []string) error { return run.fix(&f, paths[0]) },
	}
	f.declareOutput(command)
	f.declareChecking(command)
	command.Flags().BoolVar(&f.upgrade, "upgrade", false, "also turn A2A 0.3 into 1.0")
	command.Flags().BoolVar(&f.write, "write", false, "replace the file, keeping its mode and encoding")
	return command
}

func (run *invocation) fix(f *fixFlags, path string) error {
	if f.write && path == stdinPath {
		return errors.New("--write needs a file, not standard input")
	}
	options, _, err := run.options(&f.flags)
	if err != nil {
		return err
	}
	file, err := run.read(path)
	if err != nil {
		return err
	}
	if file.truncated() {
		return run.refuse(path, core.Unreadable(file.Text, options.Lang))
	}
	mend := core.Fix
	if f.upgrade {
		mend = core.Upgrade
	}
	result := mend(file.Text, options)

	if f.write && !bytes.Equal(result.Text, file.Text) {
		if result.Unwritable != "" {
			return run.refuse(path, result.Unwritable)
		}
		if err := replaceFile(path, file.encoding.Encode(result.Text)); err != nil {
			return err
		}
	}
	output := run.output(&f.flags)
	switch {
	case f.format == "json":
		output.JSON(result)
	case !f.write:
		run.printText(result.Text, file.encoding)
	}
	if err := run.out.Flush(); err != nil { // so that the remarks follow the text
		return err
	}
	output.FixRemarks(path, result)
	return faultUnless(result.Valid && (!f.strict || core.Check(result.Text, options).Passed))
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
