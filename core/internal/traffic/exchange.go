// Package traffic pairs the documents of a paste into exchanges, settles what each document is,
// and runs the rules that judge an answer against its request and both against the agent's card.
package traffic

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// Exchange is a request with its answers, whatever form it was pasted in: HTTP messages, lines of a
// log that share an id, or a stream alone. The paste may show any part of it without the rest.
type Exchange struct {
	// Number counts the exchanges that have an HTTP head, from 0.
	Number            int
	Request, Response *split.Head
	Address           Address
	// Method is the operation that is called, or nil. Binding is "" if nothing tells it.
	Method  *model.Method
	Binding string
	Asked   Asked
	// Sent and Received describe the first document of each side.
	Sent, Received Body
	// Answers counts the documents that came back, and Results those that are no error.
	Answers, Results int
	// Streamed is set if the answers are server-sent events.
	Streamed bool
	// Pushed is set if the request is a push notification, which the agent sends.
	Pushed bool
	// Refusal is the first answer, if that is an error.
	Refusal *Error
	// Breach is a rule that the request broke, and for which the agent must refuse it.
	Breach *rule.Rule

	card  *Card
	route model.Route
	query url.Values
	// askedNumber is the version that the request's head asks for, without its patch number, and askedVersion is its entry.
	askedNumber  string
	askedVersion model.Version
	call         call
	batch        bool
	// ownMethod is set if the method is an extension's, of which nothing is known.
	ownMethod bool
	stream    stream
	// reported holds the rules that report only once in an exchange, and have.
	reported []*rule.Rule
	ended    bool
}

// Body describes one side of an exchange.
type Body struct {
	Shown   bool
	Type    *model.Message
	Version model.Version
	// At is the document's opening or, without one, the HTTP head's first line.
	At rule.Place
	// visited is set once the side has had its row, with or without a document.
	visited bool
}

// Address is where a request went.
type Address struct {
	// Host has the port, if any. It is "" if the paste does not show it.
	Host string
	// Path is as it was sent, and Base is the part of it that an interface's URL gives.
	Path, Base string
}

// Version is the one that the exchange is in, or NoVersion if nothing tells.
func (e *Exchange) Version() model.Version {
	return cmp.Or(e.Sent.Version, e.askedVersion, e.Received.Version)
}

// Calls reports whether the operation is one of these, in any version.
func (e *Exchange) Calls(operations ...*model.Method) bool {
	return e.Method != nil && slices.Contains(operations, e.Method.Canonical)
}

// Sends reports whether the request carries a message.
func (e *Exchange) Sends() bool { return e.Calls(model.SendMessage, model.SendStreamingMessage) }

// Streams reports whether the answers are, or should be, a series of events.
func (e *Exchange) Streams() bool { return e.Streamed || e.Method != nil && e.Method.Streams }

// Started is when the request was sent. It is zero unless the paste tells.
func (e *Exchange) Started() time.Time {
	if e.Request == nil {
		return time.Time{}
	}
	return e.Request.Time
}

// Finished is when the last answer had come. It is zero unless the paste tells.
func (e *Exchange) Finished() time.Time {
	if e.Response == nil {
		return time.Time{}
	}
	return e.Response.End
}

// Ended reports whether all of the exchange has been read.
func (e *Exchange) Ended() bool { return e.ended }

// LeftOpen reports whether the capture, or the user, stopped before the agent had finished.
func (e *Exchange) LeftOpen() bool { return e.Response != nil && e.Response.Open }

// Failure is why the response did not arrive whole, in the client's words, or "".
func (e *Exchange) Failure() string {
	if e.Response == nil {
		return ""
	}
	return e.Response.Failure
}

// Status is the response's HTTP status, or 0.
func (e *Exchange) Status() int {
	if e.Response == nil {
		return 0
	}
	return e.Response.Status
}

// Failed reports whether the HTTP status is a failure.
func (e *Exchange) Failed() bool { return e.Status() >= 400 }

// turnedAway reports whether the status is one that a gateway or a framework gives before the agent
// sees the call. Clients go by the status then, so the body need not be A2A. A probe judges its own calls.
func (e *Exchange) turnedAway() bool {
	status := e.Status()
	return status >= 400 && e.Trial() == nil && (slices.Contains(gatewayStatuses, status) || status == 404 && e.fetchesCard())
}

var gatewayStatuses = []int{401, 403, 429, 502, 503, 504}

// excusesBody reports whether a response's body may be anything but A2A.
func (e *Exchange) excusesBody() bool { return e.Deliberate() && e.Status()/100 == 4 || e.turnedAway() }

// Deliberate reports whether the request is bad on purpose.
func (e *Exchange) Deliberate() bool { return e.Request != nil && e.Request.Deliberate }

func (e *Exchange) fetchesCard() bool {
	return e.Request != nil && e.Request.Verb == "GET" && strings.Contains(e.Address.Path, "/.well-known/agent")
}

// isRouted reports whether the request line names the operation, as it does outside JSON-RPC.
func (e *Exchange) isRouted() bool { return e.route.VerbFits && e.Binding != model.JSONRPC }

const versionHeader, extensionsHeader = "A2A-Version", "A2A-Extensions"

// writtenVersion is the version that the request asks for, as it spells it.
func (e *Exchange) writtenVersion() string {
	if e.Request == nil {
		return ""
	}
	return cmp.Or(e.Request.Value(versionHeader), e.query.Get(versionHeader))
}

// readRequestLine takes in what an HTTP request's head says.
func (e *Exchange) readRequestLine(head *split.Head, to *destination) {
	e.Request, e.Breach = head, cmp.Or(e.Breach, breachIn(head.Trial))
	e.Address, e.query = to.address, to.query
	e.askedNumber = model.MinorVersion(e.writtenVersion())
	e.askedVersion = model.Named(e.askedNumber)
	switch {
	case e.Binding == model.JSONRPC:
	case head.Binding != "":
		e.Binding, e.Address.Base = head.Binding, ""
		e.Method = model.MethodNamed(e.Address.Path[strings.LastIndexByte(e.Address.Path, '/')+1:])
		e.route = model.Route{Method: e.Method, VerbFits: e.Method != nil}
	default:
		e.route = to.route
		if e.route.VerbFits {
			e.Method, e.Binding, e.Address.Base = e.route.Method, model.REST, e.route.Base
		}
	}
}

// known returns "" for a value that only stands for another, such as a shell's variable.
func known(value string) string {
	if value == "" || strings.ContainsAny(value, "${<") {
		return ""
	}
	return value
}

func showsHeaders(head *split.Head) bool {
	return head != nil && (head.Command || len(head.Headers) > 0)
}

// headerPlace returns where a header's value is or, if there is none, the head's first line.
func headerPlace(head *split.Head, name string, side Body) rule.Place {
	place := rule.Place{Span: head.Span, Document: side.At.Document, Row: side.At.Row}
	if header := head.Get(name); header != nil {
		place.Span = header.Span
	}
	return place
}

//go:noinline
func (e *Exchange) requestPlace(header string) rule.Place {
	return headerPlace(e.Request, header, e.Sent)
}

//go:noinline
func (e *Exchange) responsePlace(header string) rule.Place {
	return headerPlace(e.Response, header, e.Received)
}

func (e *Exchange) requestLine() rule.Place { return e.requestPlace("") }

//go:noinline
func (e *Exchange) statusLine() rule.Place { return e.responsePlace("") }
