package replay

import (
	"slices"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// View is a task at one moment, in a size that suits a screen.
type View struct {
	State    lifecycle.State
	Path     []lifecycle.State
	JSON     string
	Abridged bool
	Changes  []Change
}

// Change is something that the latest event did. Its span is in the view's JSON.
type Change struct {
	Span        text.Span
	Description say.Text
}

// assumedState is that of a task which has only sent artifacts so far.
const assumedState = lifecycle.Working

const mostItems, mostMembers, longestString = 25, 100, 2000

// TaskAt returns the task of the last event, or nil if nothing has opened it yet. An event that has
// no task, such as a card or a list, stands for the only one so far.
func TaskAt(events []*Event) *Task {
	if len(events) == 0 {
		return nil
	}
	last := events[len(events)-1]
	task := last.Task
	// A client's message without a task is the beginning of something else.
	if task == nil && (last.Kind != Message || !last.FromClient) {
		task = onlyTask(events)
	}
	if !slices.ContainsFunc(events, func(e *Event) bool { return e.changes(task) && !e.FromClient }) {
		return nil
	}
	return task
}

// onlyTask returns the task of some events, or nil if they have several.
func onlyTask(events []*Event) *Task {
	var task *Task
	for _, e := range events {
		if e.Task == nil {
			continue
		}
		if task != nil && e.Task != task {
			return nil
		}
		task = e.Task
	}
	return task
}

// Look returns a task as it is after the last of the events.
func Look(task *Task, events []*Event) View {
	view := View{State: assumedState, Path: Path(task, events)}
	if len(view.Path) > 0 {
		view.State = view.Path[len(view.Path)-1]
	}
	var w jsonout.Writer
	// One more than is shown, so that abridge sees that something was left out.
	view.abridge(&w, tree.Read(fold(task, events, mostItems+1).JSON()))
	view.JSON = jsonout.Indent(string(w.Out))
	if e := events[len(events)-1]; e.changes(task) {
		view.describe(e, stateBefore(task, events))
	}
	return view
}

// Steps returns each pair of states that follow one another in the path, once.
func (view *View) Steps() (steps [][2]lifecycle.State) {
	for i := 1; i < len(view.Path); i++ {
		step := edge{view.Path[i-1], view.Path[i]}
		if !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	return steps
}

// stateBefore returns the task's state before the last event, or Unreadable if it had none.
func stateBefore(task *Task, events []*Event) lifecycle.State {
	for i := len(events) - 2; i >= 0; i-- {
		if events[i].hasState() && events[i].changes(task) {
			return events[i].State
		}
	}
	return lifecycle.Unreadable
}

// abridge writes the first members of each object and the last items of each list.
func (view *View) abridge(w *jsonout.Writer, v tree.Value) {
	switch v.Kind() {
	case tree.Object:
		view.Abridged = view.Abridged || v.Len() > mostMembers
		w.Object(func() {
			written := 0
			for name, member := range v.Members() {
				if written == mostMembers {
					break
				}
				view.abridge(w.Key(name), member)
				written++
			}
		})
	case tree.Array:
		left := v.Len()
		view.Abridged = view.Abridged || left > mostItems
		w.Array(func() {
			for item := range v.Items() {
				if left <= mostItems {
					view.abridge(w, item)
				}
				left--
			}
		})
	case tree.String:
		view.Abridged = view.Abridged || len(v.Str()) > longestString
		w.String(say.ClipTo(v.Str(), longestString))
	case tree.Absent:
		w.Null()
	default:
		w.Raw(v.Raw())
	}
}

func (view *View) describe(e *Event, before lifecycle.State) {
	task := tree.Read(view.JSON)
	note := func(v tree.Value, description say.Text) {
		if v.Exists() {
			view.Changes = append(view.Changes, Change{v.Span(), description})
		}
	}
	switch {
	case !e.hasState():
	case before == lifecycle.Unreadable:
		note(task.Find("status"), say.T("The task opens as %s", "任务以 %s 开始").With(e.State.Short()))
	case before != e.State:
		note(task.Find("status"), say.T("%s → %s", "%s → %s").With(before.Short(), e.State.Short()))
	case e.Kind == Status:
		note(task.Find("status"), say.T("Progress; still %s", "进度更新，仍为 %s").With(e.State.Short()))
	default:
		note(task.Find("status"), say.T("A fresh snapshot; still %s", "新的快照，仍为 %s").With(e.State.Short()))
	}
	if e.Kind != Artifact {
		if e.Kind == Message {
			note(lastItem(task.Find("history")), say.T("A message joins the history", "历史中新增一条消息"))
		}
		return
	}
	for item := range task.Find("artifacts").Items() {
		name := strconv.Quote(e.Label)
		switch {
		case item.Find("artifactId").Str() != e.id:
		case e.appends && e.last:
			note(lastItem(item.Find("parts")), say.T("%s gets its last chunk", "%s 收到最后一块").With(name))
		case e.appends:
			note(lastItem(item.Find("parts")), say.T("%s gets a chunk", "%s 追加了一块").With(name))
		default:
			note(item, say.T("The artifact %s is set", "写入产物 %s").With(name))
		}
	}
}

func lastItem(list tree.Value) tree.Value {
	var last tree.Value
	for item := range list.Items() {
		last = item
	}
	return last
}
