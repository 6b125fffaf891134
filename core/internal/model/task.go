package model

// The enums of 1.0. OldRole and OldTaskState list their 0.3 counterparts.
var (
	Role      = &Enum{"Role", []string{"ROLE_UNSPECIFIED", "ROLE_USER", "ROLE_AGENT"}}
	TaskState = &Enum{"TaskState", []string{
		"TASK_STATE_UNSPECIFIED", "TASK_STATE_SUBMITTED", "TASK_STATE_WORKING", "TASK_STATE_COMPLETED",
		"TASK_STATE_FAILED", "TASK_STATE_CANCELED", "TASK_STATE_INPUT_REQUIRED", "TASK_STATE_REJECTED",
		"TASK_STATE_AUTH_REQUIRED",
	}}
)

var (
	metadata     = field("metadata", freeForm, 0, "Your own keys and values; the protocol does not read them.", "自定义的键值，协议不会解读。")
	extensionIDs = field("extensions", listOf(uri), 0, "URIs of the extensions that this content uses.", "此内容用到的扩展的 URI。")
	eventTask    = field("taskId", str, Required, "The task that the event belongs to.", "事件所属的任务。")
	eventContext = field("contextId", str, Required, "That task's context.", "该任务的上下文。")
)

// Tasks, their content and their events in 1.0.
var (
	Part = message("Part", "4.1.6",
		field("text", str, OneOf, "Content that is text.", "文本内容。"),
		field("raw", base64, OneOf, "A file's bytes, in base64.", "文件的字节，使用 base64 编码。").aka("bytes", "fileWithBytes"),
		field("url", webURL, OneOf, "Where a file can be fetched.", "可以获取文件的地址。").aka("uri", "fileWithUri"),
		field("data", anything, OneOf, "Content that is structured: any JSON value.", "结构化内容，可以是任意 JSON 值。"),
		metadata,
		field("filename", str, 0, "A name to save the content under.", "保存内容时使用的文件名。").aka("name"),
		field("mediaType", formatted(MediaType), 0, "How to read the content, such as image/png.", "内容的媒体类型，如 image/png。").aka("mimeType", "contentType"),
	)
	AMessage = message("Message", "4.1.4",
		field("messageId", str, Required, "A unique id, chosen by the sender.", "唯一 ID，由发送方生成。").aka("id"),
		field("contextId", str, 0, "The conversation. An agent always names it; a client may.", "所属会话。智能体必须填写，客户端可选。").aka("sessionId"),
		field("taskId", str, 0, "The existing task that the message continues.", "此消息要继续的已有任务。"),
		field("role", enumOf(Role), Required, "Who speaks: the client or the agent.", "发送方：客户端或智能体。"),
		field("parts", listOf(ObjectOf(Part)), Required, "What is said, in one or more pieces.", "消息内容，由一个或多个内容块组成。").aka("content"),
		metadata,
		extensionIDs,
		field("referenceTaskIds", listOf(str), 0, "Other tasks that give background.", "作为背景的其他任务。"),
	)
	Artifact = message("Artifact", "4.1.7",
		field("artifactId", str, Required, "An id that no other artifact of the task has.", "在任务内唯一的产物 ID。").aka("id"),
		field("name", str, 0, "A title for people.", "供人阅读的名称。"),
		field("description", str, 0, "What the result is.", "产物的说明。"),
		field("parts", listOf(ObjectOf(Part)), Required, "The result, in one or more pieces.", "产物内容，由一个或多个内容块组成。"),
		metadata,
		extensionIDs,
	)
	TaskStatus = message("TaskStatus", "4.1.2",
		field("state", enumOf(TaskState), Required, "Where the task is in its lifecycle.", "任务在生命周期中的状态。"),
		field("message", ObjectOf(AMessage), 0, "What the agent says about it, such as a question.", "智能体对此状态的说明，例如提问。").aka("update"),
		field("timestamp", timestamp, 0, "When the state was reached, in UTC.", "进入此状态的时间（UTC）。"),
	)
	Task = message("Task", "4.1.1",
		field("id", str, Required, "The task's id, chosen by the agent.", "任务 ID，由智能体生成。").aka("taskId"),
		field("contextId", str, 0, "The conversation that the task is part of.", "任务所属的会话。").aka("sessionId"),
		field("status", ObjectOf(TaskStatus), Required, "The present state.", "当前状态。"),
		field("artifacts", listOf(ObjectOf(Artifact)), 0, "The results so far.", "目前的产物。"),
		field("history", listOf(ObjectOf(AMessage)), 0, "The messages that the agent kept.", "智能体保留的消息。").aka("messages"),
		metadata,
	)
	StatusUpdate = message("TaskStatusUpdateEvent", "4.2.1",
		eventTask.aka("id"),
		eventContext,
		field("status", ObjectOf(TaskStatus), Required, "The status from now on.", "新的状态。"),
		metadata,
	)
	ArtifactUpdate = message("TaskArtifactUpdateEvent", "4.2.2",
		eventTask.aka("id"),
		eventContext,
		field("artifact", ObjectOf(Artifact), Required, "A whole artifact, or one chunk of it.", "完整的产物或其中一块。"),
		field("append", boolean, 0, "Add these parts to the artifact of the same id instead of replacing it.", "把这些内容块追加到同 ID 的产物，而不是替换它。"),
		field("lastChunk", boolean, 0, "No more of this artifact will follow.", "此产物不再有后续分块。"),
		metadata,
	)
)
