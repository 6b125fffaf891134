package split

import (
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

var wholeRun = rule.Events(rule.Opened, rule.Status("COMPLETED"))

var unseparatedEvents = rule.Declare(rule.Rule{
	ID: "unseparated-events", Severity: rule.Error, Spec: "11.7",
	Title: say.T("No blank line between events", "事件之间没有空行"),
	Why: say.T("A blank line is what ends an event. Without it a client joins the data lines and fails to parse them as one value.",
		"事件以空行结束。没有空行时，客户端会把多行 data 拼在一起，导致解析失败。"),
	Bad: rule.Vary(wholeRun.Text, "\n\n", "\n"), Good: wholeRun,
})

var unprefixedData = rule.Declare(rule.Rule{
	ID: "unprefixed-data", Severity: rule.Error, Spec: "11.7",
	Title: say.T("Event line without data:", "事件行缺少 data:"),
	Why: say.T("A client keeps only the lines that begin with data:. JSON that is spread over lines needs the prefix on each of them.",
		"客户端只保留以 data: 开头的行。跨多行的 JSON 每一行都需要该前缀。"),
	Bad: rule.Vary(wholeRun.Text, `"status"`, "\n\"status\""), Good: wholeRun,
})

var doneMarker = rule.Declare(rule.Rule{
	ID: "done-marker", Severity: rule.Error, Spec: "11.7",
	Title: say.T("[DONE] in a stream", "事件流中出现 [DONE]"),
	Why: say.T("Some chat APIs end a stream with [DONE]. A2A has no such marker: every event is JSON, and the stream ends when the connection closes.",
		"一些聊天 API 用 [DONE] 结束事件流。A2A 没有这种标记：每个事件都是 JSON，连接关闭即表示结束。"),
	Bad: rule.Show(wholeRun.Text + "data: [DONE]\n\n"), Good: wholeRun,
})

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
	s.streams++
	f := framer{splitter: s}
	stream := s.nested(wire)
	stream.head, stream.stream, stream.exact = s.head, s.streams, s.exact
	end := f.frame(stream, source, rest)
	s.passageOfWire(nil, source, text.Span{From: rest.From, To: end})
	return end, true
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
		case isStreamField(line):
		case len(f.data) == 1 && f.spillsOver():
			next = f.spilled()
		case isIgnoredField(line):
		case f.head != nil && startsValue(line):
			f.dispatch()
			next = f.unprefixed(end-len(line), text.Span{From: end - len(line), To: end})
		case f.exact && strings.Contains(line, "{"):
			f.dispatch()
			next = f.unprefixed(at+strings.IndexByte(line, '{'), text.Span{From: at, To: end})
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

// spillsOver reports whether the one data line in hand leaves its value open.
func (f *framer) spillsOver() bool {
	data := f.content[f.data[0].From:f.data[0].To]
	return strings.HasPrefix(data, "{") && strings.Count(data, "{") > strings.Count(data, "}")
}

func (f *framer) spilled() int {
	first := f.data[0]
	_, next := text.LineEnd(f.content, first.To)
	end, _ := text.LineEnd(f.content, next)
	f.data = f.data[:0]
	return f.unprefixed(first.From, text.Span{From: next, To: end})
}

// unprefixed reads a value whose lines, from the marked one on, lack the prefix.
func (f *framer) unprefixed(from int, mark text.Span) int {
	end := mark.To
	for end < len(f.content) {
		_, next := text.LineEnd(f.content, end)
		lineEnd, _ := text.LineEnd(f.content, next)
		if lineEnd == next || isStreamField(f.content[next:]) {
			break
		}
		end = lineEnd
	}
	if value := f.content[from:end]; tree.Read(value).Exists() {
		lines := text.Span{From: mark.From, To: end}
		prefixed := "data: " + f.escape(f.content[lines.From:lines.To])
		finding := f.pass.For(unprefixedData).InText(f.source, mark, say.T(
			`This line does not begin with "data:", so a client drops it. Prefix every line, or send the JSON on one.`,
			`这一行不以 "data:" 开头，会被客户端丢弃。请给每一行加上前缀，或把 JSON 写在一行内。`))
		if from <= mark.From {
			finding.Fix(say.T(`Prefix with "data:"`, `加上 "data:" 前缀`), text.Replace(lines, prefixed))
		}
	}
	f.wireValues(f.source, text.Span{From: from, To: end})
	_, next := text.LineEnd(f.content, end)
	return next
}

func (f *framer) lineBreak(at int) string {
	if end, next := text.LineEnd(f.content, at); next > end {
		return f.content[end:next]
	}
	return "\n"
}

func (f *framer) dispatch() {
	if len(f.data) == 0 {
		return
	}
	lines := f.data
	f.afterBroken = false
	f.data = f.data[:0]
	if len(f.eventTimes) > 0 {
		f.time, f.eventTimes = f.eventTimes[0], f.eventTimes[1:]
	}
	// Even one line is derived, so that a fix which adds lines gets their prefixes.
	f.window = f.source.Window(lines[0], f.escape)
	event := &f.window
	if len(lines) > 1 {
		joined := f.source.Derive(lines[0].From).Reserve(lines[len(lines)-1].To-lines[0].From, len(lines))
		for i := 1; i < len(lines); i++ {
			joined.Replace(lines[i-1].To, lines[i].From, "\n")
		}
		event = joined.Finish(lines[len(lines)-1].To, f.escape)
	}
	for at, first := text.SkipSpace(event.Text, 0), true; at < len(event.Text); first = false {
		done := strings.HasPrefix(event.Text[at:], doneText)
		another := done || startsValue(event.Text[at:])
		if another && !first {
			f.missingGap(event, at)
		}
		switch {
		case done:
			at = f.done(event, at)
		case another || first:
			at = f.document(event, text.Span{From: at, To: len(event.Text)})
		default:
			// What is left of a value whose fault has been reported.
			at, _ = text.LineEnd(event.Text, at)
		}
		at = text.SkipSpace(event.Text, at)
	}
}

func (f *framer) missingGap(event *text.Source, at int) {
	_, size := utf8.DecodeRuneInString(event.Text[at:])
	mark := event.InParent(text.Span{From: at, To: at + size})
	if !f.gapReported {
		f.gapReported = true
		f.unseparated = f.pass.For(unseparatedEvents).InText(f.source, mark, say.T(
			`No blank line comes before this event, so a client reads it as more of the previous one. End each event with "\n\n".`,
			`此事件之前没有空行，客户端会把它当作上一个事件的一部分。每个事件都应以 "\n\n" 结束。`))
	}
	if f.unseparated == nil {
		return
	}
	last := text.SkipSpaceBack(event.Text, at)
	end := event.InParent(text.Span{From: last, To: last}).To
	if between := f.content[end:mark.From]; strings.Contains(between, dataField) {
		f.gaps = append(f.gaps, text.Insert(end, f.lineBreak(end)))
	} else {
		f.gaps = append(f.gaps, text.Insert(end, "\n\ndata: "))
	}
}

func (f *framer) done(event *text.Source, at int) int {
	mark := event.InParent(text.Span{From: at, To: at + len(doneText)})
	finding := f.pass.For(doneMarker).InText(f.source, mark, say.T(
		"[DONE] is not JSON, so a client fails on it. Send no end marker; just close the stream.",
		"[DONE] 不是 JSON，客户端会因此出错。不要发送结束标记，直接关闭事件流即可。"))
	if before := strings.TrimSuffix(f.content[:mark.From], " "); strings.HasSuffix(before, dataField) {
		line := text.Span{From: len(before) - len(dataField), To: text.SkipSpace(f.content, mark.To)}
		finding.Fix(rule.Remove.With(doneText), text.Replace(line, ""))
	}
	f.emit(Piece{Text: doneText, Span: f.source.Origin(mark), Confidence: identify.None})
	return at + len(doneText)
}

// wireValues reads every value of a span that must be JSON.
func (s *splitter) wireValues(source *text.Source, within text.Span) {
	content := source.Text[:within.To]
	for at := text.SkipSpace(content, within.From); at < within.To; at = text.SkipSpace(content, at) {
		at = s.document(source, text.Span{From: at, To: within.To})
	}
}
