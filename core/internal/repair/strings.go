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
func (m *mender) quoted() bool {
	opener, size := utf8.DecodeRuneInString(m.s[m.at:])
	c := singleQuotes
	if strings.ContainsRune(curlyMarks, opener) {
		c = curlyQuotes
	} else if opener != '"' && opener != '\'' {
		return false
	}
	for i := m.at + size; i < len(m.s); {
		r, width := utf8.DecodeRuneInString(m.s[i:])
		switch {
		case r == '\n' || r == '\r':
			return m.unclosed(opener, i)
		case r == '\\':
			width++
		case r == opener && c != curlyQuotes, c == curlyQuotes && m.closesCurly(r, i+width):
			content, end := m.s[m.at+size:i], i+width
			if c != curlyQuotes && m.expect != colon && (opener == '\'' || m.inPython()) {
				content, end = m.joinAdjacent(content, end)
			}
			m.rewrite(c, opener, content, end)
			return true
		}
		i += width
	}
	return m.unclosed(opener, len(m.s))
}

func (m *mender) inPython() bool {
	return m.causes[python].edits != nil || m.causes[singleQuotes].edits != nil
}

// joinAdjacent adds the strings that follow on further lines, which is how pprint wraps a long one.
func (m *mender) joinAdjacent(content string, end int) (string, int) {
	pieces := []string{content}
	for {
		next := text.SkipSpace(m.s, end)
		if next == len(m.s) || m.s[next] != '\'' && m.s[next] != '"' || !strings.Contains(m.s[end:next], "\n") {
			break
		}
		closer := text.IndexEither(m.s, next+1, m.s[next], '\\')
		for closer < len(m.s) && m.s[closer] == '\\' {
			closer = text.IndexEither(m.s, closer+2, m.s[next], '\\')
		}
		// A name there means that a comma is missing.
		if closer >= len(m.s) || strings.HasPrefix(m.s[closer+1:], ":") {
			break
		}
		pieces, end = append(pieces, m.s[next+1:closer]), closer+1
	}
	return strings.Join(pieces, ""), end
}

// unclosed leaves a straight quote for the parser, which says best what is wrong with it.
func (m *mender) unclosed(opener rune, at int) bool {
	if opener == '"' {
		m.at = at
	} else {
		m.skipped = at
	}
	return false
}

// closesCurly tells the closing mark from one inside the text by what comes after it.
func (m *mender) closesCurly(r rune, after int) bool {
	if r != '"' && !strings.ContainsRune(curlyMarks, r) {
		return false
	}
	rest := strings.TrimLeft(m.s[after:], " \t\u00a0")
	next, size := utf8.DecodeRuneInString(rest)
	if next != ',' && next != '，' {
		return rest == "" || strings.ContainsRune(":：}｝]］\r\n", next)
	}
	next, _ = utf8.DecodeRuneInString(m.s[triviaEnd(m.s, len(m.s)-len(rest)+size):])
	return strings.ContainsRune(curlyMarks+`"{[]}`, next)
}

func (m *mender) rewrite(c cause, opener rune, content string, end int) {
	if opener == '"' && (!m.inPython() || !strings.Contains(content, `\`) && end-m.at == len(content)+2) {
		m.at = end
		return
	}
	m.edit(c, end-m.at, asJSON(content))
}

// asJSON quotes the inside of a literal, changing only the escapes that JSON lacks.
func asJSON(content string) string {
	out := make([]byte, 1, len(content)+2)
	out[0] = '"'
	for content != "" {
		size := 1
		switch {
		case content[0] == '"':
			out = append(out, `\"`...)
		case content[0] != '\\' || len(content) == 1:
			out = append(out, content[0])
		case strings.IndexByte(`'xU`, content[1]) >= 0:
			r, _, rest, err := strconv.UnquoteChar(content, '\'')
			if err != nil {
				return string(out) + content + `"`
			}
			quoted := jsonout.Quote(string(r))
			out, size = append(out, quoted[1:len(quoted)-1]...), len(content)-len(rest)
		default:
			out, size = append(out, content[:2]...), 2
		}
		content = content[size:]
	}
	return string(append(out, '"'))
}
