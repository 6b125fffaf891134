// Package repair turns text that is nearly JSON into JSON by recorded edits. The result goes
// through the same strict parser as any other text.
package repair

import (
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
	"github.com/a2aplayground/a2a-playground/core/internal/tree"
)

// Repair is one value, mended as far as it could be.
type Repair struct {
	// Source holds the mended text, and End is where it stops in the text that it came from.
	Source *text.Source
	End    int

	from *text.Source
	// skipped is how far a search for a closing quote went in vain.
	skipped                int
	causes                 [causeCount]found
	start                  int
	hasComments, wholesale bool
}

// found is the traces of one cause.
type found struct {
	first text.Span
	edits []text.Edit
}

// Past this many edits of one cause they are not kept singly; its fix is then the whole repair.
const mostEdits = 2000

func (m *mender) record(c cause, edit text.Edit) {
	if edits := &m.causes[c].edits; len(*edits) < mostEdits {
		*edits = append(*edits, edit)
	} else {
		m.wholesale = true
	}
}

type expectation byte

const (
	value expectation = iota
	itemOrEnd
	nameOrEnd
	colon
	commaOrEnd
)

type mender struct {
	Repair
	s       string
	at      int
	out     *text.Builder
	open    []byte
	expect  expectation
	sawJSON bool
	// lonely is set while a tuple has had no comma.
	lonely bool
}

// Value mends the first value in a span. If it stands alone, comments after it belong to it too.
func Value(source *text.Source, within text.Span, alone bool) *Repair {
	m := mender{s: source.Text[:within.To], at: within.From, out: source.Derive(within.From)}
	m.from, m.start = source, within.From
	m.skipTrivia()
	for m.at < len(m.s) && len(m.open) <= tree.MaxDepth && m.token() {
		if len(m.open) == 0 {
			if alone {
				m.skipTrivia()
			}
			break
		}
		m.skipTrivia()
	}
	m.merge()
	m.End, m.Source = m.at, m.out.Finish(m.at, text.Verbatim)
	return &m.Repair
}

// Reach is how far the text was read. Going on from there keeps the cost of a paste linear.
func (r *Repair) Reach() int { return max(r.End, r.skipped) }

// edit replaces the next size bytes, and moves past them.
func (m *mender) edit(c cause, size int, with string) {
	span := text.Span{From: m.at, To: m.at + size}
	if m.causes[c].edits == nil {
		m.causes[c].first = span
	}
	m.record(c, text.Replace(span, with))
	m.out.Replace(span.From, span.To, with)
	m.at = span.To
}

var fullWidth = map[rune]byte{'，': ',', '、': ',', '：': ':', '｛': '{', '｝': '}', '［': '[', '］': ']', '【': '[', '】': ']'}

// peek returns the next character, with full-width punctuation as its ASCII twin.
func (m *mender) peek() (rune, int) {
	r, size := utf8.DecodeRuneInString(m.s[m.at:])
	if r >= utf8.RuneSelf && fullWidth[r] != 0 {
		return rune(fullWidth[r]), size
	}
	return r, size
}

func (m *mender) punctuation() {
	if r, size := m.peek(); size > 1 {
		m.edit(fullWidthMark, size, string(r))
	} else if i := strings.IndexRune("()", r); i >= 0 {
		m.edit(python, 1, "[]"[i:i+1])
	} else {
		m.at++
	}
}

// token takes one token, and reports whether it could.
func (m *mender) token() bool {
	r, _ := m.peek()
	switch {
	case len(m.open) > 0 && m.expect != value && m.expect != colon && byte(r) == m.open[len(m.open)-1] && r < utf8.RuneSelf:
		// Parentheses around one value make no tuple.
		if r == ')' && m.expect == commaOrEnd && m.lonely {
			return false
		}
		m.punctuation()
		m.open, m.expect, m.lonely = m.open[:len(m.open)-1], commaOrEnd, false
	case m.expect == commaOrEnd:
		return m.comma(r)
	case m.expect == colon:
		if r != ':' {
			return false
		}
		m.punctuation()
		m.expect = value
	case m.expect == nameOrEnd:
		m.expect = colon
		return m.quoted() || m.bareName()
	case r == '{':
		m.punctuation()
		m.open, m.expect = append(m.open, '}'), nameOrEnd
	case r == '(' && len(m.open) > 0:
		m.punctuation()
		m.open, m.expect, m.lonely = append(m.open, ')'), itemOrEnd, true
	case r == '[':
		m.punctuation()
		m.open, m.expect = append(m.open, ']'), itemOrEnd
	default:
		m.expect = commaOrEnd
		return m.quoted() || m.pythonEnum() || m.word()
	}
	return true
}

func (m *mender) comma(r rune) bool {
	closer := m.open[len(m.open)-1]
	if m.expect = itemOrEnd; closer == '}' {
		m.expect = nameOrEnd
	}
	if r != ',' {
		return m.missingComma(r, closer)
	}
	m.lonely = false
	_, size := m.peek()
	next := triviaEnd(m.s, m.at+size)
	if next < len(m.s) && m.s[next] == closer {
		first := m.causes[trailingComma].edits == nil
		if m.edit(trailingComma, size, ""); first {
			m.causes[trailingComma].first = text.Span{From: next, To: next + 1}
		}
	} else {
		m.punctuation()
	}
	return true
}

// missingComma supplies one only where nothing else can be meant: at an indented line break
// between two members or two objects.
func (m *mender) missingComma(r rune, closer byte) bool {
	last := text.SkipSpaceBack(m.s, m.at)
	gap := m.s[last:m.at]
	if !strings.ContainsAny(gap, "\r\n") || !strings.HasSuffix(gap, " ") && !strings.HasSuffix(gap, "\t") ||
		r != '"' && (closer != ']' || r != '{') {
		return false
	}
	found := &m.causes[missingComma]
	if found.edits == nil {
		found.first = text.Span{From: m.at, To: m.at + 1}
	}
	// A comment may lie in the gap; the comma then goes after it, which JSON does not mind.
	if comments := m.causes[comment].edits; len(comments) > 0 && comments[len(comments)-1].To >= last {
		last = m.at
	}
	m.record(missingComma, text.Insert(last, ","))
	m.out.Replace(m.at, m.at, ",")
	return true
}

func (m *mender) wordEnd() int {
	end := m.at
	for end < len(m.s) && isWordByte(m.s[end]) {
		end++
	}
	return end
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte("_$.+-", c) >= 0
}

func (m *mender) bareName() bool {
	end := m.wordEnd()
	if next := text.SkipSpace(m.s, end); end == m.at || !strings.HasPrefix(m.s[next:], ":") {
		return false
	}
	m.edit(javaScript, end-m.at, `"`+m.s[m.at:end]+`"`)
	return true
}

var pythonWords = map[string]string{"True": "true", "False": "false", "None": "null"}

func (m *mender) word() bool {
	word := m.s[m.at:m.wordEnd()]
	switch {
	case pythonWords[word] != "":
		m.edit(python, len(word), pythonWords[word])
		return true
	case word == "undefined":
		m.edit(javaScript, len(word), "null")
		return true
	case word == "true" || word == "false" || word == "null":
		m.sawJSON = true
	case word == "" || word[0] != '-' && (word[0] < '0' || word[0] > '9'):
		return false
	}
	m.at += len(word)
	return true
}

// pythonEnum reads <Role.user: 'user'>, which is how a dumped model prints an enum.
func (m *mender) pythonEnum() bool {
	const longest = 120
	rest := m.s[m.at:min(m.at+longest, len(m.s))]
	if !strings.HasPrefix(rest, "<") {
		return false
	}
	inside, _, closed := strings.Cut(rest, "'>")
	_, content, named := strings.Cut(inside, ": '")
	if !closed || !named || strings.ContainsAny(inside, "\"\\\r\n") {
		return false
	}
	m.edit(python, len(inside)+2, `"`+content+`"`)
	return true
}
