package mask

import (
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

// The secrets that are known by their own shape, whatever they are called.
var (
	pemSecret    = say.T("a private key", "私钥")
	urlSecret    = say.T("the user and password in a URL", "URL 中的用户名和密码")
	jwtSecret    = say.T("a JWT", "JWT")
	bearerSecret = say.T("a token", "令牌")
	vendorSecret = say.T("an API key", "API 密钥")
)

// privateKey hides the body of a PEM block, in pieces where quotes or prefixes break it up.
func (c *scanner) privateKey(word text.Span) bool {
	const dashes = "-----"
	if !strings.HasPrefix(c.text(word), "KEY"+dashes) && !strings.HasPrefix(c.text(word), "BLOCK"+dashes) {
		return false
	}
	const longestLabel = 40
	label := c.s[max(word.From-longestLabel, 0):word.From]
	if begin := strings.LastIndex(label, dashes); begin < 0 || !strings.HasPrefix(label[begin:], dashes+"BEGIN") || !strings.Contains(label[begin:], "PRIVATE") {
		return false
	}
	at := word.From + strings.Index(c.text(word), dashes) + len(dashes)
	body, rest, _ := strings.Cut(c.s[at:], dashes)
	end, closed := at+len(body), strings.HasPrefix(rest, "END")
	piece := text.Span{From: at, To: at}
	for ; at < end; at++ {
		switch b := c.s[at]; {
		case b == '\\':
			at = len(c.s) - len(strings.TrimLeft(c.s[at:], `\`))
			if byteAt(c.s, at) == 'u' {
				at = base64Bytes.skip(c.s[:min(at+len("u0000"), len(c.s))], at) - 1
			}
		case base64Bytes[b] && (b != '+' || !text.IsSpace(c.s[at-1]) || base64Bytes[byteAt(c.s, at+1)]):
			if piece.To == piece.From {
				piece.From = at
			}
			piece.To = at + 1
		case !text.IsSpace(b):
			c.hide(piece, pemSecret)
			if piece.From = piece.To; !closed {
				return true
			}
		}
	}
	c.hide(piece, pemSecret)
	return true
}

var authorityEnds = classOf("/?# \t\r\n\"'`\\")

func (c *scanner) userInfo() bool {
	if !strings.HasPrefix(c.s[c.at:], "://") {
		return false
	}
	from := c.at + len("://")
	if sign := strings.LastIndexByte(c.s[from:authorityEnds.find(c.s, from)], '@'); sign >= 0 {
		c.hide(text.Span{From: from, To: from + sign}, urlSecret)
	}
	return true
}

// vendorPrefixes begin the keys of services that agents often call.
var vendorPrefixes = []string{"sk-", "sk_live_", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "xoxb-", "xoxp-", "hf_", "AIzaSy", "AKIA", "ya29"}

func (c *scanner) wellKnownToken(word text.Span) bool {
	const shortestKey, shortestToken = 20, 6
	written := c.text(word)
	// Inside a file's base64, any letters can come up by chance.
	if len(written) < len("ya29") || isAnyOf(byteAt(c.s, word.From-1), "+/") && !strings.HasPrefix(written, "eyJ") {
		return false
	}
	switch {
	case strings.HasPrefix(written, "eyJ"):
		if token := c.dotted(word); strings.Count(c.text(token), ".") >= 1 {
			c.hide(token, jwtSecret)
			c.wrappedRest(token.To, jwtSecret)
			return true
		}
	case byteAt(c.s, word.To) == ' ' && (strings.EqualFold(written, "Bearer") || written == "Basic"):
		token := text.Span{From: word.To + 1, To: tokenBytes.skip(c.s, word.To+1)}
		if token.To = token.From + len(strings.TrimRight(c.text(token), ".")); token.To-token.From >= shortestToken && looksRandom(c.text(token)) {
			c.hide(token, bearerSecret)
			return true
		}
	case slices.ContainsFunc(vendorPrefixes, func(prefix string) bool { return strings.HasPrefix(written, prefix) }):
		token := c.dotted(word)
		// An id such as sk-refund-rules-2 has no capitals, and no long run without a hyphen.
		if key := c.text(token); len(key) >= shortestKey && !isAnyOf(byteAt(c.s, token.To), "+/=") &&
			(key != strings.ToLower(key) || len(key)-strings.LastIndexAny(key, "-_") > shortestKey) {
			c.hide(token, vendorSecret)
		}
		c.at = token.To
		return true
	}
	return false
}

// dotted extends a word over those that dots join to it.
func (c *scanner) dotted(word text.Span) text.Span {
	for byteAt(c.s, word.To) == '.' && wordBytes[byteAt(c.s, word.To+1)] {
		word.To = wordBytes.skip(c.s, word.To+1)
	}
	return word
}
