package call

import (
	"errors"
	"fmt"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Form is what a person fills in to make a call.
type Form struct {
	// Operation is a method's name in 1.0.
	Operation string `json:"operation"`
	Topic     Topic  `json:"topic"`
	Text      string `json:"text"`
	// Data is the JSON of a data part, or "".
	Data  string `json:"data"`
	Files []File `json:"files"`

	MessageID string `json:"-"`
	// Webhook is nil unless push notifications are wanted.
	Webhook *Webhook `json:"-"`
}

// Topic is something to go on with: a task, or a context in which the agent replied without one.
type Topic struct {
	TaskID    string `json:"taskId"`
	ContextID string `json:"contextId"`
	// State is the task's, without its prefix.
	State string `json:"state"`
	// Live means that the task can take a message. One to any other topic starts a task in its context.
	Live bool `json:"live"`
	// Waiting means that the task has asked for input or credentials.
	Waiting bool `json:"waiting"`
}

// File is an attachment.
type File struct {
	Name      string `json:"name"`
	MediaType string `json:"mediaType"`
	Base64    string `json:"base64"`
}

// Webhook is where push notifications go.
type Webhook struct{ URL, Token string }

var sayDataIsNoJSON = say.T("The data is not JSON.", "数据不是 JSON。")

// Params returns the JSON of the operation's request message.
func (f Form) Params(lang say.Lang) ([]byte, error) {
	method := model.MethodNamed(f.Operation)
	if method == nil {
		return nil, fmt.Errorf("%q is no operation of A2A", f.Operation)
	}
	if f.Data != "" && !tree.Read(f.Data).Exists() {
		return nil, errors.New(sayDataIsNoJSON.In(lang))
	}
	return []byte(jsonout.Build(func(w *jsonout.Writer) {
		switch method {
		case model.SendMessage, model.SendStreamingMessage:
			f.writeSend(w)
		case model.GetTask, model.CancelTask, model.SubscribeToTask:
			writeSet(w, "id", f.Topic.TaskID)
		case model.CreatePushConfig:
			writeSet(w, "taskId", f.Topic.TaskID)
			f.Webhook.write(w)
		case model.GetPushConfig, model.DeletePushConfig:
			writeSet(w, "taskId", f.Topic.TaskID)
			writeSet(w, "id", webhookID)
		case model.ListPushConfigs:
			writeSet(w, "taskId", f.Topic.TaskID)
		}
	})), nil
}

// webhookID is the id of the one push configuration that a form makes for a task.
const webhookID = "playground"

func (f Form) writeSend(w *jsonout.Writer) {
	w.Name("message").Object(func() {
		w.Name("messageId").String(f.MessageID)
		writeSet(w, "contextId", f.Topic.ContextID)
		if f.Topic.Live {
			writeSet(w, "taskId", f.Topic.TaskID)
		}
		w.Name("role").String("ROLE_USER")
		w.Name("parts").Array(func() { f.writeParts(w) })
	})
	if f.Webhook != nil {
		w.Name("configuration").Object(func() {
			w.Name("taskPushNotificationConfig").Object(func() { f.Webhook.write(w) })
		})
	}
}

func (f Form) writeParts(w *jsonout.Writer) {
	if f.Text != "" || f.Data == "" && len(f.Files) == 0 {
		w.Object(func() { w.Name("text").String(f.Text) })
	}
	for _, file := range f.Files {
		w.Object(func() {
			w.Name("raw").String(file.Base64)
			writeSet(w, "filename", file.Name)
			writeSet(w, "mediaType", file.MediaType)
		})
	}
	if f.Data != "" {
		w.Object(func() { w.Name("data").Raw(jsonout.Compact(f.Data)) })
	}
}

func (hook *Webhook) write(w *jsonout.Writer) {
	if hook != nil {
		w.Name("id").String(webhookID)
		w.Name("url").String(hook.URL)
		w.Name("token").String(hook.Token)
	}
}

func writeSet(w *jsonout.Writer, name, value string) {
	if value != "" {
		w.Name(name).String(value)
	}
}

// ReplyContext returns the context of an answer that is a message and no task, in any binding and version.
func ReplyContext(answer tree.Value) string {
	if result := answer.Get("result"); result.Exists() {
		answer = result
	}
	if message := answer.Get("message"); message.Kind() == tree.Object {
		answer = message
	}
	if !answer.Get("messageId").Exists() {
		return ""
	}
	return answer.Get("contextId").Str()
}
