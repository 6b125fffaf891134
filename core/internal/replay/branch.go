package replay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Action is one thing done to a task by hand.
type Action struct {
	Type string `json:"type" ts:"'step' | 'status' | 'chunk' | 'send' | 'cancel'"`
	// State is a step's target.
	State string `json:"state,omitempty"`
	// Text is what a status or a chunk says.
	Text string `json:"text,omitempty"`
	// Message is the text of what is sent.
	Message    string `json:"message,omitempty"`
	ArtifactID string `json:"artifactId,omitempty"`
	Append     bool   `json:"append,omitempty"`
	LastChunk  bool   `json:"lastChunk,omitempty"`
}

// Refusal is a refused action, with the error that a server answers if a client asked.
type Refusal struct {
	lifecycle.Refusal
	Response string
}

// Branch goes on by hand from the end of some events. Each action becomes wire text, which is
// then replayed like any other.
type Branch struct {
	Run
	task *Progress
}

// NewBranch takes up the task of the last event. The events themselves stay as they are.
func NewBranch(events []*Event, profile *lifecycle.Profile, pass *rule.Pass) *Branch {
	b := &Branch{Run: Run{Pass: pass, Profile: profile, Detailed: true, Events: slices.Clone(events), byHand: true}}
	task := TaskAt(events)
	if task == nil {
		return b
	}
	b.task = b.begin(task, nil)
	b.task.State = assumedState
	for _, e := range events {
		if e.changes(task) {
			b.task.recall(e)
		}
	}
	return b
}

// recall takes in what a branch needs to know of an earlier event.
func (p *Progress) recall(e *Event) {
	if e.hasState() {
		p.State = e.State
	}
	for _, u := range e.said {
		if u.speaker != artifactSpeaker {
			continue
		}
		known := p.artifact(u.id)
		known.latest, known.closedBy = u, nil
		if e.last {
			known.closedBy = e
		}
	}
}

var noTask = &lifecycle.Refusal{Rule: split.NotA2A, Detail: say.T("There is no task yet at this point.", "此时还没有任务。")}

// Move returns why a step by hand would be refused, or nil. Without a task, from is Unreadable.
func Move(profile *lifecycle.Profile, from, to lifecycle.State) *lifecycle.Refusal {
	if from == lifecycle.Unreadable {
		return noTask
	}
	return profile.Step(from, to)
}

// Act does one action, or says why not.
func (b *Branch) Act(action Action) *Refusal {
	p := b.task
	if p == nil {
		return b.refuse(noTask, nil)
	}
	switch action.Type {
	case "step":
		to := lifecycle.Named(action.State)
		if refusal := b.Profile.Step(p.State, to); refusal != nil {
			return b.refuse(refusal, nil)
		}
		b.status(to, action.Text)
	case "cancel":
		if refusal := b.Profile.Step(p.State, lifecycle.Canceled); refusal != nil {
			return b.refuse(refusal, model.TaskNotCancelable)
		}
		b.call(model.CancelTask, func(w *jsonout.Writer) { w.Name("id").String(p.ID) })
		b.status(lifecycle.Canceled, "")
	case "send":
		return b.send(action.Message)
	default:
		if p.State.Terminal() {
			return b.refuse(lifecycle.Finished(p.State), nil)
		}
		if action.Type == "chunk" {
			b.chunk(action)
		} else {
			b.status(p.State, action.Text)
		}
	}
	return nil
}

func (b *Branch) refuse(refusal *lifecycle.Refusal, failure *model.Failure) *Refusal {
	if failure == nil {
		return &Refusal{Refusal: *refusal}
	}
	return &Refusal{*refusal, jsonout.Indent(jsonout.Build(func(w *jsonout.Writer) {
		b.envelope(w)
		w.Name("error").Object(func() {
			w.Name("code").Int(failure.Code)
			w.Name("message").String(failure.Name)
			w.Name("data").Raw(`[{"@type":"type.googleapis.com/google.rpc.ErrorInfo","reason":"` + failure.Reason + `","domain":"a2a-protocol.org"}]`)
		})
	}))}
}

func (b *Branch) envelope(w *jsonout.Writer) {
	w.Name("jsonrpc").String("2.0")
	w.Name("id").Int(len(b.Events) + 1)
}

// context is the task's, or a made-up one, since updates cannot do without.
func (b *Branch) context() string { return cmp.Or(b.task.ContextID, "context-1") }

func (b *Branch) ids(w *jsonout.Writer) {
	w.Name("taskId").String(b.task.ID)
	w.Name("contextId").String(b.context())
}

func textParts(w *jsonout.Writer, words string) {
	w.Name("parts").Array(func() { w.Object(func() { w.Name("text").String(words) }) })
}

func (b *Branch) status(state lifecycle.State, words string) {
	b.play(jsonout.Build(func(w *jsonout.Writer) {
		w.Name("statusUpdate").Object(func() {
			b.ids(w)
			w.Name("status").Object(func() {
				w.Name("state").String(state.Name())
				if words == "" {
					return
				}
				w.Name("message").Object(func() {
					w.Name("messageId").String("by-hand-" + strconv.Itoa(len(b.Events)+1))
					b.ids(w)
					w.Name("role").String("ROLE_AGENT")
					textParts(w, words)
				})
			})
		})
	}))
}

func (b *Branch) chunk(action Action) {
	b.play(jsonout.Build(func(w *jsonout.Writer) {
		w.Name("artifactUpdate").Object(func() {
			b.ids(w)
			w.Name("artifact").Object(func() {
				w.Name("artifactId").String(cmp.Or(strings.TrimSpace(action.ArtifactID), "result"))
				textParts(w, action.Text)
			})
			if action.Append {
				w.Name("append").Bool(true)
			}
			if action.LastChunk {
				w.Name("lastChunk").Bool(true)
			}
		})
	}))
}

func (b *Branch) call(method *model.Method, params func(*jsonout.Writer)) {
	b.play(jsonout.Build(func(w *jsonout.Writer) {
		b.envelope(w)
		w.Name("method").String(method.Name)
		w.Name("params").Object(func() { params(w) })
	}))
}

func (b *Branch) send(paste string) *Refusal {
	var json string
	faults := &rule.List{Limit: 1}
	traffic.Read(paste, &rule.Pass{Lang: b.Pass.Lang, Collector: faults}, traffic.Config{Visit: func(doc *traffic.Document) {
		if json == "" && doc.ContentType == model.AMessage && !identify.FromAgent(doc.Content) {
			// The upgrade from 0.3 also takes the leftovers out of a later message.
			from := model.V03
			if doc.Version.Precedes(model.Canonical) {
				from = doc.Version
			}
			json = upgraded(doc.Content.Raw(), model.AMessage, from.Protocol())
		}
	}})
	message, p := tree.Read(json), b.task
	invalid := func(r *rule.Rule, detail say.Text, failure *model.Failure) *Refusal {
		return b.refuse(&lifecycle.Refusal{Rule: r, Detail: detail}, failure)
	}
	for _, fault := range faults.Findings {
		if fault.Severity == rule.Error {
			return invalid(fault.Rule, say.Or(fault.Message), model.InvalidParams)
		}
	}
	switch id, context := message.Get("taskId").Str(), message.Get("contextId").Str(); {
	case !message.Exists():
		return invalid(split.NotA2A, say.T("There is no message from the user to send.", "没有可发送的用户消息。"), model.InvalidParams)
	case id != "" && id != p.ID:
		return invalid(check.MismatchedID, say.T("The message is for the task %s, not this one.", "taskId 不匹配：消息指向任务 %s，而不是当前任务。").With(say.Quote(id)), model.TaskNotFound)
	case context != "" && p.ContextID != "" && context != p.ContextID:
		return invalid(check.MismatchedID, say.T("The message is in the context %s, not the task's.", "contextId 不匹配：消息属于上下文 %s，而不是任务的上下文。").With(say.Quote(context)), model.InvalidParams)
	case p.State.Terminal():
		return b.refuse(lifecycle.Finished(p.State), model.UnsupportedOperation)
	}
	// The same message may be sent again, and is then said again.
	clear(b.shownMessages)
	b.call(model.SendStreamingMessage, func(w *jsonout.Writer) {
		w.Name("message").Object(func() {
			for name, member := range message.Members() {
				if name != "taskId" && name != "contextId" {
					w.Key(name).Raw(jsonout.Compact(member.Raw()))
				}
			}
			b.ids(w)
		})
	})
	return nil
}

func (b *Branch) play(wire string) {
	// The task's identity is shared with the timeline that was branched from, which must not change.
	defer func(context string) { b.task.ContextID = context }(b.task.ContextID)
	traffic.Read(wire, &rule.Pass{}, traffic.Config{Visit: func(doc *traffic.Document) {
		row := ByHand(len(b.Events))
		b.Pass.Cursor = rule.Cursor{Document: row, Row: row, Root: doc.Value, Version: doc.Version}
		b.Visit(doc)
	}})
	e := b.Events[len(b.Events)-1]
	e.Span, e.Wire = text.Span{}, wire
}

// ByHand is the row of the event at an index, if that is in no text.
func ByHand(index int) int { return -1 - index }
