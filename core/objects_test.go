package core_test

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

const (
	anOldMessage = rule.OldMessage
	anOldCard    = `{"protocolVersion": "0.3.0", "name": "Parcels", "description": "", "version": "2", "url": "https://parcel.example/rpc",
		"capabilities": {}, "defaultInputModes": [], "defaultOutputModes": [], "skills": []}`
	bearer   = `"securitySchemes": {"token": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}}`
	endpoint = "0/supportedInterfaces/0/"
)

var (
	none   core.Options
	asOld  = core.Options{Protocol: "0.3"}
	asNew  = core.Options{Protocol: "1.0"}
	refund = core.Options{Profile: "refund"}
)

func cardAt(url, binding string) string {
	return vary(aCard, "https://refund.example/a2a", url, "JSONRPC", binding)
}

func withPart(part string) string { return vary(aMessage, `{"text": "Hello"}`, part) }

func TestInterfaceAddresses(t *testing.T) {
	expectVerdicts(t, []verdictCase{
		{name: "gRPC host and port", text: cardAt("refund.example:443", "GRPC")},
		{name: "gRPC over IPv6", text: cardAt("[2001:db8::1]:443", "GRPC")},
		{name: "gRPC resolver", text: cardAt("dns:///refund.example:443", "GRPC")},
		{name: "custom binding", text: cardAt("amqp://refund.example/q", "urn:example:amqp")},
		{name: "HTTPS on loopback", text: cardAt("https://localhost:8443", "JSONRPC")},
		{name: "path that ends in tasks", text: cardAt("https://refund.example/tasks", "JSONRPC")},
		{"gRPC without a port", cardAt("refund.example", "GRPC"), "invalid-url " + endpoint + "url", none},
		{"host and port for JSON-RPC", cardAt("refund.example:443", "JSONRPC"), "invalid-url " + endpoint + "url", none},
		{"WebSocket for JSON-RPC", cardAt("wss://refund.example", "JSONRPC"), "invalid-url " + endpoint + "url", none},
		{"no such port", cardAt("https://refund.example:99999", "JSONRPC"), "invalid-url " + endpoint + "url", none},
		{"template", cardAt("https://${HOST}/a2a", "JSONRPC"), "invalid-url " + endpoint + "url", none},
		{"a host that only begins like loopback", cardAt("http://127.0.0.1.refund.example", "JSONRPC"), "insecure-url " + endpoint + "url", none},
		{"IPv6 loopback", cardAt("http://[::1]:80", "JSONRPC"), "local-url " + endpoint + "url", none},
		{"bind address", cardAt("0.0.0.0:50051", "GRPC"), "local-url " + endpoint + "url", none},
		{"password", cardAt("https://me:hunter2@refund.example", "JSONRPC"), "credential-in-card " + endpoint + "url", none},
		{"profile demands HTTPS", cardAt("http://localhost", "JSONRPC"), "interface-not-allowed " + endpoint + "url", refund},
	})
}

func TestOneMistakeIsOneFinding(t *testing.T) {
	expectVerdicts(t, []verdictCase{
		{"misspelt required member", vary(aCard, "skills", "skils"), "misnamed-member 0/skils", none},
		{"misspelt alternative", withPart(`{"txet": "a"}`), "misnamed-member 0/parts/0/txet", none},
		{"a letter dropped", withPart(`{"txt": "a"}`), "misnamed-member 0/parts/0/txt", none},
		{"snake_case context", vary(aReply, "contextId", "context_id"), "snake-case-member 0/context_id", none},
		{"provider's name", cardWith(`"provider": {"name": "Us", "url": "https://us.example"}`), "misnamed-member 0/provider/name", none},
		{"capabilities as a list", vary(aCard, `{"streaming": true}`, `["streaming"]`), "wrong-type 0/capabilities", none},
		{"content as a string", vary(aMessage, `"parts": [{"text": "Hello"}]`, `"content": "Hello"`), "misnamed-member 0/content", none},
		{"0.3 file part", withPart(`{"kind": "file", "file": {"uri": "https://f.example/a", "mimeType": "a/b"}}`), "other-version 0/parts/0", none},
		{"0.3 requirement", cardWith(bearer + `, "securityRequirements": [{"token": []}]`), "other-version 0/securityRequirements/0", none},
		{"0.3 security", cardWith(bearer + `, "security": [{"token": []}]`), "leftover-member 0/security", none},
		{"nested $case", cardWith(`"securitySchemes": {"o": {"scheme": {"$case": "oauth2SecurityScheme", "value": {"flows": {"flow": {"$case": "implicit", "value": {}}}}}}}`),
			"sdk-internal-shape 0/securitySchemes/o", none},
		{"null where required", vary(aMessage, `"M-1"`, "null"), "missing-member 0/messageId", none},
		{"blank in other scripts", vary(aMessage, "M-1", `\u3000\t`), "empty-value 0/messageId", none},
		{"0.3 state in a 1.0 task", vary(aTask, "TASK_STATE_WORKING", "completed"), "unknown-state 0/status/state", none},
		{"0.3 card as 1.0", vary(aCard, `"supportedInterfaces": [`, `"url": "https://refund.example", "x": [`), "other-version 0/url, unknown-member 0/x", asNew},
	})
}

func TestWhatIsAllowedStaysSilent(t *testing.T) {
	expectVerdicts(t, []verdictCase{
		{name: "nulls and empty strings", text: cardWith(`"provider": null, "iconUrl": "", "signatures": [], "$schema": "a"`)},
		{name: "free-form values", text: withPart(`{"data": {"kind": "task", "snake_case": 1}, "metadata": {"role": "user"}}`)},
		{name: "escaped names", text: vary(aMessage, "role", `r\u006fle`)},
		{name: "media type with parameters", text: vary(aCard, "text/plain", "application/ld+json; charset=utf-8")},
		{name: "nanoseconds", text: vary(aTask, `WORKING"`, `WORKING", "timestamp": "2024-02-29T23:59:59.123456789Z"`)},
		{name: "empty file", text: withPart(`{"raw": ""}`)},
		{name: "members for 0.3 clients", text: vary(cardWith(`"url": "https://refund.example", "protocolVersion": "0.3", "security": []`), `"1.0"`, `"0.3"`)},
		{name: "0.3 has no ban on empty values", text: anOldCard, options: asOld},
		{name: "256 levels", text: withPart(`{"data": ` + strings.Repeat("[", 253) + strings.Repeat("]", 253) + "}")},
	})
}

func TestOldVersionIsJudgedByItsOwnSchema(t *testing.T) {
	expectVerdicts(t, []verdictCase{
		{"one warning for the paste", jsonl(anOldMessage, anOldCard), "old-protocol 0", none},
		{"no kind", vary(anOldMessage, `"kind": "message", `, ""), "missing-member 0/kind", none},
		{"type for kind", vary(anOldMessage, `"kind": "text"`, `"type": "text"`), "misnamed-member 0/parts/0/type", none},
		{"data must be an object", vary(anOldMessage, `"kind": "text", "text": "Hello"`, `"kind": "data", "data": []`), "wrong-type 0/parts/0/data", none},
		{"1.0 part", vary(anOldMessage, `"kind": "text", "text": "Hello"`, `"raw": "aGk="`), "other-version 0/parts/0", asOld},
		{"claims 1.0", vary(anOldCard, "0.3.0", "1.0"), "other-version 0/protocolVersion", none},
		{"undeclared scheme", vary(anOldCard, `"skills"`, `"security": [{"key": []}], "skills"`), "undeclared-scheme 0/security/0/key", none},
		{"blank address", vary(anOldCard, "https://parcel.example/rpc", ""), "invalid-url 0/url", none},
	})
}

func TestMessagesNameWhatAnSDKMisreads(t *testing.T) {
	for text, words := range map[string]string{
		vary(aCard, "true", `"false"`):                                        "JS SDK takes any such string as true",
		cardWith(`"securitySchemes": {"k": {"type": "http", "scheme": "a"}}`): "JS SDK silently empties the scheme",
		vary(aTask, "TASK_STATE_WORKING", "completed"):                        "Go SDK silently takes it as unspecified",
	} {
		if got := core.Check([]byte(text), none).Findings[0].Message; !strings.Contains(got, words) {
			t.Errorf("%q does not say %q", got, words)
		}
	}
}

func TestAReportListsAThousandFindingsErrorsFirst(t *testing.T) {
	text := withPart(strings.Repeat(`{"text": "", "x": 1}, `, 1500) + strings.Repeat("{}, ", 1200) + "{}")
	report := core.Check([]byte(text), none)
	if len(report.Findings) != 1000 || report.Omitted != 1701 || report.Errors != 1201 || report.Findings[999].Pointer != "/parts/2499" {
		t.Errorf("%d listed, %d omitted, the last at %s", len(report.Findings), report.Omitted, report.Findings[999].Pointer)
	}
}

func TestProfiles(t *testing.T) {
	stray := vary(aMessage, `"role"`, `"mood": 1, "role"`)
	under := func(profile string) core.Options { return core.Options{Profile: profile} }
	expectVerdicts(t, []verdictCase{
		{"silences a rule", stray, "", under(`{"severity": {"unknown-member": "off"}}`)},
		{"unknown member", aTask, "invalid-profile 0/interfaces/https", under(`{"interfaces": {"https": true}}`)},
		{"unknown rule", aTask, "invalid-profile 0/severity/nope", under(`{"severity": {"nope": "off"}}`)},
		{"silencing the protocol's rule", aTask, "invalid-profile 0/severity/terminal-task", under(`{"severity": {"terminal-task": "off"}}`)},
		{"leaving a terminal state", aTask, "terminal-task 0/transitions/TASK_STATE_FAILED", under(`{"transitions": {"TASK_STATE_FAILED": ["TASK_STATE_WORKING"]}}`)},
		{"a card for a profile", aTask, "invalid-profile 0", under(aCard)},
	})
	if report := core.Check([]byte(stray), under(`{"severity": {"unknown-member": "error"}}`)); report.Valid {
		t.Error("a raised severity did not fail the text")
	}
	if report := core.Check([]byte(stray), core.Options{Strict: true}); !report.Valid || report.Passed {
		t.Errorf("strict: valid %v, passed %v", report.Valid, report.Passed)
	}
}

func TestACardInAProfilesPlaceIsStillJudged(t *testing.T) {
	if got := loud(&core.Report{Summary: core.CheckProfile([]byte(vary(aCard, `["refund"]`, "[]")), core.English).Summary}); got != "invalid-profile 0, empty-value 0/skills/0/tags" {
		t.Error(got)
	}
}

func TestAMistypedOptionIsNamed(t *testing.T) {
	for word, options := range map[string]core.Options{
		"refnd": {Profile: "refnd"}, "AgentCard": {As: "agent-card"}, "1.1": {Protocol: "1.1"}, "fr": {Lang: "fr"},
	} {
		if err := options.Validate(); err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("%+v: %v", options, err)
		}
	}
}
