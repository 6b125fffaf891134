package core_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

func answer(status, contentType, body string) string {
	return "HTTP/1.1 " + status + "\r\nContent-Type: " + contentType + "\r\n\r\n" + body + "\n"
}

func ask(line, body string) string { return line + " HTTP/1.1\r\n" + headers + "\r\n" + body + "\n" }

const (
	asJSON   = "application/json"
	notFound = `{"error": {"code": 404, "message": "", "details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "TASK_NOT_FOUND"}]}}`
)

var (
	getTask   = call("GetTask", `{"id": "T-1"}`)
	streaming = call("SendStreamingMessage", sent(aMessage))
	finished  = vary(opened, "WORKING", "COMPLETED")
)

func TestResponsesAreJudgedByTheirRequests(t *testing.T) {
	other := func(s string) string { return vary(s, `"id": 1`, `"id": 2`) }
	expectVerdicts(t, []verdictCase{
		{name: "interleaved", text: jsonl(aRequest, other(getTask), other(result(aTask)), result(finished))},
		{name: "log begins with an earlier answer", text: jsonl(aRequest, other(result(aTask)), result(finished))},
		{name: "id used again", text: jsonl(aRequest, result(finished), result(rule.FinishedTask))},
		{name: "unreadable request", text: jsonl(aRequest, `{"jsonrpc": "2.0", "id": null, "error": {"code": -32700, "message": ""}}`)},
		{name: "deletion", text: jsonl(call("DeleteTaskPushNotificationConfig", `{"taskId": "T", "id": "P"}`), result("null"))},
		{name: "two turns of streaming", text: sse(result(vary(opened, "WORKING", "INPUT_REQUIRED")), other(result(finished)))},
		{"id as another type", jsonl(aRequest, vary(result(opened), "1", `"1"`)), "unmatched-response-id 1/id", none},
		{"0.3 answer to a 1.0 request", jsonl(aRequest, result(`{"kind": "task", "id": "T", "contextId": "C", "status": {"state": "working"}}`)), "other-version 1/result", none},
		{"1.0 answer to a 0.3 request", jsonl(call("message/send", sent(anOldMessage)), result(opened)), "other-version 1/result", none},
		{"bare update", result(strings.TrimSuffix(strings.TrimPrefix(status("FAILED"), `{"statusUpdate": `), "}")), "wrong-wrapper 0/result", none},
		{"no params", vary(getTask, `, "params": {"id": "T-1"}`, ""), "missing-member 0/params", none},
		{"params misspelt", vary(getTask, "params", "param"), "misnamed-member 0/param", none},
		{"notification", vary(getTask, `"id": 1, `, ""), "missing-member 0/id", none},
		{"detail without a type", `{"jsonrpc": "2.0", "id": 1, "error": {"code": -32001, "message": "", "data": [{}]}}`, "missing-member 0/error/data/0/@type", core.Options{Protocol: "1.0"}},
	})
}

func TestHTTPExchanges(t *testing.T) {
	expectVerdicts(t, []verdictCase{
		{name: "id in the path", text: ask("POST /v/tasks/T-1:cancel", "{}") + answer("200 OK", asJSON, vary(aTask, "WORKING", "CANCELED"))},
		{name: "subscribe by GET", text: ask("GET /tasks/T-1:subscribe", "") + answer("200 OK", "text/event-stream; charset=utf-8", sse(opened, status("FAILED")))},
		{name: "stream fails as JSON", text: ask("POST /message:stream", sent(aMessage)) + answer("404 Not Found", asJSON, notFound)},
		{name: "no bodies", text: ask("DELETE /tasks/T/pushNotificationConfigs/P", "") + "HTTP/1.1 204 No Content\r\n\r\n"},
		{name: "push notification", text: "POST /hook HTTP/1.1\nContent-Type: application/json\n\n" + status("FAILED")},
		{name: "no headers shown", text: "POST /message:send\n\n" + sent(aMessage)},
		{name: "version in the query", text: "GET /tasks/T-1?A2A-Version=1.0 HTTP/1.1\nHost: a\n"},
		{name: "interim response", text: "HTTP/1.1 100 Continue\r\n\r\n" + answer("200 OK", asJSON, aTask)},
		{name: "webhook's reply", text: "POST /hook HTTP/1.1\n\n" + status("FAILED") + "\n" + answer("200 OK", "text/plain", "OK")},
		{name: "batch", text: ask("POST /rpc", "["+getTask+"]") + answer("200 OK", asJSON, "["+result(aTask)+"]")},
		{"list for one request", ask("POST /rpc", getTask) + answer("200 OK", asJSON, "["+result(aTask)+"]"), "not-one-value 1", none},
		{"two values in a body", answer("200 OK", asJSON, aTask+aTask), "not-one-value 1", none},
		{"envelope for HTTP+JSON", ask("GET /tasks/T-1", "") + answer("200 OK", asJSON, result(aTask)), "wrong-wrapper 0", none},
		{"another task", ask("GET /tasks/T-2", "") + answer("200 OK", asJSON, aTask), "mismatched-id 0/id", none},
		{"a HAR's stream is exact", har(sent(aMessage), `}}, "response": {"status": 200, "content": {"text": `+strconv.Quote("data: "+opened+"\n \n"+sse(status("FAILED")))+`}}}, {"x": {"y": {"z": 1`),
			"unexpected-stream 1, unseparated-events 2", none},
		{"GetTask wrapped", ask("GET /tasks/T-1", "") + answer("200 OK", asJSON, opened), "wrong-wrapper 0/task", none},
		{"SendMessage bare", ask("POST /message:send", sent(aMessage)) + answer("200 OK", asJSON, rule.FinishedTask), "wrong-wrapper 1", none},
		{"no envelope", ask("POST /rpc", aRequest) + answer("200 OK", asJSON, finished), "missing-envelope 1", none},
		{"header says 0.3", vary(ask("POST /rpc", aRequest), "Version: 1.0", "Version: 0.3"), "version-header 0", none},
		{"curl's default type", "curl https://a.example -H 'A2A-Version: 1.0' -d '" + aRequest + "'", "content-type 0", none},
		{"wrong verb", ask("GET /tasks/T-1:cancel", ""), "wrong-route 0", none},
		{"error with 200", answer("200 OK", asJSON, notFound), "wrong-status 0", none},
		{"gateway's page", ask("POST /rpc", aRequest) + answer("502 Bad Gateway", "text/html", "<html><p>{}</html>"), "no-answer 1", none},
		{"card that is something else", "GET /.well-known/agent-card.json HTTP/1.1\n\n" + answer("404 Not Found", asJSON, `{"detail": "no"}`), "no-answer 0", none},
	})
}

func TestRequestsAgainstACard(t *testing.T) {
	against := func(card string) core.Options { return core.Options{Card: []byte(card)} }
	restCard := vary(aCard, `"JSONRPC"`, `"HTTP+JSON", "tenant": "eu"`)
	image := vary(aRequest, `"text": "Hello"`, `"url": "https://f.example/a", "mediaType": "image/PNG"`)
	expectVerdicts(t, []verdictCase{
		{"a skill's wildcard", image, "", against(vary(aCard, `"tags"`, `"inputModes": ["image/*"], "tags"`))},
		{"the card's own warnings stay out", aRequest, "", against(cardAt("http://localhost", "JSONRPC"))},
		{"tenant in the path", ask("GET /eu/tasks/T-1", ""), "", against(restCard)},
		{"no tenant in the path", ask("GET /tasks/T-1", ""), "wrong-tenant 0", against(restCard)},
		{"tenant where there is none", vary(aRequest, `"message"`, `"tenant": "eu", "message"`), "wrong-tenant 0/params/tenant", against(aCard)},
		{"version not served", aRequest, "not-offered 0/method", against(anOldCard)},
		{"binding not served", aRequest, "not-offered 0/method", against(restCard)},
		{"extended card", call("GetExtendedAgentCard", "{}"), "not-offered 0/method", against(aCard)},
		{"webhook in the configuration", vary(aRequest, `"message"`, `"configuration": {"taskPushNotificationConfig": {"url": "https://h.example"}}, "message"`),
			"not-offered 0/params/configuration/taskPushNotificationConfig", against(aCard)},
		{"no card in the card", aRequest, "unknown-document 0", against(aTask)},
	})
}
