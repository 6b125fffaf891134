package replay

import (
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Run replays one paste.
type Run struct {
	Pass    *rule.Pass
	Profile *lifecycle.Profile
	// Given is the run of the text that the paste is checked against, or nil.
	Given *Run
	// Detailed keeps every event, with what a timeline shows of it.
	Detailed bool

	Events []*Event
	Tasks  []*Progress
	byID   map[string]*Progress
	stream stream
	// delivered holds the events that came outside a stream, and so may come again.
	delivered map[string]bool
	// heard holds the ids of the messages that the conversation has shown.
	heard map[string]bool
}

// Progress is a task with what its accepted events have established.
type Progress struct {
	*Task
	Events []*Event
	State  lifecycle.State
	// stateAt is the event that set State, or nil if that is in another text.
	stateAt *Event
	// vague is set when a state may have been missed since then.
	vague bool
	// stamp is the latest status time, and stampAt is where it is written.
	stamp     time.Time
	stampAt   text.Span
	contextAt text.Span
	artifacts map[string]*artifact
	// unread is a snapshot whose messages and artifacts have not been looked at yet.
	unread  *Event
	history map[string]bool
}

// Visit applies a document that has been checked.
func (r *Run) Visit(doc *identify.Document) {
	if doc.Stream != r.stream.number {
		r.End()
		r.stream = stream{number: doc.Stream}
	}
	e := &Event{Span: doc.Span, Document: int32(r.Pass.Document), FromClient: doc.FromClient, State: lifecycle.Unreadable}
	if r.Detailed {
		e.Detail = &Detail{}
	}
	switch {
	case doc.ContentType != nil:
		r.content(e, doc)
	case doc.FromClient && doc.Method != nil:
		r.request(e, doc)
	case doc.Type != nil && doc.Value.Get("error").IsSet():
		e.Kind = Failure
		r.stream.open = false
	default:
		// An event that could not be read may have said anything.
		if r.stream.open = false; r.stream.task != nil {
			r.stream.task.vague = true
		}
		r.stream.begun = true
		return
	}
	if r.Detailed {
		r.describe(e, doc)
		r.Events = append(r.Events, e)
	}
}

var kinds = map[*model.Message]Kind{model.Task: Snapshot, model.AMessage: Message, model.StatusUpdate: Status, model.ArtifactUpdate: Artifact}

func (r *Run) content(e *Event, doc *identify.Document) {
	v := doc.Content
	e.Kind, e.raw, e.old = kinds[doc.ContentType], v.Raw(), doc.Version == model.V03 || v.Get("kind").Exists()
	e.FromClient = e.FromClient || e.Kind == Message && !identify.FromAgent(v)
	if e.hasState() {
		e.State = lifecycle.Written(v.Find("status").Find("state").Str(), doc.Version)
	}
	if e.Refused = !r.fitsStream(e, doc) || !r.fitsGiven(e, doc); e.Refused {
		return
	}
	id := doc.TaskID().Str()
	p := r.find(id, e)
	if p == nil && e.Kind == Message || id == "" {
		return
	}
	if e.Refused = e.hasState() && e.State == lifecycle.Unreadable; p == nil {
		if e.Refused {
			return
		}
		p = r.begin(&Task{ID: id})
	}
	if e.Task = p.Task; doc.Stream > 0 && r.stream.task == nil {
		r.stream.task = p
	}
	if e.Refused = e.Refused || !r.admits(p, e, doc); e.Refused {
		p.vague = p.vague || e.hasState()
	} else if !e.echo {
		r.apply(p, e, v)
	}
}

// find returns the task of an id. One that the paste does not open may be the given one.
func (r *Run) find(id string, e *Event) *Progress {
	if p := r.byID[id]; p != nil || r.Given == nil || e.Kind == Snapshot {
		return p
	}
	given := r.Given.byID[id]
	if given == nil {
		return nil
	}
	p := r.begin(&Task{given.ID, given.ContextID})
	start := &Event{Task: p.Task, Kind: Snapshot, State: given.State, raw: Fold(given.Task, given.Events).JSON()}
	p.Events, p.State, p.unread = []*Event{start}, given.State, start
	return p
}

func (r *Run) begin(task *Task) *Progress {
	if r.byID == nil {
		r.byID = map[string]*Progress{}
	}
	p := &Progress{Task: task, State: lifecycle.Unreadable}
	r.byID[task.ID], r.Tasks = p, append(r.Tasks, p)
	return p
}

// fitsGiven checks a lone message or update against the task that it was said to be for.
func (r *Run) fitsGiven(e *Event, doc *identify.Document) bool {
	if r.Given == nil || len(r.Given.Tasks) == 0 || len(r.Tasks) > 0 || e.Kind == Snapshot {
		return true
	}
	id, context := doc.TaskID(), doc.Content.Find("contextId")
	if r.Given.byID[id.Str()] != nil {
		return true
	}
	task, fits := r.Given.Tasks[len(r.Given.Tasks)-1], true
	if id.Str() != "" {
		check.Mismatch(r.Pass, id, task.ID)
		fits = false
	}
	if context.Str() != "" && task.ContextID != "" && context.Str() != task.ContextID {
		check.Mismatch(r.Pass, context, task.ContextID)
		fits = false
	}
	return fits
}

// request places a call that carries no message.
func (r *Run) request(e *Event, doc *identify.Document) {
	id := doc.Payload.Find("taskId")
	if !id.Exists() {
		id = doc.Payload.Find("id")
	}
	if p := r.byID[id.Str()]; p != nil {
		e.Task = p.Task
	}
}

func (r *Run) apply(p *Progress, e *Event, v tree.Value) {
	p.Events = append(p.Events, e)
	if context := v.Find("contextId"); p.ContextID == "" && context.Str() != "" {
		p.ContextID, p.contextAt = context.Str(), rule.SpanOf(context)
	}
	switch e.Kind {
	case Snapshot:
		p.unread = e
	case Status:
		e.body = v.Find("status").Raw()
		p.remember(e, v.Find("status").Find("message"))
	case Message:
		p.remember(e, v)
	default:
		r.chunk(p, e, v)
	}
	if e.hasState() {
		if p.vague = e.State == lifecycle.Unspecified; p.State != e.State || p.stateAt == nil {
			p.State, p.stateAt = e.State, e
		}
		r.clock(p, e, v.Find("status").Find("timestamp"))
	}
}

// remember adds a message to the history, once.
func (p *Progress) remember(e *Event, message tree.Value) {
	if message.Kind() != tree.Object {
		return
	}
	p.readSnapshot()
	if id := message.Find("messageId").Str(); id == "" || !p.history[id] {
		p.history[id], e.added = true, message.Raw()
	}
}

// readSnapshot is put off until an update needs it, so that a lone task is read only once.
func (p *Progress) readSnapshot() {
	if p.history == nil {
		p.history, p.artifacts = map[string]bool{}, map[string]*artifact{}
	}
	if p.unread == nil {
		return
	}
	snapshot := tree.Read(p.unread.raw)
	p.history, p.unread = map[string]bool{}, nil
	for message := range snapshot.Find("history").Items() {
		p.history[message.Find("messageId").Str()] = true
	}
	for item := range snapshot.Find("artifacts").Items() {
		if id := item.Find("artifactId").Str(); p.artifacts[id] == nil {
			p.artifacts[id] = &artifact{}
		}
	}
}
