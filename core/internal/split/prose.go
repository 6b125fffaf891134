package split

import (
	"strings"
	"unicode"
	"unicode/utf8"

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
	// quote is the latest that may open a string, as in msg="got {\"id\": …}".
	quote := -1
	at := rest.From
	for at < lineEnd {
		switch {
		case content[at] == '"' && (at == 0 || content[at-1] != '\\'):
			quote = at
			at++
		case quote >= 0 && strings.HasPrefix(content[at:], `{\"`):
			at, quote = max(s.inProse(source, text.Span{From: quote, To: lineEnd}, ""), at+1), -1
		case content[at] == '{' || content[at] == '[':
			at, quote = s.atBracket(source, text.Span{From: rest.From, To: lineEnd}, text.Span{From: at, To: rest.To}), -1
		case startsName(content, at):
			if end, ok := s.printoutInProse(source, text.Span{From: at, To: rest.To}); ok {
				at, quote = end, -1
			} else {
				at++
			}
		default:
			at++
		}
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
	if strings.HasSuffix(before, "'") && strings.HasPrefix(source.Text[rest.From+1:rest.To], `"`) {
		if end, ok := s.pythonString(source, text.Span{From: rest.From, To: line.To}); ok {
			return end
		}
	}
	return s.inProse(source, rest, before)
}

func (s *splitter) inProse(source *text.Source, rest text.Span, before string) (end int) {
	s.inside(place{setting: prose, inCode: endsInCode(before)}, func() { end = s.document(source, rest) })
	return end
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
	if inner == "" || inner[0] >= utf8.RuneSelf || strings.IndexByte(`"'/#`, inner[0]) >= 0 {
		return inner != ""
	}
	after := strings.TrimLeftFunc(inner, func(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	return len(after) < len(inner) && strings.HasPrefix(after, ":")
}

func endsInCode(before string) bool {
	for _, ending := range []string{"= ", "(", "return ", "default ", "`"} {
		if strings.HasSuffix(before, ending) {
			return true
		}
	}
	return false
}

// fence reads a fenced block of Markdown.
func (s *splitter) fence(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	if s.inFence || !isFence(content[rest.From:]) {
		return 0, false
	}
	lineEnd, from := text.LineEnd(content, rest.From)
	opening := content[rest.From:lineEnd]
	language := strings.TrimLeft(opening, opening[:1])
	mark := opening[:len(opening)-len(language)]
	// Chats put a whole block on one line.
	if strings.Contains(language, "{\"") {
		return 0, false
	}
	to, end := from, from
	for ; to < rest.To; to = end {
		lineEnd, end = text.LineEnd(content, to)
		if line := strings.TrimSpace(content[to:lineEnd]); strings.HasSuffix(line, mark) {
			to += len(strings.TrimRight(content[to:lineEnd], mark[:1]+" \t"))
			break
		}
	}
	s.saw(Markdown)
	s.inside(place{setting: fenced, inFence: true}, func() { s.scan(source, text.Span{From: from, To: to}) })
	s.setting = prose
	return end, true
}

func isFence(s string) bool { return strings.HasPrefix(s, "```") || strings.HasPrefix(s, "~~~") }
