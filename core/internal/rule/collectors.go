package rule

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
