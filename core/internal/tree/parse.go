// Package tree reads JSON into a flat list of spans. The grammar is jsontext's; nothing is decoded
// or allocated until a value is asked for.
package tree

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// MaxDepth is how deeply values may nest.
const MaxDepth = 256

// Error says where text stopped being JSON.
type Error struct {
	At      int
	TooDeep bool
}

// Parser holds one tree at a time and reuses its memory: Parse ends the life of earlier values.
type Parser struct {
	source *text.Source
	text   string
	nodes  []node
	// suspect is set if a name is repeated or a number may be out of range.
	suspect bool
	trail   []step
	decoder jsontext.Decoder
	buffer  bytes.Buffer
}

var idle = sync.Pool{New: func() any { return new(Parser) }}

// Borrow returns a parser whose memory has been used before.
func Borrow() *Parser { return idle.Get().(*Parser) }

// Return gives a borrowed parser back, and ends the life of its values.
func (p *Parser) Return() { idle.Put(p) }

var allowRepeats = []jsontext.Options{jsontext.AllowDuplicateNames(true)}

// Parse reads the first value within a span of source. Whatever follows it is the caller's.
func (p *Parser) Parse(source *text.Source, within text.Span) (Value, *Error) {
	p.source, p.text, p.suspect, p.trail = source, source.Text, false, p.trail[:0]
	end, err := p.validate(within, nil)
	if err != nil && errors.Is(err, jsontext.ErrDuplicateName) {
		p.suspect = true
		end, err = p.validate(within, allowRepeats)
	}
	if deepAt := p.index(within.From, end); deepAt >= 0 {
		return Value{}, &Error{At: deepAt, TooDeep: true}
	}
	if err != nil {
		return Value{}, &Error{At: end}
	}
	return Value{p, 0}, nil
}

// Read parses text that stands alone. The value does not exist unless all of the text is one.
func Read(s string) Value {
	return new(Parser).Read(s)
}

// Read is the function Read on this parser's memory.
func (p *Parser) Read(s string) Value {
	v, err := p.Parse(&text.Source{Text: s}, text.All(s))
	if err != nil || text.SkipSpace(s, v.Span().To) < len(s) {
		return Value{}
	}
	return v
}

// validate returns where the first value ends, or where it fails.
func (p *Parser) validate(within text.Span, options []jsontext.Options) (int, error) {
	p.buffer = *bytes.NewBuffer(text.Bytes(p.text[within.From:within.To]))
	p.decoder.Reset(&p.buffer, options...)
	_, err := p.decoder.ReadValue()
	if err == nil {
		return within.From + int(p.decoder.InputOffset()), nil
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && !errors.Is(err, io.ErrUnexpectedEOF) {
		return within.From + int(syntax.ByteOffset), err
	}
	return within.To, err
}

// node is a value or a member's name. A member's value follows its name.
type node struct {
	from, to uint32
	// next is the index of the node after this one's contents, below the flags.
	next uint32
}

const (
	escaped  = 1 << 31
	isName   = 1 << 30
	nextMask = isName - 1
)

// index records the spans of text that jsontext has accepted, which may stop in mid-value.
// It returns the offset of a bracket that nests too deeply, or -1.
func (p *Parser) index(from, to int) int {
	s, nodes := p.text[:to], p.nodes[:0]
	// Until a container closes, its next holds the index of the one around it.
	var open uint32
	depth := 0
	for i := from; i < len(s); {
		c := s[i]
		if c <= ' ' || c == ',' {
			i++
			if c == '\n' {
				i = text.SkipIndent(s, i)
			}
			continue
		}
		count := uint32(len(nodes))
		n := node{from: uint32(i), next: count + 1}
		switch c {
		case ':':
			nodes[count-1].next |= isName
			i++
			continue
		case '}', ']':
			i++
			closed := &nodes[open]
			open, closed.next, closed.to = closed.next, count, uint32(i)
			depth--
			continue
		case '{', '[':
			depth++
			if depth > MaxDepth {
				return i
			}
			n.next, open = open, count
			i++
		case '"':
			for i = text.IndexEither(s, i+1, '"', '\\'); i < len(s) && s[i] == '\\'; i = text.IndexEither(s, i+2, '"', '\\') {
				n.next |= escaped
			}
			i++
		default:
			i = p.scalarEnd(s, i)
		}
		n.to = uint32(i)
		if len(nodes) == cap(nodes) {
			nodes = grow(nodes, i-from, len(s)-i)
		}
		nodes = append(nodes, n)
	}
	p.nodes = nodes
	return -1
}

func (p *Parser) scalarEnd(s string, from int) int {
	const longestFloat = 308
	i := from
	for ; i < len(s) && s[i] > ' ' && s[i] != ',' && s[i] != '}' && s[i] != ']'; i++ {
		if s[from] <= '9' && (s[i]|0x20 == 'e' || i-from > longestFloat) {
			p.suspect = true
		}
	}
	return i
}

// grow sizes the list for the rest of the text by its density so far, so that a large value is
// not copied again and again.
func grow(nodes []node, read, left int) []node {
	const sample = 1 << 12
	if len(nodes) < sample {
		return slices.Grow(nodes, max(64, len(nodes)))
	}
	expected := int(float64(len(nodes)) / float64(read) * float64(left) * 1.05)
	return slices.Grow(nodes, min(max(expected, len(nodes)/4), left/2)+1)
}
