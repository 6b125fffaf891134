package conformance

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
)

// An sdkClient makes a call through an official client. It hands on each task, message or update of
// the answer as a stream response.
type sdkClient func(method string, params object, onResult func(object)) error

var sdkClients = map[string]func(t *testing.T, url, binding string) sdkClient{"go": newGoClient, "js": newJSClient}

func newGoClient(t *testing.T, url, binding string) sdkClient {
	ctx := t.Context()
	card, err := agentcard.DefaultResolver.Resolve(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	client, err := a2aclient.NewFromCard(ctx, card, a2aclient.WithConfig(a2aclient.Config{PreferredTransports: []a2a.TransportProtocol{a2a.TransportProtocol(binding)}}))
	if err != nil {
		t.Fatal(err)
	}
	return func(method string, params object, onResult func(object)) (err error) {
		one := func(event a2a.Event, err error) error {
			if err == nil {
				onResult(fromJSON[object](toJSON(a2a.StreamResponse{Event: event})))
			}
			return err
		}
		all := func(events iter.Seq2[a2a.Event, error]) (last error) {
			for event, err := range events {
				last = one(event, err)
			}
			return last
		}
		switch text := toJSON(params); method {
		case "SendStreamingMessage":
			err = all(client.SendStreamingMessage(ctx, fromJSON[*a2a.SendMessageRequest](text)))
		case "SubscribeToTask":
			err = all(client.SubscribeToTask(ctx, fromJSON[*a2a.SubscribeToTaskRequest](text)))
		case "SendMessage":
			err = one(client.SendMessage(ctx, fromJSON[*a2a.SendMessageRequest](text)))
		case "GetTask":
			err = one(client.GetTask(ctx, fromJSON[*a2a.GetTaskRequest](text)))
		case "CancelTask":
			err = one(client.CancelTask(ctx, fromJSON[*a2a.CancelTaskRequest](text)))
		case "ListTasks":
			_, err = client.ListTasks(ctx, fromJSON[*a2a.ListTasksRequest](text))
		case "CreateTaskPushNotificationConfig":
			_, err = client.CreateTaskPushConfig(ctx, fromJSON[*a2a.PushConfig](text))
		case "ListTaskPushNotificationConfigs":
			_, err = client.ListTaskPushConfigs(ctx, fromJSON[*a2a.ListTaskPushConfigRequest](text))
		case "DeleteTaskPushNotificationConfig":
			err = client.DeleteTaskPushConfig(ctx, fromJSON[*a2a.DeleteTaskPushConfigRequest](text))
		default:
			panic("no such method: " + method)
		}
		return err
	}
}

// remoteLine is a line that remote.mjs prints.
type remoteLine struct {
	ID     int64
	Result object
	Error  string
}

func newJSClient(t *testing.T, url, binding string) sdkClient {
	node := exec.CommandContext(t.Context(), "node", agents.Script(t, "remote.mjs"), url, binding)
	node.Stderr = os.Stderr
	input, _ := node.StdinPipe()
	output, _ := node.StdoutPipe()
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Wait() }) // Its error says only that it was killed.

	var calls sync.Map
	var lastID atomic.Int64
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		for lines := json.NewDecoder(output); ; {
			var line remoteLine
			if lines.Decode(&line) != nil {
				return
			}
			call, _ := calls.Load(line.ID)
			call.(chan remoteLine) <- line
		}
	}()
	return func(method string, params object, onResult func(object)) error {
		const longerThanAnyStream = 100
		id, lines := lastID.Add(1), make(chan remoteLine, longerThanAnyStream)
		calls.Store(id, lines)
		fmt.Fprintln(input, toJSON(object{"id": id, "method": method, "params": params}))
		for {
			select {
			case <-exited:
				return io.ErrUnexpectedEOF
			case line := <-lines:
				if line.Error != "" {
					return errors.New(line.Error)
				}
				if line.Result == nil {
					return nil
				}
				onResult(line.Result)
			}
		}
	}
}
