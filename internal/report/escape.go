package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isControl reports whether a terminal would act on r instead of showing it.
func isControl(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == '\x7f'
	}
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || unicode.Is(unicode.Bidi_Control, r)
}

func escape(text string, unwanted func(rune) bool) string {
	if !strings.ContainsFunc(text, unwanted) && utf8.ValidString(text) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if unwanted(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Line makes pasted text safe to print within one line, by spelling its control characters as JSON does.
func Line(text string) string { return escape(text, isControl) }

// Lines is Line for a whole text, whose line ends and tabs stay.
func Lines(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return escape(text, func(r rune) bool { return r != '\n' && r != '\t' && isControl(r) })
}
