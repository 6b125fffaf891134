package probe_test

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-json"
	"github.com/google/uuid"

	"github.com/a2aplayground/a2a-playground/core"
	played "github.com/a2aplayground/a2a-playground/core/mock"
	checks "github.com/a2aplayground/a2a-playground/core/probe"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/mock"
	"github.com/a2aplayground/a2a-playground/internal/probe"
)

const (
	streams = `"capabilities": {"streaming": true}`
	plain   = `"capabilities": {}`
	guarded = `"capabilities": {"streaming": true, "extendedAgentCard": true, "extensions": [{"uri": "https://example.com/ext/v1", "required": true}]},
		"securitySchemes": {"token": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}}, "securityRequirements": [{"schemes": {"token": {"list": []}}}]`

	asks = `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_INPUT_REQUIRED",
		"message": {"messageId": "M-1", "role": "ROLE_AGENT", "parts": [{"text": "Which order?"}]}}}`
	replies = `{"message": {"messageId": "M-1", "contextId": "C-1", "role": "ROLE_AGENT", "parts": [{"text": "Hello."}]}}`
)

// agent is the mock, behind whatever a test puts in front of it.
type agent struct {
	// card holds the members that differ among the tests' cards.
	card, run string
	front     []layer
	timeout   time.Duration
}

type layer func(next http.Handler) http.Handler

func (a agent) with(more ...layer) agent {
	a.front = append(a.front[:len(a.front):len(a.front)], more...)
	return a
}

func (a agent) start(t *testing.T) string {
	card := `{"name": "Test", "description": "For tests.", "version": "1", "defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"],
		"skills": [{"id": "s", "name": "S", "description": "S.", "tags": ["s"]}], ` + cmp.Or(a.card, streams)
	if !strings.Contains(card, `"url"`) {
		card += `, "supportedInterfaces": [{"url": "https://agent.example/rpc", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}]`
	}
	playing, _, err := played.New([]byte(card+"}"), played.Options{NewID: uuid.NewString})
	if err == nil && a.run != "" {
		_, err = playing.Learn([]byte(a.run))
	}
	if err != nil {
		t.Fatal(err)
	}
	var handler http.Handler = mock.Handler{Agent: playing, Capture: capture.New(capture.Options{})}
	for _, wrap := range a.front {
		handler = wrap(handler)
	}
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func (a agent) probe(t *testing.T) (*checks.Report, []byte) {
	return probeAt(t, a.start(t), client.Options{Headers: []core.Header{{Name: "Authorization", Value: "Bearer top-secret-1"}}, Timeout: a.timeout})
}

func probeAt(t *testing.T, url string, options client.Options) (*checks.Report, []byte) {
	options.Capture = capture.New(capture.Options{})
	caller, err := client.New(url, options)
	if err != nil {
		t.Fatal(err)
	}
	defer caller.Close()
	run := probe.Run(t.Context(), caller, options.Capture, checks.Options{})
	har := options.Capture.HAR()
	return run.Judge(har, core.Options{}), har
}

func bodyOf(r *http.Request) []byte {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	return body
}

// when takes over the requests whose path and body match a pattern.
func when(pattern string, handle func(w http.ResponseWriter, r *http.Request, next http.Handler)) layer {
	matches := regexp.MustCompile(pattern).MatchString
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if matches(r.URL.Path + " " + string(bodyOf(r))) {
				handle(w, r, next)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}
}

// reads changes requests before the agent sees them.
func reads(pattern, as string) layer {
	return when(pattern, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Body = io.NopCloser(bytes.NewReader(regexp.MustCompile(pattern).ReplaceAll(bodyOf(r), []byte(as))))
		next.ServeHTTP(w, r)
	})
}

func assumesHeader(name, value string) layer {
	return when("", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Set(name, value)
		next.ServeHTTP(w, r)
	})
}

// writes changes each body or event that answers some requests.
func writes(requests, pattern, as string) layer {
	return when(requests, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(rewriter{w, regexp.MustCompile(pattern), []byte(as)}, r)
	})
}

type rewriter struct {
	http.ResponseWriter
	pattern *regexp.Regexp
	as      []byte
}

func (w rewriter) Write(body []byte) (int, error) {
	return w.ResponseWriter.Write(w.pattern.ReplaceAll(body, w.as))
}

func (w rewriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

type rpcCall struct {
	ID     int
	Method string
	Params struct {
		ID, TaskID    string
		Configuration struct {
			TaskPushNotificationConfig struct {
				URL            string
				Authentication struct{ Credentials string }
			}
		}
	}
}

func callIn(r *http.Request) (call rpcCall) {
	_ = json.Unmarshal(bodyOf(r), &call)
	return call
}

func respond(w http.ResponseWriter, r *http.Request, member string) {
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": %d, %s}`, callIn(r).ID, member)
}

func refuses(requests string, code int) layer {
	return when(requests, func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		respond(w, r, fmt.Sprintf(`"error": {"code": %d, "message": "No"}`, code))
	})
}

// staysOpen keeps the connection of some calls until the client gives up.
func staysOpen(requests string) layer {
	return when(requests, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(w, r)
		if w.Header().Get("Content-Type") == "text/event-stream" {
			<-r.Context().Done()
		}
	})
}

// pushing adds push notifications over JSON-RPC, which the mock lacks, and hides its other interface.
func pushing(sendsCredentials bool) []layer {
	var stored string
	configs := when("PushNotificationConfigs?\",", func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		var call struct{ Params json.RawMessage }
		_ = json.Unmarshal(bodyOf(r), &call)
		switch method := callIn(r).Method; {
		case strings.HasPrefix(method, "Create"):
			stored = string(call.Params)
			respond(w, r, `"result": `+stored)
		case strings.HasPrefix(method, "Get"):
			respond(w, r, `"result": `+stored)
		case strings.HasPrefix(method, "List"):
			respond(w, r, `"result": {"configs": [`+stored+`]}`)
		default:
			stored = ""
			respond(w, r, `"result": {}`)
		}
	})
	const inMessage = `,"configuration":\{"taskPushNotificationConfig.*?\}\}\}`
	delivers := when(inMessage, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		hook, answer := callIn(r).Params.Configuration.TaskPushNotificationConfig, httptest.NewRecorder()
		body := bodyOf(r)
		reads(inMessage, "")(next).ServeHTTP(answer, r)
		r.Body = io.NopCloser(bytes.NewReader(body))
		var response struct{ Result json.RawMessage }
		_ = json.Unmarshal(answer.Body.Bytes(), &response)
		notification, _ := http.NewRequest(http.MethodPost, hook.URL, bytes.NewReader(response.Result))
		notification.Header.Set("Content-Type", "application/a2a+json")
		if sendsCredentials {
			notification.Header.Set("Authorization", "Bearer "+hook.Authentication.Credentials)
		}
		if received, err := http.DefaultClient.Do(notification); err == nil {
			_ = received.Body.Close()
		}
		respond(w, r, `"result": `+string(response.Result))
	})
	return []layer{
		configs, delivers,
		writes("agent-card", `"streaming"`, `"pushNotifications": true, "streaming"`),
		writes("agent-card", `,\s*\{[^{]*HTTP\+JSON[^}]*\}`, ""),
	}
}
