// Package check judges each document of a paste: its shape against the model, its meaning by the
// rules declared here, and its envelope against the exchange that it is part of.
package check

import (
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Config is what the user says about a paste. Its zero value detects everything.
type Config struct {
	// As is the 1.0 type or envelope that every document is.
	As       *model.Message
	Version  model.Version
	FileName string
	Abridged bool
	Profile  *lifecycle.Profile
	// Card is the card that requests are checked against.
	Card *Offer
	// Visit is called with each document once it has been checked.
	Visit func(*identify.Document)
}

// Summary is a document's line in a report.
type Summary struct {
	// Type is nil for an unknown one.
	Type *model.Message
	From int32
	Old  bool
}

// Result is what a paste turned out to hold.
type Result struct {
	Form      split.Form
	Documents []Summary
	// Certain is set if something in it is surely meant to be A2A.
	Certain bool
	// Code holds the spans of the documents that are literals in a program.
	Code []text.Span
	// OldHeaders holds the spans of the A2A-Version values that ask for 0.3.
	OldHeaders []text.Span
}

// HasOld reports whether any document is 0.3.
func (r *Result) HasOld() bool {
	return slices.ContainsFunc(r.Documents, func(d Summary) bool { return d.Old })
}

// session follows one paste.
type session struct {
	checker
	Config
	Result
	doc identify.Document
	// calls holds the JSON-RPC requests that may still be answered, by id, and latest is the last one.
	calls    map[string]*call
	latest   *call
	orphans  []orphan
	exchange *exchange
	stream   stream
	firstOld *rule.Place
	// meant is set if anything, even broken, looks like A2A.
	meant bool
}

var oldProtocol = rule.Declare(rule.Rule{
	ID: "old-protocol", Severity: rule.Warning, Versions: model.Before(model.V1), Spec: "3.6",
	Title: say.T("Written for A2A 0.3", "使用的是 A2A 0.3"),
	Why: say.T("The text is valid 0.3, but a peer that speaks only 1.0 cannot read it. If you mean 0.3, choose that version and this warning goes.",
		"文本是合法的 0.3，但只支持 1.0 的对端无法读取。如果确实要用 0.3，选定该版本后此警告就会消失。"),
	Bad: rule.Show(rule.OldMessage), Good: rule.Show(rule.ValidMessage),
})

// Paste checks a text.
func Paste(paste string, pass *rule.Pass, config Config) Result {
	if config.Profile == nil {
		config.Profile = lifecycle.Load("", pass)
	}
	if config.Version == "" {
		config.Version = config.Profile.Protocol
	}
	s := session{checker: checker{pass: pass, profile: config.Profile}, Config: config}
	s.Form = split.Read(paste, split.Options{Typed: config.As != nil, FileName: config.FileName, Abridged: config.Abridged}, pass, &s)
	s.endExchange()
	s.reportOrphans()
	s.collapseUnknown()
	if s.firstOld != nil && config.Version == "" && pass.Counts[rule.Error] == 0 {
		pass.For(oldProtocol).AtPlace(*s.firstOld, say.T("This is valid A2A 0.3, which a peer that speaks only 1.0 cannot read. Upgrade it with the Upgrade button or fix --upgrade.",
			"这是合法的 A2A 0.3，但只支持 1.0 的对端无法读取。可用“升级”按钮或 fix --upgrade 升级。"))
	}
	return s.Result
}

// collapseUnknown makes one finding of a paste that has nothing to do with A2A.
func (s *session) collapseUnknown() {
	if len(s.Documents) < 2 || s.meant || slices.ContainsFunc(s.Documents, func(d Summary) bool { return d.Type != nil }) {
		return
	}
	s.Documents = s.Documents[:1]
	s.pass.KeepFirstError()
}

// Piece is part of split.Visitor.
func (s *session) Piece(piece *split.Piece) {
	s.doc = identify.Document{Value: piece.Value, Span: piece.Span, Payload: piece.Value}
	doc := &s.doc
	s.Certain = s.Certain || piece.Confidence == identify.Certain
	s.meant = s.meant || piece.Confidence > identify.None
	if piece.InCode {
		s.Code = append(s.Code, piece.Span)
	}
	s.followStream(piece)
	answers := s.placeInExchange(piece)
	if piece.Value.Exists() {
		s.document(piece, answers)
	}
	if doc.Version == "" {
		doc.Version = model.V1
	}
	old := doc.Version == model.V03 && doc.Type != nil
	if old && s.firstOld == nil {
		s.firstOld = &rule.Place{Span: rule.Opening(doc.Value), Document: s.pass.Document}
	}
	s.Documents = append(s.Documents, Summary{doc.Type, int32(piece.Span.From), old})
	s.noteInExchange(piece, answers)
	s.noteInStream()
	if s.Visit != nil {
		s.Visit(doc)
	}
	s.pass.Signed = false
}
