package core_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func TestFixChangesNothingElse(t *testing.T) {
	signed := func(card string) string {
		return vary(card, `"name"`, `"signatures": [{"protected": "e30", "signature": "AA"}], "name"`)
	}
	for name, c := range map[string][2]string{
		"layout and spellings": {"{ \"message_id\":\"\\u004d\",\r\n\t\"role\" : 1, \"parts\":[\"a\"], \"metadata\":{\"a_b\":1.50e0} }",
			"{ \"messageId\":\"\\u004d\",\r\n\t\"role\" : \"ROLE_USER\", \"parts\":[{\"text\": \"a\"}], \"metadata\":{\"a_b\":1.50e0} }"},
		"neighbouring removals": {vary(status("FAILED"), `}}}`, `}, "kind": "status-update", "final": false}}`), status("FAILED")},
		"repair, then rename":   {strings.ReplaceAll(vary(aMessage, "messageId", "message_id"), `"`, "'"), aMessage},
		"security": {cardWith(bearer + `, "security": [{"token": ["a"]}]`),
			cardWith(bearer + `, "securityRequirements": [{"schemes": {"token": {"list": ["a"]}}}]`)},
		"blocking": {vary(aRequest, `"message"`, `"configuration": {"blocking": true}, "message"`),
			vary(aRequest, `"message"`, `"configuration": {"returnImmediately": false}, "message"`)},
		"a kind of the user's own stays":  {vary(aMessage, `"role"`, `"kind": "refund", "role"`), vary(aMessage, `"role"`, `"kind": "refund", "role"`)},
		"a type that is no binding stays": {vary(aCard, `"protocolBinding": "JSONRPC"`, `"type": "primary"`), vary(aCard, `"protocolBinding": "JSONRPC"`, `"type": "primary"`)},
		"a guess is not applied":          {vary(aCard, "streaming", "streamng"), vary(aCard, "streaming", "streamng")},
		"no member is overwritten":        {vary(aMessage, `"role"`, `"message_id": "x", "role"`), vary(aMessage, `"role"`, `"message_id": "x", "role"`)},
		"an address is not dropped":       {cardWith(`"url": "https://other.example"`), cardWith(`"url": "https://other.example"`)},
		"a signed payload is kept":        {signed(vary(aCard, `"1.0"`, `"1.0.0"`)), signed(vary(aCard, `"1.0"`, `"1.0.0"`))},
		"but its syntax is repaired":      {signed(vary(aCard, "true", "true,")), signed(aCard)},
	} {
		if got := string(core.Fix([]byte(c[0]), none).Text); got != c[1] {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestFixAnnouncesTheCommentsThatItRemoves(t *testing.T) {
	python := strings.ReplaceAll(aMessage, `"`, "'")
	for text, commented := range map[string]bool{python: false, "// why\n" + aMessage: true, vary(python, ", ", ", # why\n "): true} {
		got := core.Fix([]byte(text), none)
		noted := strings.Contains(strings.Join(got.Notes, ""), "Comments were removed")
		if !got.Changed || noted != commented || (got.Unwritable != "") != commented {
			t.Errorf("%q: %+v", text, got)
		}
	}
}

func TestACommentThatGoesWithAMemberIsAnnouncedToo(t *testing.T) {
	options := core.Options{Ignore: []string{"json-comment"}}
	lost := core.Upgrade([]byte(vary(anOldMessage, `"message",`, `"message", /* why */`)), options)
	if strings.Contains(string(lost.Text), "why") || lost.Unwritable == "" {
		t.Errorf("got %s, and %q", lost.Text, lost.Unwritable)
	}
	kept := core.Upgrade([]byte(vary(anOldMessage, `"parts"`, `/* why */ "parts"`)), options)
	if !strings.Contains(string(kept.Text), "why") || kept.Unwritable != "" {
		t.Errorf("got %s, and %q", kept.Text, kept.Unwritable)
	}
}

func TestFixNeverTouchesCode(t *testing.T) {
	request := call("message/send", `{"message": `+anOldMessage+`, "configuration": {"blocking": "true", "acceptedOutputModes": "text/plain"}}`)
	for _, document := range []string{request, vary(request, `"true"`, "True")} {
		for _, c := range []struct{ file, text string }{
			{"", "import a2a\nREQUEST = " + document},
			{"", "post(url, json=" + document + ")"},
			{"", "await client.send(" + document + ");"},
			{"", "requests = [\n    " + document + ",\n]"},
			{"", "```python\n" + document + "\n```"},
			{"client.py", document},
		} {
			for _, apply := range []func([]byte, core.Options) *core.FixResult{core.Fix, core.Upgrade} {
				got := apply([]byte(c.text), core.Options{FileName: c.file})
				if string(got.Text) != c.text || got.Changed || got.Applied != 0 || len(got.Notes) != 1 {
					t.Errorf("%s\nbecame\n%s\nwith the notes %q", c.text, got.Text, got.Notes)
				}
			}
		}
	}
}

func TestUpgradeReachesIntoEveryForm(t *testing.T) {
	oldTask := `{"kind": "task", "id": "T-1", "contextId": "C-1", "status": {"state": "completed"}}`
	oldRequest := call("message/send", sent(anOldMessage))
	newTask := vary(aTask, "WORKING", "COMPLETED")
	for text, want := range map[string]string{
		strconv.Quote(anOldMessage):                   strconv.Quote(aMessage),
		jsonl(oldRequest, result(oldTask)):            jsonl(aRequest, result(finished)),
		result(oldTask):                               result(newTask),
		sse(result(oldTask)):                          sse(result(finished)),
		"POST /hook HTTP/1.1\n\n" + oldTask:           "POST /hook HTTP/1.1\n\n" + finished,
		vary(ask("POST /", oldRequest), "1.0", "0.3"): ask("POST /", aRequest),
	} {
		if got := core.Upgrade([]byte(text), refund); string(got.Text) != want || !got.Valid {
			t.Errorf("got\n%s\nnot\n%s", got.Text, want)
		}
	}
}

func TestFixAppliesVeryManyFixes(t *testing.T) {
	const parts = 60_000
	got := core.Fix([]byte(withPart(strings.Repeat(`"a", `, parts)+`"a"`)), none)
	if string(got.Text) != withPart(strings.Repeat(`{"text": "a"}, `, parts)+`{"text": "a"}`) || got.Applied != parts+1 {
		t.Errorf("%d were applied", got.Applied)
	}
}

func TestFixStopsBeforeTheTextOutgrowsItsMemory(t *testing.T) {
	text := withPart(strings.Repeat(`"",`, 400_000) + `""`)
	got := core.Fix([]byte(text), none)
	if got.Valid || len(got.Text) > 4*len(text) || len(got.Notes) != 1 {
		t.Fatalf("%d bytes became %d, with the notes %q", len(text), len(got.Text), got.Notes)
	}
	if again := core.Fix(got.Text, none); !again.Valid {
		t.Errorf("a second run has the notes %q", again.Notes)
	}
}
