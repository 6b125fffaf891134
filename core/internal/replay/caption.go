package replay

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Caption is what a list says of an event.
type Caption struct {
	// Title is the operation that is called, or the kind of answer.
	Title string `json:"title"`
	// Status is a state, an error's name, a chunk's place or an HTTP status, or "".
	Status string `json:"status"`
	// Failed is set if Status tells of a failure.
	Failed bool `json:"failed"`
	// Summary is the beginning of what the event says, or "".
	Summary string `json:"summary"`
}

const longestSummary = 160

// Caption reads the event anew, so that only the rows on screen cost anything.
func (e *Event) Caption(lang say.Lang) Caption {
	caption := Caption{Title: e.Label}
	content := tree.Read(e.raw)
	switch e.Kind {
	case Snapshot, Status:
		caption.Title, caption.Status = "Status", stateLabel(e, content)
		if e.Kind == Snapshot {
			caption.Title = "Task"
		}
		caption.Failed = e.State == lifecycle.Failed || e.State == lifecycle.Rejected
		caption.Summary = wordsOf(content.Find("status").Find("message"))
	case Message:
		caption.Summary = wordsOf(content)
	case Artifact:
		caption.Title, caption.Status = "Artifact "+e.Label, chunkPlace(content).In(lang)
		caption.Summary = wordsOf(content.Find("artifact"))
	case Failure:
		caption.Title, caption.Status, caption.Failed = "Error", strings.TrimPrefix(e.Label, "Error "), true
		caption.Summary = oneLine(tree.Read(e.Body()).Get("error").Get("message").Str())
	}
	return caption
}

// FirstWords returns the beginning of the event's message, or of the first in its history.
func (e *Event) FirstWords() string {
	content := tree.Read(e.raw)
	return cmp.Or(wordsOf(content), wordsOf(content.Find("history").First()))
}

func chunkPlace(update tree.Value) say.Text {
	switch {
	case update.Find("lastChunk").IsTrue():
		return say.T("last chunk", "最后一块")
	case update.Find("append").IsTrue():
		return say.T("appended", "追加")
	}
	return say.Text{}
}

// wordsOf returns the beginning of a message or an artifact.
func wordsOf(holder tree.Value) string {
	part := partOf(holder.Find("parts").First())
	if part.Kind == "raw" {
		return oneLine(cmp.Or(part.Filename, part.MediaType))
	}
	return oneLine(cmp.Or(part.Filename, part.Content))
}

func oneLine(words string) string {
	return strings.Join(strings.Fields(say.ClipTo(words, longestSummary)), " ")
}

// Context returns the id of the context that the event is in, or "".
func (e *Event) Context() string {
	if e.Task != nil {
		return e.Task.ContextID
	}
	return ""
}

// Body returns the event's document.
func (e *Event) Body() string { return e.raw }

// SetsState reports whether the event's State became its task's.
func (e *Event) SetsState() bool { return e.hasState() && e.changes(e.Task) }
