package model

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// The vocabulary in which the tables are written.

var (
	str       = &Type{Kind: String}
	boolean   = &Type{Kind: Bool}
	integer   = &Type{Kind: Int32}
	count     = &Type{Kind: Int32, Format: Count}
	base64    = &Type{Kind: Bytes}
	timestamp = &Type{Kind: Timestamp}
	freeForm  = &Type{Kind: Struct}
	anything  = &Type{Kind: Any}
	webURL    = formatted(WebURL)
	secureURL = formatted(SecureURL)
	uri       = formatted(URI)
	secret    = formatted(Secret)
	modes     = listOf(formatted(MediaType))
)

//go:noinline
func formatted(format Format) *Type { return &Type{Kind: String, Format: format} }

//go:noinline
func listOf(elem *Type) *Type     { return &Type{Kind: List, Elem: elem} }
func mapOf(elem *Type) *Type      { return &Type{Kind: Map, Elem: elem} }
func enumOf(enum *Enum) *Type     { return &Type{Kind: Enumeration, Enum: enum} }
func constant(value string) *Type { return enumOf(&Enum{Values: []string{value}}) }

// ObjectOf is the type of a member that holds m.
func ObjectOf(m *Message) *Type { return &m.asType }

//go:noinline
func field(name string, t *Type, flags Flags, en, zh string) *Field {
	return &Field{Name: name, Type: t, Flags: flags, Help: say.T(en, zh)}
}

//go:noinline
func (f *Field) aka(aliases ...string) *Field {
	known := *f
	known.Aliases = aliases
	return &known
}

// copies gives a message its own copy of each field, since some are shared.
//
//go:noinline
func copies(fields ...*Field) []Field {
	own := make([]Field, len(fields))
	for i, f := range fields {
		own[i] = *f
	}
	return own
}

//go:noinline
func message(name, spec string, fields ...*Field) *Message {
	return register(&Message{Name: name, Version: V1, Spec: spec, Fields: copies(fields...)})
}

// mostFields is the width of the sets of a message's fields.
const mostFields = 32

// Unlisted readies a message that is no part of the tables.
func Unlisted(m *Message) *Message {
	if len(m.Fields) > mostFields {
		panic("model: " + m.Name + " has more members than a set of them has bits; widen the sets")
	}
	m.Protocol, m.family = m.Version.Protocol(), new(family)
	for i := range m.Fields {
		m.names = append(m.names, m.Fields[i].Name)
		m.byLength[len(m.Fields[i].Name)%len(m.byLength)] |= 1 << i
		if m.Fields[i].Is(Required) {
			m.RequiredSet |= 1 << i
		}
		if m.Fields[i].Is(OneOf) {
			m.OneOfSet |= 1 << i
		}
	}
	m.asType = Type{Kind: Object, Message: m}
	return m
}

func register(m *Message) *Message {
	Unlisted(m).ID = len(Messages)
	Messages = append(Messages, m)
	if families[m.Name] == nil {
		families[m.Name] = m.family
	}
	m.family = families[m.Name]
	m.family[m.Version] = cmp.Or(m.family[m.Version], m)
	m.Canonical = m.In(Canonical)
	for _, other := range m.family {
		if other != nil {
			other.Canonical = m.Canonical
		}
	}
	return m
}
