package core

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/replay"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
)

// summarise reports on the first of the inputs, with the findings of all. A paste is read in place,
// so whatever a report takes from it is cloned.
func (j *judgement) summarise(inputs []*input, result traffic.Result, run *replay.Run) Summary {
	own, lang := inputs[0], j.options.Lang
	s := Summary{File: j.options.FileName, Form: result.Form.ID(), Upgradable: result.Upgradable, Documents: documentsOf(result.Documents, own.text)}
	for _, in := range inputs {
		counts := in.pass.Counts
		s.Errors, s.Warnings = s.Errors+counts[rule.Error], s.Warnings+counts[rule.Warning]
		s.Omitted += counts[rule.Error] + counts[rule.Warning] + counts[rule.Info]
	}
	s.Findings = listFindings(inputs, len(s.Documents))
	s.Omitted -= len(s.Findings)
	s.Valid = s.Errors == 0 && !slices.ContainsFunc(j.others, (*input).hasErrors)
	s.Passed = s.Valid && (!j.options.Strict || s.Warnings == 0)
	outcome := run.Outcome()
	s.Outcome, s.TakenFor, s.CheckedAgainst = outcome.In(lang), takenFor(result).In(lang), j.checkedAgainst().In(lang)
	s.Verdict = say.Sentences(outcome, verdict(&s, own), passedOver(result)).In(lang)
	return s
}

// listFindings returns the worst findings of some inputs. The first input has so many documents.
func listFindings(inputs []*input, documents int) []Finding {
	type listed struct {
		*rule.Finding
		input int
	}
	var all []listed
	for i, in := range inputs {
		for _, found := range in.list.Findings {
			all = append(all, listed{found, i})
		}
	}
	text.SortFunc(all, func(a, b listed) int {
		return cmp.Or(int(a.Severity)-int(b.Severity), a.input-b.input, a.Span.From-b.Span.From)
	})
	findings := make([]Finding, min(len(all), rule.MaxFindings))
	for i, in := range inputs {
		places := locator{text: in.text}
		for n := range findings {
			if all[n].input == i {
				findings[n].fill(all[n].Finding, in, &places)
			}
			if all[n].input == 0 {
				// A finding on an HTTP head without a body has no document of its own.
				findings[n].Document = max(0, min(all[n].Document, documents-1))
			}
		}
		places.resolve()
	}
	return findings
}

func documentsOf(summaries []traffic.Summary, content string) []DocumentInfo {
	documents := make([]DocumentInfo, len(summaries))
	line, at := 1, 0
	for i, summary := range summaries {
		// A HAR file may list a response before its request.
		if from := int(summary.From); from > at {
			line += text.CountBreaks(content, text.Span{From: at, To: from})
			at = from
		}
		documents[i] = DocumentInfo{typeName(summary.Type), summary.Version.Number(), line}
	}
	return documents
}

const unknownType = "Unknown"

func typeName(t *model.Message) string {
	if t == nil {
		return unknownType
	}
	return t.Name
}

// unplaced returns what a finding says, without its places in a text.
func unplaced(found *rule.Finding, input string) Finding {
	return Finding{
		Rule: found.Rule.ID, Severity: rule.SeverityNames[found.Severity], Message: found.Message, Spec: found.Cited(),
		Fault: string(found.Fault), Input: input, Document: found.Document, Pointer: found.Pointer,
	}
}

func (f *Finding) fill(found *rule.Finding, in *input, places *locator) {
	*f = unplaced(found, in.name)
	f.Related, f.Fixes = make([]Related, len(found.Related)), make([]SuggestedFix, len(found.Fixes))
	places.wantRange(found.Span, &f.Range)
	for i, related := range found.Related {
		f.Related[i] = Related{Message: related.Message, Input: in.name}
		places.wantRange(related.Span, &f.Related[i].Range)
	}
	for i, fix := range found.Fixes {
		edits := joined(in.text, fix.Edits)
		f.Fixes[i] = SuggestedFix{fix.Title, fix.Safe, make([]Edit, len(edits))}
		for n, edit := range edits {
			f.Fixes[i].Edits[n].Text = strings.Clone(edit.Text)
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
