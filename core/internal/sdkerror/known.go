package sdkerror

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

var (
	agentAtFault  = say.T("The agent is at fault.", "问题出在智能体一侧。")
	clientAtFault = say.T("The client is at fault.", "问题出在客户端一侧。")
	eitherAtFault = say.T("Look at the request first, then at the agent's log.", "请先查看请求，再查看智能体的日志。")
	wayAtFault    = say.T("The fault lies on the way to the agent, or in the address in its card.", "问题出在通往智能体的链路上，或卡片中的地址有误。")
	versionsClash = say.T("Neither side is broken; upgrade the older one, or let the newer one speak both versions.", "两侧本身都没有问题：请升级较旧的一侧，或让较新的一侧同时支持两个版本。")

	pasteExchange = say.T("Repeat the call with curl -v and paste its output.", "请用 curl -v 重复该调用，并粘贴其输出。")
	pasteCard     = say.T("Paste the output of curl -i for the agent's /.well-known/agent-card.json.", "请粘贴用 curl -i 获取智能体 /.well-known/agent-card.json 的输出。")
	pasteRequest  = say.T("Paste the request that was sent, with its headers.", "请粘贴所发送的请求及其请求头。")
	pasteEvents   = say.T("Print each event before it is enqueued, and paste them all.", "请在每个事件入队之前将其打印出来，并全部粘贴。")
	pasteHistory  = say.T("Paste the request together with the task's earlier responses.", "请把该请求连同此任务之前的响应一起粘贴。")
)

// knownError is a fault with the texts by which the SDKs report it.
type knownError struct {
	texts []string
	advice
}

// knownErrors lists causes before the errors that wrap them.
var knownErrors = []knownError{
	{[]string{"is not supported by this handler", "VersionNotSupportedError", "Version not supported", "this version is not supported"}, advice{
		say.T("The agent does not serve the A2A version that was asked for. A request without an A2A-Version header counts as 0.3.",
			"智能体不支持所请求的 A2A 版本。没有 A2A-Version 请求头的请求会被视为 0.3。"), clientAtFault, pasteRequest,
	}},
	{[]string{"to contain 'text/event-stream'", "Expected 'text/event-stream'", "expected text/event-stream"}, advice{
		say.T("The client asked for a stream, but the answer was not text/event-stream. Usually the agent refused the request with a JSON error, which this message hides.",
			"客户端请求的是事件流，但应答不是 text/event-stream。通常是智能体用一个 JSON 错误拒绝了请求，而这条消息掩盖了该错误。"), eitherAtFault, pasteExchange,
	}},
	{[]string{"Agent should enqueue Task before"}, advice{
		say.T("The executor sent an update before its task. In 1.0 the first event is the Task itself.", "执行器先发送了更新，却还没有发送任务。在 1.0 中，第一个事件必须是 Task 本身。"),
		agentAtFault, pasteEvents,
	}},
	{[]string{"Message objects received", "Message object in task mode", " in message mode", "received a streamed Message from server after", "Task is already set, create new manager"}, advice{
		say.T("The answer mixed its forms. It is one Message, or one Task followed by that task's updates.", "应答混用了两种形式。应答只能是一条 Message，或者一个 Task 及其后续更新。"),
		agentAtFault, pasteEvents,
	}},
	{[]string{"append=True for nonexistent artifact_id"}, advice{
		say.T("A chunk was appended to an artifact that was never sent. Send the first chunk without append.", "向一个从未发送过的产物追加了分块。第一个分块不应设置 append。"),
		agentAtFault, pasteEvents,
	}},
	{[]string{"in event doesn't match TaskManager"}, advice{
		say.T("An event has another task or context ID than the request. Take both from the request's context.", "事件的任务 ID 或上下文 ID 与请求不一致。两者都应取自请求的上下文。"),
		agentAtFault, pasteEvents,
	}},
	{[]string{"is in terminal state", "is in a terminal state", " is already completed"}, advice{
		say.T("The task has finished, and takes nothing more. To go on, send the contextId without the taskId.", "任务已经结束，不再接受任何内容。要继续对话，请只发送 contextId，不要带 taskId。"),
		clientAtFault, pasteHistory,
	}},
	{[]string{"TaskNotCancelableError", "Task cannot be canceled", "task cannot be canceled", "Task not cancelable"}, advice{
		say.T("The task could not be canceled, usually because it had finished.", "任务无法取消，通常是因为它已经结束。"), clientAtFault, pasteHistory,
	}},
	{[]string{"TaskNotFoundError", "Task not found", "task not found"}, advice{
		say.T("The agent knows no task with this ID. Only the agent makes task IDs, and one that keeps its tasks in memory loses them when it restarts.",
			"智能体找不到此 ID 的任务。任务 ID 只能由智能体生成；把任务保存在内存中的智能体重启后会丢失任务。"), eitherAtFault, pasteHistory,
	}},
	{[]string{"MethodNotFoundError", "Method not found", "method not found"}, advice{
		say.T("The agent does not know the method. Usually one side speaks 1.0 (SendMessage) and the other 0.3 (message/send).",
			"智能体不认识该方法。通常是一侧使用 1.0（SendMessage），另一侧使用 0.3（message/send）。"), versionsClash, pasteExchange,
	}},
	{[]string{"no compatible transports found", "No compatible transport found", "agent card has no supported interfaces", "no client available for"}, advice{
		say.T("The card lists no interface that this client can use. Usually its protocolBinding is not spelt JSONRPC, HTTP+JSON or GRPC, or the card is of another version.",
			"卡片中没有此客户端可用的接口。通常是 protocolBinding 没有写成 JSONRPC、HTTP+JSON 或 GRPC，或卡片属于另一个版本。"),
		say.T("Look at the card first, then at the bindings that the client is set up for.", "请先查看卡片，再查看客户端配置了哪些绑定。"), pasteCard,
	}},
	{[]string{"Failed to validate agent card structure", "Failed to parse JSON for agent card", "card parsing failed", "failed to unmarshal agent card"}, advice{
		say.T("The client fetched something from the card's address, but could not read it as an Agent Card of its version.", "客户端从卡片地址取到了内容，但无法将其读作自己所用版本的 Agent Card。"),
		agentAtFault, pasteCard,
	}},
	{[]string{"Failed to fetch agent card", "Failed to fetch Agent Card", "error fetching agent card", "card request failed"}, advice{
		say.T("The client could not fetch the Agent Card. It is at /.well-known/agent-card.json; agents older than 0.3 have it at agent.json.",
			"客户端未能获取 Agent Card。卡片位于 /.well-known/agent-card.json；0.3 之前的智能体则位于 agent.json。"),
		say.T("Look at the client's base URL first, then at whether the agent is running.", "请先检查客户端的基础 URL，再确认智能体是否在运行。"), pasteCard,
	}},
	{[]string{"has no field named", "Invalid enum value", "should not have multiple"}, advice{
		say.T("protobuf refused JSON that does not fit A2A 1.0. Usually it is 0.3, with kind, lower-case states or an unwrapped result.",
			"protobuf 拒绝了不符合 A2A 1.0 的 JSON。通常它是 0.3 的写法：带有 kind、小写的状态或未包装的结果。"),
		say.T("The side that sent the JSON is at fault.", "问题出在发送该 JSON 的一侧。"), pasteExchange,
	}},
	{[]string{
		"Response has neither task nor message", "Invalid response: missing payload", "Invalid SendMessageResponse", "result violates A2A spec",
		"expected exactly one event type", "expected exactly one stream response type", "unknown event type", "unknown stream response type",
	}, advice{
		say.T("The result is not wrapped as 1.0 wants it, in task, message, statusUpdate or artifactUpdate. Usually the agent speaks 0.3.",
			"结果没有按 1.0 的要求包装在 task、message、statusUpdate 或 artifactUpdate 中。通常是因为智能体使用的是 0.3。"), agentAtFault, pasteExchange,
	}},
	{[]string{"expected exactly one of text, raw, data, or url", "unknown part content type"}, advice{
		say.T("A part has no content, or several. It needs exactly one of text, raw, url and data.", "某个内容块没有内容，或有多种内容。text、raw、url、data 必须恰好有一个。"),
		say.T("The side that sent the part is at fault.", "问题出在发送该内容块的一侧。"), pasteExchange,
	}},
	{[]string{"JSON-RPC response ID mismatch", "expected 'jsonrpc' to be exactly", "JSON-RPC response is missing 'result'"}, advice{
		say.T(`The answer's JSON-RPC envelope is wrong. Each response and event needs "jsonrpc": "2.0", the request's own id and a result.`,
			`应答的 JSON-RPC 封装有误。每个响应和事件都需要 "jsonrpc": "2.0"、与请求相同的 id 以及 result。`), agentAtFault, pasteExchange,
	}},
	{[]string{"JSON Decode Error", "JSON Error: ", "Failed to parse SSE event data", "failed to parse SSE data", "failed to decode response", "failed to unmarshal "}, advice{
		say.T("The client could not read the answer as A2A's JSON. It may be empty, an HTML page, or an event such as [DONE].", "客户端无法把应答读作 A2A 的 JSON。它可能为空、是 HTML 页面，或是 [DONE] 之类的事件。"),
		say.T("The agent, or a proxy before it, is at fault.", "问题出在智能体或其前面的代理。"), pasteExchange,
	}},
	{[]string{"Client Request timed out", "A2AClientTimeoutError", "httpx.ReadTimeout", "context deadline exceeded"}, advice{
		say.T("The client stopped waiting; Python's httpx does so after five seconds. Raise its timeout, or stream, or set returnImmediately and poll.",
			"客户端停止了等待；Python 的 httpx 默认只等五秒。请调大超时时间，或改用流式调用，或设置 returnImmediately 后轮询。"),
		say.T("Look at the client first; the agent may only be slow.", "请先检查客户端；智能体可能只是较慢。"), pasteExchange,
	}},
	{[]string{
		"Network communication error", "failed to send HTTP request", "failed to open a connection", "TypeError: fetch failed", "gRPC Error UNAVAILABLE",
		"httpx.ConnectError", "httpx.ConnectTimeout", "httpx.RemoteProtocolError", "curl: (6)", "curl: (7)",
	}, advice{
		say.T("The client got no whole answer from the agent. It calls the URL in the card, so localhost or 0.0.0.0 there fails from another machine or container.",
			"客户端没有收到智能体的完整应答。客户端调用的是卡片中的 URL，因此其中的 localhost 或 0.0.0.0 在其他机器或容器中无法访问。"), wayAtFault, pasteCard,
	}},
	{[]string{"PushNotificationNotSupportedError", "UnsupportedOperationError", "operation is not supported", "streaming not supported", "push notification not supported", "do not support resubscription"}, advice{
		say.T("The client asked for something that the agent does not do, such as streaming or push notifications. The card's capabilities say what it does.",
			"客户端请求了智能体不支持的功能，例如流式传输或推送通知。卡片的 capabilities 列出了所支持的功能。"), clientAtFault, pasteCard,
	}},
	{[]string{"InvalidParamsError", "InvalidRequestError", "Invalid params", "Request payload validation error", "invalid params"}, advice{
		say.T("The agent refused the request because of its form.", "智能体因请求的格式有误而拒绝了它。"), clientAtFault, pasteRequest,
	}},
	{[]string{"InternalError", "Internal error", "SSE stream error", "SSE error event", "SSE event contained an error"}, advice{
		say.T("The agent failed while it worked on the request, and its own log has the cause.", "智能体在处理请求时出错，原因记录在它自己的日志中。"), agentAtFault,
		say.T("Paste that log.", "请粘贴该日志。"),
	}},
}

// statusErrors are followed on their line by an HTTP status.
var statusErrors = []string{"HTTP Error ", "! Status: ", "HTTP error establishing stream", "unexpected HTTP status: "}

func statusAdvice(rest string) advice {
	const size = len("404")
	from := max(strings.IndexAny(rest, "345"), 0)
	status := rest[from:min(from+size, len(rest))]
	switch {
	case status == "401" || status == "403":
		return advice{say.T("The agent wants credentials, or refused the ones that were sent. The card's securitySchemes say which it takes.",
			"智能体需要凭据，或拒绝了所发送的凭据。卡片的 securitySchemes 说明了它接受哪些凭据。"), clientAtFault, pasteCard}
	case status == "404" || status == "405" || strings.HasPrefix(status, "3"):
		return advice{say.T("The agent does not serve this path. Usually the URL in the card lacks a prefix, or differs in its final slash.",
			"智能体不在此路径上提供服务。通常是卡片中的 URL 缺少路径前缀，或末尾的斜杠不一致。"), wayAtFault, pasteExchange}
	case strings.HasPrefix(status, "5"):
		return advice{say.T("The call failed with an HTTP server error before an A2A answer was made.", "调用在生成 A2A 应答之前就因 HTTP 服务端错误而失败。"),
			say.T("The agent, or a proxy before it, is at fault.", "问题出在智能体或其前面的代理。"), pasteExchange}
	}
	return advice{say.T("The request was refused with an HTTP error, whose body has the reason.", "请求被拒绝并返回了 HTTP 错误，原因在其报文体中。"), eitherAtFault, pasteExchange}
}
