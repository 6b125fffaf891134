package traffic

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var sending = operations(model.SendMessage, model.SendStreamingMessage)

func sendWith(configuration string) string {
	return rule.Vary(rule.ValidRequest, `"message"`, `"configuration": {`+configuration+`}, "message"`).Text
}

var _ = rule.Declare(rule.Rule{
	ID: "answered-too-soon", Severity: rule.Error, Spec: "3.2.2",
	Title: say.T("Blocking call answered while the task runs", "阻塞调用在任务运行中就返回了"),
	Why: say.T("Unless the client sets returnImmediately, SendMessage waits until the task has finished or needs the client. The client takes the answer as final, and never sees the result.",
		"除非客户端设置了 returnImmediately，SendMessage 会一直等到任务结束或需要客户端介入。客户端会把这个应答当作最终结果，从而永远看不到真正的结果。"),
	Bad: rule.Lines(rule.ValidRequest, rule.Result(rule.Opened)), Good: rule.Lines(rule.ValidRequest, rule.Result(rule.Finished)),
	Run: rule.On{onAnswerTo(operations(model.SendMessage), func(p Pass, e *Exchange, doc *Document) {
		if state := doc.State(); e.Asked.Waits && doc.Stream == 0 && doc.ContentType == model.Task && state.Running() {
			p.At(doc.StateValue(), say.T("The client waits for the outcome, but this task is still %s. The agent's code must set a terminal or interrupted state before it returns.",
				"客户端在等待结果，但任务仍是 %s。智能体代码必须在返回之前设置终态或中断状态。"), state.Short()).See(e.Sent.At.Span, theRequest)
		}
	})},
})

var theRequest = say.T("The request", "对应的请求")

// timedCall is a HAR file of one JSON-RPC call that took so many milliseconds.
func timedCall(request, response, milliseconds string) *rule.Example {
	return rule.Show(`{"log": {"entries": [{"startedDateTime": "2026-01-31T09:30:00Z", "time": ` + milliseconds + ",\n" +
		`  "request": {"method": "POST", "url": "https://refund.example/a2a", "postData": {"text": ` + jsonout.Quote(request) + "}},\n" +
		`  "response": {"status": 200, "content": {"text": ` + jsonout.Quote(response) + "}}}]}}")
}

var _ = rule.Declare(rule.Rule{
	ID: "answered-too-late", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "3.2.2",
	Title: say.T("returnImmediately was ignored", "returnImmediately 被忽略"),
	Why:   say.T("The client asked for the task at once, and may have a short timeout. An answer that takes seconds and holds a finished task shows that the agent waited.", "客户端要求立即返回任务，超时时间可能很短。应答耗时数秒且任务已经结束，说明智能体一直在等待。"),
	Bad:   timedCall(sendWith(`"returnImmediately": true`), rule.Result(rule.Finished), "9000"),
	Good:  timedCall(sendWith(`"returnImmediately": true`), rule.Result(rule.Opened), "40"),
	Run: rule.On{onAnswerTo(operations(model.SendMessage), func(p Pass, e *Exchange, doc *Document) {
		const patience = 3 * time.Second
		if !e.Asked.Hurries || e.Started().IsZero() || doc.Time.IsZero() || doc.ContentType != model.Task || !doc.State().Terminal() {
			return
		}
		if waited := doc.Time.Sub(e.Started()); waited > patience {
			p.At(doc.StateValue(), say.T("The client set returnImmediately, but the agent answered after %s, when the task had finished. Answer as soon as the task exists.",
				"客户端设置了 returnImmediately，但智能体在 %s 后任务结束时才应答。请在任务创建后立即应答。"), waited.Round(time.Second/10)).See(e.Sent.At.Span, theRequest)
		}
	})},
})

var _ = check.MismatchedID.Also(onAnswerTo(
	operations(model.SendMessage, model.SendStreamingMessage, model.GetTask, model.CancelTask, model.SubscribeToTask),
	func(p Pass, e *Exchange, doc *Document) {
		// A request that was at fault may rightly have been given a task of its own.
		if id := doc.TaskID(); check.Differs(id, e.Asked.TaskID) && e.Breach == nil {
			check.ReportMismatch(p.Reporter, id, e.Asked.TaskID).See(e.Sent.At.Span, theRequest)
		}
	}))

func sendIn(context string) string {
	return rule.Vary(rule.ValidRequest, `"role"`, `"contextId": "`+context+`", "role"`).Text
}

var _ = rule.Declare(rule.Rule{
	ID: "context-replaced", Severity: rule.Error, Spec: "3.4.1",
	Title: say.T("The client's context was replaced", "客户端的上下文被替换"),
	Why:   say.T("An agent keeps the context that the client names, or refuses the message. With a new one, the conversation starts afresh without anyone being told.", "智能体要么沿用客户端指定的上下文，要么拒绝该消息。换成新的上下文，会话就在无人知晓的情况下重新开始了。"),
	Bad:   rule.Lines(sendIn("C-9"), rule.Result(rule.Finished)), Good: rule.Lines(sendIn("C-1"), rule.Result(rule.Finished)),
	Run: rule.On{onAnswerTo(sending, func(p Pass, e *Exchange, doc *Document) {
		if context := doc.Content.Find("contextId"); check.Differs(context, e.Asked.ContextID) && e.Breach == nil {
			p.At(context, say.T("The client sent the context %s, but the answer has %s. Keep the client's, or refuse the message with an error.",
				"客户端发送的上下文是 %s，应答中却是 %s。请沿用客户端的上下文，或返回错误拒绝该消息。"), say.Quote(e.Asked.ContextID), say.Quote(context.Str())).See(e.Sent.At.Span, theRequest)
		}
	})},
})

func replyOf(message string) *rule.Example {
	return rule.Lines(rule.ValidRequest, rule.Result(`{"message": `+message+`}`))
}

var _ = rule.Declare(rule.Rule{
	ID: "agent-as-user", Severity: rule.Warning, Spec: "4.1.5",
	Title: say.T("Reply in the user's role", "回复使用了用户角色"),
	Why:   say.T("The role gives the direction. A client that sorts messages by role takes this reply for its own words.", "角色表示消息的方向。按角色区分消息的客户端会把这条回复当成自己说的话。"),
	Bad:   replyOf(rule.Vary(rule.ValidReply, "AGENT", "USER").Text), Good: replyOf(rule.ValidReply),
	Run: rule.On{when(ofMessage, onResult(func(p Pass, _ *Exchange, doc *Document) {
		if !doc.Answers && doc.Type != model.RPCResponse {
			return
		}
		protocol := doc.Version.Protocol()
		if role := doc.Content.Find("role"); role.Str() == protocol.UserRole() {
			p.At(role, say.T("This message is the agent's answer, so its role is %q. The agent may be sending the request back.", "这条消息是智能体的应答，角色应为 %q。智能体可能把请求原样发了回来。"), protocol.AgentRole()).
				UnsafeFix(rule.Write.With(protocol.AgentRole()), role.SetString(protocol.AgentRole()))
		}
	}))},
})

var withHistory = operations(model.SendMessage, model.SendStreamingMessage, model.GetTask, model.ListTasks)

// eachHistory visits the history of each task in an answer.
func eachHistory(doc *Document, visit func(history tree.Value)) {
	if doc.ContentType == model.Task {
		visit(doc.Content.Find("history"))
	}
	for task := range doc.Payload.Get("tasks").Items() {
		visit(task.Find("history"))
	}
}

func historyOf(asked string, messages ...string) *rule.Example {
	task := rule.Vary(rule.ValidTask, `"status"`, `"history": [`+strings.Join(messages, ", ")+`], "status"`).Text
	return rule.Lines(rule.Call("GetTask", `{"id": "T-1", "historyLength": `+asked+`}`), rule.Result(task))
}

var _ = rule.Declare(rule.Rule{
	ID: "history-too-long", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.2.4",
	Title: say.T("More history than was asked for", "历史消息多于请求的数量"),
	Why:   say.T("historyLength is a limit. A client sets it to bound the size of each answer.", "historyLength 是上限，客户端用它来限制每个应答的大小。"),
	Bad:   historyOf("1", rule.ValidMessage, rule.ValidReply), Good: historyOf("1", rule.ValidReply),
	Run: rule.On{onAnswerTo(withHistory, func(p Pass, e *Exchange, doc *Document) {
		limit := e.Asked.HistoryLength
		if limit == nil {
			return
		}
		advice := say.T("Send only the latest messages, up to that limit.", "请只返回最近的消息，且不超过该上限。")
		if e.Sends() {
			advice = say.T("%s The Go SDK (2.7.0) ignores the limit of a message; trim the history in a CallInterceptor.",
				"%sGo SDK（2.7.0）会忽略发送消息时的这个上限，请在 CallInterceptor 中截短历史。").With(advice)
		}
		eachHistory(doc, func(history tree.Value) {
			if history.Kind() == tree.Array && history.Len() > *limit {
				p.Whole(history, say.T("historyLength is %d, but the history holds %d. %s", "historyLength 是 %d，历史中却有 %d 条消息。%s"),
					*limit, history.Len(), advice).See(e.Sent.At.Span, theRequest)
			}
		})
	})},
})

var cancelRequest = rule.Call("CancelTask", `{"id": "T-1"}`)

var canceled = rule.Lines(cancelRequest, rule.Result(rule.Vary(rule.ValidTask, "WORKING", "CANCELED").Text))

var _ = rule.Declare(rule.Rule{
	ID: "not-canceled", Severity: rule.Warning, Spec: "3.1.5",
	Title: say.T("Cancel answered with a running task", "取消后任务仍在运行"),
	Why:   say.T("Cancelling may take a while or fail, but most clients take a successful answer to mean that the task has stopped.", "取消可能需要时间，也可能失败，但多数客户端会把成功的应答理解为任务已经停止。"),
	Bad:   rule.Lines(cancelRequest, rule.Result(rule.ValidTask)), Good: canceled,
	Run: rule.On{onAnswerTo(operations(model.CancelTask), func(p Pass, _ *Exchange, doc *Document) {
		if state := doc.State(); state > lifecycle.Unspecified && !state.Terminal() {
			p.At(doc.StateValue(), say.T("Cancel succeeded, but the task is still %s. Answer with the task once it is CANCELED, or with TaskNotCancelableError.",
				"取消返回成功，但任务仍是 %s。请在任务变为 CANCELED 后再应答，或返回 TaskNotCancelableError。"), state.Short())
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "finished-task-served", Severity: rule.Error, Spec: "3.1.5",
	Title: say.T("Cancel or subscribe succeeded on a finished task", "对已结束的任务取消或订阅却返回成功"),
	Why:   say.T("A task that has finished can be neither cancelled nor followed. The agent says so with an error, so that the client does not take the call to have worked.", "已结束的任务既不能取消也不能订阅。智能体应返回错误，以免客户端误以为调用生效了。"),
	Bad:   rule.Lines(cancelRequest, rule.Result(rule.FinishedTask)), Good: canceled,
	Run: rule.On{onAnswerTo(operations(model.CancelTask, model.SubscribeToTask), func(p Pass, e *Exchange, doc *Document) {
		switch state := doc.State(); {
		case doc.ContentType != model.Task || !state.Terminal() || e.Breach != nil:
		case e.Calls(model.CancelTask) && state != lifecycle.Canceled:
			p.At(doc.StateValue(), say.T("The task is %s, so it was not cancelled. Answer TaskNotCancelableError.", "任务已是 %s，并没有被取消。请返回 TaskNotCancelableError。"), state.Short())
		case e.Calls(model.SubscribeToTask) && !doc.Version.Precedes(model.V1):
			p.At(doc.StateValue(), say.T("The task is already %s, so there is nothing to subscribe to. Answer UnsupportedOperationError. The Go SDK (2.7.0) does this when the task has only just finished; take it as the end of the stream.",
				"任务已是 %s，没有可订阅的内容。请返回 UnsupportedOperationError。任务刚刚结束时，Go SDK（2.7.0）会这样应答，把它当作事件流的结束即可。"), state.Short()).Section("3.1.6")
		}
	})},
})

var emptyMessageRequest = rule.Vary(rule.ValidRequest, `[{"text": "Hello"}]`, "[]").Text

var _ = rule.Declare(rule.Rule{
	ID: "faulty-request-served", Severity: rule.Error, Spec: "3.3.2", Fault: rule.Agent,
	Title: say.T("A request that must be refused was served", "本应拒绝的请求得到了正常应答"),
	Why: say.T("An agent must refuse a request that is incomplete, lacks credentials, or asks for what the card or the task does not allow. Otherwise the client works with this agent and fails with the next.",
		"请求不完整、缺少凭据，或要求名片、任务不允许的操作时，智能体必须拒绝。否则客户端在这个智能体上能用，换一个就会失败。"),
	Bad: rule.Lines(emptyMessageRequest, rule.Result(rule.Finished)), Good: rule.Lines(rule.ValidRequest, rule.Result(rule.Finished)),
	Run: rule.On{onEnd(func(p Pass, e *Exchange) {
		switch {
		case e.Results == 0 || e.Failed():
		case e.Breach != nil:
			p.AtPlace(e.Received.At, say.T("The request is at fault (%s), yet the agent served it. It must answer %s.", "请求有误（%s），智能体却照常处理了。它必须返回 %s。"),
				e.Breach.ID, e.dueRefusal().Name).See(e.Sent.At.Span, theRequest)
		case e.Deliberate() && e.lackingCredential() != "":
			p.AtPlace(e.Received.At, say.T("The card demands credentials, but the agent served a request without %s. It must refuse that.", "名片要求凭据，但智能体处理了没有 %s 的请求。它必须拒绝该请求。"),
				e.lackingCredential()).Section("7.4").See(e.Sent.At.Span, theRequest)
		}
	})},
})

// dueRefusal is the error that the request's breach calls for.
func (e *Exchange) dueRefusal() *model.Failure {
	usesPush := e.Asked.Webhook != nil || e.Method != nil && e.Method.Needs == "pushNotifications"
	switch refusal := e.Breach.Refusal; {
	case refusal != model.UnsupportedOperation || e.card == nil:
		return refusal
	case e.card.served != nil && e.card.serving(e.Binding, e.calledNumber()) == nil:
		return model.VersionNotSupported
	case usesPush && !e.card.capabilities["pushNotifications"]:
		return model.PushNotSupported
	}
	return model.UnsupportedOperation
}

var noStreamingCard = rule.Vary(rule.ValidCard, "true", "false").Text

var _ = rule.Declare(rule.Rule{
	ID: "wrong-refusal", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "3.3.4", Fault: rule.Agent,
	Title: say.T("Refused with another error than the protocol names", "拒绝时使用的错误与协议规定的不符"),
	Why:   say.T("A client falls back, or tells its user what to change, by the kind of error. With another kind it cannot.", "客户端根据错误的种类决定回退方式或提示用户。种类不对，它就无从处理。"),
	Bad:   rule.Lines(streamingRequest.Text, rule.Failure("-32603")).Against(noStreamingCard), Good: rule.Lines(streamingRequest.Text, rule.Result(rule.Finished)).Against(rule.ValidCard),
	Run: rule.On{when(refused, onEnd(func(p Pass, e *Exchange) {
		if e.Breach == nil || e.Refusal.Named == nil || e.exactlyDue() != nil {
			return
		}
		// A request may have further faults, so only an error that blames the server is surely the wrong one.
		due, got := e.dueRefusal(), e.Refusal.Named
		if got == model.InternalError || due.OwnedByA2A() && due != model.VersionNotSupported && got == model.MethodNotFound && e.Method.Needs != "" {
			p.AtPlace(e.Received.At, say.T("The request is at fault (%s), for which the error is %s, not %s.", "请求有误（%s），对应的错误应是 %s，而不是 %s。"),
				e.Breach.ID, due.Name, got.Name).See(e.Sent.At.Span, theRequest)
		}
	}))},
})

var _ = rule.Declare(rule.Rule{
	ID: "wrong-version-served", Severity: rule.Error, Spec: "3.6.2", Fault: rule.Agent,
	Title: say.T("Answered in another version than was asked for", "应答的版本与请求的版本不符"),
	Why:   say.T("An agent answers in the version that A2A-Version names, or with VersionNotSupportedError. A client reads any answer as the version that it asked for.", "智能体要么按 A2A-Version 指定的版本应答，要么返回 VersionNotSupportedError。无论收到什么，客户端都会按自己请求的版本去解读。"),
	Bad:   rule.Show(rule.Vary(taskFetch, "1.0", "7.0").Text + taskFetched), Good: rule.Show(taskFetch + taskFetched),
	Run: rule.On{onEnd(func(p Pass, e *Exchange) {
		asked, answered := e.askedNumber, e.Received.Version.Number()
		if asked == "" || answered == "" || asked == answered || e.Results == 0 || e.Breach != nil || e.Method == nil {
			return
		}
		// A later minor version may look just the same.
		major, _, _ := strings.Cut(asked, ".")
		if model.Numbered(asked) == model.NoVersion && !e.Received.Version.Precedes(model.V1) && strings.HasPrefix(answered, major+".") {
			return
		}
		p.AtPlace(e.Received.At, say.T("The request asks for A2A %s, but the answer is in %s. Answer in the version that is asked for, or with VersionNotSupportedError.",
			"请求的是 A2A %s，应答却是 %s。请按请求的版本应答，或返回 VersionNotSupportedError。"), say.Clip(asked), answered).See(e.requestPlace(versionHeader).Span, theRequest)
	})},
})
