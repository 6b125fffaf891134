package traffic

import (
	"slices"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func failureWith(more string) *rule.Example {
	example := rule.Show(`{"jsonrpc": "2.0", "id": 1, "error": {"code": -32001, "message": "No such task"` + more + `}}`)
	example.Protocol = model.V1.Number()
	return example
}

func errorInfo(reason string) string {
	return `[{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "` + reason + `", "domain": "a2a-protocol.org"}]`
}

var namedFailure = say.T("The agent answered %s (%s). Usually %s.", "智能体返回了 %s（%s）。常见原因：%s。")

var _ = rule.Declare(rule.Rule{
	ID: "error-response", Severity: rule.Info, Spec: "5.4",
	Title: say.T("The agent answered with an error", "智能体返回了错误"),
	Why:   say.T("The response itself is in order. The finding names the error and what usually causes it.", "响应本身没有问题。此提示给出错误的名称及常见原因。"),
	Bad:   failureWith(""), Good: rule.Show(rule.Result(rule.ValidTask)),
	Run: rule.On{onError(explainError), when(troubled, onSequel(func(p Pass, e, next *Exchange) {
		if e.lacksAnswer() && e.isRetriedBy(next) {
			p.AtPlace(e.statusLine(), say.T("%s The client then tried again.", "%s客户端随后进行了重试。"), whyNoAnswer(e))
		}
	}))},
})

func explainError(p Pass, e *Exchange, doc *Document) {
	code, named := doc.Value.Get("error").Get("code"), doc.Error.Named
	status, err := strconv.Atoi(code.Raw())
	switch {
	case e.Deliberate():
	case doc.Type == model.RPCResponse && named != nil:
		p.At(code, namedFailure, named.Name, code.Raw(), named.Cause).Blame("")
	case doc.Type == model.RPCResponse && code.Kind() == tree.Number:
		p.At(code, say.T("The agent answered with error %s, which A2A does not define. Its message is all there is to go on.",
			"智能体返回了错误 %s，A2A 没有定义该错误码，只能参考其 message。"), say.Clip(code.Raw())).Blame("")
	case doc.Type == model.RPCResponse || err != nil:
	case named != nil:
		p.At(doc.errorInfo().Get("reason"), namedFailure, named.Name, code.Raw(), named.Cause).Blame("")
	default:
		p.At(code, say.T("The agent answered with status %d and names no A2A error. %s", "智能体返回了状态码 %d，未指明 A2A 错误。%s"), status, statusCause(status)).Blame("")
	}
}

func statusCause(status int) say.Text {
	switch {
	case status == 401:
		return say.T("Credentials are missing or wrong; the card's securitySchemes say which to send.", "凭据缺失或有误；名片的 securitySchemes 说明了应发送哪种凭据。")
	case status == 403:
		return say.T("The credentials lack a scope or a right.", "凭据缺少所需的权限。")
	case status == 404 || status == 405:
		return say.T("Check the path against the interface's URL and binding.", "请对照接口的 URL 和绑定检查路径。")
	case status >= 500:
		return say.T("The server or a proxy failed; its log says why.", "服务端或代理出错，原因见其日志。")
	}
	return say.T("The server refused the request as it was.", "服务端拒绝了该请求。")
}

var _ = rule.Declare(rule.Rule{
	ID: "odd-error-details", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "9.5",
	Title: say.T("Error details in an odd shape", "错误详情的结构不规范"),
	Why: say.T("In 1.0 an error's details are a list of objects, and over HTTP+JSON an ErrorInfo among them says which A2A error it is. Clients lose anything else.",
		"在 1.0 中，错误详情是对象数组；使用 HTTP+JSON 时，其中的 ErrorInfo 指明是哪种 A2A 错误。其他形式的内容会被客户端丢弃。"),
	Bad: failureWith(`, "data": {"taskId": "T-1"}`), Good: failureWith(`, "data": ` + errorInfo("TASK_NOT_FOUND")),
	Run: rule.On{onError(func(p Pass, _ *Exchange, doc *Document) {
		data := doc.errorDetails()
		if doc.Type != model.RPCResponse || !data.IsSet() {
			return
		}
		if data.Kind() != tree.Array {
			p.At(data, say.T(`In 1.0 "data" is a list of objects that each have an "@type"; only 0.3 allowed any value.`, `在 1.0 中，"data" 是各自带有 "@type" 的对象数组；只有 0.3 才允许任意值。`))
		}
		for detail := range data.Items() {
			if detail.Kind() != tree.Object {
				p.At(detail, say.T(`Each detail is an object with an "@type".`, `每条详情都应是带有 "@type" 的对象。`))
			}
		}
	})},
})

var _ = check.MissingMember.Also(onError(func(p Pass, _ *Exchange, doc *Document) {
	if !p.Pass.Version.Protocol().ProtoJSON {
		return
	}
	for detail := range doc.errorDetails().Items() {
		if detail.Kind() == tree.Object && detail.Get("@type").Str() == "" {
			p.Missing(detail, "@type", say.T(`An error's detail must say what it is. Add "@type", such as "type.googleapis.com/google.rpc.ErrorInfo".`,
				`错误详情必须标明类型。请添加 "@type"，如 "type.googleapis.com/google.rpc.ErrorInfo"。`)).Section(errorSection(doc))
		}
	}
}))

func errorSection(doc *Document) string {
	if doc.Type == model.HTTPError {
		return doc.Type.Spec
	}
	return model.RPCError.Spec
}

func notFoundWith(details string) *rule.Example {
	return rule.Show(taskFetch + "\nHTTP/1.1 404 Not Found\nContent-Type: application/a2a+json\n\n" + `{"error": {"code": 404, "message": "No such task"` + details + `}}`)
}

const taskFetch = "GET /tasks/T-1 HTTP/1.1\nA2A-Version: 1.0\n"

var _ = rule.Declare(rule.Rule{
	ID: "missing-error-info", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "11.6",
	Title: say.T("A2A error without ErrorInfo", "A2A 错误缺少 ErrorInfo"),
	Why: say.T("Several A2A errors share an HTTP status, so over HTTP+JSON and gRPC a client tells them apart by the reason and domain of an ErrorInfo detail.",
		"多种 A2A 错误共用同一个 HTTP 状态码，因此在 HTTP+JSON 和 gRPC 中，客户端要靠 ErrorInfo 详情里的 reason 和 domain 来区分。"),
	Bad: notFoundWith(""), Good: notFoundWith(`, "details": ` + errorInfo("TASK_NOT_FOUND")),
	Run: rule.On{onError(func(p Pass, e *Exchange, doc *Document) {
		info, failure := doc.errorInfo(), doc.Value.Get("error")
		if named := model.FailureFor(info.Get("reason").Str()); named != nil && named.OwnedByA2A() && check.Differs(info.Get("domain"), errorDomain) {
			p.At(info.Get("domain"), say.T("The domain of an A2A error is %q; under another, a client does not know the reason.", "A2A 错误的 domain 应为 %q，否则客户端认不出该 reason。"), errorDomain).
				Section(errorSection(doc)).Fix(rule.Write.With(errorDomain), info.Get("domain").SetString(errorDomain))
		}
		if likely := likelyFailure(e, doc.Error.Code); likely != nil && doc.Type == model.HTTPError && !info.Exists() && failure.Kind() == tree.Object {
			p.Missing(failure, "details", say.T(`This looks like %s, but has no ErrorInfo to say so. Add "details": %s.`, `这看起来是 %s，却没有 ErrorInfo 来说明。请添加 "details": %s。`),
				likely.Name, errorInfo(likely.Reason))
		}
	})},
})

const errorDomain = "a2a-protocol.org"

// likelyFailure returns the A2A error that a bare status most likely stands for, or nil.
func likelyFailure(e *Exchange, status string) *model.Failure {
	switch {
	case status == "404" && e.Asked.TaskID != "":
		return model.TaskNotFound
	case (status == "400" || status == "409") && e.Calls(model.CancelTask):
		return model.TaskNotCancelable
	case status == "400" && e.Calls(model.SubscribeToTask):
		return model.UnsupportedOperation
	}
	return nil
}

var _ = rule.Declare(rule.Rule{
	ID: "error-info-mismatch", Severity: rule.Error, Versions: model.Since(model.V1), Spec: "5.4",
	Title: say.T("Error code and reason disagree", "错误码与 reason 不一致"),
	Why:   say.T("Each A2A error has one code and one reason. If they name different errors, what a client raises depends on which it reads.", "每种 A2A 错误对应一个错误码和一个 reason。两者不一致时，客户端抛出哪种错误取决于它读的是哪一个。"),
	Bad:   failureWith(`, "data": ` + errorInfo("TASK_NOT_CANCELABLE")), Good: failureWith(`, "data": ` + errorInfo("TASK_NOT_FOUND")),
	Run: rule.On{onError(func(p Pass, _ *Exchange, doc *Document) {
		reason := doc.errorInfo().Get("reason")
		coded, named := doc.Error.Named, model.FailureFor(reason.Str())
		if coded != nil && named != nil && coded != named && (coded.OwnedByA2A() || named.OwnedByA2A()) {
			p.At(reason, say.T("The code %d is %s, but this reason is %s, whose code is %d. Make them agree.", "错误码 %d 是 %s，而此 reason 是 %s（错误码为 %d）。请保持一致。"),
				coded.Code, coded.Name, named.Name, named.Code)
		}
	})},
})

var _ = rule.Declare(rule.Rule{
	ID: "wrong-status", Severity: rule.Warning, Spec: "5.4",
	Title: say.T("HTTP status at odds with the body", "HTTP 状态码与报文体不符"),
	Why:   say.T("A client looks at the status first: it reads a result only from a success, and an HTTP+JSON error only from a failure.", "客户端先看状态码：只有成功时才读取结果，只有失败时才读取 HTTP+JSON 错误。"),
	Bad:   rule.Vary(httpResponse, "200 OK", "500 Internal Server Error"), Good: rule.Show(httpResponse),
	Run: rule.On{onError(reportStatusInBody), onResponseHead(reportStatusOfHead)},
})

func reportStatusInBody(p Pass, _ *Exchange, doc *Document) {
	code, named := doc.Value.Get("error").Get("code"), doc.Error.Named
	switch status, err := strconv.Atoi(code.Raw()); {
	case doc.Type != model.HTTPError || err != nil:
	case status < 400 || status > 599:
		p.At(code, say.T(`Over HTTP+JSON "code" is the HTTP status, such as 404, not %d. A JSON-RPC error needs "jsonrpc" and "id".`,
			`在 HTTP+JSON 中，"code" 是 HTTP 状态码（如 404），而不是 %d。JSON-RPC 错误还需要 "jsonrpc" 和 "id"。`), status)
	case named != nil && named.OwnedByA2A() && !slices.Contains(named.Statuses, status):
		p.At(code, say.T("%s has the status %d, not %d.", "%s 的状态码应为 %d，而不是 %d。"), named.Name, named.Statuses[0], status)
	}
}

func reportStatusOfHead(p Pass, e *Exchange) {
	const digits = len("404")
	switch refusal := e.Refusal; {
	case refusal != nil && e.Received.Type == model.HTTPError && !e.Streamed && len(refusal.Code) == digits && refusal.Code != strconv.Itoa(e.Status()):
		p.AtPlace(e.statusLine(), say.T("The status is %d, but the error's code is %s. They must be the same.", "状态码是 %d，而错误的 code 是 %s。两者应当一致。"), e.Status(), refusal.Code)
	case refusal == nil && e.Failed() && e.Received.Type != nil:
		p.AtPlace(e.statusLine(), say.T("The status is %d, but the body is a result, which a client will not read. Answer 200.", "状态码是 %d，报文体却是正常结果，客户端不会读取。请返回 200。"), e.Status())
	}
}
