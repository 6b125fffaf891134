package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/call"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

type (
	// CallForm is what a person fills in to make a call. Its Params are those of a Call.
	CallForm = call.Form
	// Topic is something to go on with: a task, or a context in which the agent replied without one.
	Topic = call.Topic
	// Webhook is where push notifications go.
	Webhook = call.Webhook
)

// Topic returns the task as something to go on with.
func (t TaskResult) Topic() Topic {
	topic := Topic{TaskID: t.ID, ContextID: t.ContextID, Live: true}
	if len(t.States) > 0 {
		state := lifecycle.Named(t.States[len(t.States)-1])
		topic.State, topic.Live, topic.Waiting = state.Short(), !state.Terminal(), state.Interrupted()
	}
	return topic
}

// ReplyContext returns the context of a body or event that is a direct reply, and otherwise "".
func ReplyContext(answer []byte) string { return call.ReplyContext(tree.Read(string(answer))) }
