package cli_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const streamingCard = `{"name": "Refunds", "description": "d", "version": "1",
  "supportedInterfaces": [{"url": "https://a.example", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}],
  "capabilities": {"streaming": true}, "defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"],
  "skills": [{"id": "s", "name": "S", "description": "d", "tags": ["t"]}]}`

func TestDiff(t *testing.T) {
	inFolder(t, files{"old": streamingCard, "new": strings.Replace(streamingCard, "true", "false", 1), "notes": "hello"})

	wantIn(t, run(t, 1, "diff old new").out, "new:3:33: error: Streaming is no longer offered", "note: old:3:33", "Breaking changes: 1")
	wantIn(t, run(t, 0, "diff --lang zh new old").out, "现在提供流式传输")
	wantIn(t, run(t, 1, "diff --format json old new").out, `"changes":[{"breaking":true,"pointer":"/capabilities/streaming"`)
	wantIn(t, run(t, 0, "diff --format json old old").out, `"changes":[]`)
	wantIn(t, run(t, 1, "diff --format github old new").out, "::error file=new,line=3")
	wantIn(t, run(t, 1, "diff --format sarif old new").out, `"ruleId":"breaking-change"`)
	wantIn(t, run(t, 1, "diff notes new").out, "notes:1:1: error: No Agent Card")
	run(t, 2, "diff missing new")
}

func TestDiffWithARunningAgent(t *testing.T) {
	agent := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/.well-known/agent-card.json" || r.Header.Get("X-Key") != "k" {
			http.Error(w, "no", http.StatusUnauthorized)
			return
		}
		_, _ = w.Write([]byte(streamingCard))
	}))
	defer agent.Close()
	inFolder(t, files{"new": strings.Replace(streamingCard, "true", "false", 1)})

	wantIn(t, run(t, 1, "diff -H X-Key:k "+agent.URL+" new").out, "Streaming is no longer offered")
	wantIn(t, run(t, 0, "diff -H X-Key:k new "+agent.URL).out, "Streaming is now offered")
	wantIn(t, run(t, 1, "diff new "+agent.URL).out, "401", "not compared")
}
