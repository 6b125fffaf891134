package split

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// harFile reads the A2A exchanges of a browser's network archive.
func (s *splitter) harFile(v tree.Value) bool {
	entries := v.Get("log").Get("entries")
	if entries.Kind() != tree.Array {
		return false
	}
	s.saw(HAR)
	s.forgetWritten()
	for entry := range entries.Items() {
		s.harEntry(entry)
	}
	return true
}

func (s *splitter) harEntry(entry tree.Value) {
	request := entry.Get("request")
	call := harHead(request, request.Get("url"), request.Get("postData"))
	if call == nil {
		return
	}
	call.Verb, call.Target = cmp.Or(request.Get("method").Str(), "GET"), request.Get("url").Str()
	sent := harBody(request.Get("postData"))
	if !isA2AEntry(entry, call, sent.Text) || s.passageOfEntry(entry, sent.Text) {
		return
	}
	call.Time = entry.Get("startedDateTime").Time()
	call.Deliberate, call.Binding = entry.Get("_deliberate").IsTrue(), entry.Get("_binding").Str()
	call.Trial = trialOf(entry)
	if headers := request.Get("headers"); !headers.IsEmpty() && s.layers == 0 {
		call.NewHeader = HeaderSlot{rule.Opening(headers).To, `{"name": "%s", "value": "%s"}, `}
	}
	s.harMessage(call, sent)
	if answer := harAnswer(entry, call); answer != nil {
		s.harResponse(entry, answer, call.Time)
	}
}

func (s *splitter) harResponse(entry tree.Value, answer *Head, started time.Time) {
	response, messages := entry.Get("response"), entry.Get("_eventSourceMessages")
	body := harBody(response.Get("content"))
	if body.Text == "" && !messages.IsEmpty() {
		s.harMessage(answer, body)
		s.eventSourceMessages(answer, messages)
		return
	}
	contentType := cmp.Or(answer.Value("Content-Type"), response.Get("content").Get("mimeType").Str())
	if strings.EqualFold(contentType, eventStreamType) && !entry.Get("_a2a").IsTrue() && response.Get("content").Get("encoding").Str() == "" {
		body = asUTF8(body)
	}
	for offset := range response.Get("_eventTimes").Items() {
		s.eventTimes = append(s.eventTimes, after(started, number(offset)))
	}
	for message := range messages.Items() {
		s.eventTimes = append(s.eventTimes, arrivalOf(message))
	}
	s.harMessage(answer, body)
	s.eventTimes = nil
}

// harAnswer returns the head of an entry's response, or nil if it was still awaited.
func harAnswer(entry tree.Value, call *Head) *Head {
	response := entry.Get("response")
	answer := harHead(response, response.Get("status"), response.Get("content"))
	if answer == nil {
		return nil
	}
	answer.Status, answer.Failure = int(number(response.Get("status"))), response.Get("_error").Str()
	if answer.Status < 200 {
		if answer.Failure == "" {
			return nil
		}
		answer.Status, answer.Unanswered = 0, true
	}
	total := number(entry.Get("time"))
	answer.Time = after(call.Time, total-number(entry.Get("timings").Get("receive")))
	answer.End = after(call.Time, total)
	answer.Open = response.Get("_open").IsTrue() || response.Get("_stopped").IsTrue()
	answer.BodyUnknown = !response.Get("content").Get("text").Exists() && entry.Get("_eventSourceMessages").IsEmpty()
	answer.Deliberate, answer.Binding = call.Deliberate, call.Binding
	return answer
}

// number reads a count or a duration. HAR writes -1 for one that is unknown, which counts as 0.
func number(v tree.Value) float64 {
	if v.Kind() != tree.Number {
		return 0
	}
	n, _ := strconv.ParseFloat(v.Raw(), 64)
	return max(n, 0)
}

func after(start time.Time, milliseconds float64) time.Time {
	if start.IsZero() {
		return start
	}
	return start.Add(time.Duration(max(milliseconds, 0) * float64(time.Millisecond)))
}

func (s *splitter) harMessage(head *Head, body *text.Source) {
	s.heads++
	s.handOver(head)
	s.wholeBody(head, body)
}

func harHead(message, place, content tree.Value) *Head {
	if !place.Exists() {
		return nil
	}
	headers := message.Get("headers")
	head := &Head{Span: rule.SpanOf(place), Headers: make([]Header, 0, min(headers.Len(), mostHeaders))}
	for h := range headers.Items() {
		head.addString(h.Get("name").Str(), h.Get("value"))
	}
	if len(head.Headers) > 0 && head.Get("Content-Type") == nil {
		head.addString("Content-Type", content.Get("mimeType"))
	}
	return head
}

func isA2AEntry(entry tree.Value, call *Head, sent string) bool {
	switch {
	case entry.Get("_a2a").IsTrue():
		return true
	case call.Verb == "OPTIONS":
		return false
	case call.hasA2AHeader(), isA2APath(call.Target), opensWithA2A(sent):
		return true
	case strings.Contains(sent, "jsonrpc"):
		// Another protocol's errors look like A2A's.
		return false
	}
	// Scripts and images are most of a browser's archive, and are not worth decoding.
	content := entry.Get("response").Get("content")
	isAsset := func(kind string) bool { return strings.Contains(content.Get("mimeType").Str(), kind) }
	if slices.ContainsFunc([]string{"javascript", "css", "image/", "font/", "wasm"}, isAsset) {
		return false
	}
	return opensWithA2A(cmp.Or(harBody(content).Text, entry.Get("_eventSourceMessages").First().Get("data").Str()))
}

func isA2APath(target string) bool {
	path, _, _ := strings.Cut(target, "?")
	return strings.Contains(path, "/.well-known/agent") || strings.HasSuffix(path, "/message:send") || strings.HasSuffix(path, "/message:stream")
}

func opensWithA2A(body string) bool {
	body = strings.TrimLeft(body, byteOrderMark+" \t\r\n")
	if isStreamField(body) {
		_, body, _ = strings.Cut(body, dataField)
	}
	parser := tree.Borrow()
	defer parser.Return()
	v, failure := parser.Parse(&text.Source{Text: body}, text.All(body))
	if failure != nil {
		return startsValue(strings.TrimSpace(body)) && identify.Meant(body) == identify.Certain
	}
	_, confidence := identify.Type(v)
	return confidence == identify.Certain
}
