package traffic

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var _ = rule.Declare(rule.Rule{
	ID: "wrong-route", Severity: rule.Warning, Spec: "11.3",
	Title: say.T("Verb or path is no operation's", "请求方法或路径不对应任何操作"),
	Why:   say.T("HTTP+JSON has a verb and a path for each operation. JSON-RPC posts everything to the interface's own URL.", "HTTP+JSON 的每个操作都有固定的请求方法和路径；JSON-RPC 则一律 POST 到接口自身的 URL。"),
	Bad:   rule.Vary(httpRequest, "message:send", "message/send"), Good: rule.Show(httpRequest),
	Run: rule.On{onRequestHead(reportRoute)},
})

func reportRoute(p Pass, e *Exchange) {
	line, verb, path, method := e.requestLine(), e.Request.Verb, e.Address.Path, e.route.Method
	namesOperation := method != nil && strings.Contains(method.Path, ":")
	switch sent := e.Sent.Type; {
	case sent == model.RPCRequest && (verb != "POST" || namesOperation || strings.Contains(path, "/.well-known/")):
		p.AtPlace(line, say.T("A JSON-RPC request is a POST to the interface's own URL, with no operation in the path.",
			"JSON-RPC 请求应 POST 到接口自身的 URL，路径中不带操作名。")).Section("9.1")
	case sent == model.RPCRequest, verb == "OPTIONS":
	case e.fetchesCard() && strings.HasSuffix(path, "/agent.json"):
		p.AtPlace(line, say.T("This path is from before 0.3. Clients now fetch /.well-known/agent-card.json.",
			"这是 0.3 之前的路径。客户端现在获取的是 /.well-known/agent-card.json。")).Section("8.2").Blame("")
	case method != nil && !e.route.VerbFits:
		p.AtPlace(line, say.T("%s is called with %s, not %s.", "%s 应使用 %s，而不是 %s。"), method.Name, say.Or(method.Verbs...), say.Clip(verb))
	case method == nil && sent != nil && sent.Canonical == model.SendMessageRequest && !strings.HasPrefix(path, "$"):
		p.AtPlace(line, say.T("This body is HTTP+JSON's, but the path is no operation's. Post it to /message:send or /message:stream, or put it in a JSON-RPC envelope.",
			"这是 HTTP+JSON 的报文体，但路径不对应任何操作。请 POST 到 /message:send 或 /message:stream，或者放入 JSON-RPC 信封。"))
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "wrong-query", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "11.5",
	Title: say.T("Query parameter in error", "查询参数有误"),
	Why:   say.T("A query parameter has the name and the values of the request's member. A server ignores any other name.", "查询参数的名称和取值与请求对象的成员相同，其他名称会被服务端忽略。"),
	Bad:   rule.Vary(httpQuery, "pageSize", "page_size"), Good: rule.Show(httpQuery),
	Run: rule.On{when(routed, onRequestHead(func(p Pass, e *Exchange) {
		if e.query == nil {
			return
		}
		for _, name := range slices.Sorted(maps.Keys(e.query)) {
			reportParameter(p, e, name)
		}
	}))},
})

func reportParameter(p Pass, e *Exchange, name string) {
	params := e.Method.Params
	f, value := params.Field(name), e.query.Get(name)
	if f == nil {
		if i, _ := params.Meant(name); i >= 0 {
			p.AtPlace(e.requestLine(), say.T("The query has %s, which is ignored. Write %s.", "查询参数 %s 会被忽略。请写 %s。"), say.Quote(name), params.Fields[i].Name)
		}
		return
	}
	json := value
	if f.Type.Kind != model.Bool && f.Type.Kind != model.Int32 {
		json = jsonout.Quote(value)
	}
	if known(value) != "" && !p.walker.AcceptsMember(params, f, json) {
		p.AtPlace(e.requestLine(), say.T("The query's %s cannot be %s. Write %s. %s", "查询参数 %s 不能是 %s。请写%s。%s"), name, say.Quote(value), say.Spaced(f.Type.Describe()), f.Help)
	}
}

var rpcToAgent = rule.Vary(rpcOverHTTP, "\n", "\nHost: refund.example\n").Text

var _ = rule.Declare(rule.Rule{
	ID: "unlisted-path", Severity: rule.Warning, Spec: "8.3.2",
	Title: say.T("Path that no interface lists", "没有任何接口使用此路径"),
	Why:   say.T("A client calls the URL that the card gives. If another path is the one that works, clients that follow the card will fail.", "客户端会调用名片给出的 URL。如果实际可用的是另一个路径，按名片调用的客户端就会失败。"),
	Bad:   rule.Vary(rpcToAgent, "/a2a", "/rpc").Against(rule.ValidCard), Good: rule.Show(rpcToAgent).Against(rule.ValidCard),
	Run: rule.On{onRequestHead(func(p Pass, e *Exchange) {
		address := e.Address
		card := p.cards.onHost(address.Host)
		if card == nil || e.Method == nil || e.Binding == model.GRPC || strings.Contains(address.Base, "$") || card.hasBase(address.Host, address.Base) {
			return
		}
		if e.asksFor03() && card.hasBase(address.Host, strings.TrimSuffix(address.Base, model.RoutePrefix03)) {
			return
		}
		// A binding that is not offered, and a wrong tenant, have findings of their own.
		if tenants := card.serving(e.Binding, e.calledNumber()); tenants == nil || e.isRouted() && !tenants.all[""] {
			return
		}
		p.AtPlace(e.requestLine(), say.T("This request goes to %s, but on this host the card lists %s. Call that, or correct the card.", "此请求发往 %s，而名片在该主机上列出的是 %s。请调用名片中的路径，或更正名片。"),
			say.Quote(cmp.Or(address.Base, "/")), say.Quote(cmp.Or(card.bases[address.Host][0], "/")))
	})},
})
