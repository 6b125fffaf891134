package mock

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func (a *Agent) serve(ctx context.Context, c *call) Answer {
	if c.given("historyLength") != "" && c.Asked.HistoryLength == nil {
		return c.refuseValue("historyLength")
	}
	switch c.Method.Canonical {
	case model.SendMessage, model.SendStreamingMessage:
		return a.send(ctx, c)
	case model.ListTasks:
		return a.list(c)
	case model.GetExtendedCard:
		return c.result(a.card.at(c.origin))
	default:
		// The card offers no push notifications, so only the operations on one task are left.
		return a.onTask(ctx, c)
	}
}

func unknownTask(id string) *refusal {
	return &refusal{model.TaskNotFound, say.T("There is no task %s. The mock gives each task a fresh id.", "没有任务 %s。模拟智能体会为每个任务分配新的 ID。").With(say.Quote(id))}
}

func (a *Agent) onTask(ctx context.Context, c *call) Answer {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	t := a.tasks[c.Asked.TaskID]
	switch {
	case t == nil:
		return c.refuse(unknownTask(c.Asked.TaskID))
	case c.Calls(model.GetTask):
		return c.taskResult(c.shown(t))
	case t.State().Terminal() && c.Calls(model.CancelTask):
		return c.refuse(&refusal{model.TaskNotCancelable, lifecycle.Finished(t.State()).Detail})
	case t.State().Terminal():
		return c.refuse(&refusal{model.UnsupportedOperation, lifecycle.Finished(t.State()).Detail})
	case c.Calls(model.CancelTask):
		a.apply(t, stateStep(lifecycle.Canceled))
		return c.taskResult(c.shown(t))
	default:
		return c.stream(c.events(c.snapshot(t), a.follow(ctx, t)))
	}
}

// taken is what a message has set off: a direct reply, or a task with its updates to come.
type taken struct {
	opening string
	task    *task
	updates iter.Seq[string]
}

func (a *Agent) send(ctx context.Context, c *call) Answer {
	got, refused := a.take(ctx, c)
	switch {
	case refused != nil:
		return c.refuse(refused)
	case c.Method.Streams:
		return c.stream(a.spoil(c, c.events(got.opening, got.updates)))
	case got.task == nil || c.hurries():
		return c.result(c.spoken(got.opening))
	}
	got.updates(func(string) bool { return true })
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return c.result(c.spoken(c.snapshot(got.task)))
}

func (a *Agent) take(ctx context.Context, c *call) (taken, *refusal) {
	if c.message.Get("parts").IsEmpty() {
		return taken{}, &refusal{model.InvalidParams, say.T("The request has no message with parts.", "请求中没有带内容块的消息。")}
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	taskID, contextID := c.message.Get("taskId").Str(), c.message.Get("contextId").Str()
	t := a.tasks[taskID]
	switch {
	case taskID == "":
		played, contextID := a.choose(c.message), cmp.Or(contextID, a.options.NewID())
		if played.reply != "" {
			return taken{opening: a.reply(played, contextID), updates: slices.Values([]string{})}, nil
		}
		t = a.open(c.message, contextID, played)
	case t == nil:
		return taken{}, unknownTask(taskID)
	case contextID != "" && contextID != t.context:
		return taken{}, &refusal{model.InvalidParams, say.T("The task is in the context %s, not %s.", "该任务属于上下文 %s，而不是 %s。").With(say.Quote(t.context), say.Quote(contextID))}
	case t.State().Terminal():
		return taken{}, &refusal{model.UnsupportedOperation, lifecycle.Finished(t.State()).Detail}
	default:
		a.resume(t, c.message)
	}
	a.start(t)
	return taken{c.snapshot(t), t, a.follow(ctx, t)}, nil
}

func (a *Agent) reply(played *script, contextID string) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		w.Name("message").Object(func() {
			a.writeAfresh(w, tree.Read(played.reply))
			w.Name("contextId").String(contextID)
		})
	})
}

// spoil breaks a stream where the options ask for that.
func (a *Agent) spoil(c *call, events iter.Seq[[]byte]) iter.Seq[[]byte] {
	limit := cmp.Or(a.options.CutAfter, a.options.FailAfter)
	if limit == nil {
		return events
	}
	var ending []byte
	if a.options.CutAfter == nil {
		ending = c.refuse(&refusal{model.InternalError, say.T("The mock was told to fail this stream.", "模拟智能体按要求使此事件流失败。")}).Body
	}
	return func(yield func([]byte) bool) {
		sent := 0
		for event := range events {
			if sent == *limit {
				yield(ending)
				return
			}
			if !yield(event) {
				return
			}
			sent++
		}
	}
}

// snapshot returns the event that holds a task.
func (c *call) snapshot(t *task) string { return `{"task":` + c.shown(t) + `}` }

// shown returns as much of a task as the call asks for.
func (c *call) shown(t *task) string {
	whole := tree.Read(t.JSON())
	history := slices.Collect(whole.Get("history").Items())
	if limit := c.Asked.HistoryLength; limit != nil {
		history = history[max(0, len(history)-*limit):]
	}
	left := []string{"history"}
	if c.Calls(model.ListTasks) && !c.Asked.Artifacts {
		left = append(left, "artifacts")
	}
	return jsonout.Build(func(w *jsonout.Writer) {
		copyExcept(w, whole, left...)
		if len(history) > 0 {
			jsonout.Objects(w.Name("history"), history, func(message *tree.Value) { copyExcept(w, *message) })
		}
	})
}
