package core

import (
	"errors"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// What a screen shows of a timeline.

const mostTasks, longestPath, mostProblems = 1000, 60, 20

// Outline is a timeline in brief.
type Outline struct {
	Length int `json:"length"`
	// Tasks holds at most the first 1,000.
	Tasks []TaskExtent `json:"tasks"`
}

// TaskExtent is a task with the indices of its first and last event.
type TaskExtent struct {
	ID        string `json:"id"`
	ContextID string `json:"contextId"`
	First     int    `json:"first"`
	Last      int    `json:"last"`
}

// TimelineEvent is one row of a timeline.
type TimelineEvent struct {
	Index  int    `json:"index"`
	Kind   string `json:"kind" ts:"'request' | 'task' | 'message' | 'status' | 'artifact' | 'error'"`
	Sender string `json:"sender" ts:"'client' | 'agent'"`
	Label  string `json:"label"`
	TaskID string `json:"taskId"`
	// State is the one that the event carries, or "".
	State string `json:"state"`
	// Accepted is false if the event was refused and left its task unchanged.
	Accepted bool `json:"accepted"`
	// Severity is that of the worst finding on the event, or "".
	Severity string `json:"severity" ts:"Severity | ''"`
	// ByHand is set for an event that an action made. It has no place in the text, so its span is empty.
	ByHand bool `json:"byHand"`
	// GapMs is the time since the task's previous timestamp.
	GapMs *int64 `json:"gapMs"`
	Span
}

// Frame is all that is known after an event.
type Frame struct {
	Event TimelineEvent `json:"event"`
	// Task is the event's task or, if it has none, that of the nearest earlier event.
	Task *TaskView `json:"task"`
	// Moves says for each state why a step to it would be refused.
	Moves        map[string]*Refusal `json:"moves"`
	Conversation []Turn              `json:"conversation"`
	TurnsOmitted int                 `json:"turnsOmitted"`
	Problems     []EventProblem      `json:"problems"`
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
	State     string `json:"state"`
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

// Outline returns the timeline's length and tasks.
func (t *Timeline) Outline() Outline {
	outline := Outline{Length: len(t.events)}
	indices := map[*replay.Task]int{}
	for i, e := range t.events {
		if n, known := indices[e.Task]; known {
			outline.Tasks[n].Last = i
		} else if e.Task != nil && len(outline.Tasks) < mostTasks {
			indices[e.Task] = len(outline.Tasks)
			outline.Tasks = append(outline.Tasks, TaskExtent{e.Task.ID, e.Task.ContextID, i, i})
		}
	}
	return outline
}

// Events returns the events from one index up to another, which is left out.
func (t *Timeline) Events(from, to int) []TimelineEvent {
	var events []TimelineEvent
	for i := max(from, 0); i < min(to, len(t.events)); i++ {
		events = append(events, t.event(i))
	}
	return events
}

func (t *Timeline) event(i int) TimelineEvent {
	e := t.events[i]
	row := TimelineEvent{
		Index: i, Kind: replay.KindNames[e.Kind], Sender: string(rule.Agent), Label: e.Label, State: e.State.Name(),
		Accepted: !e.Refused, ByHand: e.Wire != "", GapMs: e.Gap(),
	}
	if i < len(t.spans) {
		row.Span = Span(t.spans[i])
	}
	if e.FromClient {
		row.Sender = string(rule.Client)
	}
	if e.Task != nil {
		row.TaskID = e.Task.ID
	}
	worst := rule.Off
	for _, f := range t.findings[int(e.Document)] {
		worst = min(worst, f.Severity)
		row.Severity = rule.SeverityNames[worst]
	}
	return row
}

// Frame returns all that is known after an event. It fails on an empty timeline.
func (t *Timeline) Frame(at int) (Frame, error) {
	events := t.upTo(at)
	if len(events) == 0 {
		return Frame{}, errors.New("the timeline has no events")
	}
	e, task := events[len(events)-1], replay.TaskAt(events)
	frame := Frame{Event: t.event(len(events) - 1), Moves: map[string]*Refusal{}, Wire: e.Wire}
	state := lifecycle.Unreadable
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
	frame.Conversation, frame.TurnsOmitted = replay.Conversation(task, events)
	findings := t.findings[int(e.Document)]
	for _, f := range findings[:min(len(findings), mostProblems)] {
		frame.Problems = append(frame.Problems, EventProblem{f.Rule.ID, rule.SeverityNames[f.Severity], f.Message})
	}
	return frame, nil
}

func (t *Timeline) taskView(task *replay.Task, view replay.View) *TaskView {
	omitted := max(0, len(view.Path)-longestPath)
	shown := &TaskView{
		ID: task.ID, ContextID: task.ContextID, State: view.State.Name(), Path: stateNames(view.Path[omitted:]), PathOmitted: omitted,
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
