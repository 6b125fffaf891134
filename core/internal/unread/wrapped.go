package unread

import (
	"strings"
	"unicode"

	"github.com/a2aplayground/a2a-playground/core/internal/identify"
	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

var wrapped = say.T("A terminal wrapped this line after %d columns, and the copy kept the line breaks. Send the output to a file, or through jq, and paste that.",
	"终端在第 %d 列处折行，复制时保留了这些换行。请把输出重定向到文件，或经过 jq 处理后再粘贴。")

// wrappedLines recognises JSON or a Python literal that is broken into lines of one width, with a
// break inside a string. Lines that a logger cut to one width differ: each opens a value of its own.
func wrappedLines(s string) (Format, bool) {
	for at := 0; at < len(s); {
		end, next := text.LineEnd(s, at)
		if isWrappedFrom(s[at:]) {
			return Format{text.Span{From: end, To: end}, wrapped.With(columns(s[at:end]))}, true
		}
		at = next
	}
	return Format{}, false
}

func isWrappedFrom(s string) bool {
	const narrowest, usual = 40, 80
	var nesting brackets
	var size, width, fullLines int
	brokeString := false
	for line := range strings.Lines(s) {
		isLast := !strings.HasSuffix(line, "\n")
		line = strings.TrimRight(line, "\r\n")
		size += len(line)
		nesting.follow(line)
		if nesting.depth <= 0 || isLast {
			break
		}
		if width == 0 {
			width = columns(line)
		}
		// A wide character that does not fit, or a space that was trimmed, leaves a column free.
		if difference := columns(line) - width; width < narrowest || difference < -1 || difference > 1 {
			return false
		}
		fullLines++
		brokeString = brokeString || nesting.quote != 0
	}
	const manyLines = 50
	closes := nesting.depth == 0 || fullLines > manyLines && nesting.depth < fullLines/4
	return closes && brokeString && (fullLines > 1 || width >= usual && width%20 == 0) && identify.Mentions(s[:size])
}

// brackets follows the nesting of a value over several lines.
type brackets struct {
	depth   int
	quote   byte
	escaped bool
}

func (b *brackets) follow(line string) {
	for _, c := range text.Bytes(line) {
		switch {
		case b.escaped:
			b.escaped = false
		case b.quote != 0:
			b.escaped = c == '\\'
			if c == b.quote {
				b.quote = 0
			}
		case b.depth > 0 && (c == '"' || c == '\''):
			b.quote = c
		case c == '{':
			b.depth++
		case c == '}':
			b.depth--
		}
	}
}

// columns counts Chinese and emoji as two.
func columns(line string) int {
	const firstWide = 0x2E80
	count := 0
	for _, r := range line {
		count++
		if r >= firstWide && r != unicode.ReplacementChar {
			count++
		}
	}
	return count
}
