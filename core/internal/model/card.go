package model

// CoreBindings are the bindings that the specification defines.
var CoreBindings = []string{JSONRPC, GRPC, REST}

// The core bindings.
const (
	JSONRPC = "JSONRPC"
	GRPC    = "GRPC"
	REST    = "HTTP+JSON"
)

var requirements = field("securityRequirements", listOf(ObjectOf(SecurityRequirement)), 0,
	"Ways to authenticate; meeting any one is enough.", "认证方式，满足其中任意一项即可。")

// The Agent Card in 1.0.
var (
	AgentInterface = message("AgentInterface", "4.4.6",
		field("url", str, Required, "Where clients call: an HTTPS URL, or host:port for gRPC.", "客户端调用的地址：HTTPS URL，gRPC 可用 host:port。").aka("endpoint"),
		field("protocolBinding", formatted(Binding), Required, "JSONRPC, GRPC, HTTP+JSON, or the URI of a custom binding.", "JSONRPC、GRPC、HTTP+JSON，或自定义绑定的 URI。").aka("transport", "type", "protocol", "binding"),
		field("tenant", str, 0, "A routing key that every request to this interface repeats.", "路由标识，发往此接口的每个请求都要带上。"),
		field("protocolVersion", formatted(VersionNumber), Required, "The A2A version spoken here, such as 1.0.", "此接口使用的 A2A 版本，如 1.0。"),
	)
	AgentProvider = message("AgentProvider", "4.4.2",
		field("url", webURL, Required, "The provider's website.", "提供方的网站。").aka("website", "homepage"),
		field("organization", str, Required, "Who runs the agent.", "运营此智能体的组织。").aka("name", "organisation"),
	)
	AgentExtension = message("AgentExtension", "4.4.4",
		field("uri", uri, 0, "The extension's identity.", "扩展的标识。").aka("url"),
		field("description", str, 0, "What the agent does with it.", "智能体如何使用此扩展。"),
		field("required", boolean, 0, "Clients that do not opt in are refused.", "未声明支持的客户端会被拒绝。"),
		field("params", freeForm, 0, "Settings that the extension defines.", "由扩展定义的设置。"),
	)
	AgentCapabilities = message("AgentCapabilities", "4.4.3",
		field("streaming", boolean, Explicit, "The agent can stream events.", "智能体可以流式发送事件。"),
		field("pushNotifications", boolean, Explicit, "The agent can call a client's webhook.", "智能体可以调用客户端的 Webhook。"),
		field("extensions", listOf(ObjectOf(AgentExtension)), 0, "Additions to the protocol that the agent knows.", "智能体支持的协议扩展。"),
		field("extendedAgentCard", boolean, Explicit, "Authenticated clients can fetch a fuller card.", "通过认证的客户端可获取更完整的名片。"),
	)
	AgentSkill = message("AgentSkill", "4.4.5",
		field("id", str, Required, "An id that no other skill of the card has.", "在名片内唯一的技能 ID。"),
		field("name", str, Required, "A title for people.", "供人阅读的名称。"),
		field("description", str, Required, "What the skill does, so that a client can choose it.", "技能的作用，供客户端选择。"),
		field("tags", listOf(str), Required, "Keywords to find it by; at least one.", "用于检索的关键词，至少一个。").aka("keywords"),
		field("examples", listOf(str), 0, "Requests that it handles well.", "此技能擅长处理的请求示例。"),
		field("inputModes", modes, 0, "Media types that it takes, in place of the card's.", "此技能接受的媒体类型，取代名片的默认值。"),
		field("outputModes", modes, 0, "Media types that it gives, in place of the card's.", "此技能输出的媒体类型，取代名片的默认值。"),
		requirements,
	)
	AgentCardSignature = message("AgentCardSignature", "4.4.7",
		field("protected", formatted(Base64URL), Required, "The signed JWS header, in base64url.", "受签名保护的 JWS 头，使用 base64url 编码。"),
		field("signature", formatted(Base64URL), Required, "The signature's bytes, in base64url.", "签名的字节，使用 base64url 编码。"),
		field("header", freeForm, 0, "JWS header values that are not signed.", "不受签名保护的 JWS 头。"),
	)
	AgentCard = message("AgentCard", "4.4.1",
		field("name", str, Required, "What people call the agent.", "智能体的名称。"),
		field("description", str, Required, "What the agent is for.", "智能体的用途。"),
		field("supportedInterfaces", listOf(ObjectOf(AgentInterface)), Required, "Where and how to call it, the preferred way first.", "调用地址和方式，首选的排在最前。").aka("interfaces"),
		field("provider", ObjectOf(AgentProvider), 0, "Who offers the agent.", "智能体的提供方。"),
		field("version", str, Required, "The agent's own version, not the protocol's.", "智能体自身的版本，不是协议版本。"),
		field("documentationUrl", webURL, Explicit, "Where to read more.", "文档地址。"),
		field("capabilities", ObjectOf(AgentCapabilities), Required, "The optional features on offer; {} for none.", "提供的可选能力；没有则写 {}。"),
		field("securitySchemes", mapOf(ObjectOf(SecurityScheme)), 0, "Kinds of credentials, under names that requirements use.", "各类凭据，其名称供安全要求引用。"),
		requirements,
		field("defaultInputModes", modes, Required, "Media types that the agent takes.", "智能体接受的媒体类型。").aka("inputModes"),
		field("defaultOutputModes", modes, Required, "Media types that the agent gives.", "智能体输出的媒体类型。").aka("outputModes"),
		field("skills", listOf(ObjectOf(AgentSkill)), Required, "What the agent can do; at least one.", "智能体的技能，至少一项。"),
		field("signatures", listOf(ObjectOf(AgentCardSignature)), 0, "JWS signatures over the rest of the card.", "对名片其余内容的 JWS 签名。"),
		field("iconUrl", webURL, Explicit, "A picture for the agent.", "智能体的图标地址。"),
	)
)
