package record

import (
	"bytes"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/listen"
)

var (
	sayUnrelated = core.Phrase{
		En: "%s /%s is not A2A; it is passed on, and not recorded",
		Zh: "%s /%s 不是 A2A 请求；已转发，但未记录"}
	sayLargeRequest = core.Phrase{
		En: "a request of more than %d MB was passed on, and not recorded",
		Zh: "有一个请求超过 %d MB；已转发，但未记录"}
)

// silent keeps ReverseProxy from logging errors, which quote URLs and so credentials.
var silent = log.New(io.Discard, "", 0)

// proxy stands in front of one server.
type proxy struct {
	*Recorder
	target  *url.URL
	address *net.TCPAddr
	server  *http.Server
	// interfacePaths holds the paths that a card has named on this server.
	interfacePaths sync.Map
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, in *http.Request) {
	if p.loopbackOnly && !listen.IsLocalRequest(in) {
		http.Error(w, "The recorder serves only programs and pages on this machine.", http.StatusForbidden)
		return
	}
	c := &call{proxy: p, in: in, out: in.Clone(in.Context())}
	c.out.URL.Scheme, c.out.URL.Host = p.target.Scheme, p.target.Host
	p.addUserHeaders(c.out.Header)
	if err := c.begin(); err != nil {
		http.Error(w, "The request's body could not be read.", http.StatusBadRequest)
		return
	}
	transport := p.transport
	if isGRPC(in.Header) && p.target.Scheme == "http" {
		transport = p.plainGRPC
	}
	// net/http would add these where the agent sent none.
	w.Header()["Content-Type"], w.Header()["Date"] = nil, nil
	forwarder := httputil.ReverseProxy{
		Rewrite: keepAsSent, Transport: transport, ModifyResponse: c.respond, ErrorHandler: c.fail, ErrorLog: silent,
	}
	forwarder.ServeHTTP(w, c.out)
}

func (p *proxy) addUserHeaders(header http.Header) {
	given, _ := p.Agent.HeadersFor(p.target)
	for _, h := range given {
		header.Del(h.Name)
	}
	for _, h := range given {
		if h.Value != "" {
			header.Add(h.Name, h.Value)
		}
	}
}

// keepAsSent puts back what ReverseProxy cleans away, and names the agent as the host.
func keepAsSent(r *httputil.ProxyRequest) {
	r.Out.Host = r.In.Header.Get("Host")
	r.Out.URL.RawQuery = r.In.URL.RawQuery
	for name, values := range r.In.Header {
		if name == "Forwarded" || strings.HasPrefix(name, "X-Forwarded-") {
			r.Out.Header[name] = values
		}
	}
}

// call is one request on its way through.
type call struct {
	*proxy
	in, out *http.Request
	purpose core.Purpose
	// exchange is nil for a request that is not recorded.
	exchange *queuedExchange
}

// begin reads the request, and records it if it is A2A's.
func (c *call) begin() error {
	// Another gRPC service may stream its requests, so they cannot be read first.
	if isGRPC(c.in.Header) && !strings.HasPrefix(c.in.URL.Path, core.GRPCService) {
		c.noteUnrelated()
		return nil
	}
	request := core.Request{Method: c.in.Method, URL: c.out.URL.String(), Headers: capture.Headers(c.out.Header), Time: time.Now()}
	body, whole, err := peek(&c.out.Body)
	if err != nil {
		return err
	}
	if !whole {
		c.notice(sayLargeRequest, client.MaxAnswer>>20)
		return nil
	}
	request.Body = decodeWhole(c.in.Header.Get("Content-Encoding"), body)
	if isGRPC(c.in.Header) {
		request = showGRPCRequest(request, c.in)
	}
	c.purpose = c.purposeOf(request)
	if c.purpose == core.Unrelated {
		c.noteUnrelated()
	} else {
		c.exchange = c.queue.begin(c.Capture, request)
	}
	return nil
}

// noteUnrelated names only the start of the path, since the rest may be a secret or differ each time.
func (c *call) noteUnrelated() {
	first, _, _ := strings.Cut(strings.TrimPrefix(c.in.URL.Path, "/"), "/")
	c.notice(sayUnrelated, c.in.Method, first)
}

// purposeOf also counts a request that shows no sign of A2A but goes to one of the agent's own addresses.
func (c *call) purposeOf(request core.Request) core.Purpose {
	path := strings.TrimSuffix(c.in.URL.Path, "/")
	isNamed := path == strings.TrimSuffix(c.Agent.Address.Path, "/")
	if isNamed && request.Method == http.MethodGet && strings.HasSuffix(path, ".json") {
		return core.ForCard
	}
	_, isInterface := c.interfacePaths.Load(path)
	purpose := core.PurposeOf(request)
	if purpose == core.Unrelated && request.Method == http.MethodPost && (isNamed || isInterface) {
		return core.ForOperation
	}
	return purpose
}

// peek reads a body up to the limit, and leaves one in its place that starts from the beginning.
func peek(body *io.ReadCloser) (start []byte, whole bool, err error) {
	original := *body
	start, err = io.ReadAll(io.LimitReader(original, client.MaxAnswer+1))
	whole = len(start) <= client.MaxAnswer
	var replay io.Reader = bytes.NewReader(start)
	// The server closes a request's body when the answer begins. A read after that, even one that
	// only looks for the end, makes the transport drop the connection in the middle of the answer.
	if !whole || err != nil {
		replay = io.MultiReader(replay, original)
	}
	*body = struct {
		io.Reader
		io.Closer
	}{replay, original}
	return start, whole, err
}

func (p *proxy) rememberInterface(path string) {
	p.interfacePaths.Store(strings.TrimSuffix(path, "/"), true)
}
