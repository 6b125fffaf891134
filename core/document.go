package core

import (
	"github.com/a2aplayground/a2a-playground/core/internal/layout"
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
	Status          int          `json:"status"`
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
	laidOut := layout.Of(t.events[index].Body())
	view := DocumentView{Event: t.event(index), Text: laidOut.Text, IsJSON: laidOut.IsJSON(), Abridged: laidOut.Abridged}
	findings := t.findings[index]
	for _, finding := range findings[:min(len(findings), mostDocumentFindings)] {
		view.Findings = append(view.Findings, PlacedFinding{*finding, laidOut.LineOf(finding.Pointer)})
	}
	return view, nil
}

// Body returns the whole of an event's document, decoded but otherwise as it was sent.
func (t *Timeline) Body(at int) string {
	events := t.upTo(at)
	if len(events) == 0 {
		return ""
	}
	return events[len(events)-1].Body()
}
