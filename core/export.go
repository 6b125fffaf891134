package core

import (
	"errors"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

// Exported is a run written in some format.
type Exported struct {
	Text string `json:"text"`
	// Notes say what the format could not hold.
	Notes []string `json:"notes"`
}

// Export is the text of ExportWithNotes.
func (t *Timeline) Export(at int, format string) (string, error) {
	exported, err := t.ExportWithNotes(at, format)
	return exported.Text, err
}

// ExportWithNotes writes the run up to an event: that of what is followed, or else of the event's task.
func (t *Timeline) ExportWithNotes(at int, format string) (Exported, error) {
	events := t.upTo(at)
	task := replay.TaskAt(events)
	switch format {
	case "sse":
		return t.exportStream(task, events), nil
	case "jsonl":
		return t.exportLines(task, events), nil
	case "mermaid-state":
		return Exported{Text: replay.StateDiagram(t.profile, replay.Path(task, events))}, nil
	case "mermaid-sequence":
		return Exported{Text: replay.SequenceDiagram(events, t.inSequence(task))}, nil
	}
	return Exported{}, errors.New("the format is sse, jsonl, mermaid-state or mermaid-sequence")
}

var oneTaskInAStream = say.T("A stream holds one task, so this is the one in view. JSON Lines holds all tasks of the context.",
	"一个事件流只能容纳一个任务，因此这里只有当前任务。JSON Lines 可以容纳该上下文的全部任务。")

func (t *Timeline) exportStream(task *replay.Task, events []*replay.Event) Exported {
	const asStream = true
	text, notes := replay.Wire(task, events, t.profile, asStream)
	if len(t.exportedRuns(task, events)) > 1 {
		notes = append(notes, oneTaskInAStream)
	}
	return Exported{text, t.translate(notes)}
}

func (t *Timeline) exportLines(task *replay.Task, events []*replay.Event) Exported {
	const asStream = false
	var lines []byte
	var notes []say.Text
	for _, run := range t.exportedRuns(task, events) {
		text, own := replay.Wire(run[0].Task, run, t.profile, asStream)
		lines, notes = append(lines, text...), append(notes, own...)
	}
	return Exported{string(lines), t.translate(notes)}
}

// exportedRuns returns the events of each opened task in what is followed, or else those of one task.
func (t *Timeline) exportedRuns(task *replay.Task, events []*replay.Event) [][]*replay.Event {
	includes := t.inSequence(task)
	byTask := map[*replay.Task][]*replay.Event{}
	for _, e := range events {
		if e.Task != nil && includes(e) {
			byTask[e.Task] = append(byTask[e.Task], e)
		}
	}
	var runs [][]*replay.Event
	for _, th := range t.threads.tasks {
		if run := byTask[th.task]; replay.TaskAt(run) != nil {
			runs = append(runs, run)
		}
	}
	return runs
}

// inSequence chooses the events of what is followed, or else those of one task and of none.
func (t *Timeline) inSequence(task *replay.Task) func(*replay.Event) bool {
	if t.followed != nil {
		return t.followed.includes
	}
	return func(e *replay.Event) bool { return e.Task == task || e.Task == nil }
}

// translate returns each note once.
func (t *Timeline) translate(notes []say.Text) []string {
	var translated []string
	for _, note := range notes {
		if words := note.In(t.lang); !slices.Contains(translated, words) {
			translated = append(translated, words)
		}
	}
	return translated
}
