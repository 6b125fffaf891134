package assist

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/rule"
	"github.com/a2aplayground/a2a-playground/core/internal/split"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/traffic"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Format returns the edits that indent the JSON in a paste. Only white space changes, so it leaves
// alone what would change in other ways: text that is only nearly JSON, JSON that is escaped, and
// JSON Lines, whose line breaks carry meaning.
func Format(paste string) []text.Edit {
	if len(paste) > split.MaxInput {
		return nil
	}
	newline := "\n"
	if end, next := text.LineEnd(paste, 0); next > end {
		newline = paste[end:next]
	}
	if v := tree.Read(paste); v.Exists() {
		return indented(v, paste, newline)
	}
	var edits []text.Edit
	var margins margins
	before := &rule.Pass{}
	result := traffic.Read(paste, before, traffic.Config{Visit: func(doc *traffic.Document) {
		if !doc.Value.Exists() || paste[doc.Span.From:doc.Span.To] != doc.Value.Raw() {
			return
		}
		// The source of an event puts its own line ending and prefix before each line.
		lineStart := "\n"
		if doc.Stream == 0 {
			lineStart = newline + margins.at(paste, doc.Span.From)
		}
		edits = append(edits, indented(doc.Value, paste, lineStart)...)
	}})
	// Surroundings that are read line by line, as a log is, may not bear a value over several.
	after := &rule.Pass{}
	if result.Form == split.Lines || len(edits) == 0 ||
		len(traffic.Read(text.Apply(paste, text.All(paste), edits), after, traffic.Config{}).Documents) != len(result.Documents) || after.Counts != before.Counts {
		return nil
	}
	return edits
}

func indented(v tree.Value, paste, lineStart string) []text.Edit {
	edit, carried := v.Source().OriginEdit(v.Replace(strings.ReplaceAll(jsonout.Indent(v.Raw()), "\n", lineStart)))
	if !carried || edit.Text == paste[edit.From:edit.To] {
		return nil
	}
	return []text.Edit{edit}
}

// margins finds the indent of the line at each of a rising series of offsets.
type margins struct {
	searched int
	indent   string
}

func (m *margins) at(s string, offset int) string {
	const widest = 80
	m.searched = min(m.searched, offset)
	if i := strings.LastIndexAny(s[m.searched:offset], "\r\n"); i >= 0 || m.searched == 0 {
		line := s[m.searched+i+1 : offset]
		m.indent = line[:min(len(line)-len(strings.TrimLeft(line, " \t")), widest)]
	}
	m.searched = offset
	return m.indent
}
