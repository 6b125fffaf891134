package verifier

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	// forgery is a card's members, to which a forger adds others.
	forgery  = `"name": "Other", "supportedInterfaces": [{"url": "https://other.example"}], "capabilities": {}, "skills": []`
	response = "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nNEL: {\"max_age\": 60}\r\n\r\n"
	request  = `{"jsonrpc": "2.0", "id": 1, "method": "GetExtendedAgentCard"}`
)

func archived(body string) string {
	return `{"log": {"entries": [{"request": {"method": "GET", "url": "https://a.example/.well-known/agent-card.json"},
		"response": {"status": 200, "content": {"text": ` + strconv.Quote(body) + `}}}]}}`
}

var copies = map[string]func(string) string{
	"file":     func(served string) string { return served },
	"curl -i":  func(served string) string { return response + served },
	"terminal": func(served string) string { return "$ curl https://a.example/.well-known/agent-card.json\n" + served },
	"Markdown": func(served string) string { return "See:\n```json\n" + served + "\n```\n" },
	"log":      func(served string) string { return "INFO fetched " + served + "\n" },
	"call":     func(served string) string { return request + "\n" + served },
	"HAR":      archived,
}

func oneLineCard() string {
	return strings.ReplaceAll(withSignatures(card, signAs("EdDSA", spec)), "\n", "")
}

func TestACardVerifiesHoweverItWasCopied(t *testing.T) {
	signed := oneLineCard()
	for form, copied := range copies {
		for _, served := range []string{signed, `{"jsonrpc": "2.0", "id": 1, "result": ` + signed + "}"} {
			got := verify(copied(served), jwk(keyFor["EdDSA"], ""))
			if !got.Passed() || got.Name != "Café" || !slices.Equal(got.URLs, []string{"https://a.example"}) {
				t.Errorf("%s, %.20s: %+v", form, served, got)
			}
		}
	}
}

func TestOnlyWhatAClientReadsVerifies(t *testing.T) {
	signed := oneLineCard()
	for name, served := range map[string]string{
		"a card that is also a response":   "{" + forgery + `, "jsonrpc": "2.0", "id": 1, "result": ` + signed + "}",
		"a second result":                  `{"jsonrpc": "2.0", "id": 1, "result": ` + signed + `, "result": {` + forgery + "}}",
		"a second result, escaped":         `{"jsonrpc": "2.0", "id": 1, "result": ` + signed + `, "r\u0065sult": {` + forgery + "}}",
		"a second result, in capitals":     `{"jsonrpc": "2.0", "id": 1, "result": ` + signed + `, "Result": {` + forgery + "}}",
		"a card that is also a log record": "{" + forgery + `, "level": "info", "time": "now", "card": ` + signed + "}",
		"a card that is also a HAR file":   "{" + forgery + ", " + archived(signed)[1:],
		"a request before it":              "{" + forgery + `, "jsonrpc": "2.0", "id": 1, "method": "GetTask"} ` + signed,
		"a disguised card before it":       `{"n\u0061me": "Other", "level": "info", "time": "now"}` + "\n" + signed,
		"a card after it":                  signed + " {" + forgery + "}",
		"a list":                           "[" + signed + "]",
		"a comment that hides a member":    strings.Replace(signed, `"version"`, `/* "iconUrl": "x", */ "version"`, 1),
	} {
		for form, copied := range copies {
			got := verify(copied(served), jwk(keyFor["EdDSA"], ""))
			if got.Passed() || got.Problem == "" {
				t.Errorf("%s, %s: %+v", name, form, got)
			}
		}
	}
}

// The payloads are written out by each SDK's rules.
func TestTheSDKsOwnForms(t *testing.T) {
	const (
		chinese = `{"name": "退款 😀", "supportedInterfaces": [{"url": "u"}], "capabilities": {"extensions": [{"params": {"n": 1.0}}]}`
		escaped = `{"capabilities":{"extensions":[{"params":{"n":1.0}}]},"name":"\u9000\u6b3e \ud83d\ude00","supportedInterfaces":[{"url":"u"}]}`
	)
	for _, c := range []struct{ card, payload, form, status, uncovered, advice string }{
		{chinese + "}", escaped, "ascii-escaped", "verified", "", "RFC 8785"},
		{chinese + `, "skills": []}`, escaped, "ascii-escaped", "partial", "/skills", "sign again"},
		{
			`{"name": "n", "supportedInterfaces": [{"url": "u"}], "securitySchemes": {"b": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}}}`,
			`{"name":"n","supportedInterfaces":[{"url":"u"}]}`, "without-schemes", "partial", "/securitySchemes", "AgentCard.toJSON",
		},
		{
			`{"name": "退", "url": "u", "protocolVersion": "0.3.0", "preferredTransport": "JSONRPC", "securitySchemes": {"b": {"type": "http", "scheme": "bearer"}}}`,
			`{"name":"\u9000","securitySchemes":{"b":{"scheme":"bearer"}},"url":"u"}`,
			"python-0.3", "partial", "/protocolVersion /preferredTransport /securitySchemes/b/type", "RFC 8785",
		},
	} {
		signed, key := withSignatures(c.card, signAs("EdDSA", c.payload)), jwk(keyFor["EdDSA"], "")
		got := verify(signed, key).Signatures[0]
		if got.Form != c.form || string(got.Status) != c.status || strings.Join(got.Uncovered, " ") != c.uncovered || !strings.Contains(got.Message, c.advice) {
			t.Errorf("%s: %+v", c.form, got)
		}
		if moved := verify(strings.Replace(signed, `"u"`, `"v"`, 1), key).Signatures[0]; moved.Status != "failed" {
			t.Errorf("%s with another URL: %+v", c.form, moved)
		}
	}
}
