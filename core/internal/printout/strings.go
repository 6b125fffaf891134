package printout

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// quoteAt returns the mark that opens the string at an offset: one quote, or Python's three.
func quoteAt(s string, at int) string {
	if byteAt(s, at+1) == s[at] && byteAt(s, at+2) == s[at] {
		return s[at : at+3]
	}
	return s[at : at+1]
}

// stringEnd returns where the string that opens at an offset ends, or else where it breaks off.
func stringEnd(s string, at int) (end int, closed bool) {
	quote := quoteAt(s, at)
	spansLines := len(quote) > 1 || quote == "`"
	for i := at + len(quote); i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '\n', '\r':
			if !spansLines {
				return i, false
			}
		case quote[0]:
			if strings.HasPrefix(s[i:], quote) {
				return i + len(quote), true
			}
		}
	}
	return len(s), false
}

// escapes says what \xE9 and \351 stand for.
type escapes byte

const (
	escapesAreCharacters escapes = iota
	escapesAreBytes
)

// unquote returns the content of one or several adjacent strings.
func unquote(literal string, meaning escapes) string {
	var joined []byte
	for at := 0; at < len(literal); at++ {
		if !isQuote(literal[at]) {
			continue
		}
		end, _ := stringEnd(literal, at)
		marks := len(quoteAt(literal, at))
		content := literal[at+marks : end-marks]
		isRaw := at > 0 && literal[at-1] == 'r' || !strings.Contains(content, `\`)
		switch {
		case isRaw && joined == nil && end == len(literal):
			return content
		case isRaw:
			joined = append(joined, content...)
		default:
			joined = appendUnescaped(joined, content, meaning)
		}
		at = end - 1
	}
	return text.View(joined)
}

func appendUnescaped(out []byte, content string, meaning escapes) []byte {
	for {
		backslash := strings.IndexByte(content, '\\')
		if backslash < 0 {
			return append(out, content...)
		}
		out = append(out, content[:backslash]...)
		out, content = appendEscape(out, content[backslash:], meaning)
	}
}

// appendEscape decodes the escape that s begins with, and returns the text after it.
func appendEscape(out []byte, s string, meaning escapes) ([]byte, string) {
	switch c := byteAt(s, 1); {
	case isQuote(c) || c == '/' || c == '?' || c == '$':
		return append(out, c), s[2:]
	case c == '\n':
		return out, s[2:]
	case c == '0' && !text.IsDigit(byteAt(s, 2)):
		return append(out, 0), s[2:]
	}
	if pair := utf16.DecodeRune(codeUnit(s, 0), codeUnit(s, unitSize)); pair != utf8.RuneError {
		return utf8.AppendRune(out, pair), s[2*unitSize:]
	}
	r, isCharacter, rest, err := strconv.UnquoteChar(s, 0)
	switch {
	case err != nil:
		// Python keeps the backslash of an escape that it does not know.
		return append(out, '\\'), s[1:]
	case isCharacter || meaning == escapesAreCharacters:
		return utf8.AppendRune(out, r), rest
	}
	return append(out, byte(r)), rest
}

const unitSize = len(`\u0000`)

// codeUnit returns the number in the \u escape at an offset, or 0.
func codeUnit(s string, at int) rune {
	if len(s) < at+unitSize || !strings.HasPrefix(s[at:], `\u`) {
		return 0
	}
	unit, _ := strconv.ParseUint(s[at+2:at+unitSize], 16, 16) // 0 if it is no number
	return rune(unit)
}
