package report

import "fmt"

// phrase is a format for fmt, in each language.
type phrase struct{ en, zh string }

var (
	severityNames = map[string]phrase{
		"error":   {"error", "错误"},
		"warning": {"warning", "警告"},
		"info":    {"info", "提示"},
	}
	faultNames   = map[string]phrase{"client": {" (client)", "（客户端）"}, "agent": {" (agent)", "（智能体）"}}
	sayArtifact  = phrase{"artifact %s:", "产物 %s："}
	sayNothing   = phrase{". No file holds A2A.", "。没有任何文件包含 A2A。"}
	sayNote      = phrase{"note: %s: %s", "参见：%s：%s"}
	saySafeFix   = phrase{"fix: %s", "修复：%s"}
	sayUnsafeFix = phrase{"possible fix: %s", "可能的修复：%s"}
	sayAlso      = phrase{"also at %s", "同样见于 %s"}
	sayTask      = phrase{"task %s: %s", "任务 %s：%s"}
	sayOmitted   = phrase{"%d more not listed", "另有 %d 条未列出"}
	sayTally     = phrase{"Files: %d checked, %d failed", "文件：已检查 %d 个，未通过 %d 个"}
	saySkipped   = phrase{", %d skipped (no A2A document)", "，跳过 %d 个（不含 A2A 文档）"}
	sayRefused   = map[string]phrase{
		"protocol": {"refused by the protocol", "协议拒绝"},
		"profile":  {"refused by the profile", "规则集拒绝"},
	}
	sayApplied   = phrase{"fixes applied: %d", "已应用修复：%d 处"}
	sayErrorLeft = phrase{"errors remain; `a2a-playground check` lists them", "仍有错误，请用 `a2a-playground check` 查看"}
	saySignature = phrase{"signature %d (alg %s, kid %s)", "签名 %d（alg %s，kid %s）"}
	sayUnsigned  = phrase{"not signed: %s", "未签名：%s"}
	sayJKU       = phrase{"jku (not fetched): %s", "jku（未访问）：%s"}
	sayPayload   = phrase{"payload: %s", "签名载荷：%s"}
	saySection   = phrase{"specification section %s", "规范第 %s 节"}
	sayBad       = phrase{"Breaks the rule", "违反规则的示例"}
	sayGood      = phrase{"Keeps the rule", "符合规则的示例"}
)

// say fills in a phrase. The values may come from a paste, so the result is escaped.
func (o Output) say(p phrase, values ...any) string {
	if o.Lang == "zh" {
		return Line(fmt.Sprintf(p.zh, values...))
	}
	return Line(fmt.Sprintf(p.en, values...))
}

func (o Output) tally(t Tally) string {
	text := o.say(sayTally, t.Checked, t.Failed)
	if t.Skipped > 0 {
		text += o.say(saySkipped, t.Skipped)
	}
	if t.Checked == 0 {
		text += o.say(sayNothing)
	}
	return text
}

// remarkOnSkips tells people what a report for a program leaves out.
func (o Output) remarkOnSkips(t Tally) {
	if t.Skipped > 0 || t.Checked == 0 {
		fmt.Fprintln(o.Aside, o.tally(t))
	}
}
