package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// What logs do to a value: a prefix on each of its lines, or Python's quotes around it.

// prefixedValue reads a value that opens at the end of a log line and whose further lines repeat
// that line's prefix, as docker compose, kubectl and a Markdown quote print it.
func (s *splitter) prefixedValue(source *text.Source, lineStart int, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	end, next := text.LineEnd(content, rest.From)
	secondEnd, _ := text.LineEnd(content, next)
	prefix := content[next:][:sharedPrefix(content[lineStart:rest.From], content[next:secondEnd])]
	if !strings.HasSuffix(prefix, " ") {
		prefix = prefix[:strings.LastIndexByte(prefix, ' ')+1]
	}
	if s.layers == maxLayers || strings.TrimSpace(prefix) == "" || !opensValue(content[rest.From:end]+content[next+len(prefix):secondEnd]) {
		return 0, false
	}
	bare, escape := source.Derive(rest.From), escapeLineBreaks(content[end:next], prefix)
	for depth := nesting(content[rest.From:end]); depth > 0 && next < rest.To; {
		lineEnd, after := text.LineEnd(content, next)
		size := sharedPrefix(prefix, content[next:lineEnd])
		if size == 0 || content[next+size-1] != ' ' {
			break
		}
		bare.Replace(next, next+size, "")
		depth += nesting(content[next+size : lineEnd])
		end, next = lineEnd, after
	}
	s.layer(bare.Finish(end, escape))
	return end, true
}

// escapeLineBreaks returns the escape of a text whose every line has a prefix.
func escapeLineBreaks(lineBreak, prefix string) text.Escape {
	return func(s string) string {
		continued := lineBreak + prefix
		return strings.NewReplacer("\r\n", continued, "\n", continued, "\r", continued).Replace(s)
	}
}

// sharedPrefix returns how much of line repeats model, where any number stands for any other.
func sharedPrefix(model, line string) int {
	rest := line
	for model != "" && rest != "" {
		m, r := afterDigits(model), afterDigits(rest)
		switch {
		case len(m) < len(model) && len(r) < len(rest):
			model, rest = m, r
		case model[0] == rest[0]:
			model, rest = model[1:], rest[1:]
		default:
			return len(line) - len(rest)
		}
	}
	return len(line) - len(rest)
}

func afterDigits(s string) string {
	for s != "" && text.IsDigit(s[0]) {
		s = s[1:]
	}
	return s
}

// nesting returns how many more brackets a line opens than it closes.
func nesting(line string) int {
	depth, quoted := 0, false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case !quoted && (c == '{' || c == '['):
			depth++
		case !quoted && (c == '}' || c == ']'):
			depth--
		}
	}
	return depth
}

var escapeForPython = strings.NewReplacer(`'`, `\'`, `\`, `\\`, "\n", `\n`, "\r", `\r`).Replace

// pythonStringStart returns where the content of a string begins, given a line up to a brace in it.
// The brace is the string's first character, or that of an event's data.
func pythonStringStart(before string) (int, bool) {
	const longestFields = 200
	if strings.HasSuffix(before, "'") {
		return len(before), true
	}
	if !strings.HasSuffix(before, "data: ") {
		return 0, false
	}
	near := before[max(len(before)-longestFields, 0):]
	quote := strings.LastIndexByte(near, '\'')
	return len(before) - len(near) + quote + 1, quote >= 0 && isStreamField(near[quote+1:])
}

// pythonString reads JSON inside the repr of a str or of bytes, if that escaped anything.
func (s *splitter) pythonString(source *text.Source, line text.Span) (int, bool) {
	content := source.Text[:line.To]
	isBytes := strings.HasSuffix(content[:line.From], "b'")
	inner, telling := source.Derive(line.From), false
	at := line.From
	for at < line.To && content[at] != '\'' {
		if content[at] != '\\' {
			at++
			continue
		}
		decoded, size := cEscape(content[at:])
		if size == 0 {
			return 0, false
		}
		// In a str, \xe9 is a character and not a byte.
		if len(decoded) == 1 && !isBytes {
			decoded = string(rune(decoded[0]))
		}
		// JSON itself has the other escapes, and then the quotes may be any program's.
		telling = telling || isBytes || strings.IndexByte(`'\xU`, content[at+1]) >= 0
		inner.Replace(at, at+size, decoded)
		at += size
	}
	if !telling || at == line.To || s.layers == maxLayers {
		return 0, false
	}
	logged := s.inProseAt(source, line.From)
	logged.looseEvents = true
	s.inside(logged, func() { s.layer(inner.Finish(at, escapeForPython)) })
	return at + 1, true
}
