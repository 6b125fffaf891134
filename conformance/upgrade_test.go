package conformance

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"testing"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
)

func fixture(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile("../core/internal/upgrade/testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestStrictParserReadsUpgrades(t *testing.T) {
	request := func(method, params string) string {
		return `{"jsonrpc": "2.0", "id": 1, "method": "` + method + `", "params": ` + params + "}\n"
	}
	result := func(value string) string { return `{"jsonrpc": "2.0", "id": 1, "result": ` + value + "}\n" }
	const (
		task   = `{"id": "T-1"}`
		config = `{"id": "T-1", "pushNotificationConfigId": "P-1"}`
		ids    = `"taskId": "T-1", "contextId": "C-1"`
	)
	webhook := fixture(t, "push-config")
	// Each text is listed with the types of its documents' payloads.
	for old, types := range map[string][]string{
		fixture(t, "card"):                      {"AgentCard"},
		fixture(t, "send") + fixture(t, "task"): {"SendMessageRequest", "SendMessageResponse"},
		request("tasks/get", `{"id": "T-1", "historyLength": 2, "metadata": {}}`) + fixture(t, "task"): {"GetTaskRequest", "Task"},
		request("tasks/cancel", task):                                                                                                   {"CancelTaskRequest"},
		request("tasks/resubscribe", task):                                                                                              {"SubscribeToTaskRequest"},
		request("tasks/pushNotificationConfig/set", webhook) + result(webhook):                                                          {"TaskPushNotificationConfig", "TaskPushNotificationConfig"},
		request("tasks/pushNotificationConfig/get", config):                                                                             {"GetTaskPushNotificationConfigRequest"},
		request("tasks/pushNotificationConfig/delete", config):                                                                          {"DeleteTaskPushNotificationConfigRequest"},
		request("tasks/pushNotificationConfig/list", task) + result("["+webhook+"]"):                                                    {"ListTaskPushNotificationConfigsRequest", "ListTaskPushNotificationConfigsResponse"},
		request("agent/getAuthenticatedExtendedCard", "{}") + result(fixture(t, "card")):                                                {"GetExtendedAgentCardRequest", "AgentCard"},
		result(`{"kind": "status-update", ` + ids + `, "status": {"state": "auth-required"}, "final": true}`):                           {"StreamResponse"},
		result(`{"kind": "artifact-update", ` + ids + `, "artifact": {"artifactId": "A-1", "parts": [{"kind": "text", "text": "a"}]}}`): {"StreamResponse"},
	} {
		upgraded := core.Upgrade([]byte(old), core.Options{})
		if report := core.Check(upgraded.Text, core.Options{}); !report.Valid || report.Upgradable {
			t.Errorf("%s\n%+v", upgraded.Text, report.Findings)
		}
		documents := json.NewDecoder(bytes.NewReader(upgraded.Text))
		for _, typeName := range types {
			var document json.RawMessage
			var envelope struct{ Params, Result json.RawMessage }
			if err := errors.Join(documents.Decode(&document), json.Unmarshal(document, &envelope)); err != nil {
				t.Fatal(err)
			}
			payload := cmp.Or(string(envelope.Params), string(envelope.Result), string(document))
			if err := decodeStrictly(typeName, payload); err != nil {
				t.Errorf("as %s: %v\n%s", typeName, err, payload)
			}
		}
	}
}
