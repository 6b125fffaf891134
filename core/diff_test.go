package core_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

// cardOf writes a card. Each argument is a member that takes the place of the usual one of its name.
func cardOf(members ...string) string {
	for _, usual := range []string{
		`"name": "Refunds"`, `"description": "d"`, `"version": "1"`, `"capabilities": {}`, interfaces(rpc),
		`"defaultInputModes": ["text/plain"]`, `"defaultOutputModes": ["text/plain"]`, skill(""), declaredSchemes,
	} {
		name, _, _ := strings.Cut(usual, ":")
		if !strings.Contains("\n"+strings.Join(members, "\n"), "\n"+name) {
			members = append(members, usual)
		}
	}
	return "{" + strings.Join(members, ",\n") + "}"
}

const (
	rpc             = `{"url": "https://a.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}`
	grpc            = `{"url": "a.example:443", "protocolBinding": "GRPC", "protocolVersion": "1.0"}`
	declaredSchemes = `"securitySchemes": {
		"bearer": {"httpAuthSecurityScheme": {"scheme": "Bearer"}}, "alias": {"httpAuthSecurityScheme": {"scheme": "bearer"}},
		"key": {"apiKeySecurityScheme": {"location": "header", "name": "X-Key"}},
		"oauth": {"oauth2SecurityScheme": {"flows": {"authorizationCode": {"tokenUrl": "https://id.example/t", "scopes": {}}}}}}`
)

func interfaces(entries ...string) string {
	return `"supportedInterfaces": [` + strings.Join(entries, ",") + "]"
}

func skill(more string) string {
	return `"skills": [{"id": "s", "name": "S", "description": "d", "tags": ["t"]` + more + "}]"
}

// demands writes alternatives such as "bearer key" and "oauth:read,write".
func demands(alternatives ...string) string {
	var written []string
	for _, alternative := range alternatives {
		var needs []string
		for need := range strings.FieldsSeq(alternative) {
			name, scopes, _ := strings.Cut(need, ":")
			list := strings.ReplaceAll(fmt.Sprintf("%q", strings.FieldsFunc(scopes, func(r rune) bool { return r == ',' })), " ", ",")
			needs = append(needs, fmt.Sprintf(`%q: {"list": %s}`, name, list))
		}
		written = append(written, `{"schemes": {`+strings.Join(needs, ",")+"}}")
	}
	return `"securityRequirements": [` + strings.Join(written, ",") + "]"
}

// changesIn lists the pointers of the changes, with ! before a breaking one.
func changesIn(t *testing.T, before, after string) string {
	t.Helper()
	comparison, chinese := core.Diff([]byte(before), []byte(after), core.English), core.Diff([]byte(before), []byte(after), core.Chinese)
	if comparison.Unread != "" {
		t.Fatal(comparison.Verdict)
	}
	var listed []string
	for i, change := range comparison.Changes {
		listed = append(listed, map[bool]string{true: "!"}[change.Breaking]+change.Pointer)
		if zh := chinese.Changes[i].Message; !isChinese(zh) || strings.Contains(change.Message+zh, "%!") {
			t.Errorf("%s\n%s", change.Message, zh)
		}
	}
	all := strings.Join(listed, " ")
	if comparison.Compatible == strings.Contains(all, "!") {
		t.Errorf("compatible is %v with %s", comparison.Compatible, all)
	}
	return all
}

func TestDiff(t *testing.T) {
	vary := strings.ReplaceAll
	const extension = `"capabilities": {"extensions": [{"uri": "https://e.example"%s}]}`
	optional, required := fmt.Sprintf(extension, ""), fmt.Sprintf(extension, `, "required": true`)
	takes := func(modes string) string { return `"defaultInputModes": [` + modes + "]" }
	old := vary(rpc, "1.0", "0.3")
	for _, c := range []struct{ name, before, after, forwards, backwards string }{
		{"defaults spelt out", cardOf(), cardOf(`"capabilities": {"streaming": false, "extensions": []}`, `"iconUrl": ""`), "", ""},
		{"spellings of an interface", cardOf(), cardOf(interfaces(vary(vary(rpc, "a.example", "A.example:443"), "1.0", "1.0.1"))), "", ""},
		{"words", cardOf(), cardOf(`"description": "e"`, `"x-team": 1`), "/description /x-team", "/description /x-team"},
		{"an interface", cardOf(), cardOf(interfaces(rpc, grpc)), "/supportedInterfaces/1/url", "!/supportedInterfaces"},
		{"the preference", cardOf(interfaces(rpc, grpc)), cardOf(interfaces(grpc, rpc)), "/supportedInterfaces/0/url", "/supportedInterfaces/0/url"},
		{"an address", cardOf(), cardOf(interfaces(vary(rpc, "/a2a", "/v2"))), "!/supportedInterfaces/0/url", "!/supportedInterfaces/0/url"},
		{"a tenant", cardOf(), cardOf(interfaces(vary(rpc, "}", `, "tenant": "eu"}`))), "!/supportedInterfaces/0/url", "!/supportedInterfaces/0/url"},
		{"a version", cardOf(), cardOf(interfaces(rpc, old)), "/supportedInterfaces/1/url", "!/supportedInterfaces"},
		{"the url of 0.3", cardOf(interfaces(rpc, old)), cardOf(interfaces(rpc, old), `"url": "https://a.example/a2a"`), "/url", "!/url"},
		{"streaming", cardOf(), cardOf(`"capabilities": {"streaming": true}`), "/capabilities/streaming", "!/capabilities/streaming"},
		{"an extension", cardOf(), cardOf(optional), "/capabilities/extensions/0", "!/capabilities/extensions"},
		{"a required extension", cardOf(), cardOf(required), "!/capabilities/extensions/0/required", "!/capabilities/extensions"},
		{"requiring it", cardOf(optional), cardOf(required), "!/capabilities/extensions/0/required", "/capabilities/extensions/0/required"},
		{"a skill", cardOf(), cardOf(skill(`}, {"id": "t"`)), "/skills/1", "!/skills"},
		{"spellings of a mode", cardOf(takes(`"text"`)), cardOf(takes(`"Text/Plain; charset=utf-8"`)), "", ""},
		{"a wildcard", cardOf(takes(`"image/png"`)), cardOf(takes(`"image/*"`)), "/defaultInputModes", "!/defaultInputModes"},
		{"all types", cardOf(takes(`"image/*", "text/plain"`)), cardOf(takes(`"*/*"`)), "/defaultInputModes", "!/defaultInputModes"},
		{"a skill's own modes", cardOf(), cardOf(skill(`, "outputModes": ["text/*"]`)), "/skills/0/outputModes", "!/skills/0/outputModes"},
		{"a skill that repeats the default", cardOf(), cardOf(skill(`, "inputModes": ["text/plain"]`)), "", ""},
		{"credentials", cardOf(), cardOf(demands("key")), "!/securityRequirements", "/securityRequirements"},
		{"optional credentials", cardOf(), cardOf(demands("key", "")), "", ""},
		{"an alternative", cardOf(demands("key")), cardOf(demands("bearer", "key")), "/securityRequirements/0", "!/securityRequirements"},
		{"the order of alternatives", cardOf(demands("key", "bearer")), cardOf(demands("bearer", "key")), "", ""},
		{"a second credential", cardOf(demands("key")), cardOf(demands("key bearer")), "!/securityRequirements", "/securityRequirements/0"},
		{"a scheme's name", cardOf(demands("bearer")), cardOf(demands("alias")), "", ""},
		{"a scope", cardOf(demands("oauth:r")), cardOf(demands("oauth:w,r")), "!/securityRequirements", "/securityRequirements/0"},
		{
			"a key's header", cardOf(demands("key")), vary(cardOf(demands("key")), "X-Key", "X-Other"),
			"!/securityRequirements /securityRequirements/0 /securitySchemes/key", "!/securityRequirements /securityRequirements/0 /securitySchemes/key",
		},
		{
			"PKCE", cardOf(demands("oauth")), vary(cardOf(demands("oauth")), `"scopes"`, `"pkceRequired": true, "scopes"`),
			"!/securityRequirements /securitySchemes/oauth", "/securityRequirements/0 /securitySchemes/oauth",
		},
		{"a skill's credentials", cardOf(), cardOf(skill(", " + demands("key"))), "!/skills/0/securityRequirements", "/skills/0/securityRequirements"},
		{"a skill that asks what the card did", cardOf(demands("key")), cardOf(demands("key"), skill(", "+demands("key"))), "", "/skills/0/securityRequirements"},
		{"a signature", cardOf(), cardOf(`"signatures": [{"protected": "a", "signature": "b"}]`), "/signatures", "!/signatures"},
		{"a trailing comma", cardOf(), vary(cardOf(), `["t"]`, `["t",]`), "!", ""},
		{"another form of paste", cardOf(), "HTTP/1.1 200 OK\n\n" + `{"jsonrpc": "2.0", "id": 1, "result": ` + cardOf() + "}", "", ""},
	} {
		if got := changesIn(t, c.before, c.after); got != c.forwards {
			t.Errorf("%s: got %q, want %q", c.name, got, c.forwards)
		}
		if got := changesIn(t, c.after, c.before); got != c.backwards {
			t.Errorf("%s, taken back: got %q, want %q", c.name, got, c.backwards)
		}
	}
}

func TestAnUpgradeBreaksOnlyTheInterfaces(t *testing.T) {
	old, err := os.ReadFile("internal/upgrade/testdata/card.json")
	if err != nil {
		t.Fatal(err)
	}
	comparison := core.Diff(old, core.Upgrade(old, core.Options{}).Text, core.English)
	if comparison.Compatible || !strings.Contains(comparison.Changes[0].Message, "no longer speaks A2A 0.3") {
		t.Errorf("%+v", comparison)
	}
	for _, change := range comparison.Changes {
		if !strings.HasPrefix(change.Pointer, "/supportedInterfaces/") && change.Breaking {
			t.Errorf("%+v", change)
		}
	}
}

func TestDiffPointsIntoBothTexts(t *testing.T) {
	before, after := cardOf(skill(`}, {"id": "退款"`)), "\n\n"+cardOf(skill(""))
	change := core.Diff([]byte(before), []byte(after), core.English).Changes[0]
	if change.Line != 3 || after[change.ByteFrom:change.ByteTo] != `"skills"` || change.Old.Pointer != "/skills/1" || !strings.HasPrefix(before[change.Old.ByteFrom:], `{"id": "退款"`) {
		t.Errorf("%+v, %+v", change, change.Old)
	}
}

func TestDiffRefusesWhatItCannotCompare(t *testing.T) {
	for text, says := range map[string]string{
		"":                                     "No Agent Card",
		cardOf()[:200]:                         "No Agent Card",
		cardOf() + cardOf():                    "several cards",
		"\xff" + cardOf():                      "UTF-8",
		cardOf(demands(make([]string, 33)...)): "more than 32",
	} {
		asOld, asNew := core.Diff([]byte(text), []byte(cardOf()), core.English), core.Diff([]byte(cardOf()), []byte(text), core.English)
		if asOld.Compatible || asNew.Compatible || asOld.Unread != "old" || asNew.Unread != "new" || !strings.Contains(asNew.Verdict, says) {
			t.Errorf("%s: %+v, %+v", says, asOld, asNew)
		}
	}
}
