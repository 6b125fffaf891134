// Package printout translates what programs print, or hold in their source, into JSON: protobuf
// text, pydantic's and Node's renderings, and Python and JavaScript literals. A parser turns each
// into the same list of nodes, and a writer turns that into JSON by recorded edits, so that every
// place maps back to the text as it was pasted.
package printout

import (
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Notation is a way of printing an object.
type Notation byte

// The notations. NotPrinted stands for any other text, including JSON with a slip in it.
const (
	NotPrinted Notation = iota
	Protobuf
	Pydantic
	Node
	Python
	JavaScript
)

var notations = [...]struct {
	name say.Text
	// toJSON is the call that writes the same object as JSON.
	toJSON string
}{
	Protobuf:   {say.T("protobuf text", "protobuf 文本格式"), "json_format.MessageToJson(value)"},
	Pydantic:   {say.T("pydantic's rendering of a model", "pydantic 模型的打印形式"), "value.model_dump_json(by_alias=True, exclude_none=True)"},
	Node:       {say.T("Node's rendering of an object", "Node 对象的打印形式"), "JSON.stringify"},
	Python:     {say.T("a Python literal", "Python 字面量"), "json.dumps"},
	JavaScript: {say.T("a JavaScript literal", "JavaScript 字面量"), "JSON.stringify"},
}

// Name is the notation's name in a sentence.
func (n Notation) Name() say.Text { return notations[n].name }

// ToJSON is the code that prints JSON instead.
func (n Notation) ToJSON() string { return notations[n].toJSON }

// Reading is what a Reader found at one place.
type Reading struct {
	Notation Notation
	// End is where the printout ends, or else how far the text was read.
	End int
	// Cut is set if the printout's beginning or end is lost, so that it has no JSON. CutAt is where.
	Cut   bool
	CutAt int
	// Plain is set for a literal that differs from JSON only in its spelling.
	Plain bool
}

// Reader reads one printout at a time, and reuses its memory.
type Reader struct {
	source *text.Source
	parser parser
}

// Literal reads the value that opens with a bracket at the start of a span. In code, a value may
// be any expression, and is then taken as unknown.
func (r *Reader) Literal(source *text.Source, within text.Span, inCode bool) Reading {
	p := r.begin(source, within)
	p.inCode = inCode
	if !p.value() {
		return Reading{End: p.at}
	}
	return Reading{Notation: p.literalNotation(), End: p.at, Plain: !p.saw(signsBeyondSpelling)}
}

// MayBeNamed reports whether s begins with the name of a class or a field that a printout may open with.
func MayBeNamed(s string) bool {
	name := s[:wordEnd(s, 0)]
	switch byteAt(s, len(name)) {
	case '(':
		return isClassName(name)
	case '=':
		return name == rootField || ownersOf(name) != 0
	}
	return startsField(s) && ownersOf(name) != 0
}

// Named reads the printout at the start of a span, for which MayBeNamed holds.
func (r *Reader) Named(source *text.Source, within text.Span) Reading {
	p := r.begin(source, within)
	switch byteAt(p.text, wordEnd(p.text, p.at)) {
	case '(':
		return p.pydanticRepr()
	case '=':
		return p.pydanticStr()
	}
	return p.protobufText()
}

// Attribute returns a member of the printout that was read last, as it is written.
func (r *Reader) Attribute(name string) string {
	printed := r.parser.syntax()
	i := printed.child(0, name)
	if i < 0 {
		return ""
	}
	return printed.raw(i)
}

func (r *Reader) begin(source *text.Source, within text.Span) *parser {
	r.source = source
	r.parser = parser{text: source.Text[:within.To], at: within.From, nodes: r.parser.nodes[:0]}
	return &r.parser
}

// Translation is a printout as JSON.
type Translation struct {
	// Source takes no edits: a fix for JSON would damage the printout.
	Source *text.Source
	// Unknown holds the offsets in Source of the values that the printout does not show in full.
	Unknown []int
	// Opening is the printout's first word or bracket, and FirstElision is where the printer first
	// left something out, if it did. Both are spans of the paste.
	Opening, FirstElision text.Span
}

// Translate writes the JSON of the printout that was read last.
func (r *Reader) Translate(notation Notation) Translation {
	w := newWriter(r.source, &r.parser, notation)
	if notation == Protobuf {
		w.message(0, w.bestShape(0))
	} else {
		w.value(0, nil)
	}
	from := int(w.nodes[0].span.from)
	opening := text.Span{From: from, To: max(wordEnd(w.text, from), from+1)}
	translation := Translation{Source: w.out.Finish(w.at, nil), Unknown: w.unknown, Opening: r.source.Origin(opening)}
	if r.parser.firstElision.To > 0 {
		translation.FirstElision = r.source.Origin(r.parser.firstElision)
	}
	return translation
}
