package mask

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// class is a set of bytes.
type class [256]bool

func classOf(members string) *class {
	var c class
	for i := range len(members) {
		c[members[i]] = true
	}
	return &c
}

// widePunctuation are the first bytes of Chinese and full-width marks in UTF-8.
const widePunctuation = "\xe3\xef"

const alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

var (
	// A word is also a run of base64url.
	wordBytes   = classOf(alphanumerics + "_-")
	base64Bytes = classOf(alphanumerics + "+/=")
	tokenBytes  = classOf(alphanumerics + "_-.~+/=")
	digits      = classOf("0123456789")
	blanks      = classOf(" \t")
	lineEnds    = classOf("\r\n")
	// These end a value that has no quotes of its own: within a line, a word, and a URL's query.
	phraseEnds = classOf("\r\n\"'`\\")
	wordEnds   = classOf("\r\n\"'`\\ \t,;)]}" + widePunctuation)
	queryEnds  = classOf("\r\n\"'`\\ \t&#")
)

// skip returns the first offset from at on whose byte is not in the class.
func (c *class) skip(s string, at int) int {
	for at < len(s) && c[s[at]] {
		at++
	}
	return at
}

// find returns the first offset from at on whose byte is in the class, or the end.
func (c *class) find(s string, at int) int {
	for at < len(s) && !c[s[at]] {
		at++
	}
	return at
}

var quotePairs = [][2]string{{`"`, `"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"”", "”"}, {"’", "’"}}

// quoteAt returns the size of the quote at an offset, or 0, and the mark that would close it.
func quoteAt(s string, at int) (size int, closer string) {
	if at == len(s) || wordBytes[s[at]] || s[at] == ' ' {
		return 0, ""
	}
	for _, pair := range quotePairs {
		if strings.HasPrefix(s[at:], pair[0]) {
			return len(pair[0]), pair[1]
		}
	}
	return 0, ""
}

// closingAt returns where a string closes or, if it does not, where its line ends.
func closingAt(s string, at int, closer string) int {
	for ; at < len(s) && !lineEnds[s[at]] && !strings.HasPrefix(s[at:], closer); at++ {
		if s[at] == '\\' && !lineEnds[byteAt(s, at+1)] {
			at++
		}
	}
	return at
}

// afterQuote returns the first offset after the quote at an offset, if any, and the white space after it.
func afterQuote(s string, at int) int {
	size, _ := quoteAt(s, at)
	return text.SkipSpace(s, at+size)
}

func byteAt(s string, at int) byte {
	if at < 0 || at >= len(s) {
		return '\n'
	}
	return s[at]
}

func isAnyOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }
