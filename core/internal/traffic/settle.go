package traffic

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// How a document's type and version are settled, from its own looks and from what its exchange
// calls for. Each function then walks it as that.

var (
	paramsField = model.RPCRequest.Field("params")
	resultField = model.RPCResponse.Field("result")
)

func (r *reader) settle(piece *split.Piece, e *Exchange) {
	doc, as, t := &r.doc, r.config.As, piece.Type
	if t == nil && piece.Sole && doc.Value.Kind() == tree.Object && !holdsA2A(doc.Value) {
		t = r.config.Hint
	}
	switch declared := cmp.Or(as, t); {
	case as != nil && as.Version != model.NoVersion:
		r.body(as, model.NoVersion)
	case declared == model.RPCRequest:
		r.rpcRequest(e)
	case declared == model.RPCResponse:
		r.rpcResponse(e)
	case doc.Answers && e.turnedAway() && doc.Value.Get("error").Kind() == tree.String:
		// OAuth's {"error": "invalid_token"} is a gateway's body, not a faulty A2A error.
	case declared == model.HTTPError, doc.Answers && e.Failed() && doc.Value.Get("error").Exists():
		r.httpError()
	case doc.Answers && e.Failed() && e.asksFor03() && doc.Value.Get("message").Kind() == tree.String:
		r.plainError()
	case t != nil && doc.Stream > 0:
		if e.isRouted() {
			doc.Method = e.Method
		}
		r.body(r.eventType(doc.Value, t, model.StreamResponse, model.NoVersion))
	case t != nil && doc.Answers && e.Binding == model.JSONRPC:
		r.body(t, model.NoVersion)
	case r.routedBody(t, e):
	case t == model.StreamResponse && piece.Sole && doc.Value.Len() == 1 && model.SendMessageResponse.Index(doc.Value.First().Key().Str()) >= 0:
		// The two wrappers look the same here, and one that stands alone is more often a response.
		r.body(model.SendMessageResponse, model.NoVersion)
	case t != nil:
		r.body(t, model.NoVersion)
	}
}

// holdsA2A reports whether an object that is no document has one as a member.
func holdsA2A(object tree.Value) bool {
	for _, member := range object.Members() {
		if _, confidence := identify.Type(member); confidence == identify.Certain {
			return true
		}
	}
	return false
}

// body walks a document that has no envelope as a canonical type, or as another version's counterpart.
func (r *reader) body(t *model.Message, expected model.Version) {
	doc := &r.doc
	doc.Version = r.versionOf(doc.Value, t, expected)
	doc.Type = t.In(doc.Version)
	if doc.Type == nil {
		doc.Type, doc.Version = t, model.Canonical
	}
	doc.FromClient = doc.FromClient || t == model.SendMessageRequest && !doc.Answers
	r.payload(doc.Value, model.ObjectOf(doc.Type), check.Whole)
}

// versionOf prefers what the user said, then what the exchange expects, then the value's own looks.
func (r *reader) versionOf(v tree.Value, t *model.Message, expected model.Version) model.Version {
	if r.doc.Stream > 0 && expected == model.NoVersion {
		expected = r.streamVersion(v, t)
	}
	if r.isProtoForm(v, t, expected) {
		return model.V03Proto
	}
	if version := cmp.Or(r.version, expected); version != model.NoVersion {
		return version
	}
	if r.doc.Abridged {
		return cmp.Or(identify.VersionOfExcerpt(v, t), model.Canonical)
	}
	return cmp.Or(identify.Version(v, t), model.Canonical)
}

func (r *reader) payload(v tree.Value, t *model.Type, f *model.Field) {
	doc := &r.doc
	doc.Payload, doc.PayloadType = v, t
	r.pass.Version = doc.Version
	r.walker.Walk(v, t, f)
	if t.Kind != model.Object {
		return
	}
	switch canonical := t.Message.Canonical; canonical {
	case model.StreamResponse, model.SendMessageResponse, model.SendMessageRequest:
		doc.Content, doc.ContentType = identify.Content(v)
		if t.Message.Protocol.ProtoNames && v.Get("request").Kind() == tree.Object {
			doc.Content, doc.ContentType = v.Get("request"), model.AMessage
		}
	case model.Task, model.AMessage, model.StatusUpdate, model.ArtifactUpdate:
		doc.Content, doc.ContentType = v, canonical
		if v.Len() == 1 {
			doc.Content, doc.ContentType = identify.Content(v)
		}
	}
}

// eventType returns the type that a value of type t is judged as, where an event is expected: the
// wrapper, unless the version tags its events instead.
func (r *reader) eventType(v tree.Value, t, wrapper *model.Message, expected model.Version) (*model.Message, model.Version) {
	version := r.versionOf(v, t, expected)
	if variant := t.In(version); variant != nil && variant.TagValue() != "" {
		return t, version
	}
	return wrapper, version
}

// routedBody walks a body as what its exchange's request line calls for, if that says anything.
func (r *reader) routedBody(t *model.Message, e *Exchange) bool {
	doc, method := &r.doc, e.route.Method
	switch {
	case e.Request == nil || e.Binding == model.JSONRPC || doc.Answers && e.Failed():
		return false
	case doc.Answers && e.fetchesCard():
		r.body(model.AgentCard, model.NoVersion)
	case !doc.Answers && identify.IsEvent(t):
		e.route, e.Method, e.Binding = model.Route{}, nil, ""
		e.Pushed, doc.Pushed, r.pass.Sender = true, true, rule.Agent
		r.body(r.eventType(doc.Value, t, model.StreamResponse, model.NoVersion))
	case method == nil || doc.Answers && !e.route.VerbFits:
		return false
	case !doc.Answers:
		doc.Method, doc.FromClient = method, true
		r.routedRequest(e)
	case method.Result.Message == model.Empty:
		doc.Method, doc.Type = method, model.Empty
		if doc.Value.IsSet() {
			r.walker.Walk(doc.Value, method.Result, check.Whole)
		}
	default:
		r.routedResult(t, e)
	}
	return true
}

func (r *reader) routedRequest(e *Exchange) {
	params := e.route.Method.Params
	version := r.versionOf(r.doc.Value, params, model.NoVersion)
	// A later version mostly looks like the canonical one, so there the header decides.
	if version == model.Canonical && r.version == model.NoVersion && version.Precedes(e.askedVersion) {
		version = e.askedVersion
	}
	// An earlier one has other members in other places.
	if !version.Precedes(params.Version) {
		r.walker.Supply(params.In(version), e.route.Given)
	}
	r.body(params, version)
}

func (r *reader) routedResult(t *model.Message, e *Exchange) {
	// An outdated version has more than one form over HTTP+JSON, so there the body's looks decide.
	expected := e.askedVersion
	if expected.Precedes(model.V1) {
		expected = model.NoVersion
	}
	r.doc.Method = e.Method
	if result := e.Method.Result.Message; result.OneOfSet != 0 && t != nil {
		r.body(r.eventType(r.doc.Value, t, result, expected))
	} else {
		r.body(result, expected)
	}
}

func (r *reader) envelope(t *model.Message) {
	r.walker.Walk(r.doc.Value, model.ObjectOf(t), check.Whole)
}

func (r *reader) rpcRequest(e *Exchange) {
	doc := &r.doc
	doc.Type, doc.FromClient, doc.Payload, doc.Version = model.RPCRequest, true, tree.Value{}, r.version
	params := doc.Value.Get("params")
	doc.Method = r.methodOf(e, doc.Value.Get("method").Str(), params)
	if !doc.Answers {
		e.Method = doc.Method
	}
	needsParams := doc.Method != nil && doc.Method.Params.RequiredSet != 0
	if needsParams && params.Kind() != tree.Null {
		r.envelope(model.RPCCall)
	} else {
		r.envelope(model.RPCRequest)
	}
	if doc.Method == nil {
		return
	}
	doc.Version = doc.Method.Version
	if params.IsSet() || params.Exists() && needsParams {
		r.payload(params, model.ObjectOf(doc.Method.Params), paramsField)
	}
}

// methodOf returns the operation that a request's params are judged by, or nil.
func (r *reader) methodOf(e *Exchange, name string, params tree.Value) *model.Method {
	if name == "" {
		return nil
	}
	meant, likeness := identify.Method(name)
	if likeness != model.Respelt && e.namesExtension(r.cards.of(e.Address)) {
		e.ownMethod = true
		return nil
	}
	if meant == nil || likeness == model.Alias {
		return nil
	}
	// Where versions share a name, the one that is asked for is meant.
	if twin := meant.In(cmp.Or(r.version, e.askedVersion)); twin != nil && twin.Name == meant.Name {
		return twin
	}
	// Under the demand for another version, the params tell whether only the name is wrong.
	if twin := meant.In(r.version); twin != nil && twin != meant && identify.Version(params, meant.Canonical.Params) != meant.Version {
		return twin
	}
	return meant
}

func (e *Exchange) namesExtension(card *Card) bool {
	return card != nil && card.hasExtensions || e.Request != nil && cmp.Or(e.Request.Value(extensionsHeader), e.Request.Value(oldExtensionsHeader)) != ""
}

func (r *reader) rpcResponse(e *Exchange) {
	doc := &r.doc
	doc.Type, doc.Payload, doc.Version = model.RPCResponse, tree.Value{}, r.version
	r.envelope(model.RPCResponse)
	if e.Method != nil && e.Binding == model.JSONRPC {
		doc.Method, doc.Version = e.Method, cmp.Or(r.version, e.Method.Version)
	}
	result := doc.Value.Get("result")
	switch {
	case doc.Value.Get("error").IsSet():
		r.rpcError(e)
	case !result.Exists(), e.ownMethod:
	case doc.Method != nil && doc.Method.In(doc.Version) != nil:
		method := doc.Method
		if doc.Stream > 0 {
			method = model.SendStreamingMessage
		}
		if t := method.In(doc.Version).Result; t.Message != model.Empty || result.IsSet() {
			r.payload(result, t, resultField)
		}
	default:
		r.resultByShape(result)
	}
}

func (r *reader) resultByShape(result tree.Value) {
	doc := &r.doc
	if doc.Stream > 0 && doc.Exchange.stream.version == model.Canonical {
		doc.Version = model.Canonical
		r.payload(result, model.ObjectOf(model.StreamResponse), resultField)
		return
	}
	t, _ := identify.Type(result)
	if doc.Stream == 0 && result.Kind() == tree.Array {
		r.listByShape(result)
		return
	}
	switch {
	case t == nil && doc.Stream == 0, t != nil && t.Version == model.NoVersion:
		return
	case t == nil:
		t = model.StreamResponse
	}
	if doc.Stream > 0 || t == model.StatusUpdate || t == model.ArtifactUpdate || t == model.AMessage || t == model.SendMessageRequest {
		t, doc.Version = r.eventType(result, t, model.StreamResponse, model.NoVersion)
	} else {
		doc.Version = r.versionOf(result, t, model.NoVersion)
	}
	r.payload(result, model.ObjectOf(cmp.Or(t.In(doc.Version), t)), resultField)
}

// listByShape knows the one result that is a bare list, in the versions that have it so.
func (r *reader) listByShape(result tree.Value) {
	if item, _ := identify.Type(result.First()); item != model.PushConfig && !result.IsEmpty() {
		return
	}
	for _, version := range model.Versions {
		if method := model.ListPushConfigs.In(version); method != nil && method.Result.Kind == model.List && cmp.Or(r.version, version) == version {
			r.doc.Version = version
			r.payload(result, method.Result, resultField)
			return
		}
	}
}

func (r *reader) rpcError(e *Exchange) {
	doc := &r.doc
	failure := doc.Value.Get("error")
	code := failure.Get("code").Raw()
	doc.Error = &Error{code, failure.Get("message").Str(), model.FailureCoded(code)}
	doc.Version = cmp.Or(doc.Version, e.stream.version, e.askedVersion)
	// Only 0.3 lets the data be anything.
	if data := failure.Get("data"); doc.Version == model.NoVersion && data.IsSet() && !areTypedDetails(data) {
		doc.Version = model.V03
	}
}

func areTypedDetails(data tree.Value) bool {
	for detail := range data.Items() {
		if detail.Get("@type").Exists() {
			return true
		}
	}
	return data.Kind() == tree.Array && data.IsEmpty()
}

func (r *reader) httpError() {
	doc := &r.doc
	doc.Type, doc.Payload = model.HTTPError, tree.Value{}
	if doc.Exchange.asksFor03() {
		doc.Version = model.V03Proto
	}
	r.envelope(model.HTTPError)
	failure := doc.Value.Get("error")
	doc.Error = &Error{failure.Get("code").Raw(), failure.Get("message").Str(), model.FailureFor(doc.errorInfo().Get("reason").Str())}
}
