package probe

import (
	"cmp"
	"errors"
	"slices"

	"github.com/a2aplayground/a2a-playground/core"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// An agent that leaves so many calls in a row without any answer is not called again.
const mostSilences = 2

var (
	sayInterrupted    = say.T("the probe was interrupted", "探测被中断")
	saySilent         = say.T("the agent has stopped answering", "智能体已不再应答")
	sayBarred         = say.T("the agent turned the call away, for its credentials or its rate; --header gives credentials", "智能体因凭据或频率限制拒绝了调用；可用 --header 提供凭据")
	sayNotExpressible = say.T("this version and binding have no such call", "此版本和绑定没有这种调用")
)

// session is the probe of one interface.
type session struct {
	Options
	run                *Run
	network            Network
	agent              core.Agent
	demandsCredentials bool
	to                 core.Interface
	current            *attempt
	// halted says why no further check is made, if that is so.
	halted   say.Text
	silences int

	// tasks holds those that the probe's messages made. No other is ever named in a call.
	tasks []*task
	// first is the answer to the first message, and streamed is the task of the first stream.
	first    answer
	streamed *task
}

// task is what the agent last said of one.
type task struct {
	id, context string
	state       lifecycle.State
	history     int
}

func (s *session) attempt() {
	if s.network.Interrupted() {
		s.halted = sayInterrupted
	}
	s.skip(s.halted)
	for _, need := range s.current.needs {
		s.skip(need(s))
	}
	if s.current.skipped != (say.Text{}) {
		return
	}
	s.current.run(s)
	if s.network.Interrupted() {
		s.current.skipped = sayInterrupted
	}
}

// skip notes why the check in hand proves nothing. The first reason stays, and an empty one is none.
func (s *session) skip(reason say.Text) { s.current.skipped = cmp.Or(s.current.skipped, reason) }

// request is a call in the shape of 1.0, with what it must get.
type request struct {
	method *model.Method
	params string
	// due is the error that the request is made to get, or nil.
	due *model.Failure
	// odd marks a request that is irregular on purpose, though no error is due.
	odd, anonymous, withoutExtensions bool
	mayRefuse                         bool
	lists, omits                      []string
	// spoil changes the request once it is written for the interface.
	spoil func(*core.Request)
	// follow gets each event of a stream, and ends the call by returning false.
	follow func(answer) bool
}

func (r request) sends() bool {
	return r.method == model.SendMessage || r.method == model.SendStreamingMessage
}

func (r request) isFaulty() bool { return r.due != nil || r.anonymous }

// call makes a request for the check in hand.
func (s *session) call(r request) answer {
	written, err := s.write(r)
	if errors.Is(err, core.ErrNotExpressible) {
		s.skip(sayNotExpressible)
		return answer{}
	}
	if err != nil {
		s.skip(say.Or(err.Error()))
		return answer{}
	}
	follow := r.follow
	if follow == nil {
		follow = untilInterrupted
	}
	reply := s.network.Do(Call{Request: written, Anonymous: r.anonymous, OnEvent: func(data []byte) bool { return follow(readAnswer(data)) }})
	if reply.Entry < 0 {
		s.skip(sayNotExpressible)
		return answer{}
	}
	s.current.entries = append(s.current.entries, reply.Entry)
	got, known := readReply(reply), len(s.tasks)
	s.count(r)
	s.noteTask(r, &got)
	s.noteAccess(r, reply, got)
	if r.isFaulty() && len(s.tasks) > known {
		s.discard(got.task)
	}
	return got
}

// discard ends the task that a faulty message has made, so that its faults do not show in other checks.
func (s *session) discard(t *task) {
	if unfinished(t) {
		s.cancel(t)
	}
	s.tasks = slices.DeleteFunc(s.tasks, func(other *task) bool { return other == t })
}

// untilInterrupted leaves a stream whose task waits for the client, since the agent may keep that open.
func untilInterrupted(event answer) bool { return !event.state.Interrupted() }

func (s *session) write(r request) (core.Request, error) {
	call := core.Call{Operation: r.method.Name, Params: []byte(r.params)}
	if !r.withoutExtensions {
		call.Extensions = s.agent.RequiredExtensions
	}
	written, err := s.network.NewRequest(s.to, call)
	if err != nil {
		return written, err
	}
	written.Deliberate = r.due != nil || r.odd
	written.Trial = &core.Trial{Check: s.current.id, MayRefuse: r.mayRefuse, Lists: r.lists, Omits: r.omits}
	if r.due != nil {
		written.Trial.Due = r.due.Name
	}
	if r.spoil != nil {
		r.spoil(&written)
	}
	return written, nil
}

func (s *session) count(r request) {
	switch {
	case !r.sends():
	case r.isFaulty():
		s.run.faulty++
	default:
		s.run.messages++
	}
}

// noteTask keeps up with the probe's own tasks. Only a message can make one.
func (s *session) noteTask(r request, got *answer) {
	got.task = s.find(func(t *task) bool { return t.id == got.taskID })
	if got.task == nil && got.taskID != "" && r.sends() && got.state > lifecycle.Unspecified {
		got.task = &task{id: got.taskID, context: got.context}
		s.tasks = append(s.tasks, got.task)
	}
	if t := got.task; t != nil && got.state > lifecycle.Unspecified {
		t.history = max(t.history, got.history)
		// A stream that ends late may tell of a state that the task has left.
		if unfinished(t) {
			t.state = got.state
		}
	}
}

// noteAccess notices an agent that does not let the probe in, which says nothing about a check.
func (s *session) noteAccess(r request, reply Reply, got answer) {
	s.silences++
	if reply.Status != 0 {
		s.silences = 0
	}
	if s.silences == mostSilences {
		s.halted = saySilent
	}
	if r.anonymous || !traffic.Barred(reply.Status, got.errorCode) {
		return
	}
	s.skip(sayBarred)
	if r.sends() && r.due == nil {
		s.halted = sayBarred
	}
}

// find returns the latest of the probe's tasks that fits, or nil.
func (s *session) find(fits func(*task) bool) *task {
	for _, t := range slices.Backward(s.tasks) {
		if fits(t) {
			return t
		}
	}
	return nil
}

func anyTask(*task) bool      { return true }
func unfinished(t *task) bool { return !t.state.Terminal() }
func finished(t *task) bool   { return t.state.Terminal() }
func asking(t *task) bool     { return t.state == lifecycle.InputRequired }
func hasHistory(t *task) bool { return t.history > 0 }

// A task that is canceled already may be canceled again.
func pastCanceling(t *task) bool { return t.state.Terminal() && t.state != lifecycle.Canceled }

// member is one member of a request's JSON.
type member struct{ name, json string }

func quoted(name, value string) member { return member{name, jsonout.Quote(value)} }

// object leaves out a member whose value is the empty string.
func object(members ...member) string {
	return jsonout.Build(func(w *jsonout.Writer) {
		for _, m := range members {
			if m.json != `""` {
				w.Name(m.name).Raw(m.json)
			}
		}
	})
}

// messageMembers returns those of a new message that is in order.
func (s *session) messageMembers() []member {
	return []member{quoted("messageId", s.NewID()), quoted("role", "ROLE_USER"), {"parts", "[" + object(quoted("text", s.Message)) + "]"}}
}

// message returns the member of a request that holds a new message, with further members in it.
func (s *session) message(more ...member) member {
	return member{"message", object(append(s.messageMembers(), more...)...)}
}

func (s *session) isOutdated() bool { return model.Numbered(s.to.Version).Precedes(model.V1) }
