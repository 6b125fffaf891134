package split

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const dataField, doneText, eventStreamType = "data:", "[DONE]", "text/event-stream"

func isStreamField(s string) bool {
	return strings.HasPrefix(s, ":") || strings.HasPrefix(s, dataField) || strings.HasPrefix(s, "id:") ||
		strings.HasPrefix(s, "event:") || strings.HasPrefix(s, "retry:")
}

// firstData passes over the lines of a body that come before its first event's data. Only in a
// body that is declared a stream may those be unknown fields, or begin with a byte order mark.
func firstData(content string, at int, declared bool) int {
	if after, marked := strings.CutPrefix(content[at:], byteOrderMark); marked && (declared || isStreamField(after)) {
		at = text.SkipSpace(content, at+len(byteOrderMark))
	}
	for at < len(content) && !strings.HasPrefix(content[at:], dataField) {
		end, next := text.LineEnd(content, at)
		if line := content[at:end]; !isStreamField(line) && (!declared || !isIgnoredField(line)) {
			break
		}
		at = text.SkipSpace(content, next)
	}
	return at
}

// framer cuts a stream into events as the WHATWG standard does.
type framer struct {
	*splitter
	source  *text.Source
	content string
	escape  text.Escape
	// window is the event in hand, if that is one line.
	window text.Source
	// data holds the value of each data line of the event in hand.
	data []text.Span
	// unseparated is the stream's one finding about missing blank lines; gaps are their places.
	unseparated *rule.Finding
	gaps        []text.Edit
	gapReported bool
}

// eventStream reads events for as long as the lines are those of a stream.
func (s *splitter) eventStream(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	data, isData := strings.CutPrefix(content[rest.From:], dataField)
	if !isData || s.looseEvents || s.setting == prose && !startsValue(strings.TrimLeft(data, " ")) {
		return 0, false
	}
	s.saw(SSE)
	if !s.resumesStream(data) {
		s.streams++
	}
	f := framer{splitter: s}
	stream := s.nested(wire)
	stream.head, stream.stream, stream.exact = s.head, s.streams, s.exact
	end := f.frame(stream, source, rest)
	s.passageOfWire(nil, source, text.Span{From: rest.From, To: end})
	return end, true
}

// resumesStream reports whether an event goes on with a stream that only lines of a log interrupted.
func (s *splitter) resumesStream(data string) bool {
	if s.head != nil || s.inFence || s.piece.Head != nil || s.piece.Stream == 0 {
		return false
	}
	lineEnd, _ := text.LineEnd(data, 0)
	return strings.Contains(data[:lineEnd], `"statusUpdate"`) || strings.Contains(data[:lineEnd], `"artifactUpdate"`)
}

// frame reads the events at the start of rest, and returns where they end.
func (f *framer) frame(stream place, source *text.Source, rest text.Span) (end int) {
	f.source, f.content = source, source.Text[:rest.To]
	f.escape = escapeLineBreaks(f.lineBreak(rest.From), "data: ")
	f.inside(stream, func() { end = f.events(rest.From) })
	f.unseparated.Fix(say.T("Add the blank lines", "补上空行"), f.gaps...)
	f.unseparated, f.gaps = nil, nil
	return end
}

func (f *framer) events(at int) int {
	// A stream that was indented as a whole, as in a document, keeps that indent on every line.
	indent := indentBefore(f.content, at)
	if f.exact {
		indent = ""
	}
	for at < len(f.content) {
		end, next := text.LineEnd(f.content, at)
		line := strings.TrimPrefix(f.content[at:end], indent)
		switch {
		case strings.HasPrefix(line, dataField):
			value := strings.TrimPrefix(line[len(dataField):], " ")
			f.data = append(f.data, text.Span{From: end - len(value), To: end})
		case line == "data":
			f.data = append(f.data, text.Span{From: end, To: end})
		case line == "" || !f.exact && strings.TrimLeft(line, " \t") == "":
			f.dispatch()
		case isStreamField(line), f.isElidedLine(line):
		case len(f.data) == 1 && f.spillsOver():
			next = f.readSpilled()
		case isIgnoredField(line):
		case f.head != nil && startsValue(line):
			f.dispatch()
			next = f.readUnprefixed(end-len(line), text.Span{From: end - len(line), To: end})
		case f.exact && strings.Contains(line, "{"):
			f.dispatch()
			next = f.readUnprefixed(at+strings.IndexByte(line, '{'), text.Span{From: at, To: end})
		case f.exact:
		default:
			f.dispatch()
			return at
		}
		at = next
	}
	f.dispatch()
	return at
}

// isIgnoredField reports whether a line is a field that carries nothing for a client. One with
// A2A in it is rather a log line, or an event whose field is misspelt.
func isIgnoredField(line string) bool {
	name, value, hasValue := strings.Cut(line, ":")
	if !hasValue {
		return name == "data" || name == "event" || name == "id" || name == "retry"
	}
	return !strings.ContainsAny(name, " \t{[\"") && !identify.Mentions(value)
}

func (f *framer) lineBreak(at int) string {
	if end, next := text.LineEnd(f.content, at); next > end {
		return f.content[end:next]
	}
	return "\n"
}

// dispatch reads the event whose data lines have been gathered, if any.
func (f *framer) dispatch() {
	if len(f.data) == 0 {
		return
	}
	if len(f.eventTimes) > 0 {
		f.time, f.eventTimes = f.eventTimes[0], f.eventTimes[1:]
	}
	f.afterBroken = false
	f.readEvent(f.joinData())
	f.data = f.data[:0]
}

// joinData derives the event's data. Even one line is derived, so that a fix which adds lines gets their prefixes.
func (f *framer) joinData() *text.Source {
	first, last := f.data[0], f.data[len(f.data)-1]
	if len(f.data) == 1 {
		f.window = f.source.Window(first, f.escape)
		return &f.window
	}
	joined := f.source.Derive(first.From).Reserve(last.To-first.From, len(f.data))
	for i := 1; i < len(f.data); i++ {
		joined.Replace(f.data[i-1].To, f.data[i].From, "\n")
	}
	return joined.Finish(last.To, f.escape)
}

func (f *framer) readEvent(event *text.Source) {
	first := text.SkipSpace(event.Text, 0)
	for at := first; at < len(event.Text); at = text.SkipSpace(event.Text, at) {
		isDone := strings.HasPrefix(event.Text[at:], doneText)
		if at > first && !isDone && !startsValue(event.Text[at:]) || f.isElidedLine(event.Text[at:]) {
			// An event that an example leaves out, or the rest of a value whose fault has been reported.
			at, _ = text.LineEnd(event.Text, at)
			continue
		}
		if at > first {
			f.reportMissingGap(event, at)
		}
		if isDone {
			at = f.reportDone(event, at)
		} else {
			at = f.document(event, text.Span{From: at, To: len(event.Text)})
		}
	}
}

// wireValues reads every value of a span that must be JSON.
func (s *splitter) wireValues(source *text.Source, within text.Span) {
	content := source.Text[:within.To]
	for at := text.SkipSpace(content, within.From); at < within.To; at = text.SkipSpace(content, at) {
		at = s.document(source, text.Span{From: at, To: within.To})
	}
}
