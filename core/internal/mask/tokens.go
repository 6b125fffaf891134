package mask

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// A document is read by its tokens and not by the parser, since it may be broken, or a printout.

var quotePairs = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"”", "”"}, {"’", "’"}}

// stringAt returns the content of the string that opens at an offset, and where the string ends.
// One that is not closed ends with its line. If none opens there, end is at.
func stringAt(s string, at int) (content text.Span, end int) {
	for _, pair := range quotePairs {
		if !strings.HasPrefix(s[at:], pair[0]) {
			continue
		}
		from, closer := at+len(pair[0]), pair[1]
		to := from
		for ; to < len(s) && s[to] != '\n' && s[to] != '\r'; to++ {
			if s[to] == closer[0] && strings.HasPrefix(s[to:], closer) {
				return text.Span{From: from, To: to}, to + len(closer)
			}
			if s[to] == '\\' && to+1 < len(s) && s[to+1] >= ' ' {
				to++
			}
		}
		return text.Span{From: from, To: to}, to
	}
	return text.Span{}, at
}

// separatorEnd returns where the colon or equals sign after a name ends, or at if none follows.
func separatorEnd(s string, at int) int {
	next := text.SkipSpace(s, at)
	for _, separator := range []string{":", "=>", "=", "："} {
		if strings.HasPrefix(s[next:], separator) {
			return next + len(separator)
		}
	}
	return at
}

// unescaped derives a string's content with its escapes decoded, so that no edit ends inside one.
func unescaped(s string, content text.Span) *text.Source {
	s = s[:content.To]
	inner := (&text.Source{Text: s}).Derive(content.From).Reserve(content.To-content.From, strings.Count(s[content.From:], `\`))
	for at := content.From; at < content.To; at++ {
		if s[at] != '\\' {
			continue
		}
		size, with := escapeAt(s[at:])
		if size > 0 {
			inner.Replace(at, at+size, with)
			at += size - 1
		}
	}
	return inner.Finish(content.To, nil)
}

func escapeAt(s string) (size int, with string) {
	const unicodeEscape = len(`\u0000`)
	if len(s) >= unicodeEscape && s[1] == 'u' {
		code, err := strconv.ParseUint(s[2:unicodeEscape], 16, 16)
		if err != nil {
			return 0, ""
		}
		// A control character only ends a word, and could not be written back.
		return unicodeEscape, string(max(rune(code), ' '))
	}
	if len(s) < 2 {
		return 0, ""
	}
	i := strings.IndexByte(`"'\/nrtbf`, s[1])
	if i < 0 {
		return 0, ""
	}
	return 2, "\"'\\/\n\r\t  "[i : i+1]
}
