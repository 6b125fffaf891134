package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
)

const longestPath, mostProblems = 60, 20

// Frame is all that is known after an event.
type Frame struct {
	Event TimelineEvent `json:"event"`
	// Task is the event's task, once that has been opened. An event of none shows the only task so far.
	Task *TaskView `json:"task"`
	// Moves says for each state why a step to it would be refused.
	Moves        map[string]*Refusal `json:"moves"`
	Conversation []Turn              `json:"conversation"`
	TurnsOmitted int                 `json:"turnsOmitted"`
	// Problems holds the first findings on the event, the worst first.
	Problems []EventProblem `json:"problems"`
	// Wire is the text of an event that was made by hand, else "".
	Wire string `json:"wire"`
}

// EventProblem is a finding on an event.
type EventProblem struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity" ts:"Severity"`
	Message  string `json:"message"`
}

// TaskView is a task at one moment, in a size that suits a screen.
type TaskView struct {
	ID        string `json:"id"`
	ContextID string `json:"contextId"`
	// Key and ShortID are those of its Thread.
	Key     string `json:"key"`
	ShortID string `json:"shortId"`
	State   string `json:"state"`
	// Path holds the latest states, oldest first.
	Path        []string `json:"path"`
	PathOmitted int      `json:"pathOmitted"`
	// Steps holds each move of the whole path, once.
	Steps [][2]string `json:"steps"`
	// JSON is the task as a client holds it, indented.
	JSON string `json:"json"`
	// Abridged is set if long lists in JSON show their last items only.
	Abridged bool         `json:"abridged"`
	Changes  []TaskChange `json:"changes"`
}

// TaskChange is something that an event did. Its span is in the view's JSON.
type TaskChange struct {
	Description string `json:"description"`
	Span
}

type (
	// Turn is one message or artifact of a conversation.
	Turn = replay.Turn
	// PartView is a part, ready to be shown.
	PartView = replay.PartView
)

// Frame returns all that is known after an event. It fails on an empty timeline.
func (t *Timeline) Frame(at int) (Frame, error) {
	events := t.upTo(at)
	index := len(events) - 1
	if index < 0 {
		return Frame{}, errNoEvents
	}
	frame := Frame{Event: t.event(index), Moves: map[string]*Refusal{}, Wire: events[index].Wire}
	state := lifecycle.Unreadable
	task := replay.TaskAt(events)
	if task != nil {
		view := replay.Look(task, events)
		state, frame.Task = view.State, t.taskView(task, view)
	}
	for _, to := range lifecycle.States {
		frame.Moves[to.Name()] = nil
		if refused := replay.Move(t.profile, state, to); refused != nil {
			frame.Moves[to.Name()] = refusalOf(refused, refused.Detail, t.lang)
		}
	}
	frame.Conversation, frame.TurnsOmitted = replay.Conversation(events, t.inConversation(task, events[index]))
	findings := t.findings[index]
	for _, f := range findings[:min(len(findings), mostProblems)] {
		frame.Problems = append(frame.Problems, EventProblem{f.Rule, f.Severity, f.Message})
	}
	return frame, nil
}

// inConversation chooses the events of what is followed. Without that, it takes the context in view
// and whatever names no task and no context.
func (t *Timeline) inConversation(task *replay.Task, current *replay.Event) func(*replay.Event) bool {
	if t.followed != nil {
		return t.followed.includes
	}
	context := current.Context()
	if task != nil {
		context = task.ContextID
	}
	return func(e *replay.Event) bool {
		if e.Context() != "" {
			return e.Context() == context
		}
		return e.Task == nil || e.Task == task || e.Task == current.Task
	}
}

func (t *Timeline) taskView(task *replay.Task, view replay.View) *TaskView {
	omitted := max(0, len(view.Path)-longestPath)
	shown := &TaskView{
		ID: task.ID, ContextID: task.ContextID, Key: t.threads.byTask[task].Key, ShortID: t.threads.shortID(task),
		State: view.State.Name(), Path: stateNames(view.Path[omitted:]), PathOmitted: omitted,
		JSON: view.JSON, Abridged: view.Abridged, Changes: make([]TaskChange, len(view.Changes)),
	}
	for _, step := range view.Steps() {
		shown.Steps = append(shown.Steps, [2]string{step[0].Name(), step[1].Name()})
	}
	places := locator{text: view.JSON}
	for i, change := range view.Changes {
		shown.Changes[i].Description = change.Description.In(t.lang)
		places.wantSpan(change.Span, &shown.Changes[i].From, &shown.Changes[i].To)
	}
	places.resolve()
	return shown
}
