package check

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func failureWith(more string) rule.Example {
	example := rule.Show(`{"jsonrpc": "2.0", "id": 1, "error": {"code": -32001, "message": "No such task"` + more + `}}`)
	example.Protocol = string(model.V1)
	return example
}

var errorResponse = rule.Declare(rule.Rule{
	ID: "error-response", Severity: rule.Info, Spec: "5.4",
	Title: say.T("The agent answered with an error", "智能体返回了错误"),
	Why:   say.T("The response itself is in order. The finding names the error and what usually causes it.", "响应本身没有问题。此提示给出错误的名称及常见原因。"),
	Bad:   failureWith(""), Good: rule.Show(rule.Result(rule.ValidTask)),
})

var errorDetails = rule.Declare(rule.Rule{
	ID: "odd-error-details", Severity: rule.Warning, Versions: model.Since(model.V1), Spec: "9.5",
	Title: say.T("Error details in an odd shape", "错误详情的结构不规范"),
	Why: say.T("In 1.0 an error's details are a list of objects, and over HTTP+JSON an ErrorInfo among them says which A2A error it is. Clients lose anything else.",
		"在 1.0 中，错误详情是对象数组；使用 HTTP+JSON 时，其中的 ErrorInfo 指明是哪种 A2A 错误。其他形式的内容会被客户端丢弃。"),
	Bad:  failureWith(`, "data": {"taskId": "T-1"}`),
	Good: failureWith(`, "data": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "TASK_NOT_FOUND"}]`),
})

var namedFailure = say.T("The agent answered %s (%s). Usually %s.", "智能体返回了 %s（%s）。常见原因：%s。")

func failureBy(matches func(*model.Failure) bool) *model.Failure {
	if i := slices.IndexFunc(model.Failures, matches); i >= 0 {
		return model.Failures[i]
	}
	return nil
}

func (s *session) rpcError(failure tree.Value) {
	doc := &s.doc
	code, data := failure.Get("code"), failure.Get("data")
	if doc.Stream > 0 {
		doc.Version = cmp.Or(doc.Version, s.stream.version)
	}
	if known := failureBy(func(f *model.Failure) bool { return strconv.Itoa(f.Code) == code.Raw() }); known != nil {
		s.pass.For(errorResponse).At(code, namedFailure, known.Name, code.Raw(), known.Cause)
	} else if code.Kind() == tree.Number {
		s.pass.For(errorResponse).At(code, say.T("The agent answered with error %s, which A2A does not define. Its message is all there is to go on.",
			"智能体返回了错误 %s，A2A 没有定义该错误码，只能参考其 message。"), say.Clip(code.Raw()))
	}
	if !data.IsSet() || doc.Version == model.V03 {
		return
	}
	if data.Kind() == tree.Array {
		s.details(data)
	} else if doc.Version == "" {
		doc.Version = model.V03
	} else {
		s.pass.For(errorDetails).At(data, say.T(`In 1.0 "data" is a list of objects that each have an "@type"; only 0.3 allowed any value.`, `在 1.0 中，"data" 是各自带有 "@type" 的对象数组；只有 0.3 才允许任意值。`))
	}
}

// details checks an error's details and returns the A2A reason among them.
func (s *session) details(list tree.Value) (reason tree.Value) {
	for detail := range list.Items() {
		kind := detail.Get("@type").Str()
		switch {
		case detail.Kind() != tree.Object && s.doc.Type == model.RPCResponse:
			s.pass.For(errorDetails).At(detail, say.T(`Each detail is an object with an "@type".`, `每条详情都应是带有 "@type" 的对象。`))
		case detail.Kind() == tree.Object && kind == "":
			s.pass.For(missingMember).Missing(detail, "@type", say.T(`An error's detail must say what it is. Add "@type", such as "type.googleapis.com/google.rpc.ErrorInfo".`,
				`错误详情必须标明类型。请添加 "@type"，如 "type.googleapis.com/google.rpc.ErrorInfo"。`)).Section(s.doc.Type.Spec)
		case strings.HasSuffix(kind, "google.rpc.ErrorInfo"):
			reason = detail.Get("reason")
		}
	}
	return reason
}

func (s *session) httpError(v tree.Value) {
	s.doc.Type, s.doc.Payload = model.HTTPError, tree.Value{}
	s.object(v, model.HTTPError)
	code := v.Get("error").Get("code")
	reason := s.details(v.Get("error").Get("details"))
	status, err := strconv.Atoi(code.Raw())
	if err != nil {
		return
	}
	known := failureBy(func(f *model.Failure) bool { return f.Reason == reason.Str() })
	switch {
	case status < 400 || status > 599:
		s.pass.For(wrongStatus).At(code, say.T(`Over HTTP+JSON "code" is the HTTP status, such as 404, not %d. A JSON-RPC error needs "jsonrpc" and "id".`,
			`在 HTTP+JSON 中，"code" 是 HTTP 状态码（如 404），而不是 %d。JSON-RPC 错误还需要 "jsonrpc" 和 "id"。`), status)
	case known != nil && known.Code > -32100 && !slices.Contains(known.Statuses, status):
		s.pass.For(wrongStatus).At(code, say.T("%s has the status %d, not %d.", "%s 的状态码应为 %d，而不是 %d。"), known.Name, known.Statuses[0], status)
	}
	if known != nil {
		s.pass.For(errorResponse).At(reason, namedFailure, known.Name, code.Raw(), known.Cause)
	} else {
		s.pass.For(errorResponse).At(code, say.T("The agent answered with status %d and names no A2A error. %s", "智能体返回了状态码 %d，未指明 A2A 错误。%s"), status, statusCause(status))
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
