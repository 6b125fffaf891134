package replay

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/core/internal/upgrade"
)

// members is an object that is merged key by key, in the order in which the keys came.
type members struct {
	names  []string
	values map[string]string
}

func (m *members) set(name, json string) {
	if m.values == nil {
		m.values = map[string]string{}
	}
	if _, known := m.values[name]; !known {
		m.names = append(m.names, name)
	}
	m.values[name] = json
}

func (m *members) merge(object tree.Value) {
	for name, member := range object.Members() {
		m.set(name, member.Raw())
	}
}

func (m *members) write(w *jsonout.Writer) {
	for _, name := range m.names {
		w.Key(name).Raw(m.values[name])
	}
}

func (m *members) writeAsMetadata(w *jsonout.Writer) {
	if m.names != nil {
		w.Name("metadata").Object(func() { m.write(w) })
	}
}

// JSON returns the task in the canonical version, with the white space that the paste had but
// none of its memory.
func (h *Held) JSON() string {
	if !h.updated && h.snapshot != "" {
		return upgraded(strings.Clone(h.snapshot), model.Task, h.protocol)
	}
	w := jsonout.Writer{Out: make([]byte, 0, h.likelySize())}
	w.Object(func() { h.write(&w) })
	return upgraded(text.View(w.Out), model.Task, h.protocol)
}

// likelySize saves copying the JSON of a long stream again and again as it grows.
func (h *Held) likelySize() int {
	const aroundAnItem = 256
	size := aroundAnItem + len(h.status)
	for _, message := range tail(h.history, h.keep) {
		size += len(message) + 1
	}
	for _, a := range tail(h.artifacts, h.keep) {
		size += len(a.raw) + aroundAnItem
		for _, parts := range tail(a.added, h.keep) {
			size += len(parts) + 1
		}
	}
	return size
}

// upgraded rewrites the JSON of a canonical type from a version into the canonical one.
func upgraded(json string, t *model.Message, from *model.Protocol) string {
	if !from.Version.Precedes(model.Canonical) {
		return json
	}
	v := tree.Read(json)
	if !v.Exists() {
		return json
	}
	return text.Apply(json, v.Span(), upgrade.Value(v, model.ObjectOf(t.In(from.Version))).Edits)
}

func (h *Held) write(w *jsonout.Writer) {
	w.Name("id").String(h.task.ID)
	if h.task.ContextID != "" {
		w.Name("contextId").String(h.task.ContextID)
	}
	w.Name("status").Raw(cmp.Or(h.status, `{"state":"TASK_STATE_UNSPECIFIED"}`))
	if len(h.artifacts) > 0 {
		w.Name("artifacts").Array(func() {
			for _, a := range tail(h.artifacts, h.keep) {
				h.writeArtifact(w, &a)
			}
		})
	}
	if len(h.history) > 0 {
		w.Name("history").Array(func() {
			for _, message := range tail(h.history, h.keep) {
				w.Raw(message)
			}
		})
	}
	h.metadata.writeAsMetadata(w)
	for name, member := range h.base.Members() {
		if i, likeness := model.Task.Meant(name); i < 0 || likeness != model.Respelt {
			w.Key(name).Raw(member.Raw())
		}
	}
}

func (h *Held) writeArtifact(w *jsonout.Writer, a *heldArtifact) {
	if a.own.names == nil && a.added == nil {
		w.Raw(a.raw)
		return
	}
	w.Object(func() {
		a.own.write(w)
		w.Name("parts").Array(func() {
			if parts := inside(h.parser.Read(a.raw).Get("parts")); parts != "" {
				w.Raw(parts)
			}
			for _, parts := range tail(a.added, h.keep) {
				w.Raw(parts)
			}
		})
		a.metadata.writeAsMetadata(w)
	})
}
