package check

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var unknownMethod = rule.Declare(rule.Rule{
	ID: "unknown-method", Severity: rule.Error, Spec: "9.4",
	Title: say.T("Unknown method", "未知的方法"),
	Why: say.T("A server answers any other name with MethodNotFoundError. 1.0 has names such as SendMessage, 0.3 has message/send, and tasks/send is older than both.",
		"服务端对其他名称一律返回 MethodNotFoundError。1.0 使用 SendMessage 这类名称，0.3 使用 message/send，tasks/send 比两者都早。"),
	Bad: rule.Vary(rule.ValidRequest, "SendMessage", "sendMessage"), Good: rule.Show(rule.ValidRequest),
})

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
		s.Card.judgeCall(s.pass, doc, s.pass.PlaceOf(v.Get("method")), nil)
	}
}

func (s *session) rpcID(id tree.Value, nullable bool) {
	if kind := id.Kind(); kind != tree.Absent && kind != tree.String && kind != tree.Number && (kind != tree.Null || !nullable) {
		s.pass.For(wrongType).At(id, say.T(`"id" must be a string or a number, not %s.`, `"id" 应为字符串或数字，而不是%s。`), kindNames[kind]).Section("9.3")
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
		s.pass.For(unknownMethod).At(name, say.T("%s is no A2A method. Write one such as SendMessage, SendStreamingMessage or GetTask.",
			"%s 不是 A2A 的方法。请使用 SendMessage、SendStreamingMessage、GetTask 等名称。"), say.Quote(name.Str()))
		return nil
	case likeness == model.Alias:
		now := say.Or(meant.Name)
		if meant.Old != nil {
			now = say.T("%s in 1.0, or %s in 0.3", "%s（1.0）或 %s（0.3）").With(meant.Name, meant.Old.Name)
		}
		s.pass.For(unknownMethod).At(name, say.T("%q is from before 0.3 or from a draft; neither 0.3 nor 1.0 has it. Write %s, with that version's params.",
			"%q 来自 0.3 之前的版本或草案，0.3 和 1.0 都没有它。请写 %s，并使用对应版本的 params。"), name.Str(), now)
		return nil
	case s.Version != "" && meant.Version != s.Version:
		advice := say.T("That has no such method.", "该版本没有此方法。")
		if twin := meant.In(s.Version); twin != nil {
			advice = say.T("Write %q.", "请写 %q。").With(twin.Name)
			if identify.Version(params, meant.Now.Params) != meant.Version {
				s.pass.For(otherVersion).At(name, versionOfMethod, name.Str(), meant.Version, s.Version, advice).UnsafeFix(rule.Write.With(twin.Name), name.SetString(twin.Name))
				return twin
			}
		}
		s.pass.For(otherVersion).At(name, versionOfMethod, name.Str(), meant.Version, s.Version, advice)
	case meant.Name != name.Str():
		s.pass.For(unknownMethod).At(name, say.T("%s is no A2A method; names are matched exactly. Write %q.", "%s 不是 A2A 的方法，名称必须完全一致。请写 %q。"), say.Quote(name.Str()), meant.Name).
			FixSafeIf(likeness == model.Respelt, rule.Write.With(meant.Name), name.SetString(meant.Name))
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
		s.pass.For(wrongWrapper).Whole(v, say.T("This is a JSON-RPC response, but the request was one of HTTP+JSON. Send the body without an envelope, or call the JSON-RPC interface.",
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
		Mismatch(s.pass, id, asked)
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
		s.pass.For(split.NotA2A).At(result, say.T("No A2A method returns this. Paste the request too, to have it judged as that method's result.",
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
