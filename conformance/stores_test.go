package conformance

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"log/slog"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/a2aproject/a2a-go/v2/a2asrv/taskstore"
	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
)

type object = map[string]any

// A taskRun is the user's messages and the agent's events on the task T-1, each as a stream response.
// It opens with a message. The functions here return the task after each of the others.
type taskRun []object

func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func fromJSON[T any](text string) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(fmt.Errorf("%w in %s", err, text))
	}
	return value
}

func heldByPlayground(run taskRun) (held []object) {
	var log strings.Builder
	var calls int
	for i, event := range run {
		if event["message"] != nil {
			calls++
			fmt.Fprintln(&log, toJSON(object{"jsonrpc": "2.0", "id": calls, "method": "SendStreamingMessage", "params": event}))
		} else {
			fmt.Fprintf(&log, "data: %s\n\n", toJSON(object{"jsonrpc": "2.0", "id": calls, "result": event}))
		}
		if i > 0 {
			held = append(held, fromJSON[object](core.Check([]byte(log.String()), core.Options{}).Tasks[0].Snapshot))
		}
	}
	return held
}

func storedByJS(t *testing.T, runs []taskRun) [][]object {
	node := exec.CommandContext(t.Context(), "node", agents.Script(t, "store.mjs"))
	var output bytes.Buffer
	node.Stdin, node.Stdout, node.Stderr = strings.NewReader(toJSON(runs)), &output, os.Stderr
	if err := node.Run(); err != nil {
		t.Fatal(err)
	}
	return fromJSON[[][]object](output.String())
}

type recordingStore struct {
	taskstore.Store
	saved []object
}

func (s *recordingStore) note(task *a2a.Task) {
	s.saved = append(s.saved, fromJSON[object](strings.ReplaceAll(toJSON(task), string(task.ID), "T-1")))
}

func (s *recordingStore) Create(ctx context.Context, task *a2a.Task) (taskstore.TaskVersion, error) {
	s.note(task)
	return s.Store.Create(ctx, task)
}

func (s *recordingStore) Update(ctx context.Context, update *taskstore.UpdateRequest) (taskstore.TaskVersion, error) {
	s.note(update.Task)
	return s.Store.Update(ctx, update)
}

func storedByGo(t *testing.T, run taskRun) []object {
	id := "T-1"
	takeEvent := func() a2a.Event {
		text := strings.ReplaceAll(toJSON(run[0]), "T-1", id)
		run = run[1:]
		return fromJSON[a2a.StreamResponse](text).Event
	}
	executor := a2asrv.AgentExecutorFunc(func(_ context.Context, call *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
		id = string(call.TaskID)
		var events []a2a.Event
		for len(run) > 0 && run[0]["message"] == nil {
			events = append(events, takeEvent())
		}
		return yieldAll(events...)
	})
	store := &recordingStore{Store: taskstore.NewInMemory(nil)}
	handler := a2asrv.NewHandler(executor, a2asrv.WithTaskStore(store), a2asrv.WithLogger(slog.New(slog.DiscardHandler)))
	for len(run) > 0 {
		if _, err := handler.SendMessage(t.Context(), &a2a.SendMessageRequest{Message: takeEvent().(*a2a.Message)}); err != nil {
			t.Fatal(err)
		}
	}
	return store.saved
}

func yieldAll(events ...a2a.Event) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		for _, event := range events {
			if !yield(event, nil) {
				return
			}
		}
	}
}
