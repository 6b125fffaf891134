package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/preview"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// CardPreview is a card as a client sees it.
type CardPreview = preview.CardPreview

// Preview returns the first card of a paste as a client sees it, or nil if there is none.
func Preview(paste []byte, lang Lang) *CardPreview {
	var first *CardPreview
	// The preview keeps slices of the text, so it gets a copy.
	eachCard(append([]byte(nil), paste...), func(v tree.Value, version model.Version) {
		if first == nil {
			first = preview.Read(v, version, lang).Preview()
		}
	})
	return first
}
