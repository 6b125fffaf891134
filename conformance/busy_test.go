package conformance

import (
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
	"github.com/a2aplayground/a2a-playground/internal/record"
)

// trueFindings are the rules that each stock server may break in a busy run. The tests in
// stock_faults_test.go provoke those of the Go SDK one by one.
var trueFindings = map[string][]string{
	"go": {"local-url", "history-too-long", "list-out-of-order", "missing-member", "not-exactly-one", "finished-task-served"},
	"js": {"local-url"},
}

// Each run has another timing. To hunt for a rare one: go test -run Busy -count 50 -artifacts
func TestBusyTrafficGetsNoFalseFinding(t *testing.T) {
	for server, start := range map[string]func(testing.TB) agents.Agent{"go": agents.StartGo, "js": agents.StartJS} {
		agent := start(t)
		for sdk, newClient := range sdkClients {
			for _, binding := range []string{core.JSONRPC, core.HTTPJSON} {
				t.Run(sdk+" client, "+server+" agent, "+binding, func(t *testing.T) {
					traffic := capture.New(capture.Options{})
					recorder := recordInto(t, traffic, agent)
					pauses := []time.Duration{time.Millisecond, 5 * time.Millisecond, 30 * time.Millisecond}
					busy := &busyClient{t: t, call: newClient(t, recorder.URL(), binding), longestPause: pauses[rand.N(len(pauses))]}
					busy.webhook = startWebhook(t, traffic, busy.pause)
					busy.run()
					recorder.Close()
					expectBusyRun(t, string(traffic.HAR()), binding, trueFindings[server])
				})
			}
		}
	}
}

func recordInto(t *testing.T, traffic *capture.Capture, agent agents.Agent) *record.Recorder {
	to, err := client.New(agent.URL, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	listener, err := listen.On(listen.AnyLoopbackPort)
	if err != nil {
		t.Fatal(err)
	}
	recorder, err := record.Start(listener, record.Options{Agent: to, Capture: traffic, Notice: func(string) {}})
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

// startWebhook pauses as a network would, so that a notification may come after later news.
func startWebhook(t *testing.T, traffic *capture.Capture, pause func()) (url string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		pause()
		exchange := traffic.Begin(core.Request{Method: r.Method, URL: "http://" + r.Host + r.URL.Path, Headers: capture.Headers(r.Header), Body: body})
		exchange.Respond(core.Response{Status: http.StatusNoContent})
		exchange.End(time.Now(), "")
		w.WriteHeader(http.StatusNoContent)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func expectBusyRun(t *testing.T, har, binding string, trueRules []string) {
	for form, write := range logForms {
		// Without JSON-RPC's ids, nothing in a body tells which exchange it belongs to.
		if form == "bodies.jsonl" && binding != core.JSONRPC {
			continue
		}
		log := []byte(write(har))
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), form), log, 0o600); err != nil {
			t.Fatal(err)
		}
		report := core.Check(log, core.Options{})
		for _, finding := range report.Findings {
			if finding.Severity != "info" && !slices.Contains(trueRules, finding.Rule) {
				t.Errorf("%s, line %d: %s %s: %s", form, finding.Line, finding.Severity, finding.Rule, finding.Message)
			}
		}
		var endings []string
		for _, task := range report.Tasks {
			endings = append(endings, strings.TrimPrefix(task.States[len(task.States)-1], "TASK_STATE_"))
			if text := artifactText(task); strings.Contains(text, "chunk") && text != busyChunks {
				t.Errorf("%s: the task %s holds %q", form, task.ID, text)
			}
		}
		slices.Sort(endings)
		if got := strings.Join(endings, " "); got != busyEndings {
			t.Errorf("%s: the tasks end as %s", form, got)
		}
	}
}

func artifactText(task core.TaskResult) (text string) {
	for _, artifact := range fromJSON[a2a.Task](task.Snapshot).Artifacts {
		for _, part := range artifact.Parts {
			text += part.Text()
		}
	}
	return text
}
