package core_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomRun is a log of one task. A faulty one also has values that no client could read.
func randomRun(random *rand.Rand, faulty bool) string {
	lines := []string{pick(random, opened, vary(opened, "WORKING", "SUBMITTED"), status("WORKING"))}
	for i := range random.IntN(12) {
		reply := vary(aReply, "M-2", fmt.Sprint("A-", i))
		state := pick(random, "WORKING", "WORKING", "WORKING", "INPUT_REQUIRED", "SUBMITTED", "AUTH_REQUIRED", "COMPLETED")
		stamp := pick(random, "", fmt.Sprintf(`"timestamp": "2026-01-31T09:30:%02dZ", `, i))
		if faulty {
			stamp = pick(random, stamp, `"timestamp": "noon", `)
		}
		follow := vary(aMessage, `"M-1"`, fmt.Sprintf(`"U-%d", "taskId": "T-1"`, i))
		lines = append(lines, pick(random,
			vary(status(state), `"state"`, stamp+`"state"`),
			vary(status(state), `"state"`, stamp+`"message": `+reply+`, "state"`),
			vary(status(state), `"status"`, fmt.Sprintf(`"metadata": {"k%d": %d}, "status"`, i%3, i), `"state"`, stamp+`"state"`),
			chunk(pick(random, "A", "B"), pick(random, "x", "y"), pick(random, "", `, "append": true`, `, "append": true, "lastChunk": true`)),
			vary(chunk("A", "z", `, "append": true`), `"parts"`, fmt.Sprintf(`"name": "n%d", "metadata": {"m%[1]d": 1}, "parts"`, i%2)),
			follow,
			jsonl(call("SendMessage", sent(follow)), `{"jsonrpc": "2.0", "id": 1, "error": {"code": -32602, "message": "No"}}`),
			jsonl(call("GetTask", `{"id": "T-1", "historyLength": 0}`), result(vary(aTask, "WORKING", state))),
		))
	}
	return jsonl(lines...)
}

func randomActions(random *rand.Rand) []core.Action {
	var actions []core.Action
	for i := range random.IntN(5) {
		actions = append(actions, pick(random,
			core.Action{Type: "step", State: "TASK_STATE_" + pick(random, "WORKING", "INPUT_REQUIRED", "FAILED")},
			core.Action{Type: "status", Text: "Still at it"},
			core.Action{Type: "chunk", ArtifactID: "A", Text: "x", Append: random.IntN(2) == 0, LastChunk: random.IntN(2) == 0},
			core.Action{Type: "send", Message: vary(aMessage, "M-1", fmt.Sprint("H-", i))},
			core.Action{Type: "cancel"},
		))
	}
	return actions
}

func TestAnExportGivesBackTheSameTask(t *testing.T) {
	noted := 0
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		faulty := seed%4 == 0
		run, options := randomRun(random, faulty), core.Options{Profile: pick(random, "spec", "refund")}
		base := core.Replay([]byte(run), options)
		timeline, _ := base.Branch(random.IntN(base.Len()), randomActions(random))
		last := timeline.Len() - 1
		for _, format := range []string{"sse", "jsonl"} {
			exported, notes := exportOf(t, timeline, last, format)
			want := timeline.Snapshot(last)
			if want == "null" {
				continue
			}
			back := core.Check([]byte(exported), options)
			if !back.Valid || len(back.Tasks) != 1 {
				t.Fatalf("seed %d: the %s of\n%s\nis\n%s\nwith %s", seed, format, run, exported, loud(back))
			}
			if len(notes) > 0 && faulty {
				// Only what could not be read is gone.
				noted++
				want = strings.ReplaceAll(strings.ReplaceAll(want, `"timestamp": "noon",`, ""), "\n", "")
			} else if len(notes) > 0 {
				t.Fatalf("seed %d: %v for the %s of\n%s", seed, notes, format, run)
			}
			if !reflect.DeepEqual(decoded(t, back.Tasks[0].Snapshot), decoded(t, want)) {
				t.Fatalf("seed %d: the %s of\n%s\nis\n%s\nwhich gives %s\nnot %s", seed, format, run, exported, back.Tasks[0].Snapshot, want)
			}
		}
	}
	if noted == 0 {
		t.Error("no run had a value that an export must leave out")
	}
}

func TestAnExportUnderAProfileOf03IsIn03(t *testing.T) {
	options := core.Options{Profile: `{"protocol": "0.3"}`}
	run := sse(`{"kind": "task", "id": "T-1", "contextId": "C-1", "status": {"state": "working"}}`)
	timeline, _ := core.Replay([]byte(run), options).Branch(0, []core.Action{
		{Type: "chunk", Text: "x"}, {Type: "status", Text: "Which?"}, {Type: "send", Message: aMessage}, {Type: "step", State: "TASK_STATE_COMPLETED"},
	})
	for _, format := range []string{"sse", "jsonl"} {
		exported, notes := exportOf(t, timeline, timeline.Len(), format)
		back := core.Check([]byte(exported), options)
		if loud(back) != "" || notes != nil || !reflect.DeepEqual(decoded(t, back.Tasks[0].Snapshot), decoded(t, timeline.Snapshot(timeline.Len()))) {
			t.Errorf("%s\nhas %s, %v, and gives %s", exported, loud(back), notes, back.Tasks[0].Snapshot)
		}
	}
}

func TestTheTaskIsWhatAClientHolds(t *testing.T) {
	question := vary(status("INPUT_REQUIRED"), `"state"`, `"message": `+aReply+`, "state"`)
	follow := vary(aMessage, `"M-1"`, `"M-3", "taskId": "T-1"`)
	for name, c := range map[string]struct{ run, want string }{
		"an answered question joins the history": {
			jsonl(opened, question, follow),
			`"status": {"state": "TASK_STATE_INPUT_REQUIRED", "message": ` + aReply + `}, "history": [` + aReply + `, ` + follow + `]`,
		},
		"a refused message does not": {
			jsonl(opened, question, call("SendMessage", sent(follow)), `{"jsonrpc": "2.0", "id": 1, "error": {"code": -32602, "message": "No"}}`),
			`"status": {"state": "TASK_STATE_INPUT_REQUIRED", "message": ` + aReply + `}`,
		},
		"a poll without history erases none": {
			jsonl(opened, follow, call("GetTask", `{"id": "T-1", "historyLength": 0}`), result(aTask)),
			`"status": {"state": "TASK_STATE_WORKING"}, "history": [` + follow + `]`,
		},
		"metadata is merged key by key": {
			jsonl(opened, vary(chunk("A", "a", `, "metadata": {"x": 1, "y": 1}`), `"parts"`, `"name": "N", "metadata": {"p": 1}, "parts"`),
				vary(chunk("A", "b", `, "append": true`), `"parts"`, `"name": "", "description": "D", "metadata": {"q": 2}, "parts"`),
				chunk("A", "c", `, "append": true, "metadata": {"y": 2}`)),
			`"status": {"state": "TASK_STATE_WORKING"}, "metadata": {"x": 1, "y": 2}, "artifacts": [{"artifactId": "A", "name": "N", "description": "D",
				"metadata": {"p": 1, "q": 2}, "parts": [{"text": "a"}, {"text": "b"}, {"text": "c"}]}]`,
		},
	} {
		got := core.Check([]byte(c.run), none).Tasks[0].Snapshot
		if !reflect.DeepEqual(decoded(t, got), decoded(t, `{"id": "T-1", "contextId": "C-1", `+c.want+`}`)) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func exportOf(t *testing.T, timeline *core.Timeline, at int, format string) (string, []string) {
	t.Helper()
	exported, err := timeline.ExportWithNotes(at, format)
	if err != nil {
		t.Fatal(err)
	}
	return exported.Text, exported.Notes
}
