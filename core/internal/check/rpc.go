package check

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var unknownMethod = rule.Declare(rule.Rule{
	ID: "unknown-method", Severity: rule.Error, Spec: "9.4",
	Title: say.T("Unknown method", "未知的方法"),
	Why: say.T("A server answers any other name with MethodNotFoundError. 1.0 has names such as SendMessage, 0.3 has message/send, and tasks/send is older than both.",
		"服务端对其他名称一律返回 MethodNotFoundError。1.0 使用 SendMessage 这类名称，0.3 使用 message/send，tasks/send 比两者都早。"),
	Bad: rule.Vary(rule.ValidRequest, "SendMessage", "sendMessage"), Good: rule.Show(rule.ValidRequest),
})

var unmatchedID = rule.Declare(rule.Rule{
	ID: "unmatched-response-id", Severity: rule.Error, Spec: "9.4",
	Title: say.T("Response id is not the request's", "响应的 id 与请求不符"),
	Why:   say.T("A client pairs a response, and every event of a stream, with its request by this id. It refuses any other.", "客户端靠此 id 把响应以及流中的每个事件与请求配对，其他 id 会被拒绝。"),
	Bad:   rule.Show(rule.ValidRequest + "\n" + rule.Vary(rule.Result(rule.Opened), "1", "2").Text),
	Good:  rule.Show(rule.ValidRequest + "\n" + rule.Result(rule.Opened)),
})

var missingEnvelope = rule.Declare(rule.Rule{
	ID: "missing-envelope", Severity: rule.Error, Spec: "9.4.2",
	Title: say.T("Answer without a JSON-RPC envelope", "应答缺少 JSON-RPC 信封"),
	Why:   say.T("A JSON-RPC request is answered with JSON-RPC responses, in a stream too. Bare bodies belong to the HTTP+JSON binding.", "JSON-RPC 请求必须用 JSON-RPC 响应来应答，事件流也不例外。不带信封的报文属于 HTTP+JSON 绑定。"),
	Bad:   rule.Events(rule.Result(rule.Opened), rule.Status("COMPLETED")),
	Good:  rule.Events(rule.Result(rule.Opened), rule.Result(rule.Status("COMPLETED"))),
})

// call is a JSON-RPC request.
type call struct {
	// method is nil if the request names none that exists.
	method   *model.Method
	id       string
	idSpan   text.Span
	answered bool
	// taskID is the task that must be returned, or "".
	taskID string
}

// orphan is a response in a log that came while another id's request was open.
type orphan struct {
	place rule.Place
	id    string
	open  *call
}

var (
	paramsField = model.RPCRequest.Field("params")
	resultField = model.RPCResponse.Field("result")
)

func (s *session) request(v tree.Value) {
	doc := &s.doc
	doc.Type, doc.FromClient, doc.Payload = model.RPCRequest, true, tree.Value{}
	id, params := v.Get("id"), v.Get("params")
	if doc.Method = s.method(v.Get("method"), params); doc.Method != nil && doc.Method.Params.RequiredSet != 0 && params.Kind() != tree.Null {
		s.object(v, model.RPCCall)
	} else {
		s.object(v, model.RPCRequest)
	}
	s.rpcID(id, false)
	doc.Version = s.Version
	s.latest = &call{method: doc.Method, id: id.Raw()}
	if id.Exists() {
		if s.latest.idSpan = rule.SpanOf(id); s.calls == nil {
			s.calls = map[string]*call{}
		}
		s.calls[id.Raw()] = s.latest
	}
	if doc.Method == nil {
		return
	}
	doc.Version = doc.Method.Version
	if t := doc.Method.Params; params.IsSet() || params.Exists() && t.RequiredSet != 0 {
		s.payload(params, model.ObjectOf(t), paramsField)
		if doc.Method.Now.Result.Message == model.Task {
			s.latest.taskID = params.Get("id").Str()
		}
	}
	if s.Card != nil {
		s.Card.judgeCall(s.findings, doc, s.findings.PlaceOf(v.Get("method")), nil)
	}
}

func (s *session) rpcID(id tree.Value, nullable bool) {
	if kind := id.Kind(); kind != tree.Absent && kind != tree.String && kind != tree.Number && (kind != tree.Null || !nullable) {
		s.findings.At(wrongType, id, say.T(`"id" must be a string or a number, not %s.`, `"id" 应为字符串或数字，而不是%s。`), kindNames[kind]).Section("9.3")
	}
}

// method returns the operation that a request's params are judged by, or nil.
func (s *session) method(name, params tree.Value) *model.Method {
	if name.Str() == "" {
		return nil
	}
	meant, likeness := identify.Method(name.Str())
	switch {
	case meant == nil:
		s.findings.At(unknownMethod, name, say.T("%s is no A2A method. Write one such as SendMessage, SendStreamingMessage or GetTask.",
			"%s 不是 A2A 的方法。请使用 SendMessage、SendStreamingMessage、GetTask 等名称。"), say.Quote(name.Str()))
		return nil
	case likeness == model.Alias:
		now := say.Or(meant.Name)
		if meant.Old != nil {
			now = say.T("%s in 1.0, or %s in 0.3", "%s（1.0）或 %s（0.3）").With(meant.Name, meant.Old.Name)
		}
		s.findings.At(unknownMethod, name, say.T("%q is from before 0.3 or from a draft; neither 0.3 nor 1.0 has it. Write %s, with that version's params.",
			"%q 来自 0.3 之前的版本或草案，0.3 和 1.0 都没有它。请写 %s，并使用对应版本的 params。"), name.Str(), now)
		return nil
	case s.Version != "" && meant.Version != s.Version:
		advice := say.T("That has no such method.", "该版本没有此方法。")
		if twin := meant.In(s.Version); twin != nil {
			advice = say.T("Write %q.", "请写 %q。").With(twin.Name)
			if identify.Version(params, meant.Now.Params) != meant.Version {
				s.findings.At(otherVersion, name, versionOfMethod, name.Str(), meant.Version, s.Version, advice).Guess(rule.Write.With(twin.Name), name.SetString(twin.Name))
				return twin
			}
		}
		s.findings.At(otherVersion, name, versionOfMethod, name.Str(), meant.Version, s.Version, advice)
	case meant.Name != name.Str():
		s.findings.At(unknownMethod, name, say.T("%s is no A2A method; names are matched exactly. Write %q.", "%s 不是 A2A 的方法，名称必须完全一致。请写 %q。"), say.Quote(name.Str()), meant.Name).
			Offer(likeness == model.Respelt, rule.Write.With(meant.Name), name.SetString(meant.Name))
	}
	return meant
}

var versionOfMethod = say.T("%q is a method of %s, but %s is expected. %s", "%q 是 %s 的方法，而此处应为 %s。%s")

func (s *session) response(v tree.Value, answers bool) {
	doc := &s.doc
	doc.Type, doc.Payload = model.RPCResponse, tree.Value{}
	s.object(v, model.RPCResponse)
	id, result, failure := v.Get("id"), v.Get("result"), v.Get("error")
	s.rpcID(id, true)
	var expected model.Version
	asked := s.pair(id, answers, failure.IsSet())
	if asked != nil && asked.method != nil {
		doc.Method, expected = asked.method, asked.method.Version
	}
	if e := s.exchange; answers && e.call == nil && !e.received.shown && e.route.verbFits && e.sent.t != model.RPCRequest {
		s.findings.Whole(wrongWrapper, v, say.T("This is a JSON-RPC response, but the request was one of HTTP+JSON. Send the body without an envelope, or call the JSON-RPC interface.",
			"这是 JSON-RPC 响应，而请求属于 HTTP+JSON。请去掉信封，或改为调用 JSON-RPC 接口。")).Section("11.4")
	}
	switch doc.Version = cmp.Or(s.Version, expected); {
	case failure.IsSet():
		s.rpcError(failure)
	case !result.Exists():
	case doc.Method != nil && doc.Method.In(doc.Version) != nil:
		if t := s.asStreamed(doc.Method.In(doc.Version)).Result; t.Message != model.Empty || result.IsSet() {
			s.payload(result, t, resultField)
		}
		s.sameTask(asked.taskID)
	default:
		s.resultByShape(result)
	}
}

// sameTask reports an answer that is another task than the one asked for.
func (s *session) sameTask(asked string) {
	if id := s.doc.TaskID(); asked != "" && id.Str() != "" && id.Str() != asked {
		Mismatch(s.findings, id, asked)
	}
}

func (s *session) resultByShape(result tree.Value) {
	doc := &s.doc
	t, _ := identify.Type(result)
	inner, _ := identify.Type(result.First())
	switch {
	case doc.Stream == 0 && (!result.IsSet() || result.Kind() == tree.Object && result.IsEmpty()):
		return
	case doc.Stream == 0 && result.Kind() == tree.Array && s.Version != model.V1 && (result.IsEmpty() || inner == model.PushConfig):
		doc.Version = model.V03
		s.payload(result, model.ListPushConfigs.Old.Result, resultField)
		return
	case t == nil && doc.Stream == 0, t != nil && t.Version == "":
		s.findings.At(split.NotA2A, result, say.T("No A2A method returns this. Paste the request too, to have it judged as that method's result.",
			"没有哪个 A2A 方法会返回这样的结果。请连同请求一起粘贴，以便按该方法的返回值检查。"))
		return
	case t == nil:
		t = model.StreamResponse
	}
	if doc.Stream > 0 || t == model.StatusUpdate || t == model.ArtifactUpdate || t == model.AMessage || t == model.SendMessageRequest {
		t, doc.Version = s.eventType(result, t, model.StreamResponse, "")
	} else {
		doc.Version = s.versionOf(result, t, "")
	}
	s.payload(result, model.ObjectOf(cmp.Or(t.In(doc.Version), t)), resultField)
}

var (
	wrongResponseID = say.T("The id is %s, but the request's is %s, so the client refuses this response. Repeat the request's id.", "id 是 %s，而请求的 id 是 %s，客户端会拒绝此响应。请沿用请求的 id。")
	theRequest      = say.T("The request's id", "请求的 id")
)

// pair returns the request that a response answers, or nil.
func (s *session) pair(id tree.Value, answers, failed bool) *call {
	// Within a stream or an exchange there is no doubt which request is meant.
	var asked *call
	switch {
	case s.doc.Stream > 0 && s.stream.call != nil:
		asked = s.stream.call
	case answers && s.exchange.call != nil:
		asked = s.exchange.call
	}
	// A server that could not read the request cannot repeat its id.
	echoes := id.Exists() && (id.IsSet() || !failed)
	if asked == nil {
		asked = s.calls[id.Raw()]
	} else if echoes && asked.id != "" && asked.id != id.Raw() {
		finding := s.findings.At(unmatchedID, id, wrongResponseID, say.Clip(id.Raw()), say.Clip(asked.id))
		finding.See(asked.idSpan, theRequest).Guess(rule.Write.With(say.Clip(asked.id)), id.Replace(asked.id))
	}
	if asked == nil && echoes && s.latest != nil && !s.latest.answered && s.latest.id != "" && s.exchange == nil {
		s.orphans = append(s.orphans, orphan{s.findings.PlaceOf(id), id.Raw(), s.latest})
	}
	if asked == nil && echoes {
		asked = &call{id: id.Raw(), idSpan: rule.SpanOf(id)}
	}
	if asked == nil {
		return nil
	}
	if asked.answered = true; s.doc.Stream > 0 {
		s.stream.call, s.stream.enveloped = asked, true
	}
	if asked.method == nil || !asked.method.Streams || s.doc.Stream > 0 {
		delete(s.calls, asked.id)
	}
	return asked
}

// reportOrphans waits for the end, since a log may begin with the answer to a request before it.
func (s *session) reportOrphans() {
	for _, o := range s.orphans {
		if !o.open.answered {
			o.open.answered = true
			s.findings.Earlier(unmatchedID, o.place, wrongResponseID, say.Clip(o.id), say.Clip(o.open.id)).See(o.open.idSpan, theRequest)
		}
	}
}

func (s *session) withoutEnvelope() {
	if s.doc.Stream > 0 && s.stream.bareReported {
		return
	}
	s.stream.bareReported = s.doc.Stream > 0
	s.findings.Whole(missingEnvelope, s.doc.Value, say.T(`This answers a JSON-RPC request but has no envelope. Send {"jsonrpc": "2.0", "id": …, "result": …}, in a stream for every event.`,
		`这是对 JSON-RPC 请求的应答，却没有信封。请发送 {"jsonrpc": "2.0", "id": …, "result": …}，事件流中的每个事件都要如此。`))
}
