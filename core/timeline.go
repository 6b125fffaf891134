package core

import (
	"errors"
	"maps"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Timeline is a replayed paste. An event index outside it stands for the nearest one inside.
type Timeline struct {
	lang    Lang
	profile *lifecycle.Profile
	events  []*replay.Event
	// spans are the places of the events that are in the text, in UTF-16 units.
	spans []text.Span
	// findings are by document.
	findings map[int][]*rule.Finding
}

// Action is one thing done to a task by hand.
type Action = replay.Action

// A timeline marks more events than a report lists findings.
const mostMarks = 50_000

// Replay turns a paste into a timeline.
func Replay(paste []byte, options Options) *Timeline {
	j := prepare(options)
	list := rule.NewList(mostMarks, 0)
	in, _, run := j.judge(string(paste), reading{collector: list, timeline: true})
	t := &Timeline{lang: options.Lang, profile: j.config.Profile, events: run.Events, spans: make([]text.Span, len(run.Events))}
	places := locator{text: in.text, wanted: make([]wanted, 0, 2*len(t.events))}
	for i, e := range t.events {
		places.wantSpan(e.Span, &t.spans[i].From, &t.spans[i].To)
	}
	places.resolve()
	t.index(list)
	return t
}

func (t *Timeline) index(list *rule.List) {
	if t.findings == nil {
		t.findings = map[int][]*rule.Finding{}
	}
	for _, f := range list.Findings {
		t.findings[f.Document] = append(t.findings[f.Document], f)
	}
}

// Len is the number of events.
func (t *Timeline) Len() int { return len(t.events) }

func (t *Timeline) upTo(at int) []*replay.Event {
	return t.events[:min(max(at, 0), len(t.events)-1)+1]
}

// Snapshot returns the JSON of the task after an event, or "null" if there is none yet.
func (t *Timeline) Snapshot(at int) string {
	events := t.upTo(at)
	if task := replay.TaskAt(events); task != nil {
		return jsonout.Indent(replay.Fold(task, events).JSON())
	}
	return "null"
}

// Branch returns a new timeline: the events up to one, and then those of the actions. It stops at
// the first action that is refused.
func (t *Timeline) Branch(at int, actions []Action) (*Timeline, *Refusal) {
	list := rule.NewList(mostMarks, 0)
	pass := &rule.Pass{Lang: t.lang, Collector: list, Severities: t.profile.Severities}
	events := t.upTo(at)
	branch := replay.NewBranch(events, t.profile, pass)
	var refusal *Refusal
	for _, action := range actions {
		if refused := branch.Act(action); refused != nil {
			refusal = refusalOf(&refused.Refusal, refused.Detail, t.lang)
			refusal.Response = refused.Response
			break
		}
	}
	next := &Timeline{t.lang, t.profile, branch.Events, t.spans[:min(len(events), len(t.spans))], maps.Clone(t.findings)}
	next.index(list)
	return next, refusal
}

var errFormat = errors.New("the format is sse, jsonl, mermaid-state or mermaid-sequence")

// Export writes the run of the task at an event, up to that event.
func (t *Timeline) Export(at int, format string) (string, error) {
	events := t.upTo(at)
	task := replay.TaskAt(events)
	switch format {
	case "sse", "jsonl":
		return replay.Wire(task, events, t.profile, format == "sse"), nil
	case "mermaid-state":
		return replay.StateDiagram(t.profile, replay.Path(task, events)), nil
	case "mermaid-sequence":
		return replay.SequenceDiagram(task, events), nil
	}
	return "", errFormat
}
