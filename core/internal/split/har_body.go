package split

import (
	"encoding/base64"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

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

// windows1252 holds the characters that browsers give the bytes from 0x80 on. Every other byte is the
// character of its number. x/text's charmap would add all its other code pages to the engine.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")

func windows1252Byte(char rune) (byte, bool) {
	if i := slices.Index(windows1252, char); i >= 0 {
		return byte(utf8.RuneSelf + i), true
	}
	return byte(char), char <= unicode.MaxLatin1
}

func asWindows1252(s string) string {
	var misread strings.Builder
	for _, b := range []byte(s) {
		char := rune(b)
		if i := int(b) - utf8.RuneSelf; i >= 0 && i < len(windows1252) {
			char = windows1252[i]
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
