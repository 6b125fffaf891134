package traffic

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// How 0.3's form for HTTP+JSON and gRPC is told from 1.0, which it often equals.

// asksFor03 reports whether a request is to one of 0.3's routes.
func (e *Exchange) asksFor03() bool {
	if e == nil || !e.isRouted() {
		return false
	}
	if asked := e.askedNumber; asked != "" {
		return asked == model.V03.Number()
	}
	return strings.HasSuffix(e.route.Base, model.RoutePrefix03) && (e.Sent.Version == model.NoVersion || e.Sent.Version.Precedes(model.V1))
}

// isProtoForm reports whether a value of a canonical type is judged in that form. expected is the
// version that its exchange calls for, or NoVersion.
func (r *reader) isProtoForm(v tree.Value, t *model.Message, expected model.Version) bool {
	e := r.doc.Exchange
	inEnvelope := r.doc.Type == model.RPCRequest || r.doc.Type == model.RPCResponse || e != nil && e.Binding == model.JSONRPC
	if inEnvelope || r.version != model.NoVersion && !r.version.Precedes(model.V1) || t.In(model.V03Proto) == nil {
		return false
	}
	if expected != model.NoVersion {
		return expected == model.V03Proto
	}
	if e != nil && e.askedNumber != "" && e.askedNumber != model.V03.Number() {
		return false
	}
	// Only this form of 0.3 has wrappers.
	implied := e.asksFor03() || r.version != model.NoVersion && t.OneOfSet != 0 && t != model.Part
	if !implied && !identify.MayShowProtoForm(v, t) {
		return false
	}
	signs := identify.SignsOf(v, t)
	if signs.OnlyProto || signs.OnlyCanonical {
		return !signs.OnlyCanonical
	}
	// Some servers send the schema's form over HTTP+JSON too.
	return implied && identify.Version(v, t) != model.V03
}

// streamVersion returns the version that an event is expected in, or NoVersion. A stream that has shown
// nothing but what 1.0 shares with the protobuf form may still turn out to be in that.
func (r *reader) streamVersion(v tree.Value, t *model.Message) model.Version {
	s := &r.doc.Exchange.stream
	if s.version == model.NoVersion {
		s.surelyCanonical = identify.SignsOf(v, t).OnlyCanonical
	}
	if s.version == model.Canonical && !s.surelyCanonical && r.isProtoForm(v, t, model.NoVersion) {
		s.version = model.V03Proto
	}
	return s.version
}

// plainError takes in a failure over 0.3's HTTP+JSON, which prescribes no shape for it. The SDKs
// send a message, and some a JSON-RPC code.
func (r *reader) plainError() {
	doc := &r.doc
	code := doc.Value.Get("code").Raw()
	doc.Type, doc.Payload, doc.Version = model.HTTPError, tree.Value{}, model.V03Proto
	doc.Error = &Error{code, doc.Value.Get("message").Str(), model.FailureCoded(code)}
}
