package tree

import (
	"iter"
	"time"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Kind is a JSON type.
type Kind byte

// The kinds. Absent is that of the zero Value.
const (
	Absent Kind = iota
	Null
	Bool
	Number
	String
	Array
	Object
)

// Value is a place in a tree. The zero Value stands for an absent one and answers every question
// with nothing, so lookups can be chained.
type Value struct {
	p    *Parser
	i    uint32
	kind Kind
}

func (p *Parser) value(i uint32) Value {
	return Value{p, i, Kind(p.nodes[i].bits >> kindShift & kindMask)}
}

// Kind returns the JSON type.
func (v Value) Kind() Kind { return v.kind }

// Exists reports whether the value is there, even as null.
func (v Value) Exists() bool { return v.p != nil }

// IsSet reports whether the value is there and not null.
func (v Value) IsSet() bool { return v.Kind() > Null }

// IsTrue reports whether the value is the literal true.
//
//go:noinline
func (v Value) IsTrue() bool { return v.Raw() == "true" }

// IsEmpty reports whether the value has no members or items.
func (v Value) IsEmpty() bool { return v.kind < Array || v.end() == v.i+1 }

// Source returns the text that the spans of an existing value refer to.
func (v Value) Source() *text.Source { return v.p.source }

// Suspect reports whether the tree may hold a repeated name or a number beyond float64.
func (v Value) Suspect() bool { return v.p != nil && v.p.suspect }

// Span returns where an existing value is.
func (v Value) Span() text.Span {
	n := &v.p.nodes[v.i]
	return text.Span{From: int(n.from), To: int(n.to)}
}

// Raw returns the value as it is written.
func (v Value) Raw() string {
	if v.p == nil {
		return ""
	}
	n := &v.p.nodes[v.i]
	return v.p.text[n.from:n.to]
}

// Str returns a string's content, and "" for any other kind.
func (v Value) Str() string {
	if v.Kind() != String {
		return ""
	}
	return v.p.nodes[v.i].content(v.p.text)
}

// Time returns the time that a string spells in RFC 3339. It is zero for any other value.
func (v Value) Time() (t time.Time) {
	if written := v.Str(); written != "" {
		t, _ = time.Parse(time.RFC3339Nano, written)
	}
	return t
}

func (n *node) content(s string) string {
	s = s[n.from+1 : n.to-1]
	if n.bits >= escaped {
		return unescape(s)
	}
	return s
}

func unescape(inside string) string {
	content, _ := jsontext.AppendUnquote(nil, `"`+inside+`"`) // cannot fail: the literal was validated
	return text.View(content)
}

// Key returns a member's name as a value of its own; an item or a root has none.
//
//go:noinline
func (v Value) Key() Value {
	if v.p == nil || v.i == 0 || v.p.nodes[v.i-1].bits&isName == 0 {
		return Value{}
	}
	return Value{v.p, v.i - 1, String}
}

// Named is the reverse of Key: the value of a member's name. Any other value is returned as it is.
func (v Value) Named() Value {
	if v.p == nil || v.p.nodes[v.i].bits&isName == 0 {
		return v
	}
	return v.p.value(v.i + 1)
}

func (v Value) end() uint32 { return v.p.nodes[v.i].next() }

// Members yields an object's names and values in order, and nothing for any other kind.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if v.Kind() != Object {
			return
		}
		for i, end := v.i+1, v.end(); i < end; i = v.p.nodes[i+1].next() {
			if !yield(v.p.nodes[i].content(v.p.text), v.p.value(i+1)) {
				return
			}
		}
	}
}

// Items yields an array's values in order, and nothing for any other kind.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.Kind() != Array {
			return
		}
		for i, end := v.i+1, v.end(); i < end; i = v.p.nodes[i].next() {
			if !yield(v.p.value(i)) {
				return
			}
		}
	}
}

// First returns the first item, or the first member's value.
func (v Value) First() Value {
	switch {
	case v.IsEmpty():
		return Value{}
	case v.Kind() == Object:
		return v.p.value(v.i + 2)
	}
	return v.p.value(v.i + 1)
}

// Len counts items or members, in time proportional to their number.
//
//go:noinline
func (v Value) Len() (count int) {
	if v.IsEmpty() {
		return 0
	}
	for i, end := v.i+1, v.end(); i < end; i = v.p.nodes[i].next() {
		if v.kind == Object {
			i++
		}
		count++
	}
	return count
}
