package check

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

// Objects that are whole but in another shape. Each is one finding, in place of its symptoms.

const bearerScheme = `"securitySchemes": {"token": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}}`

var otherVersion = rule.Declare(rule.Rule{
	ID: "other-version", Severity: rule.Error, Spec: "A.2",
	Title: say.T("0.3 and 1.0 mixed", "混用了 0.3 和 1.0"),
	Why: say.T("This value is in the shape of one version while the document is in the other. A receiver refuses it or, worse, reads it as empty.",
		"这个值使用了某一版本的结构，而文档属于另一版本。接收方会拒绝它，甚至把它读成空值。"),
	Bad: rule.CardWith(`"securitySchemes": {"token": {"type": "http", "scheme": "Bearer"}}`), Good: rule.CardWith(bearerScheme),
})

var wrongWrapper = rule.Declare(rule.Rule{
	ID: "wrong-wrapper", Severity: rule.Error, Spec: "3.2.3",
	Title: say.T("Wrapper missing or too many", "缺少或多出了外层包装"),
	Why: say.T("In 1.0, SendMessage and stream events wrap their content in a member that names it. GetTask and CancelTask return the task bare.",
		"在 1.0 中，SendMessage 和流事件要用一个表明类型的成员包装内容；GetTask 和 CancelTask 则直接返回任务。"),
	Bad:  rule.Show(rule.ValidRequest + "\n" + rule.Result(rule.ValidTask)),
	Good: rule.Show(rule.ValidRequest + "\n" + rule.Result(rule.Opened)),
})

var sdkInternals = rule.Declare(rule.Rule{
	ID: "sdk-internal-shape", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.5",
	Title: say.T("The JS SDK's $case wrapper", "JS SDK 的 $case 包装"),
	Why: say.T("The JS SDK keeps alternatives as {$case, value} in memory. JSON.stringify sends that as it is, and no client reads it. Serialise with the type's toJSON.",
		"JS SDK 在内存中用 {$case, value} 表示多选一的值。JSON.stringify 会原样输出，任何客户端都读不懂。请用该类型的 toJSON 序列化。"),
	Bad:  rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"content": {"$case": "text", "value": "Hello"}`),
	Good: rule.Show(rule.ValidMessage),
})

var writeAs10 = say.T("Rewrite in the 1.0 shape", "改写为 1.0 的结构")

// otherShape reports an object with unknown members as a whole, if it knows the shape.
func (c *checker) otherShape(v tree.Value, m *model.Message, seen uint32) bool {
	if m.OneOfSet&seen != 0 || m.OneOfSet == 0 && m.RequiredSet&seen != 0 {
		return false
	}
	switch {
	case m.OneOfSet != 0 && c.caseWrapper(v, m):
	case m == model.Part && v.Get("file").Kind() == tree.Object:
		c.oldShape(v, model.OldPart, say.T(`This file part is in the 0.3 shape, which 1.0 cannot read. Put "raw" or "url", "filename" and "mediaType" on the part itself.`,
			`这个文件内容块使用 0.3 的结构，1.0 无法读取。请把 "raw" 或 "url"、"filename" 和 "mediaType" 直接写在内容块上。`))
	case m == model.SecurityScheme && (v.Get("type").Exists() || v.Get("scheme").Exists() || v.Get("in").Exists() || v.Get("flows").Exists()):
		c.flatScheme(v)
	case m == model.SecurityRequirement && seen == 0 && (v.First().Kind() == tree.Array || v.First().Get("list").Exists()):
		c.bareRequirement(v)
	default:
		return c.misWrapped(v, m)
	}
	return true
}

func (c *checker) caseWrapper(object tree.Value, m *model.Message) bool {
	for _, wrapper := range object.Members() {
		f, inner := m.Field(wrapper.Get("$case").Str()), wrapper.Get("value")
		if f == nil || !inner.Exists() {
			continue
		}
		finding := c.pass.For(sdkInternals).Whole(object, say.T(
			`This is the JS SDK's in-memory {"$case", "value"} form, which clients cannot read. Write {%q: …}, or serialise with toJSON.`,
			`这是 JS SDK 在内存中的 {"$case", "value"} 形式，客户端无法读取。请写成 {%q: …}，或用 toJSON 序列化。`), f.Name)
		edits := append(wrapper.Unwrap(inner), wrapper.Rename(f.Name))
		// An OAuth scheme has a second wrapper inside, from the same mistake.
		if flow := inner.Get("flows").Get("flow"); model.OAuthFlows.Field(flow.Get("$case").Str()) != nil && flow.Get("value").Exists() {
			edits = append(append(edits, flow.Unwrap(flow.Get("value"))...), flow.Rename(flow.Get("$case").Str()))
		}
		c.offerReshaped(finding, true, object, m, rule.Write.With(`"`+f.Name+`"`), edits)
		return true
	}
	return false
}

// offerReshaped offers edits of an object if they make it a valid m.
func (c *checker) offerReshaped(finding *rule.Finding, safe bool, v tree.Value, m *model.Message, title say.Text, edits []text.Edit) {
	if finding != nil && len(edits) > 0 && c.acceptsDraft(text.Apply(v.Source().Text, v.Span(), edits), model.ObjectOf(m), whole) {
		finding.FixSafeIf(safe, title, edits...)
	}
}

func (c *checker) oldShape(v tree.Value, old *model.Message, message say.Text) {
	if finding := c.section(c.pass.For(otherVersion).Whole(v, message)); finding != nil {
		upgraded := upgrade.Value(v, model.ObjectOf(old))
		c.offerReshaped(finding, !upgraded.Lossy, v, c.owner, writeAs10, upgraded.Edits)
	}
}

func (c *checker) flatScheme(v tree.Value) {
	advice := say.T("Wrap it in one of %s.", "请用以下其中之一包装：%s。").With(say.Or(model.SecurityScheme.Names(model.SecurityScheme.OneOfSet)...))
	if i, _ := model.SecurityScheme.Meant(v.Get("type").Str()); i >= 0 {
		advice = say.T(`Write {%q: {…}}, without "type".`, `请写成 {%q: {…}}，并去掉 "type"。`).With(model.SecurityScheme.Fields[i].Name)
	}
	c.oldShape(v, model.OldSecurityScheme, say.T("This scheme is in the flat shape of OpenAPI and 0.3, which 1.0 cannot read; the JS SDK silently empties it. %s",
		"这个方案使用 OpenAPI 和 0.3 的扁平结构，1.0 无法读取；JS SDK 会悄悄把它变成空对象。%s").With(advice))
}

func (c *checker) bareRequirement(v tree.Value) {
	finding := c.section(c.pass.For(otherVersion).Whole(v, say.T(
		`This requirement is in the 0.3 shape, which 1.0 reads as requiring nothing. Write {"schemes": {%s: {"list": […]}}}.`,
		`这项安全要求使用 0.3 的结构，1.0 会把它读成没有任何要求。请写成 {"schemes": {%s: {"list": […]}}}。`), say.Quote(v.First().Key().Str())))
	if finding != nil && c.declaresAll(v) {
		c.offerReshaped(finding, true, v, model.SecurityRequirement, writeAs10, upgrade.Requirements(v).Edits)
	}
}

// oldAddress reports the top-level url of a card that is judged as 1.0.
func (c *checker) oldAddress(card, url tree.Value) {
	finding := c.section(c.pass.For(otherVersion).At(url.Key(), say.T(
		`A top-level "url" is how 0.3 gives the address. A 1.0 card lists it in "supportedInterfaces", with its protocolBinding and protocolVersion.`,
		`顶层的 "url" 是 0.3 给出地址的方式。1.0 的名片应把它列在 "supportedInterfaces" 中，并注明 protocolBinding 和 protocolVersion。`)))
	c.offerUpgrade(finding, card)
}

func (c *checker) offerUpgrade(finding *rule.Finding, card tree.Value) {
	if finding != nil && !c.forFixing() {
		finding.UnsafeFix(say.T("Upgrade the card to 1.0", "把名片升级到 1.0"), upgrade.Value(card, model.ObjectOf(model.OldCard)).Edits...)
	}
}

// misWrapped knows a value that lacks the wrapper that m is, or has one where m is bare.
func (c *checker) misWrapped(v tree.Value, m *model.Message) bool {
	if m == model.StreamResponse || m == model.SendMessageResponse || m.Name == model.SendMessageRequest.Name {
		t, _ := identify.Type(v)
		for i := range m.Fields {
			if f := &m.Fields[i]; t != nil && f.Type.Kind == model.Object && f.Type.Message.Name == t.Name && f.Is(model.OneOf|model.Required) {
				c.unwrapped(v, m, f)
				return true
			}
		}
	}
	if inner := v.First(); v.Len() == 1 && m.RequiredSet != 0 {
		if t, _ := identify.Type(inner); t != nil && t.Name == m.Name {
			c.pass.For(wrongWrapper).At(inner.Key(), say.T("The %s goes here bare, without the wrapper %s. Only SendMessage and stream events of 1.0 wrap it.",
				"此处应直接给出 %s，不要用 %s 包装。只有 1.0 的 SendMessage 和流事件才需要包装。"), m.Name, say.Quote(inner.Key().Str())).
				Fix(say.T("Remove the wrapper", "去掉包装"), v.Unwrap(inner)...)
			c.object(inner, m)
			return true
		}
	}
	return false
}

func (c *checker) unwrapped(v tree.Value, m *model.Message, f *model.Field) {
	inner := f.Type.Message
	if m.OneOfSet != 0 && identify.Version(v, inner) == model.V03 {
		c.oldShape(v, m.In(model.V03), say.T(`This %s is in the 0.3 shape, but 1.0 is expected here. Write {%q: {…}} with 1.0's names, or call the agent as 0.3.`,
			`这个 %s 使用 0.3 的结构，而此处应为 1.0。请写成 {%q: {…}} 并使用 1.0 的名称，或按 0.3 调用该智能体。`).With(inner.Name, f.Name))
		return
	}
	c.section(c.pass.For(wrongWrapper).Whole(v, say.T("This %s needs its wrapper. Write {%q: {…}} around it.", "这个 %s 缺少外层包装。请写成 {%q: {…}}。"), inner.Name, f.Name)).
		Fix(say.T("Wrap in %q", "用 %q 包装").With(f.Name), v.Wrap(f.Name)...)
	c.object(v, inner)
}

// variant returns the member of a 0.3 union that v is, or reports why there is none.
func (c *checker) variant(v tree.Value, union *model.Message) *model.Message {
	tag, now := v.Get(union.Tag), union.In(model.V1)
	if variant := union.Variant(tag.Str()); variant != nil {
		return variant
	}
	t, _ := identify.Type(v)
	var tags []string
	for _, variant := range union.Variants {
		if union == model.OldPart && v.Get(variant.TagValue()).Exists() || t != nil && t.Name == variant.Name || tree.SameLetters(tag.Str(), variant.TagValue()) {
			return variant
		}
		tags = append(tags, `"`+variant.TagValue()+`"`)
	}
	for name := range v.Members() {
		if f := now.Field(name); f != nil && f.Is(model.OneOf) && !tag.Exists() {
			c.pass.For(otherVersion).Whole(v, say.T("With %q, this %s is in the 1.0 shape, which 0.3 cannot read. Say what it is with %q, or move the whole exchange to 1.0.",
				"这个 %[2]s 带有 %[1]q，属于 1.0 的结构，0.3 无法读取。请用 %[3]q 标明类型，或整体改用 1.0。"), name, now.Name, union.Tag)
			return nil
		}
	}
	if tag.Exists() {
		c.pass.For(unknownValue).At(tag, say.T("%s is no %s of a %s in 0.3. Write %s.", "%[1]s 不是 0.3 中 %[3]s 的 %[2]s。请写 %[4]s。"),
			say.Clip(tag.Raw()), union.Tag, now.Name, say.Or(tags...)).Section(union.Spec)
	} else {
		c.pass.For(missingMember).Missing(v, union.Tag, say.T("In 0.3 a %s says what it is in %q. Add it: %s.", "在 0.3 中，%s 要用 %q 标明类型。请添加：%s。"),
			now.Name, union.Tag, strings.Join(tags, ", ")).Section(union.Spec)
	}
	return nil
}
