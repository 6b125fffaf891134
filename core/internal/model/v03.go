package model

import "slices"

// The enums of 0.3. OldTaskState is in the order of TaskState.
var (
	OldRole      = &Enum{"Role", []string{"user", "agent"}}
	OldTaskState = &Enum{"TaskState", []string{
		"unknown", "submitted", "working", "completed", "failed", "canceled", "input-required", "rejected", "auth-required",
	}}
)

// old declares the 0.3 counterpart of a 1.0 type.
//
//go:noinline
func old(now *Message, fields ...[]Field) *Message { return oldNamed(now.Name, now, fields...) }

func oldNamed(name string, now *Message, fields ...[]Field) *Message {
	return register(&Message{Name: name, Version: V03, Spec: now.Spec, Fields: slices.Concat(fields...)})
}

func union(now *Message, tag string, variants ...*Message) *Message {
	return register(&Message{Name: now.Name, Version: V03, Spec: now.Spec, Tag: tag, Variants: variants})
}

// same takes over the fields that did not change.
func same(now *Message, names ...string) []Field {
	fields := make([]Field, len(names))
	for i, name := range names {
		fields[i] = *now.Field(name)
	}
	return fields
}

// like takes over a field's help under its 0.3 name, type and flags.
func like(now *Message, name, oldName string, t *Type, flags Flags) []Field {
	f := *now.Field(name)
	f.Name, f.Type, f.Flags = oldName, t, flags
	if name != oldName {
		f.Aliases = []string{name}
	}
	return copies(&f)
}

func retyped(now *Message, name string, t *Type) []Field {
	return like(now, name, name, t, now.Field(name).Flags&Required)
}

func gone(name string, t *Type, flags Flags, en, zh string) []Field {
	return copies(field(name, t, flags, en, zh))
}

//go:noinline
func tagged(name, value string) []Field {
	return gone(name, constant(value), Required, "Says which type this object is.", "标明此对象的类型。")
}

var (
	oldMetadata = copies(metadata)
	oldSecurity = like(AgentCard, "securityRequirements", "security", listOf(mapOf(listOf(str))), 0)
	oldTaskID   = copies(targetTask, metadata)
)

// Tasks, their content and their events in 0.3.
var (
	OldFile = oldNamed("File", Part, like(Part, "raw", "bytes", base64, OneOf), like(Part, "url", "uri", webURL, OneOf),
		like(Part, "filename", "name", str, 0), like(Part, "mediaType", "mimeType", formatted(MediaType), 0))
	OldTextPart = oldNamed("TextPart", Part, tagged("kind", "text"), like(Part, "text", "text", str, Required), oldMetadata)
	OldDataPart = oldNamed("DataPart", Part, tagged("kind", "data"), like(Part, "data", "data", freeForm, Required), oldMetadata)
	OldFilePart = oldNamed("FilePart", Part, tagged("kind", "file"),
		gone("file", ObjectOf(OldFile), Required, "The file's bytes or its address.", "文件的字节或地址。"), oldMetadata)
	OldPart    = union(Part, "kind", OldTextPart, OldFilePart, OldDataPart)
	OldMessage = old(AMessage, tagged("kind", "message"), retyped(AMessage, "role", enumOf(OldRole)),
		retyped(AMessage, "parts", listOf(ObjectOf(OldPart))),
		same(AMessage, "messageId", "contextId", "taskId", "metadata", "extensions", "referenceTaskIds"))
	OldArtifact = old(Artifact, same(Artifact, "artifactId", "name", "description", "metadata", "extensions"),
		retyped(Artifact, "parts", listOf(ObjectOf(OldPart))))
	OldTaskStatus = old(TaskStatus, retyped(TaskStatus, "state", enumOf(OldTaskState)),
		retyped(TaskStatus, "message", ObjectOf(OldMessage)), same(TaskStatus, "timestamp"))
	OldTask = old(Task, tagged("kind", "task"), same(Task, "id", "metadata"), like(Task, "contextId", "contextId", str, Required),
		retyped(Task, "status", ObjectOf(OldTaskStatus)), retyped(Task, "artifacts", listOf(ObjectOf(OldArtifact))),
		retyped(Task, "history", listOf(ObjectOf(OldMessage))))
	OldStatusUpdate = old(StatusUpdate, tagged("kind", "status-update"), same(StatusUpdate, "taskId", "contextId", "metadata"),
		retyped(StatusUpdate, "status", ObjectOf(OldTaskStatus)),
		gone("final", boolean, Required, "Whether the stream ends with this event.", "事件流是否在此事件后结束。"))
	OldArtifactUpdate = old(ArtifactUpdate, tagged("kind", "artifact-update"), retyped(ArtifactUpdate, "artifact", ObjectOf(OldArtifact)),
		same(ArtifactUpdate, "taskId", "contextId", "append", "lastChunk", "metadata"))
)

// Security schemes in 0.3, which are OpenAPI's. The variants are in the order of SecurityScheme's fields.
var (
	OldOAuthFlows = old(OAuthFlows,
		retyped(OAuthFlows, "authorizationCode", ObjectOf(old(AuthorizationCodeFlow, copies(loginURL, tokenURL, refreshURL, scopes)))),
		retyped(OAuthFlows, "clientCredentials", ObjectOf(old(ClientCredentialsFlow, ClientCredentialsFlow.Fields))),
		retyped(OAuthFlows, "implicit", ObjectOf(old(ImplicitFlow, copies(loginURL, refreshURL, scopes)))),
		retyped(OAuthFlows, "password", ObjectOf(old(PasswordFlow, copies(tokenURL, refreshURL, scopes)))))
	OldSecurityScheme = union(SecurityScheme, "type",
		old(APIKeyScheme, tagged("type", "apiKey"), like(APIKeyScheme, "location", "in", enumOf(KeyLocation), Required), same(APIKeyScheme, "name", "description")),
		old(HTTPAuthScheme, tagged("type", "http"), HTTPAuthScheme.Fields),
		old(OAuth2Scheme, tagged("type", "oauth2"), retyped(OAuth2Scheme, "flows", ObjectOf(OldOAuthFlows)), same(OAuth2Scheme, "description", "oauth2MetadataUrl")),
		old(OpenIDScheme, tagged("type", "openIdConnect"), OpenIDScheme.Fields),
		old(MutualTLSScheme, tagged("type", "mutualTLS"), MutualTLSScheme.Fields))
)

// The Agent Card in 0.3.
var (
	OldInterface = old(AgentInterface, same(AgentInterface, "url"), like(AgentInterface, "protocolBinding", "transport", formatted(Binding), Required))
	OldExtension = old(AgentExtension, like(AgentExtension, "uri", "uri", uri, Required), same(AgentExtension, "description", "required", "params"))
	OldSkill     = old(AgentSkill, same(AgentSkill, "id", "name", "description", "tags", "examples", "inputModes", "outputModes"), oldSecurity)

	OldCapabilities = old(AgentCapabilities, same(AgentCapabilities, "streaming", "pushNotifications"),
		retyped(AgentCapabilities, "extensions", listOf(ObjectOf(OldExtension))),
		gone("stateTransitionHistory", boolean, 0, "The agent keeps a task's past states.", "智能体会保留任务的历史状态。"))
	OldCard = old(AgentCard,
		same(AgentCard, "name", "description", "version", "documentationUrl", "iconUrl", "defaultInputModes", "defaultOutputModes"),
		gone("protocolVersion", str, Required, "The A2A version that the agent speaks.", "智能体使用的 A2A 版本。"),
		gone("url", str, Required, "Where clients call by preference.", "客户端首选的调用地址。"),
		gone("preferredTransport", formatted(Binding), 0, "The binding at url; JSONRPC if left out.", "url 处使用的绑定，缺省为 JSONRPC。"),
		gone("additionalInterfaces", listOf(ObjectOf(OldInterface)), 0, "Further ways to call the agent.", "其他调用方式。"),
		retyped(AgentCard, "provider", ObjectOf(old(AgentProvider, AgentProvider.Fields))),
		retyped(AgentCard, "capabilities", ObjectOf(OldCapabilities)),
		retyped(AgentCard, "securitySchemes", mapOf(ObjectOf(OldSecurityScheme))), oldSecurity,
		retyped(AgentCard, "skills", listOf(ObjectOf(OldSkill))),
		retyped(AgentCard, "signatures", listOf(ObjectOf(old(AgentCardSignature, AgentCardSignature.Fields)))),
		like(AgentCapabilities, "extendedAgentCard", "supportsAuthenticatedExtendedCard", boolean, 0))
)

// The parameters and results of the operations in 0.3.
var (
	OldAuthenticationInfo = old(AuthenticationInfo, like(AuthenticationInfo, "scheme", "schemes", listOf(str), Required), same(AuthenticationInfo, "credentials"))
	OldWebhook            = oldNamed("PushNotificationConfig", PushConfig, same(PushConfig, "id", "url", "token"),
		retyped(PushConfig, "authentication", ObjectOf(OldAuthenticationInfo)))
	OldPushConfig = old(PushConfig, copies(parentTask),
		like(SendConfiguration, "taskPushNotificationConfig", "pushNotificationConfig", ObjectOf(OldWebhook), Required))
	OldSendConfiguration = old(SendConfiguration, same(SendConfiguration, "acceptedOutputModes"), retyped(SendConfiguration, "historyLength", integer),
		like(SendConfiguration, "taskPushNotificationConfig", "pushNotificationConfig", ObjectOf(OldWebhook), 0),
		gone("blocking", boolean, 0, "Wait for the task to stop before answering.", "等待任务结束或中断后再应答。"))
	OldSendMessageRequest = old(SendMessageRequest, retyped(SendMessageRequest, "message", ObjectOf(OldMessage)),
		retyped(SendMessageRequest, "configuration", ObjectOf(OldSendConfiguration)), oldMetadata)
	OldSendMessageResponse = union(SendMessageResponse, "kind", OldTask, OldMessage)
	OldStreamResponse      = union(StreamResponse, "kind", OldTask, OldMessage, OldStatusUpdate, OldArtifactUpdate)

	OldGetTaskRequest          = old(GetTaskRequest, oldTaskID, retyped(GetTaskRequest, "historyLength", integer))
	OldCancelTaskRequest       = old(CancelTaskRequest, oldTaskID)
	OldSubscribeRequest        = old(SubscribeRequest, oldTaskID)
	OldListPushConfigsRequest  = old(ListPushConfigsRequest, oldTaskID)
	OldGetPushConfigRequest    = old(GetPushConfigRequest, oldTaskID, like(GetPushConfigRequest, "id", "pushNotificationConfigId", str, 0))
	OldDeletePushConfigRequest = old(DeletePushConfigRequest, oldTaskID, like(GetPushConfigRequest, "id", "pushNotificationConfigId", str, Required))
	OldGetExtendedCardRequest  = old(GetExtendedCardRequest)
)
