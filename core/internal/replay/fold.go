package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/grow"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Held is a task as a client holds it: the latest snapshot, with the updates since. Where the
// official SDKs differ, docs/sdks.md says which it follows.
type Held struct {
	task     *Task
	snapshot string
	updated  bool
	// protocol is the oldest version of anything in it.
	protocol *model.Protocol
	// keep is how many of the last updates of each list are wanted, or negative for all.
	keep int

	base   tree.Value
	status string
	// said is the status's message. It joins the history when the next status or message arrives.
	said      heldMessage
	history   []string
	inHistory map[string]bool
	metadata  members
	artifacts []heldArtifact
	// byID indexes artifacts, and latest is the one that the last chunk went to.
	byID   map[string]int
	latest int
	// parser reads the small values that are merged. It is nil until there is an update.
	parser *tree.Parser
}

type heldMessage struct{ id, raw string }

type heldArtifact struct {
	id, raw string
	// added holds the parts of the chunks that appended to it.
	added []string
	// own and metadata are set once a chunk has appended to it.
	own, metadata members
}

// Fold applies a task's events, of which others' may be among them.
func Fold(task *Task, events []*Event) *Held { return fold(task, events, -1) }

// fold keeps only the last so many updates of each list, unless that is negative.
func fold(task *Task, events []*Event, keep int) *Held {
	h := &Held{task: task, keep: keep}
	h.apply(events)
	return h
}

func (h *Held) apply(events []*Event) {
	task := h.task
	h.protocol = model.Canonical.Protocol()
	retracted := map[*Event]bool{}
	start := len(events) - 1
	for ; start >= 0; start-- {
		e := events[start]
		if e.Kind == Snapshot && e.changes(task) && !e.keepsHistory {
			h.snapshot, h.protocol = e.raw, e.protocol
			break
		}
		if e.retracts != nil {
			retracted[e.retracts] = true
		}
	}
	for _, e := range events[start+1:] {
		if e.changes(task) && (e.Kind != Message || !retracted[e]) {
			h.update(e)
		}
	}
}

func (h *Held) update(e *Event) {
	if !h.updated {
		h.updated, h.inHistory, h.parser = true, map[string]bool{}, new(tree.Parser)
		h.read(h.snapshot)
	}
	if e.protocol != h.protocol && e.protocol.Version.Precedes(model.Canonical) && e.Kind != Failure {
		h.protocol = e.protocol
	}
	switch e.Kind {
	case Snapshot:
		h.replaceAllButHistory(e)
	case Status:
		h.setStatus(e.body, heldMessage{e.id, e.added})
	case Message:
		h.remember(h.said)
		h.said = heldMessage{}
		h.remember(heldMessage{e.id, e.added})
	case Artifact:
		h.chunk(e)
	default:
	}
	if e.metadata != "" {
		h.metadata.merge(h.parser.Read(e.metadata))
	}
}

// read takes a snapshot apart. Its messages join those that are held.
func (h *Held) read(snapshot string) {
	h.base, h.artifacts, h.byID, h.metadata = tree.Read(snapshot), nil, map[string]int{}, members{}
	for message := range h.base.Find("history").Items() {
		h.remember(heldMessage{message.Find("messageId").Str(), message.Raw()})
	}
	status := h.base.Find("status")
	h.status, h.said = status.Raw(), heldMessage{}
	if message := status.Find("message"); message.Kind() == tree.Object {
		h.said = heldMessage{message.Find("messageId").Str(), message.Raw()}
	}
	for item := range h.base.Find("artifacts").Items() {
		h.put(item.Find("artifactId").Str(), item.Raw())
	}
	h.metadata.merge(h.base.Get("metadata"))
}

func (h *Held) replaceAllButHistory(e *Event) {
	h.setStatus("", heldMessage{e.id, e.added})
	h.read(e.raw)
}

func (h *Held) setStatus(status string, said heldMessage) {
	if h.said.id != said.id || said.id == "" {
		h.remember(h.said)
	}
	h.status, h.said = status, said
}

// remember adds a message to the history, once.
func (h *Held) remember(message heldMessage) {
	if message.raw != "" && (message.id == "" || !h.inHistory[message.id]) {
		h.inHistory[message.id], h.history = true, push(h.history, message.raw, h.keep)
	}
}

func (h *Held) chunk(e *Event) {
	if e.body == "" {
		return
	}
	if !e.appends || !h.seek(e.id) {
		h.put(e.id, e.body)
		return
	}
	a := &h.artifacts[h.latest]
	if a.own.names == nil {
		a.open(h.parser.Read(a.raw))
	}
	if e.describes {
		a.describe(h.parser.Read(e.body))
	}
	if e.added != "" {
		a.added = push(a.added, e.added, h.keep)
	}
}

// open takes apart an artifact that is about to be appended to.
func (a *heldArtifact) open(artifact tree.Value) {
	for name, member := range artifact.Members() {
		if name != "parts" && name != "metadata" {
			a.own.set(name, member.Raw())
		}
	}
	a.metadata.merge(artifact.Get("metadata"))
}

// describe takes what an appended chunk may change besides the parts. An empty text erases nothing.
func (a *heldArtifact) describe(chunk tree.Value) {
	for _, name := range []string{"name", "description"} {
		if member := chunk.Get(name); member.Str() != "" {
			a.own.set(name, member.Raw())
		}
	}
	a.metadata.merge(chunk.Get("metadata"))
}

func (h *Held) seek(id string) (found bool) {
	if h.latest < len(h.artifacts) && h.artifacts[h.latest].id == id {
		return true
	}
	h.latest, found = h.byID[id]
	return found
}

func (h *Held) put(id, raw string) {
	if !h.seek(id) {
		h.latest, h.byID[id] = len(h.artifacts), len(h.artifacts)
		h.artifacts = append(h.artifacts, heldArtifact{})
	}
	h.artifacts[h.latest] = heldArtifact{id: id, raw: raw}
}

// push appends to a list of which only the tail is wanted, without letting it grow.
func push[T any](items []T, item T, keep int) []T {
	if keep >= 0 && len(items) > 8*keep {
		items = items[:copy(items, tail(items, keep))]
	}
	return grow.Append(items, item)
}

func tail[T any](items []T, keep int) []T {
	if keep < 0 {
		return items
	}
	return items[max(0, len(items)-keep):]
}
