package replay

import (
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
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
	// artifact and parts are those of a chunk.
	artifact, parts tree.Value
}

func (s *step) readChunk() {
	e, update := s.event, s.doc.Content
	s.artifact = update.Find("artifact")
	s.parts = s.artifact.Find("parts")
	e.id, e.appends, e.last = s.artifact.Find("artifactId").Str(), update.Find("append").IsTrue(), update.Find("lastChunk").IsTrue()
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

// The facts that a rule on a run can demand with when.
const (
	// ofState holds for a task or a status update, and ofChunk for an artifact update.
	ofState rule.Facts = 1 << iota
	ofChunk
	// streamed holds for an event of a stream, whose order the protocol prescribes.
	streamed
	// mixed holds if the event, or the first of its exchange, is a message.
	mixed
	// opening holds for the first answer of an exchange that is a task, a message or an update.
	opening
	// ofKnownTask holds if the event's task has been met, and ofFinishedTask if it is in a terminal state.
	ofKnownTask
	ofFinishedTask
	// ofNamedTask holds in an exchange whose request names a task.
	ofNamedTask
	// withGiven holds if the text is checked against a task.
	withGiven
	// strayed holds unless the event is of the task that its exchange has been about.
	strayed
	// appending and closing hold for a chunk with append, and with lastChunk.
	appending
	closing
)

func (r *Run) facts() rule.Facts {
	e, from, task := r.now.event, r.now.from, r.now.task
	if e == nil {
		return 0
	}
	return ofState.If(e.hasState()) |
		ofChunk.If(e.Kind == Artifact) |
		streamed.If(r.now.inStream()) |
		mixed.If(e.Kind == Message || from.ofMessage) |
		opening.If(from.events == 0 && !from.begun) |
		ofKnownTask.If(task != nil) |
		ofFinishedTask.If(task != nil && task.State.Terminal()) |
		ofNamedTask.If(from.exchange != nil && from.exchange.Asked.TaskID != "") |
		withGiven.If(r.Given != nil) |
		strayed.If(task == nil || task != from.task || task.ID != from.taskID) |
		appending.If(e.appends) |
		closing.If(e.last)
}

func (s *step) inStream() bool { return s.doc.Stream > 0 && s.from.exchange != nil }

type subject struct {
	stage stage
	needs rule.Facts
	run   func(Pass)
}

func (*subject) SubjectName() string { return "run" }

// at is the subject of a stage.
func at(stage stage, run func(Pass)) *subject { return &subject{stage: stage, run: run} }

// when limits a subject to where all of some facts hold.
func when(needs rule.Facts, s *subject) *subject {
	s.needs |= needs
	return s
}

// onChunk is the subject of an artifact update that no rule has refused.
func onChunk(run func(Pass)) *subject { return when(ofChunk, at(onAcceptance, run)) }

// onState is the subject of a task or a status update at a stage.
func onState(stage stage, run func(Pass)) *subject { return when(ofState, at(stage, run)) }

var rules = sync.OnceValue(func() *[stages][]rule.Bound[*subject] {
	var table [stages][]rule.Bound[*subject]
	for _, bound := range rule.Having[*subject]() {
		table[bound.Subject.stage] = append(table[bound.Subject.stage], bound)
	}
	return &table
})

// judge runs the rules of some stages on the step in hand, up to one that refuses it.
func (r *Run) judge(stages ...stage) {
	e, known, table := r.now.event, r.facts(), rules()
	for _, stage := range stages {
		bounds := table[stage]
		for i := range bounds {
			bound := &bounds[i]
			if !known.Include(bound.Subject.needs) || !bound.Rule.HoldsFor(r.Pass.Version) {
				continue
			}
			if e != nil && e.Refused {
				return
			}
			bound.Subject.run(Pass{r.Pass.For(bound.Rule), r, &r.now})
		}
	}
}
