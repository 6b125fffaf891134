// Package split finds the JSON values in a paste, whatever form it was copied in.
package split

import (
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// MaxInput is the size in bytes of the largest paste that is judged.
const MaxInput = 64 << 20

// Piece is one value of the paste.
type Piece struct {
	// Value does not exist if the text is broken, which has been reported.
	Value tree.Value
	// Span is where it is in the paste.
	Span       text.Span
	Type       *model.Message
	Confidence identify.Confidence
	// Head is the HTTP message that it is the body of, or nil.
	Head *Head
	// Stream numbers the run of events that it is in, from 1; else 0.
	Stream int
	// OpensList is set for the first item of an array.
	OpensList bool
	// Sole is set if the paste is this value and nothing else.
	Sole bool
	// InCode is set for a literal in a program.
	InCode bool
	// Printed is set for a printout, or a literal in a log: its notation is no fault.
	Printed bool
	// Abridged is set if parts of it were left out, so that what it lacks says nothing.
	Abridged bool
	// Section counts the Markdown headings before it.
	Section int
	// Time is when it was sent or, for an event, when it arrived. It is zero unless the paste tells.
	Time time.Time
}

// Options is what the user says about a paste.
type Options struct {
	// Typed is set when the user has named the type, so that a value need not be recognised.
	Typed bool
	// FileName is the name or path of the file that the paste is, if any.
	FileName string
	// Abridged marks every value as shortened on purpose.
	Abridged bool
}

// Visitor receives a paste's parts in order. Each is valid during the call only, but for a Head.
type Visitor interface {
	Head(*Head)
	Piece(*Piece)
}

// recogniser reads one form if it begins at the start of rest, and returns where it ends.
type recogniser func(s *splitter, source *text.Source, rest text.Span) (end int, ok bool)

// recognisers are tried at the start of each line. To add a form, add its recogniser here.
var recognisers []recogniser

func init() {
	// Not an initialiser, since a recogniser may scan its inside with all of them.
	recognisers = []recogniser{
		(*splitter).printoutLine, (*splitter).standalone, (*splitter).eventStream, (*splitter).rawHead, (*splitter).curlCommand, (*splitter).fence,
	}
}

type splitter struct {
	pass    *rule.Pass
	visitor Visitor
	form    Form
	pieces  int
	heads   int
	streams int
	// wanted is how surely a value in prose must be A2A.
	wanted  identify.Confidence
	options Options
	section int
	// eventTimes holds the times of the events to come, where the paste has them.
	eventTimes []time.Time
	place
	// values counts those that stood alone, and spread is set if one of them took several lines.
	values int
	spread bool
	sole   bool
	// foreign is set while the response to come is not A2A's.
	foreign bool
	// pushed is set while the response to come is a webhook's.
	pushed bool
	// listed is set for the first item of an array.
	listed bool
	// layers counts the strings around the text in hand.
	layers int
	piece  Piece
	// elided holds where the incomplete values of the piece to come begin in the paste.
	elided    []int
	printouts printouts
}

// place is what surrounds the text that is being read.
type place struct {
	setting setting
	head    *Head
	stream  int
	inCode  bool
	inFence bool
	printed bool
	// abridged is set while the value in hand has parts left out.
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

// Paste is Read with no other option than Typed.
func Paste(paste string, typed bool, pass *rule.Pass, visitor Visitor) Form {
	return Read(paste, Options{Typed: typed}, pass, visitor)
}

// Read hands the visitor every value and HTTP head of a text, and at least one of them. It
// reports what is wrong with the text around the values, and returns the form that it saw.
func Read(paste string, options Options, pass *rule.Pass, visitor Visitor) Form {
	s := splitter{pass: pass, visitor: visitor, wanted: identify.Certain, options: options}
	source := &text.Source{Text: paste}
	all := text.Span{From: len(paste) - len(strings.TrimPrefix(paste, "\ufeff")), To: len(paste)}
	if len(paste) > MaxInput {
		s.tooLarge(source)
		return Text
	}
	// The parser checks the encoding of what it reads, which mostly is all.
	if !s.singleValue(source, all) && !s.unreadText(source, all) {
		if !utf8.ValidString(paste) || strings.Contains(paste[:min(len(paste), 4)], "\x00") {
			s.notText(source)
			return Text
		}
		s.everything(source, all)
	}
	return s.form
}

func (s *splitter) everything(source *text.Source, all text.Span) {
	if s.htmlPage(source, all) || s.bareMembers(source, all) {
		return
	}
	quiet, inner := s.withoutNoise(source, all)
	s.scan(quiet, inner)
	s.explainErrorText(quiet, inner)
	if s.pieces+s.heads == 0 {
		// With nothing else to go on, a value that lacks some telling members is worth judging.
		s.wanted, s.place = identify.Plausible, place{setting: pure}
		s.scan(quiet, inner)
	}
	if s.pieces+s.heads == 0 {
		s.nothing(source, all)
	}
	if s.values > 1 && s.spread {
		s.saw(Sequence)
	} else if s.values > 1 {
		s.saw(Lines)
	}
}

// scan reads a span line by line, trying each form at the start of a line.
func (s *splitter) scan(source *text.Source, within text.Span) {
	content := source.Text[:within.To]
	for at := text.SkipSpace(content, within.From); at < within.To; at = text.SkipSpace(content, at) {
		at = s.line(source, text.Span{From: at, To: within.To})
	}
}

func (s *splitter) line(source *text.Source, rest text.Span) int {
	for _, recognise := range recognisers {
		if end, ok := recognise(s, source, rest); ok {
			return end
		}
	}
	return s.proseLine(source, rest)
}

// elide notes that the value at an offset of source is incomplete, so that nothing is reported on it.
func (s *splitter) elide(source *text.Source, at int) {
	s.elided = append(s.elided, source.Origin(text.Span{From: at, To: at + 1}).From)
}

// inJSONFile reports whether the paste is a file that must hold JSON and nothing else.
func (s *splitter) inJSONFile() bool {
	return strings.EqualFold(path.Ext(s.options.FileName), ".json")
}

// inside runs read in other surroundings.
func (s *splitter) inside(inner place, read func()) {
	outer := s.place
	s.place = inner
	read()
	s.place = outer
}

// emit hands over a piece. Findings about it go before, while the index is still its own.
func (s *splitter) emit(piece Piece) {
	if s.head != nil && s.head.IsRequest() && identify.IsEvent(piece.Type) {
		s.pushed = true
	}
	piece.OpensList, s.listed = s.listed, false
	piece.Sole = s.sole && s.form == JSON
	piece.Head, piece.Stream, piece.InCode = s.head, s.stream, s.inCode
	piece.Printed, piece.Abridged = s.printed, s.abridged || s.options.Abridged
	piece.Section, piece.Time = s.section, s.time
	s.piece, s.pass.Root = piece, piece.Value
	s.visitor.Piece(&s.piece)
	s.pieces++
	s.elided = s.elided[:0]
	s.pass.Document, s.pass.Root = s.pieces, tree.Value{}
}
