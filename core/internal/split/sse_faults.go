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

// The faults in a stream's framing. Its events are read all the same.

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

// spillsOver reports whether the one data line in hand leaves its value open.
func (f *framer) spillsOver() bool {
	data := f.content[f.data[0].From:f.data[0].To]
	return strings.HasPrefix(data, "{") && strings.Count(data, "{") > strings.Count(data, "}")
}

func (f *framer) readSpilled() int {
	first := f.data[0]
	_, next := text.LineEnd(f.content, first.To)
	end, _ := text.LineEnd(f.content, next)
	f.data = f.data[:0]
	return f.readUnprefixed(first.From, text.Span{From: next, To: end})
}

// readUnprefixed reads a value whose lines, from the marked one on, lack the prefix.
func (f *framer) readUnprefixed(from int, mark text.Span) int {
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

func (f *framer) reportMissingGap(event *text.Source, at int) {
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

func (f *framer) reportDone(event *text.Source, at int) int {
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
