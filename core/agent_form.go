package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/call"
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

// Topics returns the session's tasks as they stand.
func (s *Session) Topics() []Topic {
	s.lock.Lock()
	defer s.lock.Unlock()
	topics := make([]Topic, len(s.run.Tasks))
	for i, task := range s.run.Tasks {
		topics[i] = Topic{
			TaskID: task.ID, ContextID: task.ContextID,
			State: task.State.Short(), Live: !task.State.Terminal(), Waiting: task.State.Interrupted(),
		}
	}
	return topics
}

// ReplyContext returns the context of a body or event that is a direct reply, and otherwise "".
func ReplyContext(answer []byte) string { return call.ReplyContext(tree.Read(string(answer))) }
