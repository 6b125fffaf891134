package replay

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var timeRunsBack = rule.Declare(rule.Rule{
	ID: "time-runs-back", Severity: rule.Warning, Spec: "3.5.2",
	Title: say.T("Timestamp before the previous one", "时间戳早于上一个"),
	Why:   say.T("Events are delivered in the order they were made. Either they were reordered, or a local time was labelled as UTC.", "事件应按产生的顺序送达。出现倒退，要么是顺序被打乱，要么是把本地时间标成了 UTC。"),
	Bad:   stamped("09:30:05", "09:30:01"), Good: stamped("09:30:01", "09:30:05"),
})

func stamped(first, second string) rule.Example {
	at := func(state, clock string) string {
		return rule.Vary(rule.Status(state), `"}`, `", "timestamp": "2026-01-31T`+clock+`Z"}`).Text
	}
	return rule.Events(rule.Opened, at("WORKING", first), at("COMPLETED", second))
}

func instant(timestamp tree.Value) (t time.Time) {
	if timestamp.Str() != "" {
		t, _ = time.Parse(time.RFC3339Nano, timestamp.Str()) // an invalid one has its own finding
	}
	return t
}

func (r *Run) clock(p *Progress, e *Event, timestamp tree.Value) {
	now := instant(timestamp)
	if now.IsZero() {
		return
	}
	if !p.stamp.IsZero() && e.Detail != nil {
		e.GapMs, e.Timed = now.Sub(p.stamp).Milliseconds(), true
	}
	if !p.stamp.IsZero() && now.Before(p.stamp) {
		r.Pass.For(timeRunsBack).At(timestamp, say.T("This time is %s before the task's previous one. Check the order of events, and that both are UTC.",
			"此时间比任务的上一个时间早 %s。请检查事件顺序，以及两者是否都是 UTC。"), p.stamp.Sub(now)).See(p.stampAt, say.T("The previous time", "上一个时间"))
	}
	p.stamp, p.stampAt = now, rule.SpanOf(timestamp)
}
