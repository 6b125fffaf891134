package core

import "github.com/a2aplayground/a2a-playground/core/internal/replay"

// LinkedIndex returns the event that a position names in a link without allRows. Such a position
// counts only tasks, messages, updates, errors and the calls of known operations that have a body.
func (t *Timeline) LinkedIndex(position int) int {
	index, counted := 0, 0
	for i, e := range t.events {
		isCall := e.Kind == replay.Request && e.Method != "" && e.Text != ""
		isOther := e.Kind == replay.Request || e.Kind == replay.Answer || e.Kind == replay.Unreadable
		if (isCall || !isOther) && counted <= position {
			index = i
			counted++
		}
	}
	return index
}
