// Package core knows the A2A protocol: it checks pastes, fixes them and replays their tasks.
//
// It does no I/O, so the same code runs natively and in wasm. Its functions may be called
// concurrently, and their results share no memory with the arguments.
package core

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// MaxInput is the size in bytes of the largest text that is judged.
const MaxInput = split.MaxInput

// Lang is the language of messages.
type Lang = say.Lang

// The languages.
const (
	English = say.English
	Chinese = say.Chinese
)

// Options say how to judge a text. The zero value detects everything and applies the protocol alone.
type Options struct {
	// As skips detection: a message name of a2a.proto, such as AgentCard.
	As string `json:"as,omitempty"`
	// Hint is the type to assume for a lone object that does not show one.
	Hint string `json:"hint,omitempty"`
	// Protocol is the version to judge by; it is detected by default.
	Protocol string `json:"protocol,omitempty" ts:"Protocol"`
	// Profile is spec, refund, or the text of a profile file.
	Profile string `json:"profile,omitempty"`
	// Card is the text of a card to check against.
	Card []byte `json:"card,omitempty"`
	// Task is the text of a task, or of a stream, to check against.
	Task []byte `json:"task,omitempty"`
	Lang Lang   `json:"lang,omitempty" ts:"Lang"`
	// Strict makes warnings fail a report too.
	Strict bool `json:"strict,omitempty"`
	// Ignore lists the ids of rules to turn off.
	Ignore []string `json:"ignore,omitempty"`
	// Expect is the state in which every task must end, such as TASK_STATE_COMPLETED.
	Expect string `json:"expect,omitempty"`
	// FileName is the name of the file that the text is from. A .json file may hold nothing but JSON.
	FileName string `json:"fileName,omitempty"`
	// Abridged marks the text as an example that leaves things out on purpose.
	Abridged bool `json:"abridged,omitempty"`
	// Example marks the text as a block of a manual: an elision or a comment in it makes it abridged.
	Example bool `json:"example,omitempty"`
	// Verification is the outcome of verifying the text with a key. Its signatures are then judged by it.
	Verification *Verification `json:"-"`
}

// Protocols lists the versions of A2A that can be judged, the newest first.
func Protocols() []string { return model.Numbers() }

// Validate reports an option with a value that it cannot have. Check and the other functions do so
// too, with an error finding in place of a verdict.
func (o Options) Validate() error {
	for _, id := range o.Ignore {
		switch r := rule.Named(id); {
		case r == nil:
			return fmt.Errorf("there is no rule %s to ignore", say.Quote(id))
		case r.Firm:
			return fmt.Errorf("the rule %s cannot be ignored", id)
		}
	}
	switch {
	case o.Lang != "" && o.Lang != English && o.Lang != Chinese:
		return fmt.Errorf("the language is en or zh, not %q", o.Lang)
	case o.Protocol != "" && model.Named(o.Protocol) == model.NoVersion:
		return fmt.Errorf("the protocol is %s, not %q", say.Or(Protocols()...).En, o.Protocol)
	case o.Expect != "" && o.expected() <= lifecycle.Unspecified:
		return fmt.Errorf("the state to expect is one such as TASK_STATE_COMPLETED, not %s", say.Quote(o.Expect))
	case o.Profile != "" && !IsBuiltInProfile(o.Profile) && !strings.ContainsAny(o.Profile, "{ \n"):
		return fmt.Errorf("the profile is spec, refund or a profile's JSON, not %s", say.Quote(o.Profile))
	case o.As != "" && o.as() == nil:
		var names []string
		for _, m := range model.ProtoMessages() {
			names = append(names, m.Name)
		}
		nearest, _ := model.Nearest(o.As, names)
		if nearest < 0 {
			return fmt.Errorf("%q is no message of a2a.proto, such as AgentCard, Message or Task", o.As)
		}
		return fmt.Errorf("%q is no message of a2a.proto; did you mean %s?", o.As, names[nearest])
	}
	return nil
}

// expected takes a state in any version's spelling, with or without its prefix.
func (o Options) expected() lifecycle.State {
	if o.Expect == "" {
		return lifecycle.Unreadable
	}
	name, likeness := model.TaskState.Meant(o.Expect)
	if likeness != model.Respelt {
		return lifecycle.Unreadable
	}
	return lifecycle.Named(name)
}

func (o Options) as() *model.Message {
	if o.As == "" {
		return nil
	}
	for _, envelope := range []*model.Message{model.RPCRequest, model.RPCResponse, model.HTTPError} {
		if o.As == envelope.Name {
			return envelope
		}
	}
	return model.Lookup(o.As, model.V1)
}

// IsBuiltInProfile reports whether a name is that of a profile which needs no file.
func IsBuiltInProfile(name string) bool { return lifecycle.BuiltIn[name] != "" }

// ProfileText returns the text of a built-in profile, or of spec for any other name.
func ProfileText(name string) string {
	return cmp.Or(lifecycle.BuiltIn[name], lifecycle.BuiltIn["spec"])
}
