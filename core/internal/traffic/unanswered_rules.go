package traffic

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

const (
	badGateway  = "\nHTTP/1.1 502 Bad Gateway\nContent-Length: 0\n\n"
	taskFetched = "\n" + httpResponse + "\n"
)

// lacksAnswer reports whether the call failed without a word of A2A.
func (e *Exchange) lacksAnswer() bool {
	refusedAsMeant := e.Deliberate() && e.Status()/100 == 4
	failed := e.Failed() || e.Failure() != "" && !e.LeftOpen() || e.fetchesCard() && e.succeededEmpty()
	answered := e.Received.Shown && (e.Received.Type != nil || !e.turnedAway())
	return failed && !answered && !refusedAsMeant && e.Trial() == nil
}

func (e *Exchange) isRetriedBy(next *Exchange) bool {
	return next != nil && (e.fetchesCard() && next.fetchesCard() || e.Method == next.Method && (e.Method != nil || e.Request == nil))
}

// succeededEmpty reports whether the paste shows that a successful answer had no body, and does not
// merely leave it out.
func (e *Exchange) succeededEmpty() bool {
	head := e.Response
	if e.Received.Shown || e.Status()/100 != 2 || head.Open || head.BodyUnknown || head.Failure != "" {
		return false
	}
	return head.Value("Content-Length") == "0" || head.Status == 204 || head.MediaType() == eventStream || !head.End.IsZero()
}

func whyNoCard(e *Exchange) say.Text {
	advice := statusCause(e.Status())
	switch status := e.Status(); {
	case status/100 == 2:
		advice = say.T("The body is empty. Send the card's JSON.", "响应体是空的。请发送名片的 JSON。")
	case status == 401 || status == 403:
		advice = say.T("Send credentials to get it. A public card should need none, since it is what tells clients which to send.",
			"请携带凭据再获取。公开名片不应要求凭据，因为客户端正是从名片得知该发送哪种凭据。")
	case status == 404:
		advice = say.T("Serve it at /.well-known/agent-card.json, or check the host and the port.", "请在 /.well-known/agent-card.json 提供名片，或检查主机和端口。")
	}
	return say.T("The server answered %d, and no Agent Card. %s", "服务端返回了 %d，没有 Agent Card。%s").With(e.Status(), advice)
}

func whyNoAnswer(e *Exchange) say.Text {
	if e.fetchesCard() && e.Failure() == "" {
		return whyNoCard(e)
	}
	if e.Failed() {
		return say.T("The server answered %d. %s", "服务端返回了 %d。%s").With(e.Status(), statusCause(e.Status()))
	}
	const longest = 600
	return say.T("No answer came: %s.", "没有收到应答：%s。").With(strings.TrimRight(say.ClipTo(e.Failure(), longest), ".。"))
}

// blameFor says whose fault a bare failure is, if its status tells.
func blameFor(e *Exchange) rule.Party {
	switch status := e.Status(); {
	case status == 401 || status == 403:
		return rule.Client
	case status >= 500 || status > 0 && e.fetchesCard():
		return rule.Agent
	}
	return ""
}

var _ = rule.Declare(rule.Rule{
	ID: "no-answer", Severity: rule.Error, Spec: "3.3.2",
	Title: say.T("The capture ends on a failure", "抓包以失败告终"),
	Why: say.T("The last call failed without an A2A answer: the agent could not be reached, or a proxy or a framework answered with a bare status. Nothing shows that the agent works.",
		"最后一次调用失败，且没有得到 A2A 应答：智能体无法访问，或代理、框架只返回了状态码。没有任何内容表明智能体工作正常。"),
	Bad: rule.Show(taskFetch + badGateway), Good: rule.Show(taskFetch + taskFetched),
	Run: rule.On{when(troubled, onSequel(func(p Pass, e, next *Exchange) {
		if next == nil && e.lacksAnswer() {
			p.AtPlace(e.statusLine(), whyNoAnswer(e)).Blame(blameFor(e))
		}
	}))},
})

var _ = rule.Declare(rule.Rule{
	ID: "failed-call", Severity: rule.Warning, Spec: "3.3.2",
	Title: say.T("A call failed and was not tried again", "调用失败且没有重试"),
	Why:   say.T("One call in the capture got no A2A answer, and the client went on to something else.", "抓包中有一次调用没有得到 A2A 应答，客户端随后转去做了别的事。"),
	Bad:   rule.Show(httpQuery + badGateway + taskFetch + taskFetched), Good: rule.Show(taskFetch + badGateway + taskFetch + taskFetched),
	Run: rule.On{when(troubled, onSequel(func(p Pass, e, next *Exchange) {
		if next != nil && e.lacksAnswer() && !e.isRetriedBy(next) {
			p.AtPlace(e.statusLine(), whyNoAnswer(e)).Blame(blameFor(e))
		}
	}))},
})

const redirected = taskFetch + "\nHTTP/1.1 307 Temporary Redirect\nLocation: /v2/tasks/T-1\n\n"

var _ = rule.Declare(rule.Rule{
	ID: "redirect-not-followed", Severity: rule.Warning, Spec: "8.3.1",
	Title: say.T("The capture ends on a redirect", "抓包以重定向告终"),
	Why: say.T("The agent's answer is at another address, so it was not checked. Many clients follow no redirect, and a missing or extra slash at the end of a URL is enough to cause one.",
		"智能体的应答在另一个地址，因此没有被检查。许多客户端不会跟随重定向，而 URL 末尾多一个或少一个斜杠就可能引起重定向。"),
	Bad: rule.Show(redirected), Good: rule.Show(redirected + httpResponse),
	Run: rule.On{when(troubled, onSequel(func(p Pass, e, next *Exchange) {
		const notModified = 304
		if next == nil && e.Status()/100 == 3 && e.Status() != notModified {
			p.AtPlace(e.statusLine(), say.T("The server answered %d and points to %s, so there is no A2A answer here. Call that address, or follow redirects (curl -L).",
				"服务端返回 %d 并指向 %s，因此这里没有 A2A 应答。请直接调用该地址，或跟随重定向（curl -L）。"), e.Status(), say.Quote(e.Response.Value("Location"))).Blame("")
		}
	}))},
})

const streamOpened = "POST /message:stream HTTP/1.1\nA2A-Version: 1.0\nContent-Type: application/a2a+json\n\n" + `{"message": ` + rule.ValidMessage + "}\n\n"

var _ = rule.Declare(rule.Rule{
	ID: "empty-answer", Severity: rule.Warning, Spec: "3.1.2",
	Title: say.T("Success without an answer", "调用成功却没有应答"),
	Why: say.T("A stream holds at least a Task or a Message, and every call but a deletion has a result. A client that gets neither waits or fails without a reason.",
		"事件流至少包含一个 Task 或 Message；除删除以外的调用都有返回值。什么都收不到的客户端只能空等或无故失败。"),
	Bad: rule.Show(streamOpened + "HTTP/1.1 200 OK\nContent-Type: text/event-stream\n\n"), Good: rule.Show(streamOpened + httpStream),
	Run: rule.On{when(troubled, onResponseHead(func(p Pass, e *Exchange) {
		switch {
		case !e.succeededEmpty():
		case e.Response.MediaType() == eventStream:
			p.AtPlace(e.statusLine(), say.T("The stream has no event. The agent's code returned without sending a Task or a Message, or a proxy held the events back.",
				"事件流中没有任何事件。智能体代码没有发送 Task 或 Message 就返回了，或者代理扣住了事件。"))
		case e.Method != nil && e.Method.Result.Message != model.Empty:
			p.AtPlace(e.statusLine(), say.T("%s succeeded with an empty body, but it has a result. Send that.", "%s 返回成功，响应体却是空的，而该操作应有返回值。请发送返回值。"), e.Method.Name).Section("3.1")
		}
	}))},
})
