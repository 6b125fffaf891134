package signature

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// mostUncovered bounds the list of unsigned members, as a report's findings are bounded.
const mostUncovered = 1000

// payload is a card in one form.
type payload struct {
	form      *form
	text      string
	uncovered []string
}

// payloads returns the forms of a card that differ, the specification's first. The card repeats no name.
func payloads(card tree.Value) []*payload {
	var distinct []*payload
	for _, f := range forms {
		if f.pydantic && card.Get("supportedInterfaces").Exists() {
			continue
		}
		built := buildPayload(card, f)
		if !slices.ContainsFunc(distinct, func(earlier *payload) bool { return earlier.text == built.text }) {
			distinct = append(distinct, built)
		}
	}
	return distinct
}

func buildPayload(card tree.Value, f *form) *payload {
	w := payloadWriter{form: f, card: card, out: make(jsontext.Value, 0, len(card.Raw()))}
	cardType := model.AgentCard
	if f.pydantic {
		cardType = model.OldCard
	}
	w.value(card, model.ObjectOf(cardType))
	// Neither can fail, since the text is made of parsed values.
	if f.asciiOnly {
		// Python signs a number as it serves it, so its spelling stays.
		_ = w.out.Canonicalize(jsontext.CanonicalizeRawInts(false), jsontext.CanonicalizeRawFloats(false))
		w.out = escapeAsPython(w.out)
	} else {
		_ = w.out.Canonicalize()
	}
	p := &payload{form: f, text: text.View(w.out)}
	for _, v := range w.unsigned[:min(len(w.unsigned), mostUncovered)] {
		p.uncovered = append(p.uncovered, card.PointerTo(v))
	}
	return p
}

func escapeAsPython(json []byte) []byte {
	escaped := make([]byte, 0, len(json))
	for _, r := range text.View(json) {
		if r < unicode.MaxASCII {
			escaped = append(escaped, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}

type payloadWriter struct {
	form *form
	card tree.Value
	out  jsontext.Value
	// unsigned lists the outermost values that the specification's form has and this one lacks.
	unsigned []tree.Value
}

var freeForm = &model.Type{Kind: model.Any}

// value writes v and returns whether it holds anything but null and empty values.
func (w *payloadWriter) value(v tree.Value, t *model.Type) bool {
	raw := v.Raw()
	if v.Kind() < tree.Array {
		w.out = append(w.out, raw...)
		return raw != "null" && raw != `""`
	}
	w.out = append(w.out, raw[0])
	start := len(w.out)
	for name, member := range v.Members() {
		if inner := w.memberType(v, t, name, member); inner != nil {
			w.entry(member, inner, start)
		}
	}
	for item := range v.Items() {
		w.entry(item, elem(t, model.List), start)
	}
	filled := len(w.out) > start
	w.out = append(w.out, raw[len(raw)-1])
	return filled
}

// entry writes a member or item of the container whose content begins at start.
func (w *payloadWriter) entry(v tree.Value, t *model.Type, start int) {
	written, unsigned := len(w.out), len(w.unsigned)
	if written > start {
		w.out = append(w.out, ',')
	}
	if key := v.Key(); key.Exists() {
		w.out = append(append(w.out, key.Raw()...), ':')
	}
	filled := w.value(v, t)
	if !filled && w.form.prunes {
		w.out = w.out[:written]
		w.unsigned = append(w.unsigned[:unsigned], v)
	}
}

// memberType returns the type of a member, or nil if the form leaves it out.
func (w *payloadWriter) memberType(object tree.Value, t *model.Type, name string, member tree.Value) *model.Type {
	if object == w.card && name == "signatures" {
		return nil
	}
	if t.Kind != model.Object {
		return elem(t, model.Map)
	}
	field := fieldOf(t.Message, object, name)
	switch {
	case field != nil && !w.form.keepsDefaults && isDefault(member, field):
		return nil
	case field == nil && w.form.prunes,
		w.form.dropsSchemes && name == "securitySchemes",
		w.form.pydantic && isPydanticDefault(name, member):
		w.unsigned = append(w.unsigned, member)
		return nil
	case field == nil:
		return freeForm
	}
	return field.Type
}

func fieldOf(m *model.Message, object tree.Value, name string) *model.Field {
	if m.Variants != nil {
		m = m.Variant(object.Get(m.Tag).Str())
	}
	if m == nil || name == "" {
		return nil
	}
	return m.Field(name)
}

// elem returns what a list or map holds. A value in the wrong shape is signed as it stands.
func elem(t *model.Type, container model.Kind) *model.Type {
	if t.Kind == container {
		return t.Elem
	}
	return freeForm
}

// isDefault reports whether section 8.4.1 of the specification removes a member.
func isDefault(v tree.Value, field *model.Field) bool {
	if !v.IsSet() {
		return true
	}
	if field.Is(model.Required | model.Explicit) {
		return false
	}
	switch field.Type.Kind {
	case model.String, model.Enumeration:
		return v.Raw() == `""`
	case model.Bool:
		return v.Raw() == "false"
	case model.List:
		return v.Kind() == tree.Array && v.IsEmpty()
	case model.Map:
		return v.Kind() == tree.Object && v.IsEmpty()
	default:
		return false
	}
}

// isPydanticDefault takes a known member of a 0.3 card, where only a security scheme has a type.
func isPydanticDefault(name string, v tree.Value) bool {
	return name == "type" ||
		name == "protocolVersion" && v.Str() == "0.3.0" ||
		name == "preferredTransport" && v.Str() == model.JSONRPC
}
