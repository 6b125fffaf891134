// Package assist answers an editor's questions about text that may be half typed.
package assist

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Query is a caret in a text.
type Query struct {
	Text string
	// At is a byte offset.
	At int
	// As overrules detection; Hint only stands in where the text does not yet show a type.
	As, Hint *model.Message
	Version  model.Version
	Lang     say.Lang
}

// place is what the model says of the token at the caret.
type place struct {
	token   token
	version model.Version
	// card is the card around the caret, if there is one.
	card tree.Value
	// entry is the member or item with the token, in a parent of type holder.
	entry, parent tree.Value
	holder        *model.Type
	onName        bool
	// owner and field are the nearest member around the caret; holds is the type of the entry.
	owner *model.Message
	field *model.Field
	holds *model.Type
}

// purpose says what is asked at the caret.
type purpose int

const (
	explaining purpose = iota
	completing
)

// locate returns nil where the model has nothing to say, as inside a free-form value.
func locate(q Query, purpose purpose) *place {
	sketch := sketchAt(q.Text, q.At, purpose == completing)
	root := tree.Read(text.View(sketch.json))
	if !root.Exists() {
		return nil
	}
	if sketch.inEvent {
		q.Hint = model.StreamResponse
	}
	t, payload, version := documentType(root, q)
	p := &place{token: sketch.token, version: version, entry: root, holds: t}
	for p.entry.Span().From < sketch.mark && p.holds != nil {
		p.parent, p.holder = p.entry, p.holds
		p.entry = entryAt(p.parent, sketch.mark)
		if !p.enter(payload) {
			return nil
		}
	}
	if p.entry.Span().From < sketch.mark {
		return nil
	}
	p.onName = p.entry.Span().From > sketch.mark
	return p
}

func entryAt(parent tree.Value, mark int) tree.Value {
	for _, member := range parent.Members() {
		if mark < member.Span().To {
			return member
		}
	}
	for item := range parent.Items() {
		if mark < item.Span().To {
			return item
		}
	}
	return tree.Value{}
}

// enter finds the entry's type, and returns false if its parent is not what the model expects.
func (p *place) enter(payload *model.Type) bool {
	switch kind := p.parent.Kind(); {
	case p.holder.Kind == model.List && kind == tree.Array, p.holder.Kind == model.Map && kind == tree.Object:
		p.holds = p.holder.Elem
	case p.holder.Kind == model.Object && kind == tree.Object:
		p.owner = narrow(p.holder.Message, p.parent)
		if p.owner.Name == model.AgentCard.Name {
			p.card = p.parent
		}
		p.field = p.owner.Field(p.entry.Key().Str())
		p.holds = nil
		if p.field != nil {
			p.holds = p.field.Type
			if p.owner.Version == model.NoVersion && (p.field.Name == "params" || p.field.Name == "result") {
				p.holds = payload
			}
		}
	default:
		return false
	}
	return true
}

// narrow picks the variant of a 0.3 union that an object names. Until it names one, the union
// has only its tag to offer.
func narrow(m *model.Message, object tree.Value) *model.Message {
	if m.Variants == nil {
		return m
	}
	tags := &model.Enum{}
	for _, variant := range m.Variants {
		tags.Values = append(tags.Values, variant.TagValue())
	}
	narrowed := *cmp.Or(m.Variant(object.Get(m.Tag).Str()), &model.Message{
		Name: m.Name, Version: m.Version, Spec: m.Spec, Fields: m.Variants[0].Fields[:1],
	})
	narrowed.Fields = slices.Clone(narrowed.Fields)
	narrowed.Fields[0].Type = &model.Type{Kind: model.Enumeration, Enum: tags}
	return model.Unlisted(&narrowed)
}

// undecidedEnvelope is one that is not yet a request or a response.
var undecidedEnvelope = model.Unlisted(&model.Message{
	Name: "JSON-RPC", Spec: model.RPCRequest.Spec,
	Fields: slices.Concat(model.RPCRequest.Fields, model.RPCResponse.Fields[2:]),
})

// documentType returns the type of a document, that of its params or result, and its version.
func documentType(root tree.Value, q Query) (t, payload *model.Type, version model.Version) {
	m := guess(root, q.Hint)
	switch {
	case root.Get("jsonrpc").Exists() && !cmp.Or(root.Get("method"), root.Get("params"), root.Get("result"), root.Get("error")).Exists():
		return &model.Type{Kind: model.Object, Message: undecidedEnvelope}, nil, q.Version
	case m == model.RPCRequest:
		method, _ := identify.Method(root.Get("method").Str())
		if method == nil {
			return model.ObjectOf(m), nil, q.Version
		}
		return model.ObjectOf(m), model.ObjectOf(method.Params), q.Version
	case m == model.RPCResponse:
		result := root.Get("result")
		held := cmp.Or(q.As, guess(result, model.StreamResponse))
		if held == model.SendMessageRequest {
			held = model.StreamResponse
		}
		payload, version = inVersion(result, held, q.Version)
		return model.ObjectOf(m), payload, version
	}
	t, version = inVersion(root, cmp.Or(q.As, m), q.Version)
	return t, nil, version
}

// guess detects a type, but trusts the hint while the members fit it and tell little.
func guess(v tree.Value, hint *model.Message) *model.Message {
	detected, confidence := identify.Type(v)
	if detected == nil || confidence < identify.Certain && hint != nil && fits(v, hint) {
		return cmp.Or(hint, model.AgentCard)
	}
	return detected
}

func fits(v tree.Value, m *model.Message) bool {
	old := cmp.Or(m.In(model.V03), m)
	for name, member := range v.Members() {
		if member.IsSet() && m.Field(name) == nil && old.Field(name) == nil {
			return false
		}
	}
	return true
}

func inVersion(v tree.Value, m *model.Message, asked model.Version) (*model.Type, model.Version) {
	version := cmp.Or(asked, identify.Version(v, m), model.V1)
	// Parts that have no kind yet count for 1.0 in detection, but are only unfinished here.
	if asked == model.NoVersion && v.Get("kind").Exists() && !strings.Contains(v.Raw(), `"ROLE_`) && !strings.Contains(v.Raw(), `"TASK_STATE_`) {
		version = model.V03
	}
	return model.ObjectOf(cmp.Or(m.In(version), m)), version
}
