package check

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// exchange is one HTTP request and its response; the paste may show either alone. Its heads are
// judged when it ends, since the bodies say what they ought to be.
type exchange struct {
	request, response *split.Head
	path              string
	query             url.Values
	// route has no method unless the request is one of HTTP+JSON.
	route route
	call  *call
	batch bool
	// sent and received describe the first document of each side.
	sent, received body
	// requestAt and responseAt are the documents that findings on the heads belong to.
	requestAt, responseAt int
}

type body struct {
	shown   bool
	t       *model.Message
	version model.Version
	method  *model.Method
	stream  int
	// code is that of an HTTP+JSON error, as written.
	code string
}

func (e *exchange) failed() bool { return e != nil && e.response != nil && e.response.Status >= 400 }

func (e *exchange) fetchesCard() bool {
	return e.request != nil && e.request.Verb == "GET" && strings.Contains(e.path, "/.well-known/agent")
}

// Head is part of split.Visitor.
func (s *session) Head(head *split.Head) {
	e := s.exchange
	unanswered := e != nil && e.request != nil && !e.received.shown
	switch {
	case head.Status > 0 && unanswered && (e.response == nil || e.response.Status/100 == 3):
	case head.Status == 0 && !head.Command && unanswered && e.response == nil && e.request.Command && e.request.Verb == head.Verb:
		// curl -v shows the request that its command line made, with variables filled in.
		s.readRequestLine(head)
		return
	default:
		s.endExchange()
		s.exchange = &exchange{requestAt: s.pass.Document}
	}
	if head.Status > 0 {
		s.exchange.response, s.exchange.responseAt = head, s.pass.Document
	} else {
		s.readRequestLine(head)
	}
}

func (s *session) readRequestLine(head *split.Head) {
	e := s.exchange
	e.request = head
	e.path, e.query = splitTarget(head.Target)
	if e.call == nil {
		e.route, _ = matchRoute(head.Verb, e.path)
		e.route.tenant = e.query.Get("tenant")
	}
	s.Certain = s.Certain || head.Get(versionHeader) != nil
	if header := head.Get(versionHeader); header != nil && model.MinorVersion(header.Value) == string(model.V03) {
		s.OldHeaders = append(s.OldHeaders, header.Span)
	}
}

// placeInExchange reports whether a piece is the response of the exchange in hand. It ends the
// exchange if the piece has no part in it.
func (s *session) placeInExchange(piece *split.Piece) (answers bool) {
	e := s.exchange
	switch {
	case e == nil:
		return false
	case piece.Head != nil:
		return piece.Head.Status > 0
	case e.response == nil && e.received.shown && e.received.stream > 0 && e.received.stream == s.doc.Stream:
		return true
	case e.response == nil && !e.received.shown && (s.doc.Stream > 0 || e.request.Command && e.mayBeAnsweredBy(piece.Type)):
		// Without -i, curl prints the body alone.
		return true
	}
	s.endExchange()
	return false
}

func (e *exchange) mayBeAnsweredBy(t *model.Message) bool {
	if e.call != nil {
		return t == model.RPCResponse
	}
	return t == model.Task || t == model.StreamResponse || t == model.HTTPError || e.route.method != nil && t == e.route.method.Result.Message
}

func (s *session) noteInExchange(piece *split.Piece, answers bool) {
	e, doc := s.exchange, &s.doc
	if e == nil {
		return
	}
	side := &e.sent
	if answers {
		side = &e.received
	} else if piece.Type == model.RPCRequest {
		// The responses to a batch are paired by id alone.
		if e.call = s.latest; e.sent.shown {
			e.call = nil
		}
	}
	if !side.shown {
		*side = body{true, doc.Type, doc.Version, doc.Method, doc.Stream, doc.Value.Get("error").Get("code").Raw()}
	}
}

// restBody checks a body as what its exchange's request line calls for, if that says anything.
func (s *session) restBody(piece *split.Piece, answers bool) bool {
	e, doc, t := s.exchange, &s.doc, piece.Type
	if e == nil || e.request == nil || e.failed() && answers || e.call != nil {
		return false
	}
	method := e.route.method
	switch {
	case answers && e.fetchesCard():
		s.body(model.AgentCard, "")
	case !answers && identify.IsEvent(t):

		e.route, doc.Pushed = route{}, true
		s.body(s.eventType(doc.Value, t, model.StreamResponse, ""))
	case method == nil || !e.route.verbFits && answers:
		return false
	case !answers:
		doc.Method, doc.FromClient, e.route.tenant = method, true, doc.Value.Find("tenant").Str()
		for name := range e.route.given {
			s.supplied |= 1 << method.Params.Index(name)
		}
		// 0.3 has other members in other places.
		if s.versionOf(doc.Value, method.Params, "") == model.V03 {
			s.supplied = 0
		}
		s.body(method.Params, "")
	case method.Result.Message == model.Empty:
		if doc.Type = model.Empty; doc.Value.IsSet() {
			s.value(doc.Value, method.Result, whole)
		}
	default:
		s.restResponse(method, t)
	}
	return true
}

func (s *session) restResponse(method *model.Method, t *model.Message) {
	var expected model.Version
	if s.exchange.askedVersion() == string(model.V1) {
		expected = model.V1
	}
	s.doc.Method = method
	if result := method.Result.Message; result.OneOfSet != 0 && t != nil {
		s.body(s.eventType(s.doc.Value, t, result, expected))
	} else {
		s.body(result, expected)
		if result == model.Task && !strings.Contains(s.exchange.route.given["id"], "$") {
			s.sameTask(s.exchange.route.given["id"])
		}
	}
}

func (e *exchange) askedVersion() string {
	return model.MinorVersion(cmp.Or(e.request.Value(versionHeader), e.query.Get(versionHeader)))
}

func (s *session) endExchange() {
	e := s.exchange
	if e == nil {
		return
	}
	if e.request != nil {
		s.judgeRequestHead(e)
		if e.route.method != nil && e.route.verbFits && e.sent.t != model.RPCRequest {
			call := identify.Document{Method: e.route.method, Version: cmp.Or(e.sent.version, model.Version(e.askedVersion()))}
			s.Card.judgeCall(s.pass, &call, rule.Place{Span: e.request.Span, Document: e.requestAt}, &e.route)
		}
	}
	if e.response != nil {
		s.judgeResponseHead(e)
	}
	s.exchange = nil
}
