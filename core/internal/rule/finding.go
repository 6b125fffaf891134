package rule

import (
	"github.com/a2aplayground/a2a-playground/core/internal/model"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// longestMessage bounds, in bytes, whatever a rule may quote of the user's text.
const longestMessage = 1500

// Finding is one problem. Its methods do nothing on nil, which stands for one that is only counted.
type Finding struct {
	Place
	Rule     *Rule
	Severity Severity
	Message  string
	// Spec is a section of the canonical version. Cited gives it for the finding's own Version and Binding.
	Spec, Binding string
	Version       model.Version
	Fault         Party
	Related       []Related
	Fixes         []Fix

	pass            *Pass
	source          *text.Source
	wanted          Detail
	deletesComments bool
}

// Related is a further place that explains a finding.
type Related struct {
	Span    text.Span
	Message string
}

// Fix is a way to put a finding right, as edits of the paste.
type Fix struct {
	Title string
	// Safe is set if it surely keeps the meaning.
	Safe            bool
	DeletesComments bool
	Edits           []text.Edit
}

// Section names the part of the specification that this finding rests on.
//
//go:noinline
func (f *Finding) Section(spec string) *Finding {
	if f != nil {
		f.Spec = spec
	}
	return f
}

// Cited returns the section that the finding rests on, in its own version and binding.
func (f *Finding) Cited() string { return model.Section(f.Spec, f.Version, f.Binding) }

// Blame says whose fault the finding is.
//
//go:noinline
func (f *Finding) Blame(party Party) *Finding {
	if f != nil {
		f.Fault = party
	}
	return f
}

// See adds a related place of the paste.
//
//go:noinline
func (f *Finding) See(span text.Span, message say.Text) *Finding {
	if f != nil && span.To > 0 {
		f.Related = append(f.Related, Related{span, message.In(f.pass.Lang)})
	}
	return f
}

// DeletesComments says that the fixes which are added from now on delete comments.
func (f *Finding) DeletesComments() *Finding {
	if f != nil {
		f.deletesComments = true
	}
	return f
}

// Fix adds a fix that keeps the meaning. The edits are in the text that the finding is in.
//
//go:noinline
func (f *Finding) Fix(title say.Text, edits ...text.Edit) *Finding {
	const safe = true
	return f.FixSafeIf(safe, title, edits...)
}

// UnsafeFix adds a fix that needs the user's judgement.
//
//go:noinline
func (f *Finding) UnsafeFix(title say.Text, edits ...text.Edit) *Finding {
	const safe = false
	return f.FixSafeIf(safe, title, edits...)
}

// FixSafeIf adds a fix that is safe only under a condition.
func (f *Finding) FixSafeIf(safe bool, title say.Text, edits ...text.Edit) *Finding {
	if f == nil || len(edits) == 0 {
		return f
	}
	safe = safe && !f.pass.Signed
	if !safe && f.wanted == SafeFixes {
		return f
	}
	fix := Fix{say.ClipTo(title.In(f.pass.Lang), longestMessage), safe, f.deletesComments, make([]text.Edit, len(edits))}
	for i, edit := range edits {
		inPaste, carried := f.source.OriginEdit(edit)
		if !carried {
			return f
		}
		fix.Edits[i] = inPaste
	}
	text.Sort(fix.Edits)
	f.pass.Collector.AddFix(f, fix)
	return f
}
