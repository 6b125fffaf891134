package mock_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/a2aplayground/a2a-playground/core"
	played "github.com/a2aplayground/a2a-playground/core/mock"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/mock"
)

const card = `{"name": "Refunds", "description": "For tests.", "version": "1", "capabilities": {"streaming": true, "pushNotifications": true},
	"supportedInterfaces": [{"url": "agent.example:443", "protocolBinding": "GRPC", "protocolVersion": "1.0"},
		{"url": "https://agent.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"},
		{"url": "https://agent.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "0.3"}],
	"defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"], "skills": [{"id": "s", "name": "S", "description": "S.", "tags": ["s"]}]}`

const refund = `{"task": {"id": "T-saved", "contextId": "C-saved", "status": {"state": "TASK_STATE_SUBMITTED"}, "history": [{"messageId": "M-saved-1", "role": "ROLE_USER", "parts": [{"text": "refund"}]}]}}
{"statusUpdate": {"taskId": "T-saved", "contextId": "C-saved", "status": {"state": "TASK_STATE_INPUT_REQUIRED", "timestamp": "2020-01-01T00:00:00Z", "message": {"messageId": "M-saved-2", "role": "ROLE_AGENT", "parts": [{"text": "Which order?"}]}}}}
{"message": {"messageId": "M-saved-3", "taskId": "T-saved", "role": "ROLE_USER", "parts": [{"text": "17"}]}}
{"statusUpdate": {"taskId": "T-saved", "contextId": "C-saved", "status": {"state": "TASK_STATE_WORKING"}}}
{"artifactUpdate": {"taskId": "T-saved", "contextId": "C-saved", "artifact": {"artifactId": "A", "parts": [{"text": "It is "}]}}}
{"artifactUpdate": {"taskId": "T-saved", "contextId": "C-saved", "append": true, "lastChunk": true, "artifact": {"artifactId": "A", "parts": [{"text": "refunded."}]}}}
{"statusUpdate": {"taskId": "T-saved", "contextId": "C-saved", "status": {"state": "TASK_STATE_COMPLETED"}}}`

const oldFailure = `{"kind": "task", "id": "T-old", "contextId": "C-old", "status": {"state": "failed", "message":
	{"kind": "message", "messageId": "M-old", "role": "agent", "parts": [{"kind": "text", "text": "It broke."}]}}}`

// caller is a client of one interface of a mock.
type caller struct {
	*testing.T
	client  *client.Client
	to      core.Interface
	traffic *capture.Capture
}

func eachInterface(t *testing.T, options played.Options, runs []string, test func(caller)) {
	for index, name := range []string{"JSONRPC", "JSONRPC 0.3", "HTTP+JSON"} {
		t.Run(name, func(t *testing.T) {
			options.NewID = uuid.NewString
			agent, _, err := played.New([]byte(card), options)
			must(t, err)
			for _, run := range runs {
				_, err := agent.Learn([]byte(run))
				must(t, err)
			}
			traffic := capture.New(capture.Options{})
			server := httptest.NewServer(mock.Handler{Agent: agent, Capture: traffic, LoopbackOnly: true})
			defer server.Close()
			c, err := client.New(server.URL, client.Options{})
			must(t, err)
			served, err := c.Card(t.Context())
			must(t, err)
			test(caller{t, c, served.Interfaces[index], traffic})
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c caller) request(operation, params string) core.Request {
	request, err := c.client.NewRequest(c.to, core.Call{Operation: operation, Params: []byte(params)})
	must(c.T, err)
	return request
}

func (c caller) expect(pattern, operation, params string) *client.Reply {
	c.Helper()
	reply := c.client.Do(c.Context(), client.Call{Request: c.request(operation, params)})
	if !regexp.MustCompile("(?is)" + pattern).Match(reply.Body) {
		c.Errorf("%s %s gave %s\nwant %s", operation, params, reply.Body, pattern)
	}
	return reply
}

func (c caller) judged() *core.Report { return core.Check(c.traffic.HAR(), core.Options{}) }

func saying(text, taskID string) string {
	return fmt.Sprintf(`{"message": {"messageId": %q, "taskId": %q, "role": "ROLE_USER", "parts": [{"text":`+"\n"+`%q}]}}`, uuid.NewString(), taskID, text)
}

func taskOf(reply *client.Reply) string {
	return string(regexp.MustCompile(`"taskId":"([^"]+)"`).FindSubmatch(reply.Body)[1])
}

func about(taskID string) string { return `{"id": "` + taskID + `"}` }

func TestPlaysARunUnderFreshIDsAndPausesForInput(t *testing.T) {
	eachInterface(t, played.Options{}, []string{refund}, func(c caller) {
		first := c.expect("submitted.*input.required.*Which order", "SendStreamingMessage", saying("hello", ""))
		second := c.expect("Which order", "SendMessage", saying("hello", ""))
		if len(first.Events) != 2 || taskOf(first) == taskOf(second) || regexp.MustCompile("saved|2020-01").Match(first.Body) {
			c.Errorf("the tasks are %s and %s", first.Body, second.Body)
		}
		c.expect(`working.*It is .*"append":true.*refunded.*completed`, "SendStreamingMessage", saying("42", taskOf(first)))
		c.expect(`completed.*It is .*refunded.*hello.*Which order.*"42"`, "GetTask", about(taskOf(first)))
		c.expect("input.required", "GetTask", about(taskOf(second)))
		if report := c.judged(); !report.Valid || len(report.Tasks) != 2 {
			c.Errorf("the traffic has %+v", report.Findings)
		}
	})
}

func TestChoosesARunByItsFirstMessageOrInTurn(t *testing.T) {
	eachInterface(t, played.Options{}, []string{oldFailure, refund}, func(c caller) {
		for _, turn := range [][2]string{{"refund", "Which order"}, {"a", "failed.*It broke"}, {"refund", "Which order"}, {"b", "Which order"}, {"c", "It broke"}} {
			c.expect(turn[1], "SendMessage", saying(turn[0], ""))
		}
	})
}

func TestPlaysItsOwnCapture(t *testing.T) {
	eachInterface(t, played.Options{}, []string{refund}, func(c caller) {
		c.expect("refunded", "SendMessage", saying("42", taskOf(c.expect("Which order", "SendMessage", saying("hello", "")))))
		eachInterface(c.T, played.Options{}, []string{string(c.traffic.HAR())}, func(again caller) {
			again.expect("completed.*refunded", "SendMessage", saying("7", taskOf(again.expect("input.required", "SendMessage", saying("hello", "")))))
		})
	})
}

func TestARunThatStopsShortLeavesItsTaskWorking(t *testing.T) {
	eachInterface(t, played.Options{}, []string{`{"id": "T", "contextId": "C", "status": {"state": "TASK_STATE_WORKING"}}`}, func(c caller) {
		id := taskOf(c.expect("working", "SendStreamingMessage", saying("hello", "")))
		c.expect("canceled", "CancelTask", about(id))
	})
}

func TestEverySubscriberSeesACancelDuringADelay(t *testing.T) {
	eachInterface(t, played.Options{Delay: time.Hour}, nil, func(c caller) {
		leave := func([]byte) bool { return false }
		id := taskOf(c.client.Do(c.Context(), client.Call{Request: c.request("SendStreamingMessage", saying("hello", "")), OnEvent: leave}))
		var subscribed, ended sync.WaitGroup
		for range 5 {
			subscribed.Add(1)
			ended.Go(func() {
				once := sync.OnceFunc(subscribed.Done)
				defer once()
				reply := c.client.Do(context.Background(), client.Call{Request: c.request("SubscribeToTask", about(id)), OnEvent: func([]byte) bool { once(); return true }})
				if reply.Failure != nil || len(reply.Events) != 2 || !strings.Contains(strings.ToLower(string(reply.Body)), "canceled") {
					c.Errorf("a subscriber got %s, and %v", reply.Body, reply.Failure)
				}
			})
		}
		subscribed.Wait()
		c.expect("canceled", "CancelTask", about(id))
		ended.Wait()
	})
}

func TestCutsOrFailsAStreamWhileTheTaskGoesOn(t *testing.T) {
	eachInterface(t, played.Options{CutAfter: new(2)}, nil, func(c caller) {
		cut := c.expect("working", "SendStreamingMessage", saying("hello", ""))
		if len(cut.Events) != 2 || cut.Failure == nil || cut.Failure.Kind != client.Broken {
			c.Errorf("got %s, and %v", cut.Body, cut.Failure)
		}
		c.expect("completed|UNSUPPORTED_OPERATION", "SubscribeToTask", about(taskOf(cut)))
		c.expect("completed.*hello", "GetTask", about(taskOf(cut)))
	})
	eachInterface(t, played.Options{FailAfter: new(1)}, nil, func(c caller) {
		if failed := c.expect("submitted.*INTERNAL_ERROR", "SendStreamingMessage", saying("hello", "")); len(failed.Events) != 2 || failed.Failure != nil {
			c.Errorf("got %s, and %v", failed.Body, failed.Failure)
		}
	})
}

func TestListsByItsFilters(t *testing.T) {
	eachInterface(t, played.Options{}, []string{oldFailure, refund}, func(c caller) {
		if c.to.Version != core.LatestVersion {
			return
		}
		for range 3 {
			c.expect("status", "SendMessage", saying("hello", ""))
		}
		c.expect(`"totalSize":2`, "ListTasks", `{"status": "TASK_STATE_FAILED"}`)
		c.expect(`"nextPageToken":"\d+".*"totalSize":3`, "ListTasks", `{"pageSize": 2, "historyLength": 0}`)
		c.expect(`"tasks":\[\]`, "ListTasks", `{"statusTimestampAfter": "2999-01-01T00:00:00Z"}`)
		if report := c.judged(); !report.Valid {
			c.Errorf("the traffic has %+v", report.Findings)
		}
		for _, params := range []string{`{"pageSize": 101}`, `{"pageToken": "x"}`, `{"status": "DONE"}`, `{"historyLength": -1}`, `{"statusTimestampAfter": "today"}`} {
			c.expect("INVALID_PARAMS", "ListTasks", params)
		}
	})
}

func TestRefusesAFaultyRequestAndBlamesItsClient(t *testing.T) {
	eachInterface(t, played.Options{}, nil, func(c caller) {
		c.expect("messageId.*INVALID_PARAMS", "SendMessage", `{"message": {"role": "ROLE_USER", "parts": [{"text": "hello"}]}}`)
		errors := slices.DeleteFunc(c.judged().Findings, func(f core.Finding) bool { return f.Severity != "error" })
		if len(errors) != 1 || errors[0].Fault != "client" {
			c.Errorf("the traffic has %+v", errors)
		}
	})
}

func TestAnyBodyGetsAnAnswer(t *testing.T) {
	bodies := []string{"", "[]", "null", "7", `"a"`, "{}", `[{"jsonrpc":"2.0","id":1,"method":"GetTask"}]`, `{"jsonrpc":"2.0","id":1,"method":"GetTask"}`,
		`{"jsonrpc":"2.0","id":{},"method":"SendMessage","params":[]}`, `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"message":7}}`,
		`{"message":{"messageId":"M","role":"ROLE_USER","parts":{}}}`, `{"task":{"id":"T","status":{"state":"TASK_STATE_WORKING"}}}`, "\xff{"}
	eachInterface(t, played.Options{}, nil, func(c caller) {
		for _, body := range bodies {
			request := c.request("SendMessage", "{}")
			request.Body = []byte(body)
			if reply := c.client.Do(c.Context(), client.Call{Request: request}); !strings.Contains(string(reply.Body), `"error"`) {
				c.Errorf("%s gave %d %s, and %v", body, reply.Status, reply.Body, reply.Failure)
			}
		}
	})
}

func TestServesLocalPagesAndNoOthers(t *testing.T) {
	eachInterface(t, played.Options{}, nil, func(c caller) {
		for origin, status := range map[string]int{"http://localhost:5173": 200, "https://other.example": 403} {
			request := c.request("SendMessage", saying("hello", ""))
			request.Headers = append(request.Headers, core.Header{Name: "Origin", Value: origin})
			reply := c.client.Do(c.Context(), client.Call{Request: request})
			if allowed := capture.HeaderValue(reply.Headers, "Access-Control-Allow-Origin") == origin; reply.Status != status || allowed != (status == 200) {
				c.Errorf("%s got %d with %v", origin, reply.Status, reply.Headers)
			}
		}
	})
}

func TestJudgesAClientThatNeverFetchedTheCard(t *testing.T) {
	agent, _, err := played.New([]byte(strings.Replace(card, `"streaming": true`, `"streaming": false`, 1)), played.Options{})
	must(t, err)
	handler := mock.Handler{Agent: agent, Capture: capture.New(capture.Options{})}
	handler.CaptureCard("http://localhost")
	request := httptest.NewRequest(http.MethodPost, "http://localhost/message:stream", strings.NewReader(saying("hello", "")))
	request.Header.Set("A2A-Version", "1.0")
	handler.ServeHTTP(httptest.NewRecorder(), request)
	if findings := core.Check(handler.Capture.HAR(), core.Options{}).Findings; findings[0].Rule != "not-offered" {
		t.Errorf("the traffic has %+v", findings)
	}
}

func TestSaysHowItsCardDiffers(t *testing.T) {
	_, notes, err := played.New([]byte(card), played.Options{})
	if all := strings.Join(notes, "\n"); err != nil || !strings.Contains(all, "GRPC 1.0") || !strings.Contains(all, "push notifications") {
		t.Errorf("the notes are %q, and the error is %v", all, err)
	}
}
