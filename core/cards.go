package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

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
