// Package schema exports the 1.0 model as JSON Schema, for editors and other validators.
package schema

import (
	"math"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Of returns the schema of a type. It is draft-07 without formats, which every validator takes as it
// is, and has no references, since no type holds itself. Unknown members are allowed, as in A2A.
func Of(m *model.Message, lang say.Lang) string {
	return jsonout.Indent(jsonout.Build(func(w *jsonout.Writer) {
		w.Name("$schema").String("http://json-schema.org/draft-07/schema#")
		writer{w, lang}.value(model.ObjectOf(m), model.Required)
	})) + "\n"
}

type writer struct {
	*jsonout.Writer
	lang say.Lang
}

var jsonTypes = map[model.Kind]string{
	model.String: "string", model.Bytes: "string", model.Timestamp: "string", model.Enumeration: "string",
	model.Bool: "boolean", model.Int32: "integer", model.List: "array",
	model.Object: "object", model.Map: "object", model.Struct: "object",
}

// value writes the keywords for a value of a type, held by a field with these flags.
func (w writer) value(t *model.Type, flags model.Flags) {
	if t.Kind == model.Any {
		return
	}
	nullable := flags&(model.Required|model.OneOf) == 0
	filled := flags&(model.Required|model.MayBeEmpty) == model.Required
	if nullable {
		w.Name("type").Strings([]string{jsonTypes[t.Kind], "null"})
	} else {
		w.Name("type").String(jsonTypes[t.Kind])
	}
	switch t.Kind {
	case model.Object:
		w.message(t.Message)
	case model.Map:
		w.Name("additionalProperties").Object(func() { w.value(t.Elem, model.Required|model.MayBeEmpty) })
	case model.List:
		if filled {
			w.Name("minItems").Int(1)
		} else {
			flags = model.Required | model.MayBeEmpty
		}
		w.Name("items").Object(func() { w.value(t.Elem, flags) })
	case model.Enumeration:
		w.enum(t.Enum, nullable)
	case model.Int32:
		w.bounds(t.Format)
	case model.Timestamp:
		w.Name("pattern").String(`^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?Z)?$`)
	case model.String:
		if filled {
			w.Name("pattern").String(`\S`)
		}
		if t.Format == model.Binding {
			w.Name("examples").Strings(model.CoreBindings)
		}
	default:
	}
}

func (w writer) message(m *model.Message) {
	w.Name("title").String(m.Name)
	w.Name("properties").Object(func() {
		for _, field := range m.Fields {
			w.Name(field.Name).Object(func() {
				w.Name("description").String(field.Help.In(w.lang))
				w.value(field.Type, field.Flags)
			})
		}
	})
	if m.RequiredSet != 0 {
		w.Name("required").Strings(m.Names(m.RequiredSet))
	}
	if m.OneOfSet != 0 {
		jsonout.Objects(w.Name("oneOf"), m.Names(m.OneOfSet), func(name *string) { w.Name("required").Strings([]string{*name}) })
	}
}

func (w writer) enum(e *model.Enum, nullable bool) {
	w.Name("enum").Array(func() {
		for _, value := range e.Values {
			// A task's state may be unknown, but a message always has a sender.
			if e != model.Role || !strings.HasSuffix(value, "_UNSPECIFIED") {
				w.String(value)
			}
		}
		if nullable {
			w.Null()
		}
	})
}

func (w writer) bounds(format model.Format) {
	least, most := 0, math.MaxInt32
	if format == model.PageSize {
		least, most = 1, 100
	}
	w.Name("minimum").Int(least)
	w.Name("maximum").Int(most)
}
