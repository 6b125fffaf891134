package connect_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/connect"
)

const page = "http://127.0.0.1:10794"

func start(t *testing.T, options connect.Options) *connect.Server {
	server, err := connect.New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

// ask calls the handler as the page would, apart from a change. No socket is involved.
func ask(server *connect.Server, operation, body string, changes ...func(*http.Request)) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodPost, page+connect.Path+operation, strings.NewReader(body))
	request.Header.Set("Origin", page)
	request.Header.Set("Playground-Token", server.Token)
	for _, change := range changes {
		change(request)
	}
	response := httptest.NewRecorder()
	server.ServeHTTP(response, request)
	return response
}

// agent serves a card, and keeps the last Authorization header that it saw.
func agent(t *testing.T, saw *atomic.Value) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		saw.Store(r.Header.Get("Authorization"))
		_, _ = io.Copy(io.Discard, r.Body)
		fmt.Fprintf(w, `{"name":"A","supportedInterfaces":[{"url":"http://%s/rpc","protocolBinding":"JSONRPC","protocolVersion":"1.0"}]}`, r.Host)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func opening(address string) string { return fmt.Sprintf(`{"address":%q}`, address) }

func TestOnlyThePlaygroundsOwnPageIsServed(t *testing.T) {
	var saw atomic.Value
	server, open := start(t, connect.Options{}), opening(agent(t, &saw))
	for name, change := range map[string]func(*http.Request){
		"no token":            func(r *http.Request) { r.Header.Del("Playground-Token") },
		"another run's token": func(r *http.Request) { r.Header.Set("Playground-Token", start(t, connect.Options{}).Token) },
		"another site":        func(r *http.Request) { r.Header.Set("Origin", "https://site.example") },
		"another local port":  func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:9999") },
		"a sandboxed frame":   func(r *http.Request) { r.Header.Set("Origin", "null") },
		"a rebound name": func(r *http.Request) {
			r.Host = "site.example:10794"
			r.Header.Set("Origin", "http://"+r.Host)
		},
		"a navigation": func(r *http.Request) { r.Method = http.MethodGet },
	} {
		if response := ask(server, "open", open, change); response.Code < 400 || saw.Load() != nil {
			t.Fatalf("%s gave %d", name, response.Code)
		}
	}
	if response := ask(server, "open", open); response.Code != http.StatusOK || saw.Load() == nil {
		t.Errorf("the page itself got %d %s", response.Code, response.Body)
	}
}

func TestCommandLineHeadersGoToTheirAgentAloneAndNeverToThePage(t *testing.T) {
	const credential = "Bearer s3cr3t-Xq81LmZ"
	var namedSaw, otherSaw atomic.Value
	named, other := agent(t, &namedSaw), agent(t, &otherSaw)
	server := start(t, connect.Options{Agent: named, Headers: []core.Header{{Name: "Authorization", Value: credential}}})

	ask(server, "open", opening(named))
	shown := ask(server, "state", "{}").Body.String() + ask(server, "redraft", `{"exchange":0}`).Body.String()
	if namedSaw.Load() != credential || strings.Contains(shown, "s3cr3t") || !strings.Contains(shown, `"method":"GET"`) {
		t.Errorf("the agent saw %q, and the page %s", namedSaw.Load(), shown)
	}
	ask(server, "open", opening(other))
	if otherSaw.Load() != "" {
		t.Errorf("another agent saw %q", otherSaw.Load())
	}
}

func TestBadInputIsExplained(t *testing.T) {
	var saw atomic.Value
	server, address := start(t, connect.Options{}), agent(t, &saw)
	for _, step := range [][3]string{
		{"call", `{}`, "no agent is connected"},
		{"open", opening("ftp://a.example"), "http:// or https://"},
		{"open", fmt.Sprintf(`{"address":%q,"headers":"no colon"}`, address), "Name: value"},
		{"open", opening(address), "{}"},
		{"call", `{"interface":3}`, "no interface 3"},
		{"call", `{"operation":"SendMessage","data":"{a"}`, "not JSON"},
		{"send", fmt.Sprintf(`{"method":"POST","url":"%s%sGetTask","body":"{\"x\":1}"}`, address, core.GRPCService), "no GetTaskRequest"},
		{"redraft", `{"exchange":9}`, "no exchange 9"},
	} {
		if answer := ask(server, step[0], step[1]).Body.String(); !strings.Contains(answer, step[2]) {
			t.Errorf("%s %s gave %q, want %q", step[0], step[1], answer, step[2])
		}
	}
}
