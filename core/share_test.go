package core

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

func TestMaskingKeepsEveryRulesVerdict(t *testing.T) {
	for _, r := range rule.All() {
		for _, example := range []rule.Example{r.Bad, r.Good} {
			options := Options{As: example.As, Protocol: example.Protocol, Profile: example.Profile}
			masked := Mask([]byte(example.Text), options)
			if before, after := Check([]byte(example.Text), options), Check([]byte(masked.Text), options); before.Errors != after.Errors {
				t.Errorf("%s: %d errors became %d in\n%s", r.ID, before.Errors, after.Errors, masked.Text)
			}
		}
	}
}

func TestMaskingKnowsTheCardsKeyNames(t *testing.T) {
	card := rule.CardWith(`"securitySchemes": {"k": {"apiKeySecurityScheme": {"location": "header", "name": "Member-Number"}}}`).Text
	const request = "GET /tasks/T-1 HTTP/1.1\nMember-Number: 4711\n\n"
	for _, masked := range []*Shareable{Mask([]byte(request), Options{Card: []byte(card)}), Mask([]byte(card+"\n"+request), Options{})} {
		if strings.Contains(masked.Text, "4711") || strings.Join(masked.Masked, ",") != "Member-Number" {
			t.Errorf("%+v", masked)
		}
	}
}

func TestMarkdownHoldsNoSecret(t *testing.T) {
	// The finding on this URL would quote it.
	const webhook = `{"taskId": "T-1", "url": "hook?token=s3cret-a", "token": "s3cret-b"}`
	report := Markdown([]byte(webhook), Options{As: "TaskPushNotificationConfig", Card: []byte(rule.CardWith(`"apiKey": "s3cret-c"`).Text)})
	if strings.Contains(report.Text, "s3cret") || !strings.Contains(report.Text, "text:1:26 error") || !strings.Contains(report.Text, "Refund helper") {
		t.Error(report.Text)
	}
}

func TestMarkdownFencesCannotBeEscaped(t *testing.T) {
	const markup = "<img src=x> @someone"
	for _, pasted := range []string{
		"```\n" + markup + "\n````\n" + markup,
		`{"messageId": "m", "role": "\n` + "```\\n" + markup + `", "parts": []}`,
		strings.Repeat("é", 14_998) + "\n``````\n" + markup,
	} {
		fence := ""
		for line := range strings.Lines(Markdown([]byte(pasted), Options{}).Text) {
			ticks := line[:len(line)-len(strings.TrimLeft(line, "`"))]
			switch {
			case fence == "" && len(ticks) >= 3:
				fence = ticks
			case fence != "" && len(ticks) >= len(fence):
				fence = ""
			case fence == "" && strings.Contains(line, markup):
				t.Errorf("outside a fence: %s", line)
			}
		}
		if fence != "" {
			t.Errorf("a fence is left open by %.40q", pasted)
		}
	}
}
