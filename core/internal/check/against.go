package check

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var streamingRequest = rule.Vary(rule.ValidRequest, "SendMessage", "SendStreamingMessage")

var notOffered = rule.Declare(rule.Rule{
	ID: "not-offered", Severity: rule.Error, Spec: "3.3.4",
	Title: say.T("The card does not offer this", "名片未提供此能力"),
	Why: say.T("A server must refuse streaming, push notifications and the extended card unless its card declares them, and any version that no interface serves.",
		"名片未声明时，服务端必须拒绝流式调用、推送通知和扩展名片；没有接口支持的版本同样会被拒绝。"),
	Bad: streamingRequest.Against(rule.Vary(rule.ValidCard, "true", "false").Text), Good: streamingRequest.Against(rule.ValidCard),
})

var modeNotTaken = rule.Declare(rule.Rule{
	ID: "mode-not-offered", Severity: rule.Warning, Spec: "3.1.1",
	Title: say.T("Media type that the card does not list", "名片未列出的媒体类型"),
	Why:   say.T("An agent may answer ContentTypeNotSupportedError for a type that neither its defaults nor a skill lists.", "默认模式和各技能都未列出的类型，智能体可能以 ContentTypeNotSupportedError 拒绝。"),
	Bad:   rule.Vary(rule.ValidMessage, `"text": "Hello"`, `"raw": "aGk=", "mediaType": "image/png"`).Against(rule.ValidCard),
	Good:  rule.Show(rule.ValidMessage).Against(rule.ValidCard),
})

var tenantCard = rule.Vary(rule.ValidCard, `"protocolVersion"`, `"tenant": "eu", "protocolVersion"`).Text

var wrongTenant = rule.Declare(rule.Rule{
	ID: "wrong-tenant", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "8.3.2",
	Title: say.T("Tenant missing or wrong", "租户缺失或有误"),
	Why:   say.T("A request repeats its interface's tenant exactly, and has none if the interface has none. The server routes by it.", "请求必须原样带上接口的租户；接口没有租户时则不带。服务端据此路由。"),
	Bad:   rule.Show(rule.ValidRequest).Against(tenantCard),
	Good:  rule.Vary(rule.ValidRequest, `"message"`, `"tenant": "eu", "message"`).Against(tenantCard),
})

var demandingCard = rule.Vary(rule.ValidCard, `"streaming": true`, `"extensions": [{"uri": "https://refund.example/quotes/v1", "required": true}]`).Text

const rpcOverHTTP = "POST /a2a HTTP/1.1\nA2A-Version: 1.0\nContent-Type: application/json\n\n" + rule.ValidRequest

var extensionNotAsked = rule.Declare(rule.Rule{
	ID: "extension-required", Severity: rule.Warning, Spec: "3.3.4",
	Title: say.T("Required extension not asked for", "未声明必需的扩展"),
	Why:   say.T("The card marks an extension as required, so the server refuses a request whose A2A-Extensions header lacks it.", "名片把某个扩展标为必需，A2A-Extensions 头中没有它的请求会被服务端拒绝。"),
	Bad:   rule.Show(rpcOverHTTP).Against(demandingCard),
	Good:  rule.Vary(rpcOverHTTP, "\n\n", "\nA2A-Extensions: https://refund.example/quotes/v1\n\n").Against(demandingCard),
})

const extensionsHeader = "A2A-Extensions"

func few(items []string) say.Text { return say.Or(items[:min(len(items), 8)]...) }

var lacksCapability = say.T("The card does not set capabilities.%s, so the agent must refuse %s. Leave it out, or declare the capability.",
	"名片未设置 capabilities.%s，智能体必须拒绝 %s。请不要使用它，或在名片中声明该能力。")

// judgeCall checks a request, which is one of HTTP+JSON if it has a route.
func (o *Offer) judgeCall(pass *rule.Pass, doc *identify.Document, at rule.Place, rest *route) {
	if o == nil {
		return
	}
	if needs := doc.Method.Needs; needs != "" && !o.capabilities[needs] {
		pass.For(notOffered).AtPlace(at, lacksCapability, needs, doc.Method.Name)
	}
	binding := model.REST
	if rest == nil {
		binding = model.JSONRPC
		o.judgeMessage(pass, doc)
	}
	var tenants, served []string
	for _, entry := range o.interfaces {
		if served = append(served, strings.TrimSpace(entry.binding+" "+entry.version)); entry.binding == binding && (entry.version == string(doc.Version) || entry.version == "" || doc.Version == "") {
			tenants = append(tenants, entry.tenant)
		}
	}
	switch {
	case served == nil:
	case tenants == nil:
		pass.For(notOffered).AtPlace(at, say.T("This request is %s %s, but no interface of the card serves that. It offers %s.", "此请求是 %s %s，但名片没有支持它的接口。名片提供的是 %s。"),
			binding, doc.Version, few(served)).Section("3.6.2")
	case doc.Version == model.V03:
	case rest == nil:
		judgeTenant(pass, doc, tenants)
	case !slices.ContainsFunc(tenants, func(tenant string) bool {
		return tenant == "" || strings.HasSuffix(rest.base, "/"+tenant) || tenant == rest.tenant
	}):
		pass.For(wrongTenant).AtPlace(at, say.T("The interface has the tenant %s, which goes in the path just before the operation.", "接口的租户是 %s，应写在路径中操作名之前。"), say.Quote(tenants[0]))
	}
}

func judgeTenant(pass *rule.Pass, doc *identify.Document, tenants []string) {
	params := doc.Payload
	tenant, want := params.Find("tenant"), tenants[0]
	lacking := say.T(`The interface has the tenant %s, which every request must repeat. Add it as "tenant".`, `接口的租户是 %s，每个请求都必须带上。请添加 "tenant"。`)
	switch {
	case slices.Contains(tenants, tenant.Str()):
	case params.Kind() != tree.Object:
		if f := pass.For(wrongTenant).Missing(doc.Value, "params", lacking, say.Quote(want)); f != nil {
			f.Pointer += "/tenant"
		}
	case !tenant.Exists():
		pass.For(wrongTenant).Missing(params, "tenant", lacking, say.Quote(want)).
			FixSafeIf(len(slices.Compact(tenants)) == 1, rule.Add.With("tenant"), params.Prepend("tenant", jsonout.Quote(want)))
	case want == "":
		pass.For(wrongTenant).At(tenant, say.T("The card's interface has no tenant, so the request must have none. Remove it.", "名片的接口没有租户，请求也不应带租户。请删除。")).
			UnsafeFix(rule.Remove.With(`"tenant"`), tenant.Remove())
	default:
		pass.For(wrongTenant).At(tenant, say.T("The interface's tenant is %s, not %s.", "接口的租户是 %s，而不是 %s。"), say.Quote(want), say.Clip(tenant.Raw())).
			UnsafeFix(rule.Write.With(say.Quote(want)), tenant.SetString(want))
	}
}

// judgeMessage checks what a client's message holds and asks for.
func (o *Offer) judgeMessage(pass *rule.Pass, doc *identify.Document) {
	if o == nil || doc.ContentType != model.AMessage || identify.FromAgent(doc.Content) {
		return
	}
	for part := range doc.Content.Find("parts").Items() {
		place, mediaType := mediaTypeOf(part)
		if mediaType != "" && !listed(o.inputs, mediaType) && (place != part || mediaType != "text/plain" || !listed(o.inputs, "text/*")) {
			pass.For(modeNotTaken).At(place, say.T("This part is %s, but the card takes only %s.", "此内容块是 %s，而名片只接受 %s。"), say.Clip(mediaType), few(o.inputs))
		}
	}
	configuration := doc.Payload.Find("configuration")
	if accepted := configuration.Find("acceptedOutputModes"); !accepted.IsEmpty() &&
		!slices.ContainsFunc(slices.Collect(accepted.Items()), func(mode tree.Value) bool { return listed(o.outputs, mode.Str()) }) {
		pass.For(modeNotTaken).At(accepted, say.T("The client accepts nothing that the agent gives, which is %s.", "客户端不接受智能体能输出的任何类型：%s。"), few(o.outputs))
	}
	for _, name := range []string{"taskPushNotificationConfig", "pushNotificationConfig"} {
		if push := configuration.Find(name); push.IsSet() && !o.capabilities["pushNotifications"] {
			pass.For(notOffered).At(push.Key(), lacksCapability, "pushNotifications", name)
		}
	}
}

// mediaTypeOf returns a part's stated or implied media type, and the value that says so.
func mediaTypeOf(part tree.Value) (tree.Value, string) {
	for _, stated := range []tree.Value{part.Find("mediaType"), part.Get("file").Get("mimeType")} {
		if stated.Str() != "" {
			return stated, stated.Str()
		}
	}
	if part.Get("text").Exists() {
		return part, "text/plain"
	}
	if part.Get("data").Exists() {
		return part, "application/json"
	}
	return part, ""
}

func (o *Offer) judgeExtensions(pass *rule.Pass, request *split.Head, at rule.Place) {
	if o == nil {
		return
	}
	var asked []string
	for _, header := range request.Headers {
		if strings.EqualFold(strings.TrimPrefix(strings.ToUpper(header.Name), "X-"), extensionsHeader) {
			asked = append(asked, strings.Split(strings.ReplaceAll(header.Value, " ", ""), ",")...)
		}
	}
	for _, uri := range o.extensions {
		if !slices.Contains(asked, uri) {
			pass.For(extensionNotAsked).AtPlace(at, say.T("The card requires the extension %s, so the agent will answer ExtensionSupportRequiredError. List it in the A2A-Extensions header.",
				"名片要求使用扩展 %s，智能体会返回 ExtensionSupportRequiredError。请把它列入 A2A-Extensions 头。"), say.Quote(uri))
		}
	}
}
