// Package identify tells which A2A type a JSON value is, and which version it is written in.
package identify

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Document is one value of a paste, with what it was taken for. Its values live only as long as
// the visit that hands it over.
type Document struct {
	// Value does not exist if the text could not be read.
	Value tree.Value
	// Span is where it is in the paste.
	Span text.Span
	// Type is nil if the value is no A2A document.
	Type    *model.Message
	Version model.Version
	// Method is the operation that the document calls or answers, if the paste shows it.
	Method *model.Method
	// Payload is an envelope's params or result, and otherwise the value itself. PayloadType is
	// nil where there is none, as in an error.
	Payload     tree.Value
	PayloadType *model.Type
	// Content is the task, message or update that the payload is or wraps, and ContentType is its
	// 1.0 type, or nil.
	Content     tree.Value
	ContentType *model.Message
	// FromClient is set for a request.
	FromClient bool
	// Pushed is set for the body of a push notification.
	Pushed bool
	// Stream numbers the event stream that the document is an event of, from 1; else 0.
	Stream int
}

// Content returns the task, message or update that a payload is or wraps, even if wrongly.
func Content(payload tree.Value) (tree.Value, *model.Message) {
	if !payload.Get("status").Exists() {
		for name, member := range payload.Members() {
			if f := wrapperField(name); f != nil && member.Kind() == tree.Object {
				return member, f.Type.Message
			}
		}
	}
	switch t, _ := Type(payload); t {
	case model.Task, model.AMessage, model.StatusUpdate, model.ArtifactUpdate:
		return payload, t
	}
	return tree.Value{}, nil
}

// IsEvent reports whether a type is one that an agent pushes or streams.
func IsEvent(t *model.Message) bool {
	return t == model.StreamResponse || t == model.Task || t == model.StatusUpdate || t == model.ArtifactUpdate
}

// TaskID returns the member that names the content's task.
func (d *Document) TaskID() tree.Value {
	if d.ContentType == model.Task {
		return d.Content.Find("id")
	}
	return d.Content.Find("taskId")
}
