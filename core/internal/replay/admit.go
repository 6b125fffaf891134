package replay

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// admits reports whether a task takes an event, and marks one that only repeats what is known.
func (r *Run) admits(p *Progress, e *Event, doc *identify.Document) bool {
	v := doc.Content
	if context := v.Find("contextId"); context.Str() != "" && p.ContextID != "" && context.Str() != p.ContextID {
		if finding := check.Mismatch(r.Pass, context, p.ContextID); p.contextAt.To > 0 {
			finding.See(p.contextAt, say.T("The task's context", "任务的上下文"))
		}
		return false
	}
	if e.echo = r.repeats(p, e, doc); e.echo {
		return true
	}
	var refusal *lifecycle.Refusal
	place := v.Find("status").Find("state")
	switch {
	case p.State.Terminal() && (e.Kind != Snapshot || e.State != p.State):
		if refusal = lifecycle.Finished(p.State); !e.hasState() {
			place = doc.TaskID()
		}
	case !e.hasState() || e.State == p.State || p.State <= lifecycle.Unspecified || e.State == lifecycle.Unspecified:
	case e.Kind == Snapshot || p.vague || doc.Stream > 0 && r.stream.events == 1:
		refusal = r.Profile.Skip(p.State, e.State)
	default:
		refusal = r.Profile.Step(p.State, e.State)
	}
	if refusal == nil {
		return true
	}
	if finding := r.Pass.For(refusal.Rule).At(place, refusal.Detail); p.stateAt != nil {
		finding.See(p.stateAt.Span, say.T("The task became %s here", "任务在这里变为 %s").With(p.State.Short()))
	}
	return false
}

// repeats knows the ways in which a correct agent shows the same thing twice.
func (r *Run) repeats(p *Progress, e *Event, doc *identify.Document) bool {
	// An opening snapshot, which may be large and alone, is later compared instead of hashed.
	if len(p.Events) == 0 && e.Kind == Snapshot {
		return false
	}
	stamp := instant(doc.Content.Find("status").Find("timestamp"))
	// A poll or a second subscription ran beside the stream that is listed before it.
	if doc.Stream > 0 && r.stream.overlaps {
		return true
	}
	if e.Kind == Snapshot && doc.Method != nil && (doc.Method.Now == model.GetTask || doc.Method.Now == model.SubscribeToTask) &&
		!stamp.IsZero() && stamp.Before(p.stamp) {
		r.stream.overlaps = doc.Stream > 0
		return true
	}
	if doc.Stream > 0 || e.FromClient {
		return false
	}
	// A push notification may be delivered again, and beside the response that told the same.
	if e.Kind == Snapshot && stamp.IsZero() {
		return false
	}
	again := r.delivered[e.raw] || len(p.Events) > 0 && p.Events[0].raw == e.raw
	if r.delivered == nil {
		r.delivered = map[string]bool{}
	}
	r.delivered[e.raw] = true
	switch {
	case e.Kind == Snapshot:
		return again && doc.Type != model.RPCResponse
	case e.Kind == Status && p.State.Terminal() && e.State == p.State:
		return again || p.stateAt == nil || p.stateAt.Kind == Snapshot || !r.delivered[p.stateAt.raw]
	case e.Kind == Status:
		// Without a time, the same words may be a new step.
		return again && !stamp.IsZero()
	}
	return again && (p.State.Terminal() || e.Kind == Artifact && doc.Content.Find("lastChunk").IsTrue())
}
