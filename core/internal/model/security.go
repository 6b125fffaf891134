package model

// KeyLocation says where an API key is sent.
var KeyLocation = &Enum{Values: []string{"header", "query", "cookie"}}

var (
	schemeNote = field("description", str, 0, "A note for people, such as how to get the credential.", "供人阅读的说明，例如如何获取凭据。")
	loginURL   = field("authorizationUrl", secureURL, Required, "Where the user signs in and consents.", "用户登录并授权的地址。")
	tokenURL   = field("tokenUrl", secureURL, Required, "Where tokens are issued.", "签发令牌的地址。")
	refreshURL = field("refreshUrl", secureURL, 0, "Where tokens are renewed.", "刷新令牌的地址。")
	scopes     = field("scopes", mapOf(str), Required|MayBeEmpty, "Each scope's name, with what it grants.", "各权限范围的名称及其含义。")
)

//go:noinline
func (f *Field) with(flags Flags) *Field {
	flagged := *f
	flagged.Flags = flags
	return &flagged
}

// Security schemes and requirements in 1.0.
var (
	StringList = message("StringList", "4.5",
		field("list", listOf(str), 0, "The scopes that are needed.", "所需的权限范围。").aka("scopes", "values"),
	)
	SecurityRequirement = message("SecurityRequirement", "4.5",
		field("schemes", mapOf(ObjectOf(StringList)), 0, "Declared schemes that are all needed, each with its scopes.", "必须同时满足的已声明方案及各自的权限范围。"),
	)
	AuthorizationCodeFlow = message("AuthorizationCodeOAuthFlow", "4.5.8", loginURL, tokenURL, refreshURL, scopes,
		field("pkceRequired", boolean, 0, "Clients must use PKCE.", "客户端必须使用 PKCE。"),
	)
	ClientCredentialsFlow = message("ClientCredentialsOAuthFlow", "4.5.9", tokenURL, refreshURL, scopes)
	ImplicitFlow          = message("ImplicitOAuthFlow", "4.5.7", loginURL.with(0), refreshURL, scopes.with(0))
	PasswordFlow          = message("PasswordOAuthFlow", "4.5.7", tokenURL.with(0), refreshURL, scopes.with(0))
	DeviceCodeFlow        = message("DeviceCodeOAuthFlow", "4.5.10",
		field("deviceAuthorizationUrl", secureURL, Required, "Where a device asks for its code.", "设备申请授权码的地址。"),
		tokenURL, refreshURL, scopes,
	)
	OAuthFlows = message("OAuthFlows", "4.5.7",
		field("authorizationCode", ObjectOf(AuthorizationCodeFlow), OneOf, "A user signs in through a browser.", "用户通过浏览器登录。"),
		field("clientCredentials", ObjectOf(ClientCredentialsFlow), OneOf, "A program signs in as itself.", "程序以自身身份登录。"),
		field("implicit", ObjectOf(ImplicitFlow), OneOf|Deprecated, "Deprecated; prefer authorizationCode with PKCE.", "已弃用；建议使用带 PKCE 的 authorizationCode。"),
		field("password", ObjectOf(PasswordFlow), OneOf|Deprecated, "Deprecated; prefer authorizationCode or deviceCode.", "已弃用；建议使用 authorizationCode 或 deviceCode。"),
		field("deviceCode", ObjectOf(DeviceCodeFlow), OneOf, "A user approves on a second device.", "用户在另一台设备上确认。"),
	)
	APIKeyScheme = message("APIKeySecurityScheme", "4.5.2", schemeNote,
		field("location", enumOf(KeyLocation), Required, "Where the key is sent: header, query or cookie.", "密钥的位置：header、query 或 cookie。").aka("in"),
		field("name", str, Required, "The name under which it is sent.", "发送密钥时使用的名称。"),
	)
	HTTPAuthScheme = message("HTTPAuthSecurityScheme", "4.5.3", schemeNote,
		field("scheme", str, Required, "The first word of the Authorization header, such as Bearer.", "Authorization 头的第一个词，如 Bearer。"),
		field("bearerFormat", str, 0, "What the token looks like, such as JWT.", "令牌的格式，如 JWT。"),
	)
	OAuth2Scheme = message("OAuth2SecurityScheme", "4.5.4", schemeNote,
		field("flows", ObjectOf(OAuthFlows), Required, "How a token is obtained.", "获取令牌的方式。"),
		field("oauth2MetadataUrl", secureURL, 0, "The authorization server's RFC 8414 document.", "授权服务器的 RFC 8414 元数据地址。"),
	)
	OpenIDScheme = message("OpenIdConnectSecurityScheme", "4.5.5", schemeNote,
		field("openIdConnectUrl", secureURL, Required, "The identity provider's discovery document.", "身份提供方的发现文档地址。"),
	)
	MutualTLSScheme = message("MutualTlsSecurityScheme", "4.5.6", schemeNote)
	SecurityScheme  = message("SecurityScheme", "4.5.1",
		field("apiKeySecurityScheme", ObjectOf(APIKeyScheme), OneOf, "A fixed key.", "固定的 API 密钥。").aka("apiKey"),
		field("httpAuthSecurityScheme", ObjectOf(HTTPAuthScheme), OneOf, "An Authorization header.", "Authorization 请求头。").aka("http", "httpAuth"),
		field("oauth2SecurityScheme", ObjectOf(OAuth2Scheme), OneOf, "An OAuth 2.0 token.", "OAuth 2.0 令牌。").aka("oauth2"),
		field("openIdConnectSecurityScheme", ObjectOf(OpenIDScheme), OneOf, "An OpenID Connect sign-in.", "OpenID Connect 登录。").aka("openIdConnect"),
		field("mtlsSecurityScheme", ObjectOf(MutualTLSScheme), OneOf, "A client certificate.", "客户端证书。").aka("mutualTLS", "mtls", "mutualTlsSecurityScheme"),
	)
)
