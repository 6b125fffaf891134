package traffic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// pairing is what the reader knows of the exchanges that are open. It is the one place that says
// which request an answer belongs to.
type pairing struct {
	// current is the exchange of the latest HTTP head, until something else follows it.
	current *Exchange
	// calls holds the JSON-RPC requests that may still be answered, by id, and latest is the last one.
	calls  map[string]*Exchange
	latest *Exchange
	// streaming is the exchange of the latest event that had no HTTP head.
	streaming *Exchange
	// open holds, among others that have ended, every exchange that has not.
	open           []*Exchange
	heads, streams int
}

// call is the id of a JSON-RPC request or, if the paste lacks that, of the first event that answers it.
type call struct {
	// key is equal for ids of equal value. It is "" if there is no id.
	key, written string
	span         text.Span
}

func callOf(id tree.Value) call {
	if !id.Exists() {
		return call{}
	}
	return call{keyOf(id), id.Raw(), rule.SpanOf(id)}
}

func keyOf(id tree.Value) string {
	written := id.Raw()
	switch {
	case id.Kind() == tree.String && strings.Contains(written, `\`):
		return `"` + id.Str() + `"`
	case id.Kind() == tree.Number && strings.ContainsAny(written, ".eE"):
		n, _ := strconv.ParseFloat(written, 64)
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return written
}

// echoedID returns a response's id, unless it is the null of a server that could not read the request.
func echoedID(response tree.Value) tree.Value {
	id := response.Get("id")
	if !id.IsSet() && response.Get("error").IsSet() {
		return tree.Value{}
	}
	return id
}

// orphan is a response in a log that came while another id's request was open.
type orphan struct {
	place   rule.Place
	written string
	open    *Exchange
}

func (r *reader) begin() *Exchange {
	// Dropping what has ended whenever the list is full keeps it short at a constant cost.
	if len(r.open) == cap(r.open) {
		r.open = slices.DeleteFunc(r.open, (*Exchange).Ended)
		r.giveUpOldest()
		r.open = slices.Grow(r.open, len(r.open)+1)
	}
	e := &Exchange{card: r.cards.of(Address{})}
	r.open = append(r.open, e)
	return e
}

// giveUpOldest bounds the memory that a log of requests without answers takes.
func (r *reader) giveUpOldest() {
	const mostAwaited = 5000
	if r.arriving || len(r.open) <= mostAwaited {
		return
	}
	excess := len(r.open) - mostAwaited
	for _, e := range r.open[:excess] {
		if e != r.current && e != r.streaming {
			r.end(e)
		}
	}
	r.open = slices.DeleteFunc(r.open, (*Exchange).Ended)
}

func (r *reader) forget(e *Exchange) {
	if r.calls[e.call.key] == e {
		delete(r.calls, e.call.key)
	}
	if r.current == e {
		r.current = nil
	}
	if r.streaming == e {
		r.streaming = nil
	}
}

func (r *reader) endAll() {
	for _, e := range r.open {
		r.end(e)
	}
}

// leaveCurrent ends the HTTP exchange in hand, unless a later line of a log may yet answer it.
func (r *reader) leaveCurrent() {
	e := r.current
	r.current = nil
	if e != nil && (e.call.key == "" || e.Response != nil || e.Answers > 0) {
		r.end(e)
	}
}

// Head is part of split.Visitor.
func (r *reader) Head(head *split.Head) {
	if head.IsRequest() {
		r.enterSection(head.Section)
	}
	e := r.current
	awaited := e != nil && !e.Received.Shown && (e.Request != nil && e.Response == nil || e.Status()/100 == 3)
	switch {
	case awaited && !head.IsRequest():
	case awaited && e.Response == nil && e.Request.Command && !head.Command && e.Request.Verb == head.Verb:
		// curl -v shows the request that its command line made, with variables filled in.
	default:
		r.leaveCurrent()
		r.endStreaming()
		e = r.begin()
		r.current, e.Number = e, r.heads
		r.heads++
		e.Sent.At = r.pass.Here(head.Span)
	}
	if head.IsRequest() {
		r.requestHead(e, head)
	} else {
		r.responseHead(e, head)
	}
}

func (r *reader) requestHead(e *Exchange, head *split.Head) {
	r.destination.turnTo(head)
	e.readRequestLine(head, &r.destination)
	r.pass.Sender, r.pass.Excused, r.pass.Binding = rule.Client, head.Deliberate, e.Binding
	r.Certain = r.Certain || head.Get(versionHeader) != nil
}

func (r *reader) responseHead(e *Exchange, head *split.Head) {
	if e.Request != nil && !e.Sent.visited {
		r.visitBodilessRequest(e)
	}
	e.Response, e.Received.At = head, r.pass.Here(head.Span)
	r.pass.Sender, r.pass.Excused, r.pass.Binding = rule.Agent, e.excusesBody(), e.Binding
}

// exchangeOf returns the exchange that a piece is part of, or nil, and whether it is an answer there.
func (r *reader) exchangeOf(piece *split.Piece) (e *Exchange, answers bool) {
	t := cmp.Or(r.config.As, piece.Type)
	if piece.Head != nil && r.current != nil {
		return r.exchangeOfBody(piece, t), !piece.Head.IsRequest()
	}
	if piece.Stream > 0 {
		return r.exchangeOfEvent(piece), true
	}
	r.endStreaming()
	// Without -i, curl prints the body alone.
	if e := r.current; e != nil && e.Response == nil && e.Answers == 0 && e.Request.Command && e.mayBeAnsweredBy(t) {
		return e, true
	}
	r.leaveCurrent()
	switch t {
	case model.RPCRequest:
		return r.openCall(r.begin(), piece.Value), false
	case model.RPCResponse:
		e := r.callAnsweredBy(piece.Value)
		return e, e != nil
	}
	return nil, false
}

func (e *Exchange) mayBeAnsweredBy(t *model.Message) bool {
	if e.Binding == model.JSONRPC {
		return t == model.RPCResponse
	}
	return t == model.Task || t == model.StreamResponse || t == model.HTTPError || e.route.Method != nil && t == e.route.Method.Result.Message
}

func (r *reader) exchangeOfBody(piece *split.Piece, t *model.Message) *Exchange {
	e := r.current
	if piece.Stream > 0 {
		r.openStream(e, piece)
		return e
	}
	switch {
	case t == model.RPCRequest && piece.Head.IsRequest():
		e.Method, e.Binding, e.Address.Base = nil, model.JSONRPC, strings.TrimSuffix(e.Address.Path, "/")
		e.batch = e.batch || piece.OpensList || e.Sent.Shown
		if e.batch {
			member := r.begin()
			member.Address = e.Address
			return r.openCall(member, piece.Value)
		}
		return r.openCall(e, piece.Value)
	case t == model.RPCResponse && (e.batch || e.Request == nil):
		// The responses to a batch are paired by id alone, and so is one whose request had no head.
		if asked := r.calls[keyOf(piece.Value.Get("id"))]; asked != nil && !e.batch && !piece.OpensList && asked.Response == nil {
			return r.merge(asked, e)
		} else if asked != nil {
			e.batch = true
			return asked
		}
	}
	return e
}

// merge joins a response whose request has no HTTP head to that request.
func (r *reader) merge(asked, responded *Exchange) *Exchange {
	asked.Number, asked.Response, asked.Received = responded.Number, responded.Response, responded.Received
	responded.ended, r.current = true, asked
	return asked
}

func (r *reader) openCall(e *Exchange, request tree.Value) *Exchange {
	e.Binding, e.call, r.latest = model.JSONRPC, callOf(request.Get("id")), e
	if e.call.key == "" {
		return e
	}
	if earlier := r.calls[e.call.key]; earlier != nil && earlier != e && !r.arriving {
		r.end(earlier)
	}
	if r.calls == nil {
		r.calls = map[string]*Exchange{}
	}
	r.calls[e.call.key] = e
	return e
}

func (r *reader) callAnsweredBy(response tree.Value) *Exchange {
	if asked := r.calls[keyOf(response.Get("id"))]; asked != nil {
		return asked
	}
	if id, open := echoedID(response), r.latest; id.Exists() && open != nil && open.Answers == 0 && open.call.key != "" {
		r.orphans = append(r.orphans, orphan{r.pass.PlaceOf(id), id.Raw(), open})
	}
	return nil
}

// exchangeOfEvent places an event that has no HTTP head.
func (r *reader) exchangeOfEvent(piece *split.Piece) *Exchange {
	if e := r.streaming; e != nil && e.stream.run == piece.Stream && !e.isFollowedByAnother(piece) {
		return e
	}
	r.endStreaming()
	e := r.current
	if e == nil || e.Response != nil || e.Answers > 0 {
		r.leaveCurrent()
		e = r.callStreamedBy(piece.Value)
	}
	r.openStream(e, piece)
	r.streaming = e
	return e
}

// callStreamedBy returns the request of a stream by its first event. In a log, several may be open.
func (r *reader) callStreamedBy(event tree.Value) *Exchange {
	if asked := r.calls[keyOf(event.Get("id"))]; asked != nil {
		return asked
	}
	if open := r.latest; open != nil && !open.ended && open.Answers == 0 && (open.Method == nil || open.Method.Streams) {
		return open
	}
	return r.begin()
}

func (r *reader) endStreaming() {
	if r.streaming != nil {
		r.end(r.streaming)
	}
}

func (r *reader) openStream(e *Exchange, piece *split.Piece) {
	if !e.Streamed {
		r.streams++
		e.Streamed, e.stream = true, stream{number: r.streams, run: piece.Stream}
	}
	if e.call.key == "" && piece.Type == model.RPCResponse && !e.isRouted() {
		e.Binding, e.call = model.JSONRPC, callOf(echoedID(piece.Value))
	}
}

// stream is what the events of one response share.
type stream struct {
	// number is the stream's own, and run is that of the run of events which it is in.
	number, run int
	version     model.Version
	// surelyCanonical is set if the first event ruled out 0.3's protobuf form.
	surelyCanonical bool
	taskID          string
	// settled is set if the stream could end here.
	settled bool
}

func (s *stream) note(doc *Document) {
	if doc.ContentType != nil && s.version == model.NoVersion {
		s.version = doc.Version
	}
	switch doc.ContentType {
	case model.Task, model.StatusUpdate:
		if s.taskID == "" {
			s.taskID = doc.TaskID().Str()
		}
		s.settled = doc.State().Stopped()
	case model.AMessage:
		s.settled = s.taskID == ""
	case nil:
		s.settled = doc.Error != nil
	}
}

// isFollowedByAnother tells where streams that were saved one after another meet. After one that
// was cut off, only a Task can open the next.
func (e *Exchange) isFollowedByAnother(piece *split.Piece) bool {
	event, otherCall := piece.Value, false
	if piece.Type == model.RPCResponse {
		otherCall = e.call.key != "" && keyOf(event.Get("id")) != e.call.key
		event = event.Get("result")
	}
	if otherCall && e.stream.settled {
		return true
	}
	if !event.Get("task").Exists() && !event.Get("id").Exists() {
		return false
	}
	content, t := identify.Content(event)
	return t == model.Task && (otherCall || check.Differs(content.Find("id"), e.stream.taskID))
}
