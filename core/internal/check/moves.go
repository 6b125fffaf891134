package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

var _ = rule.Declare(rule.Rule{
	ID: "misplaced-member", Severity: rule.Error, Spec: "5.7",
	Title: say.T("Required member in the wrong place", "必填成员的位置有误"),
	Why: say.T("A receiver ignores the member where it is, and misses it where it belongs. A closing brace that comes too late is the usual cause.",
		"接收方会忽略写错位置的成员，进而认为正确的位置缺少它。常见原因是右花括号写得太晚。"),
	Bad:     rule.Vary(rule.ValidTask, `"id": "T-1", "contextId": "C-1", "status": {`, `"contextId": "C-1", "status": {"id": "T-1", `),
	Good:    rule.Show(rule.ValidTask),
	Refusal: model.InvalidParams,
	Run: rule.On{onMismatch(requiredTooDeep, func(p Pass, m mismatch) {
		reportTooDeep(p, m).Section(p.around.t.Spec)
	})},
})

func reportTooDeep(p Pass, m mismatch) *rule.Finding {
	name, holder := m.Field.Name, say.Quote(m.Object.Key().Str())
	finding := p.At(m.Value.Key(), say.T("%q belongs to the %s, beside %s and not inside it, where it is ignored. Move it out.",
		"%q 属于 %s，应与 %s 同级；写在其内部会被忽略。请把它移出来。"), name, p.around.t.Name, holder)
	if finding == nil {
		return nil
	}
	// Nothing else can be meant by a member without which the object around it is void.
	evident := m.Field.Is(model.Required) && p.accepts(m.Value, m.Field.Type, m.Field)
	return finding.FixSafeIf(evident, say.T("Move out of %s", "移出 %s").With(holder), upgrade.MoveOut(m.Value, m.Object, p.around.object)...)
}

func reportTooShallow(p Pass, m mismatch) {
	v, name, holder := m.Value, m.Value.Key().Str(), say.Quote(m.Object.Key().Str())
	finding := p.At(v.Key(), say.T("%s has no member %s, so it is ignored. It belongs inside %s, as %q, which holds %s.", "%s 没有 %s 这个成员，它会被忽略。它应以 %[4]q 为名放在 %[3]s 中，其值为%[5]s。"),
		p.Owner.Name, say.Quote(name), holder, m.Field.Name, say.Spaced(m.Field.Type.Describe()))
	if finding != nil && !m.Object.Find(m.Field.Name).Exists() && p.accepts(v, m.Field.Type, m.Field) {
		finding.FixSafeIf(name == draftExtendedCard, say.T("Move into %s", "移入 %s").With(holder), upgrade.MoveIn(v, m.Object, m.Field.Name)...)
	}
}

// draftExtendedCard is what the drafts of 1.0 called capabilities.extendedAgentCard.
const draftExtendedCard = "supportsExtendedAgentCard"

// diagnosePlace looks one level out and one level in for the place of a member that t lacks.
func (w *Walker) diagnosePlace(object, v tree.Value, t *model.Message) (mismatchKind, mismatch) {
	name := v.Key().Str()
	if f := w.placeAround(object, v); f != nil {
		m := mismatch{Value: v, Object: object, Field: f}
		if f.Is(model.Required) {
			return requiredTooDeep, m
		}
		return optionalTooDeep, m
	}
	if name == draftExtendedCard {
		name = "extendedAgentCard"
	}
	for i := range t.Fields {
		inner := t.Fields[i].Type.Message
		if inner == nil || inner.Field(name) == nil || inner.Field(name).Is(model.Required|model.OneOf) || name == "metadata" {
			continue
		}
		if holder := object.Get(t.Fields[i].Name); holder.Kind() == tree.Object {
			return tooShallow, mismatch{Value: v, Object: holder, Field: inner.Field(name)}
		}
	}
	return unknownName, mismatch{Value: v, Object: object}
}

// placeAround returns the field of the object around this one that a member would fill, or nil.
func (w *Walker) placeAround(object, v tree.Value) *model.Field {
	around, name := w.around, v.Key().Str()
	if around.t == nil {
		return nil
	}
	f := around.t.Field(name)
	if f == nil || v.Kind() != jsonKinds[f.Type.Kind] || around.object.Find(name).Exists() {
		return nil
	}
	// An item of a list or an entry of a map is too far from it.
	if around.object.Get(object.Key().Str()) != object {
		return nil
	}
	return f
}
