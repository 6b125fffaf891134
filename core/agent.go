package core

import (
	"bytes"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/call"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

type (
	// Agent is what a client needs from a card of any version.
	Agent = call.Agent
	// Interface is one way to call an agent.
	Interface = call.Interface
	// Phrase is a format for fmt in each language, for programs that speak to users as core does.
	Phrase = say.Text
)

// The bindings that the protocol defines.
const (
	JSONRPC  = model.JSONRPC
	GRPC     = model.GRPC
	HTTPJSON = model.REST
)

// The paths at which a card is found: today's, and that of versions before 0.3.
const (
	CardPath    = "/.well-known/agent-card.json"
	OldCardPath = "/.well-known/agent.json"
)

// LatestVersion is the newest version of the protocol that core knows.
const LatestVersion = model.CanonicalNumber

// GRPCService is the path below which gRPC has its methods.
const GRPCService = call.GRPCService

// ErrNotExpressible is wrapped by NewRequest's error when an interface has no way to write a call.
var ErrNotExpressible = call.ErrNotExpressible

// ReadAgent reads a card, faults and all, or a JSON-RPC response that holds one. A text that is
// neither gives an Agent without interfaces.
func ReadAgent(card []byte) Agent {
	return call.ReadAgent(cardIn(string(bytes.TrimPrefix(card, byteOrderMark))))
}

// RedirectCard gives each interface of what ReadAgent reads the URL that newURL names, and changes
// no other byte.
func RedirectCard(card []byte, newURL func(Interface) string) []byte {
	content := string(bytes.TrimPrefix(card, byteOrderMark))
	mark := string(card[:len(card)-len(content)])
	return []byte(mark + text.Apply(content, text.All(content), call.Redirect(cardIn(content), newURL)))
}

// byteOrderMark begins a card that was saved on Windows, and most clients read past it.
var byteOrderMark = []byte("\ufeff")

func cardIn(body string) tree.Value {
	whole := tree.Read(body)
	if whole.Get("jsonrpc").Exists() {
		return whole.Get("result")
	}
	return whole
}

// Purpose is what a request to an agent's server is for.
type Purpose = call.Purpose

// The purposes.
const (
	// Unrelated is for a request that shows no sign of A2A, such as a health check.
	Unrelated = call.Unrelated
	// ForCard is for the public and the extended card.
	ForCard      = call.ForCard
	ForOperation = call.ForOperation
)

// PurposeOf tells a request's purpose from the request alone.
func PurposeOf(request Request) Purpose {
	hasVersion := slices.ContainsFunc(request.Headers, func(header Header) bool { return strings.EqualFold(header.Name, "A2A-Version") })
	purpose := call.PurposeOf(request.Method, request.URL, tree.Read(text.View(request.Body)))
	if purpose == Unrelated && hasVersion {
		return ForOperation
	}
	return purpose
}

// RPCMethod returns the method of a JSON-RPC request, and "" for any other.
func (r Request) RPCMethod() string { return tree.Read(string(r.Body)).Get("method").Str() }

// Call is one operation with its parameters, as A2A 1.0 has them.
type Call struct {
	// Operation is a method's name, such as SendMessage.
	Operation string
	// Params is the JSON of the method's request message, without the tenant.
	Params []byte
	// ID is the JSON-RPC id.
	ID int
	// Extensions are the URIs of the extensions to activate.
	Extensions []string
}

// NewRequest writes a call in an interface's own binding and version. It does not judge the
// parameters: a member that is missing, unknown or wrong stays so. A gRPC request is shown as JSON,
// and its URL is the interface's followed by the method's path.
func NewRequest(to Interface, c Call) (Request, error) {
	built, err := call.Build(to, c.Operation, tree.Read(string(c.Params)), c.ID)
	if err != nil {
		return Request{}, err
	}
	request := Request{Method: built.Verb, URL: built.URL, Body: []byte(built.Body)}
	add := func(name, value string) {
		if value != "" {
			request.Headers = append(request.Headers, Header{Name: name, Value: value})
		}
	}
	add("Content-Type", built.ContentType)
	add("A2A-Version", to.Version)
	extensionsHeader := "A2A-Extensions"
	if to.Version != model.V1.Number() {
		extensionsHeader = "X-A2A-Extensions"
	}
	add(extensionsHeader, strings.Join(c.Extensions, ","))
	if to.Binding == GRPC {
		request.Binding = GRPC
	} else if model.MethodNamed(c.Operation).Streams {
		add("Accept", "text/event-stream")
	}
	return request, nil
}
