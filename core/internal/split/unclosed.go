package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// unclosed is a bracket that was never closed.
type unclosed struct {
	opener int
	closer byte
	// indent is that of the line which it opens on.
	indent string
	// belongs is where its closer should be.
	belongs int
}

// reportUnclosed reports a value whose one fault is a missing closer, at the place where that
// belongs. A parser notices only much later, often at the end of the text.
func (s *splitter) reportUnclosed(source *text.Source, value text.Span) bool {
	content := source.Text[:value.To]
	bracket, found := findUnclosed(content, value.From)
	if !found {
		return false
	}
	closing := string(bracket.closer)
	if lineEnd, next := text.LineEnd(content, bracket.opener); lineEnd == bracket.opener+1 {
		closing = content[lineEnd:next] + bracket.indent + closing
	}
	for _, insertion := range []string{closing, closing + ","} {
		edit := text.Insert(bracket.belongs, insertion)
		if !tree.Read(text.Apply(content, value, []text.Edit{edit})).Exists() {
			continue
		}
		closer := string(bracket.closer)
		s.pass.For(syntaxError).InText(source, edit.Span, say.T("A closing %s is missing here.", "此处缺少闭合的 %s。"), closer).
			See(source.Origin(text.Span{From: bracket.opener, To: bracket.opener + 1}), say.T("This bracket is never closed.", "这个括号没有闭合。")).
			UnsafeFix(say.T("Add %s", "补上 %s").With(closer), edit)
		return true
	}
	return false
}

// findUnclosed returns the first inner bracket that is still open when a line is indented as if it
// were closed, or when a bracket of the other kind closes.
func findUnclosed(s string, at int) (unclosed, bool) {
	var open []unclosed
	indent, previousEnd := indentBefore(s, at), at
	for len(open) <= tree.MaxDepth {
		end := tokenEnd(s, at)
		if end == at {
			break
		}
		c := s[at]
		isCloser := c == '}' || c == ']'
		opensLine := strings.ContainsAny(s[text.SkipSpaceBack(s, at):at], "\r\n")
		if opensLine {
			indent = indentBefore(s, at)
		}
		if len(open) > 1 {
			inner := open[len(open)-1]
			outdented := len(indent) < len(inner.indent) || len(indent) == len(inner.indent) && !isCloser
			if opensLine && outdented || isCloser && c != inner.closer {
				inner.belongs = previousEnd
				return inner, true
			}
		}
		switch {
		case c == '{':
			open = append(open, unclosed{opener: at, closer: '}', indent: indent})
		case c == '[':
			open = append(open, unclosed{opener: at, closer: ']', indent: indent})
		case isCloser && len(open) > 0:
			open = open[:len(open)-1]
		}
		if c != ',' {
			previousEnd = end
		}
		at = text.SkipSpace(s, end)
	}
	return unclosed{}, false
}

// indentBefore returns the spaces and tabs that come just before an offset.
func indentBefore(s string, at int) string { return s[len(strings.TrimRight(s[:at], " \t")):at] }
