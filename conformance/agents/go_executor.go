package agents

import (
	"context"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
)

type executor struct{}

func (executor) Execute(ctx context.Context, call *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		command, argument, _ := strings.Cut(call.Message.Parts[0].Text(), " ")
		pauseMs, _ := call.Message.Metadata["pauseMs"].(float64)
		for _, event := range script(call, command, argument) {
			if !yield(event, nil) {
				return
			}
			time.Sleep(time.Duration(pauseMs) * time.Millisecond)
		}
		if command == "wait" {
			<-ctx.Done()
		}
	}
}

func (executor) Cancel(_ context.Context, call *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) { yield(status(call, a2a.TaskStateCanceled), nil) }
}

func script(call *a2asrv.ExecutorContext, command, argument string) []a2a.Event {
	var events []a2a.Event
	if call.StoredTask == nil {
		if command == "reply" {
			reply := a2a.NewMessage(a2a.MessageRoleAgent, a2a.NewTextPart("Hello."))
			reply.ContextID = call.ContextID
			return []a2a.Event{reply}
		}
		events = append(events, a2a.NewSubmittedTask(call, call.Message))
	} else {
		// Every stream must open with the task, and the SDK leaves that to us.
		// In its stored state, it would end the turn at once.
		resumed := *call.StoredTask
		resumed.Status = a2a.TaskStatus{State: a2a.TaskStateWorking}
		events = append(events, &resumed)
	}
	events = append(events, status(call, a2a.TaskStateWorking))
	switch command {
	case "wait":
		return events
	case "ask":
		return append(events, statusSaying(call, a2a.TaskStateInputRequired, "Which order?"))
	case "fail":
		return append(events, statusSaying(call, a2a.TaskStateFailed, "It broke."))
	case "chunks":
		events = append(events, chunks(call, argument)...)
	default:
		events = append(events, a2a.NewArtifactEvent(call, call.Message.Parts...))
	}
	return append(events, status(call, a2a.TaskStateCompleted))
}

func chunks(call *a2asrv.ExecutorContext, argument string) []a2a.Event {
	count, err := strconv.Atoi(argument)
	if err != nil {
		count = 3
	}
	events := make([]a2a.Event, count)
	for i := range count {
		chunk := a2a.NewArtifactUpdateEvent(call, "answer", a2a.NewTextPart(fmt.Sprintf("chunk %d ", i+1)))
		chunk.Append = i > 0
		chunk.LastChunk = i == count-1
		events[i] = chunk
	}
	return events
}

func status(call *a2asrv.ExecutorContext, state a2a.TaskState) a2a.Event {
	return a2a.NewStatusUpdateEvent(call, state, nil)
}

func statusSaying(call *a2asrv.ExecutorContext, state a2a.TaskState, text string) a2a.Event {
	return a2a.NewStatusUpdateEvent(call, state, a2a.NewMessageForTask(a2a.MessageRoleAgent, call, a2a.NewTextPart(text)))
}
