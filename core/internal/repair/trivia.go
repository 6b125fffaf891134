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
	char, size := utf8.DecodeRuneInString(s)
	if unicode.IsSpace(char) || char == '\u200b' || char == '\u2060' || char == '\ufeff' {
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

// isTokenStart reports whether a byte can begin no comment, odd space or ellipsis.
func isTokenStart(c byte) bool { return c < utf8.RuneSelf && c != '/' && c != '#' && c != '.' }

func (r *repairer) skipTrivia() {
	for {
		previous := r.at
		r.at = text.SkipSpace(r.s, r.at)
		switch {
		case r.at < len(r.s) && isTokenStart(r.s[r.at]):
			return
		case oddSpace(r.s[r.at:]) > 0:
			r.oddSpaces()
		case commentEnd(r.s, r.at) > r.at:
			r.comment(previous)
		case !r.elidedSiblings():
			return
		}
	}
}

// comment takes the one in hand, given where the text before it ends.
func (r *repairer) comment(previous int) {
	span := text.Span{From: r.at, To: commentEnd(r.s, r.at)}
	r.signs.lastCommentEnd = span.To
	if r.s[r.at] == '#' {
		r.signs.hashComments = true
	} else {
		r.signs.slashComments = true
	}
	// A comment that ends its line takes the space before it, and its line if it has one to itself.
	if span.To == len(r.s) || r.s[span.To] == '\n' || r.s[span.To] == '\r' {
		gap := strings.TrimRight(r.s[previous:r.at], " \t")
		r.at = previous + len(strings.TrimSuffix(strings.TrimSuffix(gap, "\n"), "\r"))
	}
	c := comment
	if r.Example {
		c, r.Abridged = abridgement, true
		// The comment may stand for members or items.
		if len(r.open) > 0 {
			r.Elided = append(r.Elided, r.innermost().at)
		}
	}
	r.editMarking(c, span.To-r.at, "", span)
}

func (r *repairer) oddSpaces() {
	var plain strings.Builder
	end := r.at
	for size := oddSpace(r.s[end:]); size > 0; size = oddSpace(r.s[end:]) {
		if char, _ := utf8.DecodeRuneInString(r.s[end:]); unicode.IsSpace(char) {
			plain.WriteByte(' ')
		}
		end += size
	}
	r.edit(noBreakSpace, end-r.at, plain.String())
}
