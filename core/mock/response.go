package mock

import (
	"iter"

	"github.com/a2aplayground/a2a-playground/core"
	dialect "github.com/a2aplayground/a2a-playground/core/internal/call"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

const (
	get, post = "GET", "POST"

	statusOK, statusUnauthorized, statusNotFound = 200, 401, 404

	plainJSON, a2aJSON, eventStream = "application/json", "application/a2a+json", "text/event-stream"
)

func answerWith(status int, contentType string, body []byte) Answer {
	return Answer{Response: core.Response{Status: status, Headers: []core.Header{{Name: "Content-Type", Value: contentType}}}, Body: body}
}

// enveloped puts a result or an error into a JSON-RPC response.
func (c *call) enveloped(name, json string) []byte {
	return []byte(`{"jsonrpc":"2.0","id":` + c.id + `,"` + name + `":` + json + `}`)
}

func (c *call) result(json string) Answer {
	// An event is one line, and a client's message may have had several.
	json = jsonout.Compact(json)
	if c.isRPC {
		return answerWith(statusOK, plainJSON, c.enveloped("result", json))
	}
	return answerWith(statusOK, a2aJSON, []byte(json))
}

func (c *call) taskResult(task string) Answer {
	if c.Method.Version.Precedes(model.V1) {
		task = c.spoken(`{"task":` + task + `}`)
	}
	return c.result(task)
}

// spoken returns an event in the call's version.
func (c *call) spoken(event string) string {
	spoken := dialect.EventIn(event, c.Method.Version)
	written := tree.Read(spoken)
	// A stream of the mock's also ends where its task waits for the client.
	if !written.Get("final").Exists() || !stateOf(tree.Read(event).First().Get("status")).Interrupted() {
		return spoken
	}
	return jsonout.Build(func(w *jsonout.Writer) {
		copyExcept(w, written, "final")
		w.Name("final").Bool(true)
	})
}

func (c *call) events(opening string, updates iter.Seq[string]) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		send := func(event string) bool { return yield(c.result(c.spoken(event)).Body) }
		if send(opening) {
			updates(send)
		}
	}
}

func (c *call) stream(events iter.Seq[[]byte]) Answer {
	answer := answerWith(statusOK, eventStream, nil)
	answer.Headers, answer.Events = append(answer.Headers, core.Header{Name: "Cache-Control", Value: "no-cache"}), events
	return answer
}

func (c *call) refuseValue(name string) Answer {
	return c.refuse(&refusal{model.InvalidParams, say.T("%s cannot be %s.", "%s 不能是 %s。").With(name, say.Quote(c.given(name)))})
}

func (c *call) refuse(r *refusal) Answer {
	status := r.Statuses[0]
	failure := jsonout.Build(func(w *jsonout.Writer) {
		details := "data"
		if c.isRPC {
			w.Name("code").Int(r.Code)
		} else {
			details = "details"
			w.Name("code").Int(status)
			w.Name("status").String(statusName(r.Failure))
		}
		w.Name("message").String(r.why.In(c.lang))
		if r.Reason != "" {
			w.Name(details).Raw(`[{"@type":"type.googleapis.com/google.rpc.ErrorInfo","reason":"` + r.Reason + `","domain":"a2a-protocol.org"}]`)
		}
	})
	answer := answerWith(status, a2aJSON, []byte(`{"error":`+failure+`}`))
	if c.isRPC {
		answer = answerWith(statusOK, plainJSON, c.enveloped("error", failure))
	}
	if r.Failure == unauthenticated {
		answer.Status, answer.Headers = status, append(answer.Headers, core.Header{Name: "WWW-Authenticate", Value: "Bearer"})
	}
	return answer
}

// statusName is gRPC's, which an HTTP+JSON error repeats.
func statusName(failure *model.Failure) string {
	switch {
	case failure == unauthenticated:
		return "UNAUTHENTICATED"
	case failure == model.InternalError:
		return "INTERNAL"
	case failure.Statuses[0] == statusNotFound:
		return "NOT_FOUND"
	case failure.OwnedByA2A():
		return "FAILED_PRECONDITION"
	}
	return "INVALID_ARGUMENT"
}
