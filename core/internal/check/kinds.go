package check

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// WrongType is also for envelopes, whose id may have one of two types.
var WrongType = rule.Declare(rule.Rule{
	ID: "wrong-type", Severity: rule.Error, Spec: "5.6",
	Title: say.T("Value of the wrong type", "值的类型错误"),
	Why: say.T(`A strict client refuses the document. A lenient one may convert the value wrongly: the JS SDK takes the string "false" as true.`,
		`严格的客户端会拒绝该文档；宽松的客户端可能转换出错，例如 JS SDK 会把字符串 "false" 当作 true。`),
	Bad: rule.Vary(rule.ValidCard, "true", `"false"`), Good: rule.Vary(rule.ValidCard, "true", "false"),
	Run: rule.On{onMismatch(wrongKind, reportWrongKind)},
})

var kindNames = [...]say.Text{
	tree.Null: say.T("null", " null"), tree.Bool: say.T("a boolean", "布尔值"), tree.Number: say.T("a number", "数字"),
	tree.String: say.T("a string", "字符串"), tree.Array: say.T("a list", "数组"), tree.Object: say.T("an object", "对象"),
}

// KindName names a value's JSON type.
func KindName(v tree.Value) say.Text { return kindNames[v.Kind()] }

func reportWrongKind(p Pass, m mismatch) {
	v, t := m.Value, m.Type
	if p.Wanted() == rule.CountOnly {
		p.CountAt(v)
		return
	}
	converted, safe := p.conversion(v, t)
	if !p.acceptsDraft(converted, t, m.Field) {
		converted = ""
	}
	var finding *rule.Finding
	var title say.Text
	if p.Wanted() == rule.SafeFixes {
		finding = p.At(v, say.Text{})
	} else {
		shown := say.Clip(converted)
		if strings.ContainsAny(shown, "\r\n") {
			shown = say.Clip(jsonout.Compact(converted))
		}
		title = rule.Write.With(shown)
		finding = p.Cite(p.At(v, say.T("%s must be %s, not %s.%s", "%s应为%s，而不是%s。%s"),
			subjectOf(m), say.Spaced(t.Describe()), KindName(v), kindAdvice(v, t, shown)))
	}
	if converted != "" {
		finding.FixSafeIf(safe, title, v.Replace(converted))
	}
}

func subjectOf(m mismatch) say.Text {
	if key := m.Value.Key(); key.Exists() {
		name := say.Quote(key.Str())
		return say.T(name, name+" ")
	}
	if m.Field.Name != "" {
		return say.T("Each entry of %q", "%q 的每一项").With(m.Field.Name)
	}
	return say.T("This value", "这个值")
}

func kindAdvice(v tree.Value, t *model.Type, converted string) say.Text {
	switch {
	case t.Kind == model.Bool && v.Str() != "" && converted == "false":
		return say.T(" The JS SDK takes any such string as true. Write false, without quotes.", "JS SDK 会把这样的字符串当作 true。请写 false，不加引号。")
	case t.Kind == model.Bool && v.Str() != "" && converted != "":
		return say.T(" Write true, without quotes.", "请写 true，不加引号。")
	case t.Kind == model.Object && t.Message.Name == model.AgentCapabilities.Name && !v.IsEmpty():
		return say.T(` It holds switches, as in {"streaming": true}; what the agent can do goes in "skills".`, `它存放开关，如 {"streaming": true}；智能体能做的事应写在 "skills" 中。`)
	case converted != "" && len(converted) < 60:
		return say.T(" Write %s.", "请写成 %s。").With(converted)
	case t.Kind == model.Object:
		return say.T(" For example: %s", "例如：%s").With(t.Placeholder())
	}
	return say.Text{}
}

// conversion returns the value rewritten as type t, if there is an evident way, and whether that
// surely keeps its meaning.
func (s *scope) conversion(v tree.Value, t *model.Type) (json string, safe bool) {
	kind, raw, content := v.Kind(), v.Raw(), v.Str()
	switch t.Kind {
	case model.Bool:
		word := strings.ToLower(strings.Trim(raw, `"`))
		if meant, ok := map[string]string{"true": "true", "yes": "true", "1": "true", "false": "false", "no": "false", "0": "false"}[word]; ok {
			return meant, meant == word
		}
	case model.String, model.Enumeration:
		if kind == tree.Number {
			return strconv.Quote(raw), true
		}
		if kind == tree.Array && v.First().Kind() == tree.String && v.Key().Exists() {
			return v.First().Raw(), false
		}
		if kind == tree.Object && t.Kind == model.String && !v.Key().Exists() {
			return jsonout.Quote(jsonout.Compact(raw)), false
		}
	case model.Int32:
		return content, true
	case model.List:
		if kind == tree.Null {
			return "[]", true
		}
		if !strings.Contains(content, ",") {
			return "[" + raw + "]", true
		}
		var items []string
		for item := range strings.SplitSeq(content, ",") {
			items = append(items, jsonout.Quote(strings.TrimSpace(item)))
		}
		return "[" + strings.Join(items, ", ") + "]", false
	case model.Map, model.Struct:
		if kind == tree.Array && v.IsEmpty() {
			return "{}", true
		}
		return content, false
	case model.Object:
		return s.objectFrom(v, t.Message)
	case model.Bytes, model.Timestamp, model.Any:
	}
	return "", false
}

func (s *scope) objectFrom(v tree.Value, m *model.Message) (json string, safe bool) {
	switch {
	case v.Kind() == tree.Null && m.Is(model.StringList):
		return `{"list": []}`, true
	case v.Kind() == tree.String && m.Canonical == model.AgentSkill:
		return skillNamed(v), false
	case v.Kind() == tree.String && m.Is(model.AgentInterface):
		return s.card.interfaceNamed(v.Str()), false
	case v.Kind() == tree.String && (m.Is(model.Part) || m == model.ProtoPart):
		return `{"text": ` + v.Raw() + "}", true
	case v.Kind() == tree.String && m == model.OldPart:
		return `{"kind": "text", "text": ` + v.Raw() + "}", true
	case v.Kind() == tree.String && m.Name == model.TaskStatus.Name:
		state, likeness := m.Field("state").Type.Enum.Meant(v.Str())
		return `{"state": "` + state + `"}`, likeness == model.Respelt
	case v.Kind() == tree.Array && m.Name == model.AgentCapabilities.Name:
		var switches []string
		for item := range v.Items() {
			if i, likeness := m.Meant(item.Str()); likeness == model.Respelt && !strings.Contains(strings.Join(switches, ""), m.Fields[i].Name) {
				switches = append(switches, `"`+m.Fields[i].Name+`": true`)
			}
		}
		return "{" + strings.Join(switches, ", ") + "}", len(switches) == v.Len()
	case v.Kind() == tree.Array && v.Len() == 1:
		return v.First().Raw(), true
	}
	return v.Str(), true
}
