//go:build js && wasm

package main

import (
	"bytes"
	"errors"

	"github.com/a2aplayground/a2a-playground/core"
)

// coreOperations are those of web/src/engine/api.ts.
var coreOperations = map[string]operation{
	"check": func(out []byte, r request) ([]byte, error) {
		return core.Check(r.bytes("text"), r.options()).AppendLooseJSON(out), nil
	},
	"checkBrief": func(out []byte, r request) ([]byte, error) {
		return core.CheckBrief(r.bytes("text"), r.options()).AppendBriefJSON(out), nil
	},
	"checkProfile": func(out []byte, r request) ([]byte, error) {
		return core.CheckProfile(r.bytes("text"), r.lang()).AppendBriefJSON(out), nil
	},
	"profileText": func(out []byte, r request) ([]byte, error) {
		return core.AppendStrings(out, "text", core.ProfileText(r.string("name"))), nil
	},
	"decode": func(out []byte, r request) ([]byte, error) {
		text := r.bytes("bytes")
		if len(text) <= core.MaxInput {
			text, _ = core.Decode(text)
		}
		problem := core.Unreadable(text, r.lang())
		if problem != "" {
			text = nil
		}
		return core.AppendStrings(out, "text", string(text), "problem", problem), nil
	},
	"fix": func(out []byte, r request) ([]byte, error) {
		if r.flag("upgrade") {
			return core.Upgrade(r.bytes("text"), r.options()).AppendJSON(out), nil
		}
		return core.Fix(r.bytes("text"), r.options()).AppendJSON(out), nil
	},
	"step": func(out []byte, r request) ([]byte, error) {
		return core.Step(r.bytes("task"), core.ReadStrings(r.string("states")), r.options()).AppendJSON(out), nil
	},
	"machine": func(out []byte, r request) ([]byte, error) { return core.AppendMachine(out, r.options()), nil },
	"rules":   func(out []byte, r request) ([]byte, error) { return core.AppendRules(out, r.lang()), nil },

	"replay": func(out []byte, r request) ([]byte, error) {
		options := r.options()
		options.Task = bytes.Clone(options.Task)
		timeline := core.Replay(bytes.Clone(r.bytes("text")), options)
		return timeline.AppendInfo(out, hold(timeline)), nil
	},
	"events": onTimeline(func(out []byte, r request, t *core.Timeline) ([]byte, error) {
		return t.AppendEvents(out, r.int("from"), r.int("to")), nil
	}),
	"seek": onTimeline(func(out []byte, r request, t *core.Timeline) ([]byte, error) {
		return t.AppendFrame(out, r.int("at")), nil
	}),
	"snapshot": onTimeline(func(out []byte, r request, t *core.Timeline) ([]byte, error) {
		return core.AppendStrings(out, "text", t.Snapshot(r.int("at"))), nil
	}),
	"branch": onTimeline(func(out []byte, r request, t *core.Timeline) ([]byte, error) {
		branch, refusal := t.Branch(r.int("at"), core.ReadActions(r.string("actions")))
		return branch.AppendBranch(out, hold(branch), refusal), nil
	}),
	"export": onTimeline(func(out []byte, r request, t *core.Timeline) ([]byte, error) {
		text, err := t.Export(r.int("at"), r.string("format"))
		return core.AppendStrings(out, "text", text), err
	}),
	"close": func(out []byte, r request) ([]byte, error) {
		delete(timelines, r.int("handle"))
		return append(out, "null"...), nil
	},
}

var (
	timelines  = map[int]*core.Timeline{}
	lastHandle int
	errClosed  = errors.New("the timeline is closed")
)

func hold(timeline *core.Timeline) int {
	lastHandle++
	timelines[lastHandle] = timeline
	return lastHandle
}

func onTimeline(run func([]byte, request, *core.Timeline) ([]byte, error)) operation {
	return func(out []byte, r request) ([]byte, error) {
		if timeline := timelines[r.int("handle")]; timeline != nil {
			return run(out, r, timeline)
		}
		return nil, errClosed
	}
}
