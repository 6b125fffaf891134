package model

import (
	"slices"
	"strconv"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Failure is an error that the protocol names.
type Failure struct {
	Name string
	Code int
	// Reason is its name in an ErrorInfo detail.
	Reason string
	// Statuses are its HTTP statuses: that of 1.0.1, then that of 1.0.0 if it differs.
	Statuses []int
	Cause    say.Text
}

// The errors that rules name.
var (
	TaskNotFound = &Failure{"TaskNotFoundError", -32001, "TASK_NOT_FOUND", []int{404}, say.T(
		"the client made the task id up, or the server restarted and lost its in-memory tasks", "客户端自行编造了任务 ID，或服务端重启后丢失了内存中的任务")}
	TaskNotCancelable = &Failure{"TaskNotCancelableError", -32002, "TASK_NOT_CANCELABLE", []int{400, 409}, say.T(
		"the task had already finished", "任务已经结束")}
	PushNotSupported = &Failure{"PushNotificationNotSupportedError", -32003, "PUSH_NOTIFICATION_NOT_SUPPORTED", []int{400}, say.T(
		"the card does not set capabilities.pushNotifications", "名片未设置 capabilities.pushNotifications")}
	UnsupportedOperation = &Failure{"UnsupportedOperationError", -32004, "UNSUPPORTED_OPERATION", []int{400}, say.T(
		"a message or subscription went to a finished task, or the card does not offer the call", "向已结束的任务发送了消息或订阅，或名片未提供该操作")}
	ExtendedCardNotConfigured = &Failure{"ExtendedAgentCardNotConfiguredError", -32007, "EXTENDED_AGENT_CARD_NOT_CONFIGURED", []int{400}, say.T(
		"the card promises an extended card that the server was not given", "名片声明了扩展名片，但服务端没有配置")}
	ExtensionRequired = &Failure{"ExtensionSupportRequiredError", -32008, "EXTENSION_SUPPORT_REQUIRED", []int{400}, say.T(
		"the A2A-Extensions header lacks an extension that the card requires", "A2A-Extensions 头缺少名片要求的扩展")}
	VersionNotSupported = &Failure{"VersionNotSupportedError", -32009, "VERSION_NOT_SUPPORTED", []int{400}, say.T(
		"the A2A-Version header was left out, which means 0.3", "没有发送 A2A-Version 头，因而被当作 0.3")}
	MethodNotFound = &Failure{"MethodNotFoundError", -32601, "METHOD_NOT_FOUND", []int{404, 501}, say.T(
		"client and server speak different versions: message/send is 0.3, SendMessage is 1.0", "客户端与服务端版本不同：message/send 属于 0.3，SendMessage 属于 1.0")}
	InvalidParams = &Failure{"InvalidParamsError", -32602, "INVALID_PARAMS", []int{400}, say.T(
		"a required member is missing, or the parameters are in another version's shape", "缺少必填成员，或参数使用了另一版本的结构")}
	InternalError = &Failure{"InternalError", -32603, "INTERNAL_ERROR", []int{500}, say.T(
		"the agent's code threw; its log says why", "智能体代码抛出了异常，原因见其日志")}
)

// Failures lists every named error.
var Failures = []*Failure{
	TaskNotFound, TaskNotCancelable, PushNotSupported, UnsupportedOperation, ExtendedCardNotConfigured, ExtensionRequired,
	VersionNotSupported, MethodNotFound, InvalidParams, InternalError,
	{"ContentTypeNotSupportedError", -32005, "CONTENT_TYPE_NOT_SUPPORTED", []int{400, 415}, say.T(
		"a part's media type is not among the card's input modes", "某个内容块的媒体类型不在名片的输入模式中")},
	{"InvalidAgentResponseError", -32006, "INVALID_AGENT_RESPONSE", []int{500, 502}, say.T(
		"the agent's code produced events that its own SDK refused", "智能体代码产生的事件被其 SDK 拒绝")},
	{"JSONParseError", -32700, "PARSE_ERROR", []int{400}, say.T(
		"the body was not JSON, often through shell quoting", "请求体不是 JSON，常因 shell 引号有误")},
	{"InvalidRequestError", -32600, "INVALID_REQUEST", []int{400}, say.T(
		"jsonrpc, id or method is missing from the request", "请求缺少 jsonrpc、id 或 method")},
}

// OwnedByA2A reports whether A2A defines the error, rather than JSON-RPC.
func (f *Failure) OwnedByA2A() bool { return f.Code > -32100 }

// FailureCoded returns the error that has a JSON-RPC code, as it is written, or nil.
func FailureCoded(code string) *Failure {
	return failureBy(func(f *Failure) bool { return strconv.Itoa(f.Code) == code })
}

// FailureFor returns the error that has an ErrorInfo's reason, or nil.
func FailureFor(reason string) *Failure {
	return failureBy(func(f *Failure) bool { return f.Reason == reason })
}

func failureBy(matches func(*Failure) bool) *Failure {
	if i := slices.IndexFunc(Failures, matches); i >= 0 {
		return Failures[i]
	}
	return nil
}
