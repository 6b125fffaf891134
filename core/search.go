package core

import (
	"slices"
	"strings"
	"sync"

	"github.com/a2aplayground/a2a-playground/core/internal/layout"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// searchIndex holds what a search reads of each event, in lower case. The first search makes it, so
// that the next key costs much less.
type searchIndex struct {
	once  sync.Once
	texts []string
}

// mentions reports whether an event has all of some words, which are in lower case.
func (t *Timeline) mentions(index int, words []string) bool {
	if len(words) == 0 {
		return true
	}
	t.search.once.Do(func() {
		t.search.texts = make([]string, len(t.events))
		for i, e := range t.events {
			t.search.texts[i] = searchedText(e, t.findings[i])
		}
	})
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(t.search.texts[index], word) })
}

func searchedText(e *replay.Event, findings []*Finding) string {
	texts := []string{e.Label, layout.Unescaped(e.Text)}
	if e.Task != nil {
		texts = append(texts, e.Task.ID)
	}
	for _, finding := range findings {
		texts = append(texts, finding.Rule, finding.Message)
	}
	// An exchange is found by its request, and not by each event of its stream.
	if e.Exchange != nil && (e.FromClient || e.Pushed) {
		texts = slices.Concat(texts, headLines(e.Exchange.Request), headLines(e.Exchange.Response))
	}
	return strings.ToLower(strings.Join(texts, "\n"))
}

func headLines(head *split.Head) []string {
	if head == nil {
		return nil
	}
	lines := []string{head.Target}
	for _, header := range head.Headers {
		lines = append(lines, header.Name+": "+header.Value)
	}
	return lines
}
