package mask

import (
	"strconv"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// decoded returns s with one layer of escapes decoded, or nil if it has none: those of JSON and
// shells, of URLs, and the carets of a command that was copied for Windows.
func decoded(s string) *text.Source {
	marks := `\%`
	if strings.Contains(s, `curl ^"`) {
		marks = "^"
	}
	if !strings.ContainsAny(s, marks) {
		return nil
	}
	outer := []byte(s)
	var escapes []text.Edit
	for at := 0; at < len(s); at++ {
		if c := s[at]; c == '"' && marks != "^" {
			// It ends a string of this layer, so nothing in the next can reach across it.
			outer[at] = '\n'
		} else if c == marks[0] || c == marks[len(marks)-1] {
			if size, with := escapeAt(s[at:]); size > 0 {
				escapes = append(escapes, text.Replace(text.Span{From: at, To: at + size}, with))
				at += size - 1
			}
		}
	}
	if escapes == nil {
		return nil
	}
	inner := (&text.Source{Text: text.View(outer)}).Derive(0)
	for _, escape := range escapes {
		inner.Replace(escape.From, escape.To, escape.Text)
	}
	return inner.Finish(len(s), nil)
}

// escapeAt decodes the escape that s starts with, if it stands for ASCII; else the size is 0.
func escapeAt(s string) (size int, with string) {
	hex := func(from, to int) (int, string) {
		if len(s) < to {
			return 0, ""
		}
		if code, err := strconv.ParseUint(s[from:to], 16, 7); err == nil {
			return to, string(rune(code))
		}
		return 0, ""
	}
	switch {
	case len(s) < 2:
		return 0, ""
	case s[0] == '^':
		return 2, s[1:2]
	case s[0] == '%':
		return hex(1, 3)
	case s[1] == 'u':
		return hex(2, 6)
	}
	if i := strings.IndexByte(`"'\/nrt`, s[1]); i >= 0 {
		return 2, "\"'\\/\n\r\t"[i : i+1]
	}
	return 0, ""
}
