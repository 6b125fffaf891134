// Package record is a reverse proxy in front of an agent, which captures the A2A traffic that passes.
package record

import (
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
)

// Options set up a recorder.
type Options struct {
	// Agent names the servers that may be contacted, and the headers for each.
	Agent   *client.Client
	Capture *capture.Capture
	// Timeout is how long to wait for the head of an answer; 0 is for ever.
	Timeout time.Duration
	Lang    core.Lang
	// Notice gets what the user should know and is no finding, each text once.
	Notice func(text string)
}

// Recorder has a port for each of the agent's servers, so that paths pass unchanged.
type Recorder struct {
	Options
	main         *proxy
	loopbackOnly bool
	queue        *queue
	// plainGRPC speaks HTTP/2 without TLS, and transport everything else.
	transport, plainGRPC *http.Transport

	mutex   sync.Mutex
	proxies []*proxy
	noticed map[string]bool
}

// mostIdleConnections lets many streams that end at once keep their connections.
const mostIdleConnections = 256

// Start serves on a listener until Close.
func Start(listener net.Listener, options Options) (*Recorder, error) {
	r := &Recorder{Options: options, loopbackOnly: listen.IsLoopback(listener), noticed: map[string]bool{}}
	if headers, _ := options.Agent.HeadersFor(options.Agent.Address); len(headers) > 0 && !r.loopbackOnly {
		return nil, errors.New("on this address anyone on the network could use your credentials; listen on 127.0.0.1, or let your client send them")
	}
	if own, _ := url.Parse("http://" + listener.Addr().String()); client.SameServer(own, options.Agent.Address) {
		return nil, errors.New("the agent's address is the recorder's own; name the agent, or choose another port with --addr")
	}
	r.transport = http.DefaultTransport.(*http.Transport).Clone()
	r.transport.DisableCompression = true
	r.transport.ResponseHeaderTimeout = options.Timeout
	r.transport.MaxIdleConns, r.transport.MaxIdleConnsPerHost = mostIdleConnections, mostIdleConnections
	r.plainGRPC = r.transport.Clone()
	r.plainGRPC.Protocols = new(http.Protocols)
	r.plainGRPC.Protocols.SetUnencryptedHTTP2(true)

	r.queue = newQueue()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.main = r.addProxy(listener, options.Agent.Address)
	return r, nil
}

// URL is what a client is given in place of the agent's address.
func (r *Recorder) URL() string {
	return "http://" + r.main.address.String() + r.Agent.Address.EscapedPath()
}

// Close breaks off every call, and returns when the capture holds all that has passed.
func (r *Recorder) Close() {
	r.mutex.Lock()
	for _, p := range r.proxies {
		_ = p.server.Close() // Only closing the listener can fail, and it is closed all the same.
	}
	r.mutex.Unlock()
	r.queue.close()
	r.Capture.StopAll(time.Now())
	r.transport.CloseIdleConnections()
	r.plainGRPC.CloseIdleConnections()
}

func (r *Recorder) addProxy(listener net.Listener, target *url.URL) *proxy {
	p := &proxy{Recorder: r, target: &url.URL{Scheme: target.Scheme, Host: target.Host}, address: listener.Addr().(*net.TCPAddr)}
	p.server = listen.Serve(listener, p)
	r.proxies = append(r.proxies, p)
	return p
}

// proxyFor returns the proxy in front of a server, and starts one if need be. It returns nil for a
// server that may not be contacted.
func (r *Recorder) proxyFor(target *url.URL) *proxy {
	if _, allowed := r.Agent.HeadersFor(target); !allowed {
		return nil
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, p := range r.proxies {
		if p.target.Scheme == target.Scheme && client.SameServer(p.target, target) {
			return p
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: r.main.address.IP})
	if err != nil {
		return nil
	}
	return r.addProxy(listener, target)
}

// notice says something once, in its place among the findings.
func (r *Recorder) notice(phrase core.Phrase, args ...any) {
	text := phrase.In(r.Lang, args...)
	r.queue.add(func() {
		if !r.noticed[text] {
			r.noticed[text] = true
			r.Notice(text)
		}
	})
}
