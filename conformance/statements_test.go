package conformance

import (
	"encoding/json" //nolint:depguard // The tests must read JSON as the Go SDK itself does.
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/conformance/agents"
)

// These tests back what findings on values say about the Go and JS SDKs.

const statedCard = `{"name": "n", "description": "d", "version": "1", "capabilities": {}, "defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain"],
"skills": [{"id": "s", "name": "n", "description": "d", "tags": ["t"]}],
"supportedInterfaces": [{"url": "https://agent.test", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}]}`

func cardWhere(old, now string) string { return strings.Replace(statedCard, old, now, 1) }

func messageWith(part string) string {
	return `{"messageId": "m", "role": "ROLE_USER", "parts": [` + part + `]}`
}

// readByGo returns what the Go SDK writes after reading a document, or why it refuses it.
func readByGo(typeName, document string) string {
	value := map[string]any{
		"AgentCard": &a2a.AgentCard{}, "Message": &a2a.Message{}, "Task": &a2a.Task{}, "ListTasksRequest": &a2a.ListTasksRequest{},
	}[typeName]
	if err := json.Unmarshal([]byte(document), value); err != nil {
		return "refused: " + err.Error()
	}
	written, _ := json.Marshal(value)
	return string(written)
}

func readByJS(t *testing.T, arguments ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "node", append([]string{agents.Script(t, "read.mjs")}, arguments...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func goClientFor(t *testing.T, document string) string {
	var card a2a.AgentCard
	if err := json.Unmarshal([]byte(document), &card); err != nil {
		t.Fatal(err)
	}
	if _, err := a2aclient.NewFromCard(t.Context(), &card); err != nil {
		return "refused: " + err.Error()
	}
	return "connects"
}

func wantStated(t *testing.T, typeName, document, words string) {
	t.Helper()
	var said []string
	for _, finding := range core.Check([]byte(document), core.Options{As: typeName}).Findings {
		said = append(said, finding.Message)
	}
	wantPart(t, "the report", strings.Join(said, "\n"), words)
}

// wantPart requires a part of a text or, after a "!", its absence.
func wantPart(t *testing.T, subject, text, part string) {
	t.Helper()
	part, absent := strings.CutPrefix(part, "!")
	if strings.Contains(text, part) == absent {
		t.Errorf("%s has %q: %v\n%s", subject, part, absent, text)
	}
}

func TestStatementsOnReading(t *testing.T) {
	const bearer = `"securitySchemes": {"k": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}}, `
	for _, c := range []struct{ typeName, document, stated, byGo, byJS string }{
		{"Task", `{"id": "t", "status": {"state": "working"}}`, "the Go SDK silently takes it as unspecified", "TASK_STATE_UNSPECIFIED", ""},
		{"Task", `{"id": "t", "status": {"state": "TASK_STATE_DONE"}}`, "no task state", "TASK_STATE_UNSPECIFIED", ""},
		{"AgentCard", cardWhere("{}", `{"streaming": "false"}`), "The JS SDK takes any such string as true", "", `"streaming":true`},
		{"Message", messageWith(`{"data": null}`), "the Go SDK refuses it and the JS SDK empties it", "refused", `"parts":[{}]`},
		{"Message", messageWith(`{"raw": "aGk"}`), "the Go SDK refuses", "refused", ""},
		{"Message", messageWith(`{"raw": "-_-_"}`), "the Go SDK refuses", "refused", ""},
		{"Message", messageWith(`{"raw": "aGkh\naGkh"}`), "!SDK", `"aGkhaGkh"`, `"aGkhaGkh"`},
		{"ListTasksRequest", `{"pageSize": "10"}`, "the Go SDK refuses it", "refused", ""},
		{"ListTasksRequest", `{"pageSize": 10.0}`, "the Go SDK refuses it", "refused", ""},
		{"AgentCard", cardWhere(`"name"`, `"securitySchemes": {"k": {"type": "http", "scheme": "Bearer"}}, "name"`),
			"the Go SDK refuses the card, and the JS SDK silently empties the scheme", "refused", `"k":{}`},
		{"AgentCard", cardWhere(`"name"`, bearer+`"securityRequirements": [{"k": ["read"]}], "name"`), "as requiring nothing", "!read", "!read"},
		{"AgentCard", cardWhere(`"name"`, bearer+`"security": [{"k": ["read"]}], "name"`), "The Go and JS SDKs see no requirement", "!read", "!read"},
		{"Message", messageWith(`{"content": {"$case": "text", "value": "hello"}}`), "clients cannot read", "refused", "!hello"},
	} {
		t.Run(c.stated, func(t *testing.T) {
			wantStated(t, c.typeName, c.document, c.stated)
			wantPart(t, "Go's reading", readByGo(c.typeName, c.document), c.byGo)
			if c.byJS != "" {
				wantPart(t, "JS's reading", readByJS(t, c.typeName, c.document), c.byJS)
			}
		})
	}
}

func TestTheJSSDKHoldsAlternativesInCaseWrappers(t *testing.T) {
	wantStated(t, "Message", readByJS(t, "Message", messageWith(`{"text": "hello"}`), "held"), "the JS SDK's in-memory")
}

func TestStatementsOnChoosingAnInterface(t *testing.T) {
	for _, c := range []struct{ card, stated, byGo, byJS string }{
		{statedCard, "!client", "connects", "connects"},
		{cardWhere("JSONRPC", "jsonrpc"), "The Go and Python clients compare the binding exactly", "refused", "connects"},
		{cardWhere("JSONRPC", "WEBSOCKET"), "clients will skip it", "refused", "refused"},
		{cardWhere(`"1.0"`, `"latest"`), "the Go client skips this interface", "refused", "connects"},
		{cardWhere(`"supportedInterfaces"`, `"url": "https://agent.test", "protocolVersion": "1.0", "other"`), "the Go and JS clients find no address", "refused", "refused"},
	} {
		t.Run(c.stated, func(t *testing.T) {
			wantStated(t, "AgentCard", c.card, c.stated)
			wantPart(t, "the Go client", goClientFor(t, c.card), c.byGo)
			wantPart(t, "the JS client", readByJS(t, "AgentCard", c.card, "client"), c.byJS)
		})
	}
}

func TestTheJSSDKLeavesEmptyScopesOut(t *testing.T) {
	flows := `"securitySchemes": {"k": {"oauth2SecurityScheme": {"flows": {"clientCredentials": {"tokenUrl": "https://id.test", "scopes": {}}}}}}, "name"`
	wantStated(t, "AgentCard", readByJS(t, "AgentCard", cardWhere(`"name"`, flows)), `has no "scopes"`)
}

func TestBothSDKsReadACardThatKeepsItsInterfaces(t *testing.T) {
	card := string(core.UpgradeKeepingInterfaces([]byte(fixture(t, "card")), core.Options{}).Text)
	for _, part := range []string{"login_clientCredentials", "apiKeySecurityScheme", `"extendedAgentCard":true`} {
		wantPart(t, "Go's reading", readByGo("AgentCard", card), part)
		wantPart(t, "JS's reading", readByJS(t, "AgentCard", card), part)
	}
	wantPart(t, "the Go client", goClientFor(t, card), "connects")
	wantPart(t, "the JS client", readByJS(t, "AgentCard", card, "client"), "connects")
}

func fetchText(t *testing.T, verb, url, body string) string {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), verb, url, strings.NewReader(body))
	request.Header = http.Header{"A2a-Version": {"1.0"}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
