package model

import "slices"

// Over HTTP+JSON and gRPC, 0.3 is the JSON of its own a2a.proto, and not that of its schema. A card
// has no table here, since servers give it in the schema's form over every binding but gRPC.

// ProtoTaskState is in the order of TaskState, and differs from it in one letter.
var ProtoTaskState = &Enum{"TaskState", []string{
	"TASK_STATE_UNSPECIFIED", "TASK_STATE_SUBMITTED", "TASK_STATE_WORKING", "TASK_STATE_COMPLETED",
	"TASK_STATE_FAILED", "TASK_STATE_CANCELLED", "TASK_STATE_INPUT_REQUIRED", "TASK_STATE_REJECTED",
	"TASK_STATE_AUTH_REQUIRED",
}}

// proto declares the counterpart of a 1.0 type in 0.3's a2a.proto.
//
//go:noinline
func proto(now *Message, fields ...[]Field) *Message { return protoNamed(now.Name, now, fields...) }

func protoNamed(name string, now *Message, fields ...[]Field) *Message {
	return register(&Message{Name: name, Version: V03Proto, Spec: now.Spec, Fields: slices.Concat(fields...)})
}

// holding takes over a field, with its flags, for an object of another type.
func holding(now *Message, name string, t *Message) []Field {
	return like(now, name, name, ObjectOf(t), now.Field(name).Flags)
}

// declaredAs gives a field the name that a2a.proto has for it, where its JSON name is another word.
func declaredAs(protoName string, fields []Field) []Field {
	fields[0].ProtoName = protoName
	return fields
}

var (
	resourceName = gone("name", str, 0, "What is meant, as a path such as tasks/T-1.", "所指的资源，写成 tasks/T-1 这样的路径。")
	parentName   = gone("parent", str, 0, "The task, as a path such as tasks/T-1.", "所属任务，写成 tasks/T-1 这样的路径。")
)

// Tasks, their content and their events in 0.3's a2a.proto.
var (
	ProtoFile = protoNamed("File", Part, like(Part, "raw", "fileWithBytes", base64, OneOf), like(Part, "url", "fileWithUri", webURL, OneOf),
		same(OldFile, "name", "mimeType"))
	ProtoData = protoNamed("DataPart", Part, like(Part, "data", "data", freeForm, 0))
	ProtoPart = proto(Part, same(Part, "text", "metadata"), holding(Part, "data", ProtoData),
		like(OldFilePart, "file", "file", ObjectOf(ProtoFile), OneOf))
	ProtoMessage = proto(AMessage, same(AMessage, "messageId", "contextId", "taskId", "role", "metadata", "extensions"),
		like(AMessage, "parts", "content", listOf(ObjectOf(ProtoPart)), Required))
	protoArtifact = proto(Artifact, same(Artifact, "artifactId", "name", "description", "metadata", "extensions"),
		retyped(Artifact, "parts", listOf(ObjectOf(ProtoPart))))
	protoStatus = proto(TaskStatus, retyped(TaskStatus, "state", enumOf(ProtoTaskState)),
		declaredAs("update", holding(TaskStatus, "message", ProtoMessage)), same(TaskStatus, "timestamp"))
	protoTask = proto(Task, same(Task, "id", "contextId", "metadata"), holding(Task, "status", protoStatus),
		retyped(Task, "artifacts", listOf(ObjectOf(protoArtifact))), retyped(Task, "history", listOf(ObjectOf(ProtoMessage))))
	protoStatusUpdate = proto(StatusUpdate, same(StatusUpdate, "taskId", "contextId", "metadata"),
		holding(StatusUpdate, "status", protoStatus), like(OldStatusUpdate, "final", "final", boolean, 0))
	protoArtifactUpdate = proto(ArtifactUpdate, same(ArtifactUpdate, "taskId", "contextId", "append", "lastChunk", "metadata"),
		holding(ArtifactUpdate, "artifact", protoArtifact))
)

// The parameters and results of the operations in 0.3's a2a.proto.
var (
	ProtoWebhook = protoNamed(OldWebhook.Name, PushConfig, same(PushConfig, "id", "url", "token"),
		holding(PushConfig, "authentication", proto(AuthenticationInfo, OldAuthenticationInfo.Fields)))
	protoWebhookField = like(OldPushConfig, "pushNotificationConfig", "pushNotificationConfig", ObjectOf(ProtoWebhook), OneOf)
	// ProtoPushConfig also has the members of the request that creates one, since the Python and Go
	// SDKs post that request where the JS SDK posts the configuration alone.
	ProtoPushConfig = proto(PushConfig, resourceName, protoWebhookField, parentName, like(PushConfig, "id", "configId", str, 0),
		gone("config", ObjectOf(protoNamed("PushNotificationResource", PushConfig, resourceName, protoWebhookField)), OneOf,
			"The configuration to create.", "要创建的配置。"))
	ProtoSendConfiguration = proto(SendConfiguration, same(OldSendConfiguration, "acceptedOutputModes", "historyLength", "blocking"),
		like(SendConfiguration, "taskPushNotificationConfig", "pushNotification", ObjectOf(ProtoWebhook), 0))

	_ = proto(SendMessageRequest, declaredAs("request", holding(SendMessageRequest, "message", ProtoMessage)),
		holding(SendMessageRequest, "configuration", ProtoSendConfiguration), oldMetadata)
	protoSendResponse = proto(SendMessageResponse, holding(StreamResponse, "task", protoTask), declaredAs("msg", holding(StreamResponse, "message", ProtoMessage)))
	_                 = proto(StreamResponse, protoSendResponse.Fields,
		holding(StreamResponse, "statusUpdate", protoStatusUpdate), holding(StreamResponse, "artifactUpdate", protoArtifactUpdate))

	_ = proto(GetTaskRequest, resourceName, same(OldGetTaskRequest, "historyLength"))
	_ = proto(CancelTaskRequest, resourceName)
	_ = proto(SubscribeRequest, resourceName)
	_ = proto(GetPushConfigRequest, resourceName)
	_ = proto(DeletePushConfigRequest, resourceName)
	_ = proto(ListPushConfigsRequest, parentName, same(ListPushConfigsRequest, "pageSize", "pageToken"))
	_ = proto(ListPushConfigsResponse, retyped(ListPushConfigsResponse, "configs", listOf(ObjectOf(ProtoPushConfig))), copies(nextPageToken))
	// 0.3 names the route of a list but declares no type for it. The SDKs send 1.0's, without what is empty.
	_ = proto(ListTasksResponse, like(ListTasksResponse, "tasks", "tasks", listOf(ObjectOf(protoTask)), 0), copies(nextPageToken),
		like(ListTasksResponse, "pageSize", "pageSize", count, 0), like(ListTasksResponse, "totalSize", "totalSize", count, 0))
)
