package check

import (
	"slices"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

var _ = rule.Declare(rule.Rule{
	ID: "leftover-member", Severity: rule.Warning, Spec: "A.2",
	Title: say.T("Leftover of an older version", "旧版本遗留的成员"),
	Why: say.T("An older version had this member, and the present one ignores it. That is harmless for kind, but for security it means that a client may see no requirement at all.",
		"旧版本有此成员，当前版本会忽略它。对 kind 而言无害，但对 security 而言，客户端可能因此看不到任何认证要求。"),
	Bad: rule.Vary(rule.ValidMessage, `{"text"`, `{"kind": "text", "text"`), Good: rule.Show(rule.ValidMessage),
	Run: rule.On{onMismatch(leftoverName, reportLeftover)},
})

var justRemove = say.T("Remove it.", "请删除。")

// isLeftover reports whether an older version had a member of an object of type t.
func isLeftover(object, v tree.Value, t *model.Message) bool {
	name := v.Key().Str()
	if _, ancient := before03(t, name); ancient {
		return true
	}
	old := t.As03()
	if old == nil {
		return false
	}
	wasMember := old.Index(name) >= 0 || t.Is(model.SecurityScheme) && isFlatSchemeMember(name)
	if name == "kind" || name == "type" && (t.Is(model.Part) || t.Is(model.SecurityScheme)) {
		wasMember = old.Variant(v.Str()) != nil || v.Str() != "" && old.TagValue() == v.Str()
	}
	if !wasMember {
		return false
	}
	// Under an alias of a member that is absent, it is that member misnamed.
	i := t.Aliased(name)
	return i < 0 || object.Get(t.Fields[i].Name).Exists()
}

// leftoverFix is what to do about a leftover.
type leftoverFix struct {
	advice, title say.Text
	safe          bool
	// onlyAdds is set if the leftover stays, for 0.3 clients.
	onlyAdds bool
	edits    []text.Edit
}

func reportLeftover(p Pass, m mismatch) {
	v := m.Value
	name := v.Key().Str()
	fix := leftoverFix{advice: justRemove, title: rule.Remove.With(strconv.Quote(name)), edits: []text.Edit{v.Remove()}}
	if advice, ancient := before03(p.Owner, name); ancient {
		p.At(v.Key(), say.T("%q is from before 0.3, and both 0.3 and 1.0 ignore it. %s", "%q 来自 0.3 之前的版本，0.3 和 1.0 都会忽略它。%s"), name, advice).UnsafeFix(fix.title, fix.edits...)
		return
	}
	switch name {
	case "kind", "type", "stateTransitionHistory":
		fix.safe = true
	case "final":
		// Without an envelope, this may be an event of 0.3's HTTP+JSON, whose clients read it.
		fix.safe = !v.IsTrue() || p.Pass.Binding == model.JSONRPC
	case "security":
		fix.forSecurity(p, m.Object, v)
	case "supportsAuthenticatedExtendedCard":
		fix.forExtendedCard(p, m.Object.Get("capabilities"), v)
	case "blocking":
		fix.advice = say.T(`Write "returnImmediately", which means the opposite.`, `请改用含义相反的 "returnImmediately"。`)
		fix.safe = v.Kind() == tree.Bool && !m.Object.Find("returnImmediately").Exists()
		if fix.safe {
			fix.title = rule.Write.With(`"returnImmediately"`)
			fix.edits = []text.Edit{v.Rename("returnImmediately"), v.Replace(strconv.FormatBool(!v.IsTrue()))}
		}
	case "url", "preferredTransport", "protocolVersion", "additionalInterfaces":
		fix.advice = say.T("If you serve 0.3 clients, which read it, list a 0.3 interface in supportedInterfaces. Otherwise remove it.", "如果要服务会读取它的 0.3 客户端，请在 supportedInterfaces 中列出 0.3 接口；否则请删除。")
		fix.safe = repeatsAnInterface(m.Object, name, v)
	}
	if p.card.keepsOldMembers() && !fix.onlyAdds {
		fix.safe = false
	}
	p.At(v.Key(), say.T("%q is from 0.3, and 1.0 ignores it. %s", "%q 属于 0.3，1.0 会忽略它。%s"), name, fix.advice).FixSafeIf(fix.safe, fix.title, fix.edits...)
}

func (fix *leftoverFix) forSecurity(p Pass, object, v tree.Value) {
	fix.safe = v.Kind() == tree.Array && v.IsEmpty()
	if object.Find("securityRequirements").Exists() {
		return
	}
	fix.advice = say.T(`The Go and JS SDKs see no requirement. Write "securityRequirements": [{"schemes": {"name": {"list": []}}}].`, `Go 和 JS SDK 看不到任何认证要求。请写成 "securityRequirements": [{"schemes": {"名称": {"list": []}}}]。`)
	if p.accepts(v, p.Owner.As03().Field("security").Type, Whole) && p.card.declaresAll(v) {
		fix.title, fix.safe = rule.Write.With(`"securityRequirements"`), true
		fix.edits = append(upgrade.Requirements(v).Edits, v.Rename("securityRequirements"))
		if p.card.keepsOldMembers() {
			fix.title, fix.edits, fix.onlyAdds = rule.Add.With("securityRequirements"), upgrade.RequirementsBeside(v, object), true
		}
	}
}

func (fix *leftoverFix) forExtendedCard(p Pass, capabilities, v tree.Value) {
	fix.advice = say.T("%s.", "请%s。").With(rule.Write.With("capabilities.extendedAgentCard"))
	now := capabilities.Find("extendedAgentCard")
	if now.Exists() || capabilities.Kind() != tree.Object || v.Kind() != tree.Bool {
		fix.safe = now.Raw() == v.Raw()
		return
	}
	fix.title, fix.safe = say.T("Move into capabilities", "移入 capabilities"), true
	if p.card.keepsOldMembers() {
		fix.title, fix.edits, fix.onlyAdds = rule.Add.With("extendedAgentCard"), nil, true
	}
	fix.edits = append(fix.edits, capabilities.Prepend("extendedAgentCard", v.Raw()))
}

func before03(m *model.Message, name string) (advice say.Text, is bool) {
	switch {
	case m.Name == model.AgentCard.Name && name == "authentication":
		return say.T("Declare securitySchemes, and a requirement that names one.", "请声明 securitySchemes，并在安全要求中引用。"), true
	case m.Name == model.Artifact.Name && name == "index":
		return say.T("Chunks are matched by artifactId.", "分块现在按 artifactId 对应。"), true
	case m.Name == model.Artifact.Name && (name == "append" || name == "lastChunk"):
		return say.T("It belongs on the event, beside the artifact.", "它应写在事件上，与 artifact 同级。"), true
	}
	return say.Text{}, false
}

// repeatsAnInterface reports whether a 0.3 member of a card says nothing that its interfaces do not.
func repeatsAnInterface(card tree.Value, name string, v tree.Value) bool {
	return v.Kind() == tree.String && slices.ContainsFunc(slices.Collect(card.Find("supportedInterfaces").Items()), func(entry tree.Value) bool {
		switch name {
		case "preferredTransport":
			return entry.Find("protocolBinding").Str() == v.Str()
		case "protocolVersion":
			return model.MinorVersion(v.Str()) != "" && model.MinorVersion(entry.Find(name).Str()) == model.MinorVersion(v.Str())
		}
		return entry.Find(name).Str() == v.Str()
	})
}
