// Package tree reads JSON into a flat list of spans. The grammar is jsontext's; nothing is decoded
// or allocated until a value is asked for.
package tree

import (
	"bytes"
	"errors"
	"io"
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
	// outlines holds the bit of each name's outline, so that most names that the tree lacks need no search.
	outlines uint64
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
	return p.value(0), nil
}

// Read parses text that stands alone. The value does not exist unless all of the text is one.
//
//go:noinline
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
	// A short span, such as an event, is mostly one value, and that is quicker to confirm than to find.
	const short = 1 << 10
	content := text.Bytes(p.text[within.From:within.To])
	if len(content) <= short && jsontext.Value(content).IsValid(options...) {
		return text.SkipSpaceBack(p.text, within.To), nil
	}
	p.buffer = *bytes.NewBuffer(content)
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
