package upgrade

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// extent is where a member or item is, with its name.
func extent(v tree.Value) text.Span {
	span := v.Span()
	if key := v.Key(); key.Exists() {
		span.From = key.Span().From
	}
	return span
}

// filter removes the members or items that keep refuses, with their commas, and adds members at
// the end. It returns whether any of the old ones are left.
func (u *upgrader) filter(v tree.Value, keep func(name string, entry tree.Value) bool, added ...string) bool {
	// Both are 0 for none, as no entry starts or ends there.
	var keptTo int
	var refused text.Span
	visit := func(name string, entry tree.Value) {
		span := extent(entry)
		switch {
		case keep(name, entry):
			if refused.From > 0 {
				u.edit(text.Replace(text.Span{From: refused.From, To: span.From}, ""))
			}
			keptTo, refused = span.To, text.Span{}
		case refused.From > 0:
			refused.To = span.To
		default:
			refused = span
		}
	}
	for name, member := range v.Members() {
		visit(name, member)
	}
	for item := range v.Items() {
		visit("", item)
	}
	u.finishEntries(v, keptTo, refused, added)
	return keptTo > 0
}

func (u *upgrader) finishEntries(v tree.Value, keptTo int, refused text.Span, added []string) {
	if refused.From == 0 && len(added) == 0 {
		return
	}
	comma := layoutOf(v).comma()
	tail := strings.Join(added, comma)
	switch {
	case keptTo > 0 && tail != "":
		u.edit(text.Replace(text.Span{From: keptTo, To: max(keptTo, refused.To)}, comma+tail))
	case keptTo > 0:
		u.edit(text.Replace(text.Span{From: keptTo, To: refused.To}, ""))
	case refused.From > 0 && tail != "":
		u.edit(text.Replace(refused, tail))
	default:
		u.edit(text.Replace(text.Span{From: v.Span().From + 1, To: v.Span().To - 1}, tail))
	}
}

// wrap makes an object or list the only member of a new object, one level deeper if it is laid
// out over lines. The edits inside it are those from index since on.
func (u *upgrader) wrap(v tree.Value, name string, since int) {
	l := layoutOf(v)
	if l.step() == "" {
		u.edit(v.Surround(`{"`+name+`"`+l.colon, "}")...)
		return
	}
	u.reindent(v, since, "", l.step())
	u.edit(v.Surround("{"+l.comma()[1:]+`"`+name+`"`+l.colon, l.closing+"}")...)
}

// lift puts a value from within an object in the object's place.
func (u *upgrader) lift(object, inner tree.Value) {
	u.outdent(object, inner, len(u.Edits))
	u.edit(object.Unwrap(inner)...)
}

// outdent moves the lines of a value out to those of an object around it. The edits inside it are
// those from index since on.
func (u *upgrader) outdent(object, inner tree.Value, since int) {
	if inner.IsEmpty() {
		return
	}
	_, outer := lastLine(layoutOf(object).closing)
	newline, own := lastLine(layoutOf(inner).closing)
	if newline != "" && own != outer {
		u.reindent(inner, since, own, outer)
	}
}

// flatten lifts the members of an inner object into the object around it. It returns false, having
// made no edit, if none are left to lift.
func (u *upgrader) flatten(inner tree.Value, keep func(string, tree.Value) bool) bool {
	since := len(u.Edits)
	if !u.filter(inner, keep) {
		u.Edits = u.Edits[:since]
		return false
	}
	l, span := layoutOf(inner), inner.Span()
	u.edit(
		text.Replace(text.Span{From: extent(inner).From, To: span.From + 1 + len(l.opening)}, ""),
		text.Replace(text.Span{From: span.To - 1 - len(l.closing), To: span.To}, ""),
	)
	if l.step() != "" {
		u.reindent(inner, since, l.step(), "")
	}
	return true
}

// reindent trades one indent for another at the start of each line inside v, both in the source
// and in the edits from index since on. No JSON string holds a line break, so none is touched.
func (u *upgrader) reindent(v tree.Value, since int, old, now string) {
	s, span := v.Source().Text[:v.Span().To], v.Span()
	newline, _ := lastLine(layoutOf(v).opening)
	made := u.Edits[since:]
	text.Sort(made)
	for i := range made {
		made[i].Text = strings.ReplaceAll(made[i].Text, newline+old, newline+now)
	}
	for end, at := text.LineEnd(s, span.From); at < len(s); end, at = text.LineEnd(s, at) {
		for len(made) > 0 && made[0].To <= end {
			made = made[1:]
		}
		removed := len(made) > 0 && made[0].From < at+len(old)
		if !removed && strings.HasPrefix(s[at:], old) && s[at] != '\n' && s[at] != '\r' {
			u.edit(text.Replace(text.Span{From: at, To: at + len(old)}, now))
		}
	}
}

// render returns the text of v as the edits that change makes leave it, and takes those edits back.
func (u *upgrader) render(v tree.Value, change func()) string {
	since := len(u.Edits)
	change()
	changed := text.Apply(v.Source().Text, v.Span(), u.Edits[since:])
	u.Edits = u.Edits[:since]
	return changed
}
