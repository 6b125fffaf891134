package traffic

import (
	"cmp"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const (
	httpRequest  = "POST /message:send HTTP/1.1\nA2A-Version: 1.0\nContent-Type: application/a2a+json\n\n" + `{"message": ` + rule.ValidMessage + "}"
	httpResponse = "HTTP/1.1 200 OK\nContent-Type: application/a2a+json\n\n" + rule.ValidTask
	httpQuery    = "GET /tasks?pageSize=10 HTTP/1.1\nA2A-Version: 1.0\n"
	rpcOverHTTP  = "POST /a2a HTTP/1.1\nA2A-Version: 1.0\nContent-Type: application/json\n\n" + rule.ValidRequest

	plainJSON, a2aJSON, eventStream = "application/json", "application/a2a+json", "text/event-stream"
	oldExtensionsHeader             = "X-A2A-Extensions"
)

var httpStream = "HTTP/1.1 200 OK\nContent-Type: text/event-stream\n\n" + rule.Events(rule.Opened, rule.Status("COMPLETED")).Text

var _ = rule.Declare(rule.Rule{
	ID: "version-header", Severity: rule.Warning, Spec: "3.6.1",
	Title: say.T("A2A-Version missing or wrong", "A2A-Version 缺失或有误"),
	Why:   say.T("A server picks the version by this header, and takes a request without it as 0.3.", "服务端根据此请求头选择版本；没有它的请求会被当作 0.3。"),
	Bad:   rule.Vary(httpRequest, "A2A-Version: 1.0\n", ""), Good: rule.Show(httpRequest),
	Run: rule.On{onRequestHead(reportVersionHeader)},
})

func reportVersionHeader(p Pass, e *Exchange) {
	if e.Method == nil || !showsHeaders(e.Request) {
		return
	}
	written, asked := e.writtenVersion(), e.askedNumber
	if written != "" && written == e.Sent.Version.Number() {
		return
	}
	place := e.requestPlace(versionHeader)
	spoken := cmp.Or(e.Sent.Version, p.version, e.Received.Version)
	var finding *rule.Finding
	switch {
	case written == "":
		if !spoken.Precedes(model.V1) && (spoken != model.NoVersion || !strings.HasSuffix(e.route.Base, "/v1")) {
			p.AtPlace(place, say.T("The request has no A2A-Version header, so a server takes it as 0.3. Send A2A-Version: 1.0.",
				"请求没有 A2A-Version 头，服务端会把它当作 0.3。请发送 A2A-Version: 1.0。"))
		}
	case known(written) == "":
	case e.Sent.Shown && asked != spoken.Number(), asked == "":
		asked = cmp.Or(spoken, model.Canonical).Number()
		finding = p.AtPlace(place, say.T("A2A-Version is %s, but the request is written in %s. Make them agree.",
			"A2A-Version 是 %s，而请求使用的是 %s。请保持一致。"), say.Quote(written), asked)
	case asked != written:
		finding = p.AtPlace(place, say.T("A2A-Version is just a major and a minor number. Write %s.", "A2A-Version 只含主版本号和次版本号。请写 %s。"), asked)
	}
	if finding != nil && e.Request.Value(versionHeader) != "" {
		finding.FixSafeIf(model.MinorVersion(written) == asked, rule.Write.With(asked), text.Replace(place.Span, asked))
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "old-extensions-header", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "3.2.6",
	Title: say.T("X-A2A-Extensions on a 1.0 request", "1.0 请求使用了 X-A2A-Extensions"),
	Why:   say.T("1.0 dropped the X- from the header's name. An agent that reads only the new name activates no extension.", "1.0 去掉了该请求头名称中的 X-。只读取新名称的智能体不会启用任何扩展。"),
	Bad:   rule.Vary(rpcOverHTTP, "\n\n", "\nX-A2A-Extensions: "+quotesExtension+"\n\n"), Good: rule.Vary(rpcOverHTTP, "\n\n", "\nA2A-Extensions: "+quotesExtension+"\n\n"),
	Run: rule.On{onRequestHead(func(p Pass, e *Exchange) {
		if e.Version() != model.NoVersion && e.Request.Get(oldExtensionsHeader) != nil && e.Request.Get(extensionsHeader) == nil {
			p.AtPlace(e.requestPlace(oldExtensionsHeader), say.T("X-A2A-Extensions is the name in 0.3, and this request is 1.0. Call the header A2A-Extensions.",
				"X-A2A-Extensions 是 0.3 中的名称，而此请求属于 1.0。请改用 A2A-Extensions。"))
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "content-type", Severity: rule.Warning, Spec: "11.1",
	Title: say.T("Content type is not JSON's", "内容类型不是 JSON"),
	Why:   say.T("Frameworks choose their parser by the content type. curl -d sends a form's unless you set one.", "框架根据内容类型选择解析器。curl -d 默认发送表单类型，除非另行指定。"),
	Bad:   rule.Vary(httpRequest, "application/a2a+json", "text/plain"), Good: rule.Show(httpRequest),
	Run: rule.On{
		onRequestHead(func(p Pass, e *Exchange) { reportContentType(p, e, e.Request, e.Sent) }),
		onResponseHead(func(p Pass, e *Exchange) {
			if !e.Streamed && streamTypeFault(e) == (say.Text{}) {
				reportContentType(p, e, e.Response, e.Received)
			}
		}),
	},
})

func reportContentType(p Pass, e *Exchange, head *split.Head, body Body) {
	if body.Type == nil || !showsHeaders(head) || e.Binding == model.GRPC {
		return
	}
	place, isRPC := headerPlace(head, "Content-Type", body), body.Type == model.RPCRequest || body.Type == model.RPCResponse
	switch t := head.MediaType(); {
	case t == a2aJSON && isRPC:
		p.AtPlace(place, say.T("application/a2a+json belongs to HTTP+JSON. JSON-RPC travels as application/json.", "application/a2a+json 属于 HTTP+JSON。JSON-RPC 应使用 application/json。")).Section("9.1")
	case t != plainJSON && t != a2aJSON:
		p.AtPlace(place, say.T("The body is JSON, but its Content-Type is %s. Send application/json or, over HTTP+JSON, application/a2a+json.",
			"报文体是 JSON，但 Content-Type 是%s。请发送 application/json；HTTP+JSON 可用 application/a2a+json。"), shownType(t))
	}
}

func shownType(t string) say.Text {
	if t == "" {
		return say.T("missing", "空的")
	}
	return say.Spaced(say.Or(say.Quote(t)))
}

var _ = rule.Declare(rule.Rule{
	ID: "generic-content-type", Severity: rule.Info, Versions: model.Since(model.V1), Spec: "11.1",
	Title: say.T("HTTP+JSON as application/json", "HTTP+JSON 使用了 application/json"),
	Why:   say.T("The specification recommends A2A's own media type for HTTP+JSON. The general one is common, and works.", "规范建议 HTTP+JSON 使用 A2A 专用的媒体类型。通用类型很常见，也能正常工作。"),
	Bad:   rule.Vary(httpRequest, a2aJSON, plainJSON), Good: rule.Show(httpRequest),
	Run: rule.On{onRequestHead(func(p Pass, e *Exchange) {
		if e.Binding != model.REST {
			return
		}
		advice := say.T("Over HTTP+JSON the recommended content type is application/a2a+json.", "HTTP+JSON 推荐的内容类型是 application/a2a+json。")
		if e.Sent.Shown && e.Request.MediaType() == plainJSON && p.firstTime(&p.reported) {
			p.AtPlace(e.requestPlace("Content-Type"), advice)
		} else if e.Response != nil && e.Received.Type != nil && e.Response.MediaType() == plainJSON && p.firstTime(&p.reported) {
			p.AtPlace(e.responsePlace("Content-Type"), advice).Blame(rule.Agent)
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "stream-content-type", Severity: rule.Error, Spec: "11.7",
	Title: say.T("Stream under another content type", "事件流的内容类型有误"),
	Why:   say.T("A client reads events only from a response of type text/event-stream, and refuses this one.", "客户端只从类型为 text/event-stream 的响应中读取事件，会拒绝此响应。"),
	Bad:   rule.Vary(httpStream, "text/event-stream", "application/json"), Good: rule.Show(httpStream),
	Run: rule.On{onResponseHead(func(p Pass, e *Exchange) {
		if fault := streamTypeFault(e); fault != (say.Text{}) {
			p.AtPlace(e.responsePlace("Content-Type"), fault)
		}
	})},
})

// streamTypeFault says how a response and its content type disagree on being a stream, if they do.
func streamTypeFault(e *Exchange) say.Text {
	t, isA2A := e.Response.MediaType(), e.Received.Type != nil
	switch {
	case !showsHeaders(e.Response) || e.Binding == model.GRPC:
	case e.Streamed && t != eventStream:
		return say.T("The body is an event stream, but its Content-Type is %s, so a client refuses it. Send text/event-stream.",
			"报文体是事件流，但 Content-Type 是%s，客户端会拒绝。请发送 text/event-stream。").With(shownType(t))
	case e.Streamed || !isA2A:
	case t == eventStream:
		return say.T(`The Content-Type is text/event-stream, but the body has no "data:" line, so a client sees no event.`,
			`Content-Type 是 text/event-stream，但报文体没有 "data:" 行，客户端收不到任何事件。`)
	case t != plainJSON && e.Response.HasJSONLines():
		return say.T(`The events come as lines of JSON (%s), which no A2A client reads. Send text/event-stream, with "data: " before each event and a blank line after it.`,
			`事件以逐行 JSON（%s）的形式发送，任何 A2A 客户端都读不了。请使用 text/event-stream：每个事件前加 "data: "，后跟一个空行。`).With(say.Clip(t))
	case e.Streams() && e.Refusal == nil:
		return say.T("%s is answered with an event stream, of type text/event-stream; only an error may be plain JSON.",
			"%s 应以 text/event-stream 类型的事件流应答，只有错误才可以是普通 JSON。").With(e.Method.Name)
	}
	return say.Text{}
}

const refusedCredentials = taskFetch + "\nHTTP/1.1 401 Unauthorized\nContent-Type: application/a2a+json\n\n" + `{"error": {"code": 401, "message": "Sign in"}}`

var _ = rule.Declare(rule.Rule{
	ID: "missing-challenge", Severity: rule.Warning, Spec: "7.4",
	Title: say.T("401 without a challenge", "401 响应没有认证质询"),
	Why:   say.T("A client learns from WWW-Authenticate which credential to bring, and many fetch a new token only when they see it.", "客户端从 WWW-Authenticate 得知应使用哪种凭据，许多客户端只有看到它才会重新获取令牌。"),
	Bad:   rule.Show(refusedCredentials), Good: rule.Vary(refusedCredentials, "Content-Type", "WWW-Authenticate: Bearer\nContent-Type"),
	Run: rule.On{when(troubled, onResponseHead(func(p Pass, e *Exchange) {
		// Without an A2A error it may be a proxy's answer, and the failure has its own finding.
		if e.Status() == 401 && (e.Refusal != nil || e.Deliberate()) && e.Binding != model.GRPC && showsHeaders(e.Response) && e.Response.Get("WWW-Authenticate") == nil {
			p.AtPlace(e.statusLine(), say.T("The agent refuses the credentials but does not say which it wants. Add a header such as WWW-Authenticate: Bearer.",
				"智能体拒绝了凭据，却没有说明需要哪种。请添加 WWW-Authenticate: Bearer 这样的响应头。"))
		}
	}))},
})

const cardFetched = "GET /.well-known/agent-card.json HTTP/1.1\n\nHTTP/1.1 200 OK\nContent-Type: application/json\n\n" + rule.ValidCard

var _ = rule.Declare(rule.Rule{
	ID: "card-not-cacheable", Severity: rule.Info, Versions: model.Since(model.V1), Spec: "8.6.1",
	Title: say.T("Card served without caching headers", "名片响应没有缓存头"),
	Why:   say.T("Clients fetch a card far more often than it changes. With a max-age and an ETag they can keep it, and ask cheaply whether it is still current.", "客户端获取名片的频率远高于名片变化的频率。有了 max-age 和 ETag，客户端就能保留名片，并以很小的代价确认它是否仍然有效。"),
	Bad:   rule.Show(cardFetched), Good: rule.Vary(cardFetched, "Content-Type", "Cache-Control: max-age=3600\nETag: \"1.0.0\"\nContent-Type"),
	Run: rule.On{onResponseHead(func(p Pass, e *Exchange) {
		if !e.fetchesCard() || e.Results == 0 || !showsHeaders(e.Response) {
			return
		}
		var lacking []string
		if e.Response.Get("Cache-Control") == nil {
			lacking = append(lacking, "Cache-Control: max-age")
		}
		if e.Response.Get("ETag") == nil {
			lacking = append(lacking, "ETag")
		}
		if lacking != nil {
			p.AtPlace(e.statusLine(), say.T("The card comes without %s, so clients may fetch all of it for every call.", "名片响应没有 %s，客户端可能每次调用都重新获取整份名片。"), say.Or(lacking...))
		}
	})},
})
