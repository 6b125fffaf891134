package core

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
)

// Translation is the documents of a paste as JSON.
type Translation struct {
	// Text holds one indented value for each document, in order.
	Text      string `json:"text"`
	Documents int    `json:"documents"`
	// Incomplete is set if the paste leaves values out, or has a document that cannot be read.
	Incomplete bool `json:"incomplete"`
}

// AsJSON returns the JSON that a printout stands for, without the text around it.
func AsJSON(paste []byte, options Options) Translation {
	t := translator{pass: &rule.Pass{}}
	split.Read(string(paste), split.Options{Typed: options.As != ""}, t.pass, &t)
	t.Text = t.values.String()
	return t.Translation
}

type translator struct {
	Translation
	pass   *rule.Pass
	values strings.Builder
}

func (*translator) Head(*split.Head) {}

func (t *translator) Piece(piece *split.Piece) {
	t.Incomplete = t.Incomplete || len(t.pass.Elided) > 0 || !piece.Value.Exists()
	if piece.Value.Exists() {
		t.Documents++
		t.values.WriteString(jsonout.Indent(piece.Value.Raw()) + "\n")
	}
}
