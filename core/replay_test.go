package core_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/internal/wire"
)

func stamped(event, clock string) string {
	return vary(event, `"state"`, `"timestamp": "2026-01-31T09:00:`+clock+`Z", "state"`)
}

func TestOrderOfEvents(t *testing.T) {
	submitted := vary(opened, "WORKING", "SUBMITTED")
	followUp := vary(aMessage, `"role"`, `"taskId": "T-1", "role"`)
	given := func(task string) core.Options { return core.Options{Task: []byte(task)} }
	expectVerdicts(t, []verdictCase{
		{name: "late second delivery", text: jsonl(stamped(status("WORKING"), "01"), stamped(status("FAILED"), "02"), stamped(status("WORKING"), "01"))},
		{name: "a lone chunk", text: chunk("A", "b", `, "append": true`)},
		{name: "push after the response", text: jsonl(result(finished), status("COMPLETED"))},
		{name: "subscription beside a stream", text: jsonl(streaming) + sse(result(stamped(opened, "01")), result(stamped(status("FAILED"), "02"))) +
			jsonl(call("SubscribeToTask", `{"id": "T-1"}`)) + sse(result(stamped(opened, "01")), result(stamped(status("FAILED"), "02")))},
		{name: "appending to a snapshot's artifact", text: sse(vary(opened, `"status"`, `"artifacts": [{"artifactId": "A", "parts": [{"text": "a"}]}], "status"`),
			chunk("A", "b", `, "append": true`), status("COMPLETED"))},
		{"back from the dead in a log", jsonl(status("WORKING"), status("FAILED"), status("WORKING")), "terminal-task 2/statusUpdate/status/state", none},
		{"finished twice in a stream", sse(opened, status("FAILED"), status("FAILED")), "terminal-task 2/statusUpdate/status/state", none},
		{"snapshot leaves a terminal state", sse(finished, opened), "terminal-task 1/task/status/state", none},
		{"an unreadable state causes no second error", sse(submitted, status("BUSY"), status("COMPLETED")), "unknown-state 1/statusUpdate/status/state", refund},
		{"no path between snapshots", jsonl(opened, submitted), "transition-not-allowed 1/task/status/state", refund},
		{"more after a message", sse(sent(aReply), opened, status("FAILED")), "message-in-task-stream 1", none},
		{"versions mixed in a stream", sse(opened, `{"kind": "status-update", "taskId": "T-1", "contextId": "C-1", "final": true, "status": {"state": "failed"}}`), "other-version 1", none},
		{"message for the given task", followUp, "", given(aTask)},
		{"message for a finished one", followUp, "terminal-task 0/taskId", given(sse(opened, status("FAILED")))},
		{"update for a finished one", status("WORKING"), "terminal-task 0/statusUpdate/status/state", given(finished)},
		{"stream that the given task came from", sse(opened, status("COMPLETED")), "", given(finished)},
	})
}

func TestAFindingPointsToTheEarlierEvent(t *testing.T) {
	text := sse(opened, status("FAILED"), chunk("A", "late", ""))
	if f := core.Check([]byte(text), none).Findings[0]; marked(text, f.Related[0].Range) != status("FAILED") || f.Document != 2 {
		t.Errorf("%+v", f)
	}
}

func decoded(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func TestATaskIsAssembledFromItsEventsInEitherVersion(t *testing.T) {
	old := func(kind, members string) string {
		return `{"kind": "` + kind + `", "taskId": "T-1", "contextId": "C-1", ` + members + "}"
	}
	oldChunk := func(id, words, flags string) string {
		return old("artifact-update", `"artifact": {"artifactId": "`+id+`", "parts": [{"kind": "text", "text": "`+words+`"}]}`+flags)
	}
	oldReply := vary(aReply, `"ROLE_AGENT"`, `"agent", "kind": "message"`, `{"text"`, `{"kind": "text", "text"`)
	want := decoded(t, `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_FAILED", "message": `+aReply+`},
		"artifacts": [{"artifactId": "A", "parts": [{"text": "b"}, {"text": "d"}]}, {"artifactId": "B", "parts": [{"text": "c"}]}]}`)
	for _, text := range []string{
		sse(opened, chunk("A", "a", ""), chunk("A", "b", ""), chunk("B", "c", ""), chunk("A", "d", `, "append": true`), vary(status("FAILED"), `"state"`, `"message": `+aReply+`, "state"`)),
		sse(oldChunk("A", "a", ""), oldChunk("A", "b", ""), oldChunk("B", "c", ""), oldChunk("A", "d", `, "append": true`),
			old("status-update", `"final": true, "status": {"state": "failed", "message": `+oldReply+"}")),
	} {
		if got := core.Check([]byte(text), none).Tasks[0].Snapshot; !reflect.DeepEqual(decoded(t, got), want) {
			t.Errorf("got %s", got)
		}
	}
}

func randomEvent(random *rand.Rand, n int) string {
	states := []string{"WORKING", "WORKING", "INPUT_REQUIRED", "AUTH_REQUIRED", "SUBMITTED", "WORKING", "COMPLETED"}
	events := []string{
		status(states[random.IntN(len(states)-1+n/30)%len(states)]),
		vary(status("WORKING"), `"state"`, `"message": `+vary(aReply, "M-2", fmt.Sprint("M-", random.IntN(20)))+`, "state"`),
		chunk(fmt.Sprint(random.IntN(3)), fmt.Sprint(n), fmt.Sprintf(`, "append": %v`, random.IntN(4) > 0)),
		chunk("0", fmt.Sprint(n), `, "append": true`),
		sent(vary(aMessage, `"M-1"`, fmt.Sprintf(`"U-%d", "taskId": "T-1"`, n))),
		opened,
	}
	return strings.ReplaceAll(events[random.IntN(len(events))], "T-1", fmt.Sprint("T-", random.IntN(2)))
}

func TestSeekingEqualsReplayingThatManyEvents(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 5))
	for round := range 40 {
		options := []core.Options{none, refund}[round%2]
		events := []string{vary(opened, "T-1", "T-0"), opened}
		for n := range 50 {
			events = append(events, randomEvent(random, n))
		}
		whole := core.Replay([]byte(jsonl(events...)), options)
		for n := range events {
			prefix := []byte(jsonl(events[:n+1]...))
			if sought, replayed := frameAt(whole, n), frameAt(core.Replay(prefix, options), n); sought != replayed {
				t.Fatalf("event %d of %s:\n%s\n%s", n, prefix, sought, replayed)
			}
			task := 0
			if strings.Contains(events[n], "T-1") {
				task = 1
			}
			if reported := core.Check(prefix, options).Tasks[task].Snapshot; !reflect.DeepEqual(decoded(t, whole.Snapshot(n)), decoded(t, reported)) {
				t.Fatalf("event %d of %s:\n%s\n%s", n, prefix, whole.Snapshot(n), reported)
			}
		}
	}
}

func TestBranchingWritesWireEventsAndLeavesTheBaseAlone(t *testing.T) {
	base := core.Replay([]byte(sse(opened, chunk("A", "a", ""), status("COMPLETED"))), refund)
	before := frameAt(base, 2)
	branch, refusal := base.Branch(1, []core.Action{
		{Type: "chunk", ArtifactID: "A", Text: "b", Append: true},
		{Type: "step", State: "TASK_STATE_INPUT_REQUIRED"},
		{Type: "send", Message: anOldMessage},
		{Type: "status", Text: "Noted"},
		{Type: "cancel"},
	})
	if refusal != nil || branch.Len() != 8 || frameAt(base, 2) != before {
		t.Fatalf("%+v, %d events", refusal, branch.Len())
	}
	if frame := frameAt(branch, 7); !strings.Contains(frame, `"content":"ab"`) || !strings.Contains(frame, `"content":"Noted"`) {
		t.Errorf("the conversation is %s", frame)
	}
	for _, format := range []string{"sse", "jsonl"} {
		exported, _ := branch.Export(7, format)
		report := core.Check([]byte(exported), refund)
		if loud(report) != "" || !reflect.DeepEqual(decoded(t, report.Tasks[0].Snapshot), decoded(t, branch.Snapshot(7))) {
			t.Errorf("%s has %q:\n%s", format, loud(report), exported)
		}
	}
}

func TestARefusedActionShowsTheServersError(t *testing.T) {
	timeline := core.Replay([]byte(sse(vary(opened, "WORKING", "SUBMITTED"), status("REJECTED"))), refund)
	for _, c := range []struct {
		at       int
		action   core.Action
		by, code string
	}{
		{1, core.Action{Type: "cancel"}, "protocol", "-32002"},
		{0, core.Action{Type: "cancel"}, "profile", "-32002"},
		{1, core.Action{Type: "send", Message: aMessage}, "protocol", "-32004"},
		{0, core.Action{Type: "send", Message: vary(aMessage, `"role"`, `"taskId": "T-9", "role"`)}, "protocol", "-32001"},
		{0, core.Action{Type: "send", Message: withPart("{}")}, "protocol", "-32602"},
	} {
		branch, refusal := timeline.Branch(c.at, []core.Action{c.action})
		if refusal == nil || refusal.By != c.by || !strings.Contains(refusal.Response, c.code) || branch.Len() != c.at+1 {
			t.Fatalf("%+v: %+v", c, refusal)
		}
		if !core.Check([]byte(refusal.Response), asNew).Valid {
			t.Errorf("the error is not valid: %s", refusal.Response)
		}
	}
}

func TestMermaidKeepsUsersTextAsText(t *testing.T) {
	timeline := core.Replay([]byte(sse(opened, chunk(`<b>;\n%%`, "a", ""), status("FAILED"))), none)
	sequence, _ := timeline.Export(2, "mermaid-sequence")
	if !strings.Contains(sequence, "Artifact #60;b#62;#59;#10;#37;#37;\n") {
		t.Error(sequence)
	}
	if states, _ := timeline.Export(2, "mermaid-state"); !strings.Contains(states, "WORKING --> FAILED: 1\n  FAILED --> [*]") {
		t.Error(states)
	}
}

func TestALongArtifactIsAbridgedOnScreenAndWholeInTheSnapshot(t *testing.T) {
	timeline := core.Replay([]byte(sse(opened, chunk("A", "first", ""))+strings.Repeat(sse(chunk("A", "x", `, "append": true`)), 2500)), none)
	frame := frameAt(timeline, 2501)
	for _, want := range []string{`"chunks":2501`, `"partsOmitted":501`, `"content":"…` + strings.Repeat("x", 2000) + `"`, `"abridged":true`} {
		if !strings.Contains(frame, want) {
			t.Errorf("the frame lacks %.30s", want)
		}
	}
	if parts := strings.Count(timeline.Snapshot(2501), `"text"`); parts != 2501 {
		t.Errorf("the snapshot has %d parts", parts)
	}
}

func TestALongPathKeepsItsFirstStep(t *testing.T) {
	turns := strings.Repeat(jsonl(status("WORKING"), status("INPUT_REQUIRED")), 50)
	frame := frameAt(core.Replay([]byte(jsonl(vary(opened, "WORKING", "SUBMITTED"))+turns), none), 100)
	const want = `"pathOmitted":41,"steps":[["SUBMITTED","WORKING"],["WORKING","INPUT_REQUIRED"],["INPUT_REQUIRED","WORKING"]]`
	if !strings.Contains(strings.ReplaceAll(frame, "TASK_STATE_", ""), want) {
		t.Error(frame)
	}
}

func frameAt(timeline *core.Timeline, at int) string {
	frame, _ := timeline.Frame(at)
	return string(wire.Append(nil, frame))
}
