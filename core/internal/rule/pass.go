package rule

import (
	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Pass is one reading of one text. It knows where the reading is, and hands findings to its
// collector. The zero value only counts them.
type Pass struct {
	Lang       say.Lang
	Severities map[*Rule]Severity
	// ErrorsOnly drops the other severities.
	ErrorsOnly bool
	Collector  Collector
	Counts     [Off]int
	Cursor
}

// Cursor is where a pass is.
type Cursor struct {
	// Document is the index of the document in hand, and Root is its value.
	Document int
	Root     tree.Value
	// Row counts the documents, and also the HTTP messages that have none.
	Row int
	// Version and Binding are the document's, as far as they are known.
	Version model.Version
	Binding string
	// Sender is who sent it, if the text shows that.
	Sender Party
	// Signed is set while a signed card is in hand: no change to it is safe.
	Signed bool
	// Excused is set while a request is in hand that is wrong on purpose.
	Excused bool
	// Abridged is set if the document leaves things out on purpose, so that it lacks nothing.
	Abridged bool
	// Breach is the first rule with a Refusal that was broken since it was last cleared.
	Breach *Rule
	// Elided holds where each value opens of which the text left something out. What such a value
	// lacks is not known, so it gets no finding.
	Elided map[int]bool
}

// Place is where a finding is: a span of the paste, and a pointer into a document. Unlike a
// tree.Value it outlives its tree.
type Place struct {
	Span     text.Span
	Document int
	Row      int
	Pointer  string
}

// PlaceOf notes where a value of the document in hand is.
func (c *Cursor) PlaceOf(v tree.Value) Place {
	return Place{SpanOf(v), c.Document, c.Row, c.Root.PointerTo(v)}
}

// Here notes a span of the paste as a place in the document in hand.
func (c *Cursor) Here(span text.Span) Place {
	return Place{Span: span, Document: c.Document, Row: c.Row}
}

// SpanOf returns where a value is in the paste.
func SpanOf(v tree.Value) text.Span { return v.Source().Origin(v.Span()) }

// Opening returns where a value's first character is in the paste.
func Opening(v tree.Value) text.Span {
	return v.Source().Origin(text.Span{From: v.Span().From, To: v.Span().From + 1})
}

// SeverityOf returns a rule's severity in this pass.
func (p *Pass) SeverityOf(r *Rule) Severity {
	if len(p.Severities) == 0 {
		return r.Severity
	}
	if severity, changed := p.Severities[r]; changed {
		return severity
	}
	return r.Severity
}

// For returns the reporter of a rule.
func (p *Pass) For(r *Rule) Reporter { return Reporter{p, r} }

// Reporter reports the findings of one rule.
type Reporter struct {
	Pass *Pass
	Rule *Rule
}

func (r Reporter) severity() Severity {
	severity := r.Pass.SeverityOf(r.Rule)
	if r.Pass.Excused || r.Pass.ErrorsOnly && severity != Error {
		return Off
	}
	return severity
}

// IsOn reports whether the rule is not turned off.
func (r Reporter) IsOn() bool { return r.Pass.SeverityOf(r.Rule) != Off }

// Wanted says how much of the next finding will be used, so that costly advice can be skipped.
func (r Reporter) Wanted() Detail { return r.wantedAt(r.severity()) }

func (r Reporter) wantedAt(severity Severity) Detail {
	if severity == Off || r.Pass.Collector == nil {
		return CountOnly
	}
	return r.Pass.Collector.Wants(r.Pass.Counts[severity])
}

func (r Reporter) count(severity Severity) {
	if severity != Off {
		r.Pass.Counts[severity]++
	}
	if r.Rule.Refusal != nil && r.Pass.Breach == nil && r.IsOn() {
		r.Pass.Breach = r.Rule
	}
}

func (r Reporter) isElided(v tree.Value) bool {
	return len(r.Pass.Elided) > 0 && r.Pass.Elided[Opening(v.Named()).From]
}

// add counts a finding, and returns it unless the count is all that is wanted.
func (r Reporter) add(source *text.Source, message say.Text, args []any) *Finding {
	severity := r.severity()
	wanted := r.wantedAt(severity)
	r.count(severity)
	if wanted == CountOnly {
		return nil
	}
	f := &Finding{Rule: r.Rule, Severity: severity, Spec: r.Rule.Spec, Fault: r.Rule.Fault, pass: r.Pass, source: source, wanted: wanted}
	f.Version, f.Binding = r.Pass.Version, r.Pass.Binding
	if f.Fault == "" {
		f.Fault = r.Pass.Sender
	}
	if wanted == Everything {
		f.Message = say.ClipTo(message.In(r.Pass.Lang, args...), longestMessage)
	}
	r.Pass.Collector.Add(f)
	return f
}

// Count reports a finding of which Wanted says that nothing but the count will be used.
func (r Reporter) Count() { r.count(r.severity()) }

// CountAt is Count for a finding on a value, which may have been elided.
func (r Reporter) CountAt(v tree.Value) {
	if !r.isElided(v) {
		r.Count()
	}
}

// At reports a finding on a value or on a member's name.
func (r Reporter) At(v tree.Value, message say.Text, args ...any) *Finding {
	if r.isElided(v) {
		return nil
	}
	f := r.add(v.Source(), message, args)
	if f != nil && f.wanted == Everything {
		f.Place = r.Pass.PlaceOf(v)
	}
	return f
}

// Whole reports a finding about an object as a whole, marking only its opening brace.
func (r Reporter) Whole(object tree.Value, message say.Text, args ...any) *Finding {
	f := r.At(object, message, args...)
	if f != nil {
		f.Span = Opening(object)
	}
	return f
}

// Missing reports a finding about a member that an object lacks.
func (r Reporter) Missing(object tree.Value, name string, message say.Text, args ...any) *Finding {
	if r.Pass.Abridged {
		return nil
	}
	f := r.Whole(object, message, args...)
	if f != nil {
		f.Pointer = string(jsontext.Pointer(f.Pointer).AppendToken(name))
	}
	return f
}

// InText reports a finding on text that is no JSON value.
func (r Reporter) InText(source *text.Source, span text.Span, message say.Text, args ...any) *Finding {
	f := r.add(source, message, args)
	if f != nil {
		f.Place = r.Pass.Here(source.Origin(span))
	}
	return f
}

// AtPlace reports a finding on a place that was noted before.
//
//go:noinline
func (r Reporter) AtPlace(place Place, message say.Text, args ...any) *Finding {
	f := r.add(&text.Source{}, message, args)
	if f != nil {
		f.Place = place
	}
	return f
}

// KeepFirstError takes back every finding but the first error.
func (p *Pass) KeepFirstError() {
	p.Counts = [Off]int{Error: min(p.Counts[Error], 1)}
	if p.Collector != nil {
		p.Collector.KeepFirstError()
	}
}
