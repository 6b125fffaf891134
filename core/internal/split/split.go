// Package split finds the JSON values in a paste, whatever form it was copied in.
package split

import (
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
	// Text is that of a broken piece, without what copying added.
	Text string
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
	// Example marks the text as one block of a manual, which an elision or a comment makes abridged.
	Example bool
}

// Visitor receives a paste's parts in order. Each is valid during the call only, but for a Head.
type Visitor interface {
	Head(*Head)
	Piece(*Piece)
}

// Read hands the visitor every value and HTTP head of a text. It reports what is wrong with the
// text around the values, and returns the form that it saw.
func Read(paste string, options Options, pass *rule.Pass, visitor Visitor) Form {
	s := newSplitter(pass, visitor)
	s.paste, s.options, s.file = paste, options, kindOfFile(options.FileName)
	source := &text.Source{Text: paste}
	all := text.Span{From: len(paste) - len(strings.TrimPrefix(paste, byteOrderMark)), To: len(paste)}
	switch {
	case len(paste) > MaxInput:
		s.tooLarge(source)
	case s.singleValue(source, all), s.unreadText(source):
	case strings.Contains(paste[:min(len(paste), 4)], "\x00"), s.inJSONFile() && !utf8.ValidString(paste):
		s.notText(source)
	case s.htmlPage(source, all):
	default:
		s.everything(source, all)
	}
	for _, parser := range s.parsers {
		parser.Return()
	}
	return s.form
}

const byteOrderMark = "\ufeff"

func (s *splitter) everything(source *text.Source, all text.Span) {
	quiet, inner := s.withoutNoise(source, all)
	s.scan(quiet, inner)
	s.explainErrorText(quiet)
	if s.foundNothing() && s.passedOver {
		// With nothing else to go on, a value that lacks some telling members is worth judging.
		s.wanted, s.place = identify.Plausible, place{setting: pure}
		s.scan(quiet, inner)
	}
	if s.foundNothing() {
		s.nothing(source, all)
	} else {
		s.reportStrayText(source)
	}
	if s.values > 1 && s.spread {
		s.saw(Sequence)
	} else if s.values > 1 {
		s.saw(Lines)
	}
}
