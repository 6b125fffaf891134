// Package core knows the A2A protocol: it checks pastes, mends them and replays their tasks.
//
// It does no I/O, so the same code runs natively and in wasm. Its functions may be called
// concurrently. A result may refer to the text that it came from, which must then stay unchanged.
package core

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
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
	As string
	// Protocol is 1.0 or 0.3.
	Protocol string
	// Profile is spec, refund, or the text of a profile file.
	Profile string
	// Card and Task are texts to check against, unless they are nil.
	Card, Task []byte
	Lang       Lang
	// Strict makes warnings fail a report too.
	Strict bool
}

// Validate reports an option with a value that it cannot have.
func (o Options) Validate() error {
	switch {
	case o.Lang != "" && o.Lang != English && o.Lang != Chinese:
		return fmt.Errorf("the language is en or zh, not %q", o.Lang)
	case o.Protocol != "" && o.Protocol != string(model.V1) && o.Protocol != string(model.V03):
		return fmt.Errorf("the protocol is 1.0 or 0.3, not %q", o.Protocol)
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

// AppendError appends the JSON that stands for a call which could not be made.
func AppendError(out []byte, err error) []byte {
	return appendObject(out, func(w *jsonout.Writer) { w.Name("error").String(err.Error()) })
}
