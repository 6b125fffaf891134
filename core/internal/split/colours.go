package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const escapeCharacter = '\x1b'

// withoutColours takes out the sequences that steer a terminal: colours, erasures, links and titles.
func withoutColours(source *text.Source, all text.Span) *text.Source {
	content := source.Text[:all.To]
	plain := source.Derive(all.From).Reserve(all.To, strings.Count(content, string(escapeCharacter)))
	for at := all.From; ; {
		skip := strings.IndexByte(content[at:], escapeCharacter)
		if skip < 0 {
			return plain.Finish(all.To, text.Verbatim)
		}
		from := at + skip
		at = from + 1
		if size := sequenceLength(content[at:]); size > 0 {
			at += size
			plain.Replace(from, at, "")
		}
	}
}

// sequenceLength returns the size of what follows the escape character in a sequence of ECMA-48, or 0.
func sequenceLength(s string) int {
	// endOf passes over the bytes from ' ' to last, and then over one final byte.
	endOf := func(at int, last byte) int {
		for at < len(s) && ' ' <= s[at] && s[at] <= last {
			at++
		}
		if at < len(s) && last < s[at] && s[at] <= '~' {
			return at + 1
		}
		return 0
	}
	switch {
	case strings.HasPrefix(s, "["):
		return endOf(1, '?')
	case strings.HasPrefix(s, "]"):
		// A command runs to a bell, or to a sequence of its own that ends it.
		end := strings.IndexAny(s, "\a\x1b\n")
		if end >= 0 && s[end] == '\a' {
			return end + 1
		}
		return max(end, 0)
	case strings.HasPrefix(s, `"`):
		return 0 // more likely the end of a JSON string that has a raw escape character
	}
	return endOf(0, '/')
}
