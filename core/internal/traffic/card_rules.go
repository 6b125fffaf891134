package traffic

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func few(items []string) say.Text { return say.Or(items[:min(len(items), 8)]...) }

var lacksCapability = say.T("The card does not set capabilities.%s, so the agent must refuse %s. Leave it out, or declare the capability.",
	"名片未设置 capabilities.%s，智能体必须拒绝 %s。请不要使用它，或在名片中声明该能力。")

// onCall is the subject of every call of an agent whose card is known. The place is the method's
// name in JSON-RPC, and otherwise the request line.
func onCall(run func(p Pass, e *Exchange, place func() rule.Place, doc *Document)) rule.On {
	return rule.On{
		when(withCard, onRequest(func(p Pass, e *Exchange, doc *Document) {
			if doc.Type == model.RPCRequest && e.Method != nil {
				run(p, e, func() rule.Place { return p.Pass.PlaceOf(doc.Value.Get("method")) }, doc)
			}
		})),
		when(withCard|routed, onRequestHead(func(p Pass, e *Exchange) {
			run(p, e, e.requestLine, nil)
		})),
	}
}

// calledNumber is the version of a request by itself, which may be one that we lack, or "" if it does not tell.
func (e *Exchange) calledNumber() string { return cmp.Or(e.Sent.Version.Number(), e.askedNumber) }

var _ = rule.Declare(rule.Rule{
	ID: "not-offered", Severity: rule.Error, Spec: "3.3.4",
	Title: say.T("The card does not offer this", "名片未提供此能力"),
	Why: say.T("A server must refuse streaming, push notifications and the extended card unless its card declares them, and any version that no interface serves.",
		"名片未声明时，服务端必须拒绝流式调用、推送通知和扩展名片；没有接口支持的版本同样会被拒绝。"),
	Bad: streamingRequest.Against(rule.Vary(rule.ValidCard, "true", "false").Text), Good: streamingRequest.Against(rule.ValidCard),
	Refusal: model.UnsupportedOperation,
	Run: append(onCall(reportNotOffered), when(withCard, onRequest(func(p Pass, e *Exchange, doc *Document) {
		if e.card.capabilities["pushNotifications"] {
			return
		}
		if push := webhookMember(doc.Payload.Find("configuration")); push.IsSet() {
			p.At(push.Key(), lacksCapability, "pushNotifications", push.Key().Str())
		}
	}))),
})

func reportNotOffered(p Pass, e *Exchange, place func() rule.Place, _ *Document) {
	if needs := e.Method.Needs; needs != "" && !e.card.capabilities[needs] {
		p.AtPlace(place(), lacksCapability, needs, e.Method.Name)
	}
	if version := e.calledNumber(); e.card.served != nil && e.card.serving(e.Binding, version) == nil {
		p.AtPlace(place(), say.T("This request is %s %s, but no interface of the card serves that. It offers %s.", "此请求是 %s %s，但名片没有支持它的接口。名片提供的是 %s。"),
			e.Binding, say.Clip(version), few(e.card.served)).Section("3.6.2")
	}
}

var tenantCard = rule.Vary(rule.ValidCard, `"protocolVersion"`, `"tenant": "eu", "protocolVersion"`).Text

var _ = rule.Declare(rule.Rule{
	ID: "wrong-tenant", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "8.3.2",
	Title: say.T("Tenant missing or wrong", "租户缺失或有误"),
	Why:   say.T("A request repeats its interface's tenant exactly, and has none if the interface has none. The server routes by it.", "请求必须原样带上接口的租户；接口没有租户时则不带。服务端据此路由。"),
	Bad:   rule.Show(rule.ValidRequest).Against(tenantCard),
	Good:  rule.Vary(rule.ValidRequest, `"message"`, `"tenant": "eu", "message"`).Against(tenantCard),
	Run: onCall(func(p Pass, e *Exchange, place func() rule.Place, doc *Document) {
		tenants := e.card.serving(e.Binding, e.calledNumber())
		switch last := e.route.Base[strings.LastIndexByte(e.route.Base, '/')+1:]; {
		case tenants == nil:
		case doc != nil:
			reportTenantInParams(p, doc, tenants)
		case !tenants.all[""] && !tenants.all[last] && !tenants.all[e.Asked.Tenant]:
			p.AtPlace(place(), say.T("The interface has the tenant %s, which goes in the path just before the operation.", "接口的租户是 %s，应写在路径中操作名之前。"), say.Quote(tenants.first))
		}
	}),
})

func reportTenantInParams(p Pass, doc *Document, tenants *tenants) {
	const longestRepeated = 1000
	params := doc.Payload
	tenant, want := params.Find("tenant"), tenants.first
	lacking := say.T(`The interface has the tenant %s, which every request must repeat. Add it as "tenant".`, `接口的租户是 %s，每个请求都必须带上。请添加 "tenant"。`)
	switch {
	case tenants.all[tenant.Str()]:
	case len(want) > longestRepeated:
		p.Whole(doc.Value, lacking, say.Quote(want))
	case params.Kind() != tree.Object:
		if f := p.Missing(doc.Value, "params", lacking, say.Quote(want)); f != nil {
			f.Pointer += "/tenant"
		}
	case !tenant.Exists():
		p.Missing(params, "tenant", lacking, say.Quote(want)).
			FixSafeIf(len(tenants.all) == 1, rule.Add.With("tenant"), params.Prepend("tenant", jsonout.Quote(want)))
	case want == "":
		p.At(tenant, say.T("The card's interface has no tenant, so the request must have none. Remove it.", "名片的接口没有租户，请求也不应带租户。请删除。")).
			UnsafeFix(rule.Remove.With(`"tenant"`), tenant.Remove())
	default:
		p.At(tenant, say.T("The interface's tenant is %s, not %s.", "接口的租户是 %s，而不是 %s。"), say.Quote(want), say.Clip(tenant.Raw())).
			UnsafeFix(rule.Write.With(say.Quote(want)), tenant.SetString(want))
	}
}

const quotesExtension = "https://refund.example/quotes/v1"

var demandingCard = rule.Vary(rule.ValidCard, `"streaming": true`, `"extensions": [{"uri": "https://refund.example/quotes/v1", "required": true}]`).Text

var _ = rule.Declare(rule.Rule{
	ID: "extension-required", Severity: rule.Warning, Spec: "3.3.4",
	Title:   say.T("Required extension not asked for", "未声明必需的扩展"),
	Why:     say.T("The card marks an extension as required, so the server refuses a request whose A2A-Extensions header lacks it.", "名片把某个扩展标为必需，A2A-Extensions 头中没有它的请求会被服务端拒绝。"),
	Bad:     rule.Show(rpcOverHTTP).Against(demandingCard),
	Good:    rule.Vary(rpcOverHTTP, "\n\n", "\nA2A-Extensions: https://refund.example/quotes/v1\n\n").Against(demandingCard),
	Refusal: model.ExtensionRequired,
	Run: rule.On{when(withCard, onRequestHead(func(p Pass, e *Exchange) {
		if e.card.requiredExtensions == nil || !e.Sends() && !e.Deliberate() && e.Results > 0 || e.Method == nil || !showsHeaders(e.Request) {
			return
		}
		asked := askedExtensions(e.Request)
		if i := slices.IndexFunc(e.card.requiredExtensions, func(uri string) bool { return !asked[uri] }); i >= 0 {
			p.AtPlace(e.requestPlace(extensionsHeader), say.T("The card requires the extension %s, so the agent will answer ExtensionSupportRequiredError. List it in the A2A-Extensions header.",
				"名片要求使用扩展 %s，智能体会返回 ExtensionSupportRequiredError。请把它列入 A2A-Extensions 头。"), say.Quote(e.card.requiredExtensions[i]))
		}
	}))},
})

// askedExtensions also reads the header's old name, which has a finding of its own where it is wrong.
func askedExtensions(request *split.Head) map[string]bool {
	asked := map[string]bool{}
	for _, header := range request.Headers {
		if strings.EqualFold(header.Name, extensionsHeader) || strings.EqualFold(header.Name, oldExtensionsHeader) {
			for uri := range strings.SplitSeq(header.Value, ",") {
				asked[strings.TrimSpace(uri)] = true
			}
		}
	}
	return asked
}

var guardedCard = rule.CardWith(`"securitySchemes": {"token": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}},` + "\n  " + `"securityRequirements": [{"schemes": {"token": {"list": []}}}]`).Text

var _ = rule.Declare(rule.Rule{
	ID: "missing-credentials", Severity: rule.Warning, Spec: "7.4",
	Title: say.T("Request without the credentials that the card demands", "请求没有携带名片要求的凭据"),
	Why: say.T("The agent must refuse such a request. If it answers, it is open to anyone, unless the credentials were taken out of the capture, as browsers do when they save a HAR file.",
		"智能体必须拒绝这样的请求。如果它照常应答，就等于对任何人开放；除非凭据已从抓包中删除，浏览器保存 HAR 文件时就会这样做。"),
	Bad: rule.Show(rpcOverHTTP).Against(guardedCard), Good: rule.Vary(rpcOverHTTP, "\n\n", "\nAuthorization: Bearer …\n\n").Against(guardedCard),
	Run: rule.On{when(withCard, onEnd(func(p Pass, e *Exchange) {
		lacking := e.lackingCredential()
		switch {
		case lacking == "", e.Deliberate():
		case e.Results > 0:
			p.AtPlace(e.requestLine(), say.T("The card demands credentials, but this request has no %s and the agent served it. Unless that was removed from the capture, the agent does not enforce its card.",
				"名片要求凭据，但此请求没有 %s，智能体却照常应答。除非它已从抓包中删除，否则说明智能体没有执行名片中的要求。"), lacking)
		default:
			p.AtPlace(e.requestLine(), say.T("The card demands credentials, but this request has no %s, so the agent must refuse it.",
				"名片要求凭据，但此请求没有 %s，智能体必须拒绝它。"), lacking).Blame(rule.Client)
		}
	}))},
})

// lackingCredential names what the request would need to meet its card's first requirement. It is ""
// if the request meets any one, or if the paste does not show that.
func (e *Exchange) lackingCredential() string {
	if e.card == nil || e.Method == nil || !showsHeaders(e.Request) {
		return ""
	}
	lacks := func(c credential) bool {
		return c.header != "" && e.Request.Get(c.header) == nil || c.parameter != "" && !e.query.Has(c.parameter)
	}
	first := ""
	for _, needed := range e.card.credentials {
		i := slices.IndexFunc(needed, lacks)
		if i < 0 {
			return ""
		}
		first = cmp.Or(first, say.Clip(needed[i].header+needed[i].parameter))
	}
	return first
}

var _ = rule.Declare(rule.Rule{
	ID: "offered-but-refused", Severity: rule.Error, Spec: "8.3.1", Fault: rule.Agent,
	Title: say.T("The agent refuses what its card offers", "智能体拒绝了名片声明的能力"),
	Why:   say.T("Clients choose a version and an operation by the card. If the server refuses them, the card is out of date or the server is set up otherwise.", "客户端根据名片选择版本和操作。服务端拒绝它们，说明名片已过时，或服务端的配置与名片不符。"),
	Bad:   rule.Lines(rule.ValidRequest, rule.Failure("-32601")).Against(rule.ValidCard), Good: rule.Lines(rule.ValidRequest, rule.Result(rule.Finished)).Against(rule.ValidCard),
	Run: rule.On{when(withCard|refused, onEnd(func(p Pass, e *Exchange) {
		if e.Method == nil || e.Breach != nil || e.Deliberate() || e.card.served == nil {
			return
		}
		version := cmp.Or(e.calledNumber(), model.Canonical.Number())
		askedOtherwise := showsHeaders(e.Request) && cmp.Or(e.askedNumber, model.V03.Number()) != version
		switch named := e.Refusal.Named; {
		case askedOtherwise:
		case named == model.VersionNotSupported, named == model.MethodNotFound && e.Method.Needs == "":
			p.AtPlace(e.Received.At, say.T("The card offers %s %s, but the agent answers %s with %s. Serve that version, or list the one that the server speaks.",
				"名片声明支持 %s %s，但智能体对 %s 返回了 %s。请支持该版本，或在名片中写明服务端实际使用的版本。"), e.Binding, version, e.Method.Name, named.Name)
		case e.deniesCapability():
			needs := cmp.Or(e.Method.Needs, "pushNotifications")
			p.AtPlace(e.Received.At, say.T("The card sets capabilities.%s, but the agent answers %s with %s. Implement it, or take it off the card.",
				"名片设置了 capabilities.%s，但智能体对 %s 返回了 %s。请实现该能力，或从名片中去掉。"), needs, e.Method.Name, named.Name).Section("3.3.4")
		}
	}))},
})

// deniesCapability reports whether the refusal can only mean that a capability is not implemented.
func (e *Exchange) deniesCapability() bool {
	switch e.Refusal.Named {
	case model.MethodNotFound, model.PushNotSupported, model.ExtendedCardNotConfigured:
		return e.Method.Needs != "" || e.Asked.Webhook != nil
	case model.UnsupportedOperation:
		// It is also the answer for a task that has finished.
		return e.Method.Needs != "" && (e.Asked.TaskID == "" || !e.Method.Streams)
	}
	return false
}
