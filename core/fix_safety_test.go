package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func TestFixKeepsWhatAnyClientReads(t *testing.T) {
	const url = `"url": "https://refund.example/a2a"`
	for name, text := range map[string]string{
		"the address of a card":    cardWith(url + `, "preferredTransport": "JSONRPC", "protocolVersion": "1.0"`),
		"a capability of 0.3":      vary(cardWith(url), `"streaming"`, `"stateTransitionHistory": true, "streaming"`),
		"the name of a tool":       withPart(`{"name": "get_weather", "data": {}}`),
		"a word of the user's own": vary(aTask, `"status"`, `"messages": [], "status"`),
		"the end of a stream":      vary(status("FAILED"), `}}}`, `}, "final": true}}`),
		"data of 0.3's proto":      call("SendMessage", sent(vary(withPart(`{"data": {"data": {}}}`), "parts", "content"))),
	} {
		if got := core.Fix([]byte(text), none); got.Changed {
			t.Errorf("%s: got\n%s", name, got.Text)
		}
	}
}

func TestFixAddsToACardThatOlderClientsRead(t *testing.T) {
	old := []string{
		`"url": "https://refund.example/v03"`, `"security": [{"token": ["a"]}]`, `"supportsAuthenticatedExtendedCard": true`,
		`"securitySchemes": {"token": {"type": "http", "scheme": "Bearer"`,
	}
	added := []string{`"securityRequirements": [{"schemes": {"token": {"list": ["a"]}}}]`, `"extendedAgentCard": true`, `"httpAuthSecurityScheme": {"scheme": "Bearer"}`}
	got := core.Fix([]byte(cardWith(strings.Join(old, ", ")+"}}")), none)
	for _, part := range slices.Concat(old, added) {
		if !got.Valid || strings.Count(string(got.Text), part) != 1 {
			t.Errorf("%s is not once in\n%s", part, got.Text)
		}
	}
}

func TestFixMovesAMemberWithItsLayout(t *testing.T) {
	const tooDeep = "{\n  \"status\": {\n    \"state\": \"TASK_STATE_WORKING\",\n    \"id\": \"T-1\"\n  },\n  \"contextId\": \"C-1\"\n}"
	const want = "{\n  \"status\": {\n    \"state\": \"TASK_STATE_WORKING\"\n  },\n  \"id\": \"T-1\",\n  \"contextId\": \"C-1\"\n}"
	if got := core.Fix([]byte(tooDeep), core.Options{As: "Task"}); string(got.Text) != want {
		t.Errorf("got\n%s", got.Text)
	}
}

// The corpus reaches every branch of every rule, and so every fix.
func TestFixesOfTheCorpusConverge(t *testing.T) {
	for _, path := range corpusFiles(t) {
		_, cases := readCorpus(t, path)
		for _, c := range cases {
			t.Run(c.name, func(t *testing.T) { fixesConverge(t, c.input, c.options, core.Check([]byte(c.input), c.options)) })
		}
	}
}
