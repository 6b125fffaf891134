// Package lifecycle is the task state machine. It keeps the protocol's one rule, that a terminal
// state is final, apart from the edges that an application's profile lists.
package lifecycle

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// State is a task's state, by its protobuf number.
type State int8

// The states. Unreadable stands for a name that is none of them.
const (
	Unreadable State = iota - 1
	Unspecified
	Submitted
	Working
	Completed
	Failed
	Canceled
	InputRequired
	Rejected
	AuthRequired
	stateCount
)

// States lists the states that a task can be stepped to, in the order that a reader meets them.
var States = []State{Submitted, Working, InputRequired, AuthRequired, Completed, Failed, Canceled, Rejected}

var help = [stateCount]say.Text{
	Unspecified:   say.T("The state is not known.", "状态未知。"),
	Submitted:     say.T("The agent has taken the task but not begun.", "智能体已接收任务，尚未开始。"),
	Working:       say.T("The agent is at work.", "智能体正在处理。"),
	InputRequired: say.T("The agent waits for another message from the client.", "智能体在等待客户端的下一条消息。"),
	AuthRequired:  say.T("The agent waits for authorization.", "智能体在等待授权。"),
	Completed:     say.T("The work is done.", "任务已完成。"),
	Failed:        say.T("The work ended in an error.", "任务因错误而结束。"),
	Canceled:      say.T("The work was called off.", "任务已取消。"),
	Rejected:      say.T("The agent will not do the work.", "智能体拒绝执行此任务。"),
}

// Named returns the state with this 1.0 name.
func Named(name string) State { return State(slices.Index(model.TaskState.Values, name)) }

// Written returns the state that a version spells this way.
func Written(name string, version model.Version) State {
	return State(slices.Index(version.Protocol().States.Values, name))
}

// Name returns the 1.0 name.
func (s State) Name() string {
	if s == Unreadable {
		return ""
	}
	return model.TaskState.Values[s]
}

// In returns the name in a version.
func (s State) In(version model.Version) string {
	return version.Protocol().States.Values[s]
}

// Short returns the name without its prefix.
func (s State) Short() string { return strings.TrimPrefix(s.Name(), "TASK_STATE_") }

// Help says what the state means.
func (s State) Help() say.Text { return help[s] }

// Terminal reports whether the state is final.
func (s State) Terminal() bool {
	return s == Completed || s == Failed || s == Canceled || s == Rejected
}

// Interrupted reports whether the task waits for the client.
func (s State) Interrupted() bool { return s == InputRequired || s == AuthRequired }

// Running reports whether the agent has the task in hand.
func (s State) Running() bool { return s == Submitted || s == Working }

// Stopped reports whether a stream may end in the state.
func (s State) Stopped() bool { return s.Terminal() || s.Interrupted() }

// Kind names the state's group.
func (s State) Kind() string {
	switch {
	case s.Terminal():
		return "terminal"
	case s.Interrupted():
		return "interrupted"
	}
	return "live"
}

// Set is a set of states.
type Set uint16

// Has reports whether the set holds a state.
func (set Set) Has(s State) bool { return s >= 0 && set&(1<<s) != 0 }

// Shorts lists the set's short names.
func (set Set) Shorts() []string {
	var names []string
	for _, s := range States {
		if set.Has(s) {
			names = append(names, s.Short())
		}
	}
	return names
}
