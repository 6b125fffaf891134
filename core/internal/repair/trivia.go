package repair

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// StartsTrivia reports whether s begins with a comment, or a space that JSON does not allow.
func StartsTrivia(s string) bool {
	return oddSpace(s) > 0 || strings.HasPrefix(s, "//") || strings.HasPrefix(s, "/*")
}

// AfterTrivia returns s without the comments and odd spaces that it begins with.
func AfterTrivia(s string) string {
	if !StartsTrivia(s) {
		return s
	}
	return s[triviaEnd(s, 0):]
}

// oddSpace returns the size of a leading space that is not JSON's, or 0.
func oddSpace(s string) int {
	if s == "" || s[0] < utf8.RuneSelf {
		return 0
	}
	r, size := utf8.DecodeRuneInString(s)
	if unicode.IsSpace(r) || r == '\u200b' || r == '\u2060' || r == '\ufeff' {
		return size
	}
	return 0
}

// commentEnd returns where the comment at an offset ends, or the offset if there is none.
func commentEnd(s string, at int) int {
	if strings.HasPrefix(s[at:], "//") || strings.HasPrefix(s[at:], "#") {
		end, _ := text.LineEnd(s, at)
		return end
	}
	if strings.HasPrefix(s[at:], "/*") {
		if length := strings.Index(s[at+2:], "*/"); length >= 0 {
			return at + length + 4
		}
		return len(s)
	}
	return at
}

func triviaEnd(s string, at int) int {
	for {
		at = text.SkipSpace(s, at)
		end := commentEnd(s, at+oddSpace(s[at:]))
		if end == at {
			return at
		}
		at = end
	}
}

func (m *mender) skipTrivia() {
	for {
		after := m.at
		m.at = text.SkipSpace(m.s, m.at)
		if size := oddSpace(m.s[m.at:]); size > 0 {
			m.oddSpaces()
			continue
		}
		end := commentEnd(m.s, m.at)
		if end == m.at {
			return
		}
		first := m.causes[comment].edits == nil
		span := text.Span{From: m.at, To: end}
		// A comment that ends its line takes the space before it, and its line if it has one to itself.
		if end == len(m.s) || m.s[end] == '\n' || m.s[end] == '\r' {
			gap := strings.TrimRight(m.s[after:m.at], " \t")
			m.at = after + len(strings.TrimSuffix(strings.TrimSuffix(gap, "\n"), "\r"))
		}
		if m.edit(comment, end-m.at, ""); first {
			m.causes[comment].first = span
		}
	}
}

func (m *mender) oddSpaces() {
	var plain strings.Builder
	end := m.at
	for size := oddSpace(m.s[end:]); size > 0; size = oddSpace(m.s[end:]) {
		if r, _ := utf8.DecodeRuneInString(m.s[end:]); unicode.IsSpace(r) {
			plain.WriteByte(' ')
		}
		end += size
	}
	m.edit(noBreakSpace, end-m.at, plain.String())
}
