package check

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var unknownMember = rule.Declare(rule.Rule{
	ID: "unknown-member", Severity: rule.Warning, Spec: "5.7",
	Title: say.T("Unknown member", "未知成员"),
	Why: say.T("Receivers should ignore a member that they do not know, so whatever it says is lost; strict ones refuse the whole object. Your own data belongs in metadata or in an extension's params.",
		"接收方应忽略不认识的成员，因此其中的信息会丢失；严格的接收方会拒绝整个对象。自定义数据应放在 metadata 或扩展的 params 中。"),
	Bad: rule.Vary(rule.ValidCard, "streaming", "streamng"), Good: rule.Show(rule.ValidCard),
})

var misnamedMember = rule.Declare(rule.Rule{
	ID: "misnamed-member", Severity: rule.Error, Spec: "5.7",
	Title: say.T("Required member under a wrong name", "必填成员的名称有误"),
	Why:   say.T("A receiver ignores the name that it does not know, and then misses the one that it needs.", "接收方会忽略不认识的名称，进而认为缺少必填成员。"),
	Bad:   rule.Vary(rule.ValidCard, "protocolBinding", "transport"), Good: rule.Show(rule.ValidCard),
})

var snakeCaseMember = rule.Declare(rule.Rule{
	ID: "snake-case-member", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.5",
	Title: say.T("Member in snake_case", "成员名使用了 snake_case"),
	Why: say.T("The proto file and Python spell names with underscores, but on the wire they must be camelCase. Serialise with aliases, or with ProtoJSON's defaults.",
		"proto 文件和 Python 用下划线命名，但传输时必须使用 camelCase。请按别名序列化，或使用 ProtoJSON 的默认设置。"),
	Bad: rule.Vary(rule.ValidMessage, "messageId", "message_id"), Good: rule.Show(rule.ValidMessage),
})

var draftMember = rule.Declare(rule.Rule{
	ID: "draft-member", Severity: rule.Info, Versions: model.Since(model.V1), Spec: "5.7",
	Title: say.T("Member of the 1.1 draft", "1.1 草案中的成员"),
	Why:   say.T("The next version's draft has this member. A 1.0 receiver ignores it.", "下一版本的草案包含此成员，1.0 的接收方会忽略它。"),
	Bad:   rule.Vary(rule.ValidTask, `"status"`, `"generation": 2, "status"`), Good: rule.Show(rule.ValidTask),
})

// strangers reports the members that m does not have. It returns seen with the fields that they
// stand for, so that one slip is not also reported as a missing member.
func (c *checker) strangers(object tree.Value, m *model.Message, seen uint32) uint32 {
	for name, v := range object.Members() {
		switch {
		case m.Index(name) >= 0, name == "$schema", c.card != nil && c.card.tolerates(m, name):
		case name == "generation" || name == "currentGeneration" || name == "ifGenerationMatch":
			c.pass.For(draftMember).At(v.Key(), say.T("%q is from the 1.1 draft; a 1.0 receiver ignores it.", "%q 来自 1.1 草案，1.0 的接收方会忽略它。"), name)
		case c.card != nil && c.credentialIn(name, v):
		default:
			seen |= c.stranger(object, v, m, seen)
		}
	}
	return seen
}

func (c *checker) stranger(object, v tree.Value, m *model.Message, seen uint32) (standsFor uint32) {
	name := v.Key().Str()
	if name == "url" && m == model.AgentCard && seen&(1<<m.Index("supportedInterfaces")) == 0 && !object.Find("supportedInterfaces").IsSet() {
		c.oldAddress(object, v)
		return 1 << m.Index("supportedInterfaces")
	}
	needed := m.RequiredSet &^ seen
	if seen&m.OneOfSet == 0 {
		needed |= m.OneOfSet
	}
	i, likeness := -1, model.Unlike
	if name == "type" && m.TagValue() != "" && m.TagValue() == v.Str() {
		i, likeness = 0, model.Alias
	} else if needed != 0 || c.pass.For(unknownMember).Wanted() > rule.CountOnly || strings.Contains(name, "_") {
		i, likeness = m.Meant(name)
	}
	snake := m.Version == model.V1 && i >= 0 && strings.Contains(name, "_") && tree.SameLetters(name, m.Fields[i].Name)
	switch {
	case snake || i >= 0 && needed&(1<<i) != 0 && v.IsSet():
		c.misnamed(object, v, &m.Fields[i], likeness, snake, seen&(1<<i) != 0)
	case likeness != model.Respelt && c.leftover(object, v, m):
		return 0
	case i >= 0 && (seen&(1<<i) == 0 || likeness != model.Alias) && !m.Fields[i].Is(model.OneOf):
		c.misspelt(object, v, &m.Fields[i], likeness, seen&(1<<i) != 0)
	default:
		c.unknown(v, m)
		return 0
	}
	if !v.IsSet() {
		return 0
	}
	return 1 << i
}

func (c *checker) misnamed(object, v tree.Value, f *model.Field, likeness model.Likeness, snake, taken bool) {
	name := v.Key().Str()
	fits := !v.IsSet() || v.Kind() == jsonKinds[f.Type.Kind] || f.Type.Kind == model.Any
	var holding say.Text
	if !fits {
		holding = say.T(", which holds %s", "，其值为%s").With(spaced(f.Type.Describe()))
	}
	var finding *rule.Finding
	switch {
	case snake:
		finding = c.pass.For(snakeCaseMember).At(v.Key(), say.T("%s is snake_case, but A2A's JSON is camelCase. Write %q.", "%s 是 snake_case，而 A2A 的 JSON 使用 camelCase。请写成 %q。"), say.Quote(name), f.Name)
	default:
		finding = c.section(c.pass.For(misnamedMember).At(v.Key(), say.T("%s has no member %s%s. Write %q%s.", "%s 没有 %s 这个成员%s。请写成 %q%s。"),
			c.owner.Name, say.Quote(name), c.history(name), f.Name, holding))
	}
	switch {
	case taken || object.Get(f.Name).Exists():
		finding.UnsafeFix(rule.Remove.With(say.Quote(name)), v.Remove())
	case fits || snake:
		// Another word for the member may also mean something else, unless its value bears it out.
		borneOut := likeness == model.Alias && !object.Find(f.Name).Exists() && (f.Type.Format != model.Binding || model.CoreBinding(v.Str()) != "")
		finding.FixSafeIf(likeness == model.Respelt || borneOut, rule.Rename.With(f.Name), v.Rename(f.Name))
	}
	if v.IsSet() && (fits || snake) {
		c.value(v, f.Type, f)
	}
}

// history says which version a name is from, if from one.
func (c *checker) history(name string) say.Text {
	old, now := c.owner.In(model.V03), c.owner.In(model.V1)
	switch {
	case name == "sessionId", name == "type" && c.old(), name == "id" && strings.HasSuffix(c.owner.Name, "Event"):
		return say.T(": that name is from before 0.3, and 1.0 lacks it too", "：这是 0.3 之前的名称，1.0 中也没有")
	case name == "content" || name == "msg" || name == "update":
		return say.T(": that name is from 0.3's gRPC and REST form, not from 1.0", "：这是 0.3 的 gRPC 与 REST 形式中的名称，不属于 1.0")
	case c.old() && now != nil && now.Index(name) >= 0:
		return say.T(" in 0.3: that is its name in 1.0", "（0.3）：这是 1.0 中的名称")
	case !c.old() && (old != nil && old.Index(name) >= 0 || c.owner == model.Part && model.OldFile.Index(name) >= 0):
		return say.T(" in 1.0: that was its name in 0.3", "（1.0）：这是 0.3 中的名称")
	}
	return say.Text{}
}

func (c *checker) misspelt(object, v tree.Value, f *model.Field, likeness model.Likeness, taken bool) {
	name := v.Key().Str()
	finding := c.pass.For(unknownMember).At(v.Key(), say.T("%s has no member %s%s, so it is ignored. Did you mean %q?", "%s 没有 %s 这个成员%s，它会被忽略。是否想写 %q？"),
		c.owner.Name, say.Quote(name), c.history(name), f.Name)
	if finding != nil && !taken && !object.Get(f.Name).Exists() && c.accepts(v, f.Type, f) {
		// Ids and requirements are judged against the rest of the document once they are read.
		entangled := strings.HasSuffix(f.Name, "Id") || strings.HasPrefix(f.Name, "security") || f.Name == "schemes"
		finding.FixSafeIf(likeness != model.Typo && (!entangled || c.old() && likeness == model.Respelt), rule.Rename.With(f.Name), v.Rename(f.Name))
	}
}

func (c *checker) unknown(v tree.Value, m *model.Message) {
	if c.pass.For(unknownMember).Wanted() < rule.Everything {
		c.pass.For(unknownMember).At(v, say.Text{})
		return
	}
	name := v.Key().Str()
	advice := justRemove
	switch capabilities := model.AgentCapabilities.In(m.Version); {
	case m.Name == model.AgentCard.Name && capabilities.Index(name) >= 0:
		advice = say.T(`It belongs inside "capabilities", as %s.`, `它应放在 "capabilities" 中，其值为%s。`).With(spaced(capabilities.Field(name).Type.Describe()))
	case m.Index("metadata") >= 0:
		advice = say.T(`Move it into "metadata", or remove it.`, `请移到 "metadata" 中，或删除。`)
	case c.card != nil:
		advice = say.T("Move it into an extension's params, or remove it.", "请移到某个扩展的 params 中，或删除。")
	}
	c.pass.For(unknownMember).At(v.Key(), say.T("%s has no member %s%s, so it is ignored. %s", "%s 没有 %s 这个成员%s，它会被忽略。%s"), m.Name, say.Quote(name), c.history(name), advice).
		UnsafeFix(rule.Remove.With(say.Quote(name)), v.Remove())
}
