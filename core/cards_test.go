package core

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

func previewOf(card string) tree.Value {
	return tree.Read(string(AppendPreview(nil, []byte(card), English)))
}

// curlArguments runs a command in a real shell, where curl only prints its arguments.
func curlArguments(t *testing.T, command string) []string {
	t.Helper()
	shell := exec.Command("sh", "-c", `curl() { printf '%s\0' "$@"; }`+"\n"+command)
	shell.Dir, shell.Env = t.TempDir(), []string{"TOKEN=t k", "API_KEY=one", "API_KEY_3=two"}
	out, err := shell.Output()
	if made, _ := os.ReadDir(shell.Dir); err != nil || len(made) > 0 {
		t.Fatalf("%v, and made %v:\n%s", err, made, command)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
}

func TestCurlCommandSurvivesAHostileCard(t *testing.T) {
	const hostile = "it's $(>a) `>b` \"!\" \\ ; >c\n'"
	card := strings.NewReplacer(
		"https://refund.example/a2a", "https://refund.example/a2a?x='$(>d)'&y=[1]",
		`"tags"`, `"examples": [`+jsonout.Quote(hostile)+`], "tags"`,
		`"streaming": true`, `"extensions": [{"uri": "urn:x:'$(>e)", "required": true}, {"uri": "urn:optional"}]`,
	).Replace(rule.CardWith(`"securitySchemes": {
	  "b": {"httpAuthSecurityScheme": {"scheme": "bearer"}},
	  "h": {"apiKeySecurityScheme": {"location": "header", "name": "X-'$KEY"}},
	  "q": {"apiKeySecurityScheme": {"location": "query", "name": "a&b"}},
	  "f": {"apiKeySecurityScheme": {"location": "header", "name": "@secrets.txt"}}
	}, "securityRequirements": [{"schemes": {"b": {}, "h": {}, "q": {}, "f": {}}}]`).Text)
	got := curlArguments(t, previewOf(card).Get("curl").Str())
	want := []string{
		"--globoff", "https://refund.example/a2a?x='$(>d)'&y=[1]&a%26b=two",
		"-H", "Content-Type: application/json", "-H", "A2A-Version: 1.0", "-H", "A2A-Extensions: urn:x:'$(>e)",
		"-H", "Authorization: Bearer t k", "-H", "X-'$KEY: one", "-d",
	}
	if !slices.Equal(got[:len(got)-1], want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
	if said := tree.Read(got[len(got)-1]).Get("params").Get("message").Get("parts").First().Get("text").Str(); said != hostile {
		t.Errorf("the message says %q", said)
	}
}

func TestCurlCommandSuitsItsCard(t *testing.T) {
	old, err := os.ReadFile("internal/upgrade/testdata/card.json")
	if err != nil {
		t.Fatal(err)
	}
	for card, target := range map[string]string{
		rule.ValidCard: "https://refund.example/a2a",
		string(old):    "https://harbour.example/rpc",
		rule.Vary(rule.ValidCard, `"JSONRPC"`, `"JSONRPC", "tenant": "eu"`).Text:    "https://refund.example/a2a",
		rule.Vary(rule.ValidCard, `"JSONRPC"`, `"HTTP+JSON"`).Text:                  "https://refund.example/a2a/message:send",
		rule.Vary(rule.ValidCard, `"JSONRPC"`, `"HTTP+JSON", "tenant": "e u"`).Text: "https://refund.example/a2a/e%20u/message:send",
		strings.ReplaceAll(rule.ValidCard, "text/plain", "application/json"):        "https://refund.example/a2a",
	} {
		command := previewOf(card).Get("curl").Str()
		report := Check([]byte(command), Options{Card: []byte(card)})
		report.Findings = slices.DeleteFunc(report.Findings, func(f Finding) bool { return f.Rule == "old-protocol" || f.Input == "card" })
		if len(report.Findings) > 0 || curlArguments(t, command)[0] != target {
			t.Errorf("%s\n%+v", command, report.Findings)
		}
	}
}

func TestNoCurlCommandWhereNoneWouldWork(t *testing.T) {
	for old, now := range map[string]string{
		"JSONRPC": "GRPC", "https://refund.example/a2a": "-o/tmp/x", "https://refund.example": "file://host", "/a2a": `/\u001b[2J`,
	} {
		if preview := previewOf(rule.Vary(rule.ValidCard, old, now).Text); preview.Get("curl").Raw() != `""` || preview.Get("curlNote").Str() == "" {
			t.Errorf("%s: %s", now, preview.Raw())
		}
	}
}

func TestPreviewOfAnOldCard(t *testing.T) {
	old, err := os.ReadFile("internal/upgrade/testdata/card.json")
	if err != nil {
		t.Fatal(err)
	}
	preview := previewOf("```json\n" + string(old) + "```")
	for member, want := range map[string]string{
		"interfaces":     `[{"url":"https://harbour.example/rpc","tenant":"","binding":"JSONRPC","version":"0.3"},`,
		"capabilities":   `[{"label":"Streaming","offered":true},{"label":"Push notifications","offered":false},{"label":"Extended card","offered":true}]`,
		"authentication": `[["An OAuth 2.0 token (authorizationCode) from https://id.example/token, with the scopes berths","A client certificate (mutual TLS)"],`,
		"skills":         `[{"id":"book",`,
	} {
		if got := preview.Get(member).Raw(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %s", member, got)
		}
	}
	if got := previewOf(rule.ValidMessage).Raw(); got != "null" {
		t.Errorf("a message has the preview %s", got)
	}
}

func TestSignedCardInsideAnotherDoesNotPassForIt(t *testing.T) {
	inner := rule.Named("unverified-signature").Bad.Text
	outer := rule.CardWith(`"level": "info", "time": "now", "msg": "", "card": ` + inner).Text
	if got := PlanVerification([]byte(outer), nil, English).Conclude(nil); len(got.Signatures) > 0 {
		t.Errorf("%+v", got)
	}
}

func FuzzAuthoring(f *testing.F) {
	for _, r := range rule.All() {
		f.Add([]byte(r.Bad.Text), len(r.Bad.Text)/2)
	}
	f.Fuzz(func(t *testing.T, paste []byte, at int) {
		caret := Caret{Text: paste, At: at}
		for _, answer := range [][]byte{
			caret.AppendCompletions(nil), caret.AppendHover(nil), AppendFormatting(nil, paste), AppendPreview(nil, paste, Chinese),
			Markdown(paste, Options{}).AppendJSON(nil), PlanVerification(paste, paste, Chinese).Conclude(nil).AppendJSON(nil),
		} {
			if !tree.Read(string(answer)).Exists() {
				t.Errorf("no JSON: %s", answer)
			}
		}
	})
}
