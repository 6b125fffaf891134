package assist

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// at reads | as the caret.
func at(marked string, hint *model.Message) Query {
	before, after, _ := strings.Cut(marked, "|")
	return Query{Text: before + after, At: len(before), Hint: hint}
}

const (
	message = `{"messageId": "m", "role": "ROLE_USER", `
	card    = `{"supportedInterfaces": [], "securitySchemes": {"key": {}, "login": {}}, `
)

var offers = []struct{ marked, labels string }{
	{`{|}`, "messageId role parts contextId taskId metadata extensions referenceTaskIds"},
	{`{"ro|`, "messageId role parts contextId taskId metadata extensions referenceTaskIds"},
	{message + `"contextId": "c", "metadata": {}, ta|, "parts": []}`, "taskId extensions referenceTaskIds"},
	{message + `"contextId": "c", "metadata": {}, "ta|, "parts": []}`, "taskId extensions referenceTaskIds"},
	{`{"messageId": "m", "role": |`, "ROLE_USER ROLE_AGENT"},
	{"{\n  \"role\": \"RO|\n  \"parts\": []\n}", "ROLE_USER ROLE_AGENT"},
	{"{\n  \"role\": |\n  \"parts\": []\n}", "ROLE_USER ROLE_AGENT"},
	{message + `"parts": [{|}]}`, "text raw url data metadata filename mediaType"},
	{message + `"parts": [` + strings.Repeat(`{"text": "}"}, `, 9) + `{"text": "a", |}, {"raw": ""}]}`, "metadata filename mediaType"},
	{message + `"parts": [{"data": {"parts": [{|}]}}]}`, ""},
	{message + `"metadata": {"role": "|"}}`, ""},
	{message + `"x-own": {|}}`, ""},
	{message + `"parts": [{"text": "a |"}]}`, ""},
	{`{"role": "ROLE_USER"|}`, ""},
	{`{"role": "ROLE_USER"} |`, ""},
	{`{"kind": "message", "role": "|"}`, "user agent"},
	{`{"kind": "message", "messageId": "m", "parts": [{|}]}`, "kind"},
	{`{"kind": "message", "messageId": "m", "parts": [{"kind": "|"}]}`, "text file data"},
	{`{"kind": "message", "messageId": "m", "parts": [{"kind": "file", "file": {"uri": "u", |}}]}`, "name mimeType"},
	{`{"jsonrpc": "2.0", |}`, "id method params result error"},
	{`{"jsonrpc": "2.0", "params": {|}, "method": "GetTask"}`, "id tenant historyLength"},
	{`{"jsonrpc": "2.0", "method": "tasks/get", "params": {|}}`, "id metadata historyLength"},
	{`{"jsonrpc": "2.0", "id": 1, "result": {|}}`, "task message statusUpdate artifactUpdate"},
	{"data: {\"task\": {\"id\n\ndata: {|}\n\n", "task message statusUpdate artifactUpdate"},
	{"data: {\"statusUpdate\": {\ndata:   \"status\": {\"state\": \"x\", |}}}\n\n", "message timestamp"},
	{"{\"id\": \"t\", \"status\": {\n{\"statusUpdate\": {\"status\": {}, |}}", "taskId contextId metadata"},
	{"It's here:\n```json\n" + message + "\"parts\": [{\"text\": \"\", |\n```\n{}", "metadata filename mediaType"},
	{`curl -H "A: b" -d '{"message": {"messageId": "m", "role": "|"}}'`, "ROLE_USER ROLE_AGENT"},
	{`{"supportedInterfaces": [{"protocolBinding": "|"}]}`, "JSONRPC GRPC HTTP+JSON"},
	{card + `"capabilities": {"streaming": t|}}`, "true false"},
	{card + `"skills": [{"securityRequirements": [{"schemes": {"key": {}, |}}]}]}`, "login"},
	{`{"url": "u", "defaultInputModes": [], "security": [{|}], "securitySchemes": {"key": {}}}`, "key"},
	{`{"supportedInterfaces": [], "securitySchemes": {"key": {}, |}}`, ""},
}

func TestWhatIsOffered(t *testing.T) {
	for _, c := range offers {
		_, items := Complete(at(c.marked, model.AMessage))
		var labels []string
		for _, item := range items {
			labels = append(labels, item.Label)
		}
		if got := strings.Join(labels, " "); got != c.labels {
			t.Errorf("%s\n got %s\nwant %s", c.marked, got, c.labels)
		}
	}
}

func TestWhatIsInserted(t *testing.T) {
	for _, c := range []struct{ marked, label, want string }{
		{`{"na|"}`, "name", `{"name": "|"}`},
		{`{"na|me": "a"}`, "description", `{"description"|: "a"}`},
		{"{\n  sk|\n  \"name\": \"a\"\n}", "skills", "{\n  \"skills\": [|],\n  \"name\": \"a\"\n}"},
		{`{"defaultInputModes": ["text/pl|"]}`, "text/plain", `{"defaultInputModes": ["text/plain"|]}`},
		{`{"jsonrpc": "2.0", "method": Get|}`, "GetTask", `{"jsonrpc": "2.0", "method": "GetTask"|}`},
		{`{"jsonrpc": "2.0", "error": {"code": |}}`, "-32001", `{"jsonrpc": "2.0", "error": {"code": -32001|}}`},
	} {
		q, got := at(c.marked, model.AgentCard), "nothing"
		span, items := Complete(q)
		for _, item := range items {
			if item.Label == c.label {
				got = q.Text[:span.From] + item.Insert[:item.Cursor] + "|" + item.Insert[item.Cursor:] + q.Text[span.To:]
			}
		}
		if got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.marked, got, c.want)
		}
	}
}

func TestHover(t *testing.T) {
	for marked, want := range map[string]string{
		card + `"ski|lls": [}`:                              `"skills" AgentCard.skills AgentSkill[], required 4.4.1`,
		card + `"skills": [{"tags": ["a|"]}]}`:              `"a" AgentSkill.tags string[], required 4.4.5`,
		message + `"parts": [{|"raw": ""}]}`:                `"raw" Part.raw base64, exactly one of text, raw, url or data 4.1.6`,
		`{"jsonrpc":"2.0","method":"GetTask","par|ams":{}}`: `"params" JSONRPCRequest.params GetTaskRequest 9.3`,
		message + `"metadata": {"ro|le": 1}}`:               "",
		message + `"oth|er": 1}`:                            "",
		message + ` | "parts": []}`:                         "",
	} {
		q, got := at(marked, nil), ""
		if help := Hover(q); help != nil {
			got = strings.Join([]string{q.Text[help.From:help.To], help.Title, help.Detail, help.Spec}, " ")
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", marked, got, want)
		}
	}
	q := at(message+`"pa|rts": []}`, nil)
	q.Lang = say.Chinese
	if help := Hover(q); help.Text != model.AMessage.Field("parts").Help.Zh {
		t.Errorf("in Chinese: %s", help.Text)
	}
}

func FuzzAnyCaret(f *testing.F) {
	for _, c := range offers {
		f.Add(c.marked)
	}
	f.Fuzz(func(t *testing.T, marked string) {
		q := at(marked, nil)
		shallow := strings.Count(marked, "{")+strings.Count(marked, "[") < tree.MaxDepth
		if s := sketchAt(q.Text, q.At, true); s.mark >= 0 && shallow && !tree.Read(string(s.json)).Exists() {
			t.Errorf("the sketch is no JSON: %s", s.json)
		}
		if span, _ := Complete(q); span.From > q.At || span.To < q.At || span.To > len(q.Text) {
			t.Errorf("%v is not at the caret", span)
		}
		if help := Hover(q); help != nil && (help.From > q.At || help.To < q.At) {
			t.Errorf("%v is not at the pointer", help.Span)
		}
	})
}
