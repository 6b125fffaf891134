package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// eachCard visits the cards of a paste in any form, and reports whether all its JSON was sound.
func eachCard(paste []byte, visit func(tree.Value, model.Version)) (sound bool) {
	var pass rule.Pass
	split.Read(text.View(paste), split.Options{}, &pass, cardVisitor(visit))
	return pass.Counts[rule.Error] == 0
}

type cardVisitor func(tree.Value, model.Version)

func (cardVisitor) Head(*split.Head) {}

func (visit cardVisitor) Piece(piece *split.Piece) {
	v, t := piece.Value, piece.Type
	if t == model.RPCResponse {
		v = v.Get("result")
		t, _ = identify.Type(v)
	}
	if t == model.AgentCard && v.Exists() {
		visit(v, identify.Version(v, model.AgentCard))
	}
}
