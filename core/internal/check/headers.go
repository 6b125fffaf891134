package check

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const versionHeader = "A2A-Version"

const (
	httpRequest  = "POST /message:send HTTP/1.1\nA2A-Version: 1.0\nContent-Type: application/a2a+json\n\n" + `{"message": ` + rule.ValidMessage + "}"
	httpResponse = "HTTP/1.1 200 OK\nContent-Type: application/a2a+json\n\n" + rule.ValidTask
	httpQuery    = "GET /tasks?pageSize=10 HTTP/1.1\nA2A-Version: 1.0\n"
)

var httpStream = "HTTP/1.1 200 OK\nContent-Type: text/event-stream\n\n" + rule.Events(rule.Opened, rule.Status("COMPLETED")).Text

var wrongVersionHeader = rule.Declare(rule.Rule{
	ID: "version-header", Severity: rule.Warning, Spec: "3.6.1",
	Title: say.T("A2A-Version missing or wrong", "A2A-Version 缺失或有误"),
	Why:   say.T("A server picks the version by this header, and takes a request without it as 0.3.", "服务端根据此请求头选择版本；没有它的请求会被当作 0.3。"),
	Bad:   rule.Vary(httpRequest, "A2A-Version: 1.0\n", ""), Good: rule.Show(httpRequest),
})

var wrongContentType = rule.Declare(rule.Rule{
	ID: "content-type", Severity: rule.Warning, Spec: "11.1",
	Title: say.T("Content type is not JSON's", "内容类型不是 JSON"),
	Why:   say.T("Frameworks choose their parser by the content type. curl -d sends a form's unless you set one.", "框架根据内容类型选择解析器。curl -d 默认发送表单类型，除非另行指定。"),
	Bad:   rule.Vary(httpRequest, "application/a2a+json", "text/plain"), Good: rule.Show(httpRequest),
})

var streamContentType = rule.Declare(rule.Rule{
	ID: "stream-content-type", Severity: rule.Error, Spec: "11.7",
	Title: say.T("Stream under another content type", "事件流的内容类型有误"),
	Why:   say.T("A client reads events only from a response of type text/event-stream, and refuses this one.", "客户端只从类型为 text/event-stream 的响应中读取事件，会拒绝此响应。"),
	Bad:   rule.Vary(httpStream, "text/event-stream", "application/json"), Good: rule.Show(httpStream),
})

var wrongRoute = rule.Declare(rule.Rule{
	ID: "wrong-route", Severity: rule.Warning, Spec: "11.3",
	Title: say.T("Verb or path is no operation's", "请求方法或路径不对应任何操作"),
	Why:   say.T("HTTP+JSON has a verb and a path for each operation. JSON-RPC posts everything to the interface's own URL.", "HTTP+JSON 的每个操作都有固定的请求方法和路径；JSON-RPC 则一律 POST 到接口自身的 URL。"),
	Bad:   rule.Vary(httpRequest, "message:send", "message/send"), Good: rule.Show(httpRequest),
})

var wrongQuery = rule.Declare(rule.Rule{
	ID: "wrong-query", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "11.5",
	Title: say.T("Query parameter in error", "查询参数有误"),
	Why:   say.T("A query parameter has the name and the values of the request's member. A server ignores any other name.", "查询参数的名称和取值与请求对象的成员相同，其他名称会被服务端忽略。"),
	Bad:   rule.Vary(httpQuery, "pageSize", "page_size"), Good: rule.Show(httpQuery),
})

var wrongStatus = rule.Declare(rule.Rule{
	ID: "wrong-status", Severity: rule.Warning, Spec: "5.4",
	Title: say.T("HTTP status at odds with the body", "HTTP 状态码与报文体不符"),
	Why:   say.T("A client looks at the status first: it reads a result only from a success, and an HTTP+JSON error only from a failure.", "客户端先看状态码：只有成功时才读取结果，只有失败时才读取 HTTP+JSON 错误。"),
	Bad:   rule.Vary(httpResponse, "200 OK", "500 Internal Server Error"), Good: rule.Show(httpResponse),
})

func showsHeaders(head *split.Head) bool { return head.Command || len(head.Headers) > 0 }

// placeOf returns where a header's value is or, if there is none, the head's first line.
func placeOf(head *split.Head, name string, document int) rule.Place {
	if header := head.Get(name); header != nil {
		return rule.Place{Span: header.Span, Document: document}
	}
	return rule.Place{Span: head.Span, Document: document}
}

func (s *session) judgeRequestHead(e *exchange) {
	s.judgeRoute(e)
	if !showsHeaders(e.request) {
		return
	}
	if e.sent.t != nil {
		s.jsonContentType(e.request, e.requestAt)
	}
	if e.sent.method == nil && (e.route.method == nil || !e.route.verbFits) {
		return
	}
	s.Card.judgeExtensions(s.pass, e.request, placeOf(e.request, extensionsHeader, e.requestAt))
	place := placeOf(e.request, versionHeader, e.requestAt)
	written, asked := cmp.Or(e.request.Value(versionHeader), e.query.Get(versionHeader)), e.askedVersion()
	spoken := string(cmp.Or(e.sent.version, s.Version, e.received.version))
	var finding *rule.Finding
	switch {
	case written == "" && (spoken == string(model.V1) || spoken == "" && !strings.HasSuffix(e.route.base, "/v1")):
		s.pass.For(wrongVersionHeader).AtPlace(place, say.T("The request has no A2A-Version header, so a server takes it as 0.3. Send A2A-Version: 1.0.",
			"请求没有 A2A-Version 头，服务端会把它当作 0.3。请发送 A2A-Version: 1.0。"))
	case written == "", strings.HasPrefix(written, "$"):
	case e.sent.shown && asked != spoken, asked == "":
		asked = cmp.Or(spoken, string(model.V1))
		finding = s.pass.For(wrongVersionHeader).AtPlace(place, say.T("A2A-Version is %s, but the request is written in %s. Make them agree.",
			"A2A-Version 是 %s，而请求使用的是 %s。请保持一致。"), say.Quote(written), asked)
	case asked != written:
		finding = s.pass.For(wrongVersionHeader).AtPlace(place, say.T("A2A-Version is just a major and a minor number. Write %s.", "A2A-Version 只含主版本号和次版本号。请写 %s。"), asked)
	}
	if e.request.Value(versionHeader) != "" {
		finding.FixSafeIf(model.MinorVersion(written) == asked, rule.Write.With(asked), text.Replace(place.Span, asked))
	}
}

func (s *session) judgeRoute(e *exchange) {
	line := rule.Place{Span: e.request.Span, Document: e.requestAt}
	method := e.route.method
	switch {
	case e.sent.t == model.RPCRequest && (e.request.Verb != "POST" || method != nil && strings.Contains(method.Path, ":") || strings.Contains(e.path, "/.well-known/")):
		s.pass.For(wrongRoute).AtPlace(line, say.T("A JSON-RPC request is a POST to the interface's own URL, with no operation in the path.",
			"JSON-RPC 请求应 POST 到接口自身的 URL，路径中不带操作名。")).Section("9.1")
	case e.sent.t == model.RPCRequest, e.request.Verb == "OPTIONS":
	case e.fetchesCard() && strings.HasSuffix(e.path, "/agent.json"):
		s.pass.For(wrongRoute).AtPlace(line, say.T("This path is from before 0.3. Clients now fetch /.well-known/agent-card.json.",
			"这是 0.3 之前的路径。客户端现在获取的是 /.well-known/agent-card.json。")).Section("8.2")
	case method != nil && !e.route.verbFits:
		s.pass.For(wrongRoute).AtPlace(line, say.T("%s is called with %s, not %s.", "%s 应使用 %s，而不是 %s。"), method.Name, say.Or(method.Verbs...), say.Clip(e.request.Verb))
	case method != nil:
		s.judgeQuery(e, line)
	case e.sent.t != nil && e.sent.t.Name == model.SendMessageRequest.Name && !strings.HasPrefix(e.path, "$"):
		s.pass.For(wrongRoute).AtPlace(line, say.T("This body is HTTP+JSON's, but the path is no operation's. Post it to /message:send or /message:stream, or put it in a JSON-RPC envelope.",
			"这是 HTTP+JSON 的报文体，但路径不对应任何操作。请 POST 到 /message:send 或 /message:stream，或者放入 JSON-RPC 信封。"))
	}
}

func (s *session) judgeQuery(e *exchange, line rule.Place) {
	params := e.route.method.Params
	trial := checker{profile: s.profile, scope: scope{owner: params}}
	for _, name := range slices.Sorted(maps.Keys(e.query)) {
		f, value := params.Field(name), e.query.Get(name)
		if f == nil {
			if i, _ := params.Meant(name); i >= 0 {
				s.pass.For(wrongQuery).AtPlace(line, say.T("The query has %s, which is ignored. Write %s.", "查询参数 %s 会被忽略。请写 %s。"), say.Quote(name), params.Fields[i].Name)
			}
			continue
		}
		json := value
		if f.Type.Kind != model.Bool && f.Type.Kind != model.Int32 {
			json = jsonout.Quote(value)
		}
		if value != "" && !strings.HasPrefix(value, "$") && !trial.acceptsDraft(json, f.Type, f) {
			s.pass.For(wrongQuery).AtPlace(line, say.T("The query's %s cannot be %s. Write %s. %s", "查询参数 %s 不能是 %s。请写%s。%s"), name, say.Quote(value), spaced(f.Type.Describe()), f.Help)
		}
	}
}

func (s *session) jsonContentType(head *split.Head, document int) {
	if t := head.MediaType(); t != "application/json" && t != "application/a2a+json" {
		s.pass.For(wrongContentType).AtPlace(placeOf(head, "Content-Type", document), say.T("The body is JSON, but its Content-Type is %s. Send application/json or, over HTTP+JSON, application/a2a+json.",
			"报文体是 JSON，但 Content-Type 是%s。请发送 application/json；HTTP+JSON 可用 application/a2a+json。"), shownType(t))
	}
}

func shownType(t string) say.Text {
	if t == "" {
		return say.T("missing", "空的")
	}
	return spaced(say.Or(say.Quote(t)))
}

func (s *session) judgeResponseHead(e *exchange) {
	head, got := e.response, e.received
	switch contentType := placeOf(head, "Content-Type", e.responseAt); {
	case !showsHeaders(head):
	case got.stream > 0 && head.MediaType() != "text/event-stream":
		s.pass.For(streamContentType).AtPlace(contentType, say.T("The body is an event stream, but its Content-Type is %s, so a client refuses it. Send text/event-stream.",
			"报文体是事件流，但 Content-Type 是%s，客户端会拒绝。请发送 text/event-stream。"), shownType(head.MediaType()))
	case got.stream == 0 && got.t != nil && head.MediaType() == "text/event-stream":
		s.pass.For(streamContentType).AtPlace(contentType, say.T(`The Content-Type is text/event-stream, but the body has no "data:" line, so a client sees no event.`,
			`Content-Type 是 text/event-stream，但报文体没有 "data:" 行，客户端收不到任何事件。`))
	case got.stream == 0 && got.method != nil && got.method.Streams && got.code == "":
		s.pass.For(streamContentType).AtPlace(contentType, say.T("%s is answered with an event stream, of type text/event-stream; only an error may be plain JSON.",
			"%s 应以 text/event-stream 类型的事件流应答，只有错误才可以是普通 JSON。"), got.method.Name)
	case got.stream == 0 && got.t != nil:
		s.jsonContentType(head, e.responseAt)
	}
	line := rule.Place{Span: head.Span, Document: e.responseAt}
	switch {
	case got.t == model.HTTPError && got.stream == 0 && got.code != strconv.Itoa(head.Status) && len(got.code) == 3:
		s.pass.For(wrongStatus).AtPlace(line, say.T("The status is %d, but the error's code is %s. They must be the same.", "状态码是 %d，而错误的 code 是 %s。两者应当一致。"), head.Status, got.code)
	case e.failed() && got.t != nil && got.code == "":
		s.pass.For(wrongStatus).AtPlace(line, say.T("The status is %d, but the body is a result, which a client will not read. Answer 200.", "状态码是 %d，报文体却是正常结果，客户端不会读取。请返回 200。"), head.Status)
	case e.failed() && !got.shown:
		s.pass.For(errorResponse).AtPlace(line, say.T("The server answered %d. %s", "服务端返回了 %d。%s"), head.Status, statusCause(head.Status))
	}
}
