package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

// Held is a task as a client holds it: the latest snapshot, with the updates since.
type Held struct {
	task     *Task
	snapshot string
	updated  bool
	old      bool
	keep     int

	base      tree.Value
	status    string
	history   []string
	artifacts []heldArtifact
	// byID indexes artifacts, and latest is the one that the last chunk went to.
	byID   map[string]int
	latest int
}

type heldArtifact struct {
	id, raw string
	// chunks are the later events that appended to it.
	chunks []*Event
}

// Fold applies a task's events, of which others' may be among them.
func Fold(task *Task, events []*Event) *Held { return fold(task, events, -1) }

// fold keeps only the last so many updates of each list, unless that is negative.
func fold(task *Task, events []*Event, keep int) *Held {
	h := &Held{task: task, keep: keep}
	start := len(events) - 1
	for start >= 0 && (events[start].Kind != Snapshot || !events[start].changes(task)) {
		start--
	}
	if start >= 0 {
		h.snapshot, h.old = events[start].raw, events[start].old
	}
	for _, e := range events[start+1:] {
		if e.changes(task) && (e.body != "" || e.added != "") {
			h.update(e)
		}
	}
	return h
}

func (h *Held) open() {
	h.updated, h.base, h.byID = true, tree.Read(h.snapshot), map[string]int{}
	h.status = h.base.Find("status").Raw()
	if history := inside(h.base.Find("history")); history != "" {
		h.history = []string{history}
	}
	for item := range h.base.Find("artifacts").Items() {
		h.put(item.Find("artifactId").Str(), item.Raw())
	}
}

func (h *Held) update(e *Event) {
	if !h.updated {
		h.open()
	}
	h.old = h.old || e.old
	switch {
	case e.Kind != Artifact:
		if e.Kind == Status {
			h.status = e.body
		}
		if e.added != "" {
			h.history = push(h.history, e.added, h.keep)
		}
	case e.appends && h.seek(e.id):
		h.artifacts[h.latest].chunks = push(h.artifacts[h.latest].chunks, e, h.keep)
	default:
		h.put(e.id, e.body)
	}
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

// JSON returns the task in 1.0, with the white space that the paste had.
func (h *Held) JSON() string {
	json := h.snapshot
	if h.updated || json == "" {
		w := jsonout.Writer{}
		w.Object(func() { h.members(&w, h.keep) })
		json = text.View(w.Out)
	}
	if h.old {
		return upgraded(json, model.OldTask)
	}
	return json
}

func upgraded(json string, old *model.Message) string {
	v := tree.Read(json)
	if !v.Exists() {
		return json
	}
	return text.Apply(json, v.Span(), upgrade.Value(v, model.ObjectOf(old)).Edits)
}

// push appends to a list of which only the tail is wanted, without letting it grow.
func push[T any](items []T, item T, keep int) []T {
	if keep >= 0 && len(items) > 8*keep {
		items = items[:copy(items, tail(items, keep))]
	}
	return append(items, item)
}

func tail[T any](items []T, keep int) []T {
	if keep < 0 {
		return items
	}
	return items[max(0, len(items)-keep):]
}

func (h *Held) members(w *jsonout.Writer, keep int) {
	w.Name("id").String(h.task.ID)
	if h.task.ContextID != "" {
		w.Name("contextId").String(h.task.ContextID)
	}
	if h.status == "" {
		h.status = `{"state":"TASK_STATE_UNSPECIFIED"}`
	}
	w.Name("status").Raw(h.status)
	if len(h.artifacts) > 0 {
		w.Name("artifacts").Array(func() {
			for _, a := range tail(h.artifacts, keep) {
				a.write(w, keep)
			}
		})
	}
	if len(h.history) > 0 {
		w.Name("history").Array(func() {
			for _, messages := range tail(h.history, keep) {
				w.Raw(messages)
			}
		})
	}
	for name, member := range h.base.Members() {
		if i, likeness := model.Task.Meant(name); name == "metadata" || i < 0 || likeness != model.Respelt {
			w.Key(name).Raw(member.Raw())
		}
	}
}

func (a *heldArtifact) write(w *jsonout.Writer, keep int) {
	if a.chunks == nil {
		w.Raw(a.raw)
		return
	}
	first, latest := tree.Read(a.raw), tree.Read(a.chunks[len(a.chunks)-1].body)
	w.Object(func() {
		// The latest chunk has the last word on the name and the like.
		for name, member := range first.Members() {
			if name != "parts" && !latest.Get(name).IsSet() {
				w.Key(name).Raw(member.Raw())
			}
		}
		for name, member := range latest.Members() {
			if name != "parts" && member.IsSet() {
				w.Key(name).Raw(member.Raw())
			}
		}
		w.Name("parts").Array(func() {
			if parts := inside(first.Get("parts")); parts != "" {
				w.Raw(parts)
			}
			for _, chunk := range tail(a.chunks, keep) {
				if chunk.added != "" {
					w.Raw(chunk.added)
				}
			}
		})
	})
}
