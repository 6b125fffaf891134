package model

// envelope declares a type that is no message of a2a.proto and belongs to no one version.
func envelope(name, spec string, fields ...*Field) *Message {
	return register(&Message{Name: name, Spec: spec, Fields: copies(fields...)})
}

var (
	rpcVersion = field("jsonrpc", constant("2.0"), Required, "Always 2.0.", "固定为 2.0。")
	rpcID      = field("id", anything, Required, "A string or number that pairs a response with its request.", "字符串或数字，用于把响应与请求配对。")
	errorText  = field("message", str, Required|MayBeEmpty, "What went wrong, for people.", "供人阅读的错误说明。")
)

// What the bindings put around the messages.
var (
	RPCRequest = envelope("JSONRPCRequest", "9.3", rpcVersion, rpcID,
		field("method", str, Required, "The operation, such as SendMessage.", "操作名称，如 SendMessage。"),
		field("params", anything, 0, "The operation's request object.", "该操作的请求对象。").aka("parameters"),
	)
	// RPCCall is RPCRequest for a method that cannot do without params.
	RPCCall  = envelope(RPCRequest.Name, RPCRequest.Spec, RPCRequest.Field("jsonrpc"), RPCRequest.Field("id"), RPCRequest.Field("method"), RPCRequest.Field("params").with(Required))
	RPCError = envelope("JSONRPCError", "9.5",
		field("code", integer, Required, "Which error it is, such as -32001.", "错误码，如 -32001。"),
		errorText,
		field("data", anything, 0, "Details: objects that each have an @type.", "详细信息：各自带有 @type 的对象。"),
	)
	RPCResponse = envelope("JSONRPCResponse", "9.4", rpcVersion, rpcID,
		field("result", anything, OneOf, "What the operation returned.", "操作的返回值。"),
		field("error", ObjectOf(RPCError), OneOf, "Why the operation failed.", "操作失败的原因。"),
	)
	HTTPStatus = envelope("HTTPErrorStatus", "11.6",
		field("code", integer, Required, "The HTTP status.", "HTTP 状态码。"),
		field("status", str, 0, "The matching gRPC status, such as NOT_FOUND.", "对应的 gRPC 状态，如 NOT_FOUND。"),
		errorText,
		field("details", listOf(freeForm), 0, "Details: objects that each have an @type.", "详细信息：各自带有 @type 的对象。"),
	)
	HTTPError = envelope("HTTPError", "11.6",
		field("error", ObjectOf(HTTPStatus), Required, "Why the operation failed.", "操作失败的原因。"),
	)
	// Empty is the answer to a deletion.
	Empty = envelope("Empty", "3.1.10")
)
