package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// WrongWrapper is also for an envelope where none belongs.
var WrongWrapper = rule.Declare(rule.Rule{
	ID: "wrong-wrapper", Severity: rule.Error, Spec: "3.2.3",
	Title: say.T("Wrapper missing or too many", "缺少或多出了外层包装"),
	Why: say.T("In 1.0, SendMessage and stream events wrap their content in a member that names it. GetTask and CancelTask return the task bare.",
		"在 1.0 中，SendMessage 和流事件要用一个表明类型的成员包装内容；GetTask 和 CancelTask 则直接返回任务。"),
	Bad:  rule.Show(rule.ValidRequest + "\n" + rule.Result(rule.FinishedTask)),
	Good: rule.Show(rule.ValidRequest + "\n" + rule.Result(rule.Finished)),
	Run: rule.On{
		onMismatch(extraWrapper, func(p Pass, m mismatch) {
			name := m.Value.Key()
			p.At(name, say.T("The %s goes here bare, without the wrapper %s. Only SendMessage and stream events of 1.0 wrap it.",
				"此处应直接给出 %s，不要用 %s 包装。只有 1.0 的 SendMessage 和流事件才需要包装。"), p.Owner.Name, say.Quote(name.Str())).
				Fix(say.T("Remove the wrapper", "去掉包装"), m.Object.Unwrap(m.Value)...)
		}),
		onMismatch(missingWrapper, func(p Pass, m mismatch) {
			name := m.Field.Name
			p.Cite(p.Whole(m.Object, say.T("This %s needs its wrapper. Write {%q: {…}} around it.", "这个 %s 缺少外层包装。请写成 {%q: {…}}。"), m.Field.Type.Message.Name, name)).
				Fix(say.T("Wrap in %q", "用 %q 包装").With(name), m.Object.Wrap(name)...)
		}),
	},
})

var _ = rule.Declare(rule.Rule{
	ID: "sdk-internal-shape", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.5",
	Title: say.T("The JS SDK's $case wrapper", "JS SDK 的 $case 包装"),
	Why: say.T("The JS SDK keeps alternatives as {$case, value} in memory. JSON.stringify sends that as it is, and no client reads it. Serialise with the type's toJSON.",
		"JS SDK 在内存中用 {$case, value} 表示多选一的值。JSON.stringify 会原样输出，任何客户端都读不懂。请用该类型的 toJSON 序列化。"),
	Bad:  rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"content": {"$case": "text", "value": "Hello"}`),
	Good: rule.Show(rule.ValidMessage),
	Run: rule.On{onMismatch(caseWrapper, func(p Pass, m mismatch) {
		name, inner := m.Value.Get("$case").Str(), m.Value.Get("value")
		finding := p.Whole(m.Object, say.T(
			`This is the JS SDK's in-memory {"$case", "value"} form, which clients cannot read. Write {%q: …}, or serialise with toJSON.`,
			`这是 JS SDK 在内存中的 {"$case", "value"} 形式，客户端无法读取。请写成 {%q: …}，或用 toJSON 序列化。`), name)
		if finding == nil {
			return
		}
		edits := unwrapCase(m.Value)
		// An OAuth scheme has a second wrapper inside, from the same mistake.
		if flow := caseWrapperIn(inner.Get("flows"), model.OAuthFlows); flow.Exists() {
			edits = append(edits, unwrapCase(flow)...)
		}
		finding.Fix(rule.Write.With(`"`+name+`"`), p.ifValid(m.Object, p.Owner, edits)...)
	})},
})

func unwrapCase(wrapper tree.Value) []text.Edit {
	return append(wrapper.Unwrap(wrapper.Get("value")), wrapper.Rename(wrapper.Get("$case").Str()))
}
