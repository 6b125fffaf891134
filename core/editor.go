package core

import (
	"unicode/utf16"

	"github.com/a2aplayground/a2a-playground/core/internal/assist"
	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// What an editor asks, as JSON. The types are in web/src/engine/authoring.ts.

// Caret is a place in a text that may be half typed.
type Caret struct {
	Text []byte
	// At counts UTF-16 units.
	At int
	// Hint is the type to assume where the text does not yet show one.
	Hint string
	// Of the options, As, Protocol and Lang count.
	Options Options
}

func (c Caret) query() assist.Query {
	q := assist.Query{
		Text: text.View(c.Text), At: len(c.Text), As: c.Options.as(), Hint: Options{As: c.Hint}.as(),
		Version: model.Version(c.Options.Protocol), Lang: c.Options.Lang,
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

// AppendCompletions appends what can be typed at the caret, with the span that it replaces.
func (c Caret) AppendCompletions(out []byte) []byte {
	span, items := assist.Complete(c.query())
	return appendObject(out, func(w *jsonout.Writer) {
		c.writeSpan(w, span)
		jsonout.Objects(w.Name("items"), items, func(item *assist.Completion) {
			kind := "value"
			if item.Member {
				kind = "member"
			}
			w.Name("label").String(item.Label)
			w.Name("insert").String(item.Insert)
			w.Name("cursor").Int((&text.Locator{Text: item.Insert}).At(item.Cursor).Offset)
			w.Name("kind").String(kind)
			w.Name("detail").String(item.Detail)
			w.Name("help").String(item.Help)
			w.Name("required").Bool(item.Required)
		})
	})
}

// AppendHover appends the help for the name or value at the caret, or null.
func (c Caret) AppendHover(out []byte) []byte {
	help := assist.Hover(c.query())
	if help == nil {
		return append(out, "null"...)
	}
	return appendObject(out, func(w *jsonout.Writer) {
		c.writeSpan(w, help.Span)
		w.Name("title").String(help.Title)
		w.Name("detail").String(help.Detail)
		w.Name("help").String(help.Text)
		w.Name("spec").String(help.Spec)
	})
}

func (c Caret) writeSpan(w *jsonout.Writer, span text.Span) {
	positions := text.Locator{Text: text.View(c.Text)}
	w.Name("from").Int(positions.At(span.From).Offset)
	w.Name("to").Int(positions.At(span.To).Offset)
}

// AppendFormatting appends the edits that indent the JSON in a paste, changing only white space.
func AppendFormatting(out, paste []byte) []byte {
	found, places := assist.Format(text.View(paste)), locator{text: text.View(paste)}
	edits := make([]Edit, len(found))
	for i, edit := range found {
		edits[i].Text = edit.Text
		places.wantSpan(edit.Span, &edits[i].From, &edits[i].To)
	}
	places.resolve()
	return appendObject(out, func(w *jsonout.Writer) { writeEdits(w.Name("edits"), edits) })
}
