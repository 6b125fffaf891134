package core

import (
	"os"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
	"github.com/a2aplayground/a2a-playground/internal/wire"
)

func previewOf(card string) tree.Value {
	return tree.Read(string(wire.Append(nil, Preview([]byte(card), English))))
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
		if r.Bad != nil {
			f.Add([]byte(r.Bad.Text), len(r.Bad.Text)/2)
		}
	}
	f.Fuzz(func(t *testing.T, paste []byte, at int) {
		caret := Caret{Text: paste, At: at}
		for _, answer := range []any{
			caret.Complete(), caret.Hover(), Format(paste), Preview(paste, Chinese),
			Markdown(paste, Options{}), PlanVerification(paste, paste, Chinese).Conclude(nil),
		} {
			if !tree.Read(string(wire.Append(nil, answer))).Exists() {
				t.Errorf("no JSON: %s", answer)
			}
		}
	})
}
