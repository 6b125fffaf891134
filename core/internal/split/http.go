package split

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Head is the start of an HTTP request or response. Its spans are in the paste.
type Head struct {
	// Verb and Target are a request's, and Status is a response's.
	Verb, Target string
	Status       int
	Span         text.Span
	Headers      []Header
	// Command is set for a curl command, whose headers are complete even if there are none.
	Command bool
}

// Header is one header, with the span of its value.
type Header struct {
	Name, Value string
	Span        text.Span
}

// Get returns the first header of a name, or nil.
func (h *Head) Get(name string) *Header {
	for i := range h.Headers {
		if strings.EqualFold(h.Headers[i].Name, name) {
			return &h.Headers[i]
		}
	}
	return nil
}

// Value returns the first value of a header, or "".
func (h *Head) Value(name string) string {
	if header := h.Get(name); header != nil {
		return header.Value
	}
	return ""
}

// MediaType returns the content type without its parameters.
func (h *Head) MediaType() string {
	mediaType, _, _ := strings.Cut(h.Value("Content-Type"), ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

var notJSONBody = rule.Declare(rule.Rule{
	ID: "body-not-json", Severity: rule.Error, Spec: "11.4",
	Title: say.T("Body is not JSON", "报文体不是 JSON"),
	Why: say.T("Every A2A body is JSON or a stream of it. Plain text usually comes from a proxy or a framework's default error handler.",
		"A2A 的报文体都是 JSON 或 JSON 事件流。纯文本通常来自代理或框架默认的错误处理。"),
	Bad:  rule.Show("HTTP/1.1 200 OK\nContent-Type: text/plain\n\nHello"),
	Good: rule.Show("HTTP/1.1 200 OK\nContent-Type: application/a2a+json\n\n" + rule.ValidTask),
})

var verbs = []string{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"}

// startLine reads a request line or a status line, or returns nil.
func startLine(s string) *Head {
	const longest = 8 << 10
	if s == "" || !strings.ContainsRune("GPDHO", rune(s[0])) {
		return nil
	}
	end, _ := text.LineEnd(s[:min(len(s), longest)], 0)
	words := strings.Fields(s[:end])
	if len(words) < 2 {
		return nil
	}
	if status, err := strconv.Atoi(words[1]); err == nil && status >= 100 && status < 600 && strings.HasPrefix(words[0], "HTTP/") {
		return &Head{Status: status}
	}
	if slices.Contains(verbs, words[0]) && (strings.HasPrefix(words[1], "/") || strings.Contains(words[1], "://")) &&
		(len(words) == 2 || len(words) == 3 && strings.HasPrefix(words[2], "HTTP/")) {
		return &Head{Verb: words[0], Target: words[1]}
	}
	return nil
}

// header reads "Name: value" from a span of source.
func header(source *text.Source, line text.Span) (Header, bool) {
	name, value, found := strings.Cut(source.Text[line.From:line.To], ":")
	name = strings.TrimLeft(name, " \t")
	if !found || name == "" || name == "data" || strings.ContainsAny(name, " \t{[\"<") {
		return Header{}, false
	}
	from := line.To - len(strings.TrimLeft(value, " \t"))
	value = strings.TrimSpace(value)
	return Header{name, value, source.Origin(text.Span{From: from, To: from + len(value)})}, true
}

// rawHead reads a request or a response as it is on the wire.
func (s *splitter) rawHead(source *text.Source, rest text.Span) (int, bool) {
	content := source.Text[:rest.To]
	head := startLine(content[rest.From:])
	if head == nil {
		return 0, false
	}
	end, at := text.LineEnd(content, rest.From)
	head.Span = source.Origin(text.Span{From: rest.From, To: end})
	for at < rest.To {
		end, next := text.LineEnd(content, at)
		h, ok := header(source, text.Span{From: at, To: end})
		if !ok {
			break
		}
		head.Headers, at = append(head.Headers, h), next
	}
	s.saw(HTTP)
	if head.Status > 0 && head.Status < 200 {
		return at, true
	}
	s.announce(head)
	body := text.Span{From: text.SkipSpace(content, at), To: rest.To}
	if whole, end := unchunk(source, head, body); whole != nil {
		s.body(head, whole, text.All(whole.Text))
		return end, true
	}
	return s.body(head, source, body), true
}

func (s *splitter) announce(head *Head) {
	s.heads++
	s.visitor.Head(head)
}

// body reads what follows a head, if that is a body, and returns where it ends.
func (s *splitter) body(head *Head, source *text.Source, rest text.Span) (end int) {
	content := source.Text[:rest.To]
	rest.From = text.SkipSpace(content, rest.From)
	start := rest.From
	for isStreamField(content[rest.From:]) && !strings.HasPrefix(content[rest.From:], dataField) {
		_, next := text.LineEnd(content, rest.From)
		rest.From = text.SkipSpace(content, next)
	}
	end = rest.From
	s.inside(place{setting: wire, head: head, inFence: s.inFence}, func() {
		var ok bool
		if end, ok = s.eventStream(source, rest); ok {
			return
		}
		switch end = rest.From; {
		case start < rest.From || rest.From == rest.To || head.Value("Content-Length") == "0":
		case startsValue(content[rest.From:]) || strings.HasPrefix(content[rest.From:], "null"):
			end = s.document(source, rest)
		case s.htmlPage(source, rest):
			end = nextHead(content, rest.From)
		case head.MediaType() != "" && head.Status/100 != 3 && head.Status != 204 && isPlainBody(content[rest.From:]):
			line := firstLine(source, rest)
			s.refuse(notJSONBody, source, line, say.T("The body is %s, not JSON. Answer with an A2A object, also for errors.",
				"报文体是 %s，不是 JSON。即使出错也应返回 A2A 对象。").With(say.Quote(content[line.From:line.To])), identify.None)
			end = nextHead(content, rest.From)
		}
	})
	return end
}

// isPlainBody tells a body from whatever a terminal shows after a message that has none.
func isPlainBody(s string) bool {
	end, _ := text.LineEnd(s, 0)
	return startLine(s) == nil && !isFence(s) && curlArguments(s) < 0 && !strings.ContainsAny(s[:end], "$%#❯➜") && !strings.HasPrefix(s, "curl:")
}

func nextHead(content string, at int) int {
	for at < len(content) && startLine(content[at:]) == nil && curlArguments(content[at:]) < 0 {
		_, at = text.LineEnd(content, at)
	}
	return at
}

// unchunk derives a body that still has its chunk sizes, as a capture shows it, or returns nil.
func unchunk(source *text.Source, head *Head, rest text.Span) (*text.Source, int) {
	if !strings.EqualFold(head.Value("Transfer-Encoding"), "chunked") {
		return nil, 0
	}
	content := source.Text[:rest.To]
	whole := source.Derive(rest.From)
	for at := rest.From; ; {
		line := firstLine(source, text.Span{From: at, To: rest.To})
		_, next := text.LineEnd(content, line.To)
		size, err := strconv.ParseUint(content[line.From:line.To], 16, 31)
		if err != nil && at == rest.From {
			return nil, 0
		}
		if err != nil {
			return whole.Finish(at, nil), at
		}
		if whole.Replace(at, next, ""); size == 0 {
			return whole.Finish(next, nil), next
		}
		at = min(next+int(size), rest.To)
	}
}
