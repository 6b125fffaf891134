// Package replay applies a paste's events to their tasks, in order, and judges that order.
//
// An event keeps only slices of the paste. A task at any moment is folded from its events on
// demand, so no copy of it is ever stored.
package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Kind says what an event is.
type Kind byte

// The kinds.
const (
	Request Kind = iota
	Snapshot
	Message
	Status
	Artifact
	Failure
)

// KindNames are indexed by Kind.
var KindNames = []string{"request", "task", "message", "status", "artifact", "error"}

// Task is the identity of a task.
type Task struct {
	ID, ContextID string
}

// Event is one document that bears on a conversation. It does not change once it is judged.
type Event struct {
	Span text.Span
	// Task is nil if the event belongs to none.
	Task     *Task
	Document int32
	Kind     Kind
	// State is the one that the event carries, if any.
	State      lifecycle.State
	FromClient bool
	// Refused events have a finding; echoes repeat what is known. Neither changes the task.
	Refused, echo bool
	old           bool
	appends, last bool

	// raw is the task, message or update, and body is the status or artifact in an update.
	raw, body string
	// id is the artifact's, and added is what the event appends: a chunk's parts or a new message.
	id, added string

	*Detail
}

// Detail is what only a timeline needs.
type Detail struct {
	Label string
	// GapMs is the time since the task's previous timestamp, if Timed.
	GapMs int64
	Timed bool
	// Wire is the text of an event that was made by hand.
	Wire string
	said []*utterance
}

// Gap returns GapMs, or nil if it is not known.
func (d *Detail) Gap() *int64 {
	if !d.Timed {
		return nil
	}
	return new(d.GapMs)
}

func (e *Event) changes(task *Task) bool {
	return e.Task == task && task != nil && !e.Refused && !e.echo
}

func (e *Event) hasState() bool { return e.Kind == Snapshot || e.Kind == Status }

// Path returns the states that a task's events took it through, with repeats collapsed.
func Path(task *Task, events []*Event) []lifecycle.State {
	var path []lifecycle.State
	for _, e := range events {
		if e.changes(task) && e.hasState() && (len(path) == 0 || path[len(path)-1] != e.State) {
			path = append(path, e.State)
		}
	}
	return path
}
