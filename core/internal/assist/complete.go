package assist

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Completion is one thing that can be typed at the caret.
type Completion struct {
	Label string
	// Insert replaces the span of the list. Cursor is the byte within it where the caret goes.
	Insert string
	Cursor int
	// Member tells a member's name from a value.
	Member       bool
	Detail, Help string
	Required     bool
}

// Complete returns what can be typed at the caret, and the span that it replaces.
func Complete(q Query) (text.Span, []Completion) {
	p := locate(q, completing)
	if p == nil {
		return text.Span{From: q.At, To: q.At}, nil
	}
	rest := q.Text[text.SkipSpace(q.Text, p.token.To):]
	items := p.values(q.Lang)
	if p.onName {
		items = p.names(q.Lang, strings.HasPrefix(rest, ":"))
	}
	for i := range items {
		if strings.HasPrefix(rest, `"`) {
			items[i].Insert += ","
		}
	}
	return p.token.Span, items
}

// names lists the members that the object lacks, the required ones first.
func (p *place) names(lang say.Lang, hasValue bool) []Completion {
	var items []Completion
	for _, field := range p.candidates() {
		if present := p.parent.Get(field.Name); present.Exists() && present != p.entry {
			continue
		}
		item := Completion{
			Label: field.Name, Insert: jsonout.Quote(field.Name), Member: true,
			Detail: describe(field.Type), Help: field.Help.In(lang), Required: field.Is(model.Required),
		}
		item.Cursor = len(item.Insert)
		if !hasValue {
			before, after := blank(field.Type)
			item.Insert += ": " + before + after
			item.Cursor = len(item.Insert) - len(after)
		}
		items = append(items, item)
	}
	text.SortFunc(items, func(a, b Completion) int { return rank(a) - rank(b) })
	return items
}

func rank(c Completion) int {
	if c.Required {
		return 0
	}
	return 1
}

var declaredScheme = say.T("A scheme that this card declares.", "此名片声明的安全方案。")

func (p *place) candidates() []model.Field {
	if p.holder.Kind == model.Object {
		chosen := slices.ContainsFunc(p.owner.Names(p.owner.OneOfSet), func(name string) bool {
			return p.parent.Get(name).Exists() && p.parent.Get(name) != p.entry
		})
		return slices.DeleteFunc(slices.Clone(p.owner.Fields), func(f model.Field) bool { return chosen && f.Is(model.OneOf) })
	}
	const mostSchemes = 200
	var schemes []model.Field
	for name := range p.card.Get("securitySchemes").Members() {
		if (p.field.Name == "schemes" || p.field.Name == "security") && len(schemes) < mostSchemes {
			schemes = append(schemes, model.Field{Name: name, Type: p.holder.Elem, Help: declaredScheme})
		}
	}
	return schemes
}

// blank returns a value to fill in, as the text before and after the caret.
func blank(t *model.Type) (before, after string) {
	switch t.Kind {
	case model.Object, model.Map, model.Struct:
		return "{", "}"
	case model.List:
		return "[", "]"
	case model.Bool:
		return "true", ""
	case model.Int32, model.Any:
		return "", ""
	default:
		if t.Enum != nil && len(t.Enum.Values) == 1 {
			return jsonout.Quote(t.Enum.Values[0]), ""
		}
		return `"`, `"`
	}
}
