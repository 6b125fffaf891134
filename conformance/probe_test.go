package conformance

import (
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
	played "github.com/a2aplayground/a2a-playground/core/mock"
	checks "github.com/a2aplayground/a2a-playground/core/probe"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/mock"
	"github.com/a2aplayground/a2a-playground/internal/probe"
)

// sdkFailures are the checks that each SDK's server really fails. docs/probe.md explains them.
var sdkFailures = map[string][]string{
	"go": {"extended-card HTTP+JSON 0.3", "extended-card JSONRPC 0.3", "push-config JSONRPC 0.3", "push-config JSONRPC 1.0"},
	"js": {
		"invalid-envelope JSONRPC 1.0",
		"message-without-parts GRPC 1.0", "message-without-parts HTTP+JSON 0.3", "message-without-parts HTTP+JSON 1.0", "message-without-parts JSONRPC 1.0",
		"message-without-role GRPC 1.0", "message-without-role HTTP+JSON 1.0", "message-without-role JSONRPC 1.0",
	},
}

func probeAgent(t *testing.T, agent agents.Agent, message string) *checks.Report {
	traffic := capture.New(capture.Options{})
	c, err := client.New(agent.URL, client.Options{Allow: []string{agent.GRPC}, Capture: traffic})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	run := probe.Run(t.Context(), c, traffic, checks.Options{Message: message})
	return run.Judge(traffic.HAR(), core.Options{})
}

func TestOfficialServersFailOnlyTheKnownChecks(t *testing.T) {
	agents.Each(t, func(t *testing.T, agent agents.Agent) {
		want := sdkFailures[t.Name()[strings.LastIndex(t.Name(), "/")+1:]]
		passed := map[string]bool{}
		for _, message := range []string{"", "ask"} {
			report := probeAgent(t, agent, message)
			var failed []string
			for _, check := range report.Checks {
				passed[check.ID] = passed[check.ID] || check.Status == checks.Passed
				if name := check.ID + " " + check.Interface; check.Status == checks.Failed {
					failed = append(failed, name)
					t.Logf("%s: %s", name, check.Reason)
				}
			}
			if slices.Sort(failed); !slices.Equal(failed, want) {
				t.Errorf("with the message %q these failed: %q", message, failed)
			}
		}
		for _, id := range []string{"stream", "get-streamed-task", "answer-question", "subscribe", "cancel-task", "list-pages", "push-delivery", "context-mismatch"} {
			if !passed[id] {
				t.Errorf("%s passed on no interface", id)
			}
		}
	})
}

// The mock takes its card and its run from a capture of each SDK's server.
func TestOfficialClientsTalkToTheMock(t *testing.T) {
	eachInterface(t, func(c caller) {
		if c.to.Binding != core.JSONRPC || c.to.Version != core.LatestVersion {
			return
		}
		id := taskID(c.expect("input.required", c.request("SendStreamingMessage", saying, "ask")).Body)
		c.expect("completed", c.request("SendMessage", `{"message": {"messageId": "M-2", "taskId": %q, "role": "ROLE_USER", "parts": [{"text": "42"}]}}`, id))
		for sdk, converse := range map[string]func(*testing.T, string, string) []string{"go": converseInGo, "js": converseInJS} {
			for _, binding := range []string{core.JSONRPC, core.HTTPJSON} {
				c.Run(sdk+" client "+binding, func(t *testing.T) {
					url, traffic := startMock(t, c.traffic.HAR())
					if seen := strings.Join(converse(t, url, binding), " "); seen != conversation {
						t.Errorf("the client saw %s", seen)
					}
					if report := core.Check(traffic.HAR(), core.Options{}); !report.Valid {
						t.Errorf("the traffic has %+v", report.Findings)
					}
				})
			}
		}
	})
}

func startMock(t *testing.T, har []byte) (url string, traffic *capture.Capture) {
	agent, _, err := played.New(har, played.Options{NewID: a2a.NewMessageID})
	if err == nil {
		_, err = agent.Learn(har)
	}
	if err != nil {
		t.Fatal(err)
	}
	traffic = capture.New(capture.Options{})
	server := httptest.NewServer(mock.Handler{Agent: agent, Capture: traffic})
	t.Cleanup(server.Close)
	return server.URL, traffic
}
