// Package model describes A2A 1.0 and 0.3 as data. Shape checks, detection, suggestions,
// completion, the canonical form and the JSON Schema export all read these tables.
package model

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Kind says how a value is written.
type Kind byte

// The kinds.
const (
	String Kind = iota
	Bool
	Int32
	Bytes
	Timestamp
	Enumeration
	Object
	List
	Map
	// Struct is an object of the user's own, and Any is any value of theirs.
	Struct
	Any
)

// Format narrows a string or a number.
type Format byte

// The formats.
const (
	Plain Format = iota
	// WebURL is an absolute URL, and SecureURL one that credentials pass through.
	WebURL
	SecureURL
	URI
	MediaType
	Binding
	VersionNumber
	Base64URL
	// Secret is a credential, which is masked before sharing.
	Secret
	Count
	PageSize
	// FormatCount is how many there are.
	FormatCount
)

// Type is what a member holds.
type Type struct {
	Kind    Kind
	Format  Format
	Message *Message // of an Object
	Enum    *Enum    // of an Enumeration
	Elem    *Type    // of a List or Map
}

// Enum is a closed set of strings. In 1.0's two protobuf enums, a value's index is its number.
type Enum struct {
	Name   string
	Values []string
}

// Flags qualify a Field.
type Flags byte

// The flags.
const (
	Required Flags = 1 << iota
	// OneOf marks the members of which an object holds exactly one.
	OneOf
	// Explicit marks proto3's optional keyword: a default value that is written counts as set.
	Explicit
	// MayBeEmpty exempts a required member from the ban on blank strings and empty lists.
	MayBeEmpty
	Deprecated
)

// Field is a member of a Message.
type Field struct {
	Name  string
	Type  *Type
	Flags Flags
	Help  say.Text
	// Aliases are names that people and older versions use for the same value.
	Aliases []string
	// ProtoName is its name in a2a.proto, if that is not Name in snake_case.
	ProtoName string
}

// Is reports whether the field has any of the flags.
func (f *Field) Is(flags Flags) bool { return f.Flags&flags != 0 }

// Message is an object type. A 0.3 type bears the name of its 1.0 counterpart, where it has one.
type Message struct {
	Name    string
	Version Version
	// Spec is the section of the 1.0 specification.
	Spec   string
	Fields []Field
	// A 0.3 union has no Fields; the member named Tag says which of its Variants a value is.
	Tag      string
	Variants []*Message

	// Protocol is the entry of its Version, and Canonical is the canonical version's type of this name, or nil.
	Protocol  *Protocol
	Canonical *Message

	// ID counts from 0 over all messages, for tables that are indexed by type.
	ID int
	// RequiredSet and OneOfSet hold bit i for Fields[i].
	RequiredSet, OneOfSet uint32

	asType Type
	names  []string
	// byLength holds bit i where Fields[i] has a name of that length.
	byLength [64]uint32
	family   *family
}

// family holds the types of one name, by version.
type family [versionCount]*Message

// Index returns the position of a field, or -1.
func (m *Message) Index(name string) int {
	for set := m.byLength[len(name)%len(m.byLength)]; set != 0; set &= set - 1 {
		if i := bits.TrailingZeros32(set); m.Fields[i].Name[0] == name[0] && m.Fields[i].Name == name {
			return i
		}
	}
	return -1
}

// Field returns the field of this name, or nil.
//
//go:noinline
func (m *Message) Field(name string) *Field {
	if i := m.Index(name); i >= 0 {
		return &m.Fields[i]
	}
	return nil
}

// Declared returns the field that has a name in JSON or in a2a.proto, or nil.
func (m *Message) Declared(name string) *Field {
	for i := range m.Fields {
		f := &m.Fields[i]
		if name == f.Name || name == f.ProtoName && name != "" || strings.Contains(name, "_") && tree.SameLetters(name, f.Name) {
			return f
		}
	}
	return nil
}

// Names lists the fields whose bit is in set.
func (m *Message) Names(set uint32) []string {
	var names []string
	for i := range m.Fields {
		if set&(1<<i) != 0 {
			names = append(names, m.Fields[i].Name)
		}
	}
	return names
}

// TagValue returns the constant by which a 0.3 type names itself in its first member, or "".
func (m *Message) TagValue() string {
	if m.Protocol.Tagged && len(m.Fields) > 0 {
		if enum := m.Fields[0].Type.Enum; enum != nil && len(enum.Values) == 1 {
			return enum.Values[0]
		}
	}
	return ""
}

// Variant returns the member of a union that has this tag, or nil.
func (m *Message) Variant(tag string) *Message {
	for _, variant := range m.Variants {
		if variant.TagValue() == tag {
			return variant
		}
	}
	return nil
}

// In returns the type of the same name in a version, or nil.
func (m *Message) In(version Version) *Message { return m.family.in(version) }

func (f *family) in(version Version) *Message {
	if version == NoVersion {
		return nil
	}
	return f[version]
}

// Is reports whether m is a type, or what a later version has in its place.
func (m *Message) Is(since *Message) bool {
	return m.family == since.family && !m.Version.Precedes(since.Version)
}

// As03 returns what 0.3 had in the place of a type of 1.0 or later, or nil.
func (m *Message) As03() *Message {
	if m.Version.Precedes(V1) {
		return nil
	}
	return m.In(V03)
}

// Previous returns the type that is upgraded to this one, or nil.
func (m *Message) Previous() *Message {
	for _, other := range m.family {
		if other != nil && other.Protocol.Next == m.Version && other.Protocol.FormOf == NoVersion && m.Version != NoVersion {
			return other
		}
	}
	return nil
}

// Messages holds every type of every version, by ID.
var Messages []*Message

var families = map[string]*family{}

// Lookup returns a type by its name, or nil.
func Lookup(name string, version Version) *Message {
	if family := families[name]; family != nil {
		return family.in(version)
	}
	return nil
}

// ProtoMessages returns the messages of a2a.proto.
func ProtoMessages() []*Message {
	return slices.DeleteFunc(slices.Clone(Messages), func(m *Message) bool { return m.Version != Canonical })
}
