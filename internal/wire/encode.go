package wire

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/goccy/go-json/jsontext"
)

// Append appends a value's JSON. Members that hold JSON keep their white space.
func Append(out []byte, value any) []byte {
	e := encoder{out: out}
	e.value(reflect.ValueOf(value))
	return e.out
}

// AppendLine is Append for a reader that takes one value from each line.
func AppendLine(out []byte, value any) []byte {
	e := encoder{out: out, compact: true}
	e.value(reflect.ValueOf(value))
	return e.out
}

type encoder struct {
	out     []byte
	compact bool
}

func (e *encoder) write(s string) { e.out = append(e.out, s...) }

func (e *encoder) text(s string) {
	e.out, _ = jsontext.AppendQuote(e.out, s) // invalid UTF-8 is still written, as U+FFFD
}

func (e *encoder) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.Invalid:
		e.write("null")
	case reflect.Pointer, reflect.Interface:
		e.value(v.Elem())
	case reflect.String:
		e.text(v.String())
	case reflect.Bool:
		e.out = strconv.AppendBool(e.out, v.Bool())
	case reflect.Int, reflect.Int32, reflect.Int64:
		e.out = strconv.AppendInt(e.out, v.Int(), 10)
	case reflect.Float64:
		e.out = strconv.AppendFloat(e.out, v.Float(), 'f', -1, 64)
	case reflect.Struct:
		e.object(v, Members(v.Type()))
	case reflect.Map:
		e.entries(v)
	case reflect.Slice, reflect.Array:
		e.list(v)
	default:
		panic("wire: no JSON form for " + v.Type().String())
	}
}

// closeWith ends a container in which every entry is followed by a comma.
func (e *encoder) closeWith(closer byte) {
	if last := len(e.out) - 1; e.out[last] == ',' {
		e.out = e.out[:last]
	}
	e.out = append(e.out, closer)
}

func (e *encoder) list(v reflect.Value) {
	if IsText(v.Type()) {
		e.text(string(v.Bytes()))
		return
	}
	write := e.value
	if item := v.Type().Elem(); item.Kind() == reflect.Struct && v.Len() > 0 {
		members := Members(item)
		write = func(item reflect.Value) { e.object(item, members) }
	}
	e.write("[")
	for i := range v.Len() {
		write(v.Index(i))
		e.write(",")
	}
	e.closeWith(']')
}

func (e *encoder) entries(v reflect.Value) {
	var names []string
	for _, key := range v.MapKeys() {
		names = append(names, key.String())
	}
	slices.Sort(names)
	e.write("{")
	for _, name := range names {
		e.text(name)
		e.write(":")
		e.value(v.MapIndex(reflect.ValueOf(name)))
		e.write(",")
	}
	e.closeWith('}')
}

func (e *encoder) object(v reflect.Value, members []Member) {
	e.write("{")
	for i := range members {
		member := &members[i]
		field := v.FieldByIndex(member.Index)
		if member.Optional && field.IsZero() {
			continue
		}
		e.write(`"`)
		e.write(member.Name)
		e.write(`":`)
		if member.HoldsJSON {
			e.json(field.String())
		} else {
			e.value(field)
		}
		e.write(",")
	}
	e.closeWith('}')
}

func (e *encoder) json(json string) {
	switch {
	case json == "":
		e.write("null")
	case e.compact:
		// It cannot fail: core gives only JSON that it has parsed.
		e.out, _ = jsontext.AppendFormat(e.out, json, jsontext.AllowDuplicateNames(true), jsontext.PreserveRawStrings(true))
	default:
		e.write(json)
	}
}
