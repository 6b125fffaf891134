package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// The JSON that a host passes in and gets back where no richer type is needed.

// ReadStrings reads a JSON array of strings.
func ReadStrings(json string) []string {
	var items []string
	for item := range tree.Read(json).Items() {
		items = append(items, item.Str())
	}
	return items
}

// ReadActions reads a JSON array of actions.
func ReadActions(json string) []Action {
	var actions []Action
	for v := range tree.Read(json).Items() {
		actions = append(actions, Action{
			Type: v.Get("type").Str(), State: v.Get("state").Str(), Text: v.Get("text").Str(), Message: v.Get("message").Str(),
			ArtifactID: v.Get("artifactId").Str(), Append: v.Get("append").IsTrue(), LastChunk: v.Get("lastChunk").IsTrue(),
		})
	}
	return actions
}

// AppendStrings appends an object of strings, given as names and values in turn.
func AppendStrings(out []byte, namesAndValues ...string) []byte {
	return appendObject(out, func(w *jsonout.Writer) {
		for i := 0; i+1 < len(namesAndValues); i += 2 {
			w.Name(namesAndValues[i]).String(namesAndValues[i+1])
		}
	})
}
