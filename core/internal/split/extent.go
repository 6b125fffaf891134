package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/repair"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// recordEnd returns how far a value that is no strict JSON may reach. If the next line holds a
// document of its own, the value ends with its line: cut after a colon, it would swallow that one.
func recordEnd(source *text.Source, rest text.Span) int {
	content := source.Text[:rest.To]
	if content[rest.From] != '{' {
		return rest.To
	}
	// Asking only for a line's first object keeps the cost of a long line linear.
	lineStart := strings.LastIndexAny(content[:rest.From], "{\r\n") + 1
	if lineStart > 0 && content[lineStart-1] == '{' {
		return rest.To
	}
	lineEnd, _ := text.LineEnd(content, rest.From)
	next := text.SkipSpace(content, lineEnd)
	nextEnd, _ := text.LineEnd(content, next)
	brace := strings.IndexByte(content[next:nextEnd], '{')
	nextIndent := next - len(strings.TrimRight(content[:next], " \t"))
	if brace < 0 || nextIndent > text.SkipSpace(content, lineStart)-lineStart || !startsAfresh(content[next]) {
		return rest.To
	}
	parser := tree.Borrow()
	defer parser.Return()
	v, _ := parser.Parse(source, text.Span{From: next + brace, To: nextEnd})
	if _, confidence := identify.Type(v); confidence < identify.Certain {
		return rest.To
	}
	if after := text.SkipSpace(content, v.Span().To); after < rest.To && !startsAfresh(content[after]) {
		return rest.To
	}
	return lineEnd
}

// brokenEnd guesses where a broken value ends: where its brackets close or, once past the fault,
// before a line that starts something new. One fault then gives one finding and hides nothing.
func brokenEnd(s string, from, fault int) int {
	depth, quoted := 0, false
	for i := from; i < len(s); i++ {
		c := s[i]
		opensLine := i > from && (s[i-1] == '\n' || s[i-1] == '\r')
		if opensLine && i >= fault && startsAfresh(c) && !continuesValue(s, i) {
			return i
		}
		switch {
		case c == '\n' || c == '\r':
			quoted = false
		case c == '\\' && quoted:
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			// With a bracket too many the count ends early, and the members go on.
			depth--
			after := s[text.SkipSpace(s, i+1):]
			if depth <= 0 && i >= fault && !closedEarly(after) && !startsCloser(after) {
				return i + 1
			}
		}
	}
	return len(s)
}

// continuesValue reports whether a line that is not indented still belongs to the value above: it
// opens a further item, or it holds only a bracket, as the line before ended with one.
func continuesValue(s string, at int) bool {
	before := s[:text.SkipSpaceBack(s, at)]
	if s[at] == '{' && (strings.HasSuffix(before, "[") || strings.HasSuffix(before, "},")) {
		return true
	}
	isLoneBracket := (s[at] == '{' || s[at] == '[') && at+1 < len(s) && text.IsSpace(s[at+1])
	return isLoneBracket && strings.HasSuffix(before, s[at:at+1])
}

func startsAfresh(c byte) bool { return !text.IsSpace(c) && strings.IndexByte(`}]"',`, c) < 0 }

func startsCloser(s string) bool { return s != "" && strings.IndexByte(`}]"`, s[0]) >= 0 }

func nextFreshLine(s string, at int) int {
	for at < len(s) {
		_, at = text.LineEnd(s, at)
		if at < len(s) && startsAfresh(s[at]) {
			break
		}
	}
	return at
}

// closedEarly reports whether the text after a value goes on with the members of an object.
func closedEarly(rest string) bool {
	const lookahead = 128
	inner := strings.TrimLeft(rest[:min(len(rest), lookahead)], "}], \t\r\n")
	return strings.HasPrefix(inner, `"`) && !startsValue(inner)
}

// clingingText returns the offset of text that clings to the value ending at end. A shell's
// prompt, which follows output that has no final line break, does not count.
func (s *splitter) clingingText(content string, end int) (at int, clings bool) {
	at = text.SkipSpace(content, end)
	rest := content[at:]
	switch {
	case rest == "", startsValue(rest), s.stream > 0 && strings.HasPrefix(rest, doneText), s.isExample() && repair.StartsElision(rest):
		return at, false
	case s.stream > 0 || s.exact, strings.IndexByte(`}],":;`, rest[0]) >= 0 && !strings.HasPrefix(rest, ": "):
		return at, true
	case strings.ContainsAny(content[end:at], "\r\n"), strings.HasPrefix(rest, "HTTP/"), strings.HasPrefix(rest, "```"):
		return at, false
	}
	lineEnd, _ := text.LineEnd(rest, 0)
	return at, !strings.ContainsAny(rest[:lineEnd], "$%#>❯➜⏎")
}
