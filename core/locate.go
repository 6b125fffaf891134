package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// locator collects the byte offsets of one text whose positions are wanted, to find all in one pass.
type locator struct {
	text   string
	wanted []wanted
}

// wanted says where a position goes. Line and column may be nil.
type wanted struct {
	at                   int
	offset, line, column *int
}

func (l *locator) wantRange(span text.Span, r *Range) {
	r.ByteFrom, r.ByteTo = span.From, span.To
	l.wanted = append(l.wanted, wanted{span.From, &r.From, &r.Line, &r.Column}, wanted{span.To, &r.To, &r.EndLine, &r.EndColumn})
}

func (l *locator) wantSpan(span text.Span, from, to *int) {
	l.wanted = append(l.wanted, wanted{at: span.From, offset: from}, wanted{at: span.To, offset: to})
}

func (l *locator) resolve() {
	text.SortFunc(l.wanted, func(a, b wanted) int { return a.at - b.at })
	positions := text.Locator{Text: l.text}
	for _, w := range l.wanted {
		position := positions.At(w.at)
		*w.offset = position.Offset
		if w.line != nil {
			*w.line, *w.column = position.Line, position.Column
		}
	}
}
