package split

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// splitter is the state of one reading.
type splitter struct {
	pass    *rule.Pass
	visitor Visitor
	paste   string
	options Options
	file    fileKind
	form    Form
	// wanted is how surely a value in prose must be A2A.
	wanted identify.Confidence
	place
	markdown  markdown
	printouts printouts
	// passages is the visitor, if that wants them.
	passages *passages

	pieces, heads, streams int
	// unknowns counts the pieces that look like nothing of A2A.
	unknowns int
	// values counts those that stood alone, and spread is set if one of them took several lines.
	values int
	spread bool
	// sole is set if the paste is one valid value.
	sole bool
	// layers counts the derived texts around the one in hand.
	layers int
	// passedOver is set once a value or an exchange was not sure enough to be A2A.
	passedOver bool
	// sawCode is set once a line was a statement of a program.
	sawCode bool
	stray   strayText

	// foreign is set while the response to come is not A2A's.
	foreign bool
	// pushed is set while the response to come is a webhook's.
	pushed bool
	// awaited is the latest request, until anything may have answered it.
	awaited *Head
	// listed is set for the first item of an array.
	listed bool
	// afterBroken is set while the last thing read is a broken value, whose end is only a guess.
	afterBroken bool
	// eventTimes holds the times of the events to come, where the paste has them.
	eventTimes []time.Time
	// parsers holds one for each document that is being read, of which there are nesting.
	parsers []*tree.Parser
	nesting int
	// piece is the latest, kept here so that none is allocated.
	piece Piece
}

func newSplitter(pass *rule.Pass, visitor Visitor) *splitter {
	wantsPassages, _ := visitor.(*passages)
	return &splitter{pass: pass, visitor: visitor, passages: wantsPassages, wanted: identify.Certain}
}

// place is what surrounds the text that is being read.
type place struct {
	setting setting
	head    *Head
	stream  int
	inCode  bool
	inFence bool
	// inline is set between backticks in a sentence.
	inline  bool
	printed bool
	// looseEvents is set where a log shows a stream chunk by chunk, so that a chunk is no stream of its own.
	looseEvents bool
	// abridged is set while the value in hand has parts left out on purpose.
	abridged bool
	time     time.Time
	// exact is set where the bytes are known to be the sender's, as in a HAR file.
	exact bool
}

// setting decides which values count as documents.
type setting byte

const (
	// pure text is meant to be JSON, so every value counts.
	pure setting = iota
	// fenced text is meant as an example of something, perhaps not of A2A.
	fenced
	prose
	// wire is a body or an event: every value counts, and nothing is put down to copying.
	wire
)

// nested returns a place within this one. It is in the same block and program, but in no message.
func (p *place) nested(inner setting) place {
	return place{setting: inner, inCode: p.inCode, inFence: p.inFence}
}

// inside runs read in other surroundings.
func (s *splitter) inside(inner place, read func()) {
	outer := s.place
	s.place = inner
	read()
	s.place = outer
}

// scan reads a span line by line.
func (s *splitter) scan(source *text.Source, within text.Span) {
	content := source.Text[:within.To]
	cuts := cutFinder{splitter: s, source: source, start: text.SkipSpace(content, within.From)}
	for at := cuts.start; at < within.To; at = text.SkipSpace(content, at) {
		rest := text.Span{From: at, To: within.To}
		if end, isCut := cuts.read(rest); isCut {
			at = end
		} else {
			at = s.line(source, rest)
		}
	}
}

// recogniser reads one form if it begins at the start of rest, and returns where it ends.
type recogniser func(s *splitter, source *text.Source, rest text.Span) (end int, ok bool)

// recognisers holds them by the byte that a line begins with.
var recognisers [256][]recogniser

func init() {
	const anyByte = ""
	// To add a form, add its recogniser here, with the bytes that the form may begin with.
	for _, form := range []struct {
		firstBytes string
		recognise  recogniser
	}{
		{"d", (*splitter).eventStream},
		{"GPDHO", (*splitter).rawHead},
		{anyByte, (*splitter).curlCommand},
		{"cI", (*splitter).curlFailure},
		{"af", (*splitter).fetchCall},
		{"IP$", (*splitter).powerShellCommand},
		{"`~", (*splitter).fence},
		{"[abcdefghijklmnopqrstuvwxyz", (*splitter).containerLog},
		{"<", (*splitter).conflictMarker},
	} {
		for first := range recognisers {
			if form.firstBytes == anyByte || strings.IndexByte(form.firstBytes, byte(first)) >= 0 {
				recognisers[first] = append(recognisers[first], form.recognise)
			}
		}
	}
}

// line reads whatever begins at the start of rest, and returns where that ends.
func (s *splitter) line(source *text.Source, rest text.Span) int {
	if end, ok := s.printoutLine(source, rest); ok {
		return end
	}
	if end, ok := s.standalone(source, rest); ok {
		return end
	}
	s.noteStrayText(source, rest)
	for _, recognise := range recognisers[source.Text[rest.From]] {
		if end, ok := recognise(s, source, rest); ok {
			return end
		}
	}
	return s.proseLine(source, rest)
}

// layer scans a text that was derived from the one in hand.
//
//go:noinline
func (s *splitter) layer(inner *text.Source) {
	s.layers++
	s.scan(inner, text.All(inner.Text))
	s.layers--
}

func (s *splitter) foundNothing() bool { return s.pieces+s.heads+s.markdown.ignored == 0 }

// emit hands over a piece. Findings about it go before, while the index is still its own.
func (s *splitter) emit(piece Piece) {
	if s.head != nil && s.head.IsRequest() && identify.IsEvent(piece.Type) {
		s.pushed = true
	}
	if s.head != s.awaited {
		s.awaited = nil
	}
	if s.file == cardFile {
		piece.Confidence = identify.Certain
	}
	piece.OpensList, s.listed = s.listed, false
	piece.Sole = s.sole && s.form == JSON
	piece.Head, piece.Stream, piece.Time = s.head, s.stream, s.time
	piece.InCode = s.inCode || s.file == sourceFile
	piece.Printed, piece.Abridged = s.printed, piece.Abridged || s.abridged || s.options.Abridged
	piece.Section = s.markdown.section
	s.piece, s.pass.Root = piece, piece.Value
	s.visitor.Piece(&s.piece)
	s.passageOfPiece(&s.piece)
	s.pieces++
	if piece.Confidence == identify.None {
		s.unknowns++
	}
	s.afterBroken = false
	s.pass.Document, s.pass.Root = s.pieces, tree.Value{}
}
