package conformance

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

// caller calls one interface of a test agent.
type caller struct {
	*testing.T
	client  *client.Client
	to      core.Interface
	traffic *capture.Capture
}

func eachInterface(t *testing.T, test func(caller)) {
	agents.Each(t, func(t *testing.T, agent agents.Agent) {
		for index := range 5 {
			traffic := capture.New(capture.Options{})
			c, err := client.New(agent.URL, client.Options{Allow: []string{agent.GRPC}, Capture: traffic})
			if err != nil {
				t.Fatal(err)
			}
			card, err := c.Card(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			to := card.Interfaces[index]
			t.Run(to.Binding+" "+to.Version, func(t *testing.T) { test(caller{t, c, to, traffic}) })
		}
	})
}

func (c caller) request(operation, params string, args ...any) core.Request {
	c.Helper()
	request, err := c.client.NewRequest(c.to, core.Call{Operation: operation, Params: fmt.Appendf(nil, params, args...)})
	if err != nil {
		c.Fatal(err)
	}
	return request
}

// expect makes a call whose answer must match a pattern, and returns the answer.
func (c caller) expect(pattern string, request core.Request) *client.Reply {
	c.Helper()
	reply := c.client.Do(c.Context(), client.Call{Request: request})
	if reply.Failure != nil || !regexp.MustCompile("(?is)"+pattern).Match(reply.Body) {
		c.Fatalf("%s %s %s\ngave %d %s, failure %v\nwant %s", request.Method, request.URL, request.Body, reply.Status, reply.Body, reply.Failure, pattern)
	}
	return reply
}

// expectNoErrors passes over those that are one side's fault, if that side is named.
func (c caller) expectNoErrors(excused ...string) {
	c.Helper()
	for _, finding := range core.Check(c.traffic.HAR(), core.Options{}).Findings {
		if finding.Severity == "error" && !slices.Contains(excused, finding.Fault) {
			c.Errorf("%s at %s: %s", finding.Rule, finding.Pointer, finding.Message)
		}
	}
}

const saying = `{"message": {"messageId": "M-%[1]s", "role": "ROLE_USER", "parts": [{"text": %[1]q}]}}`

func taskID(body []byte) string {
	return string(regexp.MustCompile(`"taskId":"([^"]+)"`).FindSubmatch(body)[1])
}

func TestClientConverses(t *testing.T) {
	eachInterface(t, func(c caller) {
		chunks := c.expect("chunk 1.*chunk 2.*chunk 3.*completed", c.request("SendStreamingMessage", saying, "chunks"))
		if len(chunks.Events) != 6 {
			c.Errorf("got %d events, want 6", len(chunks.Events))
		}
		c.expect("It broke", c.request("SendMessage", saying, "fail"))

		id := taskID(c.expect("input.required", c.request("SendMessage", saying, "ask")).Body)
		c.expect(`"artifacts".*"42".*"order":7`, c.request("SendMessage", `{"message": {"messageId": "M-2", "taskId": %q, "role": "ROLE_USER",
			"parts": [{"text": "42"}, {"raw": "aGk=", "mediaType": "text/plain"}, {"data": {"order": 7}}]}}`, id))
		c.expect("completed", c.request("GetTask", `{"id": %q, "historyLength": 1}`, id))
		c.expect("not.found", c.request("GetTask", `{"id": "unknown"}`))
		c.expect("test agent", c.request("GetExtendedAgentCard", `{}`))
		if c.to.Version == "1.0" {
			c.expect(id, c.request("ListTasks", `{}`))
			c.expect(`"totalSize":0`, c.request("ListTasks", `{"contextId": "unknown"}`))
		} else if _, err := c.client.NewRequest(c.to, core.Call{Operation: "ListTasks", Params: []byte("{}")}); !errors.Is(err, core.ErrNotExpressible) {
			c.Errorf("ListTasks in 0.3 gave %v", err)
		}
		// The SDKs have faults of their own here, such as null for an empty task list.
		c.expectNoErrors("agent")
	})
}

func TestClientFollowsAndCancels(t *testing.T) {
	eachInterface(t, func(c caller) {
		untilWorking := func(data []byte) bool { return !strings.Contains(strings.ToLower(string(data)), "working") }
		started := c.client.Do(c.Context(), client.Call{Request: c.request("SendStreamingMessage", saying, "wait"), OnEvent: untilWorking})
		if started.Failure == nil || started.Failure.Kind != client.Stopped {
			c.Fatalf("the stream ended with %v", started.Failure)
		}
		id := taskID(started.Body)

		canceled := false
		cancelOnce := func([]byte) bool {
			if !canceled {
				canceled = true
				c.expect("cancell?ed", c.request("CancelTask", `{"id": %q}`, id))
			}
			return true
		}
		followed := c.client.Do(c.Context(), client.Call{Request: c.request("SubscribeToTask", `{"id": %q}`, id), OnEvent: cancelOnce})
		if followed.Failure != nil || !strings.Contains(strings.ToLower(string(followed.Body)), "cancel") {
			c.Errorf("the subscription gave %s, failure %v", followed.Body, followed.Failure)
		}
		c.expectNoErrors()
	})
}
