// Package replay applies a paste's events to their tasks, in order, and runs the rules on that order.
//
// An event keeps only slices of the paste. A task at any moment is folded from its events on
// demand, so no copy of it is ever stored.
package replay

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// Kind says what an event is.
type Kind byte

// The kinds. Answer is any other response: a list, a card, a configuration, or one without a body.
const (
	Request Kind = iota
	Snapshot
	Message
	Status
	Artifact
	Failure
	Answer
	Unreadable
)

// KindNames are indexed by Kind.
var KindNames = []string{"request", "task", "message", "status", "artifact", "error", "answer", "unreadable"}

// Task is the identity of a task.
type Task struct {
	ID, ContextID string
}

// Event is one document that bears on a conversation. Once it is judged, only the Task of a request
// may still be filled in.
type Event struct {
	Span text.Span
	// Task is nil if the event belongs to none.
	Task *Task
	// Row is that of the findings on it.
	Document, Row int32
	Kind          Kind
	// State is the one that the event carries, if any.
	State      lifecycle.State
	FromClient bool
	// A Refused event has a finding, and a Copy repeats what is known. Neither changes the task.
	Refused, Copy bool
	applied       bool
	appends, last bool
	// describes is set for a chunk that may change more of its artifact than the parts.
	describes bool
	// keepsHistory is set for a snapshot that was asked to leave out messages.
	keepsHistory bool

	protocol *model.Protocol
	source   *source
	// raw is the task, message or update, and body is the status or artifact in an update.
	raw, body string
	// id is the artifact's or the message's, and added is a chunk's parts or the message that it holds.
	id, added string
	// metadata is an update's own, unless that is the same as the previous update's.
	metadata string
	// retracts is the message that this error refuses, or nil.
	retracts *Event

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
	// Exchange is nil for a document that is part of none.
	Exchange *traffic.Exchange
	// Text is the whole document, decoded.
	Text string
	Time time.Time
	// Method names the operation that is called or answered, and Type names the document's type.
	Method, Type string
	Pushed       bool
	// ContextID is that of a message which belongs to no task, and of the request that it answers.
	ContextID string
	said      []*utterance
}

// Gap returns GapMs, or nil if it is not known.
func (d *Detail) Gap() *int64 {
	if !d.Timed {
		return nil
	}
	return new(d.GapMs)
}

func (e *Event) changes(task *Task) bool { return e.applied && e.Task == task }

func (e *Event) hasState() bool { return e.Kind == Snapshot || e.Kind == Status }

func (e *Event) place() rule.Place {
	return rule.Place{Span: e.Span, Document: int(e.Document), Row: int(e.Row)}
}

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
