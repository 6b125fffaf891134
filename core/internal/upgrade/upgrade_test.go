package upgrade

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func upgraded(s string, t *model.Type) (string, Result) {
	v := tree.Read(s)
	result := Value(v, t)
	if method := model.MethodNamed(v.Get("method").Str()); method != nil {
		result = document(&identify.Document{Value: v, Type: model.RPCRequest, Method: method, Payload: v.Get("params"), PayloadType: model.ObjectOf(method.In(model.V03).Params)}, Options{})
	} else if v.Get("jsonrpc").Exists() {
		result = document(&identify.Document{Value: v, Type: model.RPCResponse, Payload: v.Get("result"), PayloadType: t}, Options{})
	}
	return text.Apply(s, text.All(s), result.Edits), result
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

var fixtures = map[string]*model.Message{
	"card": model.OldCard, "send": model.Empty, "task": model.OldSendMessageResponse, "push-config": model.OldPushConfig,
}

func TestNewTextIsLaidOutLikeItsSurroundings(t *testing.T) {
	layouts := map[string]func(string) string{
		"as written": text.Verbatim,
		"CRLF":       strings.NewReplacer("\n", "\r\n").Replace,
		"tabs":       strings.NewReplacer("  ", "\t").Replace,
		"one line": func(s string) string {
			compact, _ := jsontext.AppendFormat(nil, s, jsontext.PreserveRawStrings(true))
			return string(compact)
		},
	}
	for name, m := range fixtures {
		for layout, lay := range layouts {
			got, result := upgraded(lay(fixture(t, name)), model.ObjectOf(m))
			if want := lay(fixture(t, name+".upgraded")); got != want || result.Lossy {
				t.Errorf("%s, %s: lossy %v, got\n%s", name, layout, result.Lossy, got)
			}
			if _, again := upgraded(got, model.ObjectOf(m)); len(again.Edits) > 0 {
				t.Errorf("%s, %s: a second upgrade edits %v", name, layout, again.Edits)
			}
		}
	}
}

func TestUnusualInput(t *testing.T) {
	const now = `"protocolVersion":"1.0"}`
	for _, c := range []struct {
		name     string
		m        *model.Message
		old, now string
		note     string
		lossy    bool
	}{
		{"part from before 0.3", model.OldPart, `{"type":"text","text":"a"}`, `{"text":"a"}`, "", false},
		{"part of an unknown kind", model.OldPart, `{"kind":"form","x":1}`, `{"kind":"form","x":1}`, "", false},
		{"part dumped with nulls", model.OldPart, `{"kind":"text","text":"a","data":null,"file":null}`, `{"text":"a"}`, "", false},
		{"file in snake_case", model.OldPart, `{"file":{"uri":"u","mime_type":"a/b","x":1}}`, `{"url":"u","mediaType":"a/b","x":1}`, "", false},
		{"file that clashes", model.OldPart, `{"filename":"a","file":{"uri":"u","name":"b"}}`, `{"filename":"a","url":"u"}`, `"b"`, true},
		{"boxed data", model.OldPart, `{"kind":"data","data":{"value":[1]},"metadata":{"data_part_compat":true}}`, `{"data":[1]}`, "", false},
		{"boxed data with metadata", model.OldPart, `{"metadata":{"a":1,"data_part_compat":true},"data":{"value":null}}`, `{"metadata":{"a":1},"data":null}`, "", false},
		{"data that only looks boxed", model.OldPart, `{"data":{"value":1},"metadata":{"data_part_compat":false}}`, `{"data":{"value":1},"metadata":{"data_part_compat":false}}`, "", false},
		{"box with more in it", model.OldPart, `{"data":{"value":1,"b":2},"metadata":{"data_part_compat":true}}`, `{"data":{"value":1,"b":2},"metadata":{"data_part_compat":true}}`, "data_part_compat", false},
		{"kind of the user's own", model.OldMessage, `{"kind":"refund","messageId":"m"}`, `{"messageId":"m"}`, "refund", true},
		{"empty file", model.OldPart, `{"kind":"file","file":{}}`, `{}`, "", false},
		{"update without a kind", model.OldStreamResponse, `{"taskId":"t","status":{"state":"unknown"},"final":true}`,
			`{"statusUpdate":{"taskId":"t","status":{"state":"TASK_STATE_UNSPECIFIED"}}}`, "final", false},
		{"wrapped already", model.OldStreamResponse, `{"message":{"kind":"message","role":"agent"}}`, `{"message":{"role":"ROLE_AGENT"}}`, "", false},
		{"no zone", model.OldTaskStatus, `{"timestamp":"2026-03-01T01:02:03"}`, `{"timestamp":"2026-03-01T01:02:03"}`, "time zone", false},
		{"blocking", model.OldSendConfiguration, `{"blocking":true}`, `{"returnImmediately":false}`, "", false},
		{"both spellings", model.OldSendConfiguration, `{"blocking":true,"returnImmediately":true}`, `{"blocking":true,"returnImmediately":true}`, "Keep one", true},
		{"several schemes", model.OldAuthenticationInfo, `{"schemes":["Bearer","Basic"]}`, `{"scheme":"Bearer"}`, "Basic", true},
		{"request metadata", model.OldGetTaskRequest, `{"id":"t","metadata":{"a":1}}`, `{"id":"t","metadata":{"a":1}}`, "metadata", false},
		{"configuration id", model.OldDeletePushConfigRequest, `{"pushNotificationConfigId":"p","id":"t"}`, `{"id":"p","taskId":"t"}`, "", false},
		{"no configuration id", model.OldGetPushConfigRequest, `{"id":"t"}`, `{"taskId":"t"}`, "Add it", false},
		{"configuration id in 1.0", model.OldGetPushConfigRequest, `{"taskId":"t","id":"p"}`, `{"taskId":"t","id":"p"}`, "", false},
		{"error data", model.Empty, `{"jsonrpc":"2.0","error":{"data":"why"}}`,
			`{"jsonrpc":"2.0","error":{"data":[{"@type":"type.googleapis.com/google.protobuf.Value","value":"why"}]}}`, "typed details", false},
		{"scheme without a type", model.OldSecurityScheme, `{"in":"query","name":"k"}`, `{"apiKeySecurityScheme":{"location":"query","name":"k"}}`, "", false},
		{"scheme of a wrong type", model.OldSecurityScheme, `{"type":"jwt","scheme":"Bearer"}`, `{"httpAuthSecurityScheme":{"scheme":"Bearer"}}`, "jwt", true},
		{"lone scheme with two flows", model.OldSecurityScheme, `{"flows":{"implicit":{},"password":{}}}`,
			`{"oauth2SecurityScheme":{"flows":{"implicit":{},"password":{}}}}`, "one flow", true},
		{"card with nulls", model.OldCard, `{"url":"u","preferredTransport":null,"additionalInterfaces":null,"security":null,"x-team":1}`,
			`{"supportedInterfaces":[{"url":"u","protocolBinding":"JSONRPC",` + now + `],"x-team":1}`, "server speaks 1.0", false},
		{"preferred interface listed last", model.OldCard, `{"url":"u","additionalInterfaces":[{"url":"u","transport":"GRPC"},{"url":"u","transport":"JSONRPC","x":1}]}`,
			`{"supportedInterfaces":[{"url":"u","protocolBinding":"JSONRPC","x":1,` + now + `,{"url":"u","protocolBinding":"GRPC",` + now + `]}`, "server", false},
		{"card for both versions", model.OldCard, `{"url":"u","supportedInterfaces":[{}]}`, `{"url":"u","supportedInterfaces":[{}]}`, "", false},
		{"no capabilities", model.OldCard, `{"supportsAuthenticatedExtendedCard":false}`, `{"capabilities":{"extendedAgentCard":false}}`, "", false},
		{"empty capabilities", model.OldCard, `{"capabilities":{},"supportsAuthenticatedExtendedCard":true}`, `{"capabilities":{"extendedAgentCard":true}}`, "", false},
		{"signed card", model.OldCard, `{"security":[{}],"signatures":[{}]}`, `{"securityRequirements":[{}],"signatures":[{}]}`, "Sign it again", true},
		{"name of a copy is taken", model.OldCard, `{"securitySchemes":{"o":{"flows":{"implicit":{},"password":{}}},"o_password":{}}}`,
			`{"securitySchemes":{"o":{"oauth2SecurityScheme":{"flows":{"implicit":{}}}},"o_password2":{"oauth2SecurityScheme":{"flows":{"password":{}}}},"o_password":{}}}`, "o_password2", false},
	} {
		got, result := upgraded(c.old, model.ObjectOf(c.m))
		noted := slices.ContainsFunc(result.Notes, func(note say.Text) bool { return strings.Contains(note.En, c.note) })
		if got != c.now || result.Lossy != c.lossy || noted != (c.note != "") {
			t.Errorf("%s: got %s, lossy %v, notes %v", c.name, got, result.Lossy, result.Notes)
		}
	}
}

func TestListOfPushConfigsGainsItsObject(t *testing.T) {
	got, _ := upgraded(`[{"taskId": "t", "pushNotificationConfig": {"url": "u"}}]`, model.ListPushConfigs.In(model.V03).Result)
	if want := `{"configs": [{"taskId": "t", "url": "u"}]}`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestRequirementsMultiplyWithinABound(t *testing.T) {
	for schemes, want := range map[int]int{1: 2, 3: 8, 6: 64, 40: 1} {
		var declared, required []string
		for i := range schemes {
			declared = append(declared, fmt.Sprintf(`"s%d":{"flows":{"implicit":{},"password":{}}}`, i))
			required = append(required, fmt.Sprintf(`"s%d":[]`, i))
		}
		got, result := upgraded(`{"security":[{`+strings.Join(required, ",")+`}],"securitySchemes":{`+strings.Join(declared, ",")+"}}", model.ObjectOf(model.OldCard))
		distinct := map[string]bool{}
		for requirement := range tree.Read(got).Get("securityRequirements").Items() {
			distinct[requirement.Raw()] = true
		}
		if len(distinct) != want || result.Lossy != (want == 1) {
			t.Errorf("%d schemes: %d requirements, lossy %v", schemes, len(distinct), result.Lossy)
		}
	}
}

func TestUTC(t *testing.T) {
	for written, want := range map[string]string{
		"2026-03-01T01:02:03.250+08:00": "2026-02-28T17:02:03.250Z",
		"2026-12-31 23:30:00-0100":      "2027-01-01T00:30:00Z",
		"2026-03-01t01:02:03,5z":        "2026-03-01T01:02:03.5Z",
		"2026-03-01T01:02:03+02":        "2026-02-28T23:02:03Z",
		"2026-03-01T01:02:03.5":         "",
		"2026-02-30T01:02:03+00:00":     "",
		"9999-12-31T23:59:59-01:00":     "",
		"yesterday":                     "",
	} {
		if got, ok := UTC(written); got != want || ok != (want != "") {
			t.Errorf("UTC(%q) = %q, %v", written, got, ok)
		}
	}
}

func FuzzUpgradeKeepsJSONValid(f *testing.F) {
	for name := range fixtures {
		f.Add(fixture(f, name))
		f.Add(tree.Read(fixture(f, name)).Get("params").Raw())
	}
	f.Add(`{"request": {"content": [{"data": {"data": {"value": [1]}}, "metadata": {"data_part_compat": true}}, {"file": {"fileWithUri": "u"}}]}, "configuration": {"historyLength": 0}}`)
	f.Add("{\n  \"parent\": \"tasks/t\",\n  \"config\": {\n    \"name\": \"tasks/t/pushNotificationConfigs/p\",\n    \"pushNotificationConfig\": {\n      \"url\": \"u\"\n    }\n  }\n}")
	f.Fuzz(func(t *testing.T, s string) {
		if !tree.Read(s).Exists() {
			return
		}
		allowRepeats := jsontext.AllowDuplicateNames(!jsontext.Value(s).IsValid())
		for _, m := range model.Messages {
			if got, _ := upgraded(s, model.ObjectOf(m)); !jsontext.Value(got).IsValid(allowRepeats) {
				t.Fatalf("as %s: %s", m.Name, got)
			}
		}
		both := text.Apply(s, text.All(s), Beside(tree.Read(s), model.ObjectOf(model.OldCard)).Edits)
		if !jsontext.Value(both).IsValid(allowRepeats) {
			t.Fatalf("for both versions: %s", both)
		}
	})
}
