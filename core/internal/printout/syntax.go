package printout

import (
	"iter"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

type kind byte

const (
	// A dict's names are strings of the user's; a record's are the attributes of a class or message.
	dict kind = iota
	record
	list
	// A wrapper stands for its last item, as in UUID('…').
	wrapper
	str
	bytesLiteral
	// A buffer is Node's <Buffer 68 69>.
	buffer
	// A word is a number, a boolean, an enum's constant or a date.
	word
	null
	undefined
	datetime
	// An unknown value was not printed, or is an expression.
	unknown
	// A gap stands for items or members that were left out.
	gap
)

// node is a value, with its name if it is a member. Its contents follow it in the list.
type node struct {
	name, span span
	// next is the index of the node after this one's contents.
	next int32
	kind kind
}

// span is half the size of a text.Span, since a large printout has a million nodes.
type span struct{ from, to int32 }

func spanOf(from, to int) span { return span{int32(from), int32(to)} }

// syntax is a parsed printout. Its root is node 0.
type syntax struct {
	text  string
	nodes []node
}

func (s *syntax) slice(part span) string { return s.text[part.from:part.to] }

func (s *syntax) raw(i int) string { return s.slice(s.nodes[i].span) }

func (s *syntax) name(i int) string {
	name := s.slice(s.nodes[i].name)
	if isQuote(byteAt(name, 0)) {
		return unquote(name, escapesAreCharacters)
	}
	return name
}

func (s *syntax) children(parent int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := parent + 1; i < int(s.nodes[parent].next); i = int(s.nodes[i].next) {
			if !yield(i) {
				return
			}
		}
	}
}

// child returns the member of this name, or -1.
func (s *syntax) child(parent int, name string) int {
	for i := range s.children(parent) {
		if s.name(i) == name {
			return i
		}
	}
	return -1
}

func (s *syntax) isEmpty(i int) bool { return int(s.nodes[i].next) == i+1 }

func (s *syntax) hasOneChild(i int) bool {
	return !s.isEmpty(i) && s.nodes[i+1].next == s.nodes[i].next
}

// parser holds what the parsers of all notations share.
type parser struct {
	text  string
	nodes []node
	at    int
	depth int
	signs signs
	// inCode allows expressions.
	inCode       bool
	firstElision text.Span
}

func (p *parser) syntax() *syntax { return &syntax{p.text, p.nodes} }

func (p *parser) peek() byte { return byteAt(p.text, p.at) }

//go:noinline
func (p *parser) startsWith(prefix string) bool { return strings.HasPrefix(p.text[p.at:], prefix) }

// take moves past a prefix, if it is there.
//
//go:noinline
func (p *parser) take(prefix string) bool {
	found := p.startsWith(prefix)
	if found {
		p.at += len(prefix)
	}
	return found
}

// add appends a value that began at an offset and ends here.
func (p *parser) add(k kind, from int) {
	if len(p.nodes) == cap(p.nodes) {
		// append grows a large list by a quarter, and so would copy it many times.
		p.nodes = slices.Grow(p.nodes, len(p.nodes))
	}
	p.nodes = append(p.nodes, node{kind: k, span: spanOf(from, p.at), next: int32(len(p.nodes) + 1)})
}

// container appends a value whose contents are read by a function.
func (p *parser) container(k kind, from int, contents func() bool) bool {
	if p.depth == tree.MaxDepth {
		return false
	}
	i := len(p.nodes)
	p.add(k, from)
	p.depth++
	whole := contents()
	p.depth--
	p.nodes[i].span.to, p.nodes[i].next = int32(p.at), int32(len(p.nodes))
	return whole
}

// named reads a value and gives it a name.
func (p *parser) named(name span, value func() bool) bool {
	i := len(p.nodes)
	whole := value()
	if i < len(p.nodes) {
		p.nodes[i].name = name
	}
	return whole
}

// elided appends what stands for something that the printer left out.
func (p *parser) elided(k kind, from int) {
	if p.firstElision.To == 0 {
		p.firstElision = text.Span{From: from, To: p.at}
	}
	p.add(k, from)
}

// byteAt returns 0 past the end.
func byteAt(s string, i int) byte {
	if i < len(s) {
		return s[i]
	}
	return 0
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || isUpper(c) || c == '_' || c == '$' }

func isQuote(c byte) bool { return c == '\'' || c == '"' || c == '`' }

func wordEnd(s string, at int) int {
	for at < len(s) && (isLetter(s[at]) || text.IsDigit(s[at])) {
		at++
	}
	return at
}

// numberEnd passes over a number with its sign and exponent, or over a date.
func numberEnd(s string, at int) int {
	for {
		at = wordEnd(s, at)
		switch byteAt(s, at) {
		case '.', '-', '+', ':':
			at++
		default:
			return at
		}
	}
}

// StartsName reports whether a name begins at an offset, and is no attribute of something else.
func StartsName(s string, at int) bool {
	return isLetter(s[at]) && (at == 0 || !isLetter(s[at-1]) && !text.IsDigit(s[at-1]) && s[at-1] != '.')
}
