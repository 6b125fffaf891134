package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

var wholeRun = rule.Events(rule.Opened, rule.Status("COMPLETED"))

var noOpeningTask = rule.Declare(rule.Rule{
	ID: "no-opening-task", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.2",
	Title: say.T("Stream opens with an update", "事件流以更新开头"),
	Why:   say.T("A client builds its task from the first event, and refuses an update to a task that it has not seen. That holds on a later turn too.", "客户端根据第一个事件建立任务，会拒绝未见过的任务的更新。后续轮次同样如此。"),
	Bad:   rule.Events(rule.Status("COMPLETED")), Good: wholeRun,
})

var mixedStream = rule.Declare(rule.Rule{
	ID: "message-in-task-stream", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "3.1.2",
	Title: say.T("Message and other events in one stream", "消息与其他事件出现在同一个流中"),
	Why:   say.T("A stream is either one Message, or a Task and its updates. What the agent says during a task goes in a status update.", "事件流要么只有一条 Message，要么是一个 Task 及其更新。任务进行中智能体要说的话应放在状态更新里。"),
	Bad:   rule.Events(rule.Opened, `{"message": `+rule.ValidReply+`}`, rule.Status("COMPLETED")), Good: wholeRun,
})

var cutOff = rule.Declare(rule.Rule{
	ID: "stream-cut-off", Severity: rule.Warning, Spec: "11.7",
	Title: say.T("Stream ends while the task runs", "任务未结束，事件流已中断"),
	Why: say.T("A stream closes when its task finishes or waits for the client. If it ends sooner, a proxy timed out, the agent's code returned early, or the capture is incomplete.",
		"事件流应在任务结束或等待客户端时关闭。提前结束说明代理超时、智能体代码过早返回，或抓取不完整。"),
	Bad: rule.Events(rule.Opened, rule.Status("WORKING")), Good: wholeRun,
})

// stream is the order so far of one response's events. Its zero value stands for none.
type stream struct {
	number, events int
	begun          bool
	first          text.Span
	// ofMessage is set if it began with a message, and taskID if with a task or an update.
	ofMessage bool
	taskID    string
	task      *Progress
	overlaps  bool
	// open is set while the events say that more is to come; last is the latest of them.
	open bool
	last rule.Place
}

var streamOpens = say.T("The stream opens here", "事件流从这里开始")

// fitsStream reports whether an event may stand where it does.
func (r *Run) fitsStream(e *Event, doc *identify.Document) bool {
	s := &r.stream
	if s.number == 0 {
		return true
	}
	s.events++
	s.last = rule.Place{Span: doc.Span, Document: r.Pass.Document}
	strict, id := doc.Version == model.V1, doc.TaskID()
	switch {
	case s.events == 1:
		s.first, s.ofMessage, s.open = doc.Span, e.Kind == Message, e.Kind != Message
		if strict && !s.begun && e.Kind != Snapshot && e.Kind != Message {
			r.Pass.For(noOpeningTask).Whole(doc.Value, say.T("The stream opens with an update, but must open with the Task. Send the task first, on every turn.",
				"事件流以更新开头，但第一个事件必须是 Task。每一轮都请先发送任务。"))
		}
	case strict && s.ofMessage:
		r.Pass.For(mixedStream).Whole(doc.Value, say.T("A stream that opens with a Message holds nothing else. To report progress, open with a Task.",
			"以 Message 开头的事件流不能再有其他事件。要报告进度，请以 Task 开头。")).See(s.first, streamOpens)
		// The events of a task that follows are not each to blame.
		s.ofMessage, s.taskID = e.Kind == Message, ""
	case strict && e.Kind == Message:
		r.Pass.For(mixedStream).Whole(doc.Value, say.T("A task's stream holds no Message of its own. Put it in a statusUpdate, as status.message.",
			"任务的事件流中不能有单独的 Message。请把它放入 statusUpdate 的 status.message。")).See(s.first, streamOpens)
		return false
	case strict && s.taskID != "" && id.Str() != "" && id.Str() != s.taskID:
		check.Mismatch(r.Pass, id, s.taskID).Section("3.1.2").See(s.first, streamOpens)
		s.open = s.open && !e.State.Stopped()
		return false
	}
	if s.taskID == "" {
		s.taskID = id.Str()
	}
	if e.hasState() {
		s.open = (e.State == lifecycle.Submitted || e.State == lifecycle.Working) && !doc.Content.Get("final").IsTrue()
	}
	return true
}

// End closes the stream in hand. Call it after the last document.
func (r *Run) End() {
	if s := &r.stream; s.open && s.task != nil && !s.overlaps && (s.task.State == lifecycle.Submitted || s.task.State == lifecycle.Working) {
		r.Pass.For(cutOff).AtPlace(s.last, say.T("The stream ends while the task is still %s. End with a terminal or interrupted status, or look for a timeout on the way.",
			"事件流结束时任务仍是 %s。请以终态或中断状态结束，或排查链路上的超时。"), s.task.State.Short()).See(s.first, streamOpens)
	}
	r.stream = stream{}
}
