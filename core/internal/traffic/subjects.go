package traffic

import (
	"slices"
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

// Pass is what a rule on an exchange works with: its own reporter, and what is known of the capture.
type Pass struct {
	rule.Reporter
	*capture
}

// capture is what the exchanges of one paste share.
type capture struct {
	walker *check.Walker
	// version is the one that the user demands, or NoVersion.
	version  model.Version
	cards    cards
	webhooks webhooks
	orphans  []orphan
	// firstOutdated is the first document from before 1.0, or nil.
	firstOutdated *outdated
	// reported holds the rules that report only once in a capture, and have.
	reported []*rule.Rule
}

type outdated struct {
	rule.Place
	printed bool
}

// firstTime reports whether the rule has not yet been noted in a list of those that have reported.
func (p Pass) firstTime(reported *[]*rule.Rule) bool {
	if slices.Contains(*reported, p.Rule) {
		return false
	}
	*reported = append(*reported, p.Rule)
	return true
}

// stage is a moment in the reading of an exchange.
type stage byte

const (
	atDocument stage = iota
	atRequest
	atResult
	atFirstResult
	atError
	atRequestHead
	atEnd
	atSequel
	atFinish
	stages
)

type subject struct {
	stage stage
	// needs is what must be so, and operations, if there are any, is what must be called.
	needs      rule.Facts
	operations []*model.Method
	// One of these is set.
	document func(Pass, *Exchange, *Document)
	exchange func(Pass, *Exchange)
	sequel   func(p Pass, e, next *Exchange)
}

func (*subject) SubjectName() string { return "exchange" }

// when limits a subject to where all of some facts hold.
//
//go:noinline
func when(needs rule.Facts, s *subject) *subject {
	if s.document == nil && needs >= enveloped {
		panic("traffic: a rule on a whole exchange cannot demand a fact of a document")
	}
	s.needs |= needs
	return s
}

// A document that is part of no exchange comes with an empty one.

// onDocument is the subject of every document that could be parsed.
func onDocument(run func(Pass, *Exchange, *Document)) *subject {
	return &subject{stage: atDocument, document: run}
}

// onRequest is the subject of every document that a client sends.
func onRequest(run func(Pass, *Exchange, *Document)) *subject {
	return &subject{stage: atRequest, document: run}
}

// onResult is the subject of every answer or event that is no error.
func onResult(run func(Pass, *Exchange, *Document)) *subject {
	return &subject{stage: atResult, document: run}
}

// onAnswerTo is the subject of the first result of some operations, where the paste shows the request.
//
//go:noinline
func onAnswerTo(operations []*model.Method, run func(Pass, *Exchange, *Document)) *subject {
	return &subject{stage: atFirstResult, operations: operations, document: run}
}

func operations(methods ...*model.Method) []*model.Method { return methods }

// onError is the subject of every error response.
func onError(run func(Pass, *Exchange, *Document)) *subject {
	return &subject{stage: atError, document: run}
}

// onRequestHead is the subject of an HTTP request's line and headers. They are judged when the
// exchange has ended, since the bodies say what they ought to be.
//
//go:noinline
func onRequestHead(run func(Pass, *Exchange)) *subject {
	return &subject{stage: atRequestHead, exchange: run}
}

// onEnd is the subject of every exchange as a whole.
//
//go:noinline
func onEnd(run func(Pass, *Exchange)) *subject {
	return &subject{stage: atEnd, exchange: run}
}

// onResponseHead is the subject of the status and headers with which an agent answered.
func onResponseHead(run func(Pass, *Exchange)) *subject {
	return when(responded, onEnd(run))
}

// onSequel is the subject of an HTTP exchange with the one after it, which is nil for the last.
func onSequel(run func(p Pass, e, next *Exchange)) *subject {
	return &subject{stage: atSequel, sequel: run}
}

// onFinish is the subject of the capture as a whole.
func onFinish(run func(Pass)) *subject {
	return &subject{stage: atFinish, exchange: func(p Pass, _ *Exchange) { run(p) }}
}

var rules = sync.OnceValue(func() *[stages][]rule.Bound[*subject] {
	var table [stages][]rule.Bound[*subject]
	for _, bound := range rule.Having[*subject]() {
		table[bound.Subject.stage] = append(table[bound.Subject.stage], bound)
	}
	return &table
})

func (r *reader) judgeDocument(at stage, e *Exchange, known rule.Facts) {
	bounds := r.rules[at]
	for i := range bounds {
		s, declared := bounds[i].Subject, bounds[i].Rule
		if known.Include(s.needs) && declared.HoldsFor(r.pass.Version) && (s.operations == nil || e.Calls(s.operations...)) {
			s.document(Pass{r.pass.For(declared), &r.capture}, e, &r.doc)
		}
	}
}

func (r *reader) judgeExchange(at stage, e, next *Exchange) {
	bounds, known := r.rules[at], r.factsOfExchange(e)
	for i := range bounds {
		s, declared := bounds[i].Subject, bounds[i].Rule
		switch {
		case !known.Include(s.needs) || at != atFinish && !declared.HoldsFor(r.pass.Version):
		case at == atSequel:
			s.sequel(Pass{r.pass.For(declared), &r.capture}, e, next)
		default:
			s.exchange(Pass{r.pass.For(declared), &r.capture}, e)
		}
	}
}
