package replay

import (
	"maps"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/call"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var wrappers = map[Kind]string{Snapshot: "task", Message: "message", Status: "statusUpdate", Artifact: "artifactUpdate"}

// Snapshots in the middle of an export are each as large as the task, so there are only so many.
const mostSnapshots = 50

// exporter writes the run of one task.
type exporter struct {
	task     *Task
	profile  *lifecycle.Profile
	asStream bool
	// dropsErrors leaves out the values that have one. hasErrors is set once a replay has found one.
	dropsErrors, hasErrors bool
	// lines holds the events so far, in the canonical version.
	lines     []string
	state     lifecycle.State
	snapshots int
	notes     []say.Text
}

// Wire writes a task's accepted events as a stream or as JSON Lines, in the version that the profile
// demands. The text passes the check and replays to the same task; the notes say where it could not.
func Wire(task *Task, events []*Event, profile *lifecycle.Profile, asStream bool) (string, []say.Text) {
	if task == nil {
		return "", nil
	}
	// Most runs have no error, and checking each event by itself is slow.
	x := exporter{task: task, profile: profile, asStream: asStream, state: lifecycle.Unreadable}
	x.write(events)
	if x.hasErrors {
		x = exporter{task: task, profile: profile, asStream: asStream, state: lifecycle.Unreadable, dropsErrors: true}
		x.write(events)
	}
	return x.text(), x.notes
}

func (x *exporter) write(events []*Event) {
	retracted := map[*Event]bool{}
	for _, e := range events {
		retracted[e.retracts] = true
	}
	for i, e := range events {
		if e.changes(x.task) && e.Kind != Failure && !retracted[e] {
			x.add(e, events[:i+1])
		}
	}
	// What the events alone do not bring about, a final snapshot does.
	want := x.snapshot(events)
	if !x.replaysTo(want) {
		x.lines = append(x.lines, want)
		if !x.replaysTo(want) {
			x.note(say.T("This format cannot hold all of the task; the export replays to a slightly different one.", "此格式无法完整表达该任务，导出内容回放后会得到略有不同的任务。"))
		}
	}
}

func (x *exporter) note(note say.Text) {
	if !slices.Contains(x.notes, note) {
		x.notes = append(x.notes, note)
	}
}

func (x *exporter) add(e *Event, upToIt []*Event) {
	opening := x.state == lifecycle.Unreadable
	skips := e.Kind == Status && !opening && e.State != x.state && x.profile.Step(x.state, e.State) != nil
	// A stream holds only the agent's side and opens with the task, and a step that the profile
	// forbids was only allowed as a jump. A snapshot shows each of these.
	if !opening && !skips && !e.keepsHistory && (e.Kind != Message || !x.asStream) {
		x.addEvent(e)
	} else if x.snapshots < mostSnapshots {
		x.snapshots++
		x.lines = append(x.lines, x.snapshot(upToIt))
	} else if skips {
		return
	}
	if e.hasState() {
		x.state = e.State
	} else if opening {
		x.state = assumedState
	}
}

func (x *exporter) addEvent(e *Event) {
	name := wrappers[e.Kind]
	json := upgraded(e.raw, model.StreamResponse.Field(name).Type.Message, e.protocol)
	if line := x.withoutErrors(`{"` + name + `":` + jsonout.Compact(json) + "}"); line != "" {
		x.lines = append(x.lines, line)
	}
}

// snapshot returns the event that holds the task after some events.
func (x *exporter) snapshot(events []*Event) string {
	held, path := Fold(x.task, events), Path(x.task, events)
	if len(path) == 0 {
		path = []lifecycle.State{assumedState}
		held.status = bareStatus(assumedState)
		x.note(say.T("The run has no state of its own, so the export gives the task as WORKING.", "此次运行没有任何状态，因此导出时把任务记为 WORKING。"))
	}
	if line := x.withoutErrors(`{"task":` + jsonout.Compact(held.JSON()) + "}"); line != "" {
		return line
	}
	bare := Held{task: x.task, status: bareStatus(path[len(path)-1]), protocol: model.Canonical.Protocol()}
	return `{"task":` + bare.JSON() + "}"
}

func bareStatus(state lifecycle.State) string { return `{"state":"` + state.Name() + `"}` }

// withoutErrors leaves out each value that has an error, and then each that cannot do without it.
// It returns "" if nothing is left.
func (x *exporter) withoutErrors(json string) string {
	if !x.dropsErrors {
		return json
	}
	const mostRounds = 12
	for range mostRounds {
		list := rule.NewList(len(json), 0)
		traffic.Read(json, &rule.Pass{Collector: list, ErrorsOnly: true}, traffic.Config{Version: model.Canonical, As: model.StreamResponse})
		if list.Findings == nil {
			return json
		}
		x.note(say.T("Values with errors were left out, since no client could read them. Fix the errors first to keep them.",
			"含有错误的值已被略去，因为任何客户端都读不了它们。如需保留，请先修复这些错误。"))
		faulty := map[int]bool{}
		for _, finding := range list.Findings {
			faulty[finding.Span.From] = true
		}
		if faulty[0] {
			break
		}
		var w jsonout.Writer
		writeWithout(&w, tree.Read(json), faulty)
		json = string(w.Out)
	}
	return ""
}

// writeWithout copies a value, but for the members and items that begin at some offsets.
func writeWithout(w *jsonout.Writer, v tree.Value, offsets map[int]bool) {
	switch v.Kind() {
	case tree.Object:
		w.Object(func() {
			for name, member := range v.Members() {
				if !offsets[member.Key().Span().From] && !offsets[member.Span().From] {
					writeWithout(w.Key(name), member, offsets)
				}
			}
		})
	case tree.Array:
		w.Array(func() {
			for item := range v.Items() {
				if !offsets[item.Span().From] {
					writeWithout(w, item, offsets)
				}
			}
		})
	default:
		w.Raw(v.Raw())
	}
}

func (x *exporter) text() string {
	var out strings.Builder
	for _, line := range x.lines {
		line = call.EventIn(line, x.profile.Protocol)
		if x.asStream {
			out.WriteString("data: " + line + "\n\n")
		} else {
			out.WriteString(line + "\n")
		}
	}
	return out.String()
}

// replaysTo reports whether the lines so far give the task that an event holds.
func (x *exporter) replaysTo(want string) bool {
	run := &Run{Pass: &rule.Pass{Severities: x.profile.Severities}, Profile: x.profile}
	traffic.Read(x.text(), run.Pass, traffic.Config{Profile: x.profile, Visit: run.Visit, End: run.End})
	x.hasErrors = x.hasErrors || run.Pass.Counts[rule.Error] > 0
	if len(run.Tasks) != 1 {
		return false
	}
	return equalJSON(tree.Read(Fold(run.Tasks[0].Task, run.Tasks[0].Events).JSON()), tree.Read(want).First())
}

// equalJSON ignores the order of members, and those that are empty.
func equalJSON(a, b tree.Value) bool {
	if a.Kind() != b.Kind() {
		return false
	}
	switch a.Kind() {
	case tree.Object:
		return maps.EqualFunc(filledMembers(a), filledMembers(b), equalJSON)
	case tree.Array:
		return slices.EqualFunc(slices.Collect(a.Items()), slices.Collect(b.Items()), equalJSON)
	case tree.String:
		return a.Str() == b.Str()
	default:
		return a.Raw() == b.Raw()
	}
}

func filledMembers(object tree.Value) map[string]tree.Value {
	filled := maps.Collect(object.Members())
	maps.DeleteFunc(filled, func(_ string, v tree.Value) bool { return v.Kind() >= tree.Array && v.IsEmpty() })
	return filled
}
