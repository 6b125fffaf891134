package mask

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// What stands outside quotes: the words inside a string, and a printout's names and constants.

func (c *scanner) bareWord() {
	word := text.Span{From: c.at, To: wordBytes.skip(c.s, c.at+1)}
	written, rest := c.s[word.From:word.To], c.s[word.To:]
	c.at = word.To
	level, label := c.secrecyHere()
	switch separator := separatorEnd(c.s, word.To); {
	case strings.HasPrefix(rest, "://"):
		c.bareURL(word.From)
	case strings.HasPrefix(written, pemDashes+"BEGIN") && c.privateKey():
	case written == "b" && strings.HasPrefix(rest, "'"):
		// Python's mark for bytes.
	case strings.HasPrefix(rest, "("), c.layer == 0 && c.member == "" && strings.HasPrefix(rest, " {"):
		c.typeOrField(written)
	case c.member != "" && level != open && c.bareSecret(word.From, level, label):
		c.member = ""
	case c.layer > 0 && c.tokenAfterScheme(written):
	case separator > word.To:
		c.plainWord(word)
		c.named(written)
		c.at = separator
	default:
		c.plainWord(word)
		c.member = ""
	}
}

// chineseName takes the name of a secret in a Chinese sentence, where no space sets a word apart,
// and reports whether one ends here.
func (c *scanner) chineseName() bool {
	const size = len("密码")
	separator := separatorEnd(c.s, c.at)
	if separator == c.at || c.at < size || c.s[c.at-1] < utf8.RuneSelf {
		return false
	}
	name := c.s[c.at-size : c.at]
	if c.secrecyOf(name) == open {
		return false
	}
	c.named(name)
	c.at = separator
	return true
}

// typeOrField takes the word before a printout's bracket. A type adds nothing to its member's name.
func (c *scanner) typeOrField(written string) {
	if c.member == "" {
		c.named(written)
	}
}

func (c *scanner) bareURL(from int) {
	span := text.Span{From: from, To: urlEnds.find(c.s, from)}
	target := strings.TrimRight(c.s[span.From:span.To], ".,;)]}")
	span.To = from + len(target)
	if c.layer == 0 {
		c.replace(span, c.URL(target))
	} else {
		c.replace(span, c.link(target))
	}
	c.at, c.member = span.To, ""
}

// plainWord masks a word by its shape. Outside all strings a document has only names, numbers and
// constants, so anything else there is stray text.
func (c *scanner) plainWord(word text.Span) {
	written := strings.TrimRight(c.s[word.From:word.To], ".")
	word.To = word.From + len(written)
	padded := text.Span{From: word.From, To: padding.skip(c.s, word.To)}
	if c.knows(credential, c.s[padded.From:padded.To]) {
		word, written = padded, c.s[padded.From:padded.To]
	}
	masked := c.word(written)
	if masked == written && c.layer == 0 && !isPlain(written) {
		masked = Omitted
	}
	c.replace(word, masked)
	c.at = max(c.at, word.To)
}

// bareSecret masks the value of a secret name that has no quotes, and reports whether it was secret.
func (c *scanner) bareSecret(from int, level secrecy, label string) bool {
	const shortestInProse, longestWord = 6, 256
	span := text.Span{From: from, To: valueEnds.find(c.s, from)}
	if c.isScheme(c.s[span.From:span.To]) && strings.HasPrefix(c.s[span.To:], " ") {
		span.From = span.To + 1
		span.To = valueEnds.find(c.s, span.From)
	}
	value := c.s[span.From:span.To]
	isAssigned := from > 0 && c.s[from-1] == '='
	switch {
	case len(value) > longestWord:
		// Passing over it also keeps a run of names without spaces from being read again and again.
		c.replace(span, c.hide(value, labelled(label)))
	case value == "" || value == "0" || slices.Contains(settingWords, strings.ToLower(value)):
		return false
	case digits.holdsAll(value):
		// A number stays a number. Under a vague name it is more likely a count.
		if level <= ifRandom {
			return false
		}
		c.hide(value, labelled(label))
		c.replace(span, "0")
	case c.layer > 0 && !isAssigned && (len(value) < shortestInProse || isPlain(value) && digits.find(value, 0) == len(value)):
		// As in "needs a password: ask the admin".
		return false
	case !c.secretAt(span, level, label):
		return false
	}
	c.at = span.To
	return true
}

// tokenAfterScheme masks the token in "Bearer …", and reports whether one followed.
func (c *scanner) tokenAfterScheme(written string) bool {
	if !strings.EqualFold(written, "Bearer") && written != "Basic" || !strings.HasPrefix(c.s[c.at:], " ") {
		return false
	}
	from := c.at + 1
	value := strings.TrimRight(c.s[from:padding.skip(c.s, wordBytes.skip(c.s, from))], ".")
	if !looksRandom(value) {
		return false
	}
	c.at, c.member = from+len(value), ""
	c.replace(text.Span{From: from, To: c.at}, c.hideCredential(value, token))
	return true
}

const pemDashes = "-----"

// privateKey masks the body of the PEM block whose label begins here, and reports whether it is a private one.
func (c *scanner) privateKey() bool {
	const longestLabel = 40
	label, _, isLabel := strings.Cut(c.s[c.at:min(c.at+longestLabel, len(c.s))], pemDashes)
	if !isLabel || !strings.Contains(label, "PRIVATE") {
		return false
	}
	from := text.SkipSpace(c.s, c.at+len(label)+len(pemDashes))
	body, _, _ := strings.Cut(c.s[from:], pemDashes)
	body = strings.TrimSpace(body)
	c.at = from + len(body)
	c.replace(text.Span{From: from, To: c.at}, c.hide(body, pemKey))
	return true
}
