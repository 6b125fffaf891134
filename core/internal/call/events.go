package call

import (
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// EventIn writes the JSON of a canonical StreamResponse as a version has that event.
func EventIn(event string, version model.Version) string {
	if !version.Protocol().Tagged {
		return event
	}
	content := tree.Read(event).First()
	t := model.StreamResponse.Field(content.Key().Str()).Type.Message
	return jsonout.Build(func(w *jsonout.Writer) {
		if t == model.AMessage {
			schemaMessage(w, content)
			return
		}
		w.Name("kind").String(t.In(version).TagValue())
		copyMembers(w, content, changes{
			"status": object("status", schemaStatus), "history": objects("history", schemaMessage),
			"artifact": object("artifact", schemaArtifact), "artifacts": objects("artifacts", schemaArtifact),
		})
		if t == model.StatusUpdate {
			w.Name("final").Bool(lifecycle.Named(content.Get("status").Get("state").Str()).Terminal())
		}
	})
}

func schemaStatus(w *jsonout.Writer, status tree.Value) {
	copyMembers(w, status, changes{
		"message": object("message", schemaMessage),
		"state": func(w *jsonout.Writer, state tree.Value) {
			w.Name("state").String(max(lifecycle.Named(state.Str()), lifecycle.Unspecified).In(model.V03))
		},
	})
}

func schemaArtifact(w *jsonout.Writer, artifact tree.Value) {
	copyMembers(w, artifact, changes{"parts": objects("parts", schemaPart)})
}
