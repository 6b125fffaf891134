package core

import (
	"cmp"

	"github.com/a2aplayground/a2a-playground/core/internal/check"
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// newReport reports on the first of the inputs, with the findings of all.
func newReport(options Options, result check.Result, inputs []*input) *Report {
	r := &Report{Summary: Summary{File: options.FileName, Form: result.Form.ID(), Upgradable: result.HasOld()}, certain: result.Certain}
	type listed struct {
		*rule.Finding
		in int
	}
	var all []listed
	for i, in := range inputs {
		counts := in.pass.Counts
		r.Errors, r.Warnings = r.Errors+counts[rule.Error], r.Warnings+counts[rule.Warning]
		r.Omitted += counts[rule.Error] + counts[rule.Warning] + counts[rule.Info]
		for _, f := range in.list.Findings {
			all = append(all, listed{f, i})
		}
	}
	text.SortFunc(all, func(a, b listed) int {
		return cmp.Or(int(a.Severity)-int(b.Severity), a.in-b.in, a.Span.From-b.Span.From)
	})
	all = all[:min(len(all), rule.MaxFindings)]
	r.Omitted -= len(all)
	r.Valid = r.Errors == 0
	r.Passed = r.Valid && (!options.Strict || r.Warnings == 0)

	r.Documents = documentsOf(result.Documents, inputs[0].text)
	r.Findings = make([]Finding, len(all))
	for i, in := range inputs {
		places := locator{text: in.text}
		for n, f := range all {
			if f.in == i {
				r.Findings[n].fill(f.Finding, in, &places)
			}
			if f.in == 0 {
				// A finding on an HTTP head without a body has no document of its own.
				r.Findings[n].Document = max(0, min(f.Document, len(r.Documents)-1))
			}
		}
		places.resolve()
	}
	r.TakenFor, r.Verdict = takenFor(result).In(options.Lang), verdict(r, inputs[0]).In(options.Lang)
	return r
}

func documentsOf(summaries []check.Summary, content string) []DocumentInfo {
	documents := make([]DocumentInfo, len(summaries))
	lines, at := text.Locator{Text: content}, 0
	for i, summary := range summaries {
		// A HAR file may list a response before its request.
		if int(summary.From) < at {
			documents[i].Line = documents[i-1].Line
		} else {
			at = int(summary.From)
			documents[i].Line = lines.At(at).Line
		}
		documents[i].Type, documents[i].Protocol = typeName(summary.Type), string(versionOf(summary))
	}
	return documents
}

func typeName(t *model.Message) string {
	if t == nil {
		return "Unknown"
	}
	return t.Name
}

func versionOf(summary check.Summary) model.Version {
	if summary.Old {
		return model.V03
	}
	return model.V1
}

func (f *Finding) fill(found *rule.Finding, in *input, places *locator) {
	*f = Finding{
		Rule: found.Rule.ID, Severity: rule.SeverityNames[found.Severity], Message: found.Message, Spec: found.Spec, Fault: string(found.Fault),
		Input: in.name, Document: found.Document, Pointer: found.Pointer,
		Related: make([]Related, len(found.Related)), Fixes: make([]SuggestedFix, len(found.Fixes)),
	}
	places.wantRange(found.Span, &f.Range)
	for i, related := range found.Related {
		f.Related[i] = Related{Message: related.Message, Input: in.name}
		places.wantRange(related.Span, &f.Related[i].Range)
	}
	for i, fix := range found.Fixes {
		edits := joined(in.text, fix.Edits)
		f.Fixes[i] = SuggestedFix{fix.Title, fix.Safe, make([]Edit, len(edits))}
		for n, edit := range edits {
			f.Fixes[i].Edits[n].Text = edit.Text
			places.wantSpan(edit.Span, &f.Fixes[i].Edits[n].From, &f.Fixes[i].Edits[n].To)
		}
	}
}

// joined makes one edit of very many, which is smaller in a report and quicker in an editor.
func joined(content string, edits []text.Edit) []text.Edit {
	const mostEdits = 2000
	if len(edits) <= mostEdits {
		return edits
	}
	span := text.Span{From: edits[0].From, To: edits[len(edits)-1].To}
	return []text.Edit{text.Replace(span, text.Apply(content, span, edits))}
}
