// Package client calls an agent on any binding and puts every exchange into a capture. It judges nothing.
package client

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
)

const (
	// DefaultTimeout is how long a call may take, to the end of its answer.
	DefaultTimeout = 10 * time.Second
	// MaxAnswer is the size in bytes at which a body or a stream is cut off.
	MaxAnswer = 16 << 20
)

// Options set up a client.
type Options struct {
	// Headers go to the agent's own server and nowhere else.
	Headers []core.Header
	// Allow lists further servers that may be contacted.
	Allow   []string
	Timeout time.Duration
	// Lang is the language in which failures are explained.
	Lang    core.Lang
	Capture *capture.Capture
}

// Client calls one agent. It may be used concurrently.
type Client struct {
	// Address is the one that the user named, without a user and password.
	Address *url.URL

	options   Options
	transport *http.Transport
	lastID    atomic.Int64

	mutex sync.Mutex
	// servers are those that the user named, the agent's own first.
	servers []server
}

type server struct {
	address *url.URL
	headers []core.Header
}

// New returns a client for an address, and contacts nothing yet.
func New(address string, options Options) (*Client, error) {
	if options.Capture == nil {
		options.Capture = capture.New(capture.Options{})
	}
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	c := &Client{options: options, transport: http.DefaultTransport.(*http.Transport).Clone()}
	// The call's own time limit is the one that counts.
	c.transport.TLSHandshakeTimeout = 0
	if err := c.Allow(address, options.Headers); err != nil {
		return nil, err
	}
	c.Address = c.servers[0].address
	for _, other := range options.Allow {
		if err := c.Allow(other, nil); err != nil {
			return nil, fmt.Errorf("--allow: %w", err)
		}
	}
	return c, nil
}

// Close drops the connections that are kept for further calls.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Allow takes the user's word that a server may be contacted, with these headers and no others.
func (c *Client) Allow(address string, headers []core.Header) error {
	parsed, err := c.parse(address)
	if err != nil {
		return err
	}
	if parsed.User != nil {
		headers = append(slices.Clone(headers), basicCredentials(parsed.User))
		parsed.User = nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	// Naming a server again replaces its headers.
	known := slices.IndexFunc(c.servers, func(other server) bool { return Origin(other.address) == Origin(parsed) })
	if known < 0 {
		c.servers = append(c.servers, server{parsed, headers})
	} else {
		c.servers[known].headers = headers
	}
	return nil
}

// HeadersFor returns the headers that the user gave for a URL's server, and whether it may be contacted.
func (c *Client) HeadersFor(target *url.URL) (headers []core.Header, allowed bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, known := range c.servers {
		if SameServer(known.address, target) {
			return known.headers, true
		}
	}
	return nil, false
}

// parse is ParseAddress that takes a missing scheme from the servers that the user has named.
func (c *Client) parse(address string) (*url.URL, error) {
	parsed, err := ParseAddress(address)
	if err != nil || IsURL(strings.TrimSpace(address)) || parsed.Port() == "" || parsed.Port() == "443" {
		return parsed, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, known := range c.servers {
		if HostPort(known.address) == HostPort(parsed) {
			parsed.Scheme = known.address.Scheme
			break
		}
		if known.address.Scheme == "http" && strings.EqualFold(known.address.Hostname(), parsed.Hostname()) {
			parsed.Scheme = "http"
		}
	}
	return parsed, nil
}

// Usable returns nil if an interface can be called. The error is a *Failure that says why not.
func (c *Client) Usable(to core.Interface) error {
	if !to.Callable() {
		return &Failure{Kind: Unusable, Text: sayNotCallable.In(c.options.Lang, to.Binding, to.Version)}
	}
	target, err := c.Locate(to)
	if err != nil {
		return &Failure{Kind: Unusable, Text: sayNoURL.In(c.options.Lang, to.URL)}
	}
	if _, allowed := c.HeadersFor(target); !allowed {
		return c.elsewhere(target)
	}
	return nil
}

// Choose returns the first of an agent's interfaces that can be called.
func (c *Client) Choose(agent core.Agent) (core.Interface, error) {
	var reasons []error
	for _, candidate := range agent.Interfaces {
		err := c.Usable(candidate)
		if err == nil {
			return candidate, nil
		}
		reasons = append(reasons, err)
	}
	return core.Interface{}, cmp.Or(errors.Join(reasons...), errors.New(sayNoInterface.In(c.options.Lang)))
}

// NewRequest is core.NewRequest with a fresh JSON-RPC id, and with a URL that Do can call.
func (c *Client) NewRequest(to core.Interface, call core.Call) (core.Request, error) {
	target, err := c.Locate(to)
	if err != nil {
		return core.Request{}, fmt.Errorf("%w: %s", core.ErrNotExpressible, sayNoURL.In(c.options.Lang, to.URL))
	}
	// A card's own user and password are not the user's to send.
	target.User = nil
	to.URL = target.String()
	call.ID = int(c.lastID.Add(1))
	return core.NewRequest(to, call)
}
