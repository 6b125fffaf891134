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

func probeAgent(t *testing.T, agent agents.Agent, message string) (*checks.Report, []byte) {
	traffic := capture.New(capture.Options{})
	c, err := client.New(agent.URL, client.Options{Allow: []string{agent.GRPC}, Capture: traffic})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	run := probe.Run(t.Context(), c, traffic, checks.Options{Message: message})
	har := traffic.HAR()
	return run.Judge(har, core.Options{}), har
}

func TestOfficialServersFailOnlyTheKnownChecks(t *testing.T) {
	agents.Each(t, func(t *testing.T, agent agents.Agent) {
		want := sdkFailures[t.Name()[strings.LastIndex(t.Name(), "/")+1:]]
		passed := map[string]bool{}
		for _, message := range []string{"", "ask"} {
			report, _ := probeAgent(t, agent, message)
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

// The mock plays what a real agent said to the probe, so neither its card nor its run is written for it.
func TestOfficialClientsTalkToTheMock(t *testing.T) {
	_, har := probeAgent(t, agents.StartGo(t), "ask")
	for sdk, converse := range map[string]func(*testing.T, string, string) []string{"go": converseInGo, "js": converseInJS} {
		for _, binding := range []string{core.JSONRPC, core.HTTPJSON} {
			t.Run(sdk+" "+binding, func(t *testing.T) {
				agent, _, err := played.New(har, played.Options{NewID: a2a.NewMessageID})
				if err == nil {
					_, err = agent.Learn(har)
				}
				if err != nil {
					t.Fatal(err)
				}
				traffic := capture.New(capture.Options{})
				server := httptest.NewServer(mock.Handler{Agent: agent, Capture: traffic})
				defer server.Close()
				// The saved task was answered without a stream, so it shows no WORKING before its question.
				want := strings.Replace(conversation, "TASK_STATE_WORKING ", "", 1)
				if seen := strings.Join(converse(t, server.URL, binding), " "); seen != want {
					t.Errorf("the client saw %s", seen)
				}
				if report := core.Check(traffic.HAR(), core.Options{}); !report.Valid {
					t.Errorf("the traffic has %+v", report.Findings)
				}
			})
		}
	}
}
