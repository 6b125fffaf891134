package split

import (
	"cmp"
	"encoding/base64"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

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
	for entry := range entries.Items() {
		s.harEntry(entry)
	}
	return true
}

func (s *splitter) harEntry(entry tree.Value) {
	request, response := entry.Get("request"), entry.Get("response")
	call := harHead(request, request.Get("url"), request.Get("postData"))
	if call == nil {
		return
	}
	call.Verb, call.Target = cmp.Or(request.Get("method").Str(), "GET"), request.Get("url").Str()
	sent, received := harBody(request.Get("postData")), harBody(response.Get("content"))
	if !entry.Get("_a2a").IsTrue() && !isA2AExchange(call, sent, received) {
		return
	}
	call.Time, _ = time.Parse(time.RFC3339, entry.Get("startedDateTime").Str())
	call.Deliberate, call.Binding = entry.Get("_deliberate").IsTrue(), entry.Get("_binding").Str()
	s.harMessage(call, sent)
	if answer := harAnswer(entry, call); answer != nil {
		for offset := range response.Get("_eventTimes").Items() {
			s.eventTimes = append(s.eventTimes, after(call.Time, number(offset)))
		}
		s.harMessage(answer, received)
		s.eventTimes = nil
	}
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
	answer.Deliberate, answer.Binding = call.Deliberate, call.Binding
	return answer
}

// number reads a count or a duration. HAR writes -1 for one that is unknown, which counts as 0.
func number(v tree.Value) float64 {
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
	head := &Head{Span: rule.SpanOf(place)}
	add := func(name string, value tree.Value) {
		if value.Str() != "" {
			inside := text.Span{From: value.Span().From + 1, To: value.Span().To - 1}
			head.Headers = append(head.Headers, Header{name, value.Str(), value.Source().Origin(inside)})
		}
	}
	for h := range message.Get("headers").Items() {
		add(h.Get("name").Str(), h.Get("value"))
	}
	if len(head.Headers) > 0 && head.Get("Content-Type") == nil {
		add("Content-Type", content.Get("mimeType"))
	}
	return head
}

func harBody(content tree.Value) *text.Source {
	body := content.Get("text")
	if body.Kind() != tree.String {
		return &text.Source{}
	}
	if content.Get("encoding").Str() != "base64" {
		return stringSource(body)
	}
	decoded, err := base64.StdEncoding.DecodeString(body.Str())
	if err != nil || !utf8.Valid(decoded) {
		return &text.Source{}
	}
	whole := body.Source().Derive(body.Span().From)
	whole.Replace(body.Span().From, body.Span().To, text.View(decoded))
	return whole.Finish(body.Span().To, nil)
}

func isA2AExchange(call *Head, sent, received *text.Source) bool {
	path, _, _ := strings.Cut(call.Target, "?")
	if call.Verb == "OPTIONS" {
		return false
	}
	return call.Get("A2A-Version") != nil || strings.Contains(path, "/.well-known/agent") ||
		strings.HasSuffix(path, "/message:send") || strings.HasSuffix(path, "/message:stream") ||
		opensWithA2A(sent) || !strings.Contains(sent.Text, "jsonrpc") && opensWithA2A(received)
}

func opensWithA2A(body *text.Source) bool {
	from := text.SkipSpace(body.Text, 0)
	if isStreamField(body.Text[from:]) {
		from = strings.Index(body.Text, dataField) + len(dataField)
	}
	parser := tree.Borrow()
	defer parser.Return()
	v, _ := parser.Parse(body, text.Span{From: min(from, len(body.Text)), To: len(body.Text)})
	_, confidence := identify.Type(v)
	return confidence == identify.Certain
}
