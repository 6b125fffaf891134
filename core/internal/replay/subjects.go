package replay

import (
	"slices"
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// Pass is what a rule on a run works with: its own reporter, and the event in hand.
type Pass struct {
	rule.Reporter
	*Run
	*step
}

// step is an event with what surrounds it. Each stage says which of these it sets.
type step struct {
	event *Event
	doc   *traffic.Document
	from  *source
	task  *Progress
}

// refuse keeps the event from changing its task, unless the rule is turned off.
func (p Pass) refuse() { p.event.Refused = p.event.Refused || p.IsOn() }

// stage is a moment in the replay of an event.
type stage byte

const (
	// onArrival has a task, message or update. Its task is nil if it is not known yet.
	onArrival stage = iota
	// onChange has one that is no copy, before its task takes it.
	onChange
	// onAcceptance has one that no rule has refused, before its task takes it.
	onAcceptance
	// onFailure has an error response, and the task of its exchange if there is one.
	onFailure
	// onSourceEnd has only the exchange that has ended.
	onSourceEnd
	// onRunEnd has nothing but the run.
	onRunEnd
	stages
)

type subject struct {
	stage stage
	// kinds are the events that it is limited to; nil stands for all.
	kinds []Kind
	run   func(Pass)
}

func (subject) SubjectName() string { return "run" }

// at is the subject of a stage.
func at(stage stage, run func(Pass)) rule.Subject { return subject{stage: stage, run: run} }

// onChunk is the subject of an artifact update that no rule has refused.
func onChunk(run func(Pass)) rule.Subject { return subject{onAcceptance, []Kind{Artifact}, run} }

// onState is the subject of a task or a status update at a stage.
func onState(stage stage, run func(Pass)) rule.Subject {
	return subject{stage, []Kind{Snapshot, Status}, run}
}

// rules is indexed by stage and by the kind of event.
var rules = sync.OnceValue(func() *[stages][kinds][]rule.Bound[subject] {
	var table [stages][kinds][]rule.Bound[subject]
	for _, bound := range rule.Having[subject]() {
		byKind := &table[bound.Subject.stage]
		for kind := range kinds {
			if bound.Subject.kinds == nil || slices.Contains(bound.Subject.kinds, kind) {
				byKind[kind] = append(byKind[kind], bound)
			}
		}
	}
	return &table
})

// judge runs the rules of a stage on the step in hand, up to one that refuses it.
func (r *Run) judge(stage stage) {
	e, kind := r.now.event, Unreadable
	if e != nil {
		kind = e.Kind
	}
	bounds := rules()[stage][kind]
	for i := range bounds {
		if e != nil && e.Refused {
			return
		}
		if bound := &bounds[i]; bound.Rule.HoldsFor(r.Pass.Version) {
			bound.Subject.run(Pass{r.Pass.For(bound.Rule), r, &r.now})
		}
	}
}
