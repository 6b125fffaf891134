package text

import (
	"sort"

	"github.com/a2aplayground/a2a-playground/core/internal/grow"
)

// Source is the paste itself, or text derived from another Source: the inside of a JSON string, a
// shell word, the joined lines of an event, a repaired literal. It maps places and edits back.
type Source struct {
	Text   string
	parent *Source
	base   int
	marks  []mark
	escape Escape
}

// Escape writes text as the parent would have to hold it. Nil means that no edit can be carried back.
type Escape func(string) string

// Verbatim is the Escape of a layer that needs none.
func Verbatim(s string) string { return s }

// mark says that [from, to) of the derived text stands for [parentFrom, parentTo).
type mark struct{ from, to, parentFrom, parentTo int32 }

// Builder derives a Source from left to right.
type Builder struct {
	source Source
	out    []byte
	at     int
	edited bool
}

// Derive starts a Source at an offset of s.
//
//go:noinline
func (s *Source) Derive(from int) *Builder {
	return &Builder{source: Source{parent: s, base: from}, at: from}
}

// Replace keeps the parent's text up to from, and then stands with in for [from, to).
func (b *Builder) Replace(from, to int, with string) {
	kept := b.source.parent.Text[b.at:from]
	b.out = grow.Room(b.out, len(kept)+len(with))
	b.out = append(b.out, kept...)
	start := len(b.out)
	if len(with) == 1 {
		b.out = append(b.out, with[0])
	} else {
		b.out = append(b.out, with...)
	}
	// Text of the same length shifts nothing, and needs no mark.
	if last := len(b.source.marks) - 1; with == "" && last >= 0 && b.source.marks[last].parentTo == int32(from) && b.source.marks[last].from == int32(start) {
		// One deletion goes on from another.
		b.source.marks[last].parentTo = int32(to)
	} else if len(with) != to-from {
		b.source.marks = grow.Append(b.source.marks, mark{int32(start), int32(len(b.out)), int32(from), int32(to)})
	}
	b.at, b.edited = to, true
}

// Reserve makes room for a text of some size with so many replacements, so that none is copied twice.
func (b *Builder) Reserve(size, replacements int) *Builder {
	if replacements > 0 {
		b.out = make([]byte, 0, size)
		b.source.marks = make([]mark, 0, replacements)
	}
	return b
}

// Finish keeps the parent's text up to an offset and returns the Source.
//
//go:noinline
func (b *Builder) Finish(to int, escape Escape) *Source {
	b.source.Text, b.source.escape = b.source.parent.Text[b.at:to], escape
	if b.edited {
		b.source.Text = View(append(b.out, b.source.Text...))
	}
	return &b.source
}

// Window is the Source of a span of s that needs no replacements.
func (s *Source) Window(span Span, escape Escape) Source {
	return Source{Text: s.Text[span.From:span.To], parent: s, base: span.From, escape: escape}
}

// Origin maps a span to the paste.
//
//go:noinline
func (s *Source) Origin(span Span) Span {
	for ; s.parent != nil; s = s.parent {
		span = s.InParent(span)
	}
	return span
}

// OriginEdit maps an edit to the paste, if every layer can take it.
func (s *Source) OriginEdit(edit Edit) (Edit, bool) {
	for ; s.parent != nil; s = s.parent {
		if s.escape == nil {
			return edit, false
		}
		edit = Edit{s.InParent(edit.Span), s.escape(edit.Text)}
	}
	return edit, true
}

// InParent maps a span one layer up. Text that was dropped at either end stays outside it.
func (s *Source) InParent(span Span) Span {
	if len(s.marks) == 0 {
		return Span{s.base + span.From, s.base + span.To}
	}
	to := s.end(int32(span.To))
	if span.From == span.To && span.From > 0 {
		return Span{to, to}
	}
	from := s.start(int32(span.From))
	return Span{from, max(from, to)}
}

func (s *Source) start(at int32) int {
	i := sort.Search(len(s.marks), func(i int) bool { return s.marks[i].from > at }) - 1
	if i >= 0 && at < s.marks[i].to {
		return int(s.marks[i].parentFrom)
	}
	return s.after(i, at)
}

func (s *Source) end(at int32) int {
	i := sort.Search(len(s.marks), func(i int) bool { return s.marks[i].from >= at }) - 1
	if i >= 0 && at <= s.marks[i].to {
		return int(s.marks[i].parentTo)
	}
	return s.after(i, at)
}

func (s *Source) after(mark int, at int32) int {
	if mark < 0 {
		return s.base + int(at)
	}
	return int(s.marks[mark].parentTo + at - s.marks[mark].to)
}
