package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func taskSaying(message string) string {
	return rule.Vary(rule.ValidTask, `WORKING"`, `WORKING", "message": `+message).Text
}

// MismatchedID is also for exchanges and runs, which compare ids across documents.
var MismatchedID = rule.Declare(rule.Rule{
	ID: "mismatched-id", Severity: rule.Error, Spec: "3.4.3",
	Title: say.T("Id differs from the task's", "ID 与任务不一致"),
	Why:   say.T("A task keeps one id and one context for life, and its messages and events repeat them. A server must refuse a mismatch.", "任务的 ID 和上下文终身不变，其消息和事件都要与之一致。服务端必须拒绝不一致的请求。"),
	Bad:   rule.Show(taskSaying(rule.Vary(rule.ValidReply, "C-1", "C-9").Text)), Good: rule.Show(taskSaying(rule.ValidReply)),
	Refusal: model.InvalidParams,
	Run: rule.On{Object(model.AMessage, func(p Pass, message tree.Value) {
		reportOtherID(p, message, "taskId", p.taskID)
		reportOtherID(p, message, "contextId", p.contextID)
	})},
})

func reportOtherID(p Pass, message tree.Value, name string, outer outerID) {
	if outer.text == "" {
		return
	}
	if own := message.Find(name); Differs(own, outer.text) {
		ReportMismatch(p.Reporter, own, outer.text).See(rule.SpanOf(outer.value), say.T("The task's is here", "任务的 ID 在这里"))
	}
}

// Differs reports whether an id is another than the wanted one. An empty one differs from none.
func Differs(id tree.Value, want string) bool {
	if want == "" {
		return false
	}
	have := id.Str()
	return have != "" && have != want
}

// longestRepeatedID is the size of the longest id that a fix writes. A task may have many messages.
const longestRepeatedID = 1000

// ReportMismatch reports an id that should be its task's.
func ReportMismatch(r rule.Reporter, id tree.Value, want string) *rule.Finding {
	finding := r.At(id, say.T("%s is %s, but the task's is %s. Make them agree.", "%s 不匹配：此处是 %s，而任务的是 %s。请保持一致。"),
		id.Key().Str(), say.Quote(id.Str()), say.Quote(want))
	if finding != nil && len(want) <= longestRepeatedID {
		finding.UnsafeFix(rule.Write.With(say.Quote(want)), id.SetString(want))
	}
	return finding
}

var contextless = rule.Vary(rule.ValidReply, `"contextId": "C-1", `, "")

func isAgentsWithoutContext(p Pass, message tree.Value) bool {
	context := message.Find("contextId")
	return (!context.IsSet() || context.Raw() == `""`) && message.Find("role").Str() == p.Protocol.AgentRole()
}

var _ = rule.Declare(rule.Rule{
	ID: "missing-context", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "4.1.4",
	Title: say.T("Agent message without a context", "服务端消息缺少 contextId"),
	Why:   say.T("The client needs the context's id to carry on the conversation, so every message from an agent names it.", "客户端需要上下文 ID 才能继续会话，因此智能体的每条消息都必须带上它。"),
	Bad:   contextless, Good: rule.Show(rule.ValidReply),
	Run: rule.On{Object(model.AMessage, func(p Pass, message tree.Value) {
		if p.contextID.text == "" && isAgentsWithoutContext(p, message) {
			p.Missing(message, "contextId", say.T(`A message from the agent must name its context. Add "contextId". In the Go SDK, a2a.NewMessage leaves it out; set the reply's ContextID.`,
				`服务端消息缺少 contextId。请添加 "contextId"。在 Go SDK 中，a2a.NewMessage 不会填写它，请设置回复的 ContextID。`))
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "implied-context", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.1.4",
	Title: say.T("Agent message leans on its task's context", "智能体消息依赖所属任务的上下文"),
	Why:   say.T("The task or event around the message names the context, so clients cope. A message that is stored alone loses it.", "外层的任务或事件给出了上下文，客户端通常能处理；但消息被单独保存时就会丢失上下文。"),
	Bad:   rule.Show(taskSaying(contextless.Text)), Good: rule.Show(taskSaying(rule.ValidReply)),
	Run: rule.On{Object(model.AMessage, func(p Pass, message tree.Value) {
		outer := p.contextID
		if outer.text == "" || !isAgentsWithoutContext(p, message) {
			return
		}
		finding := p.Missing(message, "contextId", say.T(`A message from the agent should name its context itself. Add "contextId": %s.`, `智能体的消息应自带上下文。请添加 "contextId": %s。`), say.Quote(outer.text))
		if finding == nil || len(outer.text) > longestRepeatedID {
			return
		}
		edit := message.Prepend("contextId", outer.value.Raw())
		if context := message.Find("contextId"); context.Exists() {
			edit = context.Replace(outer.value.Raw())
		}
		finding.Fix(rule.Add.With("contextId"), edit)
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "client-as-agent", Severity: rule.Warning, Spec: "4.1.5",
	Title: say.T("Request in the agent's role", "请求使用了智能体角色"),
	Why:   say.T("The role gives the direction. Whoever sends the request is the user, even if it is an agent itself.", "角色表示消息的方向。发送请求的一方就是用户，即使它本身也是智能体。"),
	Bad:   rule.Vary(rule.ValidRequest, rule.ValidMessage, rule.ValidReply), Good: rule.Show(rule.ValidRequest),
	Run: rule.On{Object(model.SendMessageRequest, func(p Pass, request tree.Value) {
		user := p.Protocol.UserRole()
		if role := request.Find("message").Find("role"); role.Str() == p.Protocol.AgentRole() {
			p.At(role, say.T("A request comes from the client, so its role is %q, even between two agents.", "请求来自客户端，因此角色应为 %q，即使双方都是智能体。"), user).
				UnsafeFix(rule.Write.With(user), role.SetString(user))
		}
	})},
})
