package replay

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
)

var wrappers = map[Kind]string{Snapshot: "task", Message: "message", Status: "statusUpdate", Artifact: "artifactUpdate"}

// Wire writes a task's accepted events in 1.0, as a stream or as JSON Lines. It always passes the
// check: where an event would not, the task's bare state stands in for it.
func Wire(task *Task, events []*Event, profile *lifecycle.Profile, asStream bool) string {
	var out strings.Builder
	write := func(json string) {
		if asStream {
			out.WriteString("data: " + json + "\n\n")
		} else {
			out.WriteString(json + "\n")
		}
	}
	state := lifecycle.Unreadable
	for i, e := range events {
		if !e.changes(task) {
			continue
		}
		json := e.wire()
		if e.Kind == Artifact && state == lifecycle.Unreadable {
			state = assumedState
			write(stateOnly(task, `{"state":"`+state.Name()+`"}`))
		}
		// A stream holds the agent's side only. It shows a new turn by a snapshot with the message.
		if asStream && (e.FromClient || e.Kind == Message) {
			if json = ""; e.Kind == Message && e.Wire != "" {
				json = `{"task":` + jsonout.Compact(Fold(task, events[:i+1]).JSON()) + "}"
			}
		}
		if e.Kind == Status && e.State != state && (state == lifecycle.Unreadable || profile.Step(state, e.State) != nil) {
			json = stateOnly(task, jsonout.Compact(upgraded(e.body, model.OldTaskStatus)))
		}
		if passes(json) {
			write(json)
		} else if e.hasState() {
			write(stateOnly(task, `{"state":"`+e.State.Name()+`"}`))
		}
		if e.hasState() {
			state = e.State
		}
	}
	return out.String()
}

func (e *Event) wire() string {
	if e.Wire != "" || e.raw == "" {
		return e.Wire
	}
	json := e.raw
	if e.old {
		json = upgraded(json, model.StreamResponse.Field(wrappers[e.Kind]).Type.Message.In(model.V03))
	}
	return `{"` + wrappers[e.Kind] + `":` + jsonout.Compact(json) + "}"
}

func stateOnly(task *Task, status string) string {
	held := Held{task: task, status: status, keep: -1}
	return `{"task":` + held.JSON() + "}"
}

func passes(json string) bool {
	var pass rule.Pass
	check.Paste(json, &pass, check.Config{Version: model.V1})
	return pass.Counts[rule.Error] == 0
}

// StateDiagram writes a profile's edges and a task's path in Mermaid.
func StateDiagram(profile *lifecycle.Profile, path []lifecycle.State) string {
	var out strings.Builder
	out.WriteString("stateDiagram-v2\n")
	const mostSteps = 6
	steps := map[[2]lifecycle.State][]string{}
	for i := 1; i < len(path); i++ {
		if edge := [2]lifecycle.State{path[i-1], path[i]}; len(steps[edge]) < mostSteps {
			steps[edge] = append(steps[edge], strconv.Itoa(i))
		}
	}
	var used lifecycle.Set
	if len(path) > 0 {
		out.WriteString("  [*] --> " + path[0].Short() + "\n")
		used = 1 << path[0]
	}
	states := append([]lifecycle.State{lifecycle.Unspecified}, lifecycle.States...)
	for _, from := range states {
		for _, to := range states {
			taken := steps[[2]lifecycle.State{from, to}]
			if taken == nil && !profile.Edges[from].Has(to) {
				continue
			}
			used |= 1 << to
			out.WriteString(strings.TrimSuffix("  "+from.Short()+" --> "+to.Short()+": "+strings.Join(taken, ", "), ": ") + "\n")
		}
	}
	for _, state := range states {
		if state.Terminal() && used.Has(state) {
			out.WriteString("  " + state.Short() + " --> [*]\n")
		}
	}
	if len(path) > 0 {
		out.WriteString("  classDef current font-weight:bold,stroke-width:3px\n  class " + path[len(path)-1].Short() + " current\n")
	}
	return out.String()
}

// SequenceDiagram writes in Mermaid the events of a task, and those of none. Repeats share a line.
func SequenceDiagram(task *Task, events []*Event) string {
	var out strings.Builder
	out.WriteString("sequenceDiagram\n  participant Client\n  participant Agent\n")
	var line string
	repeats := 0
	flush := func() {
		if repeats > 1 {
			line += " ×" + strconv.Itoa(repeats)
		}
		if repeats > 0 {
			out.WriteString("  " + line + "\n")
		}
	}
	for _, e := range events {
		if e.Task != nil && e.Task != task {
			continue
		}
		if next := arrow(e) + mermaidText(e.Label); next == line {
			repeats++
		} else {
			flush()
			line, repeats = next, 1
		}
	}
	flush()
	return out.String()
}

func arrow(e *Event) string {
	head := ">>"
	if e.Refused || e.Kind == Failure {
		head = "x"
	}
	if e.FromClient {
		return "Client-" + head + "Agent: "
	}
	if e.Kind == Artifact {
		return "Agent--" + head + "Client: Artifact "
	}
	return "Agent--" + head + "Client: "
}

// mermaidText keeps a user's text from being read as Mermaid or as HTML.
func mermaidText(s string) string {
	var out strings.Builder
	for _, r := range s {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" _./", r) {
			out.WriteRune(r)
		} else {
			out.WriteString("#" + strconv.Itoa(int(r)) + ";")
		}
	}
	return out.String()
}
