package core

import (
	"unicode/utf16"

	"github.com/a2aplayground/a2a-playground/core/internal/assist"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Caret is a place in a text that may be half typed.
type Caret struct {
	Text []byte `json:"text"`
	// At counts UTF-16 units.
	At int `json:"at"`
	// Of the options, As, Protocol and Lang count.
	Options
}

func (c Caret) query() assist.Query {
	q := assist.Query{
		Text: string(c.Text), At: len(c.Text), As: c.as(), Hint: Options{As: c.Hint}.as(),
		Version: model.Named(c.Protocol), Lang: c.Lang,
	}
	units := 0
	for at, r := range q.Text {
		if units >= c.At {
			q.At = at
			break
		}
		units += utf16.RuneLen(r)
	}
	return q
}

// Completions are what can be typed at a caret, with the span that each replaces.
type Completions struct {
	Span
	Items []Completion `json:"items"`
}

// Completion is a member or a value that can be typed.
type Completion struct {
	Label  string `json:"label"`
	Insert string `json:"insert"`
	// Cursor is where the caret goes within Insert.
	Cursor int    `json:"cursor"`
	Kind   string `json:"kind" ts:"'member' | 'value'"`
	// Detail is the member's type.
	Detail   string `json:"detail"`
	Help     string `json:"help"`
	Required bool   `json:"required"`
}

// Hover is the help for a name or a value.
type Hover struct {
	Span
	// Title is such as AgentCard.skills, and Detail is its type.
	Title  string `json:"title"`
	Detail string `json:"detail"`
	Help   string `json:"help"`
	Spec   string `json:"spec"`
}

// Complete returns what can be typed at the caret.
func (c Caret) Complete() Completions {
	span, items := assist.Complete(c.query())
	completions := Completions{Span: c.inUnits(span)}
	for _, item := range items {
		kind := "value"
		if item.Member {
			kind = "member"
		}
		cursor := (&text.Locator{Text: item.Insert}).At(item.Cursor).Offset
		completions.Items = append(completions.Items, Completion{item.Label, item.Insert, cursor, kind, item.Detail, item.Help, item.Required})
	}
	return completions
}

// Hover returns the help for the name or value at the caret, or nil.
func (c Caret) Hover() *Hover {
	help := assist.Hover(c.query())
	if help == nil {
		return nil
	}
	return &Hover{c.inUnits(help.Span), help.Title, help.Detail, help.Text, help.Spec}
}

func (c Caret) inUnits(span text.Span) Span {
	positions := text.Locator{Text: text.View(c.Text)}
	return Span{positions.At(span.From).Offset, positions.At(span.To).Offset}
}

// Format returns the edits that indent the JSON in a paste, changing only white space.
func Format(paste []byte) []Edit {
	content := string(paste)
	found, places := assist.Format(content), locator{text: content}
	edits := make([]Edit, len(found))
	for i, edit := range found {
		edits[i].Text = edit.Text
		places.wantSpan(edit.Span, &edits[i].From, &edits[i].To)
	}
	places.resolve()
	return edits
}
