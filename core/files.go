package core

import (
	"bytes"

	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// SniffSize is how much of a file's beginning WorthReading needs.
const SniffSize = 8 << 10

// WorthReading reports whether a file that was met in a folder may hold A2A documents. Source code
// and binary files do not, but a file that is named as a card is always judged.
func WorthReading(name string, beginning []byte) bool {
	if split.IsCardFile(name) {
		return true
	}
	beginning = beginning[:min(len(beginning), SniffSize)]
	isUTF16 := bytes.HasPrefix(beginning, []byte(encodings[UTF16LE].mark)) || bytes.HasPrefix(beginning, []byte(encodings[UTF16BE].mark))
	isBinary := bytes.IndexByte(beginning, 0) >= 0 && !isUTF16
	return !isBinary && !split.IsSourceFile(name)
}
