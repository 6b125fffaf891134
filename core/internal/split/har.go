package split

import (
	"encoding/base64"
	"strconv"
	"strings"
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
		request, response := entry.Get("request"), entry.Get("response")
		sent, received := request.Get("postData"), response.Get("content")
		call := harHead(request, request.Get("url"), sent)
		if call == nil {
			continue
		}
		call.Verb, call.Target = request.Get("method").Str(), request.Get("url").Str()
		sentBody, receivedBody := harBody(sent), harBody(received)
		if !isA2AExchange(call, sentBody, receivedBody) {
			continue
		}
		s.harMessage(call, sentBody)
		// A request that got no answer has the status 0.
		if answer := harHead(response, response.Get("status"), received); answer != nil {
			if answer.Status, _ = strconv.Atoi(response.Get("status").Raw()); answer.Status >= 200 {
				s.harMessage(answer, receivedBody)
			}
		}
	}
	return true
}

func (s *splitter) harMessage(head *Head, body *text.Source) {
	// The entry is known to be A2A's, so only a webhook's reply is foreign.
	if head.Status == 0 || !s.foreign {
		s.foreign = false
		s.heads++
		s.visitor.Head(head)
		s.wholeBody(head, body)
	}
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
