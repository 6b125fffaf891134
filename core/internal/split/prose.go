package split

import (
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/printout"
	"github.com/a2aplayground/a2a-playground/core/internal/repair"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// proseLine picks the A2A values out of a line of a log, a chat or a program.
func (s *splitter) proseLine(source *text.Source, rest text.Span) int {
	content := source.Text[:rest.To]
	if !isStreamField(content[rest.From:]) {
		s.setting = prose
		s.saw(Text)
	}
	lineEnd, _ := text.LineEnd(content, rest.From)
	s.sawCode = s.sawCode || isStatement(content[rest.From:lineEnd])
	s.afterBroken = false
	if !s.inFence {
		s.markdown.noteLine(content[rest.From:lineEnd])
	}
	// quote is the latest that may open a string, as in msg="got {\"id\": …}".
	quote := -1
	at := rest.From
	for at < lineEnd {
		switch c := content[at]; {
		case c < 'A' && c != '"':
			at++
		case c == '"' && (at == 0 || content[at-1] != '\\'):
			quote = at
			at++
		case quote >= 0 && strings.HasPrefix(content[at:], `{\"`):
			at, quote = max(s.inProse(source, text.Span{From: quote, To: lineEnd}), at+1), -1
		case c == '{' || c == '[':
			at, quote = s.atBracket(source, text.Span{From: rest.From, To: lineEnd}, text.Span{From: at, To: rest.To}), -1
		case printout.StartsName(content, at):
			if end, ok := s.printoutInProse(source, text.Span{From: at, To: rest.To}); ok {
				at, quote = end, -1
			} else {
				at = afterLetters(content, at+1)
			}
		default:
			at++
		}
	}
	return at
}

func afterLetters(s string, at int) int {
	for at < len(s) && 'a' <= s[at]|0x20 && s[at]|0x20 <= 'z' {
		at++
	}
	return at
}

// atBracket reads the value that may begin at the start of rest, on a line of prose.
func (s *splitter) atBracket(source *text.Source, line, rest text.Span) int {
	before := source.Text[line.From:rest.From]
	if line.To-rest.From <= 3 && strings.Trim(source.Text[rest.From:line.To], "{[ ") == "" {
		if end, ok := s.prefixedValue(source, line.From, rest); ok {
			return end
		}
	}
	if !opensValue(source.Text[rest.From:rest.To]) {
		return rest.From + 1
	}
	if from, quoted := pythonStringStart(before); quoted && strings.HasPrefix(source.Text[rest.From+1:rest.To], `"`) {
		if end, ok := s.pythonString(source, text.Span{From: line.From + from, To: line.To}); ok {
			return end
		}
	}
	return s.inProse(source, rest)
}

func (s *splitter) inProse(source *text.Source, rest text.Span) (end int) {
	s.inside(s.inProseAt(source, rest.From), func() { end = s.document(source, rest) })
	return end
}

func (s *splitter) inProseAt(source *text.Source, at int) place {
	inner := s.nested(prose)
	inner.inCode = inner.inCode || s.sawCode || followsCode(source.Text[:at])
	inner.inline = strings.HasSuffix(source.Text[:at], "`")
	return inner
}

// opensValue keeps the parser away from most braces that open no JSON.
func opensValue(s string) bool {
	if s[0] == '[' {
		if strings.HasPrefix(s[text.SkipSpace(s, 1):], "│") {
			return true
		}
		s = s[text.SkipSpace(s, 1):]
	}
	if !strings.HasPrefix(s, "{") {
		return false
	}
	inner := s[text.SkipSpace(s, 1):]
	if inner == "" || inner[0] >= utf8.RuneSelf || strings.IndexByte(`"'/#`, inner[0]) >= 0 || repair.StartsElision(inner) {
		return inner != ""
	}
	after := strings.TrimLeftFunc(inner, func(r rune) bool { return r == '$' || isIdentifierCharacter(r) })
	return len(after) < len(inner) && strings.HasPrefix(after, ":")
}
