package assist

import (
	"cmp"
	"math/bits"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
)

// samples holds JSON for a skeleton's members, by name or by type and name. An entry of the second
// kind also brings in a member that is not required; "" has it built from the model.
var samples = map[string]string{
	"name": `"My agent"`, "description": `"Say what it does and when to use it."`, "version": `"1.0.0"`,
	"url": `"https://agent.example/a2a"`, "protocolBinding": `"JSONRPC"`, "protocolVersion": `"1.0"`,
	"defaultInputModes": `["text/plain"]`, "defaultOutputModes": `["text/plain"]`, "tags": `["example"]`,
	"id": `"T-1"`, "taskId": `"T-1"`, "contextId": `"C-1"`, "messageId": `"M-1"`, "artifactId": `"A-1"`,
	"role": `"ROLE_USER"`, "state": `"TASK_STATE_SUBMITTED"`, "text": `"Hello"`,
	"nextPageToken": `""`, "pageSize": "50", "totalSize": "1",
	"scheme": `"Bearer"`, "location": `"header"`, "scopes": `{"read": "Read tasks"}`,
	"authorizationUrl": `"https://id.example/authorize"`, "tokenUrl": `"https://id.example/token"`,
	"deviceAuthorizationUrl": `"https://id.example/device"`,
	"openIdConnectUrl":       `"https://id.example/.well-known/openid-configuration"`,

	"AgentSkill.id": `"my-skill"`, "AgentSkill.name": `"My skill"`,
	"AgentProvider.url": `"https://provider.example"`, "AgentProvider.organization": `"My organization"`,
	"AgentCapabilities.streaming": "false", "AgentCapabilities.pushNotifications": "false",
	"AgentExtension.uri": `"https://agent.example/extensions/mine/v1"`, "APIKeySecurityScheme.name": `"X-API-Key"`,
	"SecurityRequirement.schemes": `{"my-scheme": {"list": []}}`, "StringList.list": `["read"]`,
	"ImplicitOAuthFlow.authorizationUrl": "", "ImplicitOAuthFlow.scopes": "",
	"PasswordOAuthFlow.tokenUrl": "", "PasswordOAuthFlow.scopes": "",
	"MutualTlsSecurityScheme.description": `"Say who issues client certificates."`,
	// The header is {"alg":"ES256","typ":"JOSE","kid":"key-1"}, and the signature is 64 zero bytes.
	"AgentCardSignature.protected": `"eyJhbGciOiJFUzI1NiIsInR5cCI6IkpPU0UiLCJraWQiOiJrZXktMSJ9"`,
	"AgentCardSignature.signature": `"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"`,

	"Task.contextId": "", "ListTasksRequest.pageSize": "", "SendMessageConfiguration.acceptedOutputModes": `["text/plain"]`,
	"TaskPushNotificationConfig.taskId": "", "TaskPushNotificationConfig.url": `"https://client.example/webhook"`,
	"GetTaskPushNotificationConfigRequest.id": `"P-1"`, "DeleteTaskPushNotificationConfigRequest.id": `"P-1"`,
	"ListTaskPushNotificationConfigsResponse.configs": "",
}

// Skeleton returns a small valid document of a 1.0 type, to write over.
func Skeleton(m *model.Message) string {
	var w jsonout.Writer
	writeSkeleton(&w, model.ObjectOf(m))
	return jsonout.Indent(string(w.Out)) + "\n"
}

func writeSkeleton(w *jsonout.Writer, t *model.Type) {
	if t.Kind == model.List {
		w.Array(func() { writeSkeleton(w, t.Elem) })
		return
	}
	m := t.Message
	w.Object(func() {
		for i, field := range m.Fields {
			own, listed := samples[m.Name+"."+field.Name]
			if !listed && !field.Is(model.Required) && i != bits.TrailingZeros32(m.OneOfSet) {
				continue
			}
			if sample := cmp.Or(own, samples[field.Name]); sample != "" {
				w.Name(field.Name).Raw(sample)
			} else {
				writeSkeleton(w.Name(field.Name), field.Type)
			}
		}
	})
}
