package text

import "strings"

// LineEnd returns where the line that holds offset at ends, and where the next begins.
// A line ends with LF, CRLF or CR.
func LineEnd(s string, at int) (end, next int) {
	end = IndexEither(s, at, '\n', '\r')
	if strings.HasPrefix(s[end:], "\r\n") {
		return end, end + 2
	}
	return end, min(end+1, len(s))
}

// CountBreaks counts the line endings in a span.
func CountBreaks(s string, within Span) (breaks int) {
	for at := within.From; ; at++ {
		at = IndexEither(s[:within.To], at, '\n', '\r')
		if at >= within.To {
			return breaks
		}
		if endsLine(s, at) {
			breaks++
		}
	}
}

// IsSpace reports whether c is white space to JSON.
func IsSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

// SkipSpace returns the first offset from at on that holds no JSON white space.
func SkipSpace(s string, at int) int {
	for at < len(s) && IsSpace(s[at]) {
		at++
	}
	return at
}

// SkipSpaceBack returns the offset at which the white space before at begins.
func SkipSpaceBack(s string, at int) int {
	for at > 0 && IsSpace(s[at-1]) {
		at--
	}
	return at
}

// IsDigit reports whether c is a decimal digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// SkipDigits returns the first offset from at on that holds no decimal digit.
func SkipDigits(s string, at int) int {
	for at < len(s) && IsDigit(s[at]) {
		at++
	}
	return at
}

// Position is a place as editors count it: in UTF-16 units, lines and columns from 1.
type Position struct{ Line, Column, Offset int }

// Locator turns byte offsets into positions in one pass over valid UTF-8.
type Locator struct {
	Text                      string
	at, units, line, lineFrom int
}

// At locates an offset, which must not be less than the one before.
func (l *Locator) At(offset int) Position {
	units, breaks := measure(l.Text, l.at, offset)
	l.units += units
	if breaks > 0 {
		start := offset
		for !endsLine(l.Text, start-1) {
			start--
		}
		column, _ := measure(l.Text, start, offset)
		l.line, l.lineFrom = l.line+breaks, l.units-column
	}
	l.at = offset
	return Position{l.line + 1, l.units - l.lineFrom + 1, l.units}
}
