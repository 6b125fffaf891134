package repair

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/jsonout"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

const curlyMarks = "“”„‘’＂"

// quoted takes a string in any kind of quotes. One that its line does not close stops there.
func (r *repairer) quoted() bool {
	opener, size := utf8.DecodeRuneInString(r.s[r.at:])
	c := singleQuotes
	if size > 1 && strings.ContainsRune(curlyMarks, opener) {
		c = curlyQuotes
	} else if opener != '"' && opener != '\'' {
		return false
	}
	for i := r.at + size; i < len(r.s); {
		if b := r.s[i]; c != curlyQuotes && b > '\'' && b != '\\' {
			i++
			continue
		}
		char, width := utf8.DecodeRuneInString(r.s[i:])
		switch {
		case char == '\n' || char == '\r':
			return r.unclosed(opener, i)
		case char == '\\':
			width++
		case char == opener && c != curlyQuotes, c == curlyQuotes && r.closesCurly(char, i+width):
			content, end := r.s[r.at+size:i], i+width
			if c != curlyQuotes && r.expect != colon && (opener == '\'' || r.inPython()) {
				content, end = r.joinAdjacent(content, end)
			}
			r.rewrite(c, opener, content, end)
			return true
		}
		i += width
	}
	return r.unclosed(opener, len(r.s))
}

func (r *repairer) inPython() bool {
	return r.has(python) || r.has(singleQuotes)
}

// joinAdjacent adds the strings that follow on further lines, which is how pprint wraps a long one.
func (r *repairer) joinAdjacent(content string, end int) (string, int) {
	pieces := []string{content}
	for {
		next := text.SkipSpace(r.s, end)
		if next == len(r.s) || r.s[next] != '\'' && r.s[next] != '"' || !strings.Contains(r.s[end:next], "\n") {
			break
		}
		closer := text.IndexEither(r.s, next+1, r.s[next], '\\')
		for closer < len(r.s) && r.s[closer] == '\\' {
			closer = text.IndexEither(r.s, closer+2, r.s[next], '\\')
		}
		// A name there means that a comma is missing.
		if closer >= len(r.s) || strings.HasPrefix(r.s[closer+1:], ":") {
			break
		}
		pieces, end = append(pieces, r.s[next+1:closer]), closer+1
	}
	return strings.Join(pieces, ""), end
}

// unclosed leaves a straight quote for the parser, which says best what is wrong with it.
func (r *repairer) unclosed(opener rune, at int) bool {
	if opener == '"' {
		r.at = at
	} else {
		r.skipped = at
	}
	return false
}

// closesCurly tells the closing mark from one inside the text by what comes after it.
func (r *repairer) closesCurly(char rune, after int) bool {
	if char != '"' && !strings.ContainsRune(curlyMarks, char) {
		return false
	}
	rest := strings.TrimLeft(r.s[after:], " \t\u00a0")
	next, size := utf8.DecodeRuneInString(rest)
	if next != ',' && next != '，' {
		return rest == "" || strings.ContainsRune(":：}｝]］\r\n", next)
	}
	next, _ = utf8.DecodeRuneInString(r.s[triviaEnd(r.s, len(r.s)-len(rest)+size):])
	return strings.ContainsRune(curlyMarks+`"{[]}`, next)
}

func (r *repairer) rewrite(c cause, opener rune, content string, end int) {
	if opener == '"' && (!r.inPython() || !strings.Contains(content, `\`) && end-r.at == len(content)+2) {
		r.at = end
		return
	}
	r.literal = appendAsJSON(r.literal[:0], content)
	repaired := text.View(r.literal)
	if repaired == r.s[r.at:end] {
		r.at = end
		return
	}
	r.edit(c, end-r.at, repaired)
}

// appendAsJSON quotes the inside of a literal, changing only the escapes that JSON lacks.
func appendAsJSON(out []byte, content string) []byte {
	out = append(out, '"')
	for content != "" {
		size := 1
		switch plain := text.IndexEither(content, 0, '"', '\\'); {
		case plain > 0:
			out, size = append(out, content[:plain]...), plain
		case content[0] == '"':
			out = append(out, `\"`...)
		case len(content) == 1:
			out = append(out, content[0])
		case strings.IndexByte(`'xU`, content[1]) >= 0:
			char, _, rest, err := strconv.UnquoteChar(content, '\'')
			if err != nil {
				return append(append(out, content...), '"')
			}
			quoted := jsonout.Quote(string(char))
			out, size = append(out, quoted[1:len(quoted)-1]...), len(content)-len(rest)
		default:
			out, size = append(out, content[:2]...), 2
		}
		content = content[size:]
	}
	return append(out, '"')
}
