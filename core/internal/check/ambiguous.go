package check

import (
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = rule.Declare(rule.Rule{
	ID: "repeated-member", Severity: rule.Error, Spec: "5.5",
	Title: say.T("Member given twice", "成员重复"),
	Why:   say.T("Parsers differ: some keep the first value, some the last, and ProtoJSON refuses the object.", "各解析器的处理不同：有的取第一个值，有的取最后一个，ProtoJSON 则直接拒绝。"),
	Bad:   rule.Vary(rule.ValidMessage, `"role"`, `"messageId": "M-1", "role"`), Good: rule.Show(rule.ValidMessage),
	Run: rule.On{onMismatch(repeatedName, func(p Pass, m mismatch) {
		member, first := m.Value, m.Object
		p.At(member.Key(), say.T("%s is given twice, and parsers differ on which counts. Keep one.", "%s 出现了两次，各解析器的取舍不同。请只保留一个。"), say.Quote(member.Key().Str())).
			See(rule.SpanOf(first.Key()), say.T("First given here", "首次出现在这里")).
			FixSafeIf(member.Raw() == first.Raw(), say.T("Remove this one", "删除这一个"), member.Remove())
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "huge-number", Severity: rule.Warning, Spec: "3.2.5",
	Title: say.T("Number beyond a double", "数字超出双精度范围"),
	Why:   say.T("Free-form values hold doubles. ProtoJSON refuses a larger number, and JavaScript reads it as Infinity.", "自定义值中的数字是双精度浮点数。更大的数字会被 ProtoJSON 拒绝，JavaScript 则读作 Infinity。"),
	Bad:   rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": 1e999`), Good: rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"data": "1e999"`),
	Run: rule.On{onMismatch(hugeNumber, func(p Pass, m mismatch) {
		p.At(m.Value, say.T("%s is too large for a double. Send it as a string.", "%s 超出了双精度浮点数的范围。请用字符串发送。"), say.Clip(m.Value.Raw()))
	})},
})

// WalkAmbiguities finds what parsers disagree on, in free-form values too. It is costly, so call it
// only where the parser saw a sign of it.
func (w *Walker) WalkAmbiguities(v tree.Value) {
	switch v.Kind() {
	case tree.Number:
		if _, err := strconv.ParseFloat(v.Raw(), 64); err != nil {
			w.report(hugeNumber, mismatch{Value: v})
		}
	case tree.Array:
		for item := range v.Items() {
			w.WalkAmbiguities(item)
		}
	case tree.Object:
		firsts := map[string]tree.Value{}
		for name, member := range v.Members() {
			if first, taken := firsts[name]; taken {
				w.report(repeatedName, mismatch{Value: member, Object: first})
			} else {
				firsts[name] = member
			}
			w.WalkAmbiguities(member)
		}
	default:
	}
}
