package connect

import (
	"crypto/rand"
	"io"
	"net/http"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
)

// webhook receives push notifications. It has a port of its own, so an agent never reaches the page's.
type webhook struct {
	core.Webhook
	server  *http.Server
	traffic *capture.Capture
}

// openWebhook starts the connection's webhook the first time that it is needed.
func (c *connection) openWebhook() (*webhook, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.webhook != nil {
		return c.webhook, nil
	}
	listener, err := listen.On(listen.AnyLoopbackPort)
	if err != nil {
		return nil, err
	}
	// The secret is in the path, since an agent that forgets the token should be shown doing so.
	path := "/push/" + rand.Text()
	c.webhook = &webhook{Webhook: core.Webhook{URL: "http://" + listener.Addr().String() + path, Token: rand.Text()}, traffic: c.traffic}
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+path, c.webhook.receive)
	c.webhook.server = listen.Serve(listener, mux)
	return c.webhook, nil
}

func (hook *webhook) receive(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, client.MaxAnswer))
	if err != nil {
		http.Error(w, "The notification is too large, or was cut off.", http.StatusRequestEntityTooLarge)
		return
	}
	exchange := hook.traffic.Begin(core.Request{Method: r.Method, URL: hook.URL, Headers: capture.Headers(r.Header), Body: body})
	exchange.Respond(core.Response{Status: http.StatusNoContent})
	exchange.End(time.Now(), "")
	w.WriteHeader(http.StatusNoContent)
}

func (hook *webhook) close() { _ = hook.server.Close() } // The port is closed even if this fails.
