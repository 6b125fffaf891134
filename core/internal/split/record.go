package split

import (
	"iter"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// isRecord reports whether a value of a type, or of none, is a log's wrapper around what it logs.
func (s *splitter) isRecord(v tree.Value, t *model.Message) bool {
	switch {
	case s.setting == wire, s.file == cardFile, t != nil && v.Len() == 1, v.Get("jsonrpc").Exists():
		return false
	case identify.IsLogRecord(v):
		return true
	case s.sole && s.form == JSON:
		// One value alone is more often a document that its sender wrapped by mistake.
		return false
	case t == model.StreamResponse, t == model.SendMessageRequest:
		// These are known by one member, which a record may have too.
		return identify.IsStamped(v)
	}
	return t == nil && (identify.IsStamped(v) || holdsA2A(v))
}

func holdsA2A(v tree.Value) bool {
	for child := range children(v) {
		if _, confidence := identify.Type(child); confidence == identify.Certain || identify.Mentions(child.Str()) || holdsA2A(child) {
			return true
		}
	}
	return false
}

// embedded picks the A2A values out of one that is not, such as a log record.
func (s *splitter) embedded(v tree.Value) {
	for child := range children(v) {
		t, confidence := identify.Type(child)
		switch {
		case confidence == identify.Certain && s.loggedAgain(child):
		case confidence == identify.Certain:
			s.emit(Piece{Value: child, Span: rule.SpanOf(child), Type: t, Confidence: confidence})
		case identify.Mentions(child.Str()):
			s.inside(s.nested(prose), func() { s.insideString(child) })
		default:
			s.embedded(child)
		}
	}
}

// children yields the values of an object's members, or an array's items.
func children(v tree.Value) iter.Seq[tree.Value] {
	return func(yield func(tree.Value) bool) {
		for _, member := range v.Members() {
			if !yield(member) {
				return
			}
		}
		v.Items()(yield)
	}
}
