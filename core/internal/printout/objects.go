package printout

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// How Python and Node show the objects that have no literal.

// wrappers are the classes whose repr holds their value as the last argument.
var wrappers = []string{"UUID", "Url", "AnyUrl", "HttpUrl", "AnyHttpUrl", "Decimal", "OrderedDict", "defaultdict", "bytearray", "PosixPath"}

// object reads what follows the name of a class.
func (p *parser) object(name string, from int) bool {
	if p.nodeInstance() {
		p.signs |= nodeMark
		return p.value()
	}
	if p.peek() != '(' {
		if c := p.peek(); c == ',' || c == ')' || c == ']' || isQuote(c) {
			p.signs |= variable
		}
		return false
	}
	i := len(p.nodes)
	if !p.bracketed(record, from, ')', p.argument) {
		return false
	}
	hasKeywords := false
	for argument := range p.syntax().children(i) {
		hasKeywords = hasKeywords || p.nodes[argument].name.to > 0 || p.nodes[argument].kind == gap
	}
	switch {
	case name == "datetime.datetime" || name == "datetime":
		p.nodes[i].kind = datetime
	case slices.Contains(wrappers, name) && !p.syntax().isEmpty(i):
		p.nodes[i].kind = wrapper
	case hasKeywords && isUpper(name[0]):
		p.signs |= instance
	default:
		p.nodes[i].kind = unknown
	}
	p.signs |= pythonObject
	return true
}

// nodeInstance passes over what Node puts between a class's name and its contents, as in
// "Task {", "Uint8Array(2) [" and "Buffer(2) [Uint8Array] [".
func (p *parser) nodeInstance() bool {
	at := p.at
	if byteAt(p.text, at) == '(' && text.IsDigit(byteAt(p.text, at+1)) {
		at = wordEnd(p.text, at+1) + len(")")
	}
	rest := strings.TrimPrefix(p.text[min(at, len(p.text)):], " [Uint8Array]")
	if !strings.HasPrefix(rest, " {") && !strings.HasPrefix(rest, " [") {
		return false
	}
	p.at = len(p.text) - len(rest) + len(" ")
	return true
}

// argument reads one of a call's arguments, with its keyword if it has one.
func (p *parser) argument() bool {
	name := spanOf(p.at, wordEnd(p.text, p.at))
	if name.from == name.to || byteAt(p.text, int(name.to)) != '=' {
		return p.constantArgument() || p.item()
	}
	p.at = int(name.to) + len("=")
	if p.startsWith("None") {
		p.signs |= rendered
	}
	return p.named(name, func() bool { return p.constantArgument() || p.value() })
}

// constantArgument reads the names by which a time zone's repr means UTC.
func (p *parser) constantArgument() bool {
	from := p.at
	if !p.take("datetime.timezone.utc") && !p.take("UTC") {
		return false
	}
	p.add(word, from)
	return true
}

// longestNote bounds the search for the end of a note in angle or square brackets.
const longestNote = 512

func (p *parser) ahead() string { return p.text[p.at:min(p.at+longestNote, len(p.text))] }

// nullPrototype comes before an object that was made without a prototype.
const nullPrototype = "[Object: null prototype] "

// nodePlaceholder reads [Object], [Array] and the like, which Node prints in place of a value.
func (p *parser) nodePlaceholder() bool {
	from := p.at
	if !isUpper(byteAt(p.text, from+1)) || p.inCode {
		return false
	}
	name := p.text[from+1 : wordEnd(p.text, from+1)]
	after := byteAt(p.text, from+1+len(name))
	size := strings.IndexByte(p.ahead(), ']') + 1
	if size == 0 || after != ']' && after != ':' && after != ' ' || slices.Contains([]string{"None", "True", "False", "NaN", "Infinity"}, name) {
		return false
	}
	p.at += size
	p.signs |= nodeMark
	p.elided(unknown, from)
	return true
}

// angled reads an enum's <Role.user: 'user'>, Node's <Buffer 68 69>, or any other object's note.
func (p *parser) angled() bool {
	from := p.at
	class := wordEnd(p.text, from+1)
	member := wordEnd(p.text, class+1)
	if byteAt(p.text, class) == '.' && strings.HasPrefix(p.text[member:], ": ") {
		p.signs |= pythonWord | rendered
		return p.container(wrapper, from, func() bool {
			p.at = member + len(": ")
			return p.value() && p.take(">")
		})
	}
	note, closed := angledNote(p.ahead())
	if !closed {
		return false
	}
	p.at += len(note)
	switch {
	case strings.HasPrefix(note, "<ref *"):
		p.signs |= nodeMark
		p.skip()
		return p.peek() != '<' && p.value()
	case !strings.HasPrefix(note, bufferOpening):
		p.signs |= pythonObject
		p.add(unknown, from)
	case strings.Contains(note, "..."):
		p.signs |= nodeMark
		p.elided(unknown, from)
	default:
		p.signs |= nodeMark
		p.add(buffer, from)
	}
	return true
}

const bufferOpening = "<Buffer"

// angledNote returns s up to the bracket that closes its first, if that is on the same line.
func angledNote(s string) (note string, closed bool) {
	depth := 0
	for i := 0; i < len(s) && s[i] != '\n'; i++ {
		switch s[i] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			return s[:i+1], true
		}
	}
	return "", false
}
