package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/a2aplayground/a2a-playground/core"
)

const printedUpdate = "status_update {\n  task_id: \"T-1\"\n  context_id: \"C-1\"\n  status {\n    state: TASK_STATE_WORKING\n  }\n}\n"

func TestAPrintoutIsShownAsJSON(t *testing.T) {
	got := core.AsJSON([]byte("INFO started\nINFO event: "+printedUpdate+"\nINFO event: "+printedUpdate), core.Options{})
	one := `{
  "statusUpdate": {
    "taskId": "T-1",
    "contextId": "C-1",
    "status": {
      "state": "TASK_STATE_WORKING"
    }
  }
}
`
	if want := (core.Translation{Text: one + one, Documents: 2}); got != want {
		t.Errorf("got %+v", got)
	}
	if !core.AsJSON([]byte("{ messageId: 'm', role: 1, parts: [Array] }"), core.Options{}).Incomplete {
		t.Error("a shortened printout passes for whole")
	}
}

func TestFixLeavesAPrintoutAlone(t *testing.T) {
	for _, printed := range []string{
		strings.Replace(printedUpdate, "task_id", "taskid", 1),
		"INFO got {'messageId': 'm', 'role': 'role_user', 'parts': [{'text': 'a'}]}",
		"Message(kind='message', message_id='m', metadata=None, parts=[Part(root=TextPart(kind='text', text='a'))], role=<Role.user: 'user'>)",
	} {
		if got := core.Fix([]byte(printed), core.Options{}).Text; string(got) != printed {
			t.Errorf("rewritten to %s", got)
		}
	}
}

func TestAPrintoutIsNoJSONFile(t *testing.T) {
	for name, valid := range map[string]bool{"event.txt": true, "event.json": false} {
		if report := core.Check([]byte(printedUpdate), core.Options{FileName: name}); report.Valid != valid {
			t.Errorf("%s: %s", name, report.Verdict)
		}
	}
}

// FuzzPrintedText runs the readers of printouts, error texts and unread formats in their surroundings.
func FuzzPrintedText(f *testing.F) {
	for _, seed := range []string{
		"INFO event: " + printedUpdate + "DEBUG saved: (" + printedUpdate + ", None)",
		"(Task(id='t', kind='task', metadata=None), TaskStatusUpdateEvent(kind='status-update', metadata=None, task_id='t'))",
		"send(json={'message': {'messageId': new_id(), 'parts': [...]}})\n  File \"a.py\", line 1\n    x",
		"2 validation errors for A2ARequest\nSendMessageRequest.method\n  Input should be 'a' [type=literal_error, input_value='tasks/send', input_type=str]",
		`{"error": "HTTP Error 404: no\nmore"}`, "skills:\n- id: a\n", "got {ID:t ContextID:c}",
		`{"messageId": "` + strings.Repeat("m", 65) + "\n" + `m"}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, paste string) {
		report := core.Check([]byte(paste), core.Options{})
		isAstray := func(finding core.Finding) bool {
			return finding.Document >= len(report.Documents) || strings.Contains(finding.Message, "%!")
		}
		if len(report.Documents) == 0 || !strings.Contains(paste, "%") && slices.ContainsFunc(report.Findings, isAstray) {
			t.Fatalf("%+v", report)
		}
	})
}
