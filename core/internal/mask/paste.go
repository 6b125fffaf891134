package mask

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Paste writes a text anew from the passages that a check would judge, so that a check of the
// result finds the same. A text that is all documents keeps its layout.
func (m *Masker) Paste(paste string, options split.Options) string {
	if strings.TrimSpace(paste) == "" {
		return paste
	}
	w := &writer{Masker: m, paste: paste, lineBreak: "\n", inJSONFile: strings.HasSuffix(strings.ToLower(options.FileName), ".json")}
	if end, next := text.LineEnd(paste, 0); next > end {
		w.lineBreak = paste[end:next]
	}
	w.out.Grow(len(paste))
	split.Passages(paste, options, w.passage)
	w.finish()
	return w.out.String()
}

type writer struct {
	*Masker
	paste, lineBreak string
	inJSONFile       bool
	out              strings.Builder
	// last is the latest of so many passages.
	last     split.Passage
	passages int
	// head waits to be written until its body is known.
	head *split.Head
	// bodiless is set while the last thing written is an HTTP message without a body.
	bodiless bool
	// inA2ACall is set from a request that is surely A2A's until its response.
	inA2ACall bool
}

func (w *writer) passage(p *split.Passage) {
	if p.Kind == split.HTTPBody && p.Head == w.head {
		w.message(p)
		w.last = *p
		return
	}
	w.closeBefore(p)
	adjacent := w.keepGap(p)
	if !adjacent {
		w.openFor(p)
	}
	switch p.Kind {
	case split.HTTPHead:
		w.head = p.Head
	case split.HAREntry:
		w.out.WriteString(w.harEntry(p))
	case split.Events, split.HTTPBody, split.HTMLPage:
		w.out.WriteString(w.Body(p.Text))
	case split.ConflictMarker:
		w.out.WriteString(p.Text + Omitted)
	case split.NotRead:
		w.out.WriteString(Omitted)
	case split.ErrorText:
		w.errorText(p.Text)
	default:
		w.value(p)
	}
	w.last = *p
	w.passages++
}

func (w *writer) errorText(lines string) {
	var kept []string
	for line := range strings.Lines(lines) {
		kept = append(kept, w.plainWords(strings.TrimRight(line, "\r\n")))
	}
	words := strings.Join(kept, w.lineBreak)
	if w.inJSONFile {
		words = jsonout.Quote(words)
	}
	w.line(words)
}

func (w *writer) value(p *split.Passage) {
	if p.Foreign {
		w.out.WriteString(w.foreign(p.Text))
	} else {
		w.out.WriteString(w.Document(p.Text))
	}
	if w.isInBackticks(p) {
		w.out.WriteString("`")
	}
}

func (w *writer) isInBackticks(p *split.Passage) bool {
	return p.Kind == split.InCode && strings.HasSuffix(w.paste[:p.Span.From], "`")
}

// closeBefore ends what the passage before left open, unless the next one goes on with it.
func (w *writer) closeBefore(next *split.Passage) {
	if w.head != nil {
		w.message(&split.Passage{})
	}
	if w.last.Kind == split.HAREntry && (next.Kind != split.HAREntry || next.Block != w.last.Block) {
		w.out.WriteString("\n]}}")
	}
	if w.last.Block != 0 && next.Block != w.last.Block {
		w.endLine()
		w.line("```")
		w.bodiless = false
	}
}

// keepGap copies the space between two passages if nothing else lay there, and reports whether it did.
func (w *writer) keepGap(p *split.Passage) bool {
	if p.Kind == split.HTTPHead || p.Kind == split.HAREntry || w.bodiless || p.Block != w.last.Block || p.Span.From < w.last.Span.To {
		return false
	}
	gap := w.paste[w.last.Span.To:p.Span.From]
	if strings.TrimLeft(gap, "\ufeff \t\r\n") != "" {
		return false
	}
	w.out.WriteString(gap)
	return true
}

// openFor writes what must stand before a passage for it to be read as it was.
func (w *writer) openFor(p *split.Passage) {
	continuesHAR := p.Kind == split.HAREntry && w.last.Kind == split.HAREntry && p.Block == w.last.Block
	if continuesHAR {
		w.out.WriteString(",\n")
		return
	}
	w.endLine()
	switch {
	case p.Block != 0 && p.Block != w.last.Block:
		w.openBlock(p)
	case p.Kind == split.HTTPHead:
		if w.passages > 0 && !w.bodiless {
			w.line("")
		}
	case w.bodiless && !w.last.Head.Command:
		// As after a shell's prompt, what follows is then not taken for the body.
		w.line("$ " + Omitted)
	case p.Kind == split.Events && (w.last.Kind == split.Events || w.last.Kind == split.HTTPBody && !w.last.Head.Command):
		w.line(Omitted)
	}
	w.bodiless = false
	switch {
	case p.Kind == split.HAREntry:
		w.out.WriteString(`{"log": {"version": "1.2", "creator": {"name": "a2a-playground mask", "version": "1"}, "entries": [` + "\n")
	case w.isInBackticks(p):
		w.out.WriteString(Omitted + " `")
	case p.Kind == split.InCode:
		w.out.WriteString(Omitted + " = ")
	case p.Kind == split.InProse && !w.isFromRecord(p), w.inJSONFile && p.Kind == split.Alone && w.isTextBefore(p):
		w.out.WriteString(Omitted + " ")
	}
}

// isFromRecord reports whether a passage is plain JSON from a log that is JSON itself. A word before
// it would turn the lines after it into prose.
func (w *writer) isFromRecord(p *split.Passage) bool {
	return strings.HasPrefix(w.paste, "{") && tree.Read(p.Text).Exists()
}

// isTextBefore reports whether words stand between a passage and the one before it.
func (w *writer) isTextBefore(p *split.Passage) bool {
	gap := w.paste[min(w.last.Span.To, p.Span.From):p.Span.From]
	return alphanumerics.find(gap, 0) < len(gap) && !strings.ContainsAny(gap, `{"`)
}

func (w *writer) openBlock(p *split.Passage) {
	if w.passages > 0 {
		w.line("")
	}
	if p.Section != w.last.Section {
		w.line("# " + Omitted)
		w.line("")
	}
	w.line("```")
}

func (w *writer) finish() {
	end := &split.Passage{Span: text.Span{From: len(w.paste), To: len(w.paste)}}
	isValue := w.last.Kind <= split.InCode && w.last.Block == 0
	w.closeBefore(end)
	adjacent := w.passages > 0 && w.keepGap(end)
	if !adjacent || w.last.Kind == split.NotRead {
		w.endLine()
	}
	if w.passages == 0 || isValue && (w.isTextBefore(end) || w.becameSole()) {
		w.endLine()
		w.line(Omitted)
	}
}

// becameSole reports whether a wrapper such as {"task": …} has lost all that was around it. Alone it
// would be taken for a response, and no longer for an event.
func (w *writer) becameSole() bool {
	return !w.inJSONFile && w.passages == 1 && strings.Trim(w.paste[:w.last.Span.From], "\ufeff \t\r\n") != "" &&
		tree.Read(w.out.String()).Len() == 1
}

func (w *writer) line(s string) {
	w.out.WriteString(s)
	w.out.WriteString(w.lineBreak)
}

func (w *writer) endLine() {
	written := w.out.String()
	if written != "" && !strings.HasSuffix(written, "\n") && !strings.HasSuffix(written, "\r") {
		w.line("")
	}
}
