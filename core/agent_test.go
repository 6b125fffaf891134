package core_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func TestNewRequest(t *testing.T) {
	const send = `{"message":{"messageId":"M","role":"ROLE_USER","parts":[{"text":"a"},{"url":"https://f.example/a","mediaType":"image/png"},{"data":{}}],"x":1},` +
		`"configuration":{"returnImmediately":true,"taskPushNotificationConfig":{"url":"u","authentication":{"scheme":"Bearer"}}}}`
	at := func(binding, version, tenant string) core.Interface {
		return core.Interface{URL: "https://a.example/x/", Binding: binding, Version: version, Tenant: tenant}
	}
	for _, c := range []struct {
		to                      core.Interface
		operation, params, want string
	}{
		{at(core.JSONRPC, "1.0", "t"), "GetTask", `{"id":"T"}`, `POST https://a.example/x/ {"jsonrpc":"2.0","id":7,"method":"GetTask","params":{"tenant":"t","id":"T"}}`},
		{at(core.HTTPJSON, "1.0", "t/1"), "GetTask", `{"id":"a/b?","historyLength":0}`, `GET https://a.example/x/t%2F1/tasks/a%2Fb%3F?historyLength=0 `},
		{at(core.HTTPJSON, "1.0", ""), "CancelTask", `{"id":"T"}`, `POST https://a.example/x/tasks/T:cancel {"id":"T"}`},
		{at(core.HTTPJSON, "1.0", ""), "GetTask", `{"id":".."}`, `GET https://a.example/x/tasks/%2E%2E `},
		{at(core.GRPC, "1.0", ""), "ListTasks", `{}`, `POST https://a.example/x/lf.a2a.v1.A2AService/ListTasks {}`},
		{at(core.JSONRPC, "0.3", ""), "DeleteTaskPushNotificationConfig", `{"taskId":"T","id":"P"}`, `"method":"tasks/pushNotificationConfig/delete","params":{"id":"T","pushNotificationConfigId":"P"}}`},
		{at(core.JSONRPC, "0.3", ""), "SendMessage", send, `"params":{"message":{"kind":"message","messageId":"M","role":"user","parts":[{"kind":"text","text":"a"},` +
			`{"kind":"file","file":{"uri":"https://f.example/a","mimeType":"image/png"}},{"kind":"data","data":{}}],"x":1},` +
			`"configuration":{"blocking":false,"pushNotificationConfig":{"url":"u","authentication":{"schemes":["Bearer"]}}}}}`},
		{at(core.HTTPJSON, "0.3", ""), "SendMessage", send, `/x/v1/message:send {"message":{"messageId":"M","role":"ROLE_USER","content":[{"text":"a"},` +
			`{"file":{"fileWithUri":"https://f.example/a","mimeType":"image/png"}},{"data":{"data":{}}}],"x":1},` +
			`"configuration":{"blocking":false,"pushNotification":{"url":"u","authentication":{"schemes":["Bearer"]}}}}`},
		{at(core.HTTPJSON, "0.3", ""), "GetExtendedAgentCard", `{}`, `GET https://a.example/x/v1/card `},
	} {
		request, err := core.NewRequest(c.to, core.Call{Operation: c.operation, Params: []byte(c.params), ID: 7})
		if got := fmt.Sprintf("%s %s %s", request.Method, request.URL, request.Body); err != nil || !strings.HasSuffix(got, c.want) {
			t.Errorf("%s on %v\n got %s, %v\nwant %s", c.operation, c.to, got, err, c.want)
		}
	}

	for operation, to := range map[string]core.Interface{
		"ListTasks": at(core.JSONRPC, "0.3", ""), "GetTask": at(core.HTTPJSON, "1.0", ""), "SendMessage": at(core.GRPC, "0.3", ""),
	} {
		if _, err := core.NewRequest(to, core.Call{Operation: operation, Params: []byte("{}")}); !errors.Is(err, core.ErrNotExpressible) {
			t.Errorf("%s without parameters on %v gave %v", operation, to, err)
		}
	}
}

func TestRedirectCardChangesOnlyInterfaceURLs(t *testing.T) {
	const card = "\ufeff" + `{"jsonrpc":"2.0","result":{ "url" : "OLD/a", "protocolVersion":"0.3.0", "provider":{"url":"https://p.example"},
		"additionalInterfaces":[{"url":"OLD/a","transport":"jsonrpc"}],
		"supportedInterfaces":[{"url":"OLD/b","protocolBinding":"HTTP+JSON","protocolVersion":"1.0"}], "n":1.0}}`
	got := core.RedirectCard([]byte(card), func(i core.Interface) string { return strings.Replace(i.URL, "OLD", "NEW", 1) })
	if string(got) != strings.ReplaceAll(card, "OLD", "NEW") {
		t.Errorf("got %s", got)
	}
	if interfaces := fmt.Sprint(core.ReadAgent([]byte(card)).Interfaces); interfaces != "[{OLD/b HTTP+JSON 1.0 } {OLD/a JSONRPC 0.3 }]" {
		t.Errorf("the interfaces are %s", interfaces)
	}
}

func TestFormSendsToATaskOnlyWhileItLives(t *testing.T) {
	for state, wantsTask := range map[string]bool{"TASK_STATE_INPUT_REQUIRED": true, "TASK_STATE_COMPLETED": false} {
		session, err := core.NewSession(core.Options{})
		if err != nil {
			t.Fatal(err)
		}
		exchange, _ := session.Request(core.Request{URL: "https://a.example/tasks/T"})
		exchange.Body([]byte(`{"id":"T","contextId":"C","status":{"state":"` + state + `"}}`))
		params, err := core.CallForm{Operation: "SendMessage", Text: "a", MessageID: "M", Topic: session.Topics()[0]}.Params(core.English)
		if err != nil || !strings.Contains(string(params), `"contextId":"C"`) || strings.Contains(string(params), `"taskId":"T"`) != wantsTask {
			t.Errorf("a task in %s gave %s, %v", state, params, err)
		}
	}
}
