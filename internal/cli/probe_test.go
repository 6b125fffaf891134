package cli_test

import (
	"encoding/xml"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/google/uuid"

	played "github.com/a2aplayground/a2a-playground/core/mock"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/cli"
	"github.com/a2aplayground/a2a-playground/internal/mock"
)

const mockedCard = `{"name": "Test", "description": "For tests.", "version": "1", "capabilities": {"streaming": true},
	"supportedInterfaces": [{"url": "https://agent.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}],
	"defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"], "skills": [{"id": "s", "name": "S", "description": "S.", "tags": ["s"]}]}`

// agentForAnyVersion fails the check unknown-version on both its interfaces, and no other.
func agentForAnyVersion(t *testing.T) string {
	agent, _, err := played.New([]byte(mockedCard), played.Options{NewID: uuid.NewString})
	must(t, err)
	handler := mock.Handler{Agent: agent, Capture: capture.New(capture.Options{})}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("A2A-Version", "1.0")
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestProbePrintsEachFormat(t *testing.T) {
	inFolder(t, nil)
	url := agentForAnyVersion(t)
	wantIn(t, run(t, 1, "probe "+url).out, "FAILED   unknown-version", "VersionNotSupportedError", "passed   stream", "skipped  push-config", "2 failed", "Messages sent: ")
	wantIn(t, run(t, 1, "probe --lang zh "+url).out, "失败 2 项", "名片未提供 pushNotifications")
	wantIn(t, run(t, 1, "probe --format sarif "+url).out, `"ruleId":"faulty-request-served"`)
	wantIn(t, run(t, 0, "probe --ignore faulty-request-served --message ping "+url).out, "0 failed")
	wantIn(t, runIn(t, cli.Program{Terminal: true}, 1, "probe "+url).out, "\r\x1b[K2/")

	var junit struct {
		Failures int `xml:"failures,attr"`
		Cases    []struct {
			Name    string    `xml:"name,attr"`
			Failure *struct{} `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	must(t, xml.Unmarshal([]byte(run(t, 1, "probe --format junit "+url).out), &junit))
	for _, test := range junit.Cases {
		if (test.Failure != nil) != (test.Name == "unknown-version") {
			t.Errorf("JUnit has %+v", test)
		}
	}
	if junit.Failures != 2 || len(junit.Cases) < 60 {
		t.Errorf("JUnit has %d failures in %d tests", junit.Failures, len(junit.Cases))
	}
}

func TestASavedProbeGivesTheSameFindings(t *testing.T) {
	inFolder(t, nil)
	type printed struct {
		Findings []map[string]any
		Checks   []struct{ ID, Status, Reason string }
	}
	probed := decode[printed](t, run(t, 1, "probe --format json --message ping --save probe.har "+agentForAnyVersion(t)).out)
	saved := run(t, 1, "check --format json probe.har").out
	if checked := decode[printed](t, saved); !reflect.DeepEqual(probed.Findings, checked.Findings) || probed.Checks[0].Status != "passed" {
		t.Errorf("probe found %v, and check %v", probed, checked.Findings)
	}
	if !strings.Contains(saved, `"ping"`) {
		t.Error("--message was not sent")
	}
}

func TestMockRefusesWhatItCannotPlay(t *testing.T) {
	inFolder(t, files{"card.json": mockedCard, "task.json": task})
	wantIn(t, run(t, 1, "mock task.json").aside, "task.json: it holds no Agent Card")
	wantIn(t, run(t, 1, "mock card.json card.json").aside, "neither a task nor")
	wantIn(t, run(t, 2, "mock card.json missing.sse").aside, "missing.sse")
	wantIn(t, run(t, 2, "mock --cut-after 1 --fail-after 1 card.json").aside, "cut-after")
}
