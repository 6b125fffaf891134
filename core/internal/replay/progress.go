package replay

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/grow"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Progress is a task with what its accepted events have established.
type Progress struct {
	*Task
	Events  []*Event
	State   lifecycle.State
	visited lifecycle.Set
	// watched is set once it has a stream or a webhook.
	watched bool
	// vague is set when a state may have been missed since stateAt.
	vague bool

	agent *agent
	// stateAt is the event that set State, or nil if that is in another text. latest is the last
	// event from the agent, which had surely been sent by latestTime, if that is known.
	stateAt, latest *Event
	latestTime      time.Time
	// statusSource is where the last status or snapshot came from.
	statusSource *source
	// opener is the call that created the task, or nil.
	opener *source
	// stamp is the latest status time, and stampAt is where it is written.
	stamp              time.Time
	stampAt, contextAt text.Span
	artifacts          byID[artifact]
	// unread is a snapshot whose artifacts have not been looked at yet.
	unread *Event
	// metadata is that of the last update.
	metadata string
	// shown holds what the loose documents, and the push notifications, have shown of the task.
	shown [2]*sight
	// delivered is indexed by Kind. It is nil until it is needed.
	delivered *[Artifact + 1]deliveries

	// What the outcome tells.
	seenWhole, hasOutput, cutOff bool
	statusMessage                string
	failure                      *traffic.Error
	overwritten, chunks          int
}

// artifact is what is known of one while its chunks come in.
type artifact struct {
	// parts holds each part as it is written.
	parts    []string
	closedBy *Event
	// around is what the last chunk had before and after its parts.
	around [2]string
	// replaced counts the chunks in a row whose content the next one threw away.
	replaced  int
	fromChunk bool
	latest    *utterance
}

func (a *artifact) wasClosedBy(chunk string) bool {
	return a.closedBy != nil && a.closedBy.raw == chunk
}

func (p *Progress) apply(now *step) {
	e, doc, v := now.event, now.doc, now.doc.Content
	e.applied, p.Events = true, grow.Append(p.Events, e)
	if p.ContextID == "" {
		if context := v.Find("contextId"); context.Str() != "" {
			p.ContextID, p.contextAt = context.Str(), rule.SpanOf(context)
		}
	}
	switch e.Kind {
	case Snapshot:
		e.keepsHistory = doc.Answers && doc.Exchange.Asked.HistoryLength != nil
		p.unread, p.metadata, p.seenWhole = e, "", true
		p.hasOutput = p.hasOutput || !v.Find("artifacts").IsEmpty()
		p.applyStatus(e, v.Find("status"))
	case Status:
		e.body = v.Find("status").Raw()
		p.applyStatus(e, v.Find("status"))
		p.applyMetadata(e, v)
	case Artifact:
		p.applyChunk(e, now.artifact, now.parts)
		p.applyMetadata(e, v)
	default:
		e.added = e.raw
	}
	if !e.FromClient {
		p.latest, p.latestTime, p.failure, p.cutOff = e, sentBy(doc), nil, false
	}
}

// sentBy returns a time by which a document had surely been sent. It is zero unless the paste tells.
func sentBy(doc *traffic.Document) time.Time {
	if doc.Stream > 0 && doc.Exchange.Response != nil && !doc.Time.After(doc.Exchange.Response.Time) {
		return doc.Exchange.Finished()
	}
	return doc.Time
}

func (p *Progress) applyStatus(e *Event, status tree.Value) {
	p.vague, p.statusSource, p.statusMessage = e.State == lifecycle.Unspecified, e.source, ""
	p.visited |= 1 << e.State
	if p.State != e.State || p.stateAt == nil {
		p.State, p.stateAt = e.State, e
	}
	if message := status.Find("message"); message.Kind() == tree.Object {
		e.id, e.added = message.Find("messageId").Str(), message.Raw()
		p.statusMessage, p.hasOutput = e.added, true
	}
	timestamp := status.Find("timestamp")
	now := timestamp.Time()
	if now.IsZero() {
		return
	}
	if !p.stamp.IsZero() && e.Detail != nil {
		e.GapMs, e.Timed = now.Sub(p.stamp).Milliseconds(), true
	}
	p.stamp, p.stampAt = now, rule.SpanOf(timestamp)
}

func (p *Progress) applyMetadata(e *Event, update tree.Value) {
	if metadata := update.Get("metadata"); metadata.Kind() == tree.Object && metadata.Raw() != p.metadata {
		e.metadata, p.metadata = metadata.Raw(), metadata.Raw()
	}
}

func (p *Progress) applyChunk(e *Event, body, parts tree.Value) {
	if body.Kind() != tree.Object {
		return
	}
	known := p.artifact(e.id)
	e.body, e.added, p.hasOutput = body.Raw(), inside(parts), true
	around := [2]string{e.body}
	if parts.Exists() {
		from := body.Span().From
		around = [2]string{e.body[:parts.Span().From-from], e.body[parts.Span().To-from:]}
	}
	e.describes, known.around = around != known.around, around
	known.replaced = known.replacedWith(e, parts)
	if !e.appends {
		known.parts = known.parts[:0]
	}
	for part := range parts.Items() {
		known.parts = grow.Append(known.parts, part.Raw())
	}
	known.fromChunk, known.closedBy = true, nil
	if e.last {
		known.closedBy = e
	}
}

// replacedWith returns what replaced becomes with a further chunk. One that repeats the text so far
// and adds to it loses nothing.
func (a *artifact) replacedWith(e *Event, parts tree.Value) int {
	if e.appends || !a.fromChunk || a.closedBy != nil || len(a.parts) == 0 {
		return 0
	}
	before := strings.TrimRight(a.parts[0], "\"} \t\r\n")
	if now := parts.First().Raw(); strings.HasPrefix(now, before) && (len(now) > len(a.parts[0]) || parts.Len() > len(a.parts)) {
		return 0
	}
	return a.replaced + 1
}

// held returns what is known of an artifact, or nil if the task does not have it.
func (p *Progress) held(id string) *artifact {
	p.readSnapshot()
	return p.artifacts.get(id)
}

// artifact returns what is known of an artifact, which may be nothing yet.
func (p *Progress) artifact(id string) *artifact {
	if known := p.held(id); known != nil {
		return known
	}
	return p.artifacts.put(id, &artifact{})
}

// heldParts returns an artifact's parts, or nil if the task does not have it.
func (p *Progress) heldParts(id string) []string {
	if known := p.held(id); known != nil {
		return known.parts
	}
	return nil
}

// readSnapshot is put off until an update needs it, so that a lone task is read only once.
func (p *Progress) readSnapshot() {
	if p.unread == nil {
		return
	}
	snapshot, before := tree.Read(p.unread.raw), p.artifacts
	p.unread, p.artifacts = nil, byID[artifact]{}
	for item := range snapshot.Find("artifacts").Items() {
		id := item.Find("artifactId").Str()
		known := p.artifacts.put(id, &artifact{parts: []string{}})
		if earlier := before.get(id); earlier != nil {
			known.closedBy, known.latest = earlier.closedBy, earlier.latest
		}
		for part := range item.Find("parts").Items() {
			known.parts = append(known.parts, part.Raw())
		}
	}
}

// inside returns the items of an array as they are written, without its brackets.
func inside(array tree.Value) string {
	if array.Kind() != tree.Array || array.IsEmpty() {
		return ""
	}
	raw := array.Raw()
	return raw[text.SkipSpace(raw, 1):text.SkipSpaceBack(raw, len(raw)-1)]
}
