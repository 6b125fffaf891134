package repair

import (
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

var fullWidth = map[rune]byte{'，': ',', '、': ',', '：': ':', '｛': '{', '｝': '}', '［': '[', '］': ']', '【': '[', '】': ']'}

// peek returns the next character, with full-width punctuation as its ASCII twin.
func (r *repairer) peek() (rune, int) {
	next, size := utf8.DecodeRuneInString(r.s[r.at:])
	if next >= utf8.RuneSelf && fullWidth[next] != 0 {
		return rune(fullWidth[next]), size
	}
	return next, size
}

func (r *repairer) punctuation() {
	switch mark, size := r.peek(); {
	case size > 1:
		r.edit(fullWidthMark, size, string(mark))
	case mark == '(':
		r.edit(python, size, "[")
	case mark == ')':
		r.edit(python, size, "]")
	default:
		r.at++
	}
}

// token takes one token, and reports whether it could.
func (r *repairer) token() bool {
	next, _ := r.peek()
	switch {
	case r.mayClose(next):
		return r.closeBracket()
	case r.expect == commaOrEnd:
		return r.comma(next)
	case r.expect == colon:
		if next != ':' {
			return false
		}
		r.punctuation()
		r.expect = value
	case r.expect == nameOrEnd:
		r.expect = colon
		r.signs.countName(next)
		return r.quoted() || r.bareName()
	case len(r.open) > 0 && r.elidedValue():
		r.expect = commaOrEnd
	case next == '{':
		r.openBracket('}', nameOrEnd)
	case next == '[':
		r.openBracket(']', itemOrEnd)
	case next == '(' && len(r.open) > 0:
		r.openBracket(')', itemOrEnd)
		r.tupleLacksComma = true
	default:
		r.expect = commaOrEnd
		return r.quoted() || r.pythonEnum() || r.word()
	}
	return true
}

func (r *repairer) innermost() bracket { return r.open[len(r.open)-1] }

func (r *repairer) mayClose(next rune) bool {
	return len(r.open) > 0 && r.expect != value && r.expect != colon && next == rune(r.innermost().closer)
}

func (r *repairer) openBracket(closer byte, then expectation) {
	r.open, r.expect = append(r.open, bracket{r.at, closer}), then
	r.punctuation()
}

func (r *repairer) closeBracket() bool {
	// Parentheses around one value make no tuple.
	if r.innermost().closer == ')' && r.expect == commaOrEnd && r.tupleLacksComma {
		return false
	}
	r.punctuation()
	r.open, r.expect, r.tupleLacksComma = r.open[:len(r.open)-1], commaOrEnd, false
	return true
}

func (r *repairer) comma(next rune) bool {
	closer := r.innermost().closer
	r.expect = itemOrEnd
	if closer == '}' {
		r.expect = nameOrEnd
	}
	if next != ',' {
		return r.missingComma(next, closer)
	}
	r.tupleLacksComma = false
	_, size := r.peek()
	following, elided := gapEnd(r.s, r.at+size)
	switch {
	case following == len(r.s) || r.s[following] != closer:
		r.punctuation()
	case elided, r.Example && following > text.SkipSpace(r.s, r.at+size):
		// The comma stands before what was left out.
		r.edit(abridgement, size, "")
	default:
		r.editMarking(trailingComma, size, "", text.Span{From: following, To: following + 1})
	}
	return true
}

// missingComma supplies one only where nothing else can be meant: after an elision, or at an
// indented line break between two members or two objects.
func (r *repairer) missingComma(next rune, closer byte) bool {
	if next != '"' && (closer != ']' || next != '{') {
		return false
	}
	if r.afterElision {
		r.edit(abridgement, 0, ",")
		return true
	}
	previous := text.SkipSpaceBack(r.s, r.at)
	gap := r.s[previous:r.at]
	if !strings.ContainsAny(gap, "\r\n") || !strings.HasSuffix(gap, " ") && !strings.HasSuffix(gap, "\t") {
		return false
	}
	// A comment may lie in the gap; the comma then goes after it, which JSON does not mind.
	if r.signs.lastCommentEnd >= previous {
		previous = r.at
	}
	r.record(missingComma, text.Insert(previous, ","), text.Span{From: r.at, To: r.at + 1})
	r.out.Replace(r.at, r.at, ",")
	return true
}

func (r *repairer) nextWord() string {
	end := r.at
	for end < len(r.s) && isWordByte(r.s[end]) {
		end++
	}
	return r.s[r.at:end]
}

func isWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || strings.IndexByte("_$.+-", c) >= 0
}

func (r *repairer) bareName() bool {
	name := r.nextWord()
	following := r.s[text.SkipSpace(r.s, r.at+len(name)):]
	if name == "" || !strings.HasPrefix(following, ":") {
		return false
	}
	r.edit(javaScript, len(name), `"`+name+`"`)
	return true
}

var pythonWords = map[string]string{"True": "true", "False": "false", "None": "null"}

func (r *repairer) word() bool {
	switch word := r.nextWord(); {
	case pythonWords[word] != "":
		r.edit(python, len(word), pythonWords[word])
	case word == "undefined":
		r.edit(javaScript, len(word), "null")
	case word == "true" || word == "false" || word == "null":
		r.signs.jsonWords = true
		r.at += len(word)
	case word != "" && strings.IndexByte("-0123456789", word[0]) >= 0:
		r.at += len(word)
	default:
		return false
	}
	return true
}

// pythonEnum reads <Role.user: 'user'>, which is how a dumped model prints an enum.
func (r *repairer) pythonEnum() bool {
	const longest, closing = 120, "'>"
	rest := r.s[r.at:min(r.at+longest, len(r.s))]
	if !strings.HasPrefix(rest, "<") {
		return false
	}
	inside, _, closed := strings.Cut(rest, closing)
	_, content, named := strings.Cut(inside, ": '")
	if !closed || !named || strings.ContainsAny(inside, "\"\\\r\n") {
		return false
	}
	r.edit(python, len(inside)+len(closing), `"`+content+`"`)
	return true
}
