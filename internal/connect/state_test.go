package connect_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/connect"
)

func endlessAgent(t *testing.T) string {
	const event = `data: {"task":{"id":"T","contextId":"C","status":{"state":"TASK_STATE_WORKING"}}}` + "\n\n"
	update := `data: {"artifactUpdate":{"taskId":"T","contextId":"C","artifact":{"artifactId":"A","parts":[{"text":"` +
		strings.Repeat("word ", 200) + `"}]}}}` + "\n\n"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			fmt.Fprintf(w, `{"name":"A","supportedInterfaces":[{"url":"http://%s","protocolBinding":"HTTP+JSON","protocolVersion":"1.0"}]}`, r.Host)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		_, err := fmt.Fprint(w, event)
		for err == nil {
			_, err = fmt.Fprint(w, update)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

type shownState struct {
	Revision   string
	Connection struct {
		OpenCalls int
		Topics    []core.Topic
	}
}

func stateAfter(t *testing.T, server *connect.Server, revision string) (shown shownState, har string) {
	line, har, _ := strings.Cut(ask(server, "state", fmt.Sprintf(`{"after":%q}`, revision)).Body.String(), "\n")
	if err := json.Unmarshal([]byte(line), &shown); err != nil {
		t.Fatal(err)
	}
	return shown, har
}

func TestEndlessStreamIsCutAndShownWithFewCopies(t *testing.T) {
	server := start(t, connect.Options{})
	ask(server, "open", opening(endlessAgent(t)))
	ask(server, "call", `{"operation":"SendStreamingMessage","text":"go"}`)
	shown, har := stateAfter(t, server, "")
	for shown.Connection.OpenCalls > 0 {
		shown, har = stateAfter(t, server, shown.Revision)
	}
	if topics := shown.Connection.Topics; len(topics) != 1 || topics[0].State != "WORKING" {
		t.Errorf("the topics are %v", topics)
	}
	if !json.Valid([]byte(har)) || len(har) < client.MaxAnswer || !strings.Contains(har, "16 MB") {
		t.Fatalf("the HAR has %d bytes, and ends in %s", len(har), har[max(0, len(har)-300):])
	}

	// Two collections empty the encoder's pool of buffers, so that every run counts the same.
	runtime.GC()
	runtime.GC()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	ask(server, "state", "{}")
	runtime.ReadMemStats(&after)
	// One of the copies is the test's own.
	const mostCopies = 6
	copies := float64(after.TotalAlloc-before.TotalAlloc) / float64(len(har))
	if copies > mostCopies {
		t.Errorf("one answer allocated %.1f times the HAR's size", copies)
	}
}
