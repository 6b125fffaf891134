package model

var (
	tenant        = field("tenant", str, 0, "The tenant of the interface that is called, if it has one.", "所调用接口的租户（如果有）。")
	historyLength = field("historyLength", count, Explicit, "At most this many recent messages; 0 for none.", "最多返回多少条最近的消息；0 表示不返回。")
	targetTask    = field("id", str, Required, "The task's id.", "任务 ID。").aka("taskId")
	parentTask    = field("taskId", str, Required, "The task that the configuration is for.", "配置所属的任务。")
	configID      = field("id", str, Required, "The configuration's id.", "配置 ID。").aka("configId")
	pageToken     = field("pageToken", str, 0, "The nextPageToken of the page before.", "上一页返回的 nextPageToken。")
	nextPageToken = field("nextPageToken", str, 0, "Fetches the next page; empty on the last.", "用于获取下一页；最后一页为空。")
	wrappedTask   = field("task", ObjectOf(Task), OneOf, "The task as it stands.", "任务的当前快照。")
	wrappedReply  = field("message", ObjectOf(AMessage), OneOf, "A direct answer, without a task.", "不创建任务的直接回复。").aka("msg")
)

// The parameters and results of the operations in 1.0.
var (
	AuthenticationInfo = message("AuthenticationInfo", "4.3.2",
		field("scheme", str, Required, "The first word of the webhook's Authorization header.", "Webhook 的 Authorization 头的第一个词。"),
		field("credentials", secret, 0, "The rest of that header.", "该请求头的其余部分。"),
	)
	PushConfig = message("TaskPushNotificationConfig", "4.3.1", tenant, configID.with(0), parentTask.with(0),
		field("url", secureURL, Required, "The webhook that the agent calls.", "智能体调用的 Webhook 地址。"),
		field("token", secret, 0, "A value sent back with each call, so that the client knows it.", "每次调用都会带回的值，供客户端核对。"),
		field("authentication", ObjectOf(AuthenticationInfo), 0, "How the agent signs in to the webhook.", "智能体向 Webhook 认证的方式。"),
	)
	SendConfiguration = message("SendMessageConfiguration", "3.2.2",
		field("acceptedOutputModes", modes, 0, "Media types that the client can use.", "客户端能处理的媒体类型。"),
		field("taskPushNotificationConfig", ObjectOf(PushConfig), 0, "A webhook for the task's updates.", "接收任务更新的 Webhook。").aka("pushNotificationConfig"),
		historyLength,
		field("returnImmediately", boolean, 0, "Answer at once instead of waiting for the task to stop.", "立即返回，不等待任务结束或中断。"),
	)
	SendMessageRequest = message("SendMessageRequest", "3.2.1", tenant,
		field("message", ObjectOf(AMessage), Required, "What the client says.", "客户端发送的消息。"),
		field("configuration", ObjectOf(SendConfiguration), 0, "How the client wants to be answered.", "客户端希望的应答方式。").aka("config"),
		metadata,
	)
	SendMessageResponse = message("SendMessageResponse", "3.1.1", wrappedTask, wrappedReply)
	StreamResponse      = message("StreamResponse", "3.2.3", wrappedTask, wrappedReply,
		field("statusUpdate", ObjectOf(StatusUpdate), OneOf, "The task has a new status.", "任务有了新状态。").aka("taskStatusUpdate", "taskStatusUpdateEvent", "statusUpdateEvent"),
		field("artifactUpdate", ObjectOf(ArtifactUpdate), OneOf, "The task has more of a result.", "任务有了新的产物内容。").aka("taskArtifactUpdate", "taskArtifactUpdateEvent", "artifactUpdateEvent"),
	)
	GetTaskRequest   = message("GetTaskRequest", "3.1.3", tenant, targetTask, historyLength)
	ListTasksRequest = message("ListTasksRequest", "3.1.4", tenant,
		field("contextId", str, 0, "Only tasks of this conversation.", "只列出此会话的任务。"),
		field("status", enumOf(TaskState), 0, "Only tasks in this state.", "只列出处于此状态的任务。").aka("state"),
		field("pageSize", &Type{Kind: Int32, Format: PageSize}, Explicit, "Tasks on a page, from 1 to 100.", "每页的任务数，1 到 100。"),
		pageToken, historyLength,
		field("statusTimestampAfter", timestamp, 0, "Only tasks whose status is this recent.", "只列出状态时间不早于此刻的任务。"),
		field("includeArtifacts", boolean, Explicit, "Send each task's artifacts too.", "同时返回各任务的产物。"),
	)
	ListTasksResponse = message("ListTasksResponse", "3.1.4",
		field("tasks", listOf(ObjectOf(Task)), Required|MayBeEmpty, "This page's tasks.", "本页的任务。"),
		nextPageToken.with(Required|MayBeEmpty),
		field("pageSize", count, Required, "The page size that was applied.", "实际使用的每页数量。"),
		field("totalSize", count, Required, "Matching tasks on all pages.", "符合条件的任务总数。"),
	)
	CancelTaskRequest       = message("CancelTaskRequest", "3.1.5", tenant, targetTask, metadata)
	SubscribeRequest        = message("SubscribeToTaskRequest", "3.1.6", tenant, targetTask)
	GetPushConfigRequest    = message("GetTaskPushNotificationConfigRequest", "3.1.8", tenant, parentTask, configID)
	DeletePushConfigRequest = message("DeleteTaskPushNotificationConfigRequest", "3.1.10", tenant, parentTask, configID)
	ListPushConfigsRequest  = message("ListTaskPushNotificationConfigsRequest", "3.1.9", tenant, parentTask.aka("id"),
		field("pageSize", count, 0, "Configurations on a page.", "每页的配置数。"),
		pageToken,
	)
	ListPushConfigsResponse = message("ListTaskPushNotificationConfigsResponse", "3.1.9",
		field("configs", listOf(ObjectOf(PushConfig)), 0, "This page's configurations.", "本页的配置。"),
		nextPageToken,
	)
	GetExtendedCardRequest = message("GetExtendedAgentCardRequest", "3.1.11", tenant)
)
