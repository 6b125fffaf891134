package replay

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
)

// edge is a step from one state to another.
type edge = [2]lifecycle.State

// StateDiagram writes a profile's edges and a task's path in Mermaid.
func StateDiagram(profile *lifecycle.Profile, path []lifecycle.State) string {
	lines := []string{"stateDiagram-v2"}
	var reached lifecycle.Set
	if len(path) > 0 {
		lines = append(lines, "[*] --> "+path[0].Short())
		reached = 1 << path[0]
	}
	steps := numberSteps(path)
	states := append([]lifecycle.State{lifecycle.Unspecified}, lifecycle.States...)
	for _, from := range states {
		for _, to := range states {
			numbers := steps[edge{from, to}]
			if numbers == nil && !profile.Edges[from].Has(to) {
				continue
			}
			reached |= 1 << to
			line := from.Short() + " --> " + to.Short()
			if numbers != nil {
				line += ": " + strings.Join(numbers, ", ")
			}
			lines = append(lines, line)
		}
	}
	for _, state := range states {
		if state.Terminal() && reached.Has(state) {
			lines = append(lines, state.Short()+" --> [*]")
		}
	}
	if len(path) > 0 {
		lines = append(lines, "classDef current font-weight:bold,stroke-width:3px", "class "+path[len(path)-1].Short()+" current")
	}
	return mermaidBlock(lines)
}

// numberSteps returns for each edge of a path the numbers of the first steps that took it.
func numberSteps(path []lifecycle.State) map[edge][]string {
	const mostNumbers = 6
	steps := map[edge][]string{}
	for i := 1; i < len(path); i++ {
		step := edge{path[i-1], path[i]}
		if len(steps[step]) < mostNumbers {
			steps[step] = append(steps[step], strconv.Itoa(i))
		}
	}
	return steps
}

// SequenceDiagram writes the included events in Mermaid. Repeats share a line.
func SequenceDiagram(events []*Event, includes func(*Event) bool) string {
	lines := []string{"sequenceDiagram", "participant Client", "participant Agent"}
	var previous string
	repeats := 0
	for _, e := range events {
		if !includes(e) {
			continue
		}
		line := arrow(e) + mermaidText(e.Label)
		if line == previous {
			repeats++
			lines[len(lines)-1] = line + " ×" + strconv.Itoa(repeats)
		} else {
			lines, previous, repeats = append(lines, line), line, 1
		}
	}
	return mermaidBlock(lines)
}

// mermaidBlock indents all lines but the first.
func mermaidBlock(lines []string) string { return strings.Join(lines, "\n  ") + "\n" }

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
