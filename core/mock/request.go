package mock

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// call is a request as the rules have read it.
type call struct {
	*traffic.Exchange
	lang   core.Lang
	origin string
	isRPC  bool
	// id is the JSON of the JSON-RPC id.
	id string
	// params and query are as they were sent, and message is in the canonical version.
	params, message tree.Value
	query           url.Values
	// findings are those on the request, of which the first so many are on its body.
	findings []*rule.Finding
	onBody   int
	refusal  *refusal
}

// refusal is an error to answer with.
type refusal struct {
	*model.Failure
	why say.Text
}

var (
	// A2A has no name for this refusal, so its code is JSON-RPC's first for a server's own errors.
	unauthenticated = &model.Failure{Code: -32000, Statuses: []int{statusUnauthorized}}

	parseError     = model.FailureFor("PARSE_ERROR")
	invalidRequest = model.FailureFor("INVALID_REQUEST")
)

// Takes reports whether a request is one for an agent, unlike a browser's for an icon, or a health check.
func Takes(request core.Request) bool {
	return request.Method == post || isForCard(request) || isRouted(request)
}

func isRouted(request core.Request) bool {
	return model.MatchRoute(request.Method, addressOf(request).EscapedPath()).VerbFits
}

// read has a request judged by the rules that judge any paste, so that the mock refuses what they call wrong.
func (a *Agent) read(request core.Request) *call {
	address, body := addressOf(request), tree.Read(string(request.Body))
	routed := isRouted(request)
	c := &call{
		lang: a.options.Lang, origin: originOf(request), query: address.Query(), id: "null",
		isRPC: request.Method == post && (!routed || body.Get("jsonrpc").Exists()),
	}
	if id := body.Get("id"); id.Kind() == tree.String || id.Kind() == tree.Number {
		c.id = id.Raw()
	}
	c.judge(request, a.offer)
	switch {
	case len(request.Body) > 0 && !body.Exists():
		c.refusal = &refusal{parseError, say.T("The body is not JSON.", "请求体不是 JSON。")}
	case c.isRPC:
		c.refusal = envelopeFault(body)
	}
	if c.refusal == nil {
		c.refusal = a.fault(c)
	}
	return c
}

func (c *call) judge(request core.Request, card *traffic.Card) {
	head := &split.Head{Verb: request.Method, Target: request.URL, Command: true}
	for _, header := range request.Headers {
		head.Headers = append(head.Headers, split.Header{Name: header.Name, Value: header.Value})
	}
	list := rule.NewList(rule.MaxFindings, len(request.Body))
	live := traffic.NewLive(&rule.Pass{Lang: c.lang, Collector: list}, traffic.Config{
		Card: card,
		End:  func(e *traffic.Exchange) { c.Exchange = e },
		Visit: func(doc *traffic.Document) {
			c.params = tree.Read(doc.Payload.Raw())
			if doc.ContentType == model.AMessage {
				c.message = tree.Read(replay.Upgraded(doc))
			}
		},
	})
	arriving := live.Begin(head, &text.Source{Text: string(request.Body)})
	c.onBody = len(list.Findings)
	arriving.End()
	c.findings = list.Findings
}

func envelopeFault(body tree.Value) *refusal {
	name := body.Get("method").Str()
	switch {
	case body.Get("jsonrpc").Str() != "2.0" || name == "":
		return &refusal{invalidRequest, say.T(`A JSON-RPC request is an object with "jsonrpc": "2.0" and a "method".`, `JSON-RPC 请求应是含有 "jsonrpc": "2.0" 和 "method" 的对象。`)}
	case model.MethodNamed(name) == nil:
		return &refusal{model.MethodNotFound, say.T("%s is no A2A method.", "%s 不是 A2A 的方法。").With(say.Quote(name))}
	}
	return nil
}

// fault returns why a request that names an operation is refused whatever the tasks are, or nil.
func (a *Agent) fault(c *call) *refusal {
	asked := core.Interface{Binding: c.Binding, Version: cmp.Or(c.AskedVersion(), model.V03.Number())}
	switch {
	case c.Method == nil:
		return &refusal{invalidRequest, say.T("The body is no request of this operation.", "请求体不是此操作的请求。")}
	case c.LackingCredential() != "":
		return &refusal{unauthenticated, say.T("The card demands credentials. The mock takes any value for %s.", "名片要求凭据。模拟智能体接受任意的 %s 值。").With(c.LackingCredential())}
	case !a.card.serves(asked):
		return &refusal{model.VersionNotSupported, say.T("The card has no interface for %s %s. A request without the header A2A-Version asks for 0.3.",
			"名片没有支持 %s %s 的接口。没有 A2A-Version 头的请求会被当作 0.3。").With(asked.Binding, say.Clip(asked.Version))}
	case c.Method.Version.Number() != asked.Version:
		return &refusal{model.MethodNotFound, say.T("%s is no method of A2A %s, which the request asks for.", "请求使用的是 A2A %[2]s，其中没有 %[1]s 方法。").With(c.Method.Name, asked.Version)}
	}
	for i, finding := range c.findings {
		if finding.Rule == c.Breach {
			return &refusal{c.DueRefusal(), inWords(finding)}
		}
		if c.Breach == nil && i < c.onBody && finding.Severity == rule.Error {
			return &refusal{model.InvalidParams, inWords(finding)}
		}
	}
	return nil
}

func inWords(finding *rule.Finding) say.Text {
	return say.Or(strings.TrimPrefix(finding.Pointer+": "+finding.Message, ": "))
}

// given returns a parameter from the body or the query, as it is spelt.
func (c *call) given(name string) string {
	if member := c.params.Get(name); member.Kind() == tree.Number {
		return member.Raw()
	}
	return cmp.Or(c.params.Get(name).Str(), c.query.Get(name))
}

// hurries reports whether the client will not wait for the task. In 0.3 the SDKs wait unless they are told not to.
func (c *call) hurries() bool {
	return c.Asked.Hurries || c.Method.Version.Precedes(model.V1) && c.params.Get("configuration").Get("blocking").Raw() == "false"
}
