package printout

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// message writes a block of protobuf text as ProtoJSON has it.
func (w *writer) message(block int, s *shape) {
	offset := w.open(block, "{")
	end := int(w.nodes[block].next)
	for i := block + 1; i < end; {
		if w.nodes[i].kind == gap {
			w.unknown = append(w.unknown, offset)
			i++
			continue
		}
		i = w.field(i, end, s)
	}
	if s != nil && s.message == model.ListTasksResponse {
		w.defaults(block)
	}
	w.close(block, "}")
}

// field writes the field at a node with all its repeats, and returns the node after them.
func (w *writer) field(first, end int, s *shape) int {
	name := w.name(first)
	after := int(w.nodes[first].next)
	for after < end && w.name(after) == name {
		after = int(w.nodes[after].next)
	}
	var t *model.Type
	if field := s.field(name); field != nil {
		name, t = field.Name, field.Type
	} else {
		name = camelCase(name)
	}
	w.putName(w.nodes[first].name, name)
	switch {
	case t != nil && t.Kind == model.Map:
		w.insert("{")
		w.mapEntries(first, after, t.Elem)
		w.insertCloser("}")
	case t != nil && t.Kind == model.List:
		w.repeated(first, after, t.Elem)
	case int(w.nodes[first].next) < after:
		w.repeated(first, after, t)
	default:
		w.fieldValue(first, t)
	}
	w.endEntry()
	return after
}

func (w *writer) repeated(first, after int, t *model.Type) {
	w.insert("[")
	for i := first; i < after; i = int(w.nodes[i].next) {
		w.fieldValue(i, t)
		w.endEntry()
	}
	w.insertCloser("]")
}

func (w *writer) insertCloser(bracket string) {
	w.separator = ""
	w.insert(bracket)
}

func (w *writer) mapEntries(first, after int, t *model.Type) {
	for i := first; i < after; i = int(w.nodes[i].next) {
		key, value := w.child(i, "key"), w.child(i, "value")
		if key < 0 && value < 0 {
			continue
		}
		// Some printers leave out an empty key or value.
		if key < 0 {
			w.putName(span{}, "")
		} else {
			w.putName(w.nodes[key].span, w.content(key))
		}
		if value < 0 {
			w.insert(`""`)
		} else {
			w.fieldValue(value, t)
		}
		w.endEntry()
	}
}

func (w *writer) fieldValue(i int, t *model.Type) {
	switch n := w.nodes[i]; {
	case n.kind == word:
		w.word(i, t)
	case n.kind == str && t != nil && t.Kind == model.Bytes:
		w.putBytes(n.span, text.Bytes(w.content(i)))
	case n.kind == str:
		w.putString(n.span, w.content(i))
	case n.kind != record:
		w.unknownValue(i, t)
	case t == nil:
		w.message(i, w.bestShape(i))
	case t.Kind == model.Object:
		w.message(i, shapeOf(t.Message))
	case t.Kind == model.Timestamp:
		w.putString(n.span, w.timestamp(i))
	case t.Kind == model.Struct:
		w.structValue(i)
	case t.Kind == model.Any:
		w.anyValue(i)
	default:
		w.message(i, nil)
	}
}

// structValue writes a google.protobuf.Struct.
func (w *writer) structValue(i int) {
	w.open(i, "{")
	w.mapEntries(i+1, int(w.nodes[i].next), usersOwn)
	w.close(i, "}")
}

// anyValue writes a google.protobuf.Value, whose one field says what kind it is.
func (w *writer) anyValue(i int) {
	if w.isEmpty(i) {
		w.put(w.nodes[i].span, "null")
		return
	}
	switch inner := i + 1; w.name(inner) {
	case "null_value":
		w.put(w.nodes[inner].span, "null")
	case "string_value", "number_value", "bool_value":
		w.fieldValue(inner, nil)
	case "struct_value":
		w.structValue(inner)
	case "list_value":
		w.repeated(inner+1, int(w.nodes[inner].next), usersOwn)
	case "data":
		// In 0.3, a part's data is a message around a Struct.
		w.open(i, "{")
		w.putName(w.nodes[inner].name, "data")
		w.structValue(inner)
		w.close(i, "}")
	default:
		w.message(i, nil)
	}
}

// defaults adds the required members of a task list that protobuf does not print when they are empty.
func (w *writer) defaults(block int) {
	empty := map[model.Kind]string{model.List: "[]", model.String: `""`, model.Int32: "0"}
	for _, field := range model.ListTasksResponse.Fields {
		if w.child(block, snakeCase(field.Name)) < 0 {
			w.putName(span{}, field.Name)
			w.insert(empty[field.Type.Kind])
			w.endEntry()
		}
	}
}
