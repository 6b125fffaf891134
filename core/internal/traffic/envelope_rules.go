package traffic

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var _ = split.NotA2A.Also(when(unrecognised, onDocument(func(p Pass, e *Exchange, doc *Document) {
	if doc.Type == nil && !e.ownMethod {
		reportUnrecognised(p, e, doc.Value)
	}
})), when(unrecognised, onResult(func(p Pass, e *Exchange, doc *Document) {
	if e.ownMethod {
		return
	}
	result := doc.Value.Get("result")
	if result.IsSet() && (result.Kind() != tree.Object || !result.IsEmpty()) {
		p.At(result, say.T("No A2A method returns this. Paste the request too, to have it judged as that method's result.",
			"没有哪个 A2A 方法会返回这样的结果。请连同请求一起粘贴，以便按该方法的返回值检查。"))
	}
})))

func reportUnrecognised(p Pass, e *Exchange, v tree.Value) {
	const mostNamed = 4
	var names []string
	for name, member := range v.Members() {
		if len(names) == mostNamed {
			break
		}
		names = append(names, say.Quote(name))
		if t, confidence := identify.Type(member); confidence == identify.Certain {
			p.Whole(v, say.T("This is no A2A document, though %s holds A2A's %s. Send or paste that value alone.",
				"这不是 A2A 文档，但 %s 中有一个 A2A 的 %s。请只发送或粘贴该值。"), say.Quote(name), t.Name)
			return
		}
	}
	switch {
	case e.Failed() && e.fetchesCard():
		p.Whole(v, whyNoCard(e))
	case e.Failed():
		p.Whole(v, say.T(`The server answered %d, but not with an A2A error, which is {"error": {"code", "message", …}}. A proxy or a framework may have answered instead.`,
			`服务端返回了 %d，但不是 A2A 的错误格式 {"error": {"code", "message", …}}。应答的可能是代理或框架。`), e.Status())
	case names == nil:
		p.Whole(v, say.T("This JSON is no A2A document. Paste an Agent Card, a message, a task or their traffic.",
			"这段 JSON 不是 A2A 文档。请粘贴 Agent Card、消息、任务或其流量。"))
	default:
		p.Whole(v, say.T("This JSON is no A2A document: none is known by %s. If it is meant to be one, name its type to see what it lacks.",
			"这段 JSON 不是 A2A 文档：无法根据 %s 识别出任何类型。如果它本应是 A2A 文档，请指定类型以查看缺少什么。"), say.Or(names...))
	}
}

var _ = split.NotOneValue.Also(when(opensList, onDocument(func(p Pass, e *Exchange, doc *Document) {
	// A JSON-RPC batch is a list, and so are 0.3's push configurations.
	answersBatch := doc.Type == model.RPCResponse && (e.Request == nil || !e.Sent.Shown || e.batch)
	if doc.Stream > 0 || doc.Type != model.RPCRequest && !answersBatch && !doc.Holds(model.PushConfig) {
		p.Whole(doc.Value, say.T("This is sent inside a list, where a client expects the object itself. Send each one alone.",
			"此对象被放在数组中发送，而客户端需要的是对象本身。请逐个单独发送。"))
	}
})))

var _ = check.WrongType.Also(when(enveloped, onDocument(func(p Pass, _ *Exchange, doc *Document) {
	id := doc.Value.Get("id")
	if kind := id.Kind(); kind == tree.Bool || kind == tree.Array || kind == tree.Object || kind == tree.Null && doc.FromClient {
		p.At(id, say.T(`"id" must be a string or a number, not %s.`, `"id" 应为字符串或数字，而不是%s。`), check.KindName(id)).Section("9.3")
	}
})))

var _ = rule.Declare(rule.Rule{
	ID: "unknown-method", Severity: rule.Error, Spec: "9.4",
	Title: say.T("Unknown method", "未知的方法"),
	Why: say.T("A server answers any other name with MethodNotFoundError. 1.0 has names such as SendMessage, 0.3 has message/send, and tasks/send is older than both.",
		"服务端对其他名称一律返回 MethodNotFoundError。1.0 使用 SendMessage 这类名称，0.3 使用 message/send，tasks/send 比两者都早。"),
	Bad: rule.Vary(rule.ValidRequest, "SendMessage", "sendMessage"), Good: rule.Show(rule.ValidRequest),
	Refusal: model.MethodNotFound,
	Run:     rule.On{onRequest(reportUnknownMethod)},
})

func reportUnknownMethod(p Pass, e *Exchange, doc *Document) {
	name := doc.Value.Get("method")
	if doc.Type != model.RPCRequest || name.Str() == "" || e.ownMethod || doc.Method != nil && doc.Method.Name == name.Str() {
		return
	}
	switch meant, likeness := identify.Method(name.Str()); {
	case meant == nil:
		p.At(name, say.T("%s is no A2A method. Write one such as SendMessage, SendStreamingMessage or GetTask.",
			"%s 不是 A2A 的方法。请使用 SendMessage、SendStreamingMessage、GetTask 等名称。"), say.Quote(name.Str()))
	case likeness == model.Alias:
		now := say.Or(meant.Name)
		if old := meant.In(model.V03); old != nil {
			now = say.T("%s in 1.0, or %s in 0.3", "%s（1.0）或 %s（0.3）").With(meant.Name, old.Name)
		}
		p.At(name, say.T("%q is from before 0.3 or from a draft; neither 0.3 nor 1.0 has it. Write %s, with that version's params.",
			"%q 来自 0.3 之前的版本或草案，0.3 和 1.0 都没有它。请写 %s，并使用对应版本的 params。"), name.Str(), now)
	case p.version == model.NoVersion || meant.In(p.version) != nil && meant.In(p.version).Name == meant.Name:
		p.At(name, say.T("%s is no A2A method; names are matched exactly. Write %q.", "%s 不是 A2A 的方法，名称必须完全一致。请写 %q。"), say.Quote(name.Str()), meant.Name).
			FixSafeIf(likeness == model.Respelt, rule.Write.With(meant.Name), name.SetString(meant.Name))
	}
}

var _ = check.OtherVersion.Also(onRequest(func(p Pass, _ *Exchange, doc *Document) {
	if p.version == model.NoVersion || doc.Type != model.RPCRequest || doc.Method == nil {
		return
	}
	name := doc.Value.Get("method")
	meant, _ := identify.Method(name.Str())
	twin := meant.In(p.version)
	if twin != nil && twin.Name == meant.Name {
		return
	}
	advice := say.T("That has no such method.", "该版本没有此方法。")
	if twin != nil {
		advice = say.T("Write %q.", "请写 %q。").With(twin.Name)
	}
	finding := p.At(name, say.T("%q is a method of %s, but %s is expected. %s", "%q 是 %s 的方法，而此处应为 %s。%s"), name.Str(), meant.Version.Number(), p.version.Number(), advice)
	if twin := doc.Method; twin != meant {
		finding.UnsafeFix(rule.Write.With(twin.Name), name.SetString(twin.Name))
	}
}))

var (
	wrongResponseID = say.T("The id is %s, but the request's is %s, so the client refuses this response. Repeat the request's id.", "id 是 %s，而请求的 id 是 %s，客户端会拒绝此响应。请沿用请求的 id。")
	theRequestsID   = say.T("The request's id", "请求的 id")
)

var _ = rule.Declare(rule.Rule{
	ID: "unmatched-response-id", Severity: rule.Error, Spec: "9.4", Fault: rule.Agent,
	Title: say.T("Response id is not the request's", "响应的 id 与请求不符"),
	Why:   say.T("A client pairs a response, and every event of a stream, with its request by this id. It refuses any other.", "客户端靠此 id 把响应以及流中的每个事件与请求配对，其他 id 会被拒绝。"),
	Bad:   rule.Lines(rule.ValidRequest, rule.Vary(rule.Result(rule.Finished), "1", "2").Text),
	Good:  rule.Lines(rule.ValidRequest, rule.Result(rule.Finished)),
	Run:   rule.On{when(enveloped, onDocument(reportOtherCall)), onFinish(reportOrphans)},
})

func reportOtherCall(p Pass, e *Exchange, doc *Document) {
	if doc.Type != model.RPCResponse || e.call.key == "" {
		return
	}
	if id := echoedID(doc.Value); id.Exists() && keyOf(id) != e.call.key {
		want := say.Clip(e.call.written)
		p.At(id, wrongResponseID, say.Clip(id.Raw()), want).
			See(e.call.span, theRequestsID).UnsafeFix(rule.Write.With(want), id.Replace(e.call.written))
	}
}

// reportOrphans waits for the end, since a log may begin with the answer to a request before it.
func reportOrphans(p Pass) {
	for _, o := range p.orphans {
		if o.open.Answers == 0 && p.firstTime(&o.open.reported) {
			p.AtPlace(o.place, wrongResponseID, say.Clip(o.written), say.Clip(o.open.call.written)).See(o.open.call.span, theRequestsID)
		}
	}
}

var _ = rule.Declare(rule.Rule{
	ID: "missing-envelope", Severity: rule.Error, Spec: "9.4.2",
	Title: say.T("Answer without a JSON-RPC envelope", "应答缺少 JSON-RPC 信封"),
	Why:   say.T("A JSON-RPC request is answered with JSON-RPC responses, in a stream too. Bare bodies belong to the HTTP+JSON binding.", "JSON-RPC 请求必须用 JSON-RPC 响应来应答，事件流也不例外。不带信封的报文属于 HTTP+JSON 绑定。"),
	Bad:   rule.Events(rule.Result(rule.Opened), rule.Status("COMPLETED")),
	Good:  rule.Events(rule.Result(rule.Opened), rule.Result(rule.Status("COMPLETED"))),
	Run: rule.On{when(overRPC, onResult(func(p Pass, e *Exchange, doc *Document) {
		if doc.Answers && doc.Type.Version != model.NoVersion && p.firstTime(&e.reported) {
			p.Whole(doc.Value, say.T(`This answers a JSON-RPC request but has no envelope. Send {"jsonrpc": "2.0", "id": …, "result": …}, in a stream for every event.`,
				`这是对 JSON-RPC 请求的应答，却没有信封。请发送 {"jsonrpc": "2.0", "id": …, "result": …}，事件流中的每个事件都要如此。`))
		}
	}))},
})

var _ = check.WrongWrapper.Also(when(enveloped|routed, onDocument(func(p Pass, e *Exchange, doc *Document) {
	if doc.Type == model.RPCResponse && doc.Answers && e.Answers == 1 {
		p.Whole(doc.Value, say.T("This is a JSON-RPC response, but the request was one of HTTP+JSON. Send the body without an envelope, or call the JSON-RPC interface.",
			"这是 JSON-RPC 响应，而请求属于 HTTP+JSON。请去掉信封，或改为调用 JSON-RPC 接口。")).Section("11.4")
	}
})))

var streamingRequest = rule.Vary(rule.ValidRequest, "SendMessage", "SendStreamingMessage")

var finishedStream = rule.Events(rule.Result(rule.Opened), rule.Result(rule.Status("COMPLETED"))).Text

var _ = rule.Declare(rule.Rule{
	ID: "unexpected-stream", Severity: rule.Error, Spec: "3.1.1",
	Title: say.T("Stream in answer to a plain call", "普通调用得到了事件流"),
	Why:   say.T("Only SendStreamingMessage and SubscribeToTask are answered with events. Any other client expects one JSON body.", "只有 SendStreamingMessage 和 SubscribeToTask 以事件流应答，其他调用的客户端只接受单个 JSON 报文体。"),
	Bad:   rule.Show(rule.ValidRequest + "\n" + finishedStream), Good: rule.Show(streamingRequest.Text + "\n" + finishedStream),
	Run: rule.On{onResult(func(p Pass, e *Exchange, doc *Document) {
		if doc.Stream > 0 && e.Method != nil && !e.Method.Streams && p.firstTime(&e.reported) {
			p.Whole(doc.Value, say.T("%s is answered with one JSON body, not with a stream. Answer so, or call a streaming method.",
				"%s 应以单个 JSON 报文体应答，而不是事件流。请改正应答，或改用流式方法。"), e.Method.Name)
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "old-protocol", Severity: rule.Warning, Versions: model.Before(model.V1), Spec: "3.6",
	Title: say.T("Written for A2A 0.3", "使用的是 A2A 0.3"),
	Why: say.T("The text is valid 0.3, but a peer that speaks only 1.0 cannot read it. If you mean 0.3, choose that version and this warning goes.",
		"文本是合法的 0.3，但只支持 1.0 的对端无法读取。如果确实要用 0.3，选定该版本后此警告就会消失。"),
	Bad: rule.Show(rule.OldMessage), Good: rule.Show(rule.ValidMessage),
	Run: rule.On{onFinish(func(p Pass) {
		switch first := p.firstOutdated; {
		case first == nil || p.version != model.NoVersion || p.Pass.Counts[rule.Error] > 0:
		case first.printed:
			p.AtPlace(first.Place, say.T("This is valid A2A 0.3, which a peer that speaks only 1.0 cannot read. The program that printed it needs an SDK for 1.0.",
				"这是合法的 A2A 0.3，但只支持 1.0 的对端无法读取。打印它的程序需要改用支持 1.0 的 SDK。"))
		default:
			p.AtPlace(first.Place, say.T("This is valid A2A 0.3, which a peer that speaks only 1.0 cannot read. Upgrade it with the Upgrade button or fix --upgrade.",
				"这是合法的 A2A 0.3，但只支持 1.0 的对端无法读取。可用“升级”按钮或 fix --upgrade 升级。"))
		}
	})},
})
