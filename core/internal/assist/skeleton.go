package assist

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// samples holds JSON for a skeleton's members, by name or by type and name. An entry of the second
// kind also brings in a member that is not required; "" has it built from the model.
var samples = map[string]string{
	"version": `"1.0.0"`,
	"url":     `"https://agent.example/a2a"`, "protocolBinding": `"JSONRPC"`, "protocolVersion": `"1.0"`,
	"defaultInputModes": `["text/plain"]`, "defaultOutputModes": `["text/plain"]`, "tags": `["example"]`,
	"id": `"T-1"`, "taskId": `"T-1"`, "contextId": `"C-1"`, "messageId": `"M-1"`, "artifactId": `"A-1"`,
	"role": `"ROLE_USER"`, "state": `"TASK_STATE_SUBMITTED"`,
	"nextPageToken": `""`, "pageSize": "50", "totalSize": "1",
	"scheme": `"Bearer"`, "location": `"header"`,
	"authorizationUrl": `"https://id.example/authorize"`, "tokenUrl": `"https://id.example/token"`,
	"deviceAuthorizationUrl": `"https://id.example/device"`,
	"openIdConnectUrl":       `"https://id.example/.well-known/openid-configuration"`,

	"AgentSkill.id":               `"my-skill"`,
	"AgentProvider.url":           `"https://provider.example"`,
	"AgentCapabilities.streaming": "false", "AgentCapabilities.pushNotifications": "false",
	"AgentExtension.uri": `"https://agent.example/extensions/mine/v1"`, "APIKeySecurityScheme.name": `"X-API-Key"`,
	"SecurityRequirement.schemes": `{"my-scheme": {"list": []}}`, "StringList.list": `["read"]`,
	"ImplicitOAuthFlow.authorizationUrl": "", "ImplicitOAuthFlow.scopes": "",
	"PasswordOAuthFlow.tokenUrl": "", "PasswordOAuthFlow.scopes": "",
	// The header is {"alg":"ES256","typ":"JOSE","kid":"key-1"}, and the signature is 64 zero bytes.
	"AgentCardSignature.protected": `"eyJhbGciOiJFUzI1NiIsInR5cCI6IkpPU0UiLCJraWQiOiJrZXktMSJ9"`,
	"AgentCardSignature.signature": `"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"`,

	"Task.contextId": "", "ListTasksRequest.pageSize": "", "SendMessageConfiguration.acceptedOutputModes": `["text/plain"]`,
	"TaskPushNotificationConfig.taskId": "", "TaskPushNotificationConfig.url": `"https://client.example/webhook"`,
	"GetTaskPushNotificationConfigRequest.id": `"P-1"`, "DeleteTaskPushNotificationConfigRequest.id": `"P-1"`,
	"ListTaskPushNotificationConfigsResponse.configs": "",
}

// wordedSamples are the samples that a person reads.
var wordedSamples = map[string]say.Text{
	"name":                                say.T(`"My agent"`, `"我的智能体"`),
	"description":                         say.T(`"Say what it does and when to use it."`, `"说明它能做什么，以及何时使用。"`),
	"text":                                say.T(`"Hello"`, `"你好"`),
	"scopes":                              say.T(`{"read": "Read tasks"}`, `{"read": "读取任务"}`),
	"AgentSkill.name":                     say.T(`"My skill"`, `"我的技能"`),
	"AgentProvider.organization":          say.T(`"My organization"`, `"我的组织"`),
	"MutualTlsSecurityScheme.description": say.T(`"Say who issues client certificates."`, `"说明客户端证书由谁签发。"`),
}

func sampleFor(key string, lang say.Lang) (sample string, listed bool) {
	if worded, found := wordedSamples[key]; found {
		return worded.In(lang), true
	}
	sample, listed = samples[key]
	return sample, listed
}

// Skeleton returns a small valid document of a 1.0 type, to write over.
func Skeleton(m *model.Message, lang say.Lang) string {
	var w jsonout.Writer
	writeSkeleton(&w, model.ObjectOf(m), lang)
	return jsonout.Indent(string(w.Out)) + "\n"
}

func writeSkeleton(w *jsonout.Writer, t *model.Type, lang say.Lang) {
	if t.Kind == model.List {
		w.Array(func() { writeSkeleton(w, t.Elem, lang) })
		return
	}
	m := t.Message
	firstChoice := slices.IndexFunc(m.Fields, func(field model.Field) bool { return field.Is(model.OneOf) })
	w.Object(func() {
		for i, field := range m.Fields {
			own, listed := sampleFor(m.Name+"."+field.Name, lang)
			if !listed && !field.Is(model.Required) && i != firstChoice {
				continue
			}
			general, _ := sampleFor(field.Name, lang)
			if sample := cmp.Or(own, general); sample != "" {
				w.Name(field.Name).Raw(sample)
			} else {
				writeSkeleton(w.Name(field.Name), field.Type, lang)
			}
		}
	})
}
