package split

import (
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const (
	longestExpansion = 512
	// someCommand stands for one whose own text would not fit in a JSON string.
	someCommand = "$(…)"
)

// expansionLength returns the size of the $NAME, ${…} or $(…) that s begins with, or 0.
func expansionLength(s string) int {
	inner, isExpansion := strings.CutPrefix(s[:min(len(s), longestExpansion)], "$")
	if !isExpansion || inner == "" {
		return 0
	}
	kind := strings.IndexByte("({", inner[0])
	if kind < 0 {
		name := len(inner) - len(strings.TrimLeftFunc(inner, isIdentifierCharacter))
		if name == 0 {
			return 0
		}
		return len("$") + name
	}
	depth := 0
	for i := range len(inner) {
		switch inner[i] {
		case inner[0]:
			depth++
		case ")}"[kind]:
			depth--
		}
		if depth == 0 {
			return len("$") + i + 1
		}
	}
	return 0
}

func isIdentifierCharacter(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// withoutExpansions derives JSON from a body in which the shell would fill in values. Those are
// not known, so nothing is reported on them.
func (s *splitter) withoutExpansions(body *text.Source) *text.Source {
	plain, content := body.Derive(0), body.Text
	const outside = -1
	stringFrom := outside
	for at := 0; at < len(content); at++ {
		size := expansionLength(content[at:])
		switch {
		case content[at] == '\\':
			at++
		case content[at] == '"' && stringFrom == outside:
			stringFrom = at
		case content[at] == '"':
			stringFrom = outside
		case size == 0:
		case stringFrom == outside:
			s.elide(body, at)
			// A number will do for an id, which null would not.
			plain.Replace(at, at+size, "0")
			at += size - 1
		default:
			s.elide(body, stringFrom)
			if strings.ContainsAny(content[at:at+size], "\"\\\r\n\t") {
				plain.Replace(at, at+size, someCommand)
			}
			at += size - 1
		}
	}
	s.noteUnexpanded(content)
	return plain.Finish(len(content), text.Verbatim)
}
