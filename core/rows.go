package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// TimelineEvent is one row of a timeline.
type TimelineEvent struct {
	Index  int    `json:"index"`
	Kind   string `json:"kind" ts:"'request' | 'task' | 'message' | 'status' | 'artifact' | 'error' | 'answer' | 'unreadable'"`
	Sender string `json:"sender" ts:"'client' | 'agent'"`
	// Label names the event in a word or two.
	Label string `json:"label"`
	replay.Caption
	TaskID      string `json:"taskId"`
	ShortTaskID string `json:"shortTaskId"`
	// TaskNumber counts the timeline's tasks from 0.
	TaskNumber int `json:"taskNumber"`
	// State is the one that the event carries, or "".
	State string `json:"state"`
	// Accepted is false if the event was refused and left its task unchanged.
	Accepted bool `json:"accepted"`
	// Repeated is set if it only says again what is known, as a late poll or a retry does.
	Repeated bool `json:"repeated"`
	// Severity is that of the worst finding on the event, or "".
	Severity string `json:"severity" ts:"Severity | ''"`
	// Problems counts the findings.
	Problems int `json:"problems"`
	// ByHand is set for an event that an action made. It has no place in the text, so its span is empty.
	ByHand bool `json:"byHand"`
	// GapMs is the time since the task's previous timestamp.
	GapMs *int64 `json:"gapMs"`
	// TimeMs is the time since the earliest event.
	TimeMs *int64 `json:"timeMs"`
	Span
}

// Events returns the events from one index up to another, which is left out.
func (t *Timeline) Events(from, to int) []TimelineEvent {
	var events []TimelineEvent
	for i := max(from, 0); i < min(to, len(t.events)); i++ {
		events = append(events, t.event(i))
	}
	return events
}

// Rows returns the events at some indices, such as those of a Selection.
func (t *Timeline) Rows(indices []int) []TimelineEvent {
	var events []TimelineEvent
	for _, i := range indices {
		events = append(events, t.Events(i, i+1)...)
	}
	return events
}

func (t *Timeline) event(i int) TimelineEvent {
	e, findings := t.events[i], t.findings[i]
	row := TimelineEvent{
		Index: i, Kind: replay.KindNames[e.Kind], Sender: string(rule.Agent), Label: e.Label, Caption: e.Caption(t.lang),
		State: e.State.Name(), Accepted: !e.Refused, Problems: len(findings), ByHand: e.Wire != "", GapMs: e.Gap(),
		Repeated: e.Copy, TimeMs: t.clock.Elapsed(e),
	}
	if i < len(t.spans) {
		row.Span = t.spans[i]
	}
	if e.FromClient {
		row.Sender = string(rule.Client)
	}
	if task := t.threads.byTask[e.Task]; task != nil {
		row.TaskID, row.ShortTaskID, row.TaskNumber = task.ID, task.ShortID, task.number
	}
	if len(findings) > 0 {
		row.Severity = findings[0].Severity
	}
	return row
}
