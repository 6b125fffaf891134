package report

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// The most bytes of a line that are shown before, within and after a range. A line may be megabytes long.
const (
	reachBefore = 60
	reachWithin = 80
	reachAfter  = 40
)

const lineEnds = "\r\n"

// Terminals draw ambiguous characters such as the ellipsis narrow by default, whatever the locale.
var cells = runewidth.Condition{StrictEmojiNeutral: true}

// excerpt returns the line on which text[from:to] starts, and a line of marks to print beneath it.
func excerpt(text []byte, from, to int) (line, marks string) {
	start := runeStart(text, from-reachBefore)
	lead := "…"
	if i := bytes.LastIndexAny(text[start:from], lineEnds); i >= 0 || start == 0 {
		start, lead = start+i+1, ""
	}
	to = max(from, runeStart(text, min(to, from+reachWithin)))
	end := runeStart(text, to+reachAfter)
	trail := "…"
	if i := bytes.IndexAny(text[from:end], lineEnds); i >= 0 {
		end, trail = from+i, ""
	} else if end == len(text) {
		trail = ""
	}
	to = min(to, end)

	before, within := lead+visible(text[start:from]), visible(text[from:to])
	marks = strings.Repeat(" ", cells.StringWidth(before)) + strings.Repeat("^", max(1, cells.StringWidth(within)))
	return before + within + visible(text[to:end]) + trail, marks
}

// runeStart moves an offset into text, and back to the start of its character.
func runeStart(text []byte, offset int) int {
	offset = max(0, min(offset, len(text)))
	for limit := max(0, offset-utf8.UTFMax+1); offset > limit && offset < len(text) && !utf8.RuneStart(text[offset]); {
		offset--
	}
	return offset
}

func visible(text []byte) string { return Line(strings.ReplaceAll(string(text), "\t", "    ")) }
