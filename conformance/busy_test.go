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

// Each run has another timing. To hunt for a rare one: go test -run Busy -count 50 -artifacts
func TestBusyTrafficGetsNoFalseFinding(t *testing.T) {
	for server, start := range map[string]func(testing.TB) agents.Agent{"go": agents.StartGo, "js": agents.StartJS} {
		agent := start(t)
		for sdk, newClient := range sdkClients {
			for _, binding := range []string{core.JSONRPC, core.HTTPJSON} {
				t.Run(sdk+" client, "+server+" agent, "+binding, func(t *testing.T) {
					session, _ := core.NewSession(core.Options{})
					traffic := capture.New(capture.Options{Session: session, Observer: unobserved{}})
					recorder := recordInto(t, traffic, agent)
					pauses := []time.Duration{time.Millisecond, 5 * time.Millisecond, 30 * time.Millisecond}
					busy := &busyClient{t: t, call: newClient(t, recorder.URL(), binding), longestPause: pauses[rand.N(len(pauses))]}
					busy.webhook = startWebhook(t, traffic, busy.pause)
					busy.run()
					recorder.Close()
					live, _ := session.Close()
					expectBusyReport(t, "live", live, server)
					expectBusyLogs(t, string(traffic.HAR()), binding, server)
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

func expectBusyLogs(t *testing.T, har, binding, server string) {
	for form, write := range logForms {
		// Without JSON-RPC's ids, nothing in a body tells which exchange it belongs to.
		if form == "bodies.jsonl" && binding != core.JSONRPC {
			continue
		}
		log := []byte(write(har))
		if err := os.WriteFile(filepath.Join(t.ArtifactDir(), form), log, 0o600); err != nil {
			t.Fatal(err)
		}
		expectBusyReport(t, form, core.Check(log, core.Options{}), server)
	}
}

// isTrue reports whether a stock server deserves a finding. The Go SDK's are in stock_faults_test.go.
func isTrue(finding core.Finding, server string) bool {
	return finding.Severity == "info" || finding.Rule == "local-url" || server == "go" && strings.Contains(finding.Message, "Go SDK")
}

func expectBusyReport(t *testing.T, form string, report *core.Report, server string) {
	for _, finding := range report.Findings {
		if !isTrue(finding, server) {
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

func artifactText(task core.TaskResult) (text string) {
	for _, artifact := range fromJSON[a2a.Task](task.Snapshot).Artifacts {
		for _, part := range artifact.Parts {
			text += part.Text()
		}
	}
	return text
}

// unobserved lets a capture judge its traffic as it arrives, for the report at the end.
type unobserved struct{}

func (unobserved) Found(capture.Outline, []core.Finding) {}
func (unobserved) Ended(capture.Outline)                 {}
func (unobserved) Full()                                 {}
