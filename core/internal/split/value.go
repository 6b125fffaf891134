package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/repair"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// reading is the outcome of parsing one value, mended if need be.
type reading struct {
	value  tree.Value
	repair *repair.Repair
	// end is where the value ends or, if it is broken, how far it was read.
	end int
	// failure is in the text that was given, not in the mended one.
	failure *tree.Error
}

// read also returns the part of rest that the value may take up.
func (s *splitter) read(parser *tree.Parser, source *text.Source, rest text.Span, v tree.Value, failure *tree.Error) (reading, text.Span) {
	alone := s.setting != prose
	switch {
	case failure == nil:
		end := v.Span().To
		if !alone || !repair.StartsTrivia(source.Text[text.SkipSpace(source.Text[:rest.To], end):rest.To]) {
			return reading{value: v, end: end}, rest
		}
	case failure.TooDeep:
		return reading{end: failure.At, failure: failure}, rest
	default:
		rest.To = recordEnd(source, rest)
	}
	mended := repair.Value(source, rest, alone)
	if v, failure = parser.Parse(mended.Source, text.All(mended.Source.Text)); failure == nil {
		return reading{value: v, repair: mended, end: mended.End}, rest
	}
	if failure.At == len(mended.Source.Text) {
		failure.At = mended.End
	} else {
		failure.At = mended.Source.InParent(text.Span{From: failure.At, To: failure.At + 1}).From
	}
	return reading{end: mended.Reach(), failure: failure}, rest
}

// singleValue is the short way for the commonest paste: one valid value and nothing else.
func (s *splitter) singleValue(source *text.Source, all text.Span) bool {
	parser := tree.Borrow()
	defer parser.Return()
	v, failure := parser.Parse(source, all)
	if failure != nil || text.SkipSpace(source.Text, v.Span().To) < all.To {
		return false
	}
	s.sole = true
	if !s.unreadValue(v) {
		s.value(v, nil)
	}
	if s.pieces+s.heads == 0 {
		s.nothing(source, all)
	}
	return true
}

// startsValue tells JSON from prose that merely opens with a bracket, such as [INFO].
func startsValue(s string) bool {
	switch {
	case strings.HasPrefix(s, "{"), strings.HasPrefix(s, "｛"):
		return true
	case strings.HasPrefix(s, "["):
		inner := s[text.SkipSpace(s, 1):]
		return inner == "" || strings.IndexByte(`{["']`, inner[0]) >= 0 || repair.StartsTrivia(inner)
	}
	return strings.HasPrefix(s, `"{`) || strings.HasPrefix(s, `"[`) || strings.HasPrefix(s, `"data:`) || strings.HasPrefix(s, `"\"`)
}

// standalone reads a value that begins its line, outside prose.
func (s *splitter) standalone(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[rest.From:rest.To]
	if s.setting == prose || !startsValue(content) && !startsValue(repair.AfterTrivia(content)) {
		return 0, false
	}
	end := s.document(source, rest)
	lineEnd, _ := text.LineEnd(source.Text[:end], rest.From)
	s.spread = s.spread || lineEnd < end
	s.values++
	return end, true
}

// document reads the value at the start of rest, and whatever clings to it.
func (s *splitter) document(source *text.Source, rest text.Span) int {
	parser := tree.Borrow()
	defer parser.Return()
	v, failure := parser.Parse(source, rest)
	if failure != nil && !failure.TooDeep {
		if end, ok := s.printedValue(source, rest); ok {
			return end
		}
	}
	r, within := s.read(parser, source, rest, v, failure)
	if r.failure != nil {
		return s.broken(source, within, r)
	}
	stray := -1
	if s.setting != prose {
		stray = s.strayAfter(source.Text[:rest.To], r.end)
	}
	if stray >= 0 && closedEarly(source.Text[stray:rest.To]) {
		return s.broken(source, rest, reading{failure: &tree.Error{At: stray}, end: nextFreshLine(source.Text[:rest.To], stray)})
	}
	if stray >= 0 {
		r.end = s.strayText(source, text.Span{From: stray, To: rest.To})
	}
	s.value(r.value, r.repair)
	return r.end
}

// value hands over the documents in a value: itself, or those that it holds.
func (s *splitter) value(v tree.Value, mended *repair.Repair) {
	report := func() {
		if mended != nil {
			mended.Report(s.pass)
			mended = nil
		}
	}
	switch {
	case v.Kind() == tree.String && s.quotedDocuments(v):
	case s.setting != wire && s.harFile(v):
	case v.Kind() == tree.Array && s.holdsDocuments(v):
		s.saw(Array)
		s.listed = s.setting == wire
		for item := range v.Items() {
			if item.Kind() != tree.String || !s.quotedDocuments(item) {
				s.object(item, report)
			}
		}
	default:
		s.object(v, report)
	}
}

func (s *splitter) holdsDocuments(array tree.Value) bool {
	for item := range array.Items() {
		if _, confidence := identify.Type(item); confidence > identify.None || s.options.Typed && item.Kind() == tree.Object ||
			identify.IsLogRecord(item) || identify.Mentions(item.Str()) {
			return true
		}
	}
	return false
}

func (s *splitter) object(v tree.Value, before func()) {
	record := s.setting != wire && identify.IsLogRecord(v)
	t, confidence := identify.Type(v)
	if record && (confidence < identify.Certain || !v.Get("jsonrpc").Exists()) || confidence < s.needed() {
		s.saw(Text)
		s.embedded(v)
		return
	}
	if s.loggedAgain(v) {
		return
	}
	before()
	s.emit(Piece{Value: v, Span: rule.SpanOf(v), Type: t, Confidence: confidence})
}

func (s *splitter) needed() identify.Confidence {
	switch {
	case s.setting == prose && (!s.options.Typed || s.wanted == identify.Certain):
		return s.wanted
	case s.setting == fenced && !s.options.Typed:
		return identify.Plausible
	}
	return identify.None
}

// embedded picks the A2A values out of one that is not, such as a log record.
func (s *splitter) embedded(v tree.Value) {
	visit := func(child tree.Value) {
		if t, confidence := identify.Type(child); confidence == identify.Certain {
			s.emit(Piece{Value: child, Span: rule.SpanOf(child), Type: t, Confidence: confidence})
		} else if identify.Mentions(child.Str()) {
			s.inside(place{setting: prose}, func() { s.insideString(child) })
		} else {
			s.embedded(child)
		}
	}
	for _, member := range v.Members() {
		visit(member)
	}
	for item := range v.Items() {
		visit(item)
	}
}
