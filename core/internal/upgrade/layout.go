package upgrade

import (
	"cmp"
	"strings"

	"github.com/goccy/go-json/jsontext"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// layout is how the entries of one object or list are spaced.
type layout struct {
	// opening and closing are the white space just inside the brackets.
	opening, closing string
	colon            string
}

func layoutOf(v tree.Value) layout {
	s, span := v.Source().Text, v.Span()
	l := layout{colon: v.Colon()}
	if v.Kind() == tree.Array && v.First().Kind() == tree.Object {
		l.colon = v.First().Colon()
	}
	if !v.IsEmpty() {
		l.opening = s[span.From+1 : text.SkipSpace(s, span.From+1)]
		l.closing = s[text.SkipSpaceBack(s, span.To-1) : span.To-1]
	}
	return l
}

// lastLine splits white space into its last line ending, if it has one, and the indent after that.
func lastLine(space string) (newline, indent string) {
	at := strings.LastIndexAny(space, "\r\n") + 1
	if strings.HasSuffix(space[:at], "\r\n") {
		return "\r\n", space[at:]
	}
	return space[max(at-1, 0):at], space[at:]
}

// step is one level of indentation, or "" unless both brackets stand apart from the entries.
func (l layout) step() string {
	opens, inner := lastLine(l.opening)
	closes, outer := lastLine(l.closing)
	if step, deeper := strings.CutPrefix(inner, outer); deeper && opens != "" && closes != "" {
		return step
	}
	return ""
}

// comma is what stands between two entries.
func (l layout) comma() string {
	if newline, indent := lastLine(l.opening); newline != "" {
		return "," + newline + indent
	}
	return "," + l.colon[1:]
}

// spaced lays valid JSON out as an entry.
func (l layout) spaced(json string) string {
	newline, indent := lastLine(l.opening)
	options := []jsontext.Options{
		jsontext.PreserveRawStrings(true), jsontext.AllowDuplicateNames(true),
		jsontext.SpaceAfterColon(l.colon != ":"), jsontext.SpaceAfterComma(l.colon != ":" && newline == ""),
	}
	if newline != "" {
		options = append(options, jsontext.WithIndent(cmp.Or(l.step(), "  ")), jsontext.WithIndentPrefix(indent))
	}
	out, _ := jsontext.AppendFormat(nil, json, options...) // cannot fail: it is made of parsed values
	return strings.ReplaceAll(string(out), "\n", newline)
}

// member lays out a member whose name needs no escaping.
func (l layout) member(name, json string) string { return `"` + name + `"` + l.colon + l.spaced(json) }
