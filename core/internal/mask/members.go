package mask

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/a2aplayground/a2a-playground/core/internal/say"
	"github.com/a2aplayground/a2a-playground/core/internal/text"
)

var jwkSecret = say.T("the private part of a JWK", "JWK 的私钥部分")

// pair is the halves of an object such as HAR's {"name": …, "value": …}, in whichever order.
type pair struct {
	name  string
	holds holding
	value text.Span
}

// member reads the value, starting at an offset, of a member of an object.
func (c *scanner) member(name string, at int) {
	if opener := byteAt(c.s, at); opener == '{' || opener == '[' {
		c.container(name, at)
		return
	}
	holds := c.holding(name, false)
	// A number there is more often a count or a lifetime.
	if holds == nothing && at < c.secretsTo && !slices.Contains(descriptive, name) && !digits[byteAt(c.s, at)] {
		name, holds = c.secretsName, oneSecret
	}
	if at < c.scopesTo || holds == nothing && !slices.Contains(telling, name) {
		return
	}
	value, isQuoted := c.quotedAt(at)
	switch {
	case holds == nothing && isQuoted:
		c.tellingMember(name, value)
	case holds == nothing:
	case isQuoted:
		c.hideValue(value, name, holds)
	default:
		c.bareValue(text.Span{From: at, To: c.wordValueEnd(at, holds)}, name, holds)
	}
}

var (
	// telling members are harmless by name, but what they hold or stand beside may not be.
	telling = []string{"name", "key", "value", "text", "d", "p", "q", "dp", "dq", "qi", "k"}
	// descriptive members say what a credential is, and not what it reads.
	descriptive = []string{
		"name", "type", "scheme", "description", "in", "location", "domain", "path", "expires", "sameSite",
		"$case", "format", "title", "bearerFormat", "authorizationUrl", "tokenUrl", "refreshUrl", "deviceAuthorizationUrl", "openIdConnectUrl", "oauth2MetadataUrl",
	}
)

func (c *scanner) bareValue(value text.Span, name string, holds holding) {
	switch written := c.text(value); {
	case isLiteral(written) || written == "0":
	case written != "" && digits.skip(written, 0) == len(written):
		c.secrets, c.at = append(c.secrets, secret{text.Replace(value, "0"), labelled(name)}), value.To
	default:
		c.hideValue(value, name, holds)
	}
}

func (c *scanner) tellingMember(name string, value text.Span) {
	const shortestKey, shortestBareKey = 22, 16
	content := c.text(value)
	switch name {
	case "name", "key":
		c.pair.name, c.pair.holds = content, c.holding(content, true)
		// A key that is long and no word is the credential itself, not the name of one.
		if name == "key" && c.pair.holds == nothing && len(content) >= shortestBareKey && !strings.Contains(content, " ") {
			c.hide(value, labelled(name))
		}
	case "value":
		c.pair.value = value
	case "text":
		c.base64Body(value)
	default:
		if len(content) >= shortestKey && tokenBytes.skip(content, 0) == len(content) {
			c.hide(value, jwkSecret)
		}
	}
	if c.pair.holds != nothing && c.pair.value.To > 0 {
		c.hideValue(c.pair.value, c.pair.name, c.pair.holds)
		c.pair = pair{}
	}
}

// container notes the zone that an object or list opens, or hides the list of a header's values.
func (c *scanner) container(name string, at int) {
	isList := c.s[at] == '['
	switch holds := max(c.holding(name, false), c.holding(strings.TrimSuffix(name, "s"), false)); {
	case name == "scopes" && !isList && at >= c.scopesTo:
		c.scopesTo = bracketEnd(c.s, at, true)
	case (name == "security" || name == "securityRequirements") && isList && at >= c.requirementsTo:
		c.requirementsTo = bracketEnd(c.s, at, false)
	case holds == nothing || at < c.requirementsTo:
	case isList && byteAt(c.s, text.SkipSpace(c.s, at+1)) != '{':
		c.list(name, holds, at+1)
	case at >= c.secretsTo:
		c.secretsTo, c.secretsName = bracketEnd(c.s, at, false), name
	}
}

func (c *scanner) list(name string, holds holding, at int) {
	item, isQuoted := c.quotedAt(text.SkipSpace(c.s, at))
	if !isQuoted {
		// Go prints a header as Name:[value].
		c.hideValue(text.Span{From: at, To: listEnds.find(c.s, at)}, name, holds)
	}
	for isQuoted {
		c.hideValue(item, name, holds)
		if at = afterQuote(c.s, item.To); byteAt(c.s, at) != ',' {
			return
		}
		item, isQuoted = c.quotedAt(text.SkipSpace(c.s, at+1))
	}
}

var listEnds = classOf("]\r\n\"\\")

// bracketEnd returns where the bracket at an offset closes, or the end. An object that is known to
// be flat ends at any bracket, so that a lost brace cannot stretch it far.
func bracketEnd(s string, at int, flat bool) int {
	for depth := 0; at < len(s); at++ {
		switch c := s[at]; {
		case c == '"':
			at = closingAt(s, at+1, `"`)
		case depth > 0 && flat && (c == '{' || c == '['), (c == '}' || c == ']') && depth == 1:
			return at
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return len(s)
}

// base64Body masks inside a body that a HAR file holds in base64.
func (c *scanner) base64Body(value text.Span) {
	const shortestBody = 16
	if c.layer == mostLayers || value.To-value.From < shortestBody || base64Bytes.skip(c.s, value.From) != value.To {
		return
	}
	body, err := base64.StdEncoding.DecodeString(c.text(value))
	if err != nil {
		return
	}
	masked, secrets := hide(text.View(body), c.inLayers(text.View(body), c.layer+1))
	if len(secrets) > 0 {
		encoded := base64.StdEncoding.EncodeToString(text.Bytes(masked))
		c.secrets = append(c.secrets, secret{text.Replace(value, encoded), secrets[0].what})
	}
	c.at = value.To
}
