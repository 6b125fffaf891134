package tree

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Replace is the edit that puts other JSON in the value's place.
//
//go:noinline
func (v Value) Replace(json string) text.Edit { return text.Replace(v.Span(), json) }

// SetString is the edit that makes the value this string.
func (v Value) SetString(s string) text.Edit { return v.Replace(jsonout.Quote(s)) }

// Rename is the edit that gives a member another name.
func (v Value) Rename(name string) text.Edit { return v.Key().SetString(name) }

// Remove is the edit that deletes a member or item with one of its commas. The last one takes the
// comma before it, so that edit overlaps the removal of its neighbour.
func (v Value) Remove() text.Edit {
	s, span := v.p.text, v.Span()
	if key := v.Key(); key.Exists() {
		span.From = key.Span().From
	}
	before, after := text.SkipSpaceBack(s, span.From), text.SkipSpace(s, span.To)
	switch {
	case s[after] == ',':
		span.To = text.SkipSpace(s, after+1)
	case s[before-1] == ',':
		span.From = text.SkipSpaceBack(s, before-1)
	default:
		span = text.Span{From: before, To: after}
	}
	return text.Replace(span, "")
}

// Surround is the pair of edits that put text before and after the value.
func (v Value) Surround(before, after string) []text.Edit {
	span := v.Span()
	return []text.Edit{text.Insert(span.From, before), text.Insert(span.To, after)}
}

// Wrap is the edits that make the value the only member of a new object.
func (v Value) Wrap(name string) []text.Edit {
	return v.Surround("{"+jsonout.Quote(name)+v.Colon(), "}")
}

// Unwrap is the edits that leave only a value inside v in its place.
func (v Value) Unwrap(inner Value) []text.Edit {
	outside, inside := v.Span(), inner.Span()
	return []text.Edit{
		text.Replace(text.Span{From: outside.From, To: inside.From}, ""),
		text.Replace(text.Span{From: inside.To, To: outside.To}, ""),
	}
}

// Prepend is the edit that adds a first member to an object, laid out like the one that is there.
func (v Value) Prepend(name, json string) text.Edit {
	member := jsonout.Quote(name) + v.Colon() + json
	open := v.Span().From + 1
	if v.IsEmpty() {
		return text.Insert(open, member)
	}
	first := text.SkipSpace(v.p.text, open)
	gap := v.p.text[open:first]
	if gap == "" {
		gap = strings.TrimPrefix(v.Colon(), ":")
	}
	return text.Insert(first, member+","+gap)
}

// Colon returns ": " or ":", whichever the text at the value uses.
func (v Value) Colon() string {
	member := v
	if v.Kind() == Object && !v.IsEmpty() {
		member = v.First()
	}
	if member.Key().Exists() && v.p.text[member.Span().From-1] == ':' {
		return ":"
	}
	return ": "
}
