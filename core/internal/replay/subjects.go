package replay

import (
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
	run   func(Pass)
}

func (subject) SubjectName() string { return "run" }

// at is the subject of a stage.
func at(stage stage, run func(Pass)) rule.Subject { return subject{stage, run} }

var rules = sync.OnceValue(func() *[stages][]rule.Bound[subject] {
	var table [stages][]rule.Bound[subject]
	for _, bound := range rule.Having[subject]() {
		table[bound.Subject.stage] = append(table[bound.Subject.stage], bound)
	}
	return &table
})

// judge runs the rules of a stage on the step in hand, up to one that refuses it.
func (r *Run) judge(stage stage) {
	for _, bound := range rules()[stage] {
		if e := r.now.event; e != nil && e.Refused {
			return
		}
		if bound.Rule.HoldsFor(r.Pass.Version) {
			bound.Subject.run(Pass{r.Pass.For(bound.Rule), r, &r.now})
		}
	}
}
