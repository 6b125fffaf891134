package split

import (
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Traffic reads exchanges that are still arriving, as it would read them in a HAR file. No call
// costs more for what came before. Spans are those of the origin of each source that it is given.
type Traffic struct{ splitter *splitter }

// NewTraffic returns a reader that hands its heads and pieces to the visitor.
func NewTraffic(pass *rule.Pass, visitor Visitor) *Traffic {
	return &Traffic{newSplitter(pass, visitor)}
}

// Head hands over a head. One that follows a push notification at once is marked FromWebhook.
func (t *Traffic) Head(head *Head) { t.splitter.handOver(head) }

// Body reads the whole body of a head, which may be a whole stream.
func (t *Traffic) Body(head *Head, body *text.Source) { t.splitter.wholeBody(head, body) }

// Stream is a body whose events arrive one by one. Several may be open at once.
type Stream struct {
	framer framer
	place  place
	begun  bool
}

// Stream opens the body of a head as an event stream.
func (t *Traffic) Stream(head *Head) *Stream {
	s := t.splitter
	s.streams++
	return &Stream{framer: framer{splitter: s}, place: place{setting: wire, head: head, stream: s.streams, exact: true}}
}

// Event reads the lines of one event as they were sent, with or without the blank line after them.
func (s *Stream) Event(lines *text.Source, arrived time.Time) {
	s.place.time = arrived
	from := 0
	if !s.begun {
		from, s.begun = len(lines.Text)-len(strings.TrimPrefix(lines.Text, byteOrderMark)), true
	}
	s.framer.frame(s.place, lines, text.Span{From: from, To: len(lines.Text)})
}
