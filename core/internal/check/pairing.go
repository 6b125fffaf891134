package check

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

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
		finding := s.pass.For(unmatchedID).At(id, wrongResponseID, say.Clip(id.Raw()), say.Clip(asked.id))
		finding.See(asked.idSpan, theRequest).UnsafeFix(rule.Write.With(say.Clip(asked.id)), id.Replace(asked.id))
	}
	if asked == nil && echoes && s.latest != nil && !s.latest.answered && s.latest.id != "" && s.exchange == nil {
		s.orphans = append(s.orphans, orphan{s.pass.PlaceOf(id), id.Raw(), s.latest})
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
			s.pass.For(unmatchedID).AtPlace(o.place, wrongResponseID, say.Clip(o.id), say.Clip(o.open.id)).See(o.open.idSpan, theRequest)
		}
	}
}

func (s *session) withoutEnvelope() {
	if s.doc.Stream > 0 && s.stream.bareReported {
		return
	}
	s.stream.bareReported = s.doc.Stream > 0
	s.pass.For(missingEnvelope).Whole(s.doc.Value, say.T(`This answers a JSON-RPC request but has no envelope. Send {"jsonrpc": "2.0", "id": …, "result": …}, in a stream for every event.`,
		`这是对 JSON-RPC 请求的应答，却没有信封。请发送 {"jsonrpc": "2.0", "id": …, "result": …}，事件流中的每个事件都要如此。`))
}
