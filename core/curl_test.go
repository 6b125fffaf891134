//go:build !js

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
