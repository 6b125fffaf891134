package traffic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// These rules judge a probe's calls by what only the probe knows: that a request is in order, that
// an id does not exist, or what a list must hold.

// Trial is what a probe knows of the call, or nil if no probe made it.
func (e *Exchange) Trial() *split.Trial {
	if e.Request == nil {
		return nil
	}
	return e.Request.Trial
}

// breachIn stands for the rule that a probe's request breaks on purpose. It is nil for any other request.
func breachIn(trial *split.Trial) *rule.Rule {
	if trial == nil {
		return nil
	}
	for _, failure := range model.Failures {
		if failure.Name == trial.Due {
			return &rule.Rule{ID: say.Clip(trial.Check), Refusal: failure}
		}
	}
	return nil
}

// exactlyDue is the one error that a probe's call may get. It is nil where the protocol leaves a choice.
func (e *Exchange) exactlyDue() *model.Failure {
	breach := breachIn(e.Trial())
	if breach == nil || breach.Refusal == model.InvalidParams || !breach.Refusal.OwnedByA2A() && e.isRouted() {
		return nil
	}
	return breach.Refusal
}

// Barred reports whether a status, or an error's code, turns the caller away whatever it asks: for
// its credentials or its rate. The two codes are the Go SDK's, since JSON-RPC has none.
func Barred(status int, code string) bool {
	return slices.Contains([]int{401, 403, 429}, status) || slices.Contains([]string{"401", "403", "-31401", "-31403"}, code)
}

func (e *Exchange) barred() bool {
	return Barred(e.Status(), cmp.Or(e.Refusal, &Error{}).Code)
}

// Probed is the example of a HAR file with JSON-RPC calls of a probe, each a trial, a request and a response.
func Probed(calls ...[3]string) *rule.Example {
	var entries []string
	for _, call := range calls {
		entries = append(entries, `{"_probe": `+call[0]+",\n"+
			`  "request": {"method": "POST", "url": "https://refund.example/a2a", "postData": {"text": `+jsonout.Quote(call[1])+"}},\n"+
			`  "response": {"status": 200, "content": {"text": `+jsonout.Quote(call[2])+"}}}")
	}
	return rule.Show(`{"log": {"entries": [` + strings.Join(entries, ",\n") + "]}}")
}

func unknownTaskAnswered(code string) *rule.Example {
	return Probed([3]string{`{"check": "get-unknown-task", "due": "TaskNotFoundError"}`, rule.Call("GetTask", `{"id": "T-9"}`), rule.Failure(code)})
}

var _ = rule.Declare(rule.Rule{
	ID: "wrong-error", Severity: rule.Error, Spec: "3.3.2", Fault: rule.Agent,
	Title: say.T("A probe's call got another error than the one that is due", "探测调用得到的错误与应有的不符"),
	Why: say.T("The probe made a request with exactly one fault, for which the protocol names the error. Clients tell by that error what went wrong.",
		"探测发出的请求只有一处错误，协议为它规定了应返回的错误。客户端靠这个错误判断出了什么问题。"),
	Bad: unknownTaskAnswered("-32603"), Good: unknownTaskAnswered("-32001"),
	Run: rule.On{when(probed, onResponseHead(func(p Pass, e *Exchange) {
		due := e.exactlyDue()
		if due == nil || e.barred() || e.Refusal == nil && !e.Failed() || e.isRefusedWith(due) {
			return
		}
		p.AtPlace(e.Received.At, say.T("The error for this request is %s, but the agent answered %s.", "此请求应得到 %s，智能体却返回了 %s。"), due.Name, e.refusalInWords()).
			See(e.Sent.At.Span, theRequest)
	}))},
})

func (e *Exchange) isRefusedWith(due *model.Failure) bool {
	switch refusal := cmp.Or(e.Refusal, &Error{}); {
	case refusal.Named != nil:
		return refusal.Named == due
	case !e.isRouted():
		return false
	default:
		// The status is all that 0.3 has, and an ErrorInfo that is missing in 1.0 has a finding of its own.
		return e.Version().Precedes(model.V1) && e.Status()/100 == 4 || slices.Contains(due.Statuses, e.Status()) || e.Streamed && refusal.Code == strconv.Itoa(due.Statuses[0])
	}
}

func (e *Exchange) refusalInWords() string {
	if e.Refusal == nil {
		return "HTTP " + strconv.Itoa(e.Status())
	}
	return e.Refusal.Name() + " (" + say.Quote(e.Refusal.Message) + ")"
}

func messageAnswered(response string) *rule.Example {
	return Probed([3]string{`{"check": "send-message"}`, rule.ValidRequest, response})
}

var _ = rule.Declare(rule.Rule{
	ID: "probe-call-failed", Severity: rule.Error, Spec: "3.3.2", Fault: rule.Agent,
	Title: say.T("A probe's call failed", "探测调用失败"),
	Why: say.T("The agent refused a request that it must serve, gave no A2A answer, or did not finish its answer in time. A client that makes the same call fails too.",
		"智能体拒绝了本应处理的请求、没有给出 A2A 应答，或者没有按时结束应答。发出同样调用的客户端也会失败。"),
	Bad: messageAnswered(rule.Failure("-32603")), Good: messageAnswered(rule.Result(rule.Finished)),
	Run: rule.On{when(probed, onEnd(reportFailedTrial))},
})

func reportFailedTrial(p Pass, e *Exchange) {
	trial := e.Trial()
	if e.Response == nil || e.Pushed || e.LeftOpen() {
		return
	}
	mustServe := trial.Due == "" && !trial.MayRefuse
	switch {
	case e.Failure() != "" && e.stream.settled && e.Streamed:
		p.AtPlace(e.statusLine(), say.T("The stream had nothing more to say, but the agent did not close it: %s.", "事件流已经没有后续内容，智能体却没有关闭它：%s。"), e.Failure()).Section("3.1.2")
	case e.Failure() != "":
		p.AtPlace(e.statusLine(), say.T("The call failed: %s.", "调用失败：%s。"), e.Failure())
	case e.barred():
		// Any other operation may be kept for callers with more rights.
		if mustServe && e.Sends() {
			p.AtPlace(e.Received.At, say.T("The agent turned the probe away with %s. If it wants credentials, give them with --header.",
				"智能体以 %s 拒绝了探测。如果它需要凭据，请用 --header 提供。"), e.refusalInWords()).Blame(rule.Client).Section("7.4")
		}
	case e.Refusal == nil && e.Status()/100 != 2:
		if e.exactlyDue() == nil && (mustServe || e.Status()/100 != 4) || e.Status()/100 == 3 {
			p.AtPlace(e.statusLine(), say.T("The server answered %d, and not in A2A. %s", "服务端返回了 %d，且不是 A2A 应答。%s"), e.Status(), statusCause(e.Status()))
		}
	case e.Refusal == nil:
		if !e.Received.Shown && !e.Calls(model.DeletePushConfig) && e.Response.MediaType() != eventStream {
			p.AtPlace(e.statusLine(), say.T("The server answered %d with neither a result nor an error.", "服务端返回了 %d，但既没有结果也没有错误。"), e.Status())
		}
	case trial.Due != "" || e.refusesOffer() || e.hasLaterMembers():
	case !mustServe && e.Refusal.Named == model.InternalError:
		p.AtPlace(e.Received.At, say.T("The agent may refuse this request, but with an error that says why, not with %s.",
			"智能体可以拒绝此请求，但应返回说明原因的错误，而不是 %s。"), e.refusalInWords()).See(e.Sent.At.Span, theRequest)
	case mustServe:
		p.AtPlace(e.Received.At, say.T("The agent must serve this request, but it answered %s.", "智能体必须处理此请求，却返回了 %s。"), e.refusalInWords()).See(e.Sent.At.Span, theRequest)
	}
}

// hasLaterMembers reports whether a probe's request is irregular on purpose, and yet is to be served.
func (e *Exchange) hasLaterMembers() bool {
	trial := e.Trial()
	return trial != nil && e.Deliberate() && trial.Due == "" && !trial.MayRefuse
}

func laterMemberAnswered(response string) *rule.Example {
	request := rule.Vary(rule.ValidRequest, `"role"`, `"laterMember": 1, "role"`).Text
	return Probed([3]string{`{"check": "unknown-members"}, "_deliberate": true`, request, response})
}

var _ = rule.Declare(rule.Rule{
	ID: "unknown-member-refused", Severity: rule.Warning, Spec: "5.7", Fault: rule.Agent,
	Title: say.T("A request was refused for a member that the agent does not know", "请求因含有智能体不认识的成员而被拒绝"),
	Why: say.T("Each minor version of the protocol adds members. An agent that does not ignore them stops working when its clients upgrade.",
		"协议的每个次版本都会增加成员。不能忽略它们的智能体，会在客户端升级后无法使用。"),
	Bad: laterMemberAnswered(rule.Failure("-32602")), Good: laterMemberAnswered(rule.Result(rule.Finished)),
	Run: rule.On{when(probed|refused, onEnd(func(p Pass, e *Exchange) {
		if e.hasLaterMembers() && !e.barred() {
			p.AtPlace(e.Received.At, say.T("The request is in order but for a member that A2A lacks today, and the agent answered %s. Ignore unknown members.",
				"除了一个 A2A 目前没有的成员，请求完全正确，智能体却返回了 %s。请忽略未知成员。"), e.refusalInWords()).See(e.Sent.At.Span, theRequest)
		}
	}))},
})

// refusesOffer reports whether the refusal denies what the card offers, which has a finding of its own.
func (e *Exchange) refusesOffer() bool {
	if e.card == nil || e.Method == nil || e.Deliberate() || e.Breach != nil {
		return false
	}
	return e.Refusal.Named == model.VersionNotSupported || e.Refusal.Named == model.MethodNotFound || e.deniesCapability()
}

func listAnswered(tasks, size string) *rule.Example {
	return Probed([3]string{`{"check": "list-tasks", "lists": ["T-1"]}`, rule.Call("ListTasks", `{"contextId": "C-1"}`),
		rule.Result(`{"tasks": [` + tasks + `], "nextPageToken": "", "pageSize": 50, "totalSize": ` + size + `}`)})
}

var _ = rule.Declare(rule.Rule{
	ID: "wrong-list", Severity: rule.Error, Spec: "3.1.4", Fault: rule.Agent,
	Title: say.T("A list lacks or repeats what the probe has made", "列表遗漏或重复了探测创建的内容"),
	Why: say.T("A list holds all of the caller's tasks or push configurations, each on one page. A client that reads every page must meet each once.",
		"列表应包含调用方的全部任务或推送配置，且每一项只出现在一页中。读完所有页面的客户端应恰好见到每一项一次。"),
	Bad: listAnswered("", "0"), Good: listAnswered(rule.ValidTask, "1"),
	Run: rule.On{when(probed, onAnswerTo(operations(model.ListTasks, model.ListPushConfigs), reportWrongList))},
})

func reportWrongList(p Pass, e *Exchange, doc *Document) {
	trial := e.Trial()
	shown := map[string]bool{}
	for task := range doc.Payload.Get("tasks").Items() {
		shown[task.Get("id").Str()] = true
	}
	eachWebhook(doc, func(_ tree.Value, hook *Webhook) { shown[hook.ID] = true })
	goesOn := len(shown) > 0 && doc.Payload.Find("nextPageToken").Str() != ""
	if i := slices.IndexFunc(trial.Lists, func(id string) bool { return !shown[id] }); i >= 0 && !goesOn {
		p.Whole(doc.Value, say.T("The list ends without %s, which the probe has just made.", "列表已经结束，却没有探测刚刚创建的 %s。"), say.Quote(trial.Lists[i])).See(e.Sent.At.Span, theRequest)
	}
	if i := slices.IndexFunc(trial.Omits, func(id string) bool { return shown[id] }); i >= 0 {
		p.Whole(doc.Value, say.T("%s was on the previous page too. Go on from where pageToken points.", "%s 在上一页已经出现过。请从 pageToken 指向的位置继续。"), say.Quote(trial.Omits[i])).See(e.Sent.At.Span, theRequest)
	}
}
