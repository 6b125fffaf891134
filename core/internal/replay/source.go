package replay

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// source is where events come from in one order: an exchange, all the push notifications, or all
// the documents of unknown origin.
type source struct {
	// exchange is nil for the last two.
	exchange *traffic.Exchange
	// task is the one that the exchange is about, and sight is what the exchange has shown of it.
	task  *Progress
	sight *sight

	request *Event
	message sentMessage
	// retry is set if the request's message was sent before.
	retry bool
	// doubt is the finding that the request gets unless the agent serves it, or nil.
	doubt *doubt

	// events counts the answers that were tasks, messages or updates, and begun is set after any other.
	events      int
	begun       bool
	first       text.Span
	last        *Event
	lastWasCopy bool
	// ofMessage is set if the answers began with a message, and taskID if with a task or an update.
	ofMessage bool
	taskID    string
	// open is set while the answers say that more is to come, and state is the last that they gave.
	open  bool
	state lifecycle.State
}

func (r *Run) sourceOf(doc *traffic.Document) *source {
	switch {
	case doc.Exchange == nil || r.byHand:
		return &r.loose
	case doc.Exchange.Pushed:
		return &r.pushes
	case r.now.from != nil && r.now.from.exchange == doc.Exchange:
		return r.now.from
	}
	if r.sources == nil {
		r.sources = map[*traffic.Exchange]*source{}
	}
	if r.sources[doc.Exchange] == nil {
		r.sources[doc.Exchange] = &source{exchange: doc.Exchange}
	}
	return r.sources[doc.Exchange]
}

// advance notes the order of an exchange's answers.
func (s *source) advance(e *Event, doc *traffic.Document, taskID string) {
	if s.exchange == nil || !doc.Answers {
		return
	}
	s.events++
	s.last = e
	switch {
	case s.events == 1:
		s.first, s.ofMessage, s.open, s.state = doc.Span, e.Kind == Message, e.Kind != Message, assumedState
	case e.Refused:
		s.open = s.open && !e.State.Stopped()
		return
	case s.ofMessage:
		// The events of a task that follows are not each to blame.
		s.ofMessage, s.taskID = e.Kind == Message, ""
	}
	s.taskID = cmp.Or(s.taskID, taskID)
	if e.hasState() && !s.state.Terminal() {
		s.state, s.open = e.State, e.State.Running() && !doc.Content.Get("final").IsTrue()
	}
	s.open = s.open && !doc.Abridged
}

// link tells a request which task or context it has opened.
func (s *source) link(e *Event) {
	switch request := s.request; {
	case request == nil || request.Task != nil:
	case e.Task != nil:
		request.Task = e.Task
	case request.Detail != nil:
		request.ContextID = cmp.Or(request.ContextID, e.ContextID)
	}
}
