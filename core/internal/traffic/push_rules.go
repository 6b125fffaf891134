package traffic

import (
	"cmp"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

const (
	pushConfig = `{"taskId": "T-1", "id": "P-1", "url": "https://hook.example/h", "authentication": {"scheme": "Bearer", "credentials": "abc"}}`
	configIDs  = `{"taskId": "T-1", "id": "P-1"}`
)

var (
	configCreated = rule.Lines(rule.Call("CreateTaskPushNotificationConfig", pushConfig), rule.Result(pushConfig)).Text + "\n"
	delivery      = "POST /h HTTP/1.1\nHost: hook.example\nAuthorization: Bearer abc\nContent-Type: application/a2a+json\n\n" + rule.Status("COMPLETED") + "\n\n"
)

// eachWebhook visits the configurations in an answer, which is one, a page of them or a bare list.
func eachWebhook(doc *Document, visit func(config tree.Value, hook *Webhook)) {
	if doc.Holds(model.PushConfig) {
		visit(doc.Payload, webhookIn(doc.Payload))
	}
	for config := range cmp.Or(doc.Payload.Get("configs"), doc.Payload).Items() {
		if hook := webhookIn(config); hook != nil {
			visit(config, hook)
		}
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "other-push-config", Severity: rule.Error, Spec: "3.1.7",
	Title: say.T("Another push configuration than was asked for", "返回的推送配置与请求不符"),
	Why:   say.T("The answer shows what the agent has stored. If its task, id or URL differs from the request's, notifications go elsewhere or cannot be turned off.", "应答表示智能体实际保存的内容。任务、ID 或 URL 与请求不一致时，通知会发往别处，或者无法关闭。"),
	Bad:   rule.Lines(rule.Call("GetTaskPushNotificationConfig", configIDs), rule.Result(rule.Vary(pushConfig, "P-1", "P-2").Text)),
	Good:  rule.Lines(rule.Call("GetTaskPushNotificationConfig", configIDs), rule.Result(pushConfig)),
	Run: rule.On{onAnswerTo(operations(model.CreatePushConfig, model.GetPushConfig, model.ListPushConfigs), func(p Pass, e *Exchange, doc *Document) {
		eachWebhook(doc, func(config tree.Value, _ *Webhook) {
			inner := cmp.Or(config.Get("pushNotificationConfig"), config)
			reportUnasked(p, e, config.Find("taskId"), e.Asked.TaskID)
			// An agent may give a new configuration an id of its own.
			if e.Calls(model.GetPushConfig) {
				reportUnasked(p, e, inner.Find("id"), e.Asked.ConfigID)
			}
			if asked := e.Asked.Webhook; asked != nil && addressOfWebhook(asked.URL) != addressOfWebhook(inner.Find("url").Str()) {
				reportUnasked(p, e, inner.Find("url"), known(asked.URL))
			}
		})
	})},
})

func reportUnasked(p Pass, e *Exchange, member tree.Value, asked string) {
	if check.Differs(member, asked) {
		p.At(member, say.T("The request has %s here, but the answer has %s. Return the configuration that was asked for.", "请求中此处是 %s，应答却是 %s。请返回所请求的配置。"),
			say.Quote(asked), say.Quote(member.Str())).See(e.Sent.At.Span, theRequest)
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "push-config-without-id", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "3.1.7",
	Title: say.T("New push configuration without an id", "新建的推送配置没有 ID"),
	Why:   say.T("A client needs the id to read or delete the configuration.", "客户端需要该 ID 才能读取或删除此配置。"),
	Bad:   rule.Show(strings.ReplaceAll(configCreated, `"id": "P-1", `, "")), Good: rule.Show(configCreated),
	Run: rule.On{onAnswerTo(operations(model.CreatePushConfig), func(p Pass, _ *Exchange, doc *Document) {
		if doc.Holds(model.PushConfig) && doc.Payload.Find("id").Str() == "" {
			p.Missing(doc.Payload, "id", say.T(`The new configuration has no "id", so the client cannot delete it. Assign one.`, `新建的配置没有 "id"，客户端无法删除它。请为它分配一个。`))
		}
	})},
})

var (
	configDeleted = rule.Lines(rule.Call("DeleteTaskPushNotificationConfig", configIDs), rule.Result("{}")).Text + "\n"
	configFetched = rule.Lines(rule.Call("GetTaskPushNotificationConfig", configIDs), rule.Result(pushConfig)).Text
	theDeletion   = say.T("It was deleted here", "在这里被删除")
)

var _ = rule.Declare(rule.Rule{
	ID: "deleted-push-config", Severity: rule.Error, Spec: "3.1.10", Fault: rule.Agent,
	Title: say.T("Push configuration in use after its deletion", "已删除的推送配置仍在使用"),
	Why:   say.T("Deleting a configuration is for good: it is no longer returned, and its webhook is no longer called.", "删除配置是永久的：之后不再返回它，也不再调用它的 Webhook。"),
	Bad:   rule.Show(configCreated + configDeleted + configFetched), Good: rule.Show(configCreated + configFetched),
	Run: rule.On{
		onAnswerTo(operations(model.GetPushConfig, model.ListPushConfigs), func(p Pass, e *Exchange, doc *Document) {
			eachWebhook(doc, func(config tree.Value, hook *Webhook) {
				known := p.webhooks.byID[configKey{e.Asked.TaskID, hook.ID}]
				if known != nil && known.deletedBy != nil && e.Sent.At.Row > known.deletedBy.Received.At.Row && !e.Started().Before(known.deletedBy.Finished()) {
					p.Whole(config, say.T("This configuration was deleted, but the agent still returns it.", "此配置已被删除，智能体却仍然返回它。")).See(known.deletedBy.Sent.At.Span, theDeletion)
				}
			})
		}),
		when(withWebhooks, onRequestHead(func(p Pass, e *Exchange) {
			// A notification may have been on its way, so only times can show that it came after.
			const inFlight = time.Second
			known := p.webhooks.of(e)
			if known == nil || known.reused || known.deletedBy == nil || known.deletedBy.Finished().IsZero() {
				return
			}
			if e.Started().After(known.deletedBy.Finished().Add(inFlight)) {
				p.AtPlace(e.requestLine(), say.T("The configuration of this webhook was deleted, but the agent still calls it.", "此 Webhook 的配置已被删除，智能体却仍在调用它。")).See(known.deletedBy.Sent.At.Span, theDeletion)
			}
		})),
	},
})

var _ = rule.Declare(rule.Rule{
	ID: "push-without-credentials", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "4.3.3", Fault: rule.Agent,
	Title: say.T("Push notification without the configured credentials", "推送通知没有携带配置的凭据"),
	Why:   say.T("The webhook knows the agent by the credentials that the client configured. It refuses a notification without them, or cannot tell it from a forged one.", "Webhook 靠客户端配置的凭据来识别智能体。没有凭据的通知会被拒绝，或者无法与伪造的通知区分。"),
	Bad:   rule.Show(configCreated + rule.Vary(delivery, "Authorization: Bearer abc\n", "").Text), Good: rule.Show(configCreated + delivery),
	Run: rule.On{when(withWebhooks, onRequestHead(func(p Pass, e *Exchange) {
		known := p.webhooks.of(e)
		if known == nil || known.Scheme == "" || known.Credentials == "" || !showsHeaders(e.Request) {
			return
		}
		sent := e.Request.Value("Authorization")
		scheme, credentials, _ := strings.Cut(sent, " ")
		// Where only one side was masked for sharing, the two cannot be compared.
		halfMasked := strings.Contains(sent, "REDACTED") != strings.Contains(known.Credentials, "REDACTED")
		same := strings.EqualFold(scheme, known.Scheme) && strings.TrimSpace(credentials) == known.Credentials
		if sent == "" || !same && !halfMasked {
			// Python: _dispatch_notification in server/tasks/base_push_notification_sender.py sets only the token's header.
			p.AtPlace(e.requestPlace("Authorization"), say.T("The webhook was configured with %s credentials, but this notification does not carry them. Send them in the Authorization header. The Python SDK (1.1) never does; with it, configure a token instead.",
				"此 Webhook 配置了 %s 凭据，但这条通知没有携带。请在 Authorization 头中发送。Python SDK（1.1）从不发送它，使用该 SDK 时请改为配置 token。"), say.Clip(known.Scheme)).See(known.at, say.T("It was configured here", "在这里配置"))
		}
	}))},
})

var _ = rule.Declare(rule.Rule{
	ID: "push-not-acknowledged", Severity: rule.Warning, Spec: "4.3.3", Fault: rule.Client,
	Title: say.T("The webhook did not take a notification", "Webhook 没有接收通知"),
	Why:   say.T("A webhook acknowledges with a 2xx status. After any other, the agent may send the notification again or give up, and the client misses the update.", "Webhook 应以 2xx 状态码确认收到。否则智能体可能重发或放弃，客户端就会错过这次更新。"),
	Bad:   rule.Show(delivery + "HTTP/1.1 500 Internal Server Error\n"), Good: rule.Show(delivery + "HTTP/1.1 204 No Content\n"),
	Run: rule.On{when(troubled, onEnd(func(p Pass, e *Exchange) {
		switch {
		case !e.Pushed || e.Response == nil || e.LeftOpen() || e.Status()/100 == 2:
		case e.Response.Unanswered:
			p.AtPlace(e.statusLine(), say.T("The webhook could not be reached. %s", "无法访问 Webhook。%s"), whyNoAnswer(e))
		default:
			p.AtPlace(e.statusLine(), say.T("The webhook answered %d, so this notification counts as not delivered. Answer 2xx once you have it.", "Webhook 返回了 %d，这条通知因此算作未送达。收到后请返回 2xx。"), e.Status())
		}
	}))},
})
