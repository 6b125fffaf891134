// Package repair turns text that is nearly JSON into JSON by recorded edits. The result goes
// through the same strict parser as any other text.
package repair

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Repair is one value, made JSON as far as it could be.
type Repair struct {
	// Source holds the repaired text, and End is where it stops in the text that it came from.
	Source *text.Source
	End    int
	// Elided holds where each incomplete value begins in the text that it came from.
	Elided []int
	// Abridged is set for an example that has an elision or a comment.
	Abridged bool

	from  *text.Source
	start int
	// skipped is how far a search for a closing quote went in vain.
	skipped int
	causes  [causeCount]traces
	// isLiteral is set if the whole value is written in Python or in JavaScript.
	isLiteral   bool
	hasComments bool
	// wholesale is set if there were too many edits to keep.
	wholesale bool
}

// Setting is where a value stands.
type Setting struct {
	// Alone is set if no prose surrounds the value, so that comments after it belong to it too.
	Alone bool
	// Example is set where elisions and comments are no faults.
	Example bool
}

// traces is what one cause has left in the text.
type traces struct {
	first text.Span
	edits []text.Edit
}

// Past this many edits of one cause they are not kept singly; its fix is then the whole repair.
const mostEdits = 2000

type expectation byte

const (
	value expectation = iota
	itemOrEnd
	nameOrEnd
	colon
	commaOrEnd
)

// bracket is one that is still open.
type bracket struct {
	at     int
	closer byte
}

type repairer struct {
	Repair
	Setting
	s      string
	at     int
	out    *text.Builder
	open   []bracket
	expect expectation
	signs  languageSigns
	// literal holds the latest string as JSON, until the next one.
	literal []byte
	// tupleLacksComma is set from an opening parenthesis until the first comma.
	tupleLacksComma bool
	// afterElision is set from an elision until the next token.
	afterElision bool
}

// Value repairs the first value in a span.
func Value(source *text.Source, within text.Span, setting Setting) *Repair {
	r := repairer{Setting: setting, s: source.Text[:within.To], at: within.From, out: source.Derive(within.From)}
	r.from, r.start = source, within.From
	r.skipTrivia()
	for r.at < len(r.s) && len(r.open) <= tree.MaxDepth && r.token() {
		r.afterElision = false
		if len(r.open) > 0 || r.Alone {
			r.skipTrivia()
		}
		if len(r.open) == 0 {
			break
		}
	}
	r.mergeLiteral()
	r.End, r.Source = r.at, r.out.Finish(r.at, text.Verbatim)
	return &r.Repair
}

// Reach is how far the text was read. Going on from there keeps the cost of a paste linear.
func (r *Repair) Reach() int { return max(r.End, r.skipped) }

func (r *Repair) has(c cause) bool { return r.causes[c].edits != nil }

// record notes an edit, and the mark that its finding gets if it is the first of its cause.
func (r *repairer) record(c cause, edit text.Edit, mark text.Span) {
	found := &r.causes[c]
	if found.edits == nil {
		found.first = mark
	}
	if len(found.edits) < mostEdits {
		edit.Text = strings.Clone(edit.Text)
		found.edits = append(found.edits, edit)
	} else if c != abridgement && c != elision {
		r.wholesale = true
	}
}

// edit replaces the next size bytes, and moves past them.
//
//go:noinline
func (r *repairer) edit(c cause, size int, with string) {
	r.editMarking(c, size, with, text.Span{From: r.at, To: r.at + size})
}

func (r *repairer) editMarking(c cause, size int, with string, mark text.Span) {
	span := text.Span{From: r.at, To: r.at + size}
	r.record(c, text.Replace(span, with), mark)
	r.out.Replace(span.From, span.To, with)
	r.at = span.To
}
