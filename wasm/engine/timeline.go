package engine

import (
	"errors"

	"github.com/a2aplayground/a2a-playground/core"
)

// TimelineInfo is a replayed paste, which the engine holds until close. A restarted engine forgets it.
type TimelineInfo struct {
	Handle int `json:"handle"`
	core.Outline
}

// Branch is the result of acting by hand.
type Branch struct {
	// Timeline holds the events up to the branch point, then those of the accepted actions.
	Timeline TimelineInfo `json:"timeline"`
	// Starts holds the index of the first event that each accepted action wrote.
	Starts []int `json:"starts"`
	// Refusal says why the first refused action was refused; later ones are not tried.
	Refusal *core.Refusal `json:"refusal"`
}

type held struct {
	Handle int `json:"handle"`
}

func (h held) handle() int { return h.Handle }

type eventRange struct {
	held
	core.Span
}

type moment struct {
	held
	At int `json:"at"`
}

type acting struct {
	moment
	Actions []core.Action `json:"actions"`
}

// following is a moment in the task or context of a key.
type following struct {
	moment
	Follow string `json:"follow,omitempty"`
}

type selecting struct {
	held
	core.Filter
}

type eventIndices struct {
	held
	Indices []int `json:"indices"`
}

type textOffsets struct {
	held
	Offsets []int `json:"offsets"`
}

type exporting struct {
	following
	Format string `json:"format" ts:"ExportFormat"`
}

var (
	timelines  = map[int]*core.Timeline{}
	lastHandle int
)

func hold(timeline *core.Timeline) TimelineInfo {
	lastHandle++
	timelines[lastHandle] = timeline
	return TimelineInfo{lastHandle, timeline.Outline()}
}

func defineOnTimeline[Args interface{ handle() int }, Result any](name string, run func(*core.Timeline, Args) (Result, error)) {
	define(name, func(a Args) (result Result, err error) {
		timeline := timelines[a.handle()]
		if timeline == nil {
			return result, errors.New("the timeline is closed")
		}
		return run(timeline, a)
	})
}

func init() {
	define("replay", func(a paste) (TimelineInfo, error) { return hold(core.Replay(a.Text, a.Options)), nil })
	define("close", func(a held) (struct{}, error) {
		delete(timelines, a.Handle)
		return struct{}{}, nil
	})
	defineOnTimeline("events", func(t *core.Timeline, a eventRange) ([]core.TimelineEvent, error) {
		return t.Events(a.From, a.To), nil
	})
	defineOnTimeline("select", func(t *core.Timeline, a selecting) (core.Selection, error) { return t.Select(a.Filter), nil })
	defineOnTimeline("rows", func(t *core.Timeline, a eventIndices) ([]core.TimelineEvent, error) { return t.Rows(a.Indices), nil })
	defineOnTimeline("eventsAt", func(t *core.Timeline, a textOffsets) ([]core.EventPlace, error) { return t.EventsAt(a.Offsets), nil })
	defineOnTimeline("seek", func(t *core.Timeline, a following) (core.Frame, error) { return t.Follow(a.Follow).Frame(a.At) })
	defineOnTimeline("document", func(t *core.Timeline, a moment) (core.DocumentView, error) { return t.Document(a.At) })
	defineOnTimeline("linkedIndex", func(t *core.Timeline, a moment) (int, error) { return t.LinkedIndex(a.At), nil })
	defineOnTimeline("body", func(t *core.Timeline, a moment) (plainText, error) { return plainText{t.Body(a.At)}, nil })
	defineOnTimeline("snapshot", func(t *core.Timeline, a moment) (plainText, error) { return plainText{t.Snapshot(a.At)}, nil })
	defineOnTimeline("branch", func(t *core.Timeline, a acting) (Branch, error) {
		branch, refusal := t.Branch(a.At, a.Actions)
		return Branch{hold(branch), branch.ActionStarts(), refusal}, nil
	})
	defineOnTimeline("export", func(t *core.Timeline, a exporting) (core.Exported, error) {
		return t.Follow(a.Follow).ExportWithNotes(a.At, a.Format)
	})
}
