package wire

import (
	"reflect"
	"slices"
	"strconv"
	"sync"

	"github.com/goccy/go-json/jsontext"
)

// Append appends a value's JSON. Members that hold JSON keep their white space.
func Append(out []byte, value any) []byte {
	e := encoder{out: out}
	e.value(reflect.ValueOf(value))
	return e.out
}

// WriteLine is Append for a reader that takes one value from each line. It hands the line over in
// pieces that end between values, so that a long one is never held whole. It returns the buffer for reuse.
func WriteLine(buffer []byte, value any, write func(piece []byte)) []byte {
	e := encoder{out: buffer[:0], sink: write}
	e.value(reflect.ValueOf(value))
	e.write("\n")
	write(e.out)
	return e.out
}

type encoder struct {
	out []byte
	// sink takes the pieces of a line, and is nil if the JSON is only appended.
	sink func([]byte)
}

// writer writes the values of one type. It is made once, so that no value's type is examined again.
type writer func(*encoder, reflect.Value)

var writersByType sync.Map

func (e *encoder) value(v reflect.Value) {
	if !v.IsValid() {
		e.write("null")
		return
	}
	write, known := writersByType.Load(v.Type())
	if !known {
		write = writerOf(v.Type())
		writersByType.Store(v.Type(), write)
	}
	write.(writer)(e, v)
}

func writerOf(t reflect.Type) writer {
	switch t.Kind() {
	case reflect.Pointer, reflect.Interface:
		return func(e *encoder, v reflect.Value) { e.value(v.Elem()) }
	case reflect.String:
		return func(e *encoder, v reflect.Value) { e.text(v.String()) }
	case reflect.Bool:
		return func(e *encoder, v reflect.Value) { e.out = strconv.AppendBool(e.out, v.Bool()) }
	case reflect.Int, reflect.Int32, reflect.Int64:
		return func(e *encoder, v reflect.Value) { e.out = strconv.AppendInt(e.out, v.Int(), 10) }
	case reflect.Float64:
		return func(e *encoder, v reflect.Value) { e.out = strconv.AppendFloat(e.out, v.Float(), 'f', -1, 64) }
	case reflect.Struct:
		return objectWriter(Members(t))
	case reflect.Map:
		return (*encoder).entries
	case reflect.Slice, reflect.Array:
		return listWriter(t)
	default:
		panic("wire: no JSON form for " + t.String())
	}
}

func (e *encoder) write(s string) { e.out = append(e.out, s...) }

func (e *encoder) text(s string) {
	e.out, _ = jsontext.AppendQuote(e.out, s) // invalid UTF-8 is still written, as U+FFFD
}

func (e *encoder) flushIfLong() {
	const long = 32 << 10
	if e.sink != nil && len(e.out) > long {
		e.sink(e.out)
		e.out = e.out[:0]
	}
}

// closeWith ends a container in which every entry is followed by a comma.
func (e *encoder) closeWith(closer byte) {
	if last := len(e.out) - 1; e.out[last] == ',' {
		e.out = e.out[:last]
	}
	e.out = append(e.out, closer)
}

func listWriter(t reflect.Type) writer {
	if IsText(t) {
		return func(e *encoder, v reflect.Value) { e.text(string(v.Bytes())) }
	}
	writeItem := writerOf(t.Elem())
	return func(e *encoder, list reflect.Value) {
		e.out = append(e.out, '[')
		for i := range list.Len() {
			writeItem(e, list.Index(i))
			e.flushIfLong()
			e.out = append(e.out, ',')
		}
		e.closeWith(']')
	}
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

func objectWriter(members []Member) writer {
	keys, writers := make([]string, len(members)), make([]writer, len(members))
	for i, member := range members {
		keys[i], writers[i] = `"`+member.Name+`":`, writerOf(member.Type)
		if member.HoldsJSON {
			writers[i] = (*encoder).json
		}
	}
	return func(e *encoder, object reflect.Value) {
		e.out = append(e.out, '{')
		for i := range members {
			field := object.FieldByIndex(members[i].Index)
			if members[i].Optional && field.IsZero() {
				continue
			}
			e.write(keys[i])
			writers[i](e, field)
			e.out = append(e.out, ',')
		}
		e.closeWith('}')
	}
}

func (e *encoder) json(v reflect.Value) {
	switch json := v.String(); {
	case json == "":
		e.write("null")
	case e.sink != nil:
		// It cannot fail: core gives only JSON that it has parsed.
		e.out, _ = jsontext.AppendFormat(e.out, json, jsontext.AllowDuplicateNames(true), jsontext.PreserveRawStrings(true))
	default:
		e.write(json)
	}
}
