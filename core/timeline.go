package core

import (
	"errors"
	"maps"
	"slices"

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
	// spans are the places of the events that are in the text.
	spans []Span
	// findings are by event index, the worst first.
	findings map[int][]*Finding
	threads  *threads
	clock    replay.Clock
	search   *searchIndex
	// followed limits conversations and exports, or is nil.
	followed *thread
	// actionStarts holds, for a branch, the first event of each action.
	actionStarts []int
}

// Action is one thing done to a task by hand.
type Action = replay.Action

// A timeline marks more events than a report lists findings.
const mostMarks = 50_000

var errNoEvents = errors.New("the timeline has no events")

// Replay turns a paste into a timeline.
func Replay(paste []byte, options Options) *Timeline {
	j := prepare(options)
	list := rule.NewList(mostMarks, len(paste))
	in, _, run := j.judge(string(paste), reading{collector: list, timeline: true})
	t := &Timeline{
		lang: options.Lang, profile: j.config.Profile, events: run.Events, spans: make([]Span, len(run.Events)),
		findings: map[int][]*Finding{}, threads: threadsOf(run.Events), clock: replay.ClockOf(run.Events), search: &searchIndex{},
	}
	places := locator{text: in.text, wanted: make([]wanted, 0, 2*len(t.events))}
	for i, e := range t.events {
		places.wantSpan(e.Span, &t.spans[i].From, &t.spans[i].To)
	}
	t.attach(list.Findings, func(found *rule.Finding) *Finding {
		finding := &Finding{}
		finding.fill(found, in, &places)
		return finding
	})
	places.resolve()
	return t
}

// attach gives each finding to its event, in the form that publish makes of it.
func (t *Timeline) attach(findings []*rule.Finding, publish func(*rule.Finding) *Finding) {
	if len(findings) == 0 {
		return
	}
	text.SortFunc(findings, func(a, b *rule.Finding) int { return int(a.Severity) - int(b.Severity) })
	byRow := map[int][]*Finding{}
	for _, found := range findings {
		byRow[found.Row] = append(byRow[found.Row], publish(found))
	}
	for i, e := range t.events {
		if own := byRow[int(e.Row)]; own != nil {
			t.findings[i] = own
		}
	}
}

// Follow returns the same timeline with its conversations and exports limited to the Thread of a key.
// An unknown key limits nothing.
func (t *Timeline) Follow(key string) *Timeline {
	limited := *t
	limited.followed = t.threads.byKey[key]
	return &limited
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
	next := &Timeline{lang: t.lang, profile: t.profile, spans: t.spans[:min(len(events), len(t.spans))], clock: t.clock, search: &searchIndex{}}
	var refusal *Refusal
	for _, action := range actions {
		start := len(branch.Events)
		refused := branch.Act(action)
		if refused != nil {
			refusal = refusalOf(&refused.Refusal, refused.Detail, t.lang)
			refusal.Response = refused.Response
			break
		}
		next.actionStarts = append(next.actionStarts, start)
	}
	next.events, next.threads, next.findings = branch.Events, threadsOf(branch.Events), maps.Clone(t.findings)
	next.threads.keepNames(t.threads)
	maps.DeleteFunc(next.findings, func(index int, _ []*Finding) bool { return index >= len(events) })
	// An event made by hand is in no text that a fix could change.
	next.attach(list.Findings, func(found *rule.Finding) *Finding { return new(unplaced(found, "")) })
	return next, refusal
}

// ActionStarts returns, for a branch, the index of the first event that each accepted action wrote.
func (t *Timeline) ActionStarts() []int { return slices.Clone(t.actionStarts) }
