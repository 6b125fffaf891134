// Package sdkerror explains the error texts of the official Python, JavaScript and Go SDKs, which
// are often all that a bug report holds.
package sdkerror

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// Explanation is an error's place in a text, with what it means, which side is at fault and what to paste next.
type Explanation struct {
	Span    text.Span
	Message say.Text
}

// advice is the three sentences of an explanation.
type advice struct{ meaning, side, next say.Text }

func (a advice) at(span text.Span) Explanation {
	return Explanation{span, say.T("%s %s %s", "%s%s%s").With(a.meaning, a.side, a.next)}
}

// A traceback can be long, but its error is near one of its ends or names itself as one.
const (
	mostLines   = 200
	longestLine = 2000
)

// Explain returns the most telling error in a text that holds no document.
func Explain(s string) (Explanation, bool) {
	lines := errorLines(s)
	for at, count := 0, 0; at < len(s) && count < mostLines; count++ {
		end, next := text.LineEnd(s, at)
		lines = append(lines, text.Span{From: at, To: end})
		at = next
	}
	return explainLines(s, lines)
}

// ExplainInLog is Explain for a text with documents, whose own content must not be taken for an error.
func ExplainInLog(s string) (Explanation, bool) {
	lines := errorLines(s)
	for i, line := range lines {
		if brace := strings.IndexAny(s[line.From:line.To], `{"`); brace >= 0 {
			lines[i].To = line.From + brace
		}
	}
	return explainLines(s, lines)
}

// errorLines returns the first lines that have the word error in them.
func errorLines(s string) []text.Span {
	var lines []text.Span
	for at := 0; len(lines) < mostLines; {
		skip := strings.Index(s[at:], "rror")
		if skip < 0 {
			break
		}
		from := at + strings.LastIndexByte(s[at:at+skip], '\n') + 1
		end, next := text.LineEnd(s, at+skip)
		lines = append(lines, text.Span{From: from, To: end})
		at = next
	}
	return lines
}

func explainLines(s string, lines []text.Span) (Explanation, bool) {
	if span, found := find(s, lines, validationHeadings); found {
		return explainValidation(s, span), true
	}
	for _, known := range knownErrors {
		if span, found := find(s, lines, known.texts); found {
			return known.at(span), true
		}
	}
	if span, found := find(s, lines, statusErrors); found {
		lineEnd, _ := text.LineEnd(s, span.To)
		return statusAdvice(s[span.To:lineEnd]).at(span), true
	}
	return Explanation{}, false
}

// find returns the first of some texts in the lines.
func find(s string, lines []text.Span, texts []string) (text.Span, bool) {
	for _, line := range lines {
		content := s[line.From:min(line.To, line.From+longestLine)]
		for _, wanted := range texts {
			at := strings.Index(content, wanted)
			if at >= 0 && !isSourceLine(content) {
				return text.Span{From: line.From + at, To: line.From + at + len(wanted)}, true
			}
		}
	}
	return text.Span{}, false
}

// isSourceLine reports whether a traceback only quotes the code that makes an error's text.
func isSourceLine(line string) bool {
	return strings.Contains(line, "raise ") || strings.Contains(line, "throw new ") || strings.Contains(line, "{e}")
}
