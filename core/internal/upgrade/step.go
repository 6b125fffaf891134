package upgrade

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Step is the upgrade of one version to the next.
type Step struct {
	From, To model.Version
	// Document upgrades a whole document, with its envelope.
	Document func(*identify.Document, Options) Result
	// Route returns the end of a path if that is an operation's route which changes, and the new end.
	// It is nil if no route does.
	Route func(path string) (old, now string)
	// Headers holds the names of the headers that change, in lower case, with their new names.
	Headers map[string]string
}

// Options is what the user chooses about an upgrade.
type Options struct {
	// KeepInterfaces makes a card serve the clients that it had, too.
	KeepInterfaces bool
}

// Steps has one entry for each version but the latest, the oldest first.
var Steps = []Step{{
	From: model.V03, To: model.V1, Document: document, Route: route,
	Headers: map[string]string{"x-a2a-extensions": "A2A-Extensions"},
}}

var taskFirst = say.T(
	"A stream opens with an update. 0.3 allowed that, but in 1.0 the server must send the Task first.",
	"有一个事件流以更新开头。0.3 允许这样做，但在 1.0 中服务端必须先发送 Task。")

// OpeningNotes returns what the user must know about a document that opens a stream.
func OpeningNotes(doc *identify.Document) []say.Text {
	if doc.ContentType == model.StatusUpdate || doc.ContentType == model.ArtifactUpdate {
		return []say.Text{taskFirst}
	}
	return nil
}

func document(doc *identify.Document, options Options) Result {
	t := wireType(doc)
	if options.KeepInterfaces && t != nil && t.Message == model.OldCard {
		return Beside(doc.Payload, t)
	}
	var u upgrader
	switch doc.Type {
	case model.RPCRequest:
		u.methodName(doc.Value.Get("method"), doc.Method)
	case model.RPCResponse:
		u.errorData(doc.Value.Get("error"))
	case model.HTTPError:
		if !doc.Value.Get("error").Exists() {
			u.note(plainErrorKept)
		}
	}
	if t != nil {
		u.payload(doc.Payload, t)
	}
	return u.finish()
}

// wireType is the payload's type, widened to the union that 1.0 wraps wherever one is expected.
func wireType(doc *identify.Document) *model.Type {
	if doc.PayloadType == nil || doc.PayloadType.Message == nil || doc.PayloadType.Message.TagValue() == "" || doc.ContentType == nil {
		return doc.PayloadType
	}
	wrapped := doc.Stream > 0 || doc.Pushed || doc.Method != nil && doc.Method.Canonical.Result.Message.OneOfSet != 0
	if wrapped || doc.Type == model.RPCResponse && doc.ContentType != model.Task {
		return model.ObjectOf(model.OldStreamResponse)
	}
	return doc.PayloadType
}

func route(path string) (old, now string) {
	const prefix = model.RoutePrefix03 + "/"
	at := strings.LastIndex(path, prefix)
	if at < 0 {
		return "", ""
	}
	switch operation := path[at+len(prefix):]; {
	case operation == "card":
		return path[at:], "/" + model.GetExtendedCard.Path
	case operation == "tasks", strings.HasPrefix(operation, "tasks/"), strings.HasPrefix(operation, "message:"):
		return path[at:], "/" + operation
	}
	return "", ""
}
