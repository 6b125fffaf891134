package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/repair"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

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
		s.noteWritten(source, v.Span())
		s.value(v, nil)
	}
	if s.foundNothing() {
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
	if s.setting == prose || !startsValue(repair.AfterTrivia(content)) || isIgnoreComment(content) {
		return 0, false
	}
	if s.file == cardFile && s.values > 0 {
		s.noteStrayText(source, rest)
	}
	end := s.document(source, rest)
	if !s.spread {
		lineEnd, _ := text.LineEnd(source.Text[:end], rest.From)
		s.spread = lineEnd < end
	}
	s.values++
	return end, true
}

// reading is the outcome of parsing one value, repaired if need be.
type reading struct {
	value  tree.Value
	repair *repair.Repair
	// end is where the value ends or, if it is broken, how far it was read.
	end int
	// failure is in the text that was given, not in the repaired one.
	failure *tree.Error
}

// document reads the value at the start of rest, and whatever clings to it.
func (s *splitter) document(source *text.Source, rest text.Span) int {
	// A document within this one needs a parser of its own.
	if s.nesting == len(s.parsers) {
		s.parsers = append(s.parsers, tree.Borrow())
	}
	s.nesting++
	end := s.documentWith(s.parsers[s.nesting-1], source, rest)
	s.nesting--
	return end
}

func (s *splitter) documentWith(parser *tree.Parser, source *text.Source, rest text.Span) int {
	v, failure := parser.Parse(source, rest)
	if failure == nil {
		r := reading{value: v, end: v.Span().To}
		if s.setting != prose && repair.StartsTrivia(source.Text[text.SkipSpace(source.Text[:rest.To], r.end):rest.To]) {
			r = s.repaired(parser, source, rest)
		}
		return s.accept(source, rest, r)
	}
	if failure.TooDeep {
		return s.broken(source, rest, reading{end: failure.At, failure: failure})
	}
	if end, ok := s.printedValue(source, rest); ok {
		return end
	}
	record := text.Span{From: rest.From, To: recordEnd(source, rest)}
	r := s.repaired(parser, source, record)
	if r.failure != nil {
		return s.broken(source, record, r)
	}
	return s.accept(source, rest, r)
}

func (s *splitter) repaired(parser *tree.Parser, source *text.Source, within text.Span) reading {
	r := repair.Value(source, within, repair.Setting{Alone: s.setting != prose, Example: s.isExample()})
	v, failure := parser.Parse(r.Source, text.All(r.Source.Text))
	switch {
	case failure == nil:
		return reading{value: v, repair: r, end: r.End}
	case failure.At == len(r.Source.Text):
		failure.At = r.End
	default:
		failure.At = r.Source.InParent(text.Span{From: failure.At, To: failure.At + 1}).From
	}
	return reading{end: r.Reach(), failure: failure}
}

// accept hands over a value that was read, unless what follows shows that it ended too soon.
func (s *splitter) accept(source *text.Source, rest text.Span, r reading) int {
	content := source.Text[:rest.To]
	if s.setting == prose {
		if s.wanted < identify.Certain && isFollowedBySiblings(content[r.end:]) {
			return r.end
		}
		s.inCode = s.inCode || precedesCode(content[r.end:])
	} else if clinging, found := s.clingingText(content, r.end); found {
		if closedEarly(content[clinging:]) {
			return s.broken(source, rest, reading{failure: &tree.Error{At: clinging}, end: nextFreshLine(content, clinging)})
		}
		r.end = s.reportClingingText(source, text.Span{From: clinging, To: rest.To})
	}
	wasAbridged := s.abridged
	if r.repair != nil {
		s.abridged = s.abridged || r.repair.Abridged
		for _, at := range r.repair.Elided {
			s.elide(source, at)
		}
	}
	s.noteWritten(source, text.Span{From: rest.From, To: r.end})
	s.value(r.value, r.repair)
	// One mark covers the rest of its block, where a comment may head each of several values.
	if !s.inFence && !s.options.Example {
		s.abridged = wasAbridged
	}
	return r.end
}

// isFollowedBySiblings reports whether the text after a value shows it to be part of a larger one.
func isFollowedBySiblings(after string) bool {
	after = after[text.SkipSpace(after, 0):]
	return after != "" && strings.IndexByte("}],", after[0]) >= 0
}

// value hands over the documents in a value: itself, or those that it holds.
func (s *splitter) value(v tree.Value, repaired *repair.Repair) {
	s.abridged = s.abridged || s.printed && s.isExample() && len(s.pass.Elided) > 0
	if s.isExample() && mayHoldStandIn(v.Raw()) {
		s.elideStrings(v)
	}
	switch {
	case s.file == cardFile && s.setting == pure:
		s.object(v, repaired)
	case v.Kind() == tree.String && s.quotedDocuments(v):
	case s.setting != wire && s.harFile(v):
	case v.Kind() == tree.Array && s.holdsDocuments(v):
		s.items(v, repaired)
	default:
		s.object(v, repaired)
	}
	s.pass.Elided = nil
	s.forgetWritten()
}

func (s *splitter) holdsDocuments(array tree.Value) bool {
	for item := range array.Items() {
		if _, confidence := identify.Type(item); confidence > identify.None || s.options.Typed && item.Kind() == tree.Object ||
			identify.IsLogRecord(item) || identify.IsStamped(item) && holdsA2A(item) || identify.Mentions(item.Str()) {
			return true
		}
	}
	return false
}

func (s *splitter) items(array tree.Value, repaired *repair.Repair) {
	s.saw(Array)
	s.noteItems(array)
	s.listed = s.setting == wire
	for item := range array.Items() {
		if item.Kind() == tree.String && s.quotedDocuments(item) {
			continue
		}
		// The repair of the whole is reported with the first document.
		if s.object(item, repaired) {
			repaired = nil
		}
	}
}

// object hands over a value with the faults that were repaired in it, and reports whether it did.
// A value that is not a document is searched for some instead.
func (s *splitter) object(v tree.Value, repaired *repair.Repair) bool {
	t, confidence := identify.Type(v)
	if s.file == cardFile && s.setting == pure && v.Kind() == tree.Object {
		t = model.AgentCard
	}
	if confidence < s.needed(t) || s.isRecord(v, t) {
		s.saw(Text)
		s.passedOver = true
		s.forgetWritten()
		s.embedded(v)
		return false
	}
	if s.loggedAgain(v) {
		return false
	}
	if repaired != nil {
		repaired.Report(s.pass)
	}
	isExcerpt := t == model.AgentCard && s.noteExcerpt(v)
	s.emit(Piece{Value: v, Span: rule.SpanOf(v), Type: t, Confidence: confidence, Abridged: isExcerpt})
	return true
}

// Past this many values that are not A2A, further ones are passed over: the verdict is settled.
const mostUnknowns = 10_000

// needed returns how surely a value that looks like a type must be A2A to count as a document here.
func (s *splitter) needed(t *model.Message) identify.Confidence {
	switch {
	case s.setting == fenced && t == model.RPCRequest && s.markdown.section > 0:
		// A document may show JSON-RPC of other protocols too.
		return s.wanted
	case s.setting == prose && (!s.options.Typed || s.wanted == identify.Certain):
		return s.wanted
	case s.setting == fenced && !s.options.Typed, s.setting == pure && s.unknowns > mostUnknowns && !s.options.Typed:
		return identify.Plausible
	}
	return identify.None
}
