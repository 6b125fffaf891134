package core

import (
	"slices"
	"strings"
)

// Filter chooses some of a timeline's events. Its zero value takes all.
type Filter struct {
	// Follow is the key of a task or a context, or "".
	Follow string `json:"follow"`
	// Search holds words that must all occur in an event, in capitals or not.
	Search string `json:"search"`
	// ProblemsOnly leaves out the events without a finding.
	ProblemsOnly bool `json:"problemsOnly"`
}

// Selection is the events that a filter leaves, each as a row of a list.
type Selection struct {
	// Follow is the filter's, or "" if the timeline has no such task or context.
	Follow string `json:"follow"`
	// Events holds each row's event index.
	Events []int `json:"events"`
	// Marks holds the rows that have findings, in order.
	Marks []RowMark `json:"marks"`
}

// RowMark is a row with the severity of its worst finding.
type RowMark struct {
	Row      int    `json:"row"`
	Severity string `json:"severity" ts:"Severity"`
}

// Select applies a filter.
func (t *Timeline) Select(filter Filter) Selection {
	var selection Selection
	followed := t.threads.byKey[filter.Follow]
	if followed != nil {
		selection.Follow = followed.Key
	}
	words := strings.Fields(strings.ToLower(filter.Search))
	for i, e := range t.events {
		findings := t.findings[i]
		if followed != nil && !followed.includes(e) || filter.ProblemsOnly && len(findings) == 0 || !t.mentions(i, words) {
			continue
		}
		if len(findings) > 0 {
			selection.Marks = append(selection.Marks, RowMark{len(selection.Events), findings[0].Severity})
		}
		selection.Events = append(selection.Events, i)
	}
	return selection
}

// EventPlace is the event that an offset of the text belongs to.
type EventPlace struct {
	Offset int `json:"offset"`
	Event  int `json:"event"`
	// Task is the short id of the event's task, or "".
	Task string `json:"task"`
}

// EventsAt finds for each offset the event with a finding that starts there, or else the event that
// is written there. It leaves out the offsets that have neither.
func (t *Timeline) EventsAt(offsets []int) []EventPlace {
	offsets = slices.Compact(slices.Sorted(slices.Values(offsets)))
	eventAt := map[int]int{}
	for i, span := range t.spans {
		from, _ := slices.BinarySearch(offsets, span.From)
		to, _ := slices.BinarySearch(offsets, span.To)
		for _, offset := range offsets[from:to] {
			eventAt[offset] = i
		}
	}
	// Backwards, so that the first of several events with a finding in one place is the one that stays.
	for i := range slices.Backward(t.spans) {
		for _, finding := range t.findings[i] {
			eventAt[finding.From] = i
		}
	}
	var places []EventPlace
	for _, offset := range offsets {
		event, found := eventAt[offset]
		if found {
			places = append(places, EventPlace{offset, event, t.threads.shortID(t.events[event].Task)})
		}
	}
	return places
}
