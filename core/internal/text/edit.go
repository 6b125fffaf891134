// Package text tracks places in pasted text through every layer that is peeled off it.
package text

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unsafe"
)

// Span is a range of bytes, its end exclusive.
type Span struct{ From, To int }

// Edit replaces a span.
type Edit struct {
	Span
	Text string
}

// Insert is the edit that adds text at an offset.
func Insert(at int, text string) Edit { return Edit{Span{at, at}, text} }

// Replace is the edit that puts text in place of a span.
func Replace(span Span, text string) Edit { return Edit{span, text} }

// Sort orders edits by place. Insertions at one offset keep their order, before a replacement there.
func Sort(edits []Edit) {
	SortFunc(edits, func(a, b Edit) int { return cmp.Or(a.From-b.From, a.To-b.To) })
}

// SortFunc is a stable sort. The generic ones would add a copy to the engine for each element type.
func SortFunc[T any](items []T, compare func(a, b T) int) {
	if !slices.IsSortedFunc(items, compare) {
		sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
	}
}

// Apply returns the span of s with the edits made. They lie within it and do not overlap.
func Apply(s string, within Span, edits []Edit) string {
	Sort(edits)
	var out strings.Builder
	out.Grow(within.To - within.From + 16*len(edits))
	at := within.From
	for _, edit := range edits {
		out.WriteString(s[at:edit.From])
		out.WriteString(edit.Text)
		at = edit.To
	}
	out.WriteString(s[at:within.To])
	return out.String()
}

// All is the span of the whole of s.
func All(s string) Span { return Span{0, len(s)} }

// View shows bytes as a string without copying them. They must not change while it is in use.
func View(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// Bytes shows a string as bytes, for reading only.
func Bytes(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }
