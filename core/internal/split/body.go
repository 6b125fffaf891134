package split

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/unread"
)

// NotOneValue is also for the checker, which knows where a list may be a batch.
var NotOneValue = rule.Declare(rule.Rule{
	ID: "not-one-value", Severity: rule.Error, Spec: "11.4",
	Title: say.T("Body or event is not one object", "报文体或事件不是单个对象"),
	Why:   say.T("A client parses each body, and each event, as one object. It refuses a list of them, or two in a row.", "客户端把每个报文体、每个事件都当作单个对象解析，会拒绝数组或连续的多个对象。"),
	Bad:   rule.Events(rule.Opened, "["+rule.Status("COMPLETED")+"]"), Good: wholeRun,
})

var notJSONBody = rule.Declare(rule.Rule{
	ID: "body-not-json", Severity: rule.Error, Spec: "11.4",
	Title: say.T("Body is not JSON", "报文体不是 JSON"),
	Why: say.T("Every A2A body is JSON or a stream of it. Plain text usually comes from a proxy or a framework's default error handler.",
		"A2A 的报文体都是 JSON 或 JSON 事件流。纯文本通常来自代理或框架默认的错误处理。"),
	Bad:  rule.Show("HTTP/1.1 200 OK\nContent-Type: text/plain\n\nHello"),
	Good: rule.Show("HTTP/1.1 200 OK\nContent-Type: application/a2a+json\n\n" + rule.ValidTask),
})

// inBody returns the place of a head's body.
func (s *splitter) inBody(head *Head) place {
	body := s.nested(wire)
	body.head, body.time = head, head.Time
	return body
}

// wholeBody reads a body whose bytes are known exactly, so that nothing is put down to copying.
func (s *splitter) wholeBody(head *Head, body *text.Source) {
	if head.hasForeignBody() {
		return
	}
	whole := s.inBody(head)
	whole.exact = true
	s.inside(whole, func() { s.readBody(body, text.All(body.Text)) })
	s.passageOfWire(head, body, text.All(body.Text))
}

// body reads what follows a head, if that is a body, and returns where it ends.
func (s *splitter) body(head *Head, source *text.Source, rest text.Span) (end int) {
	s.inside(s.inBody(head), func() { end = s.readBody(source, rest) })
	s.passageOfWire(head, source, text.Span{From: rest.From, To: end})
	return end
}

func (s *splitter) readBody(source *text.Source, rest text.Span) int {
	content := source.Text[:rest.To]
	start := text.SkipSpace(content, rest.From)
	rest.From = firstData(content, start, s.head.MediaType() == eventStreamType)
	if end, ok := s.eventStream(source, rest); ok {
		return end
	}
	switch body := content[rest.From:]; {
	case start < rest.From && !startsValue(body), body == "", s.isElidedLine(body), s.head.Value("Content-Length") == "0":
		return rest.From
	case startsValue(body) || strings.HasPrefix(body, "null"):
		return s.bodyValues(source, rest)
	case s.htmlPage(source, rest):
	case unread.IsGzip(body):
		s.refuse(unreadFormat, source, text.Span{From: rest.From, To: rest.From}, unread.Gzip, identify.None)
	case s.exact && strings.HasPrefix(body, "\ufeff"):
		s.refuse(notJSONBody, source, firstLine(source, rest), say.T("The body begins with a byte order mark, which JSON parsers may refuse. Send UTF-8 without one.",
			"报文体以字节顺序标记（BOM）开头，JSON 解析器可能会拒绝。请发送不带 BOM 的 UTF-8。"), identify.None)
	case s.exact && !utf8.ValidString(body):
		s.refuse(notUTF8, source, text.Span{From: rest.From, To: rest.From}, badBytes, identify.None)
	case s.head.Status != 204 && (s.exact || s.head.MediaType() != "" && s.isPlainBody(body)):
		line := firstLine(source, rest)
		s.refuse(notJSONBody, source, line, say.T("The body is %s, not JSON. Send an A2A object, also for errors.",
			"报文体是 %s，不是 JSON。即使出错也应发送 A2A 对象。").With(say.Quote(content[line.From:line.To])), identify.None)
	default:
		return rest.From
	}
	return nextHead(content, rest.From)
}

// bodyValues reads a body's value, and any that follow it within the body.
func (s *splitter) bodyValues(source *text.Source, rest text.Span) int {
	content := source.Text[:rest.To]
	end := s.document(source, rest)
	if text.SkipSpace(content, end) == rest.To {
		return end
	}
	length, _ := strconv.Atoi(s.head.Value("Content-Length"))
	// The rule on a stream's content type names this mistake.
	hasLines := !s.head.IsRequest() && s.head.HasJSONLines()
	for values := 1; ; values++ {
		next := text.SkipSpace(content, end)
		// In a copy, a value on a later line may be a document of its own.
		isPastBody := !s.exact && !hasLines && next > end && next >= rest.From+length
		if isPastBody || !startsValue(content[next:]) {
			return end
		}
		if values == 1 && !hasLines {
			s.pass.For(NotOneValue).InText(source, text.Span{From: next, To: next}, say.T(
				"A second value begins here, and a client refuses the whole body. Send one, or use an event stream.",
				"这里开始了第二个值，客户端会拒绝整个报文体。请只发送一个值，或改用事件流。"))
		}
		end = s.document(source, text.Span{From: next, To: rest.To})
	}
}

// isPlainBody tells a body from whatever a terminal or a write-up shows after a message that has none.
func (s *splitter) isPlainBody(body string) bool {
	if isFence(body) {
		return !s.inFence && s.head.Status > 0
	}
	end, _ := text.LineEnd(body, 0)
	return startLine(body) == nil && !isCurlCommand(body) && !strings.ContainsAny(body[:end], "$%#❯➜") && !strings.HasPrefix(body, "curl:")
}

func nextHead(content string, at int) int {
	for at < len(content) && startLine(content[at:]) == nil && !isCurlCommand(content[at:]) {
		_, at = text.LineEnd(content, at)
	}
	return at
}
