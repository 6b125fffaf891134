package model

// Method is one operation, as one version names it.
type Method struct {
	Name    string
	Version Version
	Params  *Message
	Result  *Type
	Streams bool
	// Needs is the capability that a card must declare for it, or "".
	Needs string
	// Verbs and Path are its HTTP+JSON route below the interface's URL; {name} is a member of Params.
	Verbs []string
	Path  string
	// Canonical is the same operation in the canonical version, which may be this method.
	Canonical *Method
}

// Methods holds the operations of both versions.
var Methods []*Method

func method(name, path string, params, result *Message, needs string, verbs ...string) *Method {
	m := &Method{
		Name: name, Version: V1, Params: params, Result: ObjectOf(result),
		Streams: result == StreamResponse, Needs: needs, Verbs: verbs, Path: path,
	}
	m.Canonical = m
	Methods = append(Methods, m)
	return m
}

func (m *Method) was(name string, params *Message, result *Type) *Method {
	old := *m
	old.Name, old.Version, old.Params, old.Result = name, V03, params, result
	Methods = append(Methods, &old)
	return m
}

// In returns the operation as a version has it, or nil.
func (m *Method) In(version Version) *Method {
	if m.Version == version {
		return m
	}
	for _, other := range Methods {
		if other.Canonical == m.Canonical && other.Version == version {
			return other
		}
	}
	return nil
}

const configsPath = "tasks/{taskId}/pushNotificationConfigs"

// The operations of 1.0.
var (
	SendMessage = method("SendMessage", "message:send", SendMessageRequest, SendMessageResponse, "", "POST").
			was("message/send", OldSendMessageRequest, ObjectOf(OldSendMessageResponse))
	SendStreamingMessage = method("SendStreamingMessage", "message:stream", SendMessageRequest, StreamResponse, "streaming", "POST").
				was("message/stream", OldSendMessageRequest, ObjectOf(OldStreamResponse))
	CancelTask = method("CancelTask", "tasks/{id}:cancel", CancelTaskRequest, Task, "", "POST").
			was("tasks/cancel", OldCancelTaskRequest, ObjectOf(OldTask))
	SubscribeToTask = method("SubscribeToTask", "tasks/{id}:subscribe", SubscribeRequest, StreamResponse, "streaming", "POST", "GET").
			was("tasks/resubscribe", OldSubscribeRequest, ObjectOf(OldStreamResponse))
	GetTask = method("GetTask", "tasks/{id}", GetTaskRequest, Task, "", "GET").
		was("tasks/get", OldGetTaskRequest, ObjectOf(OldTask))
	ListTasks        = method("ListTasks", "tasks", ListTasksRequest, ListTasksResponse, "", "GET")
	CreatePushConfig = method("CreateTaskPushNotificationConfig", configsPath, PushConfig, PushConfig, "pushNotifications", "POST").
				was("tasks/pushNotificationConfig/set", OldPushConfig, ObjectOf(OldPushConfig))
	GetPushConfig = method("GetTaskPushNotificationConfig", configsPath+"/{id}", GetPushConfigRequest, PushConfig, "pushNotifications", "GET").
			was("tasks/pushNotificationConfig/get", OldGetPushConfigRequest, ObjectOf(OldPushConfig))
	ListPushConfigs = method("ListTaskPushNotificationConfigs", configsPath, ListPushConfigsRequest, ListPushConfigsResponse, "pushNotifications", "GET").
			was("tasks/pushNotificationConfig/list", OldListPushConfigsRequest, listOf(ObjectOf(OldPushConfig)))
	DeletePushConfig = method("DeleteTaskPushNotificationConfig", configsPath+"/{id}", DeletePushConfigRequest, Empty, "pushNotifications", "DELETE").
				was("tasks/pushNotificationConfig/delete", OldDeletePushConfigRequest, ObjectOf(Empty))
	GetExtendedCard = method("GetExtendedAgentCard", "extendedAgentCard", GetExtendedCardRequest, AgentCard, "extendedAgentCard", "GET").
			was("agent/getAuthenticatedExtendedCard", OldGetExtendedCardRequest, ObjectOf(OldCard))
)

// RetiredMethods maps names from before 0.3, and from drafts of 1.0, to what replaced them.
var RetiredMethods = map[string]*Method{
	"tasks/send": SendMessage, "tasks/sendSubscribe": SendStreamingMessage, "message/sendSubscribe": SendStreamingMessage,
	"tasks/pushNotification/set": CreatePushConfig, "tasks/pushNotification/get": GetPushConfig,
	"agent/authenticatedExtendedCard": GetExtendedCard, "tasks/list": ListTasks,
	"SetTaskPushNotificationConfig": CreatePushConfig, "TaskSubscription": SubscribeToTask,
}

// MethodNamed returns the operation of either version that has this JSON-RPC name, or nil.
func MethodNamed(name string) *Method {
	for _, m := range Methods {
		if m.Name == name {
			return m
		}
	}
	return nil
}
