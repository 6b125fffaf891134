package assist

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Help explains the member under the pointer.
type Help struct {
	text.Span
	// Title is such as AgentCard.skills, and Detail is its type.
	Title, Detail, Text string
	// Spec is the section of the specification.
	Spec string
}

var (
	isRequired = say.T("%s, required", "%s，必填")
	isOneOf    = say.T("%s, exactly one of %s", "%s，%s 中必须且只能有一个")
)

// Hover explains the name or value at an offset, or returns nil.
func Hover(q Query) *Help {
	p := locate(q, explaining)
	if p == nil || p.field == nil {
		return nil
	}
	t := p.field.Type
	if p.holder.Kind == model.Object && p.holds != nil {
		t = p.holds
	}
	detail := describe(t)
	if p.field.Is(model.Required) {
		detail = isRequired.In(q.Lang, detail)
	} else if p.field.Is(model.OneOf) && p.owner.OneOfSet != 0 {
		detail = isOneOf.In(q.Lang, detail, say.Or(p.owner.Names(p.owner.OneOfSet)...))
	}
	return &Help{p.token.Span, p.owner.Name + "." + p.field.Name, detail, p.field.Help.In(q.Lang), p.owner.Spec}
}

var kindNames = map[model.Kind]string{
	model.String: "string", model.Bool: "boolean", model.Int32: "integer", model.Bytes: "base64",
	model.Timestamp: "timestamp", model.Struct: "object", model.Any: "any",
}

// describe writes a type in a notation that needs no translation.
func describe(t *model.Type) string {
	switch t.Kind {
	case model.Object:
		return t.Message.Name
	case model.List:
		return describe(t.Elem) + "[]"
	case model.Map:
		return "map<string, " + describe(t.Elem) + ">"
	case model.Enumeration:
		if t.Enum.Name != "" {
			return t.Enum.Name
		}
		return strings.Join(t.Enum.Values, " | ")
	default:
		return kindNames[t.Kind]
	}
}
