package replay

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var wholeRun = rule.Events(rule.Opened, rule.Status("COMPLETED"))

var streamOpens = say.T("The stream opens here", "事件流从这里开始")

var _ = rule.Declare(rule.Rule{
	ID: "no-opening-task", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.2",
	Title: say.T("Stream opens with an update", "事件流以更新开头"),
	Why: say.T("The first event gives the whole task, on a later turn too. A client that has not seen the task has nothing to apply an update to, and misses what happened before.",
		"第一个事件应给出完整的任务，后续轮次同样如此。没见过该任务的客户端无处应用更新，也不知道之前发生了什么。"),
	Bad: rule.Events(rule.Status("COMPLETED")), Good: wholeRun,
	Run: rule.On{when(streamed|opening, at(onArrival, func(p Pass) {
		if p.event.Kind == Snapshot || p.doc.Abridged {
			return
		}
		switch exchange := p.from.exchange; {
		case p.event.Kind == Message && exchange.Calls(model.SubscribeToTask):
			p.Whole(p.doc.Value, say.T("A subscription opens with the Task as it stands, not with a Message.", "订阅应以任务的当前快照开头，而不是 Message。")).Section("3.1.6")
		case p.event.Kind == Message:
		case p.task != nil || exchange.Asked.TaskID != "" && exchange.Sends():
			// Python: on_message_send_stream in server/request_handlers/default_request_handler_v2.py leaves the initial task out.
			p.Whole(p.doc.Value, say.T("The stream of this later turn opens with an update, but must open with the Task. The Python SDK (1.1) does this; use SendMessage for later turns. So does the Go SDK (2.7.0); first yield a copy of the stored task whose state is WORKING.",
				"这一后续轮次的事件流以更新开头，但第一个事件必须是 Task。Python SDK（1.1）会这样做，后续轮次请改用 SendMessage。Go SDK（2.7.0）也是如此，请先产出已保存任务的副本，并把状态设为 WORKING。"))
		default:
			p.Whole(p.doc.Value, say.T("The stream opens with an update, but must open with the Task. Send the task first, on every turn.",
				"事件流以更新开头，但第一个事件必须是 Task。每一轮都请先发送任务。"))
		}
	}))},
})

var _ = check.MismatchedID.Also(when(ofKnownTask|ofNamedTask, at(onArrival, func(p Pass) {
	exchange := p.from.exchange
	if !exchange.Sends() || exchange.Asked.ContextID != "" {
		return
	}
	if context := p.doc.Content.Find("contextId"); check.Differs(context, p.task.ContextID) {
		// Python: _setup_active_task in server/request_handlers/default_request_handler_v2.py builds the context without the task.
		check.ReportMismatch(p.Reporter, context, p.task.ContextID).See(exchange.Sent.At.Span, say.T(
			"This message names only its task. The Python SDK (1.1) then makes up a context; send contextId too",
			"此消息只给出了任务。Python SDK（1.1）这时会另造一个上下文，请同时发送 contextId"))
		p.refuse()
	}
})))

var _ = rule.Declare(rule.Rule{
	ID: "message-in-task-stream", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.2",
	Title: say.T("Message and other events in one stream", "消息与其他事件出现在同一个流中"),
	Why:   say.T("A stream is either one Message, or a Task and its updates. What the agent says during a task goes in a status update.", "事件流要么只有一条 Message，要么是一个 Task 及其更新。任务进行中智能体要说的话应放在状态更新里。"),
	Bad:   rule.Events(rule.Opened, `{"message": `+rule.ValidReply+`}`, rule.Status("COMPLETED")), Good: wholeRun,
	Run: rule.On{when(streamed|mixed, at(onArrival, func(p Pass) {
		switch {
		case p.from.events == 0:
		case p.from.ofMessage:
			p.Whole(p.doc.Value, say.T("A stream that opens with a Message holds nothing else. To report progress, open with a Task.",
				"以 Message 开头的事件流不能再有其他事件。要报告进度，请以 Task 开头。")).See(p.from.first, streamOpens)
		case p.event.Kind == Message:
			p.Whole(p.doc.Value, say.T("A task's stream holds no Message of its own. Put it in a statusUpdate, as status.message.",
				"任务的事件流中不能有单独的 Message。请把它放入 statusUpdate 的 status.message。")).See(p.from.first, streamOpens)
			p.refuse()
		}
	}))},
})

var _ = rule.Declare(rule.Rule{
	ID: "stream-cut-off", Severity: rule.Warning, Spec: "11.7",
	Title: say.T("Stream ends while the task runs", "任务未结束，事件流已中断"),
	Why: say.T("A stream closes when its task finishes or waits for the client. If it ends sooner, a proxy timed out, the agent's code returned early, or the capture is incomplete.",
		"事件流应在任务结束或等待客户端时关闭。提前结束说明代理超时、智能体代码过早返回，或抓取不完整。"),
	Bad: rule.Events(rule.Opened, rule.Status("WORKING")), Good: wholeRun,
	Run: rule.On{at(onSourceEnd, func(p Pass) {
		from, exchange := p.from, p.from.exchange
		if !from.open || p.task == nil || !exchange.Streams() || exchange.LeftOpen() || from.lastWasCopy || p.task.State == lifecycle.Unreadable {
			return
		}
		message := say.T("The stream ends while the task is still %s. End with a terminal or interrupted status, or look for a timeout on the way.",
			"事件流结束时任务仍是 %s。请以终态或中断状态结束，或排查链路上的超时。").With(from.state.Short())
		if failure := exchange.Failure(); failure != "" {
			message = say.T("The stream was cut while the task was still %s: %s.", "任务仍是 %s 时，事件流被中断：%s。").With(from.state.Short(), strings.TrimRight(failure, ".。"))
		}
		p.AtPlace(from.last.place(), message).See(from.first, streamOpens)
		p.task.cutOff = p.task.latest == from.last
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "error-in-stream", Severity: rule.Warning, Spec: "3.1.2",
	Title: say.T("Error in the middle of a stream", "事件流中途出现错误"),
	Why: say.T("The stream breaks off and the task gets no final state, so a client that polls it may wait for ever. The agent's code has usually thrown.",
		"事件流中断，任务没有得到最终状态，轮询它的客户端可能会一直等下去。通常是智能体代码抛出了异常。"),
	Bad:  rule.Events(rule.Result(rule.Opened), rule.Failure("-32603")),
	Good: rule.Events(rule.Result(rule.Opened), rule.Result(rule.Status("FAILED"))),
	Run: rule.On{at(onFailure, func(p Pass) {
		if p.from.open {
			p.At(p.doc.Value.Get("error").Key(), say.T("The agent answered with an error after %s, and the task has no final state. Catch the exception and send a FAILED status that says why.",
				"智能体在 %s 之后返回了错误，任务没有最终状态。请捕获异常，并发送说明原因的 FAILED 状态。"), p.from.state.Short()).See(p.from.first, streamOpens)
		}
	})},
})
