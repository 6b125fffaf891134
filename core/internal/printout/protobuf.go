package printout

import (
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// protobufText reads a message in protobuf's text format. Nothing marks its end: it goes on for
// as long as the fields can belong to one message.
func (p *parser) protobufText() Reading {
	from, message := p.at, topLevel{possible: anyShape}
	whole := p.container(record, from, func() bool {
		for {
			message.add(p.text[p.at:wordEnd(p.text, p.at)])
			if !p.protobufField() {
				return false
			}
			next := text.SkipSpace(p.text, p.at)
			if strings.Count(p.text[p.at:next], "\n") > 1 || !message.goesOnWith(p.text[next:]) {
				return true
			}
			p.at = next
		}
	})
	switch {
	case !whole && p.saw(block) && p.saw(snakeCaseField|enumConstant):
		return Reading{Notation: Protobuf, End: p.restOfProtobuf(), Cut: true, CutAt: text.SkipSpaceBack(p.text, p.at)}
	case whole && p.saw(snakeCaseField|enumConstant|blockWithoutColon) && p.closesBlockBelow():
		return Reading{Notation: Protobuf, End: p.restOfProtobuf(), Cut: true, CutAt: from}
	case whole && p.isProtobuf(message.fields):
		return Reading{Notation: Protobuf, End: p.at}
	}
	return Reading{End: p.at}
}

// closesBlockBelow reports whether the next line closes a block that was never opened.
func (p *parser) closesBlockBelow() bool {
	next := text.SkipSpace(p.text, p.at)
	end, _ := text.LineEnd(p.text[:min(next+2, len(p.text))], next)
	return p.text[next:end] == "}" && strings.Count(p.text[p.at:next], "\n") == 1
}

// restOfProtobuf returns the end of the lines that a cut message still has, whose inner messages
// must not be taken for whole ones.
func (p *parser) restOfProtobuf() int {
	end := text.SkipSpaceBack(p.text, p.at)
	for {
		lineEnd, next := text.LineEnd(p.text, end)
		start := text.SkipSpace(p.text, next)
		if start == len(p.text) || strings.Contains(p.text[next:start], "\n") || p.text[start] != '}' && !startsField(p.text[start:]) {
			return lineEnd
		}
		end = start
	}
}

// topLevel follows the fields of a message that has no braces around it.
type topLevel struct {
	possible shapeSet
	fields   int
	// known holds the distinct names so far, the latest last.
	known []string
}

func (m *topLevel) add(name string) {
	m.fields++
	owners := ownersOf(name)
	if owners != 0 && (m.known == nil || m.known[len(m.known)-1] != name) {
		m.possible &= owners
		m.known = append(m.known, name)
	}
}

func (m *topLevel) goesOnWith(rest string) bool {
	if !startsField(rest) {
		return false
	}
	name := rest[:wordEnd(rest, 0)]
	owners := ownersOf(name)
	if owners == 0 {
		// A field that a later version added has a value; a label, as in "event {", opens a message.
		return rest[len(name)] == ':'
	}
	if m.possible&owners == 0 {
		return false
	}
	owner := (m.possible & owners).first()
	field := owner.fields[name]
	if name == m.known[len(m.known)-1] {
		return isRepeated(field.Type)
	}
	for _, earlier := range m.known {
		if earlier == name || field.Is(model.OneOf) && owner.fields[earlier].Is(model.OneOf) {
			return false
		}
	}
	return true
}

func isRepeated(t *model.Type) bool { return t.Kind == model.List || t.Kind == model.Map }

// startsField reports whether s begins with a field's name and the start of its value.
func startsField(s string) bool {
	const enough = 128
	s = s[:min(len(s), enough)]
	end := wordEnd(s, 0)
	if end == 0 || s[0] < 'a' {
		return false
	}
	value, hasColon := strings.CutPrefix(s[end:], ":")
	value = strings.TrimLeft(value, " ")
	if c := byteAt(value, 0); c == '{' || !hasColon || c == '"' || c == '\'' {
		return c == '{' || hasColon
	}
	scalar := value[:numberEnd(value, 0)]
	return scalar == "true" || scalar == "false" || scalar != "" && !strings.ContainsFunc(scalar, unicode.IsLower)
}

func (p *parser) protobufField() bool {
	name := spanOf(p.at, wordEnd(p.text, p.at))
	if !isLetter(p.peek()) {
		return false
	}
	p.at = int(name.to)
	hasColon := p.take(":")
	for p.peek() == ' ' {
		p.at++
	}
	if !p.saw(snakeCaseField) && isSnakeCaseField(p.text[name.from:name.to]) {
		p.signs |= snakeCaseField
	}
	if p.peek() != '{' {
		return hasColon && p.named(name, p.protobufScalar)
	}
	p.signs |= block
	i := len(p.nodes)
	whole := p.named(name, p.protobufBlock)
	if whole && !hasColon && !p.syntax().isEmpty(i) {
		p.signs |= blockWithoutColon
	}
	return whole
}

func isSnakeCaseField(name string) bool { return strings.Contains(name, "_") && ownersOf(name) != 0 }

func (p *parser) protobufBlock() bool {
	return p.container(record, p.at, func() bool {
		p.at++
		for {
			p.at = text.SkipSpace(p.text, p.at)
			if p.take("}") {
				return true
			}
			if !p.ellipsis(gap) && !p.protobufField() {
				return false
			}
		}
	})
}

func (p *parser) protobufScalar() bool {
	from := p.at
	if c := p.peek(); c == '"' || c == '\'' {
		closed := p.quoted()
		p.add(str, from)
		return closed
	}
	if p.ellipsis(unknown) {
		return true
	}
	p.at = numberEnd(p.text, from)
	if scalar := p.text[from:p.at]; strings.HasPrefix(scalar, "TASK_STATE_") || strings.HasPrefix(scalar, "ROLE_") {
		p.signs |= enumConstant
	}
	p.add(word, from)
	return p.at > from
}
