package connect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/goccy/go-json/jsontext"
	"github.com/google/uuid"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/client"
)

var sayFull = core.Phrase{
	En: "The capture is full. Save it, then disconnect and connect again for a new one.",
	Zh: "记录已满。请先保存，然后断开并重新连接以开始新的记录。"}

type formArguments struct {
	core.CallForm
	// Interface is an index into the state's.
	Interface int `json:"interface"`
	// Push asks for push notifications to the page's webhook.
	Push bool `json:"push"`
}

// editable is a request as the user edits it. It lacks their own headers, which are added when it is sent.
type editable struct {
	Method string `json:"method"`
	URL    string `json:"url"`
	// Headers has one on each line.
	Headers string `json:"headers"`
	Body    string `json:"body"`
}

func (c *connection) call(in formArguments) (done, error) {
	request, err := c.build(in)
	if err != nil {
		return done{}, err
	}
	return done{}, c.start(request)
}

// draft returns the request that call would send.
func (c *connection) draft(in formArguments) (editable, error) {
	request, err := c.build(in)
	return editableOf(request), err
}

type redraftArguments struct {
	// Exchange is an index into the capture.
	Exchange int `json:"exchange"`
}

// redraft returns an earlier request for editing.
func (c *connection) redraft(in redraftArguments) (editable, error) {
	request, exists := c.traffic.Sent(in.Exchange)
	if !exists {
		return editable{}, fmt.Errorf("the capture has no exchange %d", in.Exchange)
	}
	target, err := url.Parse(request.URL)
	if err != nil {
		return editable{}, err
	}
	given, _ := c.client.HeadersFor(target)
	request.Headers = capture.WithoutHeaders(request.Headers, given)
	return editableOf(request), nil
}

func (c *connection) send(in editable) (done, error) {
	request, err := in.request()
	if err != nil {
		return done{}, err
	}
	return done{}, c.start(request)
}

func (c *connection) stop(done) (done, error) {
	c.stopCalls()
	return done{}, nil
}

func (c *connection) stopCalls() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for stop := range c.calls {
		(*stop)()
	}
}

func (c *connection) build(in formArguments) (core.Request, error) {
	agent, _ := c.agent()
	if in.Interface < 0 || in.Interface >= len(agent.Interfaces) {
		return core.Request{}, fmt.Errorf("the card has no interface %d", in.Interface)
	}
	in.MessageID = uuid.NewString()
	if in.Push {
		hook, err := c.openWebhook()
		if err != nil {
			return core.Request{}, err
		}
		in.Webhook = hook
	}
	params, err := in.Params(c.lang)
	if err != nil {
		return core.Request{}, err
	}
	call := core.Call{Operation: in.Operation, Params: params, Extensions: agent.RequiredExtensions}
	return c.client.NewRequest(agent.Interfaces[in.Interface], call)
}

// start returns as soon as a call is under way, or with the reason why it cannot be made.
func (c *connection) start(request core.Request) error {
	if c.traffic.Full() {
		return errors.New(sayFull.In(c.lang))
	}
	ctx, stop := context.WithCancel(context.Background())
	c.change(func() { c.calls[&stop] = true })
	started := make(chan error, 2)
	go func() {
		defer stop()
		call := client.Call{
			Request: request, Timeout: cmp.Or(c.server.options.Timeout, DefaultTimeout), OpeningOnly: true,
			OnStart: func() { started <- nil },
		}
		reply := c.client.Do(ctx, call)
		c.change(func() {
			delete(c.calls, &stop)
			c.noteReply(reply)
		})
		if reply.Failure != nil {
			started <- reply.Failure
		}
	}()
	return <-started
}

func (c *connection) noteReply(reply *client.Reply) {
	answer := reply.Body
	if len(reply.Events) > 0 {
		answer = reply.Events[0]
	}
	if id := core.ReplyContext(answer); id != "" && !slices.Contains(c.replyContexts, id) {
		c.replyContexts = append(c.replyContexts, id)
	}
}

func editableOf(request core.Request) editable {
	lines := make([]string, len(request.Headers))
	for i, header := range request.Headers {
		lines[i] = header.Name + ": " + header.Value
	}
	return editable{Method: request.Method, URL: request.URL, Headers: strings.Join(lines, "\n"), Body: indented(request.Body)}
}

func (e editable) request() (core.Request, error) {
	headers, err := namedServer{Headers: e.Headers}.headers()
	request := core.Request{Method: strings.ToUpper(strings.TrimSpace(e.Method)), URL: strings.TrimSpace(e.URL), Headers: headers, Body: []byte(e.Body)}
	if target, err := url.Parse(request.URL); err == nil && strings.HasPrefix(target.Path, core.GRPCService) {
		request.Binding = core.GRPC
	}
	return request, err
}

// indented lays JSON out over lines with every value spelt as it was, and leaves other text alone.
func indented(text []byte) string {
	laidOut, err := jsontext.AppendFormat(nil, text, jsontext.WithIndent("  "), jsontext.AllowDuplicateNames(true), jsontext.PreserveRawStrings(true))
	if err != nil {
		return string(text)
	}
	return string(laidOut)
}
