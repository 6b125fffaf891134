package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

const bearerScheme = `"securitySchemes": {"token": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}}`

// OtherVersion is also for a method or an answer in another version than its exchange.
var OtherVersion = rule.Declare(rule.Rule{
	ID: "other-version", Severity: rule.Error, Spec: "A.2",
	Title: say.T("0.3 and 1.0 mixed", "混用了 0.3 和 1.0"),
	Why: say.T("This value is in the shape of one version while the document is in the other. A receiver refuses it or, worse, reads it as empty.",
		"这个值使用了某一版本的结构，而文档属于另一版本。接收方会拒绝它，甚至把它读成空值。"),
	Bad: rule.CardWith(`"securitySchemes": {"token": {"type": "http", "scheme": "Bearer"}}`), Good: rule.CardWith(bearerScheme),
	Run: rule.On{
		Object(model.AgentCard, reportLaterClaim),
		onMismatch(topLevelURL, reportTopLevelURL),
		onMismatch(oldFilePart, func(p Pass, m mismatch) {
			reportOldShape(p, m.Object, say.T(`This file part is in the 0.3 shape, which 1.0 cannot read. Put "raw" or "url", "filename" and "mediaType" on the part itself.`,
				`这个文件内容块使用 0.3 的结构，1.0 无法读取。请把 "raw" 或 "url"、"filename" 和 "mediaType" 直接写在内容块上。`))
		}),
		onMismatch(oldEvent, func(p Pass, m mismatch) {
			reportOldShape(p, m.Object, say.T(`This %s is in the 0.3 shape, but 1.0 is expected here. Write {%q: {…}} with 1.0's names, or call the agent as 0.3.`,
				`这个 %s 使用 0.3 的结构，而此处应为 1.0。请写成 {%q: {…}} 并使用 1.0 的名称，或按 0.3 调用该智能体。`).With(m.Field.Type.Message.Name, m.Field.Name))
		}),
		onMismatch(flatScheme, reportFlatScheme),
		onMismatch(bareRequirement, reportBareRequirement),
		onMismatch(bareScopes, func(p Pass, m mismatch) {
			finding := p.Cite(p.At(m.Value, say.T(`A bare list of scopes is the 0.3 shape, which 1.0 cannot read. Write {"list": […]}.`,
				`直接写权限数组是 0.3 的结构，1.0 无法读取。请写成 {"list": […]}。`)))
			finding.Fix(writeAs10, p.ifValid(m.Value, model.StringList, m.Value.Wrap("list"))...)
		}),
		onMismatch(newShapeInOld, func(p Pass, m mismatch) {
			union := m.Type.Message
			p.Whole(m.Object, say.T("With %q, this %s is in the 1.0 shape, which 0.3 cannot read. Say what it is with %q, or move the whole exchange to 1.0.",
				"这个 %[2]s 带有 %[1]q，属于 1.0 的结构，0.3 无法读取。请用 %[3]q 标明类型，或整体改用 1.0。"), m.Field.Name, union.Canonical.Name, union.Tag)
		}),
	},
})

var writeAs10 = say.T("Rewrite in the 1.0 shape", "改写为 1.0 的结构")

// ifValid returns some edits of a value if they make it a valid t, and otherwise none.
func (p Pass) ifValid(v tree.Value, t *model.Message, edits []text.Edit) []text.Edit {
	if len(edits) > 0 && p.acceptsDraft(text.Apply(v.Source().Text, v.Span(), edits), model.ObjectOf(t), Whole) {
		return edits
	}
	return nil
}

func reportOldShape(p Pass, v tree.Value, message say.Text) *rule.Finding {
	finding := p.Cite(p.Whole(v, message))
	if finding == nil {
		return nil
	}
	rewrite, title := upgrade.Value, writeAs10
	if p.card.keepsOldMembers() {
		rewrite, title = upgrade.Beside, say.T("Add the 1.0 shape beside it", "在旁边加上 1.0 的结构")
	}
	upgraded := rewrite(v, model.ObjectOf(p.Owner.As03()))
	// A result that has errors of its own is still a step on, since it shows them.
	safe := !upgraded.Lossy && p.ifValid(v, p.Owner, upgraded.Edits) != nil
	return finding.FixSafeIf(safe, title, upgraded.Edits...)
}

func reportFlatScheme(p Pass, m mismatch) {
	t := p.Owner
	advice := say.T("Wrap it in one of %s.", "请用以下其中之一包装：%s。").With(say.Or(t.Names(t.OneOfSet)...))
	if i, _ := t.Meant(m.Object.Get("type").Str()); i >= 0 {
		advice = say.T(`Put its members, without "type", inside {%q: {…}}.`, `请把 "type" 以外的成员放入 {%q: {…}}。`).With(t.Fields[i].Name)
	}
	finding := reportOldShape(p, m.Object, say.T("This scheme is in the flat shape of OpenAPI and 0.3, which is not 1.0's: the Go SDK refuses the card, and the JS SDK silently empties the scheme. %s",
		"这个方案使用 OpenAPI 和 0.3 的扁平结构，不是 1.0 的结构：Go SDK 会拒绝整张名片，JS SDK 会悄悄把该方案变成空对象。%s").With(advice))
	addRemovalOfNone(finding, m.Object)
}

// addRemovalOfNone adds a fix for a security scheme of the type "none", which no version has.
func addRemovalOfNone(finding *rule.Finding, scheme tree.Value) {
	if tree.SameLetters(scheme.Get("type").Str(), "none") && scheme.Key().Exists() {
		finding.UnsafeFix(say.T("Remove the scheme: an open agent declares none", "删除该方案：无需认证的智能体不用声明方案"), scheme.Remove())
	}
}

func reportBareRequirement(p Pass, m mismatch) {
	v := m.Object
	finding := p.Cite(p.Whole(v, say.T(
		`This requirement is in the 0.3 shape, which 1.0 reads as requiring nothing. Write {"schemes": {%s: {"list": […]}}}.`,
		`这项安全要求使用 0.3 的结构，1.0 会把它读成没有任何要求。请写成 {"schemes": {%s: {"list": […]}}}。`), say.Quote(v.First().Key().Str())))
	if finding != nil && p.card.declaresAll(v) {
		finding.Fix(writeAs10, p.ifValid(v, p.Owner, upgrade.Requirements(v).Edits)...)
	}
}

func reportTopLevelURL(p Pass, m mismatch) {
	edits := cardUpgrade(p, m.Object)
	p.Cite(p.At(m.Value.Key(), say.T(
		`A top-level "url" is how 0.3 gives the address. A 1.0 card lists it in "supportedInterfaces", with its protocolBinding and protocolVersion.`,
		`顶层的 "url" 是 0.3 给出地址的方式。1.0 的名片应把它列在 "supportedInterfaces" 中，并注明 protocolBinding 和 protocolVersion。`))).UnsafeFix(upgradeCard, edits...)
}

func reportLaterClaim(p Pass, card tree.Value) {
	claim, minor := claimOf(p, card)
	if !claimsLaterShape(minor) {
		return
	}
	edits := cardUpgrade(p, card)
	p.At(claim, say.T(
		`The card claims %s but has the 0.3 shape, so the Go and JS clients find no address in it. Replace "url" with "supportedInterfaces", or claim "0.3.0".`,
		`名片声明为 %s，结构却是 0.3 的，Go 和 JS 客户端在其中找不到地址。请用 "supportedInterfaces" 取代 "url"，或声明为 "0.3.0"。`), say.Clip(claim.Str())).Section("4.4.1").UnsafeFix(upgradeCard, edits...)
}

var upgradeCard = say.T("Upgrade the card to 1.0", "把名片升级到 1.0")

// cardUpgrade returns the edits that upgrade a card, unless the next finding has no use for them.
func cardUpgrade(p Pass, card tree.Value) []text.Edit {
	if p.Wanted() < rule.Everything {
		return nil
	}
	return upgrade.Value(card, model.ObjectOf(model.OldCard)).Edits
}
