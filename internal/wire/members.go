// Package wire is the JSON form of core's plain values, for the engine and the command line alike.
// The struct tags are its one definition: the page's types are generated from them too.
//
// It stands on jsontext, since goccy's root package would add 1 MB to the engine. A []byte is text,
// a nil slice is an empty list, and a string with the tag wire:"json" holds JSON.
package wire

import (
	"reflect"
	"strings"
	"sync"
)

// Member is a field of a struct as JSON has it.
type Member struct {
	reflect.StructField
	Name string
	// Optional members are left out when they are zero.
	Optional bool
	// HoldsJSON is set for a string that is written as the value which it spells.
	HoldsJSON bool
	// Owner is the struct that declares the field, which may be an embedded one.
	Owner reflect.Type
}

var membersByType sync.Map

// Members lists the tagged fields of a struct, with those of embedded structs in their place.
func Members(t reflect.Type) []Member {
	if known, ok := membersByType.Load(t); ok {
		return known.([]Member)
	}
	var members []Member
	for i := range t.NumField() {
		field := t.Field(i)
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			for _, inner := range Members(field.Type) {
				inner.Index = append([]int{i}, inner.Index...)
				members = append(members, inner)
			}
		case name != "" && name != "-":
			members = append(members, Member{field, name, options == "omitempty", field.Tag.Get("wire") == "json", t})
		}
	}
	membersByType.Store(t, members)
	return members
}

// IsText reports whether a type is written as a string.
func IsText(t reflect.Type) bool {
	return t.Kind() == reflect.String || t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}
