package split

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// powerShellCommand reads a call of Invoke-WebRequest, as "Copy as PowerShell" gives it, or of Invoke-RestMethod.
func (s *splitter) powerShellCommand(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	skip, isCommand := powerShellArguments(content[rest.From:])
	if !isCommand {
		return 0, false
	}
	head := &Head{Command: true, Verb: "GET", Span: source.Origin(text.Span{From: rest.From, To: rest.From + skip})}
	command := powerShell{source: source, content: content, at: rest.From + skip}
	body := command.readParameters(head)
	s.saw(PowerShell)
	if s.announce(head, body.Text) && !isUnseen(body.Text) {
		if command.expands {
			body = s.withoutExpansions(body)
		}
		s.wholeBody(head, body)
	}
	return command.at, true
}

func powerShellArguments(s string) (int, bool) {
	// Only these begin such a line: the name itself, the prompt, or an assignment.
	if s == "" || strings.IndexByte("IP$", s[0]) < 0 {
		return 0, false
	}
	skip := 0
	if variable := expansionLength(s); variable > 0 && strings.HasPrefix(s[variable:], " = ") {
		skip = variable + len(" = ")
	}
	for _, name := range []string{"Invoke-WebRequest", "Invoke-RestMethod"} {
		if at, runs := afterProgram(s[skip:], name); runs {
			return skip + at, true
		}
	}
	return 0, false
}

// powerShell reads the parameters of one command.
type powerShell struct {
	source  *text.Source
	content string
	at      int
	// expands is set if a string has a variable in it.
	expands bool
}

func (p *powerShell) readParameters(head *Head) (body *text.Source) {
	body = &text.Source{}
	// A value with no name before it is the address.
	parameter := "-uri"
	for p.skipGap() {
		if strings.HasPrefix(p.content[p.at:], "@{") {
			p.table(head, parameter == "-headers")
			continue
		}
		isName := p.content[p.at] == '-'
		value := p.value()
		span := value.Origin(text.All(value.Text))
		switch {
		case isName:
			parameter = strings.ToLower(value.Text)
			continue
		case parameter == "-uri", parameter == "-usebasicparsing":
			head.Target, head.Span = value.Text, span
		case parameter == "-method" && value.Text != "":
			head.Verb = strings.ToUpper(value.Text)
		case parameter == "-contenttype":
			head.add(Header{"Content-Type", value.Text, span})
		case parameter == "-body":
			body = value
		}
		parameter = ""
	}
	if body.Text != "" {
		head.imply("Content-Type", "application/x-www-form-urlencoded")
	}
	return body
}

// skipGap passes over spaces and continued line ends, and reports whether the command goes on.
func (p *powerShell) skipGap() bool {
	for p.at < len(p.content) {
		switch c := p.content[p.at]; {
		case c == ' ' || c == '\t' || c == ')':
			p.at++
		case c == '`' && continuation(p.content, p.at) > p.at:
			p.at = continuation(p.content, p.at)
		default:
			return strings.IndexByte("\r\n;|", c) < 0
		}
	}
	return false
}

// table reads @{name = value; …}.
func (p *powerShell) table(head *Head, holdsHeaders bool) {
	p.at += len("@{")
	var name *text.Source
	for depth := 1; depth > 0 && p.at < len(p.content); {
		switch c := p.content[p.at]; {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case text.IsSpace(c) || strings.IndexByte("=;@", c) >= 0:
		case name == nil:
			name = p.value()
			continue
		default:
			if value := p.value(); holdsHeaders {
				head.add(Header{name.Text, value.Text, value.Origin(text.All(value.Text))})
			}
			name = nil
			continue
		}
		p.at++
	}
}

// value reads a string or a bare word.
func (p *powerShell) value() *text.Source {
	// Browsers write a body with other characters than ASCII this way.
	const asBytes = "([System.Text.Encoding]::UTF8.GetBytes("
	if rest := p.content[p.at:]; strings.HasPrefix(rest, asBytes) && len(rest) > len(asBytes) {
		p.at += len(asBytes)
	}
	if quote := p.content[p.at]; quote == '"' || quote == '\'' {
		return p.quoted(quote)
	}
	from := p.at
	p.at++
	for p.at < len(p.content) && strings.IndexByte(" \t\r\n;|=}", p.content[p.at]) < 0 {
		p.at++
	}
	return p.source.Derive(from).Finish(p.at, nil)
}

var powerShellEscapes = map[byte]text.Escape{
	'\'': strings.NewReplacer(`'`, `''`).Replace,
	'"':  strings.NewReplacer(`"`, "`\"", "`", "``", "$", "`$").Replace,
}

func (p *powerShell) quoted(quote byte) *text.Source {
	p.at++
	out := p.source.Derive(p.at)
	for p.at < len(p.content) {
		rest := p.content[p.at:]
		decoded, size := powerShellEscape(rest, quote)
		switch {
		case size > 0:
			out.Replace(p.at, p.at+size, decoded)
			p.at += size
		case rest[0] == quote:
			p.at++
			return out.Finish(p.at-1, powerShellEscapes[quote])
		default:
			p.expands = p.expands || quote == '"' && rest[0] == '$'
			p.at++
		}
	}
	return out.Finish(p.at, nil)
}

// powerShellEscape decodes the escape that s begins with, and returns its size, or 0.
func powerShellEscape(s string, quote byte) (decoded string, size int) {
	switch {
	case len(s) < 2:
	case s[0] == quote && s[1] == quote:
		return s[:1], 2
	case quote == '\'':
	case s[0] == '`':
		if i := strings.IndexByte("nrt", s[1]); i >= 0 {
			return "\n\r\t"[i : i+1], 2
		}
		return s[1:2], 2
	case s[0] == '$':
		unit, size := charCast(s)
		if low, lowSize := charCast(s[size:]); utf16.IsSurrogate(unit) {
			return string(utf16.DecodeRune(unit, low)), size + lowSize
		}
		return string(unit), size
	}
	return "", 0
}

// charCast reads $([char]20013), which is one UTF-16 unit, and returns its size, or 0.
func charCast(s string) (unit rune, size int) {
	size = expansionLength(s)
	digits, isCast := strings.CutPrefix(s[:size], "$([char]")
	number, err := strconv.ParseUint(strings.TrimSuffix(digits, ")"), 10, 16)
	if !isCast || err != nil {
		return 0, 0
	}
	return rune(number), size
}
