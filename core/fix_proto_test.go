package core_test

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func TestUpgradeOfTheProtobufForm(t *testing.T) {
	message := func(name, parts string) string {
		return `{"messageId": "m", "role": "ROLE_USER", "` + name + `": [` + parts + `]}`
	}
	old, now := message("content", `{"text": "a"}`), message("parts", `{"text": "a"}`)
	const webhook = `"pushNotificationConfig": {"url": "https://a.test", "authentication": {"schemes": ["Bearer"]}}`
	const flat = `{"url": "https://a.test", "authentication": {"scheme": "Bearer"}, "id": "p", "taskId": "t"}`
	for _, c := range []struct{ as, old, now, note string }{
		{"", message("content", `{"data": {"data": {"data": 1}}}`), message("parts", `{"data": {"data": 1}}`), ""},
		{"", message("content", `{"data": {"data": {"value": 1}}, "metadata": {"data_part_compat": true}}`), message("parts", `{"data": 1}`), ""},
		{"", message("content", `{"file": {"file_with_uri": "https://a.test", "mime_type": "a/b"}}`), message("parts", `{"url": "https://a.test", "mediaType": "a/b"}`), ""},
		{"", message("content", `{"file": {"fileWithBytes": "YUdrPQ=="}}`), message("parts", `{"raw": "YUdrPQ=="}`), "base64 of base64"},
		{"SendMessageRequest", `{"request": ` + old + `}`, `{"message": ` + now + `}`, "A2A-Version"},
		{"", `{"message": ` + old + `, "configuration": {"historyLength": 0}}`, `{"message": ` + now + `, "configuration": {"returnImmediately": true}}`, "no limit"},
		{"", `{"message": ` + old + `, "configuration": {"blocking": true, "pushNotification": {"url": "https://a.test"}}}`,
			`{"message": ` + now + `, "configuration": {"returnImmediately": false, "taskPushNotificationConfig": {"url": "https://a.test"}}}`, "A2A-Version"},
		{"", `{"id": "t", "status": {"state": "TASK_STATE_CANCELLED"}, "history": [` + old + `]}`, `{"id": "t", "status": {"state": "TASK_STATE_CANCELED"}, "history": [` + now + `]}`, ""},
		{"", `{"name": "tasks/t/pushNotificationConfigs/p", ` + webhook + `}`, flat, ""},
		{"", `{"parent": "tasks/t", "config_id": "p", "config": {` + webhook + `}, "team": 1}`, flat, "team"},
		{"GetTaskRequest", `{"name": "tasks/t", "history_length": 2}`, `{"id": "t", "historyLength": 2}`, ""},
		{"DeleteTaskPushNotificationConfigRequest", `{"name": "tasks/t/pushNotificationConfigs/p"}`, `{"taskId": "t", "id": "p"}`, ""},
	} {
		got := core.Upgrade([]byte(c.old), core.Options{As: c.as})
		notes := strings.Join(got.Notes, "\n")
		if string(got.Text) != c.now || !got.Valid || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s\nbecame\n%s\nwith the notes %q", c.old, got.Text, notes)
		}
	}
}

func TestATaskInTheProtobufFormIsFoldedAs10(t *testing.T) {
	stream := sse(
		`{"task": {"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING"}, "history": [`+vary(aMessage, "parts", "content")+`]}}`,
		vary(chunk("A-1", "x", ""), `"text": "x"`, `"data": {"data": {"a": 1}}`),
		vary(status("CANCELLED"), "}}}", `}, "final": true}}`))
	report := core.Check([]byte(stream), none)
	snapshot := report.Tasks[0].Snapshot
	if got := loud(core.Check([]byte(snapshot), core.Options{Protocol: "1.0"})); got != "" || !report.Valid || !strings.Contains(snapshot, `{"data": {"a": 1}}`) {
		t.Errorf("%s has %q", snapshot, got)
	}
}
