package signature

import (
	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// The payloads that signers really use, in the order in which they are tried.
const (
	formSpec     = "spec"
	formAsServed = "as-served"
	formPruned   = "pruned"
)

// mostUncovered bounds the list of unsigned members, as a report's findings are bounded.
const mostUncovered = 1000

// payload is a card in one form, canonical by RFC 8785.
type payload struct {
	form, text string
	uncovered  []string
}

// payloads returns the forms of a card that differ, the specification's first. The card repeats no name.
func payloads(card tree.Value) []*payload {
	var distinct []*payload
	for _, form := range []string{formSpec, formAsServed, formPruned} {
		p := buildPayload(card, form)
		if len(distinct) == 0 || p.text != distinct[0].text {
			distinct = append(distinct, p)
		}
	}
	return distinct
}

func buildPayload(card tree.Value, form string) *payload {
	w := payloadWriter{form: form, card: card, out: make(jsontext.Value, 0, len(card.Raw()))}
	w.value(card, model.ObjectOf(model.AgentCard))
	_ = w.out.Canonicalize() // cannot fail: it is made of parsed values
	p := &payload{form: form, text: string(w.out)}
	for _, v := range w.pruned[:min(len(w.pruned), mostUncovered)] {
		p.uncovered = append(p.uncovered, card.PointerTo(v))
	}
	return p
}

type payloadWriter struct {
	form string
	card tree.Value
	out  jsontext.Value
	// pruned lists the outermost values that the specification's form has and this one lacks.
	pruned []tree.Value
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
			w.entry(member, inner, len(w.out) > start)
		}
	}
	for item := range v.Items() {
		w.entry(item, elem(t, model.List), len(w.out) > start)
	}
	w.out = append(w.out, raw[len(raw)-1])
	return len(w.out) > start+1
}

func (w *payloadWriter) entry(v tree.Value, t *model.Type, comma bool) {
	written, pruned := len(w.out), len(w.pruned)
	if comma {
		w.out = append(w.out, ',')
	}
	if key := v.Key(); key.Exists() {
		w.out = append(append(w.out, key.Raw()...), ':')
	}
	if !w.value(v, t) && w.form == formPruned {
		w.out, w.pruned = w.out[:written], append(w.pruned[:pruned], v)
	}
}

// memberType returns the type of a member, or nil if the form leaves it out.
func (w *payloadWriter) memberType(object tree.Value, t *model.Type, name string, member tree.Value) *model.Type {
	if object == w.card && name == "signatures" {
		return nil
	}
	if t.Kind != model.Object || w.form == formAsServed {
		return elem(t, model.Map)
	}
	var field *model.Field
	if name != "" {
		field = t.Message.Field(name)
	}
	switch {
	case field == nil && w.form == formPruned:
		w.pruned = append(w.pruned, member)
		return nil
	case field == nil:
		return freeForm
	case !member.IsSet() || !field.Is(model.Required|model.Explicit) && isDefault(member, field.Type):
		return nil
	}
	return field.Type
}

// elem returns what a list or map holds. A value in the wrong shape is signed as it stands.
func elem(t *model.Type, container model.Kind) *model.Type {
	if t.Kind == container {
		return t.Elem
	}
	return freeForm
}

func isDefault(v tree.Value, t *model.Type) bool {
	switch t.Kind {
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
