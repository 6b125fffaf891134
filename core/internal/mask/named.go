package mask

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// named recognises a name with its value: a member, a header, a parameter or an assignment.
func (c *scanner) named(word text.Span) bool {
	quote, _ := quoteAt(c.s, word.To)
	at := blanks.skip(c.s, word.To)
	if quote > 0 {
		at = afterQuote(c.s, word.To)
	}
	i := slices.IndexFunc(separators, func(separator string) bool { return strings.HasPrefix(c.s[at:], separator) })
	switch {
	case i < 0:
	case quote > 0 && separators[i] == ",":
		c.tuple(word, text.SkipSpace(c.s, at+1))
	case quote > 0:
		c.member(c.text(word), text.SkipSpace(c.s, at+len(separators[i])))
	case separators[i] != ",":
		c.header(word, separators[i], blanks.skip(c.s, at+len(separators[i])))
	}
	return i >= 0
}

var separators = []string{":=", ":", "=>", "=", "：", ","}

var schemeNames = []string{"bearer", "basic", "digest", "token", "apikey", "negotiate", "ntlm", "dpop", "oauth", "aws4-hmac-sha256"}

// hideValue hides what a name holds, but for the name of an authentication scheme.
func (c *scanner) hideValue(value text.Span, name string, holds holding) {
	first := text.Span{From: value.From, To: min(wordBytes.skip(c.s, value.From), value.To)}
	if holds != cookies && (first.To == value.To || c.s[first.To] == ' ') && slices.Contains(schemeNames, strings.ToLower(c.text(first))) {
		value.From = min(blanks.skip(c.s, first.To), value.To)
	}
	c.hide(value, labelled(name))
	if holds == authorization {
		c.wrappedRest(value.To, labelled(name))
	}
}

// wrappedRest hides the lines after an offset that hold nothing but more of a token, as a terminal
// or a mail wraps a long one.
func (c *scanner) wrappedRest(at int, what say.Text) {
	const shortestRest = 8
	for at = blanks.skip(c.s, at); at < len(c.s) && lineEnds[c.s[at]]; {
		_, next := text.LineEnd(c.s, at)
		rest := text.Span{From: blanks.skip(c.s, next)}
		rest.To = tokenBytes.skip(c.s, rest.From)
		if at = blanks.skip(c.s, rest.To); rest.To-rest.From < shortestRest || !looksRandom(c.text(rest)) || !lineEnds[byteAt(c.s, at)] && !isAnyOf(c.s[at], `"'`) {
			return
		}
		c.hide(rest, what)
	}
}

// header reads the value of a name that has no quotes, which may stand in prose.
func (c *scanner) header(word text.Span, separator string, at int) {
	name := c.text(word)
	inQuery := separator == "=" && isAnyOf(byteAt(c.s, word.From-1), "?&#")
	if !inQuery && c.opensValue(at) {
		c.member(name, at)
		return
	}
	holds, value := c.holding(name, inQuery), text.Span{From: at}
	switch {
	case holds == nothing:
		return
	case separator != "=":
		value.To = c.headerEnd(word, at, holds)
	case inQuery || isAnyOf(byteAt(c.s, word.From-1), `"'`):
		value.To = queryEnds.find(c.s, at)
	default:
		value.To = c.wordValueEnd(at, holds)
	}
	if !isLiteral(c.text(value)) {
		c.hideValue(value, name, holds)
	}
}

// opensValue reports whether a string, list or object starts at an offset. A quote that space or
// punctuation follows closes the string around the name instead.
func (c *scanner) opensValue(at int) bool {
	if strings.HasPrefix(c.s[at:], "b'") {
		return true
	}
	size, _ := quoteAt(c.s, at)
	return isAnyOf(byteAt(c.s, at), "[{") || size > 0 && !isAnyOf(byteAt(c.s, at+size), " ,:}])\r\n")
}

// headerEnd returns where a value after a colon ends, which depends on what comes before its name.
func (c *scanner) headerEnd(word text.Span, at int, holds holding) int {
	indent := len(strings.TrimRight(c.s[:word.From], " \t<>*-"))
	before := byteAt(c.s, word.From-1)
	isHeader := holds != oneSecret || strings.Contains(c.text(word), "-")
	switch {
	case lineEnds[byteAt(c.s, indent-1)] && isHeader:
		return lineEnds.find(c.s, at)
	case isAnyOf(before, `"'`) && isHeader && strings.HasSuffix(strings.TrimRight(c.s[:word.From-1], " $"), "-H"):
		return closingAt(c.s, at, string(before))
	}
	end := c.wordValueEnd(at, holds)
	if holds == cookies && strings.Contains(c.s[at:end], "=") {
		return phraseEnds.find(c.s, at)
	}
	// In "needs a token: ask the admin", no secret follows the colon.
	if rest := byteAt(c.s, blanks.skip(c.s, end)); wordBytes[rest] && !strings.Contains(c.s[at:end], " ") && !looksRandom(c.s[at:end]) {
		c.at = end
		return at
	}
	return end
}

// wordValueEnd returns the end of one word, or of two if the first names a scheme.
func (c *scanner) wordValueEnd(at int, holds holding) int {
	end := wordEnds.find(c.s, at)
	if holds != cookies && byteAt(c.s, end) == ' ' && slices.Contains(schemeNames, strings.ToLower(c.s[at:end])) {
		return wordEnds.find(c.s, end+1)
	}
	return end
}

// looksRandom tells a credential from a word of prose.
func looksRandom(word string) bool {
	const longerThanWords = 16
	return len(word) >= longerThanWords || strings.ContainsAny(word, "0123456789=_+!@#$%^&*") ||
		len(word) > 1 && word[1:] != strings.ToLower(word[1:]) && word != strings.ToUpper(word)
}

func isLiteral(value string) bool {
	return slices.Contains([]string{"true", "false", "null", "True", "False", "None", "nil", "undefined"}, value)
}

// stackedHeader recognises a header whose value is on the next line, as a browser's network tab
// copies it. In deeper layers a line break may stand for a quote.
func (c *scanner) stackedHeader(word text.Span) bool {
	end := word.To
	if byteAt(c.s, end) == ':' {
		end++
	}
	if c.layer > 0 || !lineEnds[byteAt(c.s, word.From-1)] || !lineEnds[byteAt(c.s, end)] {
		return false
	}
	name := c.text(word)
	holds := c.holding(name, false)
	_, from := text.LineEnd(c.s, end)
	if holds == nothing || holds == oneSecret && !strings.Contains(name, "-") || !wordBytes[byteAt(c.s, from)] {
		return false
	}
	c.hideValue(text.Span{From: from, To: lineEnds.find(c.s, from)}, name, holds)
	return true
}

// tuple reads a header that is a name and a value side by side, as in ("X-Api-Key", "…").
func (c *scanner) tuple(word text.Span, at int) {
	name := c.text(word)
	opener := byteAt(c.s, len(strings.TrimRight(c.s[:word.From], "\"'b \t\r\n"))-1)
	value, isQuoted := c.quotedAt(at)
	// A list of tags or variables looks the same, but not in round brackets, nor with words like these.
	isHeader := isPrivateHeader(name) || !strings.Contains(name, "_") && looksRandom(c.text(value))
	if isQuoted && (opener == '(' || opener == '[' && isHeader) {
		if holds := c.holding(name, false); holds != nothing {
			c.hideValue(value, name, holds)
		}
	}
}
