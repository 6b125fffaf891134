package traffic

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/grow"
	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/lifecycle"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Config is what the user says about a paste. Its zero value detects everything.
type Config struct {
	// As is the canonical type or the envelope that every document is.
	As *model.Message
	// Hint is the type to assume for a lone object that does not show one.
	Hint     *model.Message
	Version  model.Version
	FileName string
	// Abridged and Example are those of split.Options.
	Abridged, Example bool
	Profile           *lifecycle.Profile
	// Card is the card that all traffic is checked against, in place of any in the paste.
	Card *Card
	// Visit is called with each document once it has been judged, and End with each exchange.
	Visit func(*Document)
	End   func(*Exchange)
}

// Summary is a document's line in a report.
type Summary struct {
	// Type is nil for an unknown one.
	Type    *model.Message
	Version model.Version
	From    int32
}

// Result is what a paste turned out to hold.
type Result struct {
	Form      split.Form
	Documents []Summary
	// Certain is set if something in it is surely meant to be A2A.
	Certain bool
	// Upgradable is set if a document is of an outdated version.
	Upgradable bool
}

// reader follows one paste, or traffic that is still arriving.
type reader struct {
	pass   *rule.Pass
	config Config
	rules  *[stages][]rule.Bound[*subject]
	Result
	capture
	pairing
	doc Document
	// destination is that of the latest request.
	destination destination
	// noExchange stands in for the exchange of a document that has none.
	noExchange Exchange
	// previous is the latest HTTP exchange that has ended, until its sequel is known.
	previous *Exchange
	section  int
	// meant is set if anything, even broken, looks like A2A.
	meant bool
	// arriving is set if the exchanges come from a Live, which says itself when each ends.
	arriving bool
}

func newReader(pass *rule.Pass, config Config) *reader {
	if config.Profile == nil {
		config.Profile = lifecycle.Load("", pass)
	}
	r := &reader{pass: pass, config: config, rules: rules()}
	r.walker, r.version = check.NewWalker(pass, config.Profile), cmp.Or(config.Version, config.Profile.Protocol)
	r.cards.given = config.Card
	return r
}

// Read judges a text.
func Read(paste string, pass *rule.Pass, config Config) Result {
	r := newReader(pass, config)
	options := split.Options{Typed: config.As != nil, FileName: config.FileName, Abridged: config.Abridged, Example: config.Example}
	r.Form = split.Read(paste, options, pass, r)
	r.finish()
	return r.Result
}

func (r *reader) finish() {
	r.endConversation()
	r.collapseUnknown()
	r.pass.Sender, r.pass.Version, r.pass.Binding = "", model.NoVersion, ""
	r.judgeExchange(atFinish, nil, nil)
}

// endConversation ends all that is open, and forgets what later documents must not be judged by.
func (r *reader) endConversation() {
	r.endAll()
	r.judgeSequel(nil)
	r.pairing = pairing{heads: r.heads, streams: r.streams}
	r.cards, r.webhooks = cards{given: r.cards.given}, webhooks{}
}

// collapseUnknown makes one finding of a paste that has nothing to do with A2A.
func (r *reader) collapseUnknown() {
	if len(r.Documents) < 2 || r.meant || slices.ContainsFunc(r.Documents, func(d Summary) bool { return d.Type != nil }) {
		return
	}
	r.Documents = r.Documents[:1]
	r.pass.KeepFirstError()
}

// Piece is part of split.Visitor.
func (r *reader) Piece(piece *split.Piece) {
	r.Certain = r.Certain || piece.Confidence == identify.Certain
	r.meant = r.meant || piece.Confidence > identify.None
	if piece.Head == nil {
		r.enterSection(piece.Section)
	}
	e, answers := r.exchangeOf(piece)
	if answers && e.Request != nil && !e.Sent.visited {
		r.visitBodilessRequest(e)
	}
	r.doc = Document{
		Document: identify.Document{Value: piece.Value, Span: piece.Span, Payload: piece.Value},
		Text:     piece.Text, Exchange: e, Answers: answers,
		Abridged: piece.Abridged, Section: r.section, Time: piece.Time, opensList: piece.OpensList,
	}
	if e == nil {
		e = &r.noExchange
		e.card = nil
		if piece.Type != model.AgentCard {
			e.card = r.cards.of(Address{})
		}
	} else if piece.Stream > 0 {
		r.doc.Stream = e.stream.number
	}
	r.judge(piece, e)
	r.summarise(piece)
	r.visit()
	r.leaveDocument(e)
}

func (r *reader) enterSection(section int) {
	if section != r.section {
		r.endConversation()
	}
	r.section = section
}

func (r *reader) judge(piece *split.Piece, e *Exchange) {
	doc := &r.doc
	r.pass.Abridged, r.pass.Sender, r.pass.Binding = piece.Abridged, senderOf(piece, doc), e.Binding
	// Whatever refuses a request that is bad on purpose will do, but an A2A error must be well formed.
	r.pass.Excused = e.Deliberate() && (!doc.Answers || e.Status()/100 == 4 && piece.Type == nil)
	if doc.Value.Exists() {
		r.settle(piece, e)
	}
	r.pass.Excused = r.pass.Excused || doc.Answers && doc.Type == nil && e.turnedAway()
	r.note(e)
	if !doc.Value.Exists() {
		return
	}
	r.pass.Version, r.pass.Binding = cmp.Or(doc.Version, model.Canonical), e.Binding
	if doc.Value.Suspect() && doc.Type != nil {
		r.walker.WalkAmbiguities(doc.Value)
	}
	known := r.factsOfDocument(e)
	r.judgeDocument(atDocument, e, known)
	switch {
	case doc.Error != nil:
		r.judgeDocument(atError, e, known)
	case doc.FromClient || !doc.Answers && doc.ContentType == model.AMessage && !identify.FromAgent(doc.Content):
		r.judgeDocument(atRequest, e, known)
	case doc.Type != nil:
		r.judgeDocument(atResult, e, known)
		if e.Answers == 1 && doc.Answers {
			r.judgeDocument(atFirstResult, e, known)
		}
	}
}

func senderOf(piece *split.Piece, doc *Document) rule.Party {
	switch {
	case doc.Answers || piece.Type == model.RPCResponse || piece.Type == model.HTTPError || identify.IsEvent(piece.Type) && !piece.Sole:
		return rule.Agent
	case doc.Exchange != nil || piece.Type == model.SendMessageRequest:
		return rule.Client
	}
	return ""
}

// note records in its exchange what a document has turned out to be.
func (r *reader) note(e *Exchange) {
	doc := &r.doc
	if doc.Holds(model.AgentCard) && !doc.Abridged {
		r.cards.add(doc.Payload, doc.Version, e.Address.Host)
	}
	if doc.Exchange == nil {
		return
	}
	r.noteBody(e)
	// The HTTP exchange of a batch is not the document's own.
	if r.current != nil && r.current.batch {
		r.noteBody(r.current)
	}
	if !doc.Answers {
		e.card = r.cards.of(e.Address)
		e.readAsked(doc.Payload)
		return
	}
	e.Answers++
	if doc.Error == nil && doc.Type != nil {
		e.Results++
	} else if e.Answers == 1 {
		e.Refusal = doc.Error
	}
	e.stream.note(doc)
}

// noteBody describes the document in hand, if it is the first of its side of an exchange.
func (r *reader) noteBody(e *Exchange) {
	doc, side := &r.doc, &e.Sent
	if doc.Answers {
		side = &e.Received
	}
	if side.Shown {
		return
	}
	*side = Body{Shown: true, Type: doc.Type, Version: doc.Version, At: r.pass.Here(doc.Span), visited: true}
	if doc.Value.Exists() {
		side.At.Span = rule.Opening(doc.Value)
	}
}

func (r *reader) summarise(piece *split.Piece) {
	doc := &r.doc
	if doc.Version == model.NoVersion || doc.Type == nil {
		doc.Version = model.Canonical
	}
	r.Upgradable = r.Upgradable || doc.Type != nil && doc.Version.Outdated()
	if doc.Version.Precedes(model.V1) && r.firstOutdated == nil {
		r.firstOutdated = &outdated{r.pass.Here(rule.Opening(doc.Value)), piece.Printed}
	}
	r.Documents = grow.Append(r.Documents, Summary{doc.Type, doc.Version, int32(doc.Span.From)})
}

func (r *reader) visit() {
	if r.config.Visit != nil {
		r.config.Visit(&r.doc)
	}
	r.pass.Row++
}

func (r *reader) leaveDocument(e *Exchange) {
	doc := &r.doc
	if doc.FromClient {
		e.Breach = cmp.Or(e.Breach, r.pass.Breach)
	}
	r.webhooks.note(e, doc)
	if doc.FromClient && e == &r.noExchange {
		*e = Exchange{reported: e.reported}
	}
	if doc.Answers && e != r.current && !e.Streams() {
		r.end(e)
	}
	r.pass.Signed, r.pass.Abridged, r.pass.Breach, r.pass.Version = false, false, nil, model.NoVersion
	if r.current == nil {
		r.pass.Sender, r.pass.Excused = "", false
	}
}

// visitBodilessRequest gives a request that has only its head a row of its own.
func (r *reader) visitBodilessRequest(e *Exchange) {
	e.Sent.visited, e.card = true, r.cards.of(e.Address)
	e.Sent.At.Row = r.pass.Row
	e.readAsked(tree.Value{})
	r.doc = Document{Document: identify.Document{FromClient: true}}
	r.visitBodiless(e, e.Request)
}

func (r *reader) visitBodiless(e *Exchange, head *split.Head) {
	r.doc.Span, r.doc.Method, r.doc.Exchange, r.doc.Time = head.Span, e.Method, e, head.Time
	r.doc.Bodiless, r.doc.Section, r.doc.Version = true, r.section, cmp.Or(e.Version(), model.Canonical)
	r.visit()
}

// end judges an exchange as a whole.
func (r *reader) end(e *Exchange) {
	if e.ended {
		return
	}
	r.forget(e)
	if e.Request != nil && !e.Sent.visited {
		r.visitBodilessRequest(e)
	}
	if e.Pushed {
		e.Received.At = e.Sent.At
	} else if e.Response != nil && !e.Received.visited {
		e.Received.visited, e.Received.At.Row = true, r.pass.Row
		r.doc = Document{Answers: true}
		r.visitBodiless(e, e.Response)
	}
	e.ended = true
	r.webhooks.noteEnd(e)
	outer := r.pass.Cursor
	if e.Request != nil {
		r.turnTo(e, rule.Client)
		r.judgeExchange(atRequestHead, e, nil)
		e.Breach = cmp.Or(e.Breach, r.pass.Breach)
	}
	r.turnTo(e, rule.Agent)
	if r.config.End != nil {
		r.config.End(e)
	}
	r.judgeExchange(atEnd, e, nil)
	r.pass.Cursor = outer
	if !e.Pushed && (e.Response != nil || e.Results > 0) {
		r.judgeSequel(e)
	}
}

// turnTo sets the cursor for the findings on one side of an exchange as a whole.
func (r *reader) turnTo(e *Exchange, side rule.Party) {
	r.pass.Sender, r.pass.Excused = side, side == rule.Client && e.Deliberate()
	r.pass.Version, r.pass.Binding, r.pass.Breach = cmp.Or(e.Version(), model.Canonical), e.Binding, nil
	if e.Pushed {
		r.pass.Sender = rule.Agent
	}
}

func (r *reader) judgeSequel(next *Exchange) {
	e := r.previous
	r.previous = next
	if e != nil && e.Response != nil {
		outer := r.pass.Cursor
		r.turnTo(e, rule.Agent)
		r.judgeExchange(atSequel, e, next)
		r.pass.Cursor = outer
	}
}
