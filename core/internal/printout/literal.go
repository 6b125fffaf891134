package printout

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// One grammar covers Python and JavaScript, as they are printed and as they are written.

const guideLine = "│"

// SkipBlank passes over white space and the guide lines that rich draws in it.
func SkipBlank(s string, at int) int {
	for {
		at = text.SkipSpace(s, at)
		if !strings.HasPrefix(s[at:], guideLine) {
			return at
		}
		at += len(guideLine)
	}
}

// skip passes over blanks and comments.
func (p *parser) skip() {
	for {
		p.at = text.SkipSpace(p.text, p.at)
		switch c := p.peek(); {
		case c == guideLine[0] && p.take(guideLine):
			p.signs |= pythonObject
		case c == '#', c == '/' && p.startsWith("//"):
			p.signs |= handwritten
			p.at, _ = text.LineEnd(p.text, p.at)
		case c == '/' && p.startsWith("/*"):
			p.signs |= handwritten
			_, after, _ := strings.Cut(p.text[p.at:], "*/")
			p.at = len(p.text) - len(after)
		default:
			return
		}
	}
}

// value reads one value.
func (p *parser) value() bool {
	from := p.at
	switch c := p.peek(); {
	case c == '{':
		return p.braces(from)
	case c == '[' && p.startsWith(nullPrototype+"{"):
		p.signs |= nodeMark
		p.at += len(nullPrototype)
		return p.braces(p.at)
	case c == '[':
		return p.nodePlaceholder() || p.bracketed(list, from, ']', p.item)
	case c == '(':
		return p.parentheses()
	case c == '<':
		return p.angled()
	case isQuote(c):
		return p.adjacentStrings(str, from)
	case text.IsDigit(c), c == '-', c == '+':
		p.at = numberEnd(p.text, p.at)
		p.add(word, from)
		return true
	case isLetter(c):
		return p.namedValue()
	}
	return p.ellipsis(unknown)
}

func (p *parser) braces(from int) bool {
	if isLetter(byteAt(p.text, p.at+1)) {
		p.signs |= handwritten
	}
	return p.bracketed(dict, from, '}', p.member)
}

// bracketed reads from an opening bracket to its closer, with commas between the entries.
func (p *parser) bracketed(k kind, from int, closer byte, entry func() bool) bool {
	return p.container(k, from, func() bool {
		p.at++
		p.skip()
		for p.peek() != closer {
			if !entry() {
				return false
			}
			p.skip()
			if p.peek() == closer {
				break
			}
			if !p.take(",") {
				return false
			}
			p.skip()
			if p.peek() == closer {
				p.signs |= handwritten
			}
		}
		p.at++
		return true
	})
}

func (p *parser) item() bool { return p.ellipsis(gap) || p.valueOrExpression() }

// member reads an entry between braces.
func (p *parser) member() bool {
	if p.ellipsis(gap) {
		return true
	}
	from := p.at
	if !p.memberName() {
		return p.inCode && p.expression(gap, from)
	}
	name := spanOf(from, p.at)
	p.skip()
	switch {
	case p.take(":") || p.take("=>"):
		if isLetter(p.text[from]) {
			p.signs |= bareName
		}
		p.skip()
		return p.named(name, p.valueOrExpression)
	case p.peek() != ',' && p.peek() != '}':
		return false
	case isQuote(p.text[from]) && p.saw(singleQuotes):
		// An item of a Python set, which no A2A object holds.
		p.signs |= pythonObject
		p.add(gap, from)
		return true
	case p.inCode:
		// JavaScript's shorthand for a member whose value is a variable.
		p.signs |= bareName | expression
		p.add(unknown, from)
		p.nodes[len(p.nodes)-1].name = name
		return true
	}
	return false
}

func (p *parser) memberName() bool {
	if isQuote(p.peek()) {
		return p.quoted()
	}
	from := p.at
	p.at = wordEnd(p.text, from)
	return p.at > from
}

// quoted passes over one string.
func (p *parser) quoted() bool {
	from := p.at
	end, closed := stringEnd(p.text, from)
	p.at = end
	if p.text[from] != '"' {
		p.signs |= singleQuotes
	} else if !strings.Contains(p.text[from:end], "'") {
		p.signs |= doubleQuotes
	}
	return closed
}

// adjacentStrings reads a string with those that continue it: Python puts them side by side, and Node adds them.
func (p *parser) adjacentStrings(k kind, from int) bool {
	for p.quoted() {
		next, continued := p.nextPiece()
		if continued {
			p.at = next
			continue
		}
		switch {
		case p.lostCharacters():
			p.elided(unknown, from)
		case p.inCode && p.text[from] == '`' && strings.Contains(p.text[from:p.at], "${"):
			p.signs |= expression
			p.add(unknown, from)
		default:
			p.add(k, from)
		}
		return true
	}
	return false
}

func (p *parser) nextPiece() (at int, found bool) {
	at = SkipBlank(p.text, p.at)
	if c := byteAt(p.text, at); c == '+' || c == 'b' {
		at = SkipBlank(p.text, at+1)
	}
	if !isQuote(byteAt(p.text, at)) {
		return 0, false
	}
	// In JSON, and before a colon, the strings only lack a comma.
	end, _ := stringEnd(p.text, at)
	return at, byteAt(p.text, end) != ':' && (p.inCode || p.saw(singleQuotes))
}

// lostCharacters passes over the note after a shortened string: rich's +120, or Node's ... 120 more characters.
func (p *parser) lostCharacters() bool {
	if p.peek() == '+' && text.IsDigit(byteAt(p.text, p.at+1)) {
		p.at = wordEnd(p.text, p.at+1)
		return true
	}
	if !p.take("...") {
		return false
	}
	p.lostCount()
	return true
}

// ellipsis reads three dots, with the count or the spread value that may follow them.
func (p *parser) ellipsis(k kind) bool {
	from := p.at
	if c := p.peek(); c != '.' && c != "…"[0] || !p.take("...") && !p.take("…") {
		return false
	}
	if p.inCode && (isLetter(p.peek()) || p.peek() == '(') {
		return p.expression(k, from)
	}
	p.signs |= ellipsis
	p.lostCount()
	p.elided(k, from)
	return true
}

// lostCount passes over rich's " +3" or Node's " 3 more items".
func (p *parser) lostCount() {
	if p.take(" +") || text.IsDigit(byteAt(p.text, p.at+1)) && p.take(" ") {
		p.at = wordEnd(p.text, p.at)
	}
	if p.take(" more ") {
		p.signs |= nodeMark
		p.at = wordEnd(p.text, p.at)
	}
}

// parentheses reads a tuple, or one value that is only wrapped, as pprint wraps a long string.
func (p *parser) parentheses() bool {
	i := len(p.nodes)
	if !p.bracketed(list, p.at, ')', p.item) {
		return false
	}
	p.signs |= pythonWord
	endsInComma := p.text[text.SkipSpaceBack(p.text, p.at-1)-1] == ','
	if p.syntax().hasOneChild(i) && !endsInComma {
		p.signs |= pythonObject
		p.nodes[i].kind = wrapper
	}
	return true
}

// namedValue reads a value that begins with a letter.
func (p *parser) namedValue() bool {
	from := p.at
	p.at = wordEnd(p.text, from)
	for p.peek() == '.' && isLetter(byteAt(p.text, p.at+1)) {
		p.at = wordEnd(p.text, p.at+1)
	}
	switch name := p.text[from:p.at]; name {
	case "True", "False":
		p.signs |= pythonWord
		p.add(word, from)
	case "None":
		p.signs |= pythonWord
		p.add(null, from)
	case "true", "false":
		p.signs |= jsonWord
		p.add(word, from)
	case "null":
		p.signs |= jsonWord
		p.add(null, from)
	case "undefined":
		p.signs |= jsonWord
		p.add(undefined, from)
	case "nan", "inf", "NaN", "Infinity":
		p.add(word, from)
	case "b":
		p.signs |= pythonObject
		return isQuote(p.peek()) && p.adjacentStrings(bytesLiteral, from)
	case "r", "u":
		return isQuote(p.peek()) && p.adjacentStrings(str, from)
	default:
		return !p.inCode && p.object(name, from)
	}
	return true
}

// valueOrExpression reads a value. In code, one that is computed is taken as unknown.
func (p *parser) valueOrExpression() bool {
	if !p.inCode {
		return p.value()
	}
	from, first, opener := p.at, len(p.nodes), p.peek()
	whole := p.value()
	// Reading a broken container again as an expression would cost its size at every level.
	if !whole && (opener == '{' || opener == '[' || opener == '(') {
		return false
	}
	if whole && endsExpression(p.text, p.at) {
		return true
	}
	p.nodes = p.nodes[:first]
	return p.expression(unknown, from) && p.at > from
}

func endsExpression(s string, at int) bool {
	for byteAt(s, at) == ' ' {
		at++
	}
	return at == len(s) || strings.IndexByte(",)]}#\r\n", s[at]) >= 0 || strings.HasPrefix(s[at:], "//") || strings.HasPrefix(s[at:], "/*")
}

// expression passes over the rest of some code, up to the comma, bracket or line break that ends it.
func (p *parser) expression(k kind, from int) bool {
	for depth := 0; depth > 0 || !endsExpression(p.text, p.at); {
		switch c := p.peek(); {
		case p.at == len(p.text):
			return false
		case isQuote(c):
			if !p.quoted() {
				return false
			}
			continue
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case c == ' ':
			p.at = text.SkipSpace(p.text, p.at) - 1
		}
		p.at++
	}
	p.signs |= expression
	p.add(k, from)
	return true
}
