// Package webhook receives push notifications into a capture, on a loopback port of its own.
package webhook

import (
	"crypto/rand"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
)

// Receiver is a webhook that is listening.
type Receiver struct {
	url     string
	server  *http.Server
	traffic *capture.Capture

	mutex   sync.Mutex
	entries []int
}

// Open starts a webhook.
func Open(traffic *capture.Capture) (*Receiver, error) {
	listener, err := listen.On(listen.AnyLoopbackPort)
	if err != nil {
		return nil, err
	}
	// The secret is in the path, since an agent that forgets its credentials should be shown doing so.
	path := "/push/" + rand.Text()
	hook := &Receiver{url: "http://" + listener.Addr().String() + path, traffic: traffic}
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+path, hook.receive)
	hook.server = listen.Serve(listener, mux)
	return hook, nil
}

// URL is what an agent is given.
func (hook *Receiver) URL() string { return hook.url }

// Entries returns the places in the capture of the notifications so far.
func (hook *Receiver) Entries() []int {
	hook.mutex.Lock()
	defer hook.mutex.Unlock()
	return slices.Clone(hook.entries)
}

// Close stops listening.
func (hook *Receiver) Close() { _ = hook.server.Close() } // The port is closed even if this fails.

func (hook *Receiver) receive(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, client.MaxAnswer))
	if err != nil {
		http.Error(w, "The notification is too large, or was cut off.", http.StatusRequestEntityTooLarge)
		return
	}
	hook.mutex.Lock()
	defer hook.mutex.Unlock()
	exchange := hook.traffic.Begin(core.Request{Method: r.Method, URL: hook.url, Headers: capture.Headers(r.Header), Body: body})
	exchange.Respond(core.Response{Status: http.StatusNoContent})
	exchange.End(time.Now(), "")
	hook.entries = append(hook.entries, exchange.Index)
	w.WriteHeader(http.StatusNoContent)
}
