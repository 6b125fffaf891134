package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// isExample reports whether the text in hand may be shortened on purpose.
func (s *splitter) isExample() bool { return s.inFence || s.options.Abridged }

// elide notes that the value at an offset of source is incomplete, so that nothing is reported on it.
func (s *splitter) elide(source *text.Source, at int) {
	if s.pass.Elided == nil {
		s.pass.Elided = map[int]bool{}
	}
	s.pass.Elided[source.Origin(text.Span{From: at, To: at + 1}).From] = true
}

// elideStrings notes the strings of an example that trail off, as "iVBORw0KGgo..." does. One that
// is only dots and stands for members or items makes the example abridged.
func (s *splitter) elideStrings(v tree.Value) {
	for name, member := range v.Members() {
		if isEllipsis(name) {
			s.elide(member.Source(), member.Span().From)
			s.abridged = true
		}
		s.elideStrings(member)
	}
	for item := range v.Items() {
		s.abridged = s.abridged || isEllipsis(item.Str())
		s.elideStrings(item)
	}
	if v.Kind() == tree.String && hasEllipsis(v.Raw()) {
		s.elide(v.Source(), v.Span().From)
	}
}

func isEllipsis(s string) bool { return s == "..." || s == "…" }

func hasEllipsis(s string) bool { return strings.Contains(s, "...") || strings.Contains(s, "…") }

// exampleMembers reads members that an example shows without the object around them.
func (s *splitter) exampleMembers(source *text.Source, members text.Span) {
	builder := source.Derive(members.From)
	builder.Replace(members.From, members.From, "{")
	builder.Replace(members.To, members.To, "}")
	object := builder.Finish(members.To, text.Verbatim)
	excerpt := s.nested(fenced)
	excerpt.abridged = true
	s.inside(excerpt, func() { s.document(object, text.All(object.Text)) })
}
