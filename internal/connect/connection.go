package connect

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
	"github.com/a2aplayground/a2a-playground/internal/webhook"
)

var errNotConnected = errors.New("no agent is connected")

// connection is one agent with its capture. A recorder's has no client.
type connection struct {
	server *Server
	// id tells the page that a capture is a new one.
	id          string
	address     string
	recorderURL string
	traffic     *capture.Capture
	client      *client.Client
	// session follows the tasks event by event, so that no change has to read the whole capture.
	session *core.Session
	lang    core.Lang

	mutex sync.Mutex
	// card is nil while there is none, and cardFailure then says why.
	card        *client.Card
	cardFailure error
	// calls holds the way to stop each call that is under way.
	calls map[*context.CancelFunc]bool
	// receiver is nil until push notifications are first asked for.
	receiver  *webhook.Receiver
	pushToken string
	// replyContexts are those in which the agent answered without a task.
	replyContexts []string
}

// namedServer is one that may be contacted.
type namedServer struct {
	Address string `json:"address"`
	// Headers has one on each line.
	Headers string `json:"headers"`
}

func (n namedServer) headers() ([]core.Header, error) {
	return client.ParseHeaders(strings.FieldsFunc(strings.TrimSpace(n.Headers), func(r rune) bool { return r == '\n' || r == '\r' }))
}

type openArguments struct {
	namedServer
	Lang core.Lang `json:"lang"`
}

// open fetches an agent's card. Naming the same agent again keeps the capture.
func (s *Server) open(ctx context.Context, in openArguments) (done, error) {
	headers, err := in.headers()
	if err != nil {
		return done{}, err
	}
	address, allow := in.Address, []string(nil)
	if s.options.Agent != "" && shownAddress(address) == shownAddress(s.options.Agent) {
		address, allow = s.options.Agent, s.options.Allow
		headers = append(capture.WithoutHeaders(s.options.Headers, headers), headers...)
	}

	c := s.current()
	if c != nil && c.address == shownAddress(address) {
		err = c.client.Allow(address, headers)
	} else {
		c, err = s.connect(address, client.Options{Headers: headers, Allow: allow, Lang: in.Lang})
	}
	if err != nil {
		return done{}, err
	}
	c.fetchCard(ctx)
	return done{}, nil
}

func (s *Server) connect(address string, options client.Options) (*connection, error) {
	session, err := core.NewSession(core.Options{})
	if err != nil {
		return nil, err
	}
	options.Capture = capture.New(capture.Options{Version: s.options.Version, Session: session})
	options.Timeout = min(client.DefaultTimeout, cmp.Or(s.options.Timeout, DefaultTimeout))
	agent, err := client.New(address, options)
	if err != nil {
		return nil, err
	}
	c := &connection{
		server: s, id: rand.Text(), address: shownAddress(address), traffic: options.Capture, client: agent, lang: options.Lang,
		session: session, calls: map[*context.CancelFunc]bool{},
	}
	s.replaceConnection(c)
	return c, nil
}

func (s *Server) close(context.Context, done) (done, error) {
	s.Close()
	return done{}, nil
}

func (s *Server) current() *connection {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.connection
}

func (s *Server) replaceConnection(next *connection) {
	s.mutex.Lock()
	previous := s.connection
	s.connection = next
	s.mutex.Unlock()
	if previous != nil && previous.client != nil {
		previous.end()
	}
	s.touch()
}

// onConnection makes an operation of a connection's method.
func onConnection[In, Out any](s *Server, run func(*connection, In) (Out, error)) func(context.Context, In) (Out, error) {
	return func(_ context.Context, in In) (Out, error) {
		c := s.current()
		if c == nil {
			var none Out
			return none, errNotConnected
		}
		return run(c, in)
	}
}

// shownAddress is an address without the parts that may hold a credential, or "" if it is none.
func shownAddress(address string) string {
	parsed, err := client.ParseAddress(address)
	if err != nil {
		return ""
	}
	return client.Shown(parsed)
}

func (c *connection) fetchCard(ctx context.Context) {
	card, err := c.client.Card(ctx)
	c.change(func() { c.card, c.cardFailure = card, err })
}

// change runs an update of the connection's own members, and tells the page.
func (c *connection) change(update func()) {
	c.mutex.Lock()
	update()
	c.mutex.Unlock()
	c.server.touch()
}

// allow takes the user's word for another server, and tries again for a card that lay there.
func (c *connection) allow(in namedServer) (done, error) {
	headers, err := in.headers()
	if err != nil {
		return done{}, err
	}
	if err := c.client.Allow(in.Address, headers); err != nil {
		return done{}, err
	}
	if _, hasCard := c.agent(); !hasCard {
		c.fetchCard(context.Background())
	}
	c.server.touch()
	return done{}, nil
}

func (c *connection) agent() (agent core.Agent, hasCard bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.card == nil {
		return core.Agent{}, false
	}
	return c.card.Agent, true
}

func (c *connection) end() {
	c.stopCalls()
	c.client.Close()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.receiver != nil {
		c.receiver.Close()
	}
}

// openWebhook starts the connection's webhook the first time that it is needed.
func (c *connection) openWebhook() (*core.Webhook, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.receiver == nil {
		receiver, err := webhook.Open(c.traffic)
		if err != nil {
			return nil, err
		}
		c.receiver, c.pushToken = receiver, rand.Text()
	}
	return &core.Webhook{URL: c.receiver.URL(), Token: c.pushToken}, nil
}
