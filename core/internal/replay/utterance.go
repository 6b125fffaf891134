package replay

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// The speakers of a conversation.
const userSpeaker, agentSpeaker, artifactSpeaker = "user", "agent", "artifact"

// utterance is a message, or one chunk of an artifact.
type utterance struct {
	speaker, name string
	// parts is the list as written. If it is one plain text, text holds that instead.
	parts, text string
	// id is an artifact's, and label is the name that its first chunk went by.
	id, label string
	// before is the chunk that this one appends to, and links counts that chain with this one.
	before *utterance
	links  int
	// chunks counts the events that the artifact came in.
	chunks   int
	complete bool
	// restated is set for a snapshot's copy of an artifact that has been shown. It takes no turn of its own.
	restated bool
}

func utter(speaker string, holder tree.Value) *utterance {
	parts := identify.Parts(holder)
	u := &utterance{speaker: speaker, links: 1, chunks: 1, parts: parts.Raw()}
	part := parts.First()
	if words := part.Get("text"); parts.Len() == 1 && words.Kind() == tree.String && !part.Get("filename").Exists() {
		u.parts, u.text = "", words.Str()
	}
	return u
}

// describe adds what a timeline shows to an event that has been judged.
func (r *Run) describe(e *Event, doc *traffic.Document) {
	e.Label = r.label(e, doc)
	// An opening message that is sent again is said again, since it may open another task.
	if e.Refused || e.Copy && e.Task != nil {
		return
	}
	if e.Kind == Artifact {
		if e.body != "" {
			r.now.task.addArtifact(e, r.now.artifact)
		}
		return
	}
	content := doc.Content
	for message := range content.Find("history").Items() {
		r.addMessage(e, message)
	}
	if e.Kind == Message {
		r.addMessage(e, content)
	}
	if p := r.progressOf(e); p != nil {
		for item := range content.Find("artifacts").Items() {
			p.addArtifact(e, item)
		}
	}
	r.addMessage(e, content.Find("status").Find("message"))
}

// progressOf returns the task of the event in hand, or nil.
func (r *Run) progressOf(e *Event) *Progress {
	if p := r.now.task; p != nil && p.Task == e.Task {
		return p
	}
	return r.progress[e.Task]
}

// addMessage lets an event say a message, unless its task's conversation has it already.
func (r *Run) addMessage(e *Event, message tree.Value) {
	if message.Kind() != tree.Object {
		return
	}
	id := message.Find("messageId").Str()
	key := id
	if e.Task != nil {
		key = e.Task.ID + "\x00" + id
	}
	// The message that opens a task is said before the task is known, and so is under its id alone.
	if id != "" && e.Task != nil && (r.shownMessages[key] || e.Kind != Message && r.shownMessages[id]) {
		return
	}
	if r.shownMessages == nil {
		r.shownMessages = map[string]bool{}
	}
	r.shownMessages[key] = true
	speaker := userSpeaker
	if identify.FromAgent(message) {
		speaker = agentSpeaker
	}
	e.said = append(e.said, utter(speaker, message))
}

func (p *Progress) addArtifact(e *Event, v tree.Value) {
	id := v.Find("artifactId").Str()
	known := p.artifact(id)
	previous := known.latest
	if e.Kind == Snapshot && previous != nil && previous.complete {
		return
	}
	u := utter(artifactSpeaker, v)
	u.id, u.name, u.label = id, v.Find("name").Str(), artifactLabel(v, e.appends, previous)
	u.complete = e.last || e.State.Terminal()
	switch {
	case previous == nil:
	case e.Kind == Snapshot:
		u.restated, u.chunks = true, previous.chunks
	case e.appends:
		u.before, u.links, u.chunks = previous, previous.links+1, previous.chunks+1
		u.name = cmp.Or(u.name, previous.name)
	}
	u.name = cmp.Or(u.name, u.label)
	known.latest, e.said = u, append(e.said, u)
}

// artifactLabel names every chunk of an artifact alike, though only some of them may carry its name.
func artifactLabel(v tree.Value, appends bool, previous *utterance) string {
	name := v.Find("name").Str()
	if previous != nil && (appends || name == "") {
		return previous.label
	}
	return say.Clip(cmp.Or(name, v.Find("artifactId").Str()))
}

func (r *Run) label(e *Event, doc *traffic.Document) string {
	switch {
	case e.Kind == Failure:
		return failureLabel(doc.Error)
	case e.FromClient && doc.Method != nil:
		return doc.Method.Name
	case e.Kind == Request:
		return requestLabel(doc)
	case e.Kind == Answer:
		return answerLabel(doc)
	case e.Kind == Unreadable:
		return "Unreadable"
	case e.Kind == Message:
		return "Message"
	case e.Kind == Artifact:
		return artifactLabel(r.now.artifact, e.appends, r.progressOf(e).latestChunk(e.id))
	case e.Kind == Snapshot:
		return "Task " + stateLabel(e, doc.Content)
	}
	return stateLabel(e, doc.Content)
}

// requestLabel names a call of no known operation as it was written.
func requestLabel(doc *traffic.Document) string {
	label := doc.Value.Get("method").Str()
	if head := doc.Exchange.Request; label == "" && head != nil {
		label = head.Verb + " " + doc.Exchange.Address.Path
	}
	return say.Clip(cmp.Or(label, "Request"))
}

func answerLabel(doc *traffic.Document) string {
	if doc.Bodiless || doc.PayloadType == nil || doc.PayloadType.Message == nil {
		return "Response"
	}
	return doc.PayloadType.Message.Name
}

// latestChunk returns what was last said of an artifact, or nil. A nil task has none.
func (p *Progress) latestChunk(id string) *utterance {
	if p == nil || p.artifacts.get(id) == nil {
		return nil
	}
	return p.artifacts.get(id).latest
}

// stateLabel is the short name of an event's state or, if that is none, what was written in its place.
func stateLabel(e *Event, content tree.Value) string {
	return cmp.Or(e.State.Short(), say.Clip(content.Find("status").Find("state").Str()))
}

func failureLabel(failure *traffic.Error) string {
	if failure.Named == nil {
		return "Error " + failure.Name()
	}
	return failure.Name()
}
