package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// PassageKind says how a passage stood in the paste.
type PassageKind byte

// The kinds of passage.
const (
	// Alone is a value, or a list of them, in text that is meant to be JSON.
	Alone PassageKind = iota
	InProse
	InCode
	// HTTPHead has only a Head, and HTTPBody is all that follows one.
	HTTPHead
	HTTPBody
	// Events is a stream without a head.
	Events
	// HAREntry has only an Entry.
	HAREntry
	ErrorText
	HTMLPage
	ConflictMarker
	// NotRead stands for a paste in which nothing was understood. It has no text.
	NotRead
)

// Passage is a stretch of a paste that gave a head or documents.
type Passage struct {
	Kind PassageKind
	// Text has its faults and its notation, but not what copying added: colours, line prefixes,
	// a shell's quotes, chunk sizes or the string of a log record.
	Text string
	// Span is where it is in the paste.
	Span  text.Span
	Head  *Head
	Entry tree.Value
	// Foreign is set for a value or a request that shows no sign of being A2A.
	Foreign bool
	// Pushed is set for the body of a push notification.
	Pushed bool
	// Expands is set for a body in which a shell would fill in values.
	Expands bool
	// Block numbers its Markdown block from 1, or is 0. Section counts the headings before it.
	Block, Section int
}

// Passages hands over, in order, all of a paste that a check judges. Each is valid during the call only.
func Passages(paste string, options Options, visit func(*Passage)) {
	Read(paste, options, &rule.Pass{}, &passages{visit: visit})
}

// passages follows a splitter. Its methods do nothing on nil, which a splitter has when it checks.
type passages struct {
	visit func(*Passage)
	// written is the text of the value in hand, if the pieces to come are all that it holds.
	written  *Passage
	reported bool
	// pieces counts those of the body or stream in hand, and known those that look like A2A.
	pieces, known int
	// unexpanded is the text of the body to come, with its variables.
	unexpanded string
}

func (*passages) Head(*Head)   {}
func (*passages) Piece(*Piece) {}

//go:noinline
func (s *splitter) reportPassage(p Passage) {
	if s.inFence {
		p.Block, p.Section = s.markdown.blocks, s.markdown.section
	}
	s.passages.visit(&p)
}

func (s *splitter) passageKind() PassageKind {
	switch {
	case s.inCode:
		return InCode
	case s.setting == prose:
		return InProse
	}
	return Alone
}

// noteWritten says how the value that is handed over next is written.
func (s *splitter) noteWritten(source *text.Source, span text.Span) {
	if s.passages != nil && s.setting != wire {
		s.passages.written = &Passage{Kind: s.passageKind(), Text: source.Text[span.From:span.To], Span: source.Origin(span)}
		s.passages.reported = false
	}
}

// notePair is noteWritten for the inside of a tuple.
func (s *splitter) notePair(source *text.Source, span text.Span) {
	s.noteWritten(source, span)
	if s.passages != nil && s.setting != wire {
		s.passages.written.Text = "(" + s.passages.written.Text + ")"
	}
}

// forgetWritten says that the value in hand holds more than documents, so that each must go singly.
func (s *splitter) forgetWritten() {
	if s.passages != nil {
		s.passages.written = nil
	}
}

func (s *splitter) noteItems(array tree.Value) {
	if s.passages == nil {
		return
	}
	for item := range array.Items() {
		t, confidence := identify.Type(item)
		isDocument := confidence > identify.None || s.options.Typed && item.Kind() == tree.Object
		if !isDocument || confidence < s.needed(t) || s.isRecord(item, t) {
			s.forgetWritten()
			return
		}
	}
}

func (s *splitter) passageOfPiece(piece *Piece) {
	p := s.passages
	if p == nil {
		return
	}
	isKnown := piece.Confidence > identify.None || s.options.Typed
	switch {
	case s.setting == wire:
		p.pieces++
		if isKnown {
			p.known++
		}
	case p.written == nil && piece.Value.Exists():
		s.reportPassage(Passage{Kind: s.passageKind(), Text: piece.Value.Raw(), Span: piece.Span, Foreign: !isKnown})
	case p.written == nil:
		s.reportPassage(Passage{Kind: s.passageKind(), Text: piece.Text, Span: piece.Span, Foreign: !isKnown})
	case !p.reported:
		p.written.Foreign = p.written.Kind <= InCode && !isKnown && !holdsA2A(piece.Value)
		p.reported = true
		s.reportPassage(*p.written)
	}
}

// noteRefusal says what stands for text that gives a finding and no value.
func (s *splitter) noteRefusal(r *rule.Rule, source *text.Source, span text.Span) {
	s.noteWritten(source, span)
	if s.passages == nil || s.setting == wire {
		return
	}
	switch written := s.passages.written; {
	case r == sdkError:
		written.Kind, written.Text = ErrorText, errorAround(source.Text, span)
	case r == htmlInstead:
		written.Kind, written.Text = HTMLPage, source.Text[span.From:]
	case r == syntaxError && strings.HasPrefix(written.Text, conflictOpening):
		written.Kind, written.Text = ConflictMarker, conflictOpening
	default:
		written.Kind, written.Text = NotRead, ""
	}
}

// errorAround returns the lines of an error: its own, and those that list its details as pydantic
// does, each with an indented line below it.
func errorAround(content string, span text.Span) string {
	from := strings.LastIndexByte(content[:span.From], '\n') + 1
	to, next := text.LineEnd(content, span.To)
	for next < len(content) {
		end, after := text.LineEnd(content, next)
		if !strings.HasPrefix(content[next:], "  ") && !strings.HasPrefix(content[after:], "  ") {
			break
		}
		to, next = end, after
	}
	return content[from:to]
}

func (s *splitter) passageOfHead(head *Head) {
	if s.passages != nil {
		s.reportPassage(Passage{Kind: HTTPHead, Head: head, Span: head.Span, Foreign: head.IsRequest() && !looksLikeA2A(head)})
	}
}

func (s *splitter) noteUnexpanded(body string) {
	if s.passages != nil {
		s.passages.unexpanded = body
	}
}

// passageOfWire reports a body or a stream that has been read, unless it is inside another.
func (s *splitter) passageOfWire(head *Head, source *text.Source, span text.Span) {
	p := s.passages
	if p == nil || s.setting == wire {
		return
	}
	// The lines of a stream are known by their common indent.
	span.From = len(strings.TrimRight(source.Text[:text.SkipSpace(source.Text[:span.To], span.From)], " \t"))
	passage := Passage{Kind: Events, Text: source.Text[span.From:span.To], Span: source.Origin(span), Head: head}
	if head != nil {
		passage.Kind, passage.Pushed, passage.Foreign = HTTPBody, s.pushed, p.known == 0
	}
	if p.unexpanded != "" {
		passage.Text, passage.Expands = p.unexpanded, true
	}
	if p.pieces > 0 {
		s.reportPassage(passage)
	}
	p.pieces, p.known, p.unexpanded = 0, 0, ""
}

// passageOfEntry reports an A2A entry of a HAR file, if passages are wanted. It need not be read then.
func (s *splitter) passageOfEntry(entry tree.Value, sent string) bool {
	if s.passages == nil {
		return false
	}
	s.heads++
	t, _ := identify.Type(tree.Read(sent))
	s.reportPassage(Passage{Kind: HAREntry, Entry: entry, Span: rule.SpanOf(entry), Pushed: identify.IsEvent(t)})
	return true
}
