package client_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

const (
	card   = `{"name":"A","supportedInterfaces":[{"url":"https://a.example/rpc","protocolBinding":"JSONRPC","protocolVersion":"1.0"}]}`
	secret = "s3cr3t-Xq81LmZ"
)

var credentials = []core.Header{{Name: "Authorization", Value: "Bearer " + secret}, {Name: "X-Door", Value: "open-sesame"}}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func connect(t *testing.T, address string, options client.Options) (*client.Client, *capture.Capture) {
	options.Capture = capture.New(capture.Options{})
	c, err := client.New(address, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c, options.Capture
}

func kindOf(err error) client.FailureKind {
	if failure, is := errors.AsType[*client.Failure](err); is {
		return failure.Kind
	}
	return -1
}

func TestCardIsFoundWhereClientsLook(t *testing.T) {
	for _, c := range []struct{ named, servedAt string }{
		{"", core.CardPath}, {"/", core.OldCardPath}, {"/agents/a/", "/agents/a" + core.CardPath},
		{"/rpc", core.CardPath}, {"/v1/card", "/v1/card"}, {"/cards/a.json", "/cards/a.json"},
	} {
		server := serve(t, func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case c.servedAt:
				fmt.Fprint(w, card)
			case "/rpc":
				w.WriteHeader(http.StatusBadRequest)
			case core.CardPath:
				fmt.Fprint(w, "<html>A page for every path</html>")
			default:
				http.NotFound(w, r)
			}
		})
		agent, traffic := connect(t, server.URL+c.named, client.Options{})
		found, err := agent.Card(t.Context())
		if err != nil || found.Name != "A" || traffic.Len() != 1 {
			t.Errorf("%v gave %v, %v, and %d exchanges", c, found, err, traffic.Len())
		}
	}
}

func TestMissingCardIsReportedAtItsProperPath(t *testing.T) {
	agent, traffic := connect(t, serve(t, http.NotFound).URL, client.Options{})
	_, err := agent.Card(t.Context())
	if har := string(traffic.HAR()); err == nil || !strings.Contains(har, core.CardPath) || strings.Contains(har, core.OldCardPath) {
		t.Errorf("got %v and %s", err, har)
	}
}

func TestAnotherServerNeedsTheUsersWordAndGetsNoCredentials(t *testing.T) {
	var seen atomic.Pointer[http.Header]
	other := serve(t, func(w http.ResponseWriter, r *http.Request) {
		seen.Store(&r.Header)
		fmt.Fprint(w, card)
	})
	named := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, other.URL+"/card.json", http.StatusFound)
	})

	agent, traffic := connect(t, named.URL, client.Options{Headers: credentials})
	_, err := agent.Card(t.Context())
	elsewhere := core.Interface{URL: other.URL, Binding: core.GRPC, Version: "1.0"}
	request, _ := agent.NewRequest(elsewhere, core.Call{Operation: "ListTasks", Params: []byte("{}")})
	reply := agent.Do(t.Context(), client.Call{Request: request})
	if kindOf(err) != client.Elsewhere || kindOf(agent.Usable(elsewhere)) != client.Elsewhere || reply.Failure.Kind != client.Elsewhere || seen.Load() != nil {
		t.Fatalf("without the user's word: %v, %v, and the other server saw %v", err, reply.Failure, seen.Load())
	}
	if !strings.Contains(string(traffic.HAR()), "--allow "+other.URL) {
		t.Errorf("the capture does not name the way out: %s", traffic.HAR())
	}

	agent, _ = connect(t, named.URL, client.Options{Headers: credentials, Allow: []string{other.Listener.Addr().String()}})
	if _, err := agent.Card(t.Context()); err != nil || seen.Load().Get("Authorization")+seen.Load().Get("X-Door") != "" {
		t.Errorf("with it: %v, and the other server saw %v", err, seen.Load())
	}
}

func TestSameServer(t *testing.T) {
	for pair, want := range map[string]bool{
		"https://a.example https://A.example:443/x":     true,
		"http://a.example https://a.example":            true,
		"http://localhost:9 http://127.0.0.1:9":         true,
		"https://a.example http://a.example":            false,
		"https://a.example:8 http://a.example:8":        false,
		"https://a.example https://b.a.example":         false,
		"https://a.example https://a.example@b.example": false,
		"http://localhost:9 http://localhost:10":        false,
		"http://a.example:9 http://localhost:9":         false,
	} {
		first, second, _ := strings.Cut(pair, " ")
		named, _ := url.Parse(first)
		target, _ := url.Parse(second)
		if client.SameServer(named, target) != want {
			t.Errorf("%s: want %v", pair, want)
		}
	}
}

func TestCredentialsReachTheAgentAndNotTheCapture(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Set-Cookie", "session=cookie-value-123")
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprintf(w, `{"error":{"code":401,"message":"we do not know %s"}}`, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	})
	agent, traffic := connect(t, server.URL, client.Options{Headers: credentials})
	request := core.Request{Method: "GET", URL: server.URL + "/tasks/T?api_key=query-value-123"}
	if reply := agent.Do(t.Context(), client.Call{Request: request}); !strings.Contains(string(reply.Body), secret) {
		t.Errorf("the agent did not get the header: %s", reply.Body)
	}
	if reply := agent.Do(t.Context(), client.Call{Request: request, Anonymous: true}); strings.Contains(string(reply.Body), secret) {
		t.Error("an anonymous call sent the header")
	}
	for _, value := range []string{secret, "open-sesame", "cookie-value-123", "query-value-123"} {
		if strings.Contains(string(traffic.HAR()), value) {
			t.Errorf("the capture holds %s", value)
		}
	}
}

func TestFailuresAreNamedAndWhatCameIsKept(t *testing.T) {
	const event = `data: {"task":{"id":"kept","contextId":"C","status":{"state":"TASK_STATE_WORKING"}}}` + "\n\n"
	streaming := func(then func(http.ResponseWriter, context.Context)) string {
		return serve(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/event-stream")
			fmt.Fprint(w, event)
			w.(http.Flusher).Flush()
			then(w, r.Context())
		}).URL
	}
	endless := func(w http.ResponseWriter, ctx context.Context) {
		for comment := ": " + strings.Repeat("x", 1<<16) + "\n"; ctx.Err() == nil; {
			fmt.Fprint(w, comment)
		}
	}
	hanging := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	untrusted := httptest.NewUnstartedServer(nil)
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	down := serve(t, nil)

	cases := []struct {
		address string
		timeout time.Duration
		want    []string
	}{
		{untrusted.URL, 0, []string{"not trusted"}},
		{strings.Replace(hanging.URL, "http", "https", 1), 0, []string{"does not speak TLS"}},
		{hanging.URL, time.Millisecond, []string{"time limit of 1ms"}},
		{streaming(endless), time.Minute, []string{"past 16 MB", "kept"}},
		{streaming(func(http.ResponseWriter, context.Context) { panic(http.ErrAbortHandler) }), 0, []string{"closed the connection", "kept"}},
		{down.URL, 0, []string{"check that the agent is running"}},
	}
	down.Close()
	for _, c := range cases {
		agent, traffic := connect(t, c.address, client.Options{Timeout: c.timeout})
		reply := agent.Do(t.Context(), client.Call{Request: core.Request{Method: "GET", URL: c.address + "/tasks/kept:subscribe"}})
		har := strings.Replace(string(traffic.HAR()), "kept:subscribe", "", 1)
		for _, want := range c.want {
			if reply.Failure == nil || !strings.Contains(har, want) {
				t.Errorf("the failure is %v, and the capture lacks %q", reply.Failure, want)
			}
		}
	}
}

func TestGRPCAgentThatIsDownIsAFailureAndNoStatus(t *testing.T) {
	down := serve(t, nil)
	down.Close()
	agent, _ := connect(t, down.URL, client.Options{})
	request, _ := agent.NewRequest(core.Interface{URL: down.URL, Binding: core.GRPC, Version: "1.0"}, core.Call{Operation: "ListTasks", Params: []byte("{}")})
	if reply := agent.Do(t.Context(), client.Call{Request: request}); reply.Status != 0 || reply.Failure == nil {
		t.Errorf("got the status %d and the failure %v", reply.Status, reply.Failure)
	}
}

// Nothing is contacted here.
func TestGRPCAddressGetsTLSUnlessTheUserDidWithout(t *testing.T) {
	for _, c := range [][3]string{
		{"https://a.example", "a.example:50051", "https://a.example:50051"},
		{"http://a.example", "a.example:50051", "http://a.example:50051"},
		{"http://a.example", "a.example:443", "https://a.example:443"},
		{"http://a.example", "dns:///b.example:50051", "https://b.example:50051"},
		{"https://a.example", "localhost:50051", "http://localhost:50051"},
		{"https://localhost:8443", "localhost:8443", "https://localhost:8443"},
		{"http://a.example", "https://a.example:8443/grpc", "https://a.example:8443"},
	} {
		agent, _ := connect(t, c[0], client.Options{})
		if got, err := agent.Locate(core.Interface{URL: c[1], Binding: core.GRPC}); err != nil || got.String() != c[2] {
			t.Errorf("%v gave %v, %v", c, got, err)
		}
	}
}
