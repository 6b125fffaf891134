package core

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// Encoding is how a file holds its text, as its byte order mark says.
type Encoding byte

// The encodings.
const (
	UTF8 Encoding = iota
	UTF8BOM
	UTF16LE
	UTF16BE
)

var encodings = [...]struct {
	mark  string
	codec encoding.Encoding
}{
	UTF8:    {"", encoding.Nop},
	UTF8BOM: {"\xef\xbb\xbf", encoding.Nop},
	UTF16LE: {"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	UTF16BE: {"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

// Decode returns a file's text in UTF-8, without its byte order mark. Bytes that Encode could not
// restore are returned as they are, and Check then refuses them.
func Decode(file []byte) ([]byte, Encoding) {
	for e := UTF8BOM; e <= UTF16BE; e++ {
		if content, marked := bytes.CutPrefix(file, []byte(encodings[e].mark)); marked {
			if text, err := encodings[e].codec.NewDecoder().Bytes(content); err == nil && bytes.Equal(e.Encode(text), file) {
				return text, e
			}
		}
	}
	return file, UTF8
}

// Encode is the reverse of Decode.
func (e Encoding) Encode(text []byte) []byte {
	content, _ := encodings[e].codec.NewEncoder().Bytes(text) // these encodings hold every character
	return append([]byte(encodings[e].mark), content...)
}

// Unreadable says why decoded bytes are no text to judge, or returns "".
func Unreadable(text []byte, lang Lang) string {
	if len(text) > MaxInput {
		return split.TooLarge.In(lang)
	}
	if !utf8.Valid(text) {
		return split.NotText.In(lang)
	}
	return ""
}
