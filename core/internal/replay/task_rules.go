package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var _ = check.MismatchedID.Also(
	when(streamed|strayed, at(onArrival, refuseOtherTaskInStream)),
	when(withGiven, at(onArrival, refuseOtherThanGiven)),
	when(ofKnownTask, at(onArrival, refuseOtherContext)),
)

func refuseOtherTaskInStream(p Pass) {
	if p.doc.Version.Precedes(model.V1) || p.from.ofMessage || p.event.Kind == Message {
		return
	}
	if id := p.doc.TaskID(); check.Differs(id, p.from.taskID) {
		check.ReportMismatch(p.Reporter, id, p.from.taskID).Section("3.1.2").See(p.from.first, streamOpens)
		p.refuse()
	}
}

// refuseOtherThanGiven checks a lone message or update against the task that it was said to be for.
func refuseOtherThanGiven(p Pass) {
	if len(p.Given.Tasks) == 0 || len(p.Tasks) > 0 || p.event.Kind == Snapshot {
		return
	}
	given := p.Given.Tasks[len(p.Given.Tasks)-1]
	if id := p.doc.TaskID(); check.Differs(id, given.ID) {
		check.ReportMismatch(p.Reporter, id, given.ID)
		p.refuse()
	}
	if context := p.doc.Content.Find("contextId"); check.Differs(context, given.ContextID) {
		check.ReportMismatch(p.Reporter, context, given.ContextID)
		p.refuse()
	}
}

func refuseOtherContext(p Pass) {
	if context := p.doc.Content.Find("contextId"); check.Differs(context, p.task.ContextID) {
		check.ReportMismatch(p.Reporter, context, p.task.ContextID).See(p.task.contextAt, say.T("The task's context", "任务的上下文"))
		p.refuse()
	}
}

// doubt is a finding that waits for the agent's answer.
type doubt struct {
	place   rule.Place
	refusal *lifecycle.Refusal
}

var _ = lifecycle.TerminalTask.Also(when(ofFinishedTask, at(onChange, refuseForFinishedTask)), at(onSourceEnd, func(p Pass) {
	if doubt, exchange := p.from.doubt, p.from.exchange; doubt != nil && exchange.Results == 0 && !exchange.Deliberate() {
		p.seeState(p.AtPlace(doubt.place, doubt.refusal.Detail).Blame(rule.Client))
	}
}))

func refuseForFinishedTask(p Pass) {
	task, e := p.task, p.event
	if e.Kind == Snapshot && e.State == task.State {
		return
	}
	place, refusal := p.doc.StateValue(), lifecycle.Finished(task.State)
	if !e.hasState() {
		place = p.doc.TaskID()
	}
	exchange := p.from.exchange
	// The message may have been sent while the task still ran. Without times, only the answer tells.
	if e.FromClient && exchange != nil && p.orderOf(task, e, p.doc) != after {
		e.Copy = true
		if exchange.Started().IsZero() || task.latestTime.IsZero() {
			p.from.doubt = &doubt{p.Reporter.Pass.PlaceOf(place), refusal}
		}
		return
	}
	p.seeState(p.At(place, refusal.Detail))
	p.refuse()
	if p.doc.Answers {
		// This finding already says that the agent went on where it had to refuse.
		exchange.Breach = nil
	}
}

func (p Pass) seeState(finding *rule.Finding) {
	if at := p.task.stateAt; at != nil {
		finding.See(at.Span, say.T("The task became %s here", "任务在这里变为 %s").With(p.task.State.Short()))
	}
}

var _ = lifecycle.NotAllowed.Also(onState(onChange, func(p Pass) {
	task, e := p.task, p.event
	if e.State == task.State || task.State <= lifecycle.Unspecified || task.State.Terminal() || e.State == lifecycle.Unspecified {
		return
	}
	move := p.Profile.Step
	// States may have been missed before a snapshot, after a fault, and between two sources.
	if e.Kind == Snapshot || task.vague || task.statusSource != nil && task.statusSource != p.from || p.inStream() && p.from.events == 1 {
		move = p.Profile.Skip
	}
	if refusal := move(task.State, e.State); refusal != nil {
		p.seeState(p.At(p.doc.StateValue(), refusal.Detail))
		p.refuse()
	}
}))

var _ = rule.Declare(rule.Rule{
	ID: "time-runs-back", Severity: rule.Warning, Spec: "3.5.2",
	Title: say.T("Timestamp before the previous one", "时间戳早于上一个"),
	Why:   say.T("Events are delivered in the order they were made. Either they were reordered, or a local time was labelled as UTC.", "事件应按产生的顺序送达。出现倒退，要么是顺序被打乱，要么是把本地时间标成了 UTC。"),
	Bad:   stamped("09:30:05", "09:30:01"), Good: stamped("09:30:01", "09:30:05"),
	Run: rule.On{onState(onAcceptance, func(p Pass) {
		if p.task.stamp.IsZero() {
			return
		}
		timestamp := p.doc.Content.Find("status").Find("timestamp")
		if now := timestamp.Time(); !now.IsZero() && now.Before(p.task.stamp) {
			p.At(timestamp, say.T("This time is %s before the task's previous one. Check the order of events, and that both are UTC.",
				"此时间比任务的上一个时间早 %s。请检查事件顺序，以及两者是否都是 UTC。"), p.task.stamp.Sub(now)).See(p.task.stampAt, say.T("The previous time", "上一个时间"))
		}
	})},
})

func stamped(first, second string) *rule.Example {
	at := func(state, clock string) string {
		return rule.Vary(rule.Status(state), `"}`, `", "timestamp": "2026-01-31T`+clock+`Z"}`).Text
	}
	return rule.Events(rule.Opened, at("WORKING", first), at("COMPLETED", second))
}

func saying(state string) string {
	return rule.Vary(rule.Status(state), `"}`, `", "message": `+rule.ValidReply+`}`).Text
}

var _ = rule.Declare(rule.Rule{
	ID: "no-output", Severity: rule.Info, Spec: "3.7", Fault: rule.Agent,
	Title: say.T("Task completed with nothing to show", "任务完成却没有任何输出"),
	Why:   say.T("A result belongs in an artifact. If the task has only side effects this is fine; otherwise the agent's code never sent what it made.", "结果应放在产物中。如果任务只有副作用，这没有问题；否则就是智能体代码没有把结果发送出来。"),
	Bad:   wholeRun, Good: chunked(""),
	Run: rule.On{onState(onAcceptance, func(p Pass) {
		task, v := p.task, p.doc.Content
		if p.event.State != lifecycle.Completed || task.State == lifecycle.Completed || task.hasOutput || p.doc.Abridged || p.byHand {
			return
		}
		spoke := v.Find("status").Find("message").IsSet()
		for message := range v.Find("history").Items() {
			spoke = spoke || identify.FromAgent(message)
		}
		if (task.seenWhole || p.doc.Answers) && !spoke && v.Find("artifacts").IsEmpty() {
			p.At(p.doc.StateValue(), say.T("The task completed without an artifact or a message. If it has a result, send that before the final status.",
				"任务已完成，却没有任何产物或消息。如果它有结果，请在最终状态之前发送。"))
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "auth-without-message", Severity: rule.Info, Versions: model.Since(model.V1), Spec: "7.6.1", Fault: rule.Agent,
	Title: say.T("AUTH_REQUIRED without an explanation", "AUTH_REQUIRED 没有附带说明"),
	Why:   say.T("The status's message tells the client what to authorise and where. It may be left out only if both sides have agreed on that beforehand.", "状态消息告诉客户端要授权什么、在哪里授权。只有双方事先约定过，才可以省略。"),
	Bad:   rule.Events(rule.Opened, rule.Status("AUTH_REQUIRED")), Good: rule.Events(rule.Opened, saying("AUTH_REQUIRED")),
	Run: rule.On{onState(onAcceptance, func(p Pass) {
		if p.event.State != lifecycle.AuthRequired || p.task.State == lifecycle.AuthRequired || p.byHand {
			return
		}
		if status := p.doc.Content.Find("status"); !status.Find("message").IsSet() {
			p.Missing(status, "message", say.T(`The task waits for authorisation, but does not say which. Add a "message", unless the client knows already.`, `任务在等待授权，却没有说明需要什么授权。除非客户端已经知道，请添加 "message"。`))
		}
	})},
})

func expecting(state string, example *rule.Example) *rule.Example {
	expected := *example
	expected.Expect = state
	return &expected
}

var _ = rule.Declare(rule.Rule{
	ID: "unexpected-outcome", Severity: rule.Error, Firm: true,
	Title: say.T("A task did not end as expected", "任务的结局与预期不符"),
	Why:   say.T("A run in which the task fails is still valid A2A. With --expect, a test in CI fails unless there is a task and every task ends in that state.", "任务失败的运行仍然是合法的 A2A。使用 --expect 后，只有存在任务且所有任务都以该状态结束，CI 中的测试才会通过。"),
	Bad:   expecting("TASK_STATE_COMPLETED", rule.Events(rule.Opened, rule.Status("FAILED"))), Good: expecting("TASK_STATE_COMPLETED", chunked("")),
	Run: rule.On{at(onRunEnd, func(p Pass) {
		if p.Expected <= lifecycle.Unspecified {
			return
		}
		if len(p.Tasks) == 0 {
			p.AtPlace(rule.Place{}, say.T("A task was expected to end as %s, but there is no task.", "预期任务以 %s 结束，但没有任何任务。"), p.Expected.Short())
		}
		for _, task := range p.Tasks {
			var place rule.Place
			if task.stateAt != nil {
				place = task.stateAt.place()
			}
			if task.State != p.Expected {
				p.AtPlace(place, say.T("The task %s was expected to end as %s, but it is %s.", "预期任务 %s 以 %s 结束，实际却是 %s。"), say.Quote(task.ID), p.Expected.Short(), task.shownState().Short())
			}
		}
	})},
})
