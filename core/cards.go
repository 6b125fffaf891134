package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/preview"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// AppendPreview appends the first card of a paste as a client sees it, or null if there is none.
func AppendPreview(out, paste []byte, lang Lang) []byte {
	w := &jsonout.Writer{Out: out}
	eachCard(paste, func(v tree.Value, version model.Version) {
		if len(w.Out) == len(out) {
			preview.Read(v, version, lang).Write(w)
		}
	})
	if len(w.Out) == len(out) {
		w.Null()
	}
	return w.Out
}

// eachCard visits the cards of a paste in any form.
func eachCard(paste []byte, visit func(tree.Value, model.Version)) {
	if len(paste) > MaxInput {
		return
	}
	// A client reads the outermost object, so a signed card that is hidden in it must not pass for it.
	whole := tree.Read(text.View(paste))
	if t, _ := identify.Type(whole); t == model.AgentCard || whole.Get("signatures").Exists() {
		visit(whole, identify.Version(whole, model.AgentCard))
		return
	}
	check.Paste(text.View(paste), &rule.Pass{}, check.Config{Visit: func(doc *identify.Document) {
		if t := doc.PayloadType; t != nil && t.Message != nil && t.Message.Name == model.AgentCard.Name && doc.Payload.Kind() == tree.Object {
			visit(doc.Payload, doc.Version)
		}
	}})
}
