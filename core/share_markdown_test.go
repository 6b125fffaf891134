package core

import (
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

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
