package rule

import (
	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// MaxFindings is how many findings a report lists.
const MaxFindings = 1000

// Place is where a finding is: a span of the paste, and a pointer into a document. Unlike a
// tree.Value it outlives its tree.
type Place struct {
	Span     text.Span
	Document int
	Pointer  string
}

// Finding is one problem. Its methods do nothing on nil, which stands for one that is not listed.
type Finding struct {
	Place
	Rule     *Rule
	Severity Severity
	Message  string
	Spec     string
	Related  []Related
	Fixes    []Fix

	list   *Findings
	source *text.Source
}

// Related is a further place that explains a finding.
type Related struct {
	Span    text.Span
	Message string
}

// Fix is a remedy, as edits of the paste.
type Fix struct {
	Title string
	Safe  bool
	Edits []text.Edit
}

// Findings collects the findings of one text.
type Findings struct {
	Lang       say.Lang
	Severities map[*Rule]Severity
	// Limit is how many findings of each severity are listed; the rest are only counted.
	Limit int
	// ErrorsOnly drops the other severities.
	ErrorsOnly bool
	// ForFixing lists no findings, but gathers safe fixes in Mends, up to Limit edits.
	ForFixing bool
	Mends     [][]text.Edit
	mendEdits int
	// DropsComments is set if a fix deletes comments.
	DropsComments bool

	// Document is the index of the document in hand, and Root is its value.
	Document int
	Root     tree.Value
	// Signed is set while a signed card is in hand: no change to it is safe.
	Signed bool

	List   []*Finding
	Counts [Off]int
}

// Listing reports whether a finding of this rule would be listed, so that costly advice can be
// skipped for the rest.
func (l *Findings) Listing(r *Rule) bool {
	severity := l.severity(r)
	if l.ForFixing {
		return severity != Off && l.mendEdits < l.Limit
	}
	return severity != Off && l.Counts[severity] < l.Limit
}

func (l *Findings) severity(r *Rule) Severity {
	severity, changed := l.Severities[r]
	if !changed {
		severity = r.Severity
	}
	if l.ErrorsOnly && severity != Error {
		return Off
	}
	return severity
}

func (l *Findings) add(r *Rule, source *text.Source, message say.Text, args []any) *Finding {
	severity, listing := l.severity(r), l.Listing(r)
	if severity != Off {
		l.Counts[severity]++
	}
	if !listing {
		return nil
	}
	f := &Finding{Rule: r, Severity: severity, Spec: r.Spec, list: l, source: source}
	if !l.ForFixing {
		f.Message = message.In(l.Lang, args...)
		l.List = append(l.List, f)
	}
	return f
}

// At reports a finding on a value or on a member's name.
func (l *Findings) At(r *Rule, v tree.Value, message say.Text, args ...any) *Finding {
	f := l.add(r, v.Source(), message, args)
	if f != nil && !l.ForFixing {
		f.Place = l.PlaceOf(v)
	}
	return f
}

// Whole reports a finding about an object as a whole, marking only its opening brace.
func (l *Findings) Whole(r *Rule, object tree.Value, message say.Text, args ...any) *Finding {
	f := l.At(r, object, message, args...)
	if f != nil {
		f.Span = Opening(object)
	}
	return f
}

// Opening returns where a value's first character is in the paste.
func Opening(v tree.Value) text.Span {
	return v.Source().Origin(text.Span{From: v.Span().From, To: v.Span().From + 1})
}

// Missing reports a finding about a member that an object lacks.
func (l *Findings) Missing(r *Rule, object tree.Value, name string, message say.Text, args ...any) *Finding {
	f := l.Whole(r, object, message, args...)
	if f != nil {
		f.Pointer = string(jsontext.Pointer(f.Pointer).AppendToken(name))
	}
	return f
}

// InText reports a finding on text that is no JSON value.
func (l *Findings) InText(r *Rule, source *text.Source, span text.Span, message say.Text, args ...any) *Finding {
	f := l.add(r, source, message, args)
	if f != nil {
		f.Place = Place{Span: source.Origin(span), Document: l.Document}
	}
	return f
}

// Earlier reports a finding on a place that was noted before.
func (l *Findings) Earlier(r *Rule, place Place, message say.Text, args ...any) *Finding {
	f := l.add(r, &text.Source{}, message, args)
	if f != nil {
		f.Place = place
	}
	return f
}

// PlaceOf notes where a value of the document in hand is.
func (l *Findings) PlaceOf(v tree.Value) Place {
	return Place{SpanOf(v), l.Document, l.Root.PointerTo(v)}
}

// SpanOf returns where a value is in the paste.
func SpanOf(v tree.Value) text.Span { return v.Source().Origin(v.Span()) }

// Section names the part of the specification that this finding rests on.
func (f *Finding) Section(spec string) *Finding {
	if f != nil {
		f.Spec = spec
	}
	return f
}

// See adds a related place of the paste.
func (f *Finding) See(span text.Span, message say.Text) *Finding {
	if f != nil {
		f.Related = append(f.Related, Related{span, message.In(f.list.Lang)})
	}
	return f
}

// Fix adds a remedy that keeps the meaning. The edits are in the text that the finding is in.
func (f *Finding) Fix(title say.Text, edits ...text.Edit) *Finding {
	return f.Offer(true, title, edits...)
}

// Guess adds a remedy that needs the user's judgement.
func (f *Finding) Guess(title say.Text, edits ...text.Edit) *Finding {
	return f.Offer(false, title, edits...)
}

// Offer is Fix or Guess.
func (f *Finding) Offer(safe bool, title say.Text, edits ...text.Edit) *Finding {
	if f == nil || len(edits) == 0 || f.list.ForFixing && (!safe || f.list.Signed) {
		return f
	}
	l := f.list
	fix := Fix{Title: title.In(l.Lang), Safe: safe && !l.Signed, Edits: make([]text.Edit, len(edits))}
	for i, edit := range edits {
		var carried bool
		if fix.Edits[i], carried = f.source.OriginEdit(edit); !carried {
			return f
		}
	}
	text.Sort(fix.Edits)
	if l.ForFixing {
		l.Mends, l.mendEdits = append(l.Mends, fix.Edits), l.mendEdits+len(edits)
	} else {
		f.Fixes = append(f.Fixes, fix)
	}
	return f
}

// KeepFirst drops every finding but the first error.
func (l *Findings) KeepFirst() {
	l.Counts, l.Mends = [Off]int{Error: min(l.Counts[Error], 1)}, nil
	for _, f := range l.List {
		if f.Severity == Error {
			l.List = []*Finding{f}
			return
		}
	}
	l.List = nil
}
