package rule

import "github.com/a2aplayground/a2a-playground/core/internal/text"

// MaxFindings is how many findings a report lists.
const MaxFindings = 1000

// Detail is how much of a finding is used.
type Detail byte

// The details, the least first.
const (
	CountOnly Detail = iota
	SafeFixes
	Everything
)

// Collector keeps what its user needs of a pass's findings.
type Collector interface {
	// Wants is asked before each finding, given how many of that severity came before it.
	Wants(before int) Detail
	Add(*Finding)
	AddFix(*Finding, Fix)
	KeepFirstError()
}

// List collects findings for a report.
type List struct {
	// Limit is how many findings of each severity are listed.
	Limit    int
	Findings []*Finding
	// room is how many more bytes of long edits are kept.
	room int
}

// NewList returns a list for a text of some size. Many fixes may each repeat one long value of the
// text, so together they get only a few times its size.
func NewList(limit, textSize int) *List { return &List{Limit: limit, room: 4*textSize + 1<<16} }

// Wants is part of Collector.
func (l *List) Wants(before int) Detail {
	if before < l.Limit {
		return Everything
	}
	return CountOnly
}

// Add is part of Collector.
func (l *List) Add(f *Finding) { l.Findings = append(l.Findings, f) }

// AddFix is part of Collector.
func (l *List) AddFix(f *Finding, fix Fix) {
	const short = 1000
	size := 0
	for _, edit := range fix.Edits {
		size += len(edit.Text)
	}
	if size > short {
		if size > l.room {
			return
		}
		l.room -= size
	}
	f.Fixes = append(f.Fixes, fix)
}

// FirstError returns the first listed error, or nil.
func (l *List) FirstError() *Finding {
	for _, f := range l.Findings {
		if f.Severity == Error {
			return f
		}
	}
	return nil
}

// KeepFirstError is part of Collector.
func (l *List) KeepFirstError() {
	first := l.FirstError()
	l.Findings = nil
	if first != nil {
		l.Add(first)
	}
}

// FixList collects the safe fixes, for applying them in bulk.
type FixList struct {
	// Limit is how many edits are collected.
	Limit           int
	Fixes           [][]text.Edit
	DeletesComments bool
	edits           int
}

// Wants is part of Collector.
func (l *FixList) Wants(int) Detail {
	if l.edits < l.Limit {
		return SafeFixes
	}
	return CountOnly
}

// Add is part of Collector.
func (l *FixList) Add(*Finding) {}

// AddFix is part of Collector.
func (l *FixList) AddFix(_ *Finding, fix Fix) {
	l.Fixes = append(l.Fixes, fix.Edits)
	l.edits += len(fix.Edits)
	l.DeletesComments = l.DeletesComments || fix.DeletesComments
}

// KeepFirstError is part of Collector.
func (l *FixList) KeepFirstError() { l.Fixes = nil }
