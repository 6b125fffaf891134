package replay

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Events of one source are in order. Between sources only times and causes give one, and without
// that, what a source shows late is a copy: no fault, and no change.

// sight is what one source has shown of one task.
type sight struct {
	task  *Progress
	state lifecycle.State
	// parts counts, by artifact, the parts that it has shown.
	parts byID[int]
	// unread is a snapshot whose parts have not been counted yet.
	unread string
}

func (r *Run) sightOf(p *Progress, from *source) *sight {
	held := &from.sight
	switch from {
	case &r.loose:
		held = &p.shown[0]
	case &r.pushes:
		held = &p.shown[1]
	}
	if *held == nil || (*held).task != p {
		*held = &sight{task: p, state: lifecycle.Unreadable}
	}
	return *held
}

// countParts returns how many parts of an artifact have been shown, or nil if the artifact has not.
func (s *sight) countParts(id string) *int {
	if s.unread != "" {
		for item := range tree.Read(s.unread).Items() {
			s.parts.put(item.Find("artifactId").Str(), new(item.Find("parts").Len()))
		}
		s.unread = ""
	}
	return s.parts.get(id)
}

// isCopy reports whether a task or an update shows nothing that its task has not had.
func (r *Run) isCopy(p *Progress, e *Event, doc *traffic.Document) bool {
	if e.source.exchange == nil && r.isRedelivered(p, e, doc) {
		return true
	}
	r.noteSource(p, e.source)
	seen := r.sightOf(p, e.source)
	var late bool
	switch e.Kind {
	case Snapshot:
		late = r.isLateSnapshot(p, e, doc)
		seen.parts, seen.unread = byID[int]{}, doc.Content.Find("artifacts").Raw()
	case Status:
		late = r.isLateStatus(p, e, doc, seen)
	default:
		late = r.isLateChunk(p, e, doc, seen)
	}
	// Whatever a stream shows after it has shown the end is no copy of anything.
	late = late && (!seen.state.Terminal() || e.source == &r.pushes)
	if e.hasState() && !seen.state.Terminal() {
		seen.state = e.State
	}
	return late
}

func (r *Run) noteSource(p *Progress, from *source) {
	exchange := from.exchange
	p.watched = p.watched || from == &r.pushes || exchange != nil && (exchange.Streamed || exchange.Asked.Webhook != nil)
	if p.opener == nil && exchange != nil && exchange.Sends() && exchange.Asked.TaskID == "" {
		p.opener = from
	}
}

func (r *Run) isRedelivered(p *Progress, e *Event, doc *traffic.Document) bool {
	if e.Kind == Artifact && !p.State.Terminal() {
		return e.last && p.artifact(e.id).wasClosedBy(e.raw)
	}
	if e.Kind == Artifact {
		return p.wasDelivered(e)
	}
	if e.Kind == Status && p.State.Terminal() && e.State == p.State {
		return p.stateAt == nil || p.stateAt.Kind == Snapshot || p.stateAt.source.exchange != nil || p.wasDelivered(e)
	}
	// Without a time, the same words may be a new step.
	stamped := doc.Content.Find("status").Find("timestamp").Str() != ""
	return stamped && (e.Kind == Status || doc.Type != model.RPCResponse) && p.wasDelivered(e)
}

// deliveries holds the events of one kind that came outside an exchange, and so may come again.
type deliveries struct {
	texts map[string]bool
	// read is how many of the task's events it has been filled from.
	read int
}

// wasDelivered hashes earlier events only when asked, which for the chunks of most runs is never.
func (p *Progress) wasDelivered(e *Event) bool {
	if len(p.Events) == 0 {
		return false
	}
	if p.delivered == nil {
		p.delivered = new([Artifact + 1]deliveries)
	}
	known := &p.delivered[e.Kind]
	for _, earlier := range p.Events[known.read:] {
		if earlier.Kind != e.Kind || earlier.source == nil || earlier.source.exchange != nil {
			continue
		}
		if known.texts == nil {
			known.texts = map[string]bool{}
		}
		known.texts[earlier.raw] = true
	}
	known.read = len(p.Events)
	return known.texts[e.raw]
}

// order is how an event stands to the latest one of its task.
type order byte

const (
	unknownOrder order = iota
	before
	after
)

// orderOf takes the capture's times first, then the agent's timestamps, and then the order of the paste.
func (r *Run) orderOf(p *Progress, e *Event, doc *traffic.Document) order {
	from, exchange := e.source, e.source.exchange
	if p.latest == nil || p.latest.source == from && from != &r.pushes {
		return after
	}
	timed := exchange != nil && !exchange.Started().IsZero() && !p.latestTime.IsZero()
	if timed && exchange.Started().After(p.latestTime) && !from.retry {
		return after
	}
	if stamp := doc.Content.Find("status").Find("timestamp").Time(); !stamp.IsZero() && !p.stamp.IsZero() && !stamp.Equal(p.stamp) {
		if stamp.Before(p.stamp) {
			return before
		}
		return after
	}
	if !timed && p.waitedForLatest(from) {
		return after
	}
	return unknownOrder
}

// waitedForLatest reports whether the order of the paste puts a request after the task's latest event.
// A client that has an answer sends its next request after it. But streams and notifications are pasted
// whole or apart, and a client that uses them does several things at once: only its messages take turns.
func (p *Progress) waitedForLatest(from *source) bool {
	latest := p.latest.source.exchange
	if latest == nil || latest.Streamed || from.retry || from == p.opener || from.request == nil || from.request.Row <= p.latest.Row {
		return false
	}
	return !p.watched || latest.Sends() && from.exchange.Sends()
}

// opensTurn reports whether an exchange is likely to take a task on, rather than to watch it.
func (p *Progress) opensTurn(from *source) bool {
	switch exchange := from.exchange; {
	case exchange == nil || from.retry || from == p.opener:
		return false
	case from.request == nil:
		return exchange.Streamed
	case !exchange.Started().IsZero() && !p.latestTime.IsZero():
		// The client may answer a question before the stream that asked it has closed.
		return exchange.Sends() && p.State.Interrupted() && from.request.Row > p.latest.Row
	default:
		return exchange.Sends() && from.request.Row > p.latest.Row
	}
}

// contradicts reports whether a state cannot be an earlier one of a task that has finished.
func (p *Progress) contradicts(state lifecycle.State) bool {
	return state.Terminal() && state != p.State
}

func (r *Run) isLateSnapshot(p *Progress, e *Event, doc *traffic.Document) bool {
	switch order := r.orderOf(p, e, doc); {
	case order != unknownOrder:
		return order == before
	case p.State.Terminal():
		return !e.State.Terminal()
	case p.opensTurn(e.source):
		return false
	case e.State == p.State:
		return p.hasMorePartsThan(doc.Content)
	}
	return p.hasPassed(e.State) && p.statusSource != e.source
}

// hasPassed counts SUBMITTED even if no source has shown it, since tasks begin there.
func (p *Progress) hasPassed(state lifecycle.State) bool {
	return p.visited.Has(state) || state == lifecycle.Submitted
}

func (p *Progress) hasMorePartsThan(snapshot tree.Value) bool {
	p.readSnapshot()
	artifacts := snapshot.Find("artifacts")
	for item := range artifacts.Items() {
		if item.Find("parts").Len() < len(p.heldParts(item.Find("artifactId").Str())) {
			return true
		}
	}
	return artifacts.Len() < len(p.artifacts.all)
}

func (r *Run) isLateStatus(p *Progress, e *Event, doc *traffic.Document, seen *sight) bool {
	switch order := r.orderOf(p, e, doc); {
	case order != unknownOrder:
		return order == before && (p.statusSource != e.source || e.source == &r.pushes)
	case p.State.Terminal():
		return !p.contradicts(e.State)
	case p.statusSource == e.source, seen.state == p.State && e.State != p.State:
		return false
	case seen.state == lifecycle.Unreadable && (p.opensTurn(e.source) || e.source == &r.loose):
		return false
	case e.State == p.State:
		// It tells of progress if it has words of its own.
		message := doc.Content.Find("status").Find("message")
		return seen.state != p.State || !message.Exists() || message.Raw() == p.statusMessage
	}
	return p.hasPassed(e.State)
}

// isLateChunk counts the parts that the source has shown, since chunks have no times.
func (r *Run) isLateChunk(p *Progress, e *Event, doc *traffic.Document, seen *sight) bool {
	parts, held, count := r.now.parts, p.heldParts(e.id), seen.countParts(e.id)
	known := count != nil
	if !known {
		count = seen.parts.put(e.id, new(0))
	}
	shown := *count
	leads := p.latest == nil || p.latest.source == e.source
	var late bool
	switch {
	case !e.appends:
		shown, late = 0, !known && !leads && len(held) > 0 && sameJSON(held[0], parts.First().Raw())
	case known:
		late = shown < len(held)
	case e.source.exchange != nil || leads:
		shown = len(held)
	default:
		// Notifications may have been turned on in the middle of the artifact.
		shown = slices.IndexFunc(held, func(part string) bool { return sameJSON(part, parts.First().Raw()) })
		late = shown >= 0
		if !late {
			shown = len(held)
		}
	}
	*count = shown + parts.Len()
	if p.State.Terminal() {
		return r.orderOf(p, e, doc) != after
	}
	return late
}

func sameJSON(a, b string) bool { return a == b || jsonout.Compact(a) == jsonout.Compact(b) }
