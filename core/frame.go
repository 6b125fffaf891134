package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// What a screen shows of a timeline, as JSON. The types are in web/src/engine/api.ts.

const mostTasks, longestPath = 1000, 60

// AppendInfo appends the timeline's outline, under the handle that the caller keeps it by.
func (t *Timeline) AppendInfo(out []byte, handle int) []byte {
	return appendObject(out, func(w *jsonout.Writer) { t.writeInfo(w, handle) })
}

// AppendBranch appends the result of Branch.
func (t *Timeline) AppendBranch(out []byte, handle int, refusal *Refusal) []byte {
	return appendObject(out, func(w *jsonout.Writer) {
		w.Name("timeline").Object(func() { t.writeInfo(w, handle) })
		refusal.write(w.Name("refusal"))
	})
}

func (t *Timeline) writeInfo(w *jsonout.Writer, handle int) {
	type extent struct {
		*replay.Task
		first, last int
	}
	var tasks []extent
	indices := map[*replay.Task]int{}
	for i, e := range t.events {
		if n, known := indices[e.Task]; known {
			tasks[n].last = i
		} else if e.Task != nil && len(tasks) < mostTasks {
			indices[e.Task], tasks = len(tasks), append(tasks, extent{e.Task, i, i})
		}
	}
	w.Name("handle").Int(handle)
	w.Name("length").Int(len(t.events))
	jsonout.Objects(w.Name("tasks"), tasks, func(task *extent) {
		w.Name("id").String(task.ID)
		w.Name("contextId").String(task.ContextID)
		w.Name("first").Int(task.first)
		w.Name("last").Int(task.last)
	})
}

// AppendEvents appends the events from one index up to another, which is left out.
func (t *Timeline) AppendEvents(out []byte, from, to int) []byte {
	w := &jsonout.Writer{Out: out}
	w.Array(func() {
		for i := max(from, 0); i < min(to, len(t.events)); i++ {
			t.writeEvent(w, i)
		}
	})
	return w.Out
}

func (t *Timeline) writeEvent(w *jsonout.Writer, i int) {
	e := t.events[i]
	var span text.Span
	if i < len(t.spans) {
		span = t.spans[i]
	}
	sender, taskID, severity, worst := "agent", "", "", rule.Off
	if e.FromClient {
		sender = "client"
	}
	if e.Task != nil {
		taskID = e.Task.ID
	}
	for _, f := range t.findings[int(e.Document)] {
		worst = min(worst, f.Severity)
		severity = rule.SeverityNames[worst]
	}
	w.Object(func() {
		w.Name("index").Int(i)
		w.Name("kind").String(replay.KindNames[e.Kind])
		w.Name("sender").String(sender)
		w.Name("label").String(e.Label)
		w.Name("taskId").String(taskID)
		w.Name("state").String(e.State.Name())
		w.Name("accepted").Bool(!e.Refused)
		w.Name("severity").String(severity)
		w.Name("byHand").Bool(e.Wire != "")
		writeGap(w, e.GapMs, e.Timed)
		writeSpan(w, span)
	})
}

func writeSpan(w *jsonout.Writer, span text.Span) {
	w.Name("from").Int(span.From)
	w.Name("to").Int(span.To)
}

func writeGap(w *jsonout.Writer, milliseconds int64, timed bool) {
	if w.Name("gapMs"); timed {
		w.Int(int(milliseconds))
	} else {
		w.Null()
	}
}

// AppendFrame appends all that is known after an event, or null if the timeline is empty.
func (t *Timeline) AppendFrame(out []byte, at int) []byte {
	events := t.upTo(at)
	if len(events) == 0 {
		return append(out, "null"...)
	}
	e, task := events[len(events)-1], replay.TaskAt(events)
	return appendObject(out, func(w *jsonout.Writer) {
		t.writeEvent(w.Name("event"), len(events)-1)
		state := lifecycle.Unreadable
		if w.Name("task"); task == nil {
			w.Null()
		} else {
			view := replay.Look(task, events)
			state = view.State
			w.Object(func() { t.writeView(w, task, view) })
		}
		w.Name("moves").Object(func() {
			for _, to := range lifecycle.States {
				var refusal *Refusal
				if refused := replay.Move(t.profile, state, to); refused != nil {
					refusal = refusalOf(refused, refused.Detail, t.lang)
				}
				refusal.write(w.Name(to.Name()))
			}
		})
		turns, omitted := replay.Conversation(task, events)
		jsonout.Objects(w.Name("conversation"), turns, func(turn *replay.Turn) { writeTurn(w, turn) })
		w.Name("turnsOmitted").Int(omitted)
		findings := t.findings[int(e.Document)]
		jsonout.Objects(w.Name("problems"), findings[:min(len(findings), 20)], func(f **rule.Finding) {
			w.Name("rule").String((*f).Rule.ID)
			w.Name("severity").String(rule.SeverityNames[(*f).Severity])
			w.Name("message").String((*f).Message)
		})
		w.Name("wire").String(e.Wire)
	})
}

func (t *Timeline) writeView(w *jsonout.Writer, task *replay.Task, view replay.View) {
	omitted := max(0, len(view.Path)-longestPath)
	w.Name("id").String(task.ID)
	w.Name("contextId").String(task.ContextID)
	w.Name("state").String(view.State.Name())
	w.Name("path").Strings(stateNames(view.Path[omitted:]))
	w.Name("pathOmitted").Int(omitted)
	w.Name("steps").Array(func() {
		for _, step := range view.Steps() {
			w.Strings(stateNames(step[:]))
		}
	})
	w.Name("json").String(view.JSON)
	w.Name("abridged").Bool(view.Abridged)
	places := locator{text: view.JSON}
	for i := range view.Changes {
		span := &view.Changes[i].Span
		places.wantSpan(*span, &span.From, &span.To)
	}
	places.resolve()
	jsonout.Objects(w.Name("changes"), view.Changes, func(change *replay.Change) {
		w.Name("description").String(change.Description.In(t.lang))
		writeSpan(w, change.Span)
	})
}

func writeTurn(w *jsonout.Writer, turn *replay.Turn) {
	w.Name("event").Int(turn.Event)
	w.Name("speaker").String(turn.Speaker)
	w.Name("name").String(turn.Name)
	w.Name("chunks").Int(turn.Chunks)
	w.Name("complete").Bool(turn.Complete)
	writeGap(w, turn.GapMs, turn.Timed)
	jsonout.Objects(w.Name("parts"), turn.Parts, func(part *replay.Part) {
		w.Name("kind").String(part.Kind)
		w.Name("content").String(part.Content)
		w.Name("mediaType").String(part.MediaType)
		w.Name("filename").String(part.Filename)
		w.Name("image").Bool(part.Image)
	})
	w.Name("partsOmitted").Int(turn.PartsOmitted)
}
