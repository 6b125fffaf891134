package split

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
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
	// Time is when a request began, or when a response's head arrived. End is when a response's
	// body ended. Each is zero unless the paste tells.
	Time, End time.Time
	// Failure is why a response did not arrive, or was cut off, in the client's words.
	Failure string
	// Unanswered is set for a response that never came: it has a Failure and no Status.
	Unanswered bool
	// FromWebhook is set for the reply to a push notification. Its body is not A2A's, and is not read.
	FromWebhook bool
	// Deliberate is set, on both heads, if the request is bad on purpose.
	Deliberate bool
	// Binding names the binding of an exchange that is only shown as JSON, such as GRPC.
	Binding string
}

// IsRequest tells a request from a response.
func (h *Head) IsRequest() bool { return h.Verb != "" }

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
	body := text.Span{From: text.SkipSpace(content, at), To: rest.To}
	whole, end := unchunk(source, head, body)
	shown := ""
	if whole != nil {
		shown = whole.Text
	} else if head.Status == 0 {
		shown = content[body.From:nextHead(content, body.From)]
	}
	switch {
	case !s.announce(head, shown), head.FromWebhook:
		return at, true
	case whole != nil:
		s.wholeBody(head, whole)
		return end, true
	}
	return s.body(head, source, body), true
}

// announce hands over a head, given a request's body if that is shown, unless the exchange is not
// A2A's: a health check or a token request.
func (s *splitter) announce(head *Head, body string) bool {
	if head.Status == 0 {
		unseen := head.Verb == "POST" && (body == "" || body[0] == '@' || body[0] == '$')
		s.foreign = !looksLikeA2A(head) && !unseen && !identify.Mentions(body) && !strings.Contains(body, `"parts"`)
	}
	foreign := s.foreign
	s.foreign = s.foreign && head.Status == 0
	if foreign && s.wanted == identify.Certain {
		s.setting = prose
		return false
	}
	if !foreign {
		s.heads++
	}
	s.handOver(head)
	if head.FromWebhook {
		s.setting = prose
	}
	return true
}

func (s *splitter) handOver(head *Head) {
	head.FromWebhook = head.FromWebhook || s.pushed && !head.IsRequest()
	s.pushed = false
	s.visitor.Head(head)
}

func looksLikeA2A(request *Head) bool {
	path, query, _ := strings.Cut(request.Target, "?")
	return request.Get("A2A-Version") != nil || strings.Contains(query, "A2A-Version") ||
		slices.ContainsFunc([]string{"/message:", "/message/", "/tasks", "/.well-known/agent", "/extendedAgentCard"}, func(part string) bool { return strings.Contains(path, part) })
}
