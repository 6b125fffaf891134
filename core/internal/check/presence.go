package check

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var missingMember = rule.Declare(rule.Rule{
	ID: "missing-member", Severity: rule.Error, Spec: "5.7",
	Title: say.T("Required member missing", "缺少必填成员"),
	Why:   say.T("A receiver may refuse an object that lacks a required member. A null counts as absent.", "接收方可以拒绝缺少必填成员的对象。null 视同缺失。"),
	Bad:   rule.Vary(rule.ValidMessage, `"messageId": "M-1", `, ""), Good: rule.Show(rule.ValidMessage),
})

var emptyValue = rule.Declare(rule.Rule{
	ID: "empty-value", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.7",
	Title: say.T("Required value empty", "必填值为空"),
	Why: say.T("In protobuf an empty string or list is the same as none, so a required one must hold something.",
		"在 protobuf 中，空字符串或空数组等同于未设置，因此必填项必须有内容。"),
	Bad: rule.Vary(rule.ValidCard, `["refund"]`, "[]"), Good: rule.Show(rule.ValidCard),
})

func flowExample(flows string) rule.Example {
	return rule.CardWith(`"securitySchemes": {"login": {"oauth2SecurityScheme": {"flows": {` + flows + `}}}}`)
}

var missingScopes = rule.Declare(rule.Rule{
	ID: "missing-scopes", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.5.7",
	Title: say.T("OAuth flow without scopes", "OAuth 流程缺少 scopes"),
	Why: say.T("The member is required, but ProtoJSON leaves an empty map out, so SDKs write cards without it. A strict reader may refuse them.",
		"该成员是必填的，但 ProtoJSON 会省略空映射，所以 SDK 写出的名片可能没有它。严格的读取方可能拒绝。"),
	Bad:  flowExample(`"clientCredentials": {"tokenUrl": "https://id.example/token"}`),
	Good: flowExample(`"clientCredentials": {"tokenUrl": "https://id.example/token", "scopes": {}}`),
})

var notExactlyOne = rule.Declare(rule.Rule{
	ID: "not-exactly-one", Severity: rule.Error, Spec: "4.1.6",
	Title: say.T("Needs exactly one of several members", "必须恰好包含其中一个成员"),
	Why: say.T("A part, a security scheme, a set of OAuth flows, an event and a response each hold one alternative. The member's name says which.",
		"内容块、安全方案、OAuth 流程、事件和响应都只能包含一种取值，由成员名表明是哪一种。"),
	Bad:  rule.Vary(rule.ValidMessage, `"Hello"`, `"Hello", "url": "https://files.example/a.pdf"`),
	Good: rule.Vary(rule.ValidMessage, `"Hello"`, `"Hello"}, {"url": "https://files.example/a.pdf"`),
})

var nullMember = rule.Declare(rule.Rule{
	ID: "null-member", Severity: rule.Error, Versions: model.Before(model.V1),
	Title: say.T("null in 0.3", "0.3 中出现 null"),
	Why: say.T("The 0.3 schema has no null for an optional member; it is left out instead. In Python, dump with exclude_none=True.",
		"0.3 的 schema 不允许可选成员为 null，应当直接省略。在 Python 中请用 exclude_none=True 导出。"),
	Bad: rule.Vary(rule.OldMessage, `"role"`, `"taskId": null, "role"`), Good: rule.Show(rule.OldMessage),
})

var nullDataPart = rule.Declare(rule.Rule{
	ID: "null-data", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.1.6",
	Title: say.T("Data part that is null", "data 内容块为 null"),
	Why:   say.T("The protocol allows it, but the Go SDK refuses such a part and the JS SDK empties it.", "协议允许这样写，但 Go SDK 会拒绝该内容块，JS SDK 会把它变成空内容块。"),
	Bad:   rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": null`), Good: rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": {}`),
})

func (c *checker) missing(object tree.Value, m *model.Message, set uint32) {
	for i := range m.Fields {
		if set&(1<<i) != 0 {
			c.missingField(object, m, &m.Fields[i])
		}
	}
}

func (c *checker) missingField(object tree.Value, m *model.Message, f *model.Field) {
	r, null := missingMember, object.Get(f.Name)
	if f.Name == "scopes" && m.Version == model.V1 {
		r = missingScopes
	}
	var finding *rule.Finding
	switch {
	case null.Exists():
		finding = c.pass.For(r).At(null, say.T("%q is required, and null counts as absent. Write %s.", "%q 是必填的，null 视同缺失。请写%s。"), f.Name, spaced(f.Type.Describe()))
	case f.Name == "kind":
		finding = c.pass.For(r).Missing(object, f.Name, say.T(`In 0.3 this object needs "kind": %q. Only 1.0 does without it.`, `在 0.3 中此对象需要 "kind": %q，只有 1.0 才不需要。`), m.TagValue())
	case f.Name == "protocolVersion" && m == model.OldCard:
		finding = c.pass.For(r).Missing(object, f.Name, say.T(`The card has no "protocolVersion", like those from before 0.3. If the server speaks 0.3, add "0.3.0".`,
			`名片没有 "protocolVersion"，与 0.3 之前的名片一样。如果服务端支持 0.3，请添加 "0.3.0"。`))
	default:
		finding = c.pass.For(r).Missing(object, f.Name, say.T("%s has no %q. Add it: %s", "%s 缺少 %q，请添加：%s"), m.Name, f.Name, clause(f.Help))
	}
	settled := f.Type.Enum != nil && len(f.Type.Enum.Values) == 1 || r == missingScopes || null.Exists() && f.Is(model.MayBeEmpty)
	if c.section(finding) == nil || c.forFixing() && !settled || f.Type.Kind == model.Any {
		return
	}
	edit := object.Prepend(f.Name, f.Placeholder())
	if null.Exists() {
		edit = null.Replace(f.Placeholder())
	}
	finding.FixSafeIf(settled, rule.Add.With(f.Name), edit)
}

// clause lets a sentence follow a colon, unless it begins with a name in capitals.
func clause(t say.Text) say.Text {
	if second := t.En[1]; second < 'A' || second > 'Z' {
		t.En = strings.ToLower(t.En[:1]) + t.En[1:]
	}
	return t
}

// spaced sets Latin text off from the Chinese before it.
func spaced(t say.Text) say.Text {
	if t.Zh != "" && t.Zh[0] < 0x80 {
		t.Zh = " " + t.Zh
	}
	return t
}

func (c *checker) emptyList(v tree.Value, t *model.Type, f *model.Field) {
	if finding := c.pass.For(emptyValue).At(v, say.T("%q is empty. Give it at least one entry, such as %s.", "%q 为空。请至少添加一项，例如 %s。"), f.Name, t.Elem.Placeholder()); finding != nil {
		finding.UnsafeFix(say.T("Add an entry", "添加一项"), v.Replace(t.Placeholder()))
	}
}

func (c *checker) blank(v tree.Value, f *model.Field) {
	if v.Key().Exists() {
		c.pass.For(emptyValue).At(v, say.T("%q is blank, but is required. Fill it in: %s", "%q 是必填的，不能为空白。请填写：%s"), f.Name, clause(f.Help))
	} else {
		c.pass.For(emptyValue).At(v, say.T("This entry of %q is blank. Fill it in, or remove it.", "%q 的这一项是空白的。请填写或删除。"), f.Name)
	}
}

func (c *checker) notOneOf(object tree.Value, m *model.Message, present uint32) {
	if m == model.OldFile && present != 0 {
		return // the 0.3 schema lets a file have both
	}
	if c.pass.For(notExactlyOne).Wanted() < rule.Everything {
		c.pass.For(notExactlyOne).At(object, say.Text{})
		return
	}
	if present == 0 {
		c.section(c.pass.For(notExactlyOne).Whole(object, say.T("This %s holds nothing. Give it one of %s.", "这个 %s 没有内容。请提供以下其中之一：%s。"),
			m.Name, say.Or(m.Names(m.OneOfSet)...)))
		return
	}
	advice := say.T("Keep one.", "请只保留一个。")
	switch m {
	case model.Part:
		advice = say.T("Make a part for each.", "请拆成多个内容块。")
	case model.OAuthFlows:
		advice = say.T("0.3 allowed several flows; in 1.0, declare a scheme for each.", "0.3 允许多个流程；在 1.0 中请为每个流程各声明一个方案。")
	}
	c.section(c.pass.For(notExactlyOne).Whole(object, say.T("This %s has %s, but may hold only one of them. %s", "这个 %s 同时包含 %s，但只能有其中一个。%s"),
		m.Name, strings.Join(m.Names(present), " + "), advice))
}

func (c *checker) nullInOld(v tree.Value) {
	name := say.Quote(v.Key().Str())
	c.pass.For(nullMember).At(v, say.T("0.3 does not allow null for %s, though 1.0 does. Leave the member out.", "0.3 不允许 %s 为 null（1.0 允许）。请省略该成员。"), name).
		Fix(rule.Remove.With(name), v.Remove())
}

func (c *checker) nullData(v tree.Value) {
	c.pass.For(nullDataPart).At(v, say.T("A null data part is valid, but the Go SDK refuses it and the JS SDK empties it. Send {} or leave the part out.",
		"data 为 null 虽然合法，但 Go SDK 会拒绝，JS SDK 会把它变成空内容块。请发送 {} 或省略该内容块。")).
		UnsafeFix(rule.Write.With("{}"), v.Replace("{}"))
}
