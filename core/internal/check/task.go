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

// MismatchedID is also for the replay, which compares ids across documents.
var MismatchedID = rule.Declare(rule.Rule{
	ID: "mismatched-id", Severity: rule.Error, Spec: "3.4.3",
	Title: say.T("Id differs from the task's", "编号与任务不一致"),
	Why:   say.T("A task keeps one id and one context for life, and its messages and events repeat them. A server must refuse a mismatch.", "任务的编号和上下文终身不变，其消息和事件都要与之一致。服务端必须拒绝不一致的请求。"),
	Bad:   rule.Show(taskSaying(rule.Vary(rule.ValidReply, "C-1", "C-9").Text)), Good: rule.Show(taskSaying(rule.ValidReply)),
})

var contextless = rule.Vary(rule.ValidReply, `"contextId": "C-1", `, "")

var missingContext = rule.Declare(rule.Rule{
	ID: "missing-context", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "4.1.4",
	Title: say.T("Agent message without a context", "服务端消息缺少 contextId"),
	Why:   say.T("The client needs the context's id to carry on the conversation, so every message from an agent names it.", "客户端需要上下文编号才能继续会话，因此智能体的每条消息都必须带上它。"),
	Bad:   contextless, Good: rule.Show(rule.ValidReply),
})

var impliedContext = rule.Declare(rule.Rule{
	ID: "implied-context", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "4.1.4",
	Title: say.T("Agent message leans on its task's context", "智能体消息依赖所属任务的上下文"),
	Why:   say.T("The task or event around the message names the context, so clients cope. A message that is stored alone loses it.", "外层的任务或事件给出了上下文，客户端通常能处理；但消息被单独保存时就会丢失上下文。"),
	Bad:   rule.Show(taskSaying(contextless.Text)), Good: rule.Show(taskSaying(rule.ValidReply)),
})

var clientAsAgent = rule.Declare(rule.Rule{
	ID: "client-as-agent", Severity: rule.Warning, Spec: "4.1.5",
	Title: say.T("Request in the agent's role", "请求使用了智能体角色"),
	Why:   say.T("The role gives the direction. Whoever sends the request is the user, even if it is an agent itself.", "角色表示消息的方向。发送请求的一方就是用户，即使它本身也是智能体。"),
	Bad:   rule.Vary(rule.ValidRequest, rule.ValidMessage, rule.ValidReply), Good: rule.Show(rule.ValidRequest),
})

func (c *checker) task(v tree.Value) {
	c.taskID, c.contextID = v.Find("id"), v.Find("contextId")
	c.uniqueIDs(v.Find("artifacts"), "artifactId")
}

func (c *checker) statusUpdate(v tree.Value) {
	c.taskID, c.contextID = v.Find("taskId"), v.Find("contextId")
}

func (c *checker) message(v tree.Value) {
	context := v.Find("contextId")
	if c.taskID.Exists() || c.contextID.Exists() {
		c.sameID(v.Find("taskId"), c.taskID)
		c.sameID(context, c.contextID)
	}
	if c.old() || context.IsSet() && context.Raw() != `""` || v.Find("role").Str() != "ROLE_AGENT" {
		return
	}
	if c.contextID.Str() == "" {
		c.pass.For(missingContext).Missing(v, "contextId", say.T(`A message from the agent must name its context. Add "contextId".`, `服务端消息缺少 contextId。请添加 "contextId"。`))
		return
	}
	edit := v.Prepend("contextId", c.contextID.Raw())
	if context.Exists() {
		edit = context.Replace(c.contextID.Raw())
	}
	c.pass.For(impliedContext).Missing(v, "contextId", say.T(`A message from the agent should name its context itself. Add "contextId": %s.`, `智能体的消息应自带上下文。请添加 "contextId": %s。`), say.Quote(c.contextID.Str())).
		Fix(rule.Add.With("contextId"), edit)
}

func (c *checker) sameID(own, outer tree.Value) {
	if have, want := own.Str(), outer.Str(); have != want && have != "" && want != "" {
		Mismatch(c.pass, own, want).See(rule.SpanOf(outer), say.T("The task's is here", "任务的编号在这里"))
	}
}

// Mismatch reports an id that should be its task's.
func Mismatch(pass *rule.Pass, id tree.Value, want string) *rule.Finding {
	return pass.For(MismatchedID).At(id, say.T("%s is %s, but the task's is %s. Make them agree.", "%s 不匹配：此处是 %s，而任务的是 %s。请保持一致。"),
		id.Key().Str(), say.Quote(id.Str()), say.Quote(want)).
		UnsafeFix(rule.Write.With(say.Quote(want)), id.SetString(want))
}

func (c *checker) sendRequest(v tree.Value) {
	roles := c.owner.Field("message").Type.Message.Field("role").Type.Enum.Values
	user, agent := roles[len(roles)-2], roles[len(roles)-1]
	if role := v.Find("message").Find("role"); role.Str() == agent {
		c.pass.For(clientAsAgent).At(role, say.T("A request comes from the client, so its role is %q, even between two agents.", "请求来自客户端，因此角色应为 %q，即使双方都是智能体。"), user).
			UnsafeFix(rule.Write.With(user), role.SetString(user))
	}
}
