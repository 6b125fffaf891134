package split

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

var verbs = []string{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"}

// startLine reads a request line or a status line, or returns nil.
func startLine(s string) *Head {
	const longest = 8 << 10
	if s == "" || !strings.ContainsRune("GPDHO", rune(s[0])) {
		return nil
	}
	end, _ := text.LineEnd(s[:min(len(s), longest)], 0)
	if first, _, _ := strings.Cut(s[:end], " "); !slices.Contains(verbs, first) && !strings.HasPrefix(first, "HTTP/") {
		return nil
	}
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
	head.NewHeader = s.slotAfter(head, source, at)
	for at < rest.To {
		end, next := text.LineEnd(content, at)
		h, ok := header(source, text.Span{From: at, To: end})
		if ok {
			head.add(h)
		} else if !s.isElidedLine(content[at:end]) {
			break
		}
		at = next
	}
	s.saw(HTTP)
	// An interim response has no body, and the real one follows.
	if head.Status/100 == 1 {
		return at, true
	}
	body := text.Span{From: text.SkipSpace(content, at), To: rest.To}
	head.BodyUnknown = s.isElidedLine(content[body.From:])
	whole, end := unchunk(source, head, body)
	shown := ""
	if whole != nil {
		shown = whole.Text
	} else if head.IsRequest() {
		shown = content[body.From:nextHead(content, body.From)]
	}
	switch {
	case !s.announce(head, shown), head.hasForeignBody():
		return at, true
	case whole != nil:
		s.wholeBody(head, whole)
		return end, true
	}
	return s.body(head, source, body), true
}

// slotAfter repeats what the paste has between a request line and the next line, such as the > of curl -v.
func (s *splitter) slotAfter(head *Head, source *text.Source, nextLine int) HeaderSlot {
	if !head.IsRequest() || s.layers > 0 || s.form == CurlTrace {
		return HeaderSlot{}
	}
	gap := "\n"
	if nextLine < len(source.Text) {
		gap = s.paste[head.Span.To:source.Origin(text.Span{From: nextLine, To: nextLine + 1}).From]
	}
	if strings.Count(gap, "\n") != 1 || strings.Contains(gap, "%") {
		return HeaderSlot{}
	}
	return HeaderSlot{head.Span.To, gap + "%s: %s"}
}

// announce hands over a head, given a request's body if that is shown, unless the exchange is not
// A2A's: a health check or a token request.
func (s *splitter) announce(head *Head, body string) bool {
	if head.IsRequest() {
		unseen := head.Verb == "POST" && (body == "" || isUnseen(body))
		s.foreign = !looksLikeA2A(head) && !unseen && !identify.Mentions(body) && !strings.Contains(body, `"parts"`)
	}
	foreign := s.foreign
	s.foreign = s.foreign && head.IsRequest()
	if foreign && s.wanted == identify.Certain {
		s.setting, s.passedOver, s.awaited = prose, true, nil
		return false
	}
	if !foreign {
		s.heads++
	}
	s.handOver(head)
	if head.hasForeignBody() {
		s.setting = prose
	}
	return true
}

func (s *splitter) handOver(head *Head) {
	head.FromWebhook = head.FromWebhook || s.pushed && !head.IsRequest()
	head.toPreflight = s.awaited != nil && s.awaited.Verb == "OPTIONS" && !head.IsRequest()
	head.Section = s.markdown.section
	s.awaited = nil
	if head.IsRequest() {
		s.awaited = head
	}
	s.pushed, s.afterBroken = false, false
	s.visitor.Head(head)
	s.passageOfHead(head)
}

var a2aPathParts = []string{"/message:", "/message/", "/tasks", "/.well-known/agent", "/extendedAgentCard"}

func looksLikeA2A(request *Head) bool {
	path, query, _ := strings.Cut(request.Target, "?")
	isInPath := func(part string) bool { return strings.Contains(path, part) }
	return request.hasA2AHeader() || strings.Contains(query, "A2A-Version") || slices.ContainsFunc(a2aPathParts, isInPath)
}
