// Package fix applies many fixes at once, and keeps the text around the documents true.
package fix

import (
	"cmp"
	"slices"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// batchSize is how many edits are held before they are written, so that memory does not grow with
// the number of faults.
const batchSize = 20_000

// Round applies the safe fixes of one pass over a text, as a rule.Collector. A fix that meets
// another is left for the next round.
type Round struct {
	// Applied counts the fixes that Text holds.
	Applied int
	// DeletesComments is set if one of them deletes comments.
	DeletesComments bool
	// Withheld is set if a fix was not applied because of where it is.
	Withheld bool

	source  string
	outline *Outline
	largest int
	batch   [][]text.Edit
	edits   int
	// out holds the fixed form of source up to the offset done.
	out  []byte
	done int
}

// NewRound starts a round over a text with this outline. It takes no more fixes once they have
// made the text longer than largest.
func NewRound(source string, outline *Outline, largest int) *Round {
	return &Round{source: source, outline: outline, largest: largest}
}

// IsFull reports whether the text has outgrown its limit.
func (r *Round) IsFull() bool { return len(r.out)+len(r.source)-r.done > r.largest }

// Wants is part of rule.Collector.
func (r *Round) Wants(int) rule.Detail {
	if r.IsFull() {
		return rule.CountOnly
	}
	return rule.SafeFixes
}

// Add is part of rule.Collector.
func (r *Round) Add(*rule.Finding) {}

// AddFix is part of rule.Collector.
func (r *Round) AddFix(_ *rule.Finding, fix rule.Fix) {
	if slices.ContainsFunc(fix.Edits, r.outline.protects) {
		r.Withheld = true
		return
	}
	r.batch = append(r.batch, fix.Edits)
	r.edits += len(fix.Edits)
	if r.edits >= batchSize {
		r.write()
	}
}

// KeepFirstError is part of rule.Collector. The text is no A2A, so none of it is changed.
func (r *Round) KeepFirstError() { *r = *NewRound(r.source, r.outline, r.largest) }

// Text ends the round, and returns the fixed text.
func (r *Round) Text() string {
	r.write()
	if r.Applied == 0 {
		return r.source
	}
	return text.View(append(r.out, r.source[r.done:]...))
}

func (r *Round) write() {
	if r.Applied > 0 {
		r.batch = slices.DeleteFunc(r.batch, func(fix []text.Edit) bool { return fix[0].From <= r.done })
	}
	fixes := compatible(r.batch)
	edits := slices.Concat(fixes...)
	text.Sort(edits)
	r.DeletesComments = r.DeletesComments || slices.ContainsFunc(edits, r.outline.deletesComment)
	if r.out == nil && len(edits) > 0 {
		r.out = make([]byte, 0, len(r.source)+len(r.source)/8)
	}
	for _, edit := range edits {
		r.out = append(r.out, r.source[r.done:edit.From]...)
		r.out = append(r.out, edit.Text...)
		r.done = edit.To
	}
	r.Applied += len(fixes)
	r.batch, r.edits = nil, 0
}

// compatible drops each fix that overlaps or touches an earlier one.
func compatible(fixes [][]text.Edit) [][]text.Edit {
	type claim struct {
		text.Span
		fix int
	}
	claims := make([]claim, 0, len(fixes))
	for i, fix := range fixes {
		for _, edit := range fix {
			claims = append(claims, claim{edit.Span, i})
		}
	}
	text.SortFunc(claims, func(a, b claim) int { return cmp.Or(a.From-b.From, a.To-b.To) })
	held := claim{text.Span{To: -1}, 0}
	for _, c := range claims {
		if c.From <= held.To && c.fix != held.fix && fixes[c.fix] != nil && fixes[held.fix] != nil {
			fixes[max(c.fix, held.fix)] = nil
		}
		if fixes[c.fix] != nil {
			held = c
		}
	}
	return slices.DeleteFunc(fixes, func(fix []text.Edit) bool { return fix == nil })
}
