package core

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
)

const mostThreads, longestThreadWords = 1000, 40

// Outline is a timeline in brief.
type Outline struct {
	Length int `json:"length"`
	// HoldsTraffic is false if there is nothing to replay, as in a lone card, message or request.
	HoldsTraffic bool `json:"holdsTraffic"`
	// Timed is set if any event has a time.
	Timed bool `json:"timed"`
	// Tasks and Contexts each hold at most the first 1,000.
	Tasks    []Thread `json:"tasks"`
	Contexts []Thread `json:"contexts"`
}

// Outline returns the timeline's length, tasks and contexts.
func (t *Timeline) Outline() Outline {
	return Outline{
		Length:       len(t.events),
		HoldsTraffic: len(t.events) > 1 || len(t.threads.tasks) > 0 || slices.ContainsFunc(t.events, isAnswer),
		Timed:        t.clock.Runs(),
		Tasks:        t.summarise(t.threads.tasks),
		Contexts:     t.summarise(t.threads.contexts),
	}
}

func isAnswer(e *replay.Event) bool {
	return !e.FromClient || e.Exchange != nil && e.Exchange.Response != nil
}

func (t *Timeline) summarise(list []*thread) []Thread {
	var listed []Thread
	for _, th := range list[:min(len(list), mostThreads)] {
		facts := []string{th.state.Short(), say.ClipTo(t.events[th.First].FirstWords(), longestThreadWords)}
		shown := th.Thread
		shown.Summary = strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
		listed = append(listed, shown)
	}
	return listed
}
