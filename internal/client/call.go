package client

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/capture"
	"github.com/a2aplayground/a2a-playground/internal/sse"
)

// Call is a request, from NewRequest or made by hand, and how to make it.
type Call struct {
	core.Request
	// Anonymous leaves out the user's headers, apart from the protocol's own.
	Anonymous bool
	// Timeout replaces the client's for this call.
	Timeout time.Duration
	// ExtraProtobuf follows a gRPC request's encoded message: an unknown field, or bytes that spoil it.
	ExtraProtobuf []byte
	// OnStart is called when the request has proved usable and is in the capture.
	OnStart func()
	// OnEvent gets each event's data as it arrives, and stops the call by returning false.
	OnEvent func(data []byte) bool
	// OpeningOnly leaves a stream to the capture alone, once its first event is in the reply.
	OpeningOnly bool
}

// Reply is what came of a call. Unlike the capture, it is not masked.
type Reply struct {
	// Request is as it was sent, with the user's headers.
	Request core.Request
	// Response has the status 0 if none came. A gRPC status is shown as HTTP+JSON would have it.
	core.Response
	// Body is the whole body, also of a stream, and Events holds the data of each of a stream's events.
	Body   []byte
	Events [][]byte
	Ended  time.Time
	// Failure is nil if the answer came whole, whatever its status.
	Failure *Failure
	// Index is the exchange's place in the capture, or -1 if the request was unusable.
	Index int
}

// Do makes a call and returns when it has ended. It follows no redirect.
func (c *Client) Do(ctx context.Context, call Call) *Reply {
	return c.send(ctx, call, c.options.Capture)
}

// send keeps nothing if into is nil.
func (c *Client) send(ctx context.Context, call Call, into *capture.Capture) *Reply {
	call.Timeout = cmp.Or(call.Timeout, c.options.Timeout)
	r := &receiver{call: call, reply: &Reply{Request: call.Request, Index: -1}}
	target, err := url.Parse(call.URL)
	if err != nil || !IsURL(call.URL) {
		return r.refuse(errAddress)
	}
	headers, allowed := c.HeadersFor(target)
	request := call.withHeaders(headers)
	prepare := c.prepareHTTP
	if call.Binding == core.GRPC {
		prepare = c.prepareGRPC
	}
	transfer, err := prepare(target, request, r)
	if err != nil {
		return r.refuse(err)
	}

	r.begin(request, into)
	if call.OnStart != nil {
		call.OnStart()
	}
	if !allowed {
		return r.end(c.elsewhere(target))
	}
	ctx, r.cancel = context.WithCancelCause(ctx)
	defer r.cancel(nil)
	timer := time.AfterFunc(call.Timeout, func() { r.cancel(errTimeout) })
	defer timer.Stop()
	if err := transfer(ctx); err != nil {
		return r.end(r.explain(ctx, err, target.Host, c.options.Lang))
	}
	return r.end(nil)
}

// transfer sends a request and hands its answer to a receiver.
type transfer func(context.Context) error

// withHeaders adds the user's headers, which replace the request's own. A request that is bad on
// purpose keeps its own, and its lack of the protocol's.
func (call Call) withHeaders(given []core.Header) core.Request {
	request := call.Request
	given = slices.DeleteFunc(slices.Clone(given), func(header core.Header) bool {
		if isProtocolHeader(header.Name) {
			return call.Deliberate && !strings.Contains(strings.ToLower(header.Name), "extensions")
		}
		return call.Anonymous
	})
	own := capture.WithoutHeaders(request.Headers, given)
	// As in curl, a header without a value only takes the request's own away.
	request.Headers = append(own, slices.DeleteFunc(given, func(header core.Header) bool { return header.Value == "" })...)
	return request
}

func isProtocolHeader(name string) bool {
	return slices.Contains([]string{"a2a-version", "a2a-extensions", "x-a2a-extensions", "accept", "content-type"}, strings.ToLower(name))
}

// receiver passes an answer to the reply, the capture and the caller as it arrives.
type receiver struct {
	call   Call
	reply  *Reply
	cancel context.CancelCauseFunc
	// exchange is nil for a call that is not captured, and events for an answer that is no stream.
	exchange *capture.Exchange
	events   *sse.Splitter
	received int
}

func (r *receiver) refuse(err error) *Reply {
	r.reply.Failure = &Failure{Kind: Unusable, Text: err.Error()}
	return r.reply
}

func (r *receiver) begin(request core.Request, into *capture.Capture) {
	request.Time = time.Now()
	r.reply.Request = request
	if into != nil {
		r.exchange = into.Begin(request)
		r.reply.Index = r.exchange.Index
	}
}

func (r *receiver) Respond(response core.Response) {
	r.reply.Response = response
	if sse.IsStream(capture.HeaderValue(response.Headers, "Content-Type")) {
		r.events = new(sse.Splitter)
	}
	if r.exchange != nil {
		r.exchange.Respond(response)
	}
}

func (r *receiver) Write(chunk []byte, at time.Time) {
	if room := MaxAnswer - r.received; len(chunk) > room {
		chunk = chunk[:room]
		r.cancel(errTooLarge)
	}
	r.received += len(chunk)
	if r.exchange != nil {
		r.exchange.Write(chunk, at)
	}
	if r.call.OpeningOnly && len(r.reply.Events) > 0 {
		return
	}
	r.reply.Body = append(r.reply.Body, chunk...)
	if r.events == nil {
		return
	}
	for _, event := range r.events.Write(chunk) {
		data := sse.Data(event)
		r.reply.Events = append(r.reply.Events, data)
		if r.call.OnEvent != nil && !r.call.OnEvent(data) {
			r.call.OnEvent = nil
			r.cancel(context.Canceled)
		}
	}
}

func (r *receiver) end(failure *Failure) *Reply {
	r.reply.Ended, r.reply.Failure = time.Now(), failure
	if r.exchange != nil {
		r.reply.endExchange(r.exchange)
	}
	return r.reply
}

func (reply *Reply) endExchange(exchange *capture.Exchange) {
	switch {
	case reply.Failure == nil:
		exchange.End(reply.Ended, "")
	case reply.Failure.Kind == Stopped:
		exchange.Stop(reply.Ended)
	default:
		exchange.End(reply.Ended, reply.Failure.Text)
	}
}
