package check

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "unknown-member", Severity: rule.Warning, Spec: "5.7",
	Title: say.T("Unknown member", "未知成员"),
	Why: say.T("Receivers should ignore a member that they do not know, so whatever it says is lost; strict ones refuse the whole object. Your own data belongs in metadata or in an extension's params.",
		"接收方应忽略不认识的成员，因此其中的信息会丢失；严格的接收方会拒绝整个对象。自定义数据应放在 metadata 或扩展的 params 中。"),
	Bad: rule.Vary(rule.ValidCard, "streaming", "streamng"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{
		onMismatch(misspelt, reportMisspelt), onMismatch(unknownName, reportUnknownName),
		onMismatch(optionalTooDeep, func(p Pass, m mismatch) { reportTooDeep(p, m) }), onMismatch(tooShallow, reportTooShallow),
	},
})

func reportMisspelt(p Pass, m mismatch) {
	v, f := m.Value, m.Field
	name := v.Key().Str()
	finding := p.At(v.Key(), say.T("%s has no member %s%s, so it is ignored. Did you mean %q?", "%s 没有 %s 这个成员%s，它会被忽略。是否想写 %q？"),
		p.Owner.Name, say.Quote(name), originOf(name, p.Owner), f.Name)
	if finding == nil || m.Taken || m.Object.Get(f.Name).Exists() || !p.accepts(v, f.Type, f) {
		return
	}
	// Ids and requirements are judged against the rest of the document once they are read.
	entangled := strings.HasSuffix(f.Name, "Id") || strings.HasPrefix(f.Name, "security") || f.Name == "schemes"
	evident := m.Likeness == model.Respelt || m.Likeness == model.Alias && isFormerName(m, p.Owner)
	safe := evident && (!entangled || !p.Protocol.ProtoJSON && m.Likeness == model.Respelt)
	finding.FixSafeIf(safe, rule.Rename.With(f.Name), v.Rename(f.Name))
}

// isFormerName reports whether an alias is what another version called the member. Any other word
// may be the user's own, as is the name of a tool on a part that is no file.
func isFormerName(m mismatch, t *model.Message) bool {
	name := m.Value.Key().Str()
	if t.Is(model.Part) && name == "name" {
		return m.Object.Get("raw").IsSet() || m.Object.Get("url").IsSet()
	}
	return originOf(name, t) != say.Text{}
}

func reportUnknownName(p Pass, m mismatch) {
	if p.Wanted() < rule.Everything {
		p.CountAt(m.Value)
		return
	}
	v, t := m.Value, p.Owner
	name := v.Key().Str()
	advice := justRemove
	switch {
	case t.Index("metadata") >= 0:
		advice = say.T(`Move it into "metadata", or remove it.`, `请移到 "metadata" 中，或删除。`)
	case p.card != nil:
		advice = say.T("Move it into an extension's params, or remove it.", "请移到某个扩展的 params 中，或删除。")
	}
	p.At(v.Key(), say.T("%s has no member %s%s, so it is ignored. %s", "%s 没有 %s 这个成员%s，它会被忽略。%s"), t.Name, say.Quote(name), originOf(name, t), advice).
		UnsafeFix(rule.Remove.With(say.Quote(name)), v.Remove())
}

var _ = rule.Declare(rule.Rule{
	ID: "misnamed-member", Severity: rule.Error, Spec: "5.7",
	Title: say.T("Required member under a wrong name", "必填成员的名称有误"),
	Why:   say.T("A receiver ignores the name that it does not know, and then misses the one that it needs.", "接收方会忽略不认识的名称，进而认为缺少必填成员。"),
	Bad:   rule.Vary(rule.ValidCard, "protocolBinding", "transport"), Good: rule.Show(rule.ValidCard),
	Run: rule.On{onMismatch(misnamed, func(p Pass, m mismatch) {
		var holding say.Text
		if !m.fits() {
			holding = say.T(", which holds %s", "，其值为%s").With(say.Spaced(m.Field.Type.Describe()))
		}
		name := m.Value.Key().Str()
		finding := p.Cite(p.At(m.Value.Key(), say.T("%s has no member %s%s. Write %q%s.", "%s 没有 %s 这个成员%s。请写成 %q%s。"),
			p.Owner.Name, say.Quote(name), originOf(name, p.Owner), m.Field.Name, holding))
		if m.fits() || m.nameIsTaken() {
			addRenaming(finding, m)
		} else if finding != nil {
			addConversion(p, finding, m)
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "snake-case-member", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.5",
	Title: say.T("Member in snake_case", "成员名使用了 snake_case"),
	Why: say.T("The proto file and Python spell names with underscores, but on the wire they must be camelCase. Serialise with aliases, or with ProtoJSON's defaults.",
		"proto 文件和 Python 用下划线命名，但传输时必须使用 camelCase。请按别名序列化，或使用 ProtoJSON 的默认设置。"),
	Bad: rule.Vary(rule.ValidMessage, "messageId", "message_id"), Good: rule.Show(rule.ValidMessage),
	Run: rule.On{onMismatch(snakeCaseName, func(p Pass, m mismatch) {
		name := m.Value.Key()
		addRenaming(p.At(name, say.T("%s is snake_case, but A2A's JSON is camelCase. Write %q.", "%s 是 snake_case，而 A2A 的 JSON 使用 camelCase。请写成 %q。"), say.Quote(name.Str()), m.Field.Name), m)
	})},
})

func (m mismatch) nameIsTaken() bool { return m.Taken || m.Object.Get(m.Field.Name).Exists() }

// addConversion adds a fix for a member whose name and type are both wrong.
func addConversion(p Pass, finding *rule.Finding, m mismatch) {
	if converted, _ := p.conversion(m.Value, m.Field.Type); p.acceptsDraft(converted, m.Field.Type, m.Field) {
		finding.UnsafeFix(rule.Write.With(say.Quote(m.Field.Name)), m.Value.Rename(m.Field.Name), m.Value.Replace(converted))
	}
}

// holdsBoxedData reports whether a list of parts may be in 0.3's protobuf form, which has data one level deeper.
func holdsBoxedData(parts tree.Value) bool {
	for part := range parts.Items() {
		if part.Get("data").Get("data").Exists() {
			return true
		}
	}
	return false
}

func addRenaming(finding *rule.Finding, m mismatch) {
	v, f := m.Value, m.Field
	if finding == nil {
		return
	}
	if m.nameIsTaken() {
		finding.UnsafeFix(rule.Remove.With(say.Quote(v.Key().Str())), v.Remove())
		return
	}
	// Another word for the member may also mean something else, unless its value bears it out.
	borneOut := m.Likeness == model.Alias && !m.Object.Find(f.Name).Exists() && (f.Type.Format != model.Binding || model.CoreBinding(v.Str()) != "")
	finding.FixSafeIf(m.Likeness == model.Respelt || borneOut && !holdsBoxedData(v), rule.Rename.With(f.Name), v.Rename(f.Name))
}

var _ = rule.Declare(rule.Rule{
	ID: "draft-member", Severity: rule.Info, Versions: model.Since(model.V1), Spec: "5.7",
	Title: say.T("Member of the 1.1 draft", "1.1 草案中的成员"),
	Why:   say.T("The next version's draft has this member. A 1.0 receiver ignores it.", "下一版本的草案包含此成员，1.0 的接收方会忽略它。"),
	Bad:   rule.Vary(rule.ValidTask, `"status"`, `"generation": 2, "status"`), Good: rule.Show(rule.ValidTask),
	Run: rule.On{onMismatch(draftName, func(p Pass, m mismatch) {
		p.At(m.Value.Key(), say.T("%q is from the 1.1 draft; a 1.0 receiver ignores it.", "%q 来自 1.1 草案，1.0 的接收方会忽略它。"), m.Value.Key().Str())
	})},
})

// originOf says which version a name that a type lacks is from, if from one.
func originOf(name string, t *model.Message) say.Text {
	previous, next := t.Previous(), t.In(t.Protocol.Next)
	switch {
	case name == "sessionId", name == "type" && t.Protocol.Tagged, name == "id" && strings.HasSuffix(t.Name, "Event"):
		return say.T(": that name is from before 0.3, and 1.0 lacks it too", "：这是 0.3 之前的名称，1.0 中也没有")
	case t.Version == model.V03Proto:
	case name == "content" || name == "msg" || name == "update":
		return say.T(": that name is from 0.3's gRPC and REST form, not from 1.0", "：这是 0.3 的 gRPC 与 REST 形式中的名称，不属于 1.0")
	case next != nil && next.Index(name) >= 0:
		return say.T(" in %s: that is its name in %s", "（%s）：这是 %s 中的名称").With(t.Version.Number(), next.Version.Number())
	case previous != nil && (previous.Index(name) >= 0 || t.Is(model.Part) && model.OldFile.Index(name) >= 0):
		return say.T(" in %s: that was its name in %s", "（%s）：这是 %s 中的名称").With(t.Version.Number(), previous.Version.Number())
	}
	return say.Text{}
}
