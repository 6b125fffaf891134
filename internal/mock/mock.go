// Package mock serves core's mock agent over HTTP, and captures its traffic.
package mock

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	played "github.com/a2aplayground/a2a-playground/core/mock"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
	"github.com/a2aplayground/a2a-playground/internal/sse"
)

var sayCut = core.Phrase{En: "the mock dropped the connection, as --cut-after asks", Zh: "模拟智能体按 --cut-after 的要求断开了连接"}

// Handler answers for an agent.
type Handler struct {
	Agent   *played.Agent
	Capture *capture.Capture
	// LoopbackOnly keeps out the pages of other web sites, which could read the saved runs.
	LoopbackOnly bool
	Lang         core.Lang
}

func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.LoopbackOnly && !listen.IsLocalRequest(r) {
		http.Error(w, "The mock serves only programs and pages on this machine.", http.StatusForbidden)
		return
	}
	if h.LoopbackOnly && allowLocalPage(w, r) {
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, client.MaxAnswer))
	if err != nil {
		http.Error(w, "The request is larger than 16 MB, or was cut off.", http.StatusRequestEntityTooLarge)
		return
	}
	request := core.Request{Method: r.Method, URL: "http://" + r.Host + r.URL.RequestURI(), Headers: capture.Headers(r.Header), Body: body}
	if !played.Takes(request) {
		http.Error(w, "This is an A2A agent. Its card is at "+core.CardPath, http.StatusNotFound)
		return
	}
	exchange := h.Capture.Begin(request)
	answer := h.Agent.Answer(r.Context(), request)
	if r.Context().Err() != nil {
		exchange.Stop(time.Now())
		return
	}
	h.send(w, r, answer, exchange)
}

// CaptureCard begins the capture with the card as it is served at an origin, so that a client which
// never fetches the card is judged by it too.
func (h Handler) CaptureCard(origin string) {
	request := core.Request{Method: http.MethodGet, URL: origin + core.CardPath}
	exchange, answer := h.Capture.Begin(request), h.Agent.Answer(context.Background(), request)
	exchange.Respond(answer.Response)
	exchange.Write(answer.Body, time.Now())
	exchange.End(time.Now(), "")
}

// allowLocalPage lets a client that runs in a browser on this machine call the mock. It reports
// whether the request only asked for that.
func allowLocalPage(w http.ResponseWriter, r *http.Request) (isPreflight bool) {
	if r.Header.Get("Origin") == "" {
		return false
	}
	w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
	w.Header().Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
	return r.Method == http.MethodOptions
}

// send captures each part before the client has it, so that the client's next call comes after it in the capture too.
func (h Handler) send(w http.ResponseWriter, r *http.Request, answer played.Answer, exchange *capture.Exchange) {
	exchange.Respond(answer.Response)
	for _, header := range answer.Headers {
		w.Header().Add(header.Name, header.Value)
	}
	w.WriteHeader(answer.Status)
	if answer.Events == nil {
		exchange.Write(answer.Body, time.Now())
		exchange.End(time.Now(), "")
		_, _ = w.Write(answer.Body) // A client that has gone needs no answer.
		return
	}
	connection := http.NewResponseController(w)
	_ = connection.Flush() // If the client has gone, the request's context ends.
	for data := range answer.Events {
		if data == nil {
			exchange.End(time.Now(), sayCut.In(h.Lang))
			panic(http.ErrAbortHandler)
		}
		event := sse.Event(data)
		exchange.Write(event, time.Now())
		_, _ = w.Write(event) // As above.
		_ = connection.Flush()
	}
	if r.Context().Err() != nil {
		exchange.Stop(time.Now())
	}
	exchange.End(time.Now(), "")
}
