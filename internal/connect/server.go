// Package connect is the served page's way to an agent: it makes the calls, and hands back the capture.
package connect

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"sync"
	"time"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
)

const (
	// Path is where the page finds the operations.
	Path = "/connect/"
	// TokenParameter gives the page its token, and tokenHeader brings it back. A cookie would also go
	// to every other port of this machine, an agent's among them.
	TokenParameter = "connect"
	tokenHeader    = "Playground-Token"

	// DefaultTimeout allows for an agent that thinks for long; the page can stop a call sooner.
	DefaultTimeout = 5 * time.Minute
)

// Options set up a server.
type Options struct {
	Version string
	// Agent is an address to connect to when the page opens, or "". Headers and Allow are for it alone.
	Agent   string
	Headers []core.Header
	Allow   []string
	// Timeout limits each call.
	Timeout time.Duration
}

// Server answers the page of one run of the program.
type Server struct {
	// Token is what the page must show.
	Token string

	options    Options
	operations *http.ServeMux

	mutex sync.Mutex
	// connection is nil until the user names an agent.
	connection *connection
	// revision counts the changes outside the capture, and changed is closed at the next.
	revision int
	changed  chan struct{}
}

// New returns a server that makes calls for the page. It contacts nothing until the page asks.
func New(options Options) (*Server, error) {
	s := newServer(options)
	if options.Agent != "" {
		if _, err := client.New(options.Agent, client.Options{Allow: options.Allow}); err != nil {
			return nil, err
		}
	}
	s.operations.Handle("POST "+Path+"open", operation(s.open))
	s.operations.Handle("POST "+Path+"close", operation(s.close))
	s.operations.Handle("POST "+Path+"allow", operation(onConnection(s, (*connection).allow)))
	s.operations.Handle("POST "+Path+"call", operation(onConnection(s, (*connection).call)))
	s.operations.Handle("POST "+Path+"draft", operation(onConnection(s, (*connection).draft)))
	s.operations.Handle("POST "+Path+"redraft", operation(onConnection(s, (*connection).redraft)))
	s.operations.Handle("POST "+Path+"send", operation(onConnection(s, (*connection).send)))
	s.operations.Handle("POST "+Path+"stop", operation(onConnection(s, (*connection).stop)))
	return s, nil
}

// Watch returns a server that only shows the page a recorder's capture.
func Watch(traffic *capture.Capture, agentURL, recorderURL string) *Server {
	s := newServer(Options{})
	s.connection = &connection{server: s, traffic: traffic, address: agentURL, recorderURL: recorderURL, id: rand.Text()}
	return s
}

func newServer(options Options) *Server {
	s := &Server{Token: rand.Text(), options: options, operations: http.NewServeMux(), changed: make(chan struct{})}
	s.operations.Handle("POST "+Path+"state", operationWriting(s.state, state.writeAnswer))
	return s
}

// Close ends the connection, with its calls and its webhook.
func (s *Server) Close() { s.replaceConnection(nil) }

// ServeHTTP answers only the playground's own page.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// An agent's text leaves only as JSON strings in answer to a POST, and even so may never run as a page.
	w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	origin := r.Header.Get("Origin")
	fromOwnPage := listen.IsLocalRequest(r) && (origin == "" || origin == "http://"+r.Host)
	if !fromOwnPage || subtle.ConstantTimeCompare([]byte(r.Header.Get(tokenHeader)), []byte(s.Token)) != 1 {
		http.Error(w, "Open the address that a2a-playground printed when it started.", http.StatusForbidden)
		return
	}
	s.operations.ServeHTTP(w, r)
}

// done is the argument or the result of an operation that has none.
type done struct{}

// mostRequestBytes leaves room for attachments that fill a call, in base64.
const mostRequestBytes = 2 * client.MaxAnswer

// operation serves a function as JSON. Its error is shown to the user.
func operation[In, Out any](run func(context.Context, In) (Out, error)) http.HandlerFunc {
	return operationWriting(run, func(out Out, w http.ResponseWriter) error {
		w.Header().Set("Content-Type", "application/json")
		return json.NewEncoder(w).Encode(out)
	})
}

func operationWriting[In, Out any](run func(context.Context, In) (Out, error), write func(Out, http.ResponseWriter) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in In
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostRequestBytes)).Decode(&in); err != nil {
			http.Error(w, "The request is too large, or is not JSON.", http.StatusBadRequest)
			return
		}
		out, err := run(r.Context(), in)
		if err != nil {
			http.Error(w, err.Error(), http.StatusUnprocessableEntity)
			return
		}
		_ = write(out, w) // It fails only if the page has gone.
	}
}

// touch wakes the pages that wait for a change.
func (s *Server) touch() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.revision++
	close(s.changed)
	s.changed = make(chan struct{})
}
