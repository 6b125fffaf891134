package replay

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/grow"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// Run replays one paste.
type Run struct {
	Pass    *rule.Pass
	Profile *lifecycle.Profile
	// Given is the run of the text that the paste is checked against, or nil.
	Given *Run
	// Expected is the state in which every task must end, unless it is Unspecified.
	Expected lifecycle.State
	// Detailed keeps every event, with what a timeline shows of it.
	Detailed bool

	Events []*Event
	Tasks  []*Progress
	// Count counts the events, whether or not they are kept.
	Count int

	conversation
	progress map[*Task]*Progress
	sources  map[*traffic.Exchange]*source
	// loose is the source of the documents of unknown origin, and pushes that of all push notifications.
	loose, pushes source
	now           step
	ending        ending
	// blank holds the events that are allocated but not in use yet.
	blank []Event
	// byHand is set while the events come from actions, which are all new and in order.
	byHand bool
}

// conversation is what a Markdown heading makes the run forget.
type conversation struct {
	section int
	tasks   taskIndex
	// sent holds the messages that the client has sent and that the agent has not refused.
	sent map[sentMessage]bool
	// shownMessages holds the ids of the messages that the conversation has shown.
	shownMessages map[string]bool
}

type sentMessage struct{ taskID, messageID string }

// Visit applies a document that has been checked.
func (r *Run) Visit(doc *traffic.Document) {
	if doc.Section != r.section {
		r.conversation = conversation{section: doc.Section}
	}
	kind, isEvent := kindOf(doc)
	if !isEvent {
		return
	}
	from := r.sourceOf(doc)
	e := r.newEvent()
	e.Span, e.Document, e.Row, e.Kind, e.FromClient = doc.Span, int32(r.Pass.Document), int32(r.Pass.Row), kind, doc.FromClient
	e.State, e.protocol, e.source = lifecycle.Unreadable, doc.Version.Protocol(), from
	if r.Detailed {
		e.Detail = detailOf(doc)
	}
	if from.exchange != nil && !doc.Answers {
		from.request = e
	}
	r.now = step{event: e, doc: doc, from: from}
	switch kind {
	case Snapshot, Message, Status, Artifact:
		r.content(e, doc)
	case Failure:
		r.failure(e, doc)
	default:
		r.other(e, doc)
	}
	from.link(e)
	r.Count++
	if r.Detailed {
		r.describe(e, doc)
		r.Events = grow.Append(r.Events, e)
	}
}

// newEvent allocates those of a long run in blocks.
func (r *Run) newEvent() *Event {
	const largestBlock = 64
	if len(r.blank) == 0 {
		r.blank = make([]Event, min(r.Count+1, largestBlock))
	}
	e := &r.blank[0]
	r.blank = r.blank[1:]
	return e
}

// kindOf tells what a document is to a run. One that stands alone, such as a card, is no event.
func kindOf(doc *traffic.Document) (kind Kind, isEvent bool) {
	switch {
	case doc.ContentType == model.ArtifactUpdate:
		return Artifact, true
	case doc.ContentType == model.StatusUpdate:
		return Status, true
	case doc.ContentType == model.Task:
		return Snapshot, true
	case doc.ContentType == model.AMessage:
		return Message, true
	case doc.Error != nil:
		return Failure, true
	case doc.Type == nil && !doc.Bodiless:
		return Unreadable, doc.Exchange != nil
	case doc.FromClient:
		return Request, doc.Exchange != nil
	}
	return Answer, doc.Exchange != nil || doc.Holds(model.ListTasksResponse)
}

func detailOf(doc *traffic.Document) *Detail {
	detail := &Detail{Exchange: doc.Exchange, Text: cmp.Or(doc.Value.Raw(), doc.Text), Time: doc.Time, Pushed: doc.Pushed}
	if doc.Method != nil {
		detail.Method = doc.Method.Name
	}
	if doc.Type != nil {
		detail.Type = doc.Type.Name
	}
	if doc.ContentType == model.AMessage {
		detail.ContextID = doc.Content.Find("contextId").Str()
	}
	return detail
}

func (r *Run) content(e *Event, doc *traffic.Document) {
	v, from := doc.Content, r.now.from
	e.raw = v.Raw()
	if !e.protocol.Tagged && v.Get("kind").Exists() {
		// The upgrade is what takes the leftovers out.
		e.protocol = model.V03.Protocol()
	}
	e.FromClient = e.FromClient || e.Kind == Message && !doc.Answers && !identify.FromAgent(v)
	if e.hasState() {
		e.State = doc.State()
	}
	if e.Kind == Artifact {
		r.now.readChunk()
	}
	id := doc.TaskID().Str()
	p := r.find(id, e, doc.Exchange)
	r.now.task = p
	r.judge(onArrival)
	from.advance(e, doc, id)
	e.Refused = e.Refused || e.hasState() && e.State == lifecycle.Unreadable
	if e.Kind == Message {
		r.noteMessage(e, doc, id)
	}
	if p == nil && id != "" && e.Kind != Message && !e.Refused {
		p = r.begin(&Task{ID: id}, doc.Exchange)
	}
	if p != nil {
		r.now.task, e.Task = p, p.Task
		r.offer(p, e, doc)
	}
}

// offer lets a task take an event, unless it is a copy or a rule refuses it.
func (r *Run) offer(p *Progress, e *Event, doc *traffic.Document) {
	from := r.now.from
	if from.task == nil && from.exchange != nil {
		from.task = p
	}
	if !e.Refused && e.Kind != Message && !r.byHand {
		e.Copy = r.isCopy(p, e, doc)
	}
	from.lastWasCopy = e.Copy
	if e.Copy {
		return
	}
	r.judge(onChange, onAcceptance)
	switch {
	case e.Refused:
		p.vague = p.vague || e.hasState()
	case !e.Copy:
		p.apply(&r.now)
	}
}

// noteMessage marks a retry as a copy.
func (r *Run) noteMessage(e *Event, doc *traffic.Document, taskID string) {
	e.id = doc.Content.Find("messageId").Str()
	if !e.FromClient {
		r.ending.replied = r.ending.replied || doc.Answers || doc.Type == model.RPCResponse
		return
	}
	if r.sent == nil {
		r.sent = map[sentMessage]bool{}
	}
	key := sentMessage{taskID, e.id}
	e.Copy = r.sent[key] && e.id != "" && !r.byHand
	r.sent[key] = true
	if from := r.now.from; from.exchange != nil {
		from.retry, from.message = e.Copy, key
	}
}

func (r *Run) failure(e *Event, doc *traffic.Document) {
	from := r.now.from
	r.now.task = from.task
	r.judge(onFailure)
	if doc.Exchange == nil || !doc.Exchange.Deliberate() {
		r.ending.failure, r.ending.failedAt = doc.Error, r.Count
	}
	p, request := from.task, from.request
	if p != nil {
		e.Task = p.Task
	}
	if p != nil && from.open {
		p.failure = doc.Error
	}
	// A message that the agent refuses outright never joins the task.
	if from.events == 0 && request != nil && request.Kind == Message && !from.retry {
		delete(r.sent, from.message)
		if request.applied {
			e.retracts, e.applied, p.Events = request, true, append(p.Events, e)
		}
	}
	from.open = false
}

// other places an event that carries no task, message or update.
func (r *Run) other(e *Event, doc *traffic.Document) {
	from := r.now.from
	if e.Kind == Request {
		from.task = r.tasks.find(doc.Exchange.Asked.TaskID, doc.Exchange)
	}
	if from.task != nil && doc.Exchange != nil {
		e.Task = from.task.Task
	}
	if doc.Answers && !doc.Bodiless {
		// An event that could not be read may have said anything.
		from.open, from.begun = false, true
		if from.task != nil && from.exchange.Streams() {
			from.task.vague = true
		}
	}
}

// End judges an exchange whose answers have all been visited.
func (r *Run) End(exchange *traffic.Exchange) {
	if from := r.sources[exchange]; from != nil {
		r.now = step{from: from, task: from.task}
		r.judge(onSourceEnd)
		delete(r.sources, exchange)
	}
	if !exchange.Pushed && !exchange.Deliberate() && (exchange.Response != nil || exchange.Answers > 0) {
		r.ending.unanswered = exchange.Results == 0 && exchange.Refusal == nil && (exchange.Failed() || exchange.Failure() != "")
	}
}

// Finish judges the run as a whole. Call it after the last exchange has ended.
func (r *Run) Finish() {
	r.now = step{}
	r.judge(onRunEnd)
}
