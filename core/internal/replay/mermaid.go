package replay

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
)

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
