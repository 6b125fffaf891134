package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

const (
	aCard    = rule.ValidCard
	aMessage = rule.ValidMessage
	aReply   = rule.ValidReply
	aTask    = rule.ValidTask
	aRequest = rule.ValidRequest
	opened   = rule.Opened
)

var (
	status = rule.Status
	result = rule.Result
)

func sse(events ...string) string    { return rule.Events(events...).Text }
func jsonl(values ...string) string  { return strings.Join(values, "\n") + "\n" }
func cardWith(members string) string { return rule.CardWith(members).Text }

// vary makes each replacement once, and panics on one that would test nothing.
func vary(s string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(s, pairs[i]) {
			panic("no " + pairs[i] + " in " + s)
		}
		s = strings.Replace(s, pairs[i], pairs[i+1], 1)
	}
	return s
}

func chunk(id, words, flags string) string {
	return `{"artifactUpdate": {"taskId": "T-1", "contextId": "C-1", "artifact": {"artifactId": "` + id + `", "parts": [{"text": "` + words + `"}]}` + flags + `}}`
}

func call(method, params string) string {
	return `{"jsonrpc": "2.0", "id": 1, "method": "` + method + `", "params": ` + params + `}`
}

// verdictCase expects exactly these errors and warnings, each as "rule document/pointer".
type verdictCase struct {
	name, text string
	want       string
	options    core.Options
}

func loud(report *core.Report) string {
	var found []string
	for _, f := range report.Findings {
		if f.Severity != "info" {
			found = append(found, fmt.Sprintf("%s %d%s", f.Rule, f.Document, f.Pointer))
		}
	}
	return strings.Join(found, ", ")
}

func expectVerdicts(t *testing.T, cases []verdictCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := loud(core.Check([]byte(c.text), c.options)); got != c.want {
				t.Errorf("got %q, want %q in\n%s", got, c.want, c.text)
			}
			holdsInvariants(t, c.text, c.options)
		})
	}
}

func marked(text string, r core.Range) string { return text[r.ByteFrom:r.ByteTo] }

func applyEdits(text string, edits []core.Edit) string {
	units := utf16.Encode([]rune(text))
	for _, edit := range slices.Backward(edits) {
		units = slices.Replace(units, edit.From, edit.To, utf16.Encode([]rune(edit.Text))...)
	}
	return string(utf16.Decode(units))
}
