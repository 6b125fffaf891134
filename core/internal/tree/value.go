package tree

import (
	"iter"
	"strings"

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

var kindByFirstByte = [256]Kind{
	'n': Null, 't': Bool, 'f': Bool, '"': String, '[': Array, '{': Object, '-': Number,
	'0': Number, '1': Number, '2': Number, '3': Number, '4': Number,
	'5': Number, '6': Number, '7': Number, '8': Number, '9': Number,
}

// Value is a place in a tree. The zero Value stands for an absent one and answers every question
// with nothing, so lookups can be chained.
type Value struct {
	p *Parser
	i uint32
}

// Kind returns the JSON type.
func (v Value) Kind() Kind {
	if v.p == nil {
		return Absent
	}
	return kindByFirstByte[v.p.text[v.p.nodes[v.i].from]]
}

// Exists reports whether the value is there, even as null.
func (v Value) Exists() bool { return v.p != nil }

// IsSet reports whether the value is there and not null.
func (v Value) IsSet() bool { return v.Kind() > Null }

// IsTrue reports whether the value is the literal true.
func (v Value) IsTrue() bool { return v.Raw() == "true" }

// IsEmpty reports whether the value has no members or items.
func (v Value) IsEmpty() bool { return v.p == nil || v.end() == v.i+1 }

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
	return v.p.content(v.i)
}

func (p *Parser) content(i uint32) string {
	n := &p.nodes[i]
	if n.next&escaped != 0 {
		return unquote(p.text[n.from:n.to])
	}
	return p.text[n.from+1 : n.to-1]
}

func unquote(literal string) string {
	content, _ := jsontext.AppendUnquote(nil, literal) // cannot fail: the literal was validated
	return text.View(content)
}

// Key returns a member's name as a value of its own; an item or a root has none.
func (v Value) Key() Value {
	if v.p == nil || v.i == 0 || v.p.nodes[v.i-1].next&isName == 0 {
		return Value{}
	}
	return Value{v.p, v.i - 1}
}

// Named is the reverse of Key: the value of a member's name. Any other value is returned as it is.
func (v Value) Named() Value {
	if v.p == nil || v.p.nodes[v.i].next&isName == 0 {
		return v
	}
	return Value{v.p, v.i + 1}
}

func (v Value) end() uint32 { return v.p.nodes[v.i].next & nextMask }

// Members yields an object's names and values in order, and nothing for any other kind.
func (v Value) Members() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if v.Kind() != Object {
			return
		}
		for i, end := v.i+1, v.end(); i < end; i = v.p.nodes[i+1].next & nextMask {
			if !yield(v.p.content(i), Value{v.p, i + 1}) {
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
		for i, end := v.i+1, v.end(); i < end; i = v.p.nodes[i].next & nextMask {
			if !yield(Value{v.p, i}) {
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
		return Value{v.p, v.i + 2}
	}
	return Value{v.p, v.i + 1}
}

// Len counts items or members, in time proportional to their number.
func (v Value) Len() int {
	count := 0
	for range v.Items() {
		count++
	}
	for range v.Members() {
		count++
	}
	return count
}

// HoldsText reports whether a name or a value anywhere inside is written with one of these
// beginnings, of two bytes or more. It is much quicker than searching the text.
func (v Value) HoldsText(beginnings ...string) bool {
	if v.IsEmpty() {
		return false
	}
	s := v.p.text
	for _, n := range v.p.nodes[v.i+1 : v.end()] {
		for _, beginning := range beginnings {
			if s[n.from+1] == beginning[1] && strings.HasPrefix(s[n.from:], beginning) {
				return true
			}
		}
	}
	return false
}

// Get returns the first member of exactly this name.
func (v Value) Get(name string) Value { return v.lookUp(name, exactly) }

// Find is Get that also takes the name in snake_case or other capitals, so that a misspelling,
// which is reported once, does not set off other rules.
func (v Value) Find(name string) Value { return v.lookUp(name, inAnySpelling) }

const exactly, inAnySpelling = false, true

func (v Value) lookUp(name string, loosely bool) (found Value) {
	if v.Kind() != Object {
		return found
	}
	s, nodes := v.p.text, v.p.nodes
	for i, end := v.i+1, v.end(); i < end; i = nodes[i+1].next & nextMask {
		// Most names are ruled out by their length or first letter, without being unescaped.
		n := &nodes[i]
		if int(n.to-n.from)-2 < len(name) || name != "" && s[n.from+1]|0x20 != name[0]|0x20 && s[n.from+1] != '\\' {
			continue
		}
		if key := v.p.content(i); key == name {
			return Value{v.p, i + 1}
		} else if loosely && SameLetters(key, name) {
			found = Value{v.p, i + 1}
		}
	}
	return found
}

// SameLetters reports whether two names differ only in capitals and separators.
func SameLetters(a, b string) bool {
	for {
		for a != "" && isSeparator(a[0]) {
			a = a[1:]
		}
		for b != "" && isSeparator(b[0]) {
			b = b[1:]
		}
		if a == "" || b == "" {
			return a == b
		}
		if lower(a[0]) != lower(b[0]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

// Letters returns a name without capitals and separators.
func Letters(name string) string {
	letters := make([]byte, 0, len(name))
	for i := range len(name) {
		if !isSeparator(name[i]) {
			letters = append(letters, lower(name[i]))
		}
	}
	return text.View(letters)
}

func isSeparator(c byte) bool { return c == '_' || c == '-' || c == ' ' }

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c | 0x20
	}
	return c
}
