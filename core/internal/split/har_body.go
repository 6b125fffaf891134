package split

import (
	"encoding/base64"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// harBody derives the bytes of a request's postData or of a response's content.
func harBody(content tree.Value) *text.Source {
	body := content.Get("text")
	if body.Kind() != tree.String {
		return &text.Source{}
	}
	if content.Get("encoding").Str() != "base64" {
		return stringSource(body)
	}
	decoded, err := base64.StdEncoding.DecodeString(body.Str())
	if err != nil {
		// Some tools claim base64 for every body.
		return stringSource(body)
	}
	whole := body.Source().Derive(body.Span().From)
	whole.Replace(body.Span().From, body.Span().To, text.View(decoded))
	return whole.Finish(body.Span().To, nil)
}

// asUTF8 undoes Chromium's reading of a stream without a charset as Windows-1252. Text that was
// not misread so does not turn into valid UTF-8, and is returned as it is.
func asUTF8(stream *text.Source) *text.Source {
	content := stream.Text
	restored := stream.Derive(0)
	var character []byte
	from, misread := 0, false
	for at, char := range content {
		if len(character) == 0 && char < utf8.RuneSelf {
			continue
		}
		if len(character) == 0 {
			from = at
		}
		b, isEncodable := windows1252Byte(char)
		character = append(character, b)
		if !isEncodable || utf8.FullRune(character) && !utf8.Valid(character) {
			return stream
		}
		if utf8.FullRune(character) {
			restored.Replace(from, at+utf8.RuneLen(char), string(character))
			character, misread = character[:0], true
		}
	}
	if !misread {
		return stream
	}
	return restored.Finish(len(content), asWindows1252)
}

// Browsers give the five bytes that Windows-1252 leaves out the characters of the same numbers.

func windows1252Byte(char rune) (byte, bool) {
	if b, isEncodable := charmap.Windows1252.EncodeRune(char); isEncodable {
		return b, true
	}
	return byte(char), char <= unicode.MaxLatin1
}

func asWindows1252(s string) string {
	var misread strings.Builder
	for _, b := range []byte(s) {
		char := charmap.Windows1252.DecodeByte(b)
		if char == utf8.RuneError {
			char = rune(b)
		}
		misread.WriteRune(char)
	}
	return misread.String()
}

// eventSourceMessages reads the events that Chromium saves one by one, in place of a stream's text.
func (s *splitter) eventSourceMessages(head *Head, messages tree.Value) {
	s.streams++
	event := s.inBody(head)
	event.stream, event.exact = s.streams, true
	for message := range messages.Items() {
		if data := message.Get("data"); data.Kind() == tree.String {
			event.time = arrivalOf(message)
			source := stringSource(data)
			s.inside(event, func() { s.wireValues(source, text.All(source.Text)) })
		}
	}
}

func arrivalOf(message tree.Value) time.Time {
	seconds := number(message.Get("time"))
	if seconds == 0 {
		return time.Time{}
	}
	return time.UnixMicro(int64(seconds * 1e6)).UTC()
}
