package mask

import (
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// scanner finds the secrets in one layer of text. Each recogniser looks at the word in hand and,
// if it knows it, moves at past what it has read, which keeps the cost linear.
type scanner struct {
	finder
	s       string
	layer   int
	at      int
	secrets []secret

	// latestString is by closing mark. Without it, each of many quotes that never close would be
	// followed to the end of the line.
	latestString map[string]text.Span

	sawCurl bool
	pair    pair
	// Each zone is the inside of a member in which names mean something else; these are their ends.
	scopesTo, requirementsTo, secretsTo int
	// secretsName is the member whose every value is a secret, up to secretsTo.
	secretsName string
}

func (c *scanner) run() []secret {
	c.latestString = map[string]text.Span{}
	for c.at < len(c.s) {
		from := c.at
		if !wordBytes[c.s[from]] {
			c.at++
			c.punctuation(from)
			continue
		}
		c.at = wordBytes.skip(c.s, from)
		word := text.Span{From: from, To: c.at}
		_ = c.privateKey(word) || c.userInfo() || c.option(word) || c.wellKnownToken(word) || c.stackedHeader(word) || c.named(word)
	}
	return c.secrets
}

func (c *scanner) punctuation(at int) {
	switch c.s[at] {
	case '{', '}':
		c.pair = pair{}
	case '\\':
		// The letter of an escape is no part of the next word.
		if size, _ := escapeAt(c.s[at:]); size > 0 {
			c.at = at + size
		}
	}
}

func (c *scanner) text(span text.Span) string { return c.s[span.From:span.To] }

// quotedAt returns the content of the string that opens at an offset, with Python's b or without.
func (c *scanner) quotedAt(at int) (content text.Span, ok bool) {
	if strings.HasPrefix(c.s[at:], "b'") || strings.HasPrefix(c.s[at:], `b"`) {
		at++
	}
	size, closer := quoteAt(c.s, at)
	if at += size; size == 0 {
		return text.Span{From: at, To: at}, false
	}
	if known := c.latestString[closer]; at < known.From || at > known.To {
		c.latestString[closer] = text.Span{From: at, To: closingAt(c.s, at, closer)}
	}
	return text.Span{From: at, To: c.latestString[closer].To}, true
}

// hide notes a secret, and moves past it.
func (c *scanner) hide(span text.Span, what say.Text) {
	if span.To = text.SkipSpaceBack(c.s, span.To); span.To > span.From {
		c.secrets = append(c.secrets, secret{text.Replace(span, Placeholder), what})
	}
	c.at = max(c.at, span.To)
}

// labelled is how a secret is listed that goes by a name in the text.
func labelled(name string) say.Text { return say.T(name, name) }
