package cli

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/report"
)

const stdinPath = "-"

var errStdinTwice = errors.New("standard input can be read only once")

// input is a file's text.
type input struct {
	report.Source
	encoding core.Encoding
}

// truncated reports that the file is past core's limit, and was read only far enough to show that.
func (in input) truncated() bool { return len(in.Text) > core.MaxInput }

func (run *invocation) read(path string) (file input, err error) {
	err = run.open(path, 0, func(from io.Reader, size int64) error {
		file, err = decode(path, nil, from, size)
		return err
	})
	return file, err
}

// open hands a file, or standard input, to use. The size is 0 where it is not known.
func (run *invocation) open(path string, flags int, use func(from io.Reader, size int64) error) error {
	if path == stdinPath {
		if run.stdinUsed.Swap(true) {
			return errStdinTwice
		}
		return use(run.Stdin, 0)
	}
	file, err := os.OpenFile(path, os.O_RDONLY|flags, 0)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return use(file, info.Size())
}

// useTarget reads a file and hands it to use, unless a walk found it and it is source code or
// binary. Only a few large files are in use at once.
func (run *invocation) useTarget(t target, use func(input)) error {
	if t.err != nil {
		return t.err
	}
	flags := 0
	if t.found {
		flags = regularFileFlags
	}
	return run.open(t.path, flags, func(from io.Reader, size int64) error {
		var beginning []byte
		if t.found {
			wanted := min(size, core.SniffSize)
			beginning = make([]byte, wanted, wanted+bytes.MinRead)
			read, _ := io.ReadFull(from, beginning) // a lasting error comes again below
			beginning = beginning[:read]
			if !core.WorthReading(t.path, beginning) {
				return nil
			}
		}
		defer takeTurn(size)()
		file, err := decode(t.path, beginning, from, size)
		if err == nil {
			run.memory.grant(len(file.Text))
			use(file)
		}
		return err
	})
}

// decode reads the rest of a file after its beginning.
func decode(name string, beginning []byte, rest io.Reader, expectedSize int64) (input, error) {
	if room := int(min(expectedSize, core.MaxInput+1)) + bytes.MinRead; room > cap(beginning) {
		beginning = append(make([]byte, 0, room), beginning...)
	}
	content := bytes.NewBuffer(beginning)
	_, err := content.ReadFrom(io.LimitReader(rest, int64(core.MaxInput+1-len(beginning))))
	in := input{Source: report.Source{Name: name, Text: content.Bytes()}}
	if !in.truncated() { // decoding could shrink the part that was read to within the limit
		in.Text, in.encoding = core.Decode(in.Text)
	}
	return in, err
}
