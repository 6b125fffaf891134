package printout

import (
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// usersOwn is the type of everything inside metadata and data, where no name is changed.
var usersOwn = &model.Type{Kind: model.Any}

func isUsersOwn(t *model.Type) bool {
	return t != nil && (t.Kind == model.Any || t.Kind == model.Struct)
}

// value writes a node of a literal. Where its type is nil, objects are told by their members.
func (w *writer) value(i int, t *model.Type) {
	i = w.unwrapped(i)
	switch place := w.nodes[i].span; w.nodes[i].kind {
	case dict, record:
		w.object(i, t)
	case list:
		w.list(i, t)
	case str:
		w.putString(place, w.content(i))
	case bytesLiteral:
		w.putBytes(place, text.Bytes(w.content(i)))
	case buffer:
		digits := strings.Trim(strings.TrimPrefix(w.raw(i), bufferOpening), ">")
		content, _ := hex.DecodeString(strings.ReplaceAll(digits, " ", "")) // as much as is hex
		w.putBytes(place, content)
	case word:
		w.word(i, t)
	case null, undefined:
		w.put(place, "null")
	case datetime:
		w.putString(place, w.datetime(i))
	default:
		w.unknownValue(i, t)
	}
}

// unwrapped returns the value inside any wrappers, of which a RootModel is one.
func (w *writer) unwrapped(i int) int {
	for w.nodes[i].kind == wrapper || w.nodes[i].kind == record && w.hasOneChild(i) && w.name(i+1) == rootField {
		for child := range w.children(i) {
			i = child
		}
	}
	return i
}

func (w *writer) list(i int, t *model.Type) {
	var itemType *model.Type
	switch {
	case isUsersOwn(t):
		itemType = usersOwn
	case t != nil && t.Kind == model.Bytes:
		w.byteList(i, t)
		return
	case t != nil:
		itemType = t.Elem
	}
	offset := w.open(i, "[")
	for item := range w.children(i) {
		if w.nodes[item].kind == gap {
			w.unknown = append(w.unknown, offset)
			continue
		}
		w.value(item, itemType)
		w.endEntry()
	}
	w.close(i, "]")
}

// byteList writes a Uint8Array.
func (w *writer) byteList(i int, t *model.Type) {
	var content []byte
	for item := range w.children(i) {
		b, err := strconv.ParseUint(w.raw(item), 10, 8)
		if err != nil {
			w.unknownValue(i, t)
			return
		}
		content = append(content, byte(b))
	}
	w.putBytes(w.nodes[i].span, content)
}

func (w *writer) object(i int, t *model.Type) {
	offset := w.open(i, "{")
	switch nameNode, valueNode := w.chosenCase(i); {
	case isUsersOwn(t):
		w.entries(i, offset, usersOwn)
	case t != nil && t.Kind == model.Map:
		w.entries(i, offset, t.Elem)
	case t != nil && t.Kind == model.Object:
		w.members(i, offset, shapeOf(t.Message))
	case nameNode >= 0:
		w.member(w.nodes[nameNode].span, w.content(nameNode), valueNode, ownerOf(w.content(nameNode)))
	default:
		w.members(i, offset, w.bestShape(i))
	}
	w.close(i, "}")
}

// entries writes the members of an object whose names are the user's.
func (w *writer) entries(object, offset int, t *model.Type) {
	for i := range w.children(object) {
		switch {
		case w.nodes[i].name.to == 0:
			w.unknown = append(w.unknown, offset)
		case w.nodes[i].kind != undefined:
			w.putName(w.nodes[i].name, w.name(i))
			w.value(i, t)
			w.endEntry()
		}
	}
}

// oneOfNames are the members in which the JavaScript SDK holds a choice.
var oneOfNames = []string{"payload", "content", "scheme", "flow"}

// members writes the members of an A2A object.
func (w *writer) members(object, offset int, s *shape) {
	for i := range w.children(object) {
		name := w.name(i)
		switch nameNode, valueNode := w.chosenCase(i); {
		case w.nodes[i].name.to == 0, w.raw(i) == "[Object]" && slices.Contains(oneOfNames, name):
			w.unknown = append(w.unknown, offset)
		case nameNode >= 0:
			w.member(w.nodes[nameNode].span, w.content(nameNode), valueNode, s)
		case w.nodes[object].kind == record && s.field(name) == nil:
			w.member(w.nodes[i].name, camelCase(name), i, s)
		default:
			w.member(w.nodes[i].name, name, i, s)
		}
	}
}

func (w *writer) member(place span, name string, value int, s *shape) {
	field := s.field(name)
	if w.isUnset(value, field) {
		return
	}
	var t *model.Type
	if field != nil {
		name, t = field.Name, field.Type
	}
	// An envelope's type does not say what it carries.
	if name == "result" || name == "params" && t != nil && t.Kind == model.Any {
		t = nil
	}
	w.putName(place, name)
	w.value(value, t)
	w.endEntry()
}

// isUnset reports whether a value only shows that its field has none, so that JSON leaves it out.
func (w *writer) isUnset(i int, field *model.Field) bool {
	switch k := w.nodes[i].kind; {
	case k == undefined:
		return true
	case k == null:
		return field == nil || field.Type.Kind != model.Any || !field.Is(model.Required|model.OneOf)
	case w.notation != Node || field == nil || field.Is(model.Required|model.OneOf|model.Explicit):
		return false
	}
	// The JavaScript SDK fills every field with protobuf's default.
	raw := w.raw(i)
	return raw == "''" || raw == "[]" || raw == "0"
}

// chosenCase returns the two members of the JavaScript SDK's { $case: 'text', value: 'Hi' }, or -1.
func (w *writer) chosenCase(i int) (nameNode, valueNode int) {
	if w.nodes[i].kind != dict || w.isEmpty(i) || w.nodes[i+1].kind != str || w.name(i+1) != "$case" {
		return -1, -1
	}
	valueNode = w.child(i, "value")
	if valueNode < 0 {
		return -1, -1
	}
	return i + 1, valueNode
}
