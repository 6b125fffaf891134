package check

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// MissingMember is also for an error's details, which the model leaves free-form.
var MissingMember = rule.Declare(rule.Rule{
	ID: "missing-member", Severity: rule.Error, Spec: "5.7",
	Title: say.T("Required member missing", "缺少必填成员"),
	Why:   say.T("A receiver may refuse an object that lacks a required member. A null counts as absent.", "接收方可以拒绝缺少必填成员的对象。null 视同缺失。"),
	Bad:   rule.Vary(rule.ValidMessage, `"messageId": "M-1", `, ""), Good: rule.Show(rule.ValidMessage),
	Refusal: model.InvalidParams,
	Run: rule.On{
		onMismatch(absentMember, func(p Pass, m mismatch) {
			if !isOmittedMap(p, m.Field) {
				reportAbsent(p, m)
			}
		}),
		onMismatch(missingTag, func(p Pass, m mismatch) {
			union := m.Type.Message
			p.Missing(m.Object, union.Tag, say.T("In 0.3 a %s says what it is in %q. Add it: %s.", "在 0.3 中，%s 要用 %q 标明类型。请添加：%s。"),
				union.Canonical.Name, union.Tag, strings.Join(quotedTags(union), ", ")).Section(union.Spec)
		}),
	},
})

var _ = rule.Declare(rule.Rule{
	ID: "missing-scopes", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.5.7",
	Title: say.T("OAuth flow without scopes", "OAuth 流程缺少 scopes"),
	Why: say.T("The member is required, but ProtoJSON leaves an empty map out, so the JS SDK writes cards without it. A strict reader may refuse them.",
		"该成员是必填的，但 ProtoJSON 会省略空映射，所以 JS SDK 写出的名片可能没有它。严格的读取方可能拒绝。"),
	Bad:  flowExample(`"clientCredentials": {"tokenUrl": "https://id.example/token"}`),
	Good: flowExample(`"clientCredentials": {"tokenUrl": "https://id.example/token", "scopes": {}}`),
	Run: rule.On{onMismatch(absentMember, func(p Pass, m mismatch) {
		if isOmittedMap(p, m.Field) {
			reportAbsent(p, m)
		}
	})},
})

func flowExample(flows string) *rule.Example {
	return rule.CardWith(`"securitySchemes": {"login": {"oauth2SecurityScheme": {"flows": {` + flows + `}}}}`)
}

// isOmittedMap reports whether ProtoJSON itself leaves the field out when it is empty.
func isOmittedMap(p Pass, f *model.Field) bool { return f.Name == "scopes" && p.Protocol.ProtoJSON }

func reportAbsent(p Pass, m mismatch) {
	object, f, t, wanted := m.Object, m.Field, p.Owner, p.Wanted()
	null := object.Get(f.Name)
	var finding *rule.Finding
	switch {
	case null.Exists() && t.Is(model.ListTasksResponse) && f.Name == "tasks":
		finding = p.At(null, say.T(`"tasks" is required, and null counts as absent. Write []. The Go SDK's in-memory store sends null when no task matches; set Tasks to an empty slice before you answer.`,
			`"tasks" 是必填的，null 视同缺失。请写 []。没有任务符合条件时，Go SDK 的内存存储会发送 null；请在应答前把 Tasks 设为空切片。`))
	case null.Exists():
		finding = p.At(null, say.T("%q is required, and null counts as absent. Write %s.", "%q 是必填的，null 视同缺失。请写%s。"), f.Name, say.Spaced(f.Type.Describe()))
	case wanted == rule.CountOnly:
		finding = p.Missing(object, f.Name, say.Text{})
	case f.Name == "kind":
		finding = p.Missing(object, f.Name, say.T(`In 0.3 this object needs "kind": %q. Only 1.0 does without it.`, `在 0.3 中此对象需要 "kind": %q，只有 1.0 才不需要。`), t.TagValue())
	case f.Name == "protocolVersion" && t.Canonical == model.AgentCard:
		finding = p.Missing(object, f.Name, say.T(`The card has no "protocolVersion", like those from before 0.3. If the server speaks 0.3, add "0.3.0".`,
			`名片没有 "protocolVersion"，与 0.3 之前的名片一样。如果服务端支持 0.3，请添加 "0.3.0"。`))
	default:
		finding = p.Missing(object, f.Name, say.T("%s has no %q. Add it: %s", "%s 缺少 %q，请添加：%s"), t.Name, f.Name, clause(f.Help))
	}
	p.Cite(finding)
	evident := f.Type.Enum != nil && len(f.Type.Enum.Values) == 1 || isOmittedMap(p, f) || null.Exists() && f.Is(model.MayBeEmpty)
	if finding == nil || wanted == rule.SafeFixes && !evident || f.Type.Kind == model.Any {
		return
	}
	title, json := rule.Add.With(f.Name), f.Placeholder()
	if likely := p.likelyValue(object, f.Name); likely != "" {
		title, json = say.T("Add %q: %s", "添加 %q: %s").With(f.Name, say.Clip(likely)), likely
	}
	edit := object.Prepend(f.Name, json)
	if null.Exists() {
		edit = null.Replace(json)
	}
	finding.FixSafeIf(evident, title, edit)
}

// clause lets a sentence follow a colon, unless it begins with a name in capitals.
func clause(t say.Text) say.Text {
	if second := t.En[1]; second < 'A' || second > 'Z' {
		t.En = strings.ToLower(t.En[:1]) + t.En[1:]
	}
	return t
}

var _ = rule.Declare(rule.Rule{
	ID: "empty-value", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.7",
	Title: say.T("Required value empty", "必填值为空"),
	Why: say.T("In protobuf an empty string or list is the same as none, so a required one must hold something.",
		"在 protobuf 中，空字符串或空数组等同于未设置，因此必填项必须有内容。"),
	Bad: rule.Vary(rule.ValidCard, `["refund"]`, "[]"), Good: rule.Show(rule.ValidCard),
	Refusal: model.InvalidParams,
	Run:     rule.On{onMismatch(emptyList, reportEmptyList), onMismatch(blankText, reportBlank)},
})

var _ = rule.Declare(rule.Rule{
	ID: "refused-empty-value", Severity: rule.Warning, Versions: model.Before(model.V1), Spec: "4.1.4",
	Title: say.T("Empty id or no parts in 0.3", "0.3 中的 ID 或内容块为空"),
	Why: say.T("The 0.3 schema allows an empty id and an empty list of parts, but neither says anything. Servers may refuse them, and 1.0 forbids them.",
		"0.3 的 schema 允许空 ID 和空的内容块数组，但它们没有任何意义。服务端可能拒绝，1.0 则明确禁止。"),
	Bad: rule.Vary(rule.OldMessage, "M-1", ""), Good: rule.Show(rule.OldMessage),
	Run: rule.On{
		onMismatch(blankText, func(p Pass, m mismatch) {
			if m.Field.Name == "id" || strings.HasSuffix(m.Field.Name, "Id") {
				p.Cite(p.At(m.Value, say.T("%q is blank. The 0.3 schema allows that, but a server may refuse it. Fill it in: %s", "%q 是空白的。0.3 的 schema 允许这样写，但服务端可能拒绝。请填写：%s"),
					m.Field.Name, clause(m.Field.Help)))
			}
		}),
		onMismatch(emptyList, func(p Pass, m mismatch) {
			if part := m.Type.Elem.Message; part != nil && part.Canonical == model.Part && !p.Pass.Abridged {
				p.Cite(p.At(m.Value, say.T("%q is empty. The 0.3 schema allows that, but a server may refuse it. Give it at least one part.", "%q 为空。0.3 的 schema 允许这样写，但服务端可能拒绝。请至少提供一个内容块。"), m.Field.Name))
			}
		}),
	},
})

func reportEmptyList(p Pass, m mismatch) {
	switch {
	case p.Pass.Abridged:
	case p.Wanted() < rule.Everything:
		p.CountAt(m.Value)
	default:
		p.At(m.Value, say.T("%q is empty. Give it at least one entry, such as %s.", "%q 为空。请至少添加一项，例如 %s。"), m.Field.Name, m.Type.Elem.Placeholder()).
			UnsafeFix(say.T("Add an entry", "添加一项"), m.Value.Replace(m.Type.Placeholder()))
	}
}

func reportBlank(p Pass, m mismatch) {
	if p.Pass.Abridged {
		return
	}
	if m.Value.Key().Exists() {
		p.At(m.Value, say.T("%q is blank, but is required. Fill it in: %s", "%q 是必填的，不能为空白。请填写：%s"), m.Field.Name, clause(m.Field.Help))
	} else {
		p.At(m.Value, say.T("This entry of %q is blank. Fill it in, or remove it.", "%q 的这一项是空白的。请填写或删除。"), m.Field.Name)
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "not-exactly-one", Severity: rule.Error, Spec: "4.1.6",
	Title: say.T("Needs exactly one of several members", "必须恰好包含其中一个成员"),
	Why: say.T("A part, a security scheme, a set of OAuth flows, an event and a response each hold one alternative. The member's name says which.",
		"内容块、安全方案、OAuth 流程、事件和响应都只能包含一种取值，由成员名表明是哪一种。"),
	Bad:     rule.Vary(rule.ValidMessage, `"Hello"`, `"Hello", "url": "https://files.example/a.pdf"`),
	Good:    rule.Vary(rule.ValidMessage, `"Hello"`, `"Hello"}, {"url": "https://files.example/a.pdf"`),
	Refusal: model.InvalidParams,
	Run:     rule.On{onMismatch(notOneAlternative, reportAlternatives)},
})

func reportAlternatives(p Pass, m mismatch) {
	switch t := p.Owner; {
	case t == model.OldFile && m.Present != 0:
		// The 0.3 schema lets a file have both.
	case m.Present == 0 && p.Pass.Abridged:
	case p.Wanted() < rule.Everything:
		p.CountAt(m.Object)
	case m.Present == 0 && t == model.RPCResponse:
		p.Cite(p.Whole(m.Object, say.T(`This response has neither "result" nor "error". With nothing to return, write "result": {}. The Go SDK (2.7.0) leaves it out when it deletes a push configuration; make that call over HTTP+JSON.`,
			`此响应既没有 "result" 也没有 "error"。没有返回值时请写 "result": {}。Go SDK（2.7.0）删除推送配置时会省略它，请改用 HTTP+JSON 进行该调用。`)))
	case m.Present == 0:
		p.Cite(p.Whole(m.Object, say.T("This %s holds nothing. Give it one of %s.", "这个 %s 没有内容。请提供以下其中之一：%s。"), t.Name, say.Or(t.Names(t.OneOfSet)...)))
	default:
		p.Cite(p.Whole(m.Object, say.T("This %s has %s, but may hold only one of them. %s", "这个 %s 同时包含 %s，但只能有其中一个。%s"),
			t.Name, strings.Join(t.Names(m.Present), " + "), adviceOnSeveral(t)))
	}
}

func adviceOnSeveral(t *model.Message) say.Text {
	switch t.Canonical {
	case model.Part:
		return say.T("Make a part for each.", "请拆成多个内容块。")
	case model.OAuthFlows:
		return say.T("0.3 allowed several flows; in 1.0, declare a scheme for each.", "0.3 允许多个流程；在 1.0 中请为每个流程各声明一个方案。")
	}
	return say.T("Keep one.", "请只保留一个。")
}

var _ = rule.Declare(rule.Rule{
	ID: "null-member", Severity: rule.Error, Versions: model.Only(model.V03),
	Title: say.T("null in 0.3", "0.3 中出现 null"),
	Why: say.T("The 0.3 schema has no null for an optional member; it is left out instead. In Python, dump with exclude_none=True.",
		"0.3 的 schema 不允许可选成员为 null，应当直接省略。在 Python 中请用 exclude_none=True 导出。"),
	Bad: rule.Vary(rule.OldMessage, `"role"`, `"taskId": null, "role"`), Good: rule.Show(rule.OldMessage),
	Run: rule.On{onMismatch(nullMember, func(p Pass, m mismatch) {
		name := say.Quote(m.Field.Name)
		p.At(m.Value, say.T("0.3 does not allow null for %s, though 1.0 does. Leave the member out.", "0.3 不允许 %s 为 null（1.0 允许）。请省略该成员。"), name).
			Fix(rule.Remove.With(name), m.Value.Remove())
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "null-data", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.1.6",
	Title: say.T("Data part that is null", "data 内容块为 null"),
	Why:   say.T("The protocol allows it, but the Go SDK refuses such a part and the JS SDK empties it.", "协议允许这样写，但 Go SDK 会拒绝该内容块，JS SDK 会把它变成空内容块。"),
	Bad:   rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": null`), Good: rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": {}`),
	Run: rule.On{Object(model.Part, func(p Pass, part tree.Value) {
		if data := part.Get("data"); data.Kind() == tree.Null {
			p.At(data, say.T("A null data part is valid, but the Go SDK refuses it and the JS SDK empties it. Send {} or leave the part out.",
				"data 为 null 虽然合法，但 Go SDK 会拒绝，JS SDK 会把它变成空内容块。请发送 {} 或省略该内容块。")).
				UnsafeFix(rule.Write.With("{}"), data.Replace("{}"))
		}
	})},
})
