package mock

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// mostTasks bounds the memory of a mock that runs for long. Beyond it the oldest task is forgotten.
const mostTasks = 10_000

// task is one playing of a script. The agent's mutex guards it.
type task struct {
	id, context string
	*replay.Keeper
	// steps are those still to play, and playing is set while that goes on.
	steps   []string
	playing bool
	// sent holds every update so far, for the calls that follow the task.
	sent []update
	// changed is closed, and replaced, whenever a follower has something to learn.
	changed chan struct{}
	// order and updated tell when the status was last set.
	order   int
	updated time.Time
}

type update struct {
	event string
	// stops is set if the task has finished or waits for the client.
	stops bool
}

// open makes a task of a message, and leaves it to the caller to play it.
func (a *Agent) open(message tree.Value, contextID string, played *script) *task {
	t := &task{id: a.options.NewID(), context: contextID, steps: played.steps, changed: make(chan struct{})}
	a.touch(t)
	t.Keeper = replay.Keep(`{"task":` + jsonout.Build(func(w *jsonout.Writer) {
		w.Name("id").String(t.id)
		w.Name("contextId").String(t.context)
		w.Name("status").Object(func() {
			w.Name("state").String(lifecycle.Submitted.Name())
			w.Name("timestamp").String(t.timestamp())
		})
		w.Name("history").Array(func() { w.Raw(t.own(message)) })
		if played.metadata != "" {
			w.Name("metadata").Raw(played.metadata)
		}
	}) + `}`)
	a.tasks[t.id], a.recent = t, append(a.recent, t)
	if len(a.recent) > mostTasks {
		delete(a.tasks, a.recent[0].id)
		a.recent = slices.Delete(a.recent, 0, 1)
	}
	return t
}

func (a *Agent) touch(t *task) {
	a.clock++
	t.order, t.updated = a.clock, time.Now().UTC().Truncate(time.Millisecond)
}

func (t *task) timestamp() string { return t.updated.Format("2006-01-02T15:04:05.000Z") }

// own returns a client's message as the task's history has it, without members that the protocol lacks.
func (t *task) own(message tree.Value) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		for name, member := range message.Members() {
			if model.AMessage.Index(name) >= 0 && name != "taskId" && name != "contextId" {
				w.Key(name).Raw(member.Raw())
			}
		}
		t.writeIDs(w)
	})
}

func (t *task) writeIDs(w *jsonout.Writer) {
	w.Name("taskId").String(t.id)
	w.Name("contextId").String(t.context)
}

// resume takes a further message. A task that waited for it is at work again before anyone sees it.
func (a *Agent) resume(t *task, message tree.Value) {
	t.Take(`{"message":` + t.own(message) + `}`)
	if !t.State().Interrupted() {
		return
	}
	if len(t.steps) == 0 {
		t.steps = a.echo(message)
	}
	if stateOf(tree.Read(t.steps[0]).First().Get("status")).Running() {
		a.step(t)
	} else {
		a.apply(t, stateStep(lifecycle.Working))
	}
}

// start plays a task's steps in the background, until it stops or has none left.
func (a *Agent) start(t *task) {
	if t.playing {
		return
	}
	t.playing = true
	go func() {
		for playing := true; playing; {
			time.Sleep(a.options.Delay)
			playing = a.advance(t)
		}
	}()
}

func (a *Agent) advance(t *task) (goesOn bool) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if len(t.steps) > 0 {
		a.step(t)
	}
	t.playing = len(t.steps) > 0 && !t.State().Stopped()
	t.announce()
	return t.playing
}

func (a *Agent) step(t *task) {
	a.apply(t, t.steps[0])
	t.steps = t.steps[1:]
}

// apply gives a step the task's ids and the present time, and sends it if the task accepts it.
func (a *Agent) apply(t *task, step string) {
	if t.State().Terminal() {
		return
	}
	saved := tree.Read(step).First()
	status := saved.Get("status")
	event := jsonout.Build(func(w *jsonout.Writer) {
		w.Name(saved.Key().Str()).Object(func() {
			t.writeIDs(w)
			copyExcept(w, saved, "taskId", "contextId", "status")
			if status.Exists() {
				a.touch(t)
				w.Name("status").Object(func() { a.writeStatus(w, t, status) })
			}
		})
	})
	if t.Take(event) {
		t.sent = append(t.sent, update{event, stateOf(status).Stopped()})
		t.announce()
	}
}

func (a *Agent) writeStatus(w *jsonout.Writer, t *task, saved tree.Value) {
	copyExcept(w, saved, "message", "timestamp")
	if message := saved.Get("message"); message.IsSet() {
		w.Name("message").Object(func() {
			a.writeAfresh(w, message)
			t.writeIDs(w)
		})
	}
	w.Name("timestamp").String(t.timestamp())
}

// writeAfresh writes a saved message under a new id, and without the ids that it had.
func (a *Agent) writeAfresh(w *jsonout.Writer, message tree.Value) {
	w.Name("messageId").String(a.options.NewID())
	copyExcept(w, message, "messageId", "taskId", "contextId", "referenceTaskIds")
}

func (t *task) announce() {
	close(t.changed)
	t.changed = make(chan struct{})
}

// follow yields a task's updates from now on, up to the one that stops it or the last of its
// script. The caller holds the mutex now, and does not while it takes the updates.
func (a *Agent) follow(ctx context.Context, t *task) iter.Seq[string] {
	next := len(t.sent)
	return func(yield func(string) bool) {
		for ctx.Err() == nil {
			a.mutex.Lock()
			news, changed := t.sent[next:], t.changed
			ranOut := !t.playing && !t.State().Interrupted()
			a.mutex.Unlock()
			for _, u := range news {
				if !yield(u.event) || u.stops {
					return
				}
			}
			if ranOut {
				return
			}
			next += len(news)
			select {
			case <-changed:
			case <-ctx.Done():
			}
		}
	}
}
