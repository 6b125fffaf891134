package core

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/layout"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

const mostDocumentFindings = 100

// DocumentView is an event as it was sent, decoded and laid out.
type DocumentView struct {
	Event TimelineEvent `json:"event"`
	// Text is "" for a request or an answer without a body.
	Text   string `json:"text"`
	IsJSON bool   `json:"isJson"`
	// Abridged is set if Text leaves something out.
	Abridged bool `json:"abridged"`
	// Findings holds at most the first 100, the worst first.
	Findings []PlacedFinding `json:"findings"`
	// Exchange is nil if the text shows no HTTP around the document.
	Exchange *ExchangeView `json:"exchange"`
}

// PlacedFinding is a finding with its line in a DocumentView.
type PlacedFinding struct {
	Finding Finding `json:"finding"`
	// Line counts from 1, and is 0 for a finding on the whole document or on its headers.
	Line int `json:"line"`
}

// ExchangeView is the HTTP request and response that a document travelled in.
type ExchangeView struct {
	// Number counts the text's exchanges from 0, as a HAR file does its entries.
	Number int `json:"number"`
	// Method and URL are "" if the text shows no request.
	Method string `json:"method"`
	URL    string `json:"url"`
	// Status is 0 if the text shows no response.
	Status int `json:"status"`
	// Failure is why the response did not arrive whole, or "".
	Failure         string       `json:"failure"`
	DurationMs      *int64       `json:"durationMs"`
	RequestHeaders  []HeaderView `json:"requestHeaders"`
	ResponseHeaders []HeaderView `json:"responseHeaders"`
}

// HeaderView is one HTTP header.
type HeaderView struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Severity is that of the worst finding on it, or "".
	Severity string `json:"severity" ts:"Severity | ''"`
}

// Document returns an event's document. It fails on an empty timeline.
func (t *Timeline) Document(at int) (DocumentView, error) {
	index := len(t.upTo(at)) - 1
	if index < 0 {
		return DocumentView{}, errNoEvents
	}
	laidOut := layout.Of(t.events[index].Text)
	view := DocumentView{Event: t.event(index), Text: laidOut.Text, IsJSON: laidOut.IsJSON(), Abridged: laidOut.Abridged}
	findings := t.findings[index]
	view.Exchange = exchangeView(t.events[index].Exchange, findings)
	for _, finding := range findings[:min(len(findings), mostDocumentFindings)] {
		view.Findings = append(view.Findings, PlacedFinding{*finding, laidOut.LineOf(finding.Pointer)})
	}
	return view, nil
}

func exchangeView(exchange *traffic.Exchange, findings []*Finding) *ExchangeView {
	if exchange == nil || exchange.Request == nil && exchange.Response == nil {
		return nil
	}
	view := &ExchangeView{
		Number: exchange.Number, Status: exchange.Status(), Failure: exchange.Failure(),
		RequestHeaders: headerViews(exchange.Request, findings), ResponseHeaders: headerViews(exchange.Response, findings),
	}
	if exchange.Request != nil {
		view.Method, view.URL = exchange.Request.Verb, exchange.Request.Target
	}
	if !exchange.Started().IsZero() && !exchange.Finished().IsZero() {
		view.DurationMs = new(exchange.Finished().Sub(exchange.Started()).Milliseconds())
	}
	return view
}

func headerViews(head *split.Head, findings []*Finding) []HeaderView {
	if head == nil {
		return nil
	}
	var views []HeaderView
	for _, header := range head.Headers {
		view := HeaderView{Name: header.Name, Value: header.Value}
		worst := slices.IndexFunc(findings, func(f *Finding) bool { return header.Span.From <= f.ByteFrom && f.ByteFrom < header.Span.To })
		if worst >= 0 {
			view.Severity = findings[worst].Severity
		}
		views = append(views, view)
	}
	return views
}

// Body returns the whole of an event's document, decoded but otherwise as it was sent.
func (t *Timeline) Body(at int) string {
	events := t.upTo(at)
	if len(events) == 0 {
		return ""
	}
	return events[len(events)-1].Text
}
