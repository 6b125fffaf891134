package replay

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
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
		caption.Summary = oneLine(tree.Read(e.Text).Get("error").Get("message").Str())
	case Answer:
		caption.Summary = answerSummary(tree.Read(e.Text), lang)
	case Unreadable:
		caption.Title, caption.Summary = say.T("Unreadable", "无法读取").In(lang), oneLine(e.Text)
	case Request:
	}
	if e.Exchange != nil && (e.FromClient || e.Kind == Answer) {
		caption.Status, caption.Failed = httpStatus(e.Exchange, lang), e.Exchange.Failed() || e.Exchange.Failure() != ""
	}
	if e.Pushed {
		caption.Title = say.T("Push: %s", "推送：%s").In(lang, caption.Title)
	}
	return caption
}

func httpStatus(exchange *traffic.Exchange, lang say.Lang) string {
	switch {
	case exchange.Status() > 0:
		return strconv.Itoa(exchange.Status())
	case exchange.Failure() != "":
		return say.T("no answer", "无响应").In(lang)
	}
	return ""
}

// answerSummary counts the tasks of a list, or names a card.
func answerSummary(answer tree.Value, lang say.Lang) string {
	if answer.Get("jsonrpc").Exists() {
		answer = answer.Get("result")
	}
	tasks := answer.Find("tasks")
	switch {
	case tasks.Kind() != tree.Array:
		return oneLine(answer.Find("name").Str())
	case tasks.Len() == 1:
		return say.T("1 task", "1 个任务").In(lang)
	}
	return say.T("%d tasks", "%d 个任务").In(lang, tasks.Len())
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
	part := partOf(identify.Parts(holder).First())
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
	return e.ContextID
}

// SetsState reports whether the event's State became its task's.
func (e *Event) SetsState() bool { return e.hasState() && e.changes(e.Task) }
