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

func (run *invocation) read(path string) (input, error) {
	if path == stdinPath {
		if run.stdinUsed.Swap(true) {
			return input{}, errStdinTwice
		}
		return decode(path, run.Stdin, 0)
	}
	file, err := os.Open(path)
	if err != nil {
		return input{}, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	info, err := file.Stat()
	if err != nil {
		return input{}, err
	}
	return decode(path, file, info.Size())
}

func decode(name string, from io.Reader, expectedSize int64) (input, error) {
	content := bytes.NewBuffer(make([]byte, 0, min(expectedSize, core.MaxInput+1)+bytes.MinRead))
	_, err := content.ReadFrom(io.LimitReader(from, core.MaxInput+1))
	in := input{Source: report.Source{Name: name, Text: content.Bytes()}}
	if !in.truncated() { // decoding could shrink the part that was read to within the limit
		in.Text, in.encoding = core.Decode(in.Text)
	}
	return in, err
}
