package rule

import (
	"strings"
)

// Valid documents, for rules to write their examples as small changes.
const (
	ValidCard = `{
  "name": "Refund helper",
  "description": "Explains the refund rules for an order.",
  "version": "1.0.0",
  "supportedInterfaces": [
    {"url": "https://refund.example/a2a", "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}
  ],
  "capabilities": {"streaming": true},
  "defaultInputModes": ["text/plain"],
  "defaultOutputModes": ["text/plain"],
  "skills": [
    {"id": "rules", "name": "Rules", "description": "Finds the rule.", "tags": ["refund"]}
  ]
}`
	ValidMessage = `{"messageId": "M-1", "role": "ROLE_USER", "parts": [{"text": "Hello"}]}`
	ValidReply   = `{"messageId": "M-2", "contextId": "C-1", "role": "ROLE_AGENT", "parts": [{"text": "Hi"}]}`
	ValidTask    = `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_WORKING"}}`
	ValidRequest = `{"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": ` + ValidMessage + `}}`
	OldMessage   = `{"kind": "message", "messageId": "M-1", "role": "user", "parts": [{"kind": "text", "text": "Hello"}]}`
)

// Show is the example of a text as it stands.
//
//go:noinline
func Show(s string) *Example { return &Example{Text: s} }

// Vary is the example of a text with its first old changed to now.
//
//go:noinline
func Vary(s, old, now string) *Example { return Show(strings.Replace(s, old, now, 1)) }

// CardWith is the example of the valid card with further members.
//
//go:noinline
func CardWith(members string) *Example {
	return Vary(ValidCard, `"capabilities"`, members+",\n  \"capabilities\"")
}

// Events is the example of a stream with this data.
//
//go:noinline
func Events(data ...string) *Example {
	return Show("data: " + strings.Join(data, "\n\ndata: ") + "\n\n")
}

// Opened is the event that opens the valid task.
const Opened = `{"task": ` + ValidTask + `}`

// FinishedTask is the valid task when it is done, and Finished is the answer that holds it.
const (
	FinishedTask = `{"id": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_COMPLETED"}}`
	Finished     = `{"task": ` + FinishedTask + `}`
)

// Status is an event that moves the valid task to a state, given without its prefix.
//
//go:noinline
func Status(state string) string {
	return `{"statusUpdate": {"taskId": "T-1", "contextId": "C-1", "status": {"state": "TASK_STATE_` + state + `"}}}`
}

// Result is the JSON-RPC response with id 1 that holds a result.
//
//go:noinline
func Result(result string) string { return `{"jsonrpc": "2.0", "id": 1, "result": ` + result + `}` }

// Call is the JSON-RPC request with id 1 for a method.
//
//go:noinline
func Call(method, params string) string {
	return `{"jsonrpc": "2.0", "id": 1, "method": "` + method + `", "params": ` + params + `}`
}

// Failure is the JSON-RPC response with id 1 that holds an error.
//
//go:noinline
func Failure(code string) string {
	return `{"jsonrpc": "2.0", "id": 1, "error": {"code": ` + code + `, "message": "Refused"}}`
}

// Lines is the example of a log with one document on each line.
//
//go:noinline
func Lines(documents ...string) *Example { return Show(strings.Join(documents, "\n")) }

// Against returns an example with a card added.
//
//go:noinline
func (e *Example) Against(card string) *Example {
	checked := *e
	checked.Card = card
	return &checked
}

// Under returns an example with a profile added.
//
//go:noinline
func (e *Example) Under(profile string) *Example {
	checked := *e
	checked.Profile = profile
	return &checked
}
