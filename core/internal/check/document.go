package check

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// document settles what a value is, and checks it as that. If it answers the exchange in hand,
// that says what it ought to be.
func (s *session) document(piece *split.Piece, answers bool) {
	v, t := piece.Value, piece.Type
	if piece.OpensList && !s.mayBeListed(t, answers) {
		s.pass.For(split.NotOneValue).Whole(v, say.T("This is sent inside a list, where a client expects the object itself. Send each one alone.",
			"此对象被放在数组中发送，而客户端需要的是对象本身。请逐个单独发送。"))
	}
	switch {
	case s.As != nil && s.As.Version == model.V1:
		s.body(s.As, "")
	case cmp.Or(s.As, t) == model.RPCRequest:
		s.request(v)
	case cmp.Or(s.As, t) == model.RPCResponse:
		s.response(v, answers)
	case cmp.Or(s.As, t) == model.HTTPError, answers && s.exchange.failed() && v.Get("error").Exists():
		s.httpError(v)
	case t != nil && s.doc.Stream > 0:
		if answers && s.exchange.call == nil && s.exchange.route.verbFits {
			s.doc.Method = s.asStreamed(s.exchange.route.method)
		}
		s.bareEvent(t)
	case answers && s.exchange.call != nil && t != nil:
		s.withoutEnvelope()
		s.body(t, "")
	case s.restBody(piece, answers):
	case t == model.StreamResponse && piece.Sole && v.Len() == 1 && model.SendMessageResponse.Index(v.First().Key().Str()) >= 0:
		// The two wrappers look the same here, and one that stands alone is more often a response.
		s.body(model.SendMessageResponse, "")
	case t != nil:
		s.body(t, "")
	default:
		s.unrecognised(v)
	}
	if v.Suspect() && s.doc.Type != nil {
		s.suspects(v)
	}
}

// mayBeListed reports whether a body may be an array of t: a JSON-RPC batch, or 0.3's push configs.
func (s *session) mayBeListed(t *model.Message, answers bool) bool {
	if t == model.RPCRequest && s.exchange != nil {
		s.exchange.batch = true
	}
	return s.doc.Stream == 0 && (t == model.RPCRequest || t == model.PushConfig || t == model.RPCResponse && (!answers || !s.exchange.sent.shown || s.exchange.batch))
}

// body checks a document that has no envelope as a 1.0 type, or as its 0.3 counterpart.
func (s *session) body(t *model.Message, expected model.Version) {
	doc := &s.doc
	doc.Version = s.versionOf(doc.Value, t, expected)
	if doc.Type = t.In(doc.Version); doc.Type == nil {
		doc.Type, doc.Version = t, model.V1
	}
	doc.FromClient = doc.FromClient || t == model.SendMessageRequest
	s.payload(doc.Value, model.ObjectOf(doc.Type), whole)
	if t == model.AMessage || t == model.SendMessageRequest {
		s.Card.judgeMessage(s.pass, doc)
	}
}

// versionOf prefers what the user said, then what the exchange expects, then the value's own looks.
func (s *session) versionOf(v tree.Value, t *model.Message, expected model.Version) model.Version {
	if s.doc.Stream > 0 && expected == "" {
		expected = s.stream.version
	}
	if version := cmp.Or(s.Version, expected); version != "" {
		return version
	}
	return cmp.Or(identify.Version(v, t), model.V1)
}

func (s *session) payload(v tree.Value, t *model.Type, f *model.Field) {
	doc := &s.doc
	doc.Payload, doc.PayloadType = v, t
	s.value(v, t, f)
	s.supplied = 0
	if t.Kind != model.Object {
		return
	}
	switch now := t.Message.In(model.V1); now {
	case model.StreamResponse, model.SendMessageResponse, model.SendMessageRequest:
		doc.Content, doc.ContentType = identify.Content(v)
	case model.Task, model.AMessage, model.StatusUpdate, model.ArtifactUpdate:
		if doc.Content, doc.ContentType = v, now; v.Len() == 1 {
			doc.Content, doc.ContentType = identify.Content(v)
		}
	}
}

// eventType returns the type that a value of type t is judged as, where an event is expected.
// In 1.0 that is the wrapper; 0.3 has none.
func (s *session) eventType(v tree.Value, t, wrapper *model.Message, expected model.Version) (*model.Message, model.Version) {
	version := s.versionOf(v, t, expected)
	if variant := t.In(model.V03); version == model.V03 && variant != nil && variant.TagValue() != "" {
		return t, version
	}
	return wrapper, version
}

func (s *session) bareEvent(t *model.Message) {
	if s.stream.enveloped {
		s.withoutEnvelope()
	}
	s.body(s.eventType(s.doc.Value, t, model.StreamResponse, ""))
}

func (s *session) unrecognised(v tree.Value) {
	var members []string
	var wrapped *model.Message
	for name, member := range v.Members() {
		if len(members) == 4 {
			break
		}
		members = append(members, say.Quote(name))
		if t, confidence := identify.Type(member); confidence == identify.Certain {
			s.pass.For(split.NotA2A).Whole(v, say.T("This is no A2A document, though %s holds A2A's %s. Send or paste that value alone.",
				"这不是 A2A 文档，但 %s 中有一个 A2A 的 %s。请只发送或粘贴该值。"), say.Quote(name), t.Name)
			wrapped = t
			break
		}
	}
	switch {
	case wrapped != nil:
	case s.exchange.failed():
		s.pass.For(split.NotA2A).Whole(v, say.T(`The server answered %d, but not with an A2A error, which is {"error": {"code", "message", …}}. A proxy or a framework may have answered instead.`,
			`服务端返回了 %d，但不是 A2A 的错误格式 {"error": {"code", "message", …}}。应答的可能是代理或框架。`), s.exchange.response.Status)
	case members == nil:
		s.pass.For(split.NotA2A).Whole(v, say.T("This JSON is no A2A document. Paste an Agent Card, a message, a task or their traffic.",
			"这段 JSON 不是 A2A 文档。请粘贴 Agent Card、消息、任务或其流量。"))
	default:
		s.pass.For(split.NotA2A).Whole(v, say.T("This JSON is no A2A document: none is known by %s. If it is meant to be one, name its type to see what it lacks.",
			"这段 JSON 不是 A2A 文档：无法根据 %s 识别出任何类型。如果它本应是 A2A 文档，请指定类型以查看缺少什么。"), say.Or(members...))
	}
}
