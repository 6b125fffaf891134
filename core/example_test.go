package core_test

import (
	"fmt"

	"github.com/a2aplayground/a2a-playground/core"
)

func ExampleCheck() {
	report := core.Check([]byte(`{"messageId": "M-1", "role": "USER", "parts": [{"text": "Hi"}]}`), core.Options{})
	fmt.Println(report.Verdict)
	for _, f := range report.Findings {
		fmt.Printf("%d:%d %s: %s\n", f.Line, f.Column, f.Rule, f.Message)
	}
	// Output:
	// Not valid: 1 error.
	// 1:30 unknown-value: "USER" is not allowed for "role". Write "ROLE_USER".
}

func ExampleFix() {
	fixed := core.Fix([]byte(`{'message_id': 'M-1', 'role': 1, 'parts': [{'text': 'Hi'}]}`), core.Options{})
	fmt.Printf("%s\n", fixed.Text)
	// Output: {"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "Hi"}]}
}

func ExampleStep() {
	task := []byte(`{"id": "T-1", "status": {"state": "TASK_STATE_SUBMITTED"}}`)
	result := core.Step(task, []string{"TASK_STATE_COMPLETED"}, core.Options{Profile: "refund"})
	fmt.Println(result.Refusal.By+":", result.Refusal.Message)
	// Output: profile: The profile "refund" does not allow SUBMITTED → COMPLETED. From there it allows only WORKING or REJECTED.
}

func ExampleTimeline_Branch() {
	timeline := core.Replay([]byte(`{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING"}}`), core.Options{})
	branch, _ := timeline.Branch(0, []core.Action{{Type: "step", State: "TASK_STATE_FAILED"}})
	stream, _ := branch.Export(1, "sse")
	fmt.Print(stream)
	// Output:
	// data: {"task":{"id":"T-1","contextId":"C-1","status":{"state":"TASK_STATE_WORKING"}}}
	//
	// data: {"statusUpdate":{"taskId":"T-1","contextId":"C-1","status":{"state":"TASK_STATE_FAILED"}}}
}
