package fix

import (
	"sort"
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Outline is what a bulk fix must know about the text around the documents.
type Outline struct {
	// Messages are the HTTP requests and responses, in order.
	Messages []Message
	// protected holds, in order, the documents that are source code, printouts or abridged. Their
	// notation is not JSON's, or they hold more than was read, so an edit could break them.
	protected []text.Span
	// comments holds, in order, where the documents have comments.
	comments []text.Span
}

// Message is an HTTP head with its body.
type Message struct {
	*split.Head
	// Documents holds where the body's documents are.
	Documents []text.Span
	// size is the number of bytes that those have on the wire.
	size int
}

type surveyor struct {
	Outline
	source string
	// readSizes holds the size of each message's documents once the layers around them are gone.
	readSizes []int
}

// Survey finds the outline of a text.
func Survey(source string, options split.Options) *Outline {
	s := surveyor{source: source}
	form := split.Read(source, options, &rule.Pass{Collector: &s}, &s)
	for i := range s.Messages {
		m := &s.Messages[i]
		for _, span := range m.Documents {
			written := source[span.From:span.To]
			if form == split.HAR {
				written = tree.Read(`"` + written + `"`).Str()
			}
			m.size += len(written)
		}
		if m.Command {
			m.size = s.readSizes[i]
		}
	}
	byStart := func(a, b text.Span) int { return a.From - b.From }
	text.SortFunc(s.protected, byStart)
	text.SortFunc(s.comments, byStart)
	return &s.Outline
}

// Wants is part of rule.Collector.
func (s *surveyor) Wants(int) rule.Detail { return rule.SafeFixes }

// Add is part of rule.Collector.
func (s *surveyor) Add(*rule.Finding) {}

// KeepFirstError is part of rule.Collector.
func (s *surveyor) KeepFirstError() {}

// AddFix is part of rule.Collector. The fix that would remove the comments shows where they are.
func (s *surveyor) AddFix(_ *rule.Finding, fix rule.Fix) {
	for _, edit := range fix.Edits {
		if fix.DeletesComments && strings.ContainsAny(s.source[edit.From:edit.To], "/#") {
			s.comments = append(s.comments, edit.Span)
		}
	}
}

// Head is part of split.Visitor.
func (s *surveyor) Head(head *split.Head) {
	s.Messages = append(s.Messages, Message{Head: head})
	s.readSizes = append(s.readSizes, 0)
}

// Piece is part of split.Visitor.
func (s *surveyor) Piece(piece *split.Piece) {
	if piece.InCode || piece.Printed || piece.Abridged {
		s.protected = append(s.protected, piece.Span)
	}
	if last := len(s.Messages) - 1; last >= 0 && piece.Head == s.Messages[last].Head {
		s.Messages[last].Documents = append(s.Messages[last].Documents, piece.Span)
		s.readSizes[last] += len(piece.Value.Raw())
	}
}

// IsBlank reports whether the outline holds no place, so that no fix can put it out of date.
func (o *Outline) IsBlank() bool { return o.Messages == nil && o.protected == nil && o.comments == nil }

// HasProtected reports whether any document must stay as it is.
func (o *Outline) HasProtected() bool { return o.protected != nil }

func (o *Outline) protects(edit text.Edit) bool {
	i := sort.Search(len(o.protected), func(i int) bool { return o.protected[i].To >= edit.From })
	return i < len(o.protected) && o.protected[i].From <= edit.To
}

// deletesComment also knows an edit that only takes a comment along, as the removal of a member may.
func (o *Outline) deletesComment(edit text.Edit) bool {
	i := sort.Search(len(o.comments), func(i int) bool { return o.comments[i].To > edit.From })
	return i < len(o.comments) && o.comments[i].From < edit.To
}

// Lengths returns the edits that make each Content-Length follow the change of its body since the
// outline before. The rest of a body, such as its last line break, may not have been pasted, so it
// is the change that is added.
func (o *Outline) Lengths(before *Outline) []text.Edit {
	var edits []text.Edit
	for i, m := range o.Messages[:min(len(o.Messages), len(before.Messages))] {
		growth := m.size - before.Messages[i].size
		stated, err := strconv.Atoi(m.Value("Content-Length"))
		compressed := m.Get("Content-Encoding") != nil
		if err == nil && growth != 0 && stated+growth > 0 && !compressed {
			edits = append(edits, text.Replace(m.Get("Content-Length").Span, strconv.Itoa(stated+growth)))
		}
	}
	return edits
}
